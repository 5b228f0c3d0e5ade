"""What the campaign asks of a set of rules. There are two, and the board decides which."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from tilegames.api import Board, Bot, Flaw, Search, Setup

L = TypeVar("L")
"""One life on one board. It has a `fate`, a `clock` and `rows()`."""


class Rulebook(ABC, Generic[L]):
    lives: int
    robots: int
    """These two apply unless the options are given."""
    lives_for_a_win: int
    frames: int

    @abstractmethod
    def check(self, board: Board) -> None:
        """Raise `BoardError` unless the board is well formed."""

    def notice(self, board: Board) -> str:
        """What whoever loads the board should know."""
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

    @abstractmethod
    def points(self, life: L) -> int: ...

    @abstractmethod
    def report(self, life: L) -> dict[str, Any]: ...

    @abstractmethod
    def freeze(self, life: L) -> dict[str, Any]: ...

    @abstractmethod
    def thaw(self, fresh: L, data: dict[str, Any]) -> L:
        """Raises if the data is damaged, rather than leave the fault for a later tick."""

    @abstractmethod
    def solve(self, life: L) -> Search:
        """Only asked of a life that is still going."""

    @abstractmethod
    def flaws(self, fresh: L) -> Sequence[Flaw]: ...

    @abstractmethod
    def player(self, seed: str) -> Bot[L]:
        """One that is cheap enough for the menus."""


def whole(numbers: Any) -> tuple[int, ...]:
    return tuple(map(int, numbers))
