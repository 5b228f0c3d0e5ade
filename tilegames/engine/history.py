"""Remembers play since the player last died in a real-time game, so that it can be rewound."""

from bisect import bisect_left, bisect_right
from copy import copy
from typing import Any, Generic

from tilegames.engine.core import Setup, State, Status
from tilegames.engine.game import Game

_CHECKPOINT_TICKS = 10
_MOST_CHECKPOINTS = 128
_SAVED_TICKS = 400
"""A save can be rewound this far without replaying it. That is a minute at the fastest speed."""


class LifeHistory(Generic[State]):
    """The commands and state checkpoints since the player last spawned. Times count from then."""

    def __init__(self, game: Game[State], state: State, earliest: int = 0) -> None:
        self.earliest = earliest
        """The earliest time that `go_back_to` can reach. A resumed game may lack the start."""
        self._game = game
        self._checkpoints = [(game.ticks_in_life(state), state)]
        """Pairs of a time and the state just after that tick, before any commands that followed."""
        self._commands: list[tuple[int, str]] = []

    def copy(self) -> "LifeHistory[State]":
        twin = copy(self)
        twin._checkpoints, twin._commands = self._checkpoints.copy(), self._commands.copy()
        return twin

    def add_command(self, before: State, command: str) -> None:
        self._commands.append((self._game.ticks_in_life(before), command))

    def add_tick(self, state: State) -> None:
        """Call this after each tick. It stores the state if a checkpoint is due."""
        time = self._game.ticks_in_life(state)
        if time % _CHECKPOINT_TICKS or self._game.status(state) is not Status.PLAYING:
            return
        if time == 0:  # A new life has begun.
            self.earliest, self._checkpoints, self._commands = 0, [], []
        self._checkpoints.append((time, state))
        if len(self._checkpoints) > _MOST_CHECKPOINTS:
            # Drop every second checkpoint in the older half, to limit memory.
            del self._checkpoints[1 : _MOST_CHECKPOINTS // 2 : 2]

    def go_back_to(self, time: int) -> State:
        """Return the state at an earlier time, and forget everything after it."""
        del self._checkpoints[bisect_right(self._checkpoints, time, key=_time_of) :]
        del self._commands[bisect_left(self._commands, time, key=_time_of) :]
        start, state = self._checkpoints[-1]
        next_command = bisect_left(self._commands, start, key=_time_of)
        for tick in range(start, time):
            while next_command < len(self._commands) and self._commands[next_command][0] == tick:
                state = self._game.apply(state, self._commands[next_command][1], tick)
                next_command += 1
            state = self._game.advance(state, tick + 1)
            self.add_tick(state)
        return state

    def freeze(self, state: State) -> Any:
        """The history of about the last `_SAVED_TICKS` before `state`, as JSON data for a save."""
        wanted = self._game.ticks_in_life(state) - _SAVED_TICKS
        index = max(0, bisect_right(self._checkpoints, wanted, key=_time_of) - 1)
        start, earlier = self._checkpoints[index]
        commands = self._commands[bisect_left(self._commands, start, key=_time_of) :]
        earliest = max(start, self.earliest)
        return {"state": self._game.freeze(earlier), "earliest": earliest, "commands": commands}

    @classmethod
    def thaw(
        cls, game: Game[State], setup: Setup, frozen: Any, state: State
    ) -> "LifeHistory[State]":
        """The reverse of `freeze`."""
        start = game.thaw(setup, frozen["state"])
        history = cls(game, start, int(frozen["earliest"]))
        commands = [(int(time), str(command)) for time, command in frozen["commands"]]
        history._commands = commands.copy()
        # Replaying up to the present makes the checkpoints.
        history.go_back_to(game.ticks_in_life(state))
        history._commands = commands
        return history


def _time_of(entry: tuple[int, object]) -> int:
    return entry[0]
