"""The interface of a rule set. Each board uses either the catwalk rules or the 1983 rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from tilegames.api import Board, Bot, Flaw, Options, Search, Setup
from tilegames.games.lode.commands import L
from tilegames.games.lode.steering import Steering

TRAPPED = "Trapped! The hole will close over you."
CLIMB_OUT = "That is all the gold. Now climb to the top!"


class Rulebook(ABC, Generic[L]):
    """A rule set. `L` is its type for a "life": the state of one attempt at a board."""

    lives: int
    robots: int
    """The defaults for `--lives` and `--robots`."""
    lives_for_a_win: int
    frames: int
    """The frames in a tick."""
    goal = ""
    """The caption before the first move, if it must say more than `About.goal` does."""

    @abstractmethod
    def check(self, board: Board) -> None:
        """Raise `BoardError` unless the board is well formed."""

    @abstractmethod
    def notice(self, board: Board) -> str:
        """A warning to show when the board is loaded, such as about an ignored comment, or ""."""

    @abstractmethod
    def begin(self, board: Board, setup: Setup, robots: int) -> L: ...

    def retry(self, fresh: L, lost: L) -> L:
        """The starting state after a death, from a `fresh` state and the `lost` one."""
        return fresh

    @abstractmethod
    def obey(self, life: L, command: str) -> L:
        """Queue a command for the next tick. If it changes nothing, return `life` itself."""

    @abstractmethod
    def play_tick(self, life: L) -> L: ...

    def after_frames(self, life: L, frames: int) -> L:
        """The state after `frames` frames of the coming tick, if ticks have several frames."""
        return life

    @abstractmethod
    def points(self, life: L) -> int: ...

    @abstractmethod
    def report(self, life: L) -> dict[str, Any]: ...

    @abstractmethod
    def freeze(self, life: L) -> dict[str, Any]: ...

    @abstractmethod
    def thaw(self, fresh: L, data: dict[str, Any]) -> L:
        """Rebuild a state from `freeze`'s data. Damaged data raises here, not on a later tick."""

    @abstractmethod
    def solve(self, life: L) -> Search:
        """Search for a win from an attempt that has not ended."""

    @abstractmethod
    def flaws(self, fresh: L) -> Sequence[Flaw]: ...

    @abstractmethod
    def player(self, seed: str) -> Bot[L]:
        """An automatic player that is fast enough for the previews in menus."""

    @abstractmethod
    def is_stranded(self, life: L) -> bool:
        """Whether it is certain that this attempt can no longer be won."""

    @abstractmethod
    def steering(self) -> Steering[L]:
        """A new object that turns one player's keys into commands."""

    @abstractmethod
    def caption(self, life: L) -> str:
        """What the player most needs to know at this moment, if anything."""

    @abstractmethod
    def tip(self, board: Board, life: L) -> str:
        """The board's tip, if it is shown without being asked for."""

    @abstractmethod
    def in_words(self, options: Options) -> Sequence[str]:
        """The paragraphs of the help screen."""


def integers(numbers: Any) -> tuple[int, ...]:
    return tuple(map(int, numbers))
