"""One game in progress: its state, and the log of commands that led there."""

import os
from collections.abc import Sequence
from copy import copy
from typing import Any, Generic, NamedTuple

from tilegames.engine.commands import ASSISTS, HINT, REDO, REWIND, SLOW, UNDO, ticks_to_rewind
from tilegames.engine.core import Setup, State, Status
from tilegames.engine.errors import Refused
from tilegames.engine.game import Game, abilities_of
from tilegames.engine.history import LifeHistory
from tilegames.engine.text import clock

Entry = tuple[int, str]
"""A command, and how many ticks had passed before it."""


def new_id() -> str:
    return os.urandom(8).hex()


def new_seed() -> str:
    return os.urandom(3).hex()


class Origin(NamedTuple):
    """The pack or daily that a match is from. It decides the next board and the score table."""

    pack: str = ""
    """The pack's name or path."""
    number: int = 0
    """The board's number within the pack."""
    key: str = ""
    """The key under which the board's stars are stored."""
    daily: str = ""
    """The daily's date, if this match is the scored first attempt at it. Otherwise ""."""
    table: str = ""
    """The name of a special score table for this match."""
    title: str = ""
    """The pack's title, for the title bar."""
    free_retries: bool = False
    """Whether each death in live play starts a new attempt, so that lives never run out."""


NO_ORIGIN = Origin()


class Halt(NamedTuple):
    """An ending that comes from outside the rules, such as a bot crashing."""

    status: Status
    reason: str
    is_fault: bool = False


class Match(Generic[State]):
    """A game's setup, its present state and tick, and the log of commands. It also does undo."""

    # A slot keeps the cache out of `vars`, which `go_back_to` copies.
    __slots__ = ("__dict__", "__weakref__", "_finished_cache")

    def __init__(self, game: Game[State], setup: Setup, origin: Origin = NO_ORIGIN) -> None:
        self.game = game
        self.origin = origin
        self.setup = setup
        self.can = abilities_of(game, setup.options)
        self.id = new_id()
        self.state = game.start(setup)
        self.tick = 0
        self.halt: Halt | None = None
        self.bot_names: dict[str, str] = {}
        """The name of the bot in each seat that has one."""
        self.log: list[Entry] = []
        self.rejected = 0
        self.assists: frozenset[str] = frozenset()
        """The kinds of help that have been used: undo, rewind, hint and slow."""
        self.history = LifeHistory(game, self.state) if self.can.rewind else None
        self.past: list[State] = []
        self._future: list[State] = []
        self._finished_cache: tuple[object, bool] = (object(), False)

    @property
    def status(self) -> Status:
        return self.halt.status if self.halt else self.game.status(self.state)

    @property
    def finished(self) -> bool:
        """Whether the whole game is over. It is asked often, so the answer is cached."""
        if self._finished_cache[0] is not self.state:
            self._finished_cache = (self.state, self.game.finished(self.state))
        return self.halt is not None or self._finished_cache[1]

    @property
    def assisted(self) -> bool:
        return bool(self.assists)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def score(self) -> int:
        return self.game.score(self.state, self.tick)

    @property
    def clock(self) -> str:
        """The time played, in minutes and seconds."""
        return clock(self.tick, self.game.tick_seconds(self.setup.options))

    def ending(self, seats: Sequence[str]) -> str:
        return self.halt.reason if self.halt else self.game.ending(self.state, seats)

    def is_assist(self, command: str) -> bool:
        """Whether a command is an assist, such as undo or hint, which never reaches the game."""
        if self.can.rewind:
            return command in (HINT, SLOW) or command.partition(" ")[0] == REWIND
        return command in ASSISTS and self.can.undo

    def play(self, command: str) -> None:
        """Apply and log a command. If it is illegal, add one to `rejected` and raise `Refused`."""
        try:
            if self.is_assist(command):
                self._assist(command)
            elif not self._move(command):
                # Do not log a command that changed nothing, or a held key would fill the log.
                return
        except Refused:
            self.rejected += 1
            raise
        self.log.append((self.tick, command))

    def wait(self, ticks: int = 1) -> None:
        """Let time pass, but not beyond the end of the game."""
        if not self.can.real_time:
            self.tick += 0 if self.finished else ticks
            return
        for _ in range(ticks):
            if self.finished:
                return
            self.tick += 1
            self.state = self.game.advance(self.state, self.tick)
            if self.history:
                self.history.add_tick(self.state)

    def branch(self, state: State, tick: int) -> "Match[State]":
        """A separate match that starts from the given position, with an empty log."""
        branch = Match(self.game, self.setup)
        branch.state, branch.tick, branch.history = state, tick, None
        return branch

    def copy(self) -> "Match[State]":
        """An independent copy of this match."""
        twin = copy(self)
        twin.log, twin.past, twin._future = self.log.copy(), self.past.copy(), self._future.copy()
        twin.history = self.history and self.history.copy()
        return twin

    def go_back_to(self, earlier: "Match[State]") -> None:
        """Restore this match from an earlier `copy`. Unlike undo, this adds nothing to the log."""
        vars(self).update(vars(earlier.copy()))

    def report(self) -> dict[str, Any]:
        """The JSON object that scripts and replays print."""
        return {
            "game": self.game.about.name,
            "status": self.status.value,
            "score": self.score,
            "tick": self.tick,
            "rejected": self.rejected,
            **self.game.report(self.state, self.tick),
            **({"fault": self.halt.reason} if self.halt and self.halt.is_fault else {}),
        }

    def _move(self, command: str) -> bool:
        if self.finished:
            raise Refused("The game is over")
        before, self.state = self.state, self.game.apply(self.state, command, self.tick)
        if self.state is before:
            return False
        if self.history:
            self.history.add_command(before, command)
        if self.can.undo:
            if self.game.undo_stops_at(before):
                self.past.append(before)
            self._future.clear()
        return True

    def _assist(self, command: str) -> None:
        if command.startswith(REWIND):
            self._rewind(ticks_to_rewind(command))
        elif command in (UNDO, REDO):
            source, sink = self.past, self._future
            if command == REDO:
                source, sink = sink, source
            if not source:
                raise Refused(f"Nothing to {command}")
            sink.append(self.state)
            self.state = self.game.taken_up_again(source.pop(), self.tick)
        self.assists |= {kind_of_assist(command)}

    def _rewind(self, ticks: int) -> None:
        if self.status is Status.WON:
            raise Refused("The board is already won")
        time = max(0, self.game.ticks_in_life(self.state) - ticks)
        if not self.history or time < self.history.earliest:
            self.history = self._replayed().history
        assert self.history
        self.state = self.history.go_back_to(time)

    def _replayed(self) -> "Match[State]":
        """This match played again from its log, which gives it a complete history."""
        again = Match(self.game, self.setup)
        for tick, command in self.log:
            again.wait(tick - again.tick)
            again.play(command)
        again.wait(self.tick - again.tick)
        return again


def kind_of_assist(command: str) -> str:
    return UNDO if command == REDO else command.partition(" ")[0]
