"""What the game asks of a rule set. There are two, and the board decides which applies."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from tilegames.api import Board, Bot, Flaw, Search, Setup
from tilegames.games.lode.cells import Cell
from tilegames.games.lode.commands import Fate


class AnyLife(Protocol):
    """What a catwalk `Life` and a 1983 `Mine` have in common."""

    @property
    def fate(self) -> Fate | None:
        """How the life ended, or None while it goes on."""

    @property
    def clock(self) -> int:
        """The ticks of this life."""

    @property
    def runner_cell(self) -> Cell: ...

    @property
    def gold(self) -> frozenset[Cell]:
        """The gold that no robot is carrying."""

    @property
    def gold_left(self) -> int:
        """The gold still to collect, including what robots carry."""

    def rows(self) -> list[str]:
        """The terrain as it now stands."""


L = TypeVar("L", bound=AnyLife)


class Rulebook(ABC, Generic[L]):
    """A rule set, over its own type of life."""

    lives: int
    robots: int
    """The defaults for `--lives` and `--robots`."""
    lives_for_a_win: int
    frames: int
    """The frames in a tick."""

    @abstractmethod
    def check(self, board: Board) -> None:
        """Raise `BoardError` unless the board is well formed."""

    def notice(self, board: Board) -> str:
        """A line for whoever loads the board, such as that a comment does nothing."""
        return board.note("notice")

    @abstractmethod
    def begin(self, board: Board, setup: Setup, robots: int) -> L: ...

    def retry(self, fresh: L, lost: L) -> L:
        """The life that follows a lost one."""
        return fresh

    @abstractmethod
    def obey(self, life: L, command: str) -> L:
        """Note a command for the next tick. If it changes nothing, return `life` itself."""

    @abstractmethod
    def play_tick(self, life: L) -> L: ...

    def after_frames(self, life: L, frames: int) -> L:
        """The life after some frames of the coming tick, if its ticks have several."""
        return life

    @abstractmethod
    def points(self, life: L) -> int: ...

    @abstractmethod
    def report(self, life: L) -> dict[str, Any]: ...

    @abstractmethod
    def freeze(self, life: L) -> dict[str, Any]: ...

    @abstractmethod
    def thaw(self, fresh: L, data: dict[str, Any]) -> L:
        """Rebuild a life from `freeze`. Damaged data raises here, and not on a later tick."""

    @abstractmethod
    def solve(self, life: L) -> Search:
        """Search for a win from a life that has not ended."""

    @abstractmethod
    def flaws(self, fresh: L) -> Sequence[Flaw]: ...

    @abstractmethod
    def player(self, seed: str) -> Bot[L]:
        """An automatic player that is fast enough for the previews in menus."""


def integers(numbers: Any) -> tuple[int, ...]:
    return tuple(map(int, numbers))
