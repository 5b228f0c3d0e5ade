"""Every position of a record, to be shown forward or back at any speed."""

from bisect import bisect_right
from typing import Any, NamedTuple

from tilegames.engine.record import Record
from tilegames.engine.restore import FindGame, blaming, opening, play_entry


class Frame(NamedTuple):
    tick: int
    state: Any


class Playback:
    """`match` is put at any point of the record by `seek` and `step`."""

    def __init__(self, record: Record, find_game: FindGame, source: str) -> None:
        with blaming(source):
            self.match = opening(record, find_game)
            self._frames = [Frame(0, self.match.state)]
            for entry in record.log:
                self._wait_until(entry[0])
                play_entry(self.match, entry)
                self._note()
            self._wait_until(record.ticks)
        self.length = self.match.tick
        self._show(0, 0)

    @property
    def at_end(self) -> bool:
        return self.match.tick == self.length and self._index == len(self._frames) - 1

    def seek(self, tick: int) -> None:
        """Show all that had happened by `tick`; before tick 0, nothing had."""
        index = bisect_right(self._frames, tick, key=lambda frame: frame.tick) - 1
        self._show(max(index, 0), min(max(tick, 0), self.length))

    def step(self, changes: int) -> None:
        index = min(max(self._index + changes, 0), len(self._frames) - 1)
        self._show(index, self._frames[index].tick)

    def advance(self, ticks: int) -> None:
        """Play on. A puzzle's moves are shown one by one, even if a script made all at once."""
        upcoming = self._frames[self._index + 1 : self._index + 2]
        goal = self.match.tick + ticks
        if not self.match.can.real_time and upcoming and upcoming[0].tick <= goal:
            self.step(1)
        else:
            self.seek(goal)

    def _show(self, index: int, tick: int) -> None:
        self._index = index
        self.match.state, self.match.tick = self._frames[index].state, tick

    def _wait_until(self, tick: int) -> None:
        match = self.match
        while match.tick < tick and not match.finished:
            match.wait(1 if match.can.real_time else tick - match.tick)
            self._note()

    def _note(self) -> None:
        if self.match.state is not self._frames[-1].state:
            self._frames.append(Frame(self.match.tick, self.match.state))
