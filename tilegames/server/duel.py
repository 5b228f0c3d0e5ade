"""A match between two visitors. It keeps its own time, so it outlives either's connection."""

import math
from collections.abc import Callable
from typing import Any

from tilegames.engine.match import Match
from tilegames.play.table import Host, Table
from tilegames.screens.dialog import Question
from tilegames.screens.play import Play
from tilegames.screens.starting import enter
from tilegames.server.config import RETURN_SECONDS
from tilegames.server.log import log
from tilegames.server.visitor import Visitor
from tilegames.storage.matches import Holder
from tilegames.ui.timing import Ticker, Timers


class ServerHost(Host):
    private = False


class Duel(Table[Any]):
    def __init__(
        self,
        match: Match[Any],
        holders: dict[str, Holder],
        timers: Timers,
        on_stop: Callable[["Duel"], None],
    ) -> None:
        super().__init__(match, {}, ServerHost())
        self.holders = holders
        self.away.update(holders)
        self.stopped = False
        self._timers = timers
        self._on_stop = on_stop
        self._screens: dict[str, DuelPlay] = {}
        self._give_up_at = math.inf
        self._ticker = Ticker(timers, self._beat)
        self._ticker.run(match.game.tick_seconds(match.setup.options))

    def seat(self, visitor: Visitor, seat: str) -> None:
        """Sit down, taking over from a connection of one's own that may not know it is dead."""
        stale = self._screens.get(seat)
        self._screens[seat] = DuelPlay(visitor, self, seat)
        if stale:
            stale.dismiss()
            stale.arcade.say("You have rejoined that match from another connection.")
        enter(self._screens[seat])
        self._note_absence()

    def vacate(self, screen: "DuelPlay", seat: str, cut_off: bool) -> None:
        if self._screens.get(seat) is not screen:
            return
        del self._screens[seat]
        holder = self.holders[seat]
        if cut_off and holder.key and not self.match.finished:
            self.wait_for_absent(RETURN_SECONDS)
        else:
            self.stop(f"{holder.name} has left the match.")

    def wait_for_absent(self, seconds: float) -> None:
        self._give_up_at = self._timers.time() + seconds
        self._note_absence()

    def stop(self, reason: str) -> None:
        if not self.stopped:
            self.stopped = True
            self.waiting = reason
            self._ticker.run(None)
            self._on_stop(self)
            self.announce()

    def _beat(self) -> None:
        try:
            self._note_absence()
            self.tick()
        except Exception as bug:
            log("error", f"in a match: {bug!r}")
            self.stop("Sorry, a bug ended this match.")

    def _note_absence(self) -> None:
        if self.stopped:
            return
        absent = " and ".join(self.holders[seat].name for seat in sorted(self.away))
        seconds = self._give_up_at - self._timers.time()
        before = self.waiting
        if not absent:
            self.waiting, self._give_up_at = "", math.inf
        elif seconds <= 0:
            self.stop(f"{absent} did not come back, so the match is off.")
        elif seconds < math.inf:
            self.waiting = f"Waiting {math.ceil(seconds)} s for {absent} to come back."
        if self.waiting != before:
            self.announce()


class DuelPlay(Play):
    def __init__(self, visitor: Visitor, duel: Duel, seat: str) -> None:
        super().__init__(visitor.arcade, duel.join([seat]))
        self._visitor, self._duel, self._seat = visitor, duel, seat

    @property
    def tick_seconds(self) -> float | None:
        return None  # The duel ticks, and wakes both screens.

    @property
    def aside(self) -> str:
        names = [f"{holder.name} ({seat})" for seat, holder in self._duel.holders.items()]
        return " v ".join(names)

    def update(self) -> None:
        super().update()
        if self._duel.stopped and not self.match.finished:
            answers = {"Leave": self.dismiss}
            self.arcade.push(Question(self.arcade, "No result", self._duel.waiting, answers))

    def close(self) -> None:
        super().close()
        self._duel.vacate(self, self._seat, self._visitor.cut_off)
