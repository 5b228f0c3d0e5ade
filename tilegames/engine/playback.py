"""Lets a record be watched forward or backward, at any speed."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from tilegames.engine.core import Status
from tilegames.engine.match import Halt, Match
from tilegames.engine.record import Record
from tilegames.engine.restore import FindGame, blaming, opening, play_entry

_MOST_CHECKPOINTS = 4096


class Position(NamedTuple):
    """The state at one point of a record."""

    tick: int
    state: Any
    played: int
    """How many entries of the log have been played to reach this position."""


class Playback:
    """Moves a match to any point of a record, by `seek` and `step`.

    For a long real-time game only some positions are kept, as checkpoints, and those between are
    replayed when needed. For a puzzle all are kept.
    """

    def __init__(self, record: Record, find_game: FindGame, source: str) -> None:
        self._record = record
        self._after_assist: dict[int, Any] = {}
        """The state after each undo or rewind, by log index. A checkpoint has no undo history."""
        with blaming(source):
            self.match = opening(record, find_game)
            self._checkpoints = [Position(0, self.match.state, 0)]
            self._spacing, self._last = 1, 0
            for position in self._positions_after(self.match, 0):
                self._keep(position)
        self.length = self.match.tick
        self.result = _result(self.match, record.halt)
        """How a game with bots ended, in words. Empty for any other game."""
        self._segment = self._checkpoints[:1]
        self._segment_number = -1
        self._show(0, 0)

    @property
    def at_end(self) -> bool:
        return self.match.tick == self.length and self._index == self._last

    def seek(self, tick: int) -> None:
        """Go to the last position at or before `tick`. A negative tick goes to the very start."""
        number = _last_by(self._checkpoints, tick)
        index = number * self._spacing + _last_by(self._from_checkpoint(number), tick)
        self._show(index, min(max(tick, 0), self.length))

    def step(self, changes: int) -> None:
        index = min(max(self._index + changes, 0), self._last)
        self._show(index, self._position(index).tick)

    def advance(self, ticks: int) -> None:
        """Go forward. A puzzle stops at each move, even if several were made on one tick."""
        goal = self.match.tick + ticks
        by_moves = not self.match.can.real_time and self._index < self._last
        if by_moves and self._position(self._index + 1).tick <= goal:
            self.step(1)
        else:
            self.seek(goal)

    def _show(self, index: int, tick: int) -> None:
        self._index = index
        self.match.state, self.match.tick = self._position(index).state, tick

    def _keep(self, position: Position) -> None:
        self._last += 1
        if self._last % self._spacing == 0:
            self._checkpoints.append(position)
        if len(self._checkpoints) > _MOST_CHECKPOINTS and self.match.can.real_time:
            del self._checkpoints[1::2]
            self._spacing *= 2

    def _position(self, index: int) -> Position:
        number, offset = divmod(index, self._spacing)
        return self._from_checkpoint(number)[offset]

    def _from_checkpoint(self, number: int) -> list[Position]:
        """The positions from one checkpoint up to the next."""
        if number != self._segment_number:
            start = self._checkpoints[number]
            self._segment, self._segment_number = [start], number
            if self._spacing > 1:
                match = self.match.branch(start.state, start.tick)
                later = self._positions_after(match, start.played)
                self._segment += islice(later, self._spacing - 1)
        return self._segment

    def _positions_after(self, match: Match[Any], played: int) -> Iterator[Position]:
        """Play on to the end, and yield each change of state."""
        log = self._record.log
        while True:
            before = match.state
            due = log[played][0] if played < len(log) else self._record.ticks
            if match.tick < due and not match.finished:
                match.wait(1 if match.can.real_time else due - match.tick)
            elif played < len(log):
                self._play(match, played)
                played += 1
            else:
                return
            if match.state is not before:
                yield Position(match.tick, match.state, played)

    def _play(self, match: Match[Any], place: int) -> None:
        if place in self._after_assist:
            match.state = self._after_assist[place]
            return
        entry = self._record.log[place]
        play_entry(match, entry)
        match.log.clear()  # Save memory, since the record already has every command.
        if match.can.real_time and match.is_assist(entry[1]):
            self._after_assist[place] = match.state


def _result(match: Match[Any], halt: Halt | None) -> str:
    game, names = match.game, match.bot_names
    seats = list(game.seats(match.setup))
    if halt:
        # `halt.status` is from the player's own point of view, so put that seat first.
        own = game.own_seat(match.setup.options)
        seats.sort(key=lambda seat: seat != own)
        if len(seats) != 2 or halt.status is Status.OVER:
            return halt.reason
        winner = seats[0] if halt.status is Status.WON else seats[1]
        return f"{names.get(winner, winner.title())} won, because {halt.reason}"
    if not (names and match.finished):
        return ""
    standings = {seat: game.standing(match.state, match.tick, seat) for seat in seats}
    for seat, (status, score) in standings.items():
        name = names.get(seat, seat.title())
        if len(seats) == 1:
            return f"{name} {'won' if status is Status.WON else 'did not win'}. Score {score}"
        if status is Status.WON:
            others = (str(each[1]) for other, each in standings.items() if other != seat)
            return f"{name} won, {' to '.join([str(score), *others])}"
    return "No one won"


def _last_by(positions: list[Position], tick: int) -> int:
    return max(0, bisect_right(positions, tick, key=lambda position: position.tick) - 1)
