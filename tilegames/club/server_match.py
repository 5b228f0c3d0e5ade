"""A match between two people on the server."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tilegames.club.competition import Competition
from tilegames.club.match_files import Holder
from tilegames.club.people import Entrant
from tilegames.engine.core import Status
from tilegames.engine.match import Match
from tilegames.play.policy import SERVER_MATCH
from tilegames.play.table import Table
from tilegames.ui.timing import Ticker, Timers

_TOGETHER_SECONDS = 5
"""If both players disconnect within this time, the network is at fault, and neither forfeits."""


class MatchResult(NamedTuple):
    """How one game of a match ended."""

    match: Match[Any]
    statuses: Sequence[Status]
    """The result for each entrant, in order."""


class ServerMatch(Competition):
    """A two-player match. It runs its own ticks, so it survives either player disconnecting."""

    noun = "match"
    policy = SERVER_MATCH

    def __init__(
        self, match: Match[Any], holders: Mapping[str, Holder], timers: Timers, name: str = ""
    ) -> None:
        super().__init__(name or f"{match.id}.match", timers)
        self.table = Table(match, {}, self)
        self.table.away.update(holders)
        self.table.watchers.add(self._moved)
        self.entrants = [Entrant(*holder, self.table, seat) for seat, holder in holders.items()]
        self.results: list[MatchResult] = []
        """The results not yet stored. There can be several, since players can ask for a rematch."""
        self.bug: Exception | None = None
        self._id_of_last_result = ""
        self._ticker = Ticker(timers, self._tick)
        self._ticker.run(match.game.tick_seconds(match.setup.options))

    def check(self) -> None:
        super().check()
        absent = [each for each in self.entrants if not each.person and each.due < math.inf]
        if self.over:
            return
        if absent and self.table.match.finished:
            self.stop(f"{absent[0].name} has left the match.")
            return
        waiting = ""
        if absent:
            seconds = math.ceil(min(each.due for each in absent) - self._timers.time())
            names = " and ".join(each.name for each in absent)
            waiting = f"Waiting {seconds} s for {names} to come back."
        if waiting != self.table.waiting:
            self.table.waiting = waiting
            self.table.announce()

    def forfeit(self, entrants: Sequence[Entrant], how: str) -> None:
        loser = entrants[0]
        (other,) = (each for each in self.entrants if each is not loser)
        if self.over or not loser.in_play:
            return
        if not loser.person and other.due < loser.due + _TOGETHER_SECONDS and loser.key:
            self.stop("Neither player came back, so the match is off.")
            return
        loser.out = True
        self._decide([Status.LOST if each.out else Status.WON for each in self.entrants])
        self.stop(f"{loser.name} {how}, so {other.name} wins by forfeit.")

    def stop(self, reason: str = "") -> None:
        self._ticker.run(None)
        super().stop(reason)

    def _tick(self) -> None:
        try:
            self.check()
            self.table.tick()
        except Exception as bug:
            self.bug = bug
            self.stop("Sorry, a bug ended this match.")

    def _moved(self) -> None:
        match = self.table.match
        if match.finished and match.id != self._id_of_last_result:
            standing = match.game.standing
            self._decide(
                [standing(match.state, match.tick, each.seat or "")[0] for each in self.entrants]
            )
            self.on_change()

    def _decide(self, statuses: Sequence[Status]) -> None:
        self._id_of_last_result = self.table.match.id
        self.results.append(MatchResult(self.table.match, statuses))
        for entrant in self.entrants:
            entrant.rating = ""
