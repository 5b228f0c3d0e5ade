"""The Game protocol: all that the arcade asks of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from tilegames.engine.about import About
from tilegames.engine.board import Board
from tilegames.engine.commands import normalise
from tilegames.engine.dice import Dice
from tilegames.engine.options import Options
from tilegames.engine.search import Search
from tilegames.engine.shelf import Shelf

if TYPE_CHECKING:
    from tilegames.engine.editing import Workshop
    from tilegames.engine.table import Player
    from tilegames.engine.view import View

State = TypeVar("State")
Bot = Callable[[State, int], str | None]
"""A seat with no viewer. Given the state and the tick, it names a move or passes."""

TICK_SECONDS = 0.2
SOLO = "player"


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


class Game(ABC, Generic[State]):
    """The rules of one game, over an immutable `State`.

    Only `deal` may read files. All else is pure: no clock, no I/O, no unseeded chance.
    """

    about: ClassVar[About]
    rules_version: ClassVar[int] = 1
    """Raise it when old records would play differently, and implement `rules_for`."""

    # Every game has these.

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
    def view(self, player: Player[State]) -> View[State]:
        """The look and the controls, for one viewer."""

    # These have defaults that suit a simple puzzle.

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.about.name)

    def parse(self, line: str) -> Sequence[str]:
        """The commands that a line stands for, or `BadCommand`."""
        return [normalise(line, self.about.commands)]

    def report(self, state: State, tick: int) -> dict[str, Any]:
        """The game's own fields in a script's JSON."""
        return {}

    def ending(self, state: State, seats: Sequence[str]) -> str:
        """A short headline for a finished game, as whoever holds `seats` sees it."""
        return "You won!" if self.status(state) is Status.WON else "Game over"

    def moves(self, state: State) -> Sequence[str]:
        """The legal commands."""
        return ()

    def preview(self, setup: Setup) -> Mapping[str, Bot[State]]:
        """Cheap bots, by seat, to play the launcher's preview."""

        def dabble(state: State, tick: int) -> str | None:
            moves = () if tick % 4 else self.moves(state)
            return Dice(setup.seed, tick).choice(moves) if moves else None

        return {SOLO: dabble}

    def preview_options(self) -> Options:
        """Options under which the game looks its best in about 44 by 15 cells."""
        return {}

    def rules_for(self, version: int) -> Game[Any]:
        """The game that plays records made under an earlier `rules_version`."""
        return self

    # Solving and checking.

    def solve(self, state: State, tick: int) -> Search:
        """Look for a script that wins the board in play from here."""
        return iter(())

    def hint(self, state: State, tick: int) -> Search:
        """Like `solve`, but only the first command of the script is used."""
        return self.solve(state, tick)

    def inspect(self, setup: Setup) -> Sequence[str]:
        """Flaws of a well-formed first board, each as `file:line:column: cause`."""
        return ()

    def workshop(self) -> Workshop | None:
        """What the board editor needs, if this game's boards can be edited."""
        return None

    # Games that move by themselves.

    def advance(self, state: State, tick: int) -> State:
        """Play tick number `tick`; the first is 1. Never called for a puzzle."""
        return state

    def tick_seconds(self, options: Options) -> float:
        return TICK_SECONDS

    def freeze(self, state: State) -> Any:
        """The state as JSON data, if replaying a long game would make resuming slow."""
        return None

    def thaw(self, setup: Setup, frozen: Any) -> State:
        """The reverse of `freeze`. If it raises, the save is replayed instead."""
        raise NotImplementedError

    # Campaigns.

    def finished(self, state: State) -> bool:
        """Is the whole game over? In a campaign, one board can end while the game goes on."""
        return self.status(state) is not Status.PLAYING

    def boards_needed(self, state: State) -> int:
        """How many of the setup's boards a record must keep to replay this far."""
        return 1

    def boards_won(self, state: State, tick: int) -> Mapping[int, int]:
        """The ticks that each board won so far took, by its index in the setup."""
        return {0: tick} if self.status(state) is Status.WON else {}

    # Games with several seats.

    def seats(self, setup: Setup) -> Sequence[str]:
        return (SOLO,)

    def bots(self, setup: Setup) -> Mapping[str, Bot[State]]:
        """The seats that the computer takes."""
        return {}

    def seat_of(self, state: State, command: str) -> str | None:
        """Whose move this is, or None if it is anyone's to try."""
        return None

    def can_move(self, state: State, seat: str, tick: int) -> bool:
        """In live play, a seat's moves wait in its queue until this holds."""
        return True

    def standing(self, state: State, tick: int, seat: str) -> tuple[Status, int]:
        """`status` and `score` for one seat."""
        return self.status(state), self.score(state, tick)

    def shared_lines(self, state: State) -> str:
        """The text that a `--shared` file starts with."""
        return ""

    # Not for games to override.

    def new_setup(self, given: Options, seed: str) -> Setup:
        options = self.about.complete(given)
        return Setup(options, seed, tuple(self.deal(options, seed)))
