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
"""A computer player. Given the state and the tick, it returns a command, or None to pass."""


class Status(StrEnum):
    """Whether a game is in progress, and if not, how it ended. `OVER` is neither won nor lost."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    OVER = "over"


class Setup(NamedTuple):
    """Everything that decides how a game starts. Every record stores one."""

    options: Options
    """Every option's value, by name."""
    seed: str
    """The seed for all of the game's random numbers, to be passed to `Dice`."""
    boards: tuple[Board, ...]
    """The boards' full text, so that an old record still plays after a generator changes."""


class Core(ABC, Generic[State]):
    """The methods that every game implements, and a few with defaults."""

    about: ClassVar[About]
    """The game's name, help text, options and keys."""

    @abstractmethod
    def deal(self, options: Options, seed: str) -> Sequence[Board]:
        """Read or generate the board. A campaign returns several, in order."""

    @abstractmethod
    def start(self, setup: Setup) -> State:
        """Return the opening position, or raise `BoardError`."""

    @abstractmethod
    def apply(self, state: State, command: str, tick: int) -> State:
        """Return the position after a command, or raise `Refused` if it is illegal."""

    @abstractmethod
    def status(self, state: State) -> Status:
        """Whether the board in play is still being played, or is won or lost."""

    @abstractmethod
    def score(self, state: State, tick: int) -> int:
        """The score; higher is better. The tick stops counting when the game is finished."""

    @abstractmethod
    def view(self, player: Any) -> Any:
        """Create the game's `View` for this `Seat`."""

    @cached_property
    def shelf(self) -> Shelf:
        """The bundled boards. A plug-in that has some sets this to its own `Shelf`."""
        return Shelf(self.about.name)

    def parse(self, line: str) -> Sequence[str]:
        """Turn a line of a script into commands, or raise `BadCommand`."""
        return [normalise(line, self.about.commands) if self.about.commands else line]

    def moves(self, state: State) -> Sequence[str]:
        """The legal commands, for bots and for the launcher's preview."""
        return ()

    def report(self, state: State, tick: int) -> dict[str, Any]:
        """The game's own fields in a script's JSON."""
        return {}

    def rules_in_words(self, setup: Setup) -> Sequence[str]:
        """The help screen's paragraphs for a game with this setup. By default, `About.rules`."""
        return self.about.rules

    def ending(self, state: State, seats: Sequence[str]) -> str:
        """A short headline for a finished game, from the viewpoint of the player in `seats`."""
        return "You won!" if self.status(state) is Status.WON else "Game over"
