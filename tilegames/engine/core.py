"""The core of a game: all that a simple puzzle needs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tilegames.engine.about import About
from tilegames.engine.board import Board
from tilegames.engine.commands import normalise
from tilegames.engine.options import Options
from tilegames.engine.shelf import Shelf

State = TypeVar("State")
Bot = Callable[[State, int], str | None]
"""A seat with no viewer. Given the state and the tick, it names a move or passes."""


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    OVER = "over"


class Setup(NamedTuple):
    """All that decides how a game starts. It holds the boards themselves: generators change."""

    options: Options
    seed: str
    boards: tuple[Board, ...]


class Core(ABC, Generic[State]):
    about: ClassVar[About]

    @abstractmethod
    def deal(self, options: Options, seed: str) -> Sequence[Board]:
        """Read or generate the board; a campaign has several."""

    @abstractmethod
    def start(self, setup: Setup) -> State:
        """The opening position, or `BoardError`."""

    @abstractmethod
    def apply(self, state: State, command: str, tick: int) -> State:
        """The position after a command that came from `parse`, or `Refused`."""

    @abstractmethod
    def status(self, state: State) -> Status:
        """How the board in play stands."""

    @abstractmethod
    def score(self, state: State, tick: int) -> int:
        """Higher is better. The tick stops counting when the game is finished."""

    @abstractmethod
    def view(self, player: Any) -> Any:
        """A `View` for the holder of this `Seat`. Rules know nothing more of drawing."""

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.about.name)

    def parse(self, line: str) -> Sequence[str]:
        """The commands that a line stands for, or `BadCommand`."""
        return [normalise(line, self.about.commands) if self.about.commands else line]

    def moves(self, state: State) -> Sequence[str]:
        """The legal commands."""
        return ()

    def report(self, state: State, tick: int) -> dict[str, Any]:
        """The game's own fields in a script's JSON."""
        return {}

    def rules_in_words(self, setup: Setup) -> Sequence[str]:
        """The help screen's paragraphs for a game with this setup. By default, `About.rules`."""
        return self.about.rules

    def ending(self, state: State, seats: Sequence[str]) -> str:
        """A short headline for a finished game, as whoever holds `seats` sees it."""
        return "You won!" if self.status(state) is Status.WON else "Game over"
