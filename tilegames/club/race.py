"""A race: several players each play their own game on the same board."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from tilegames.club.competition import Competition
from tilegames.club.match_files import Racer
from tilegames.club.people import Entrant, News
from tilegames.engine.core import Status
from tilegames.engine.match import Match
from tilegames.play.table import Table
from tilegames.ui.palette import ACCENT, BAD, GOOD, MUTED
from tilegames.ui.timing import Timers

RACERS = range(2, 9)


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


class Race(Competition):
    """A race under way. Winners rank in the order that they finish, and the others by score."""

    noun = "race"

    def __init__(
        self, racers: Sequence[tuple[Match[Any], Racer]], timers: Timers, name: str = ""
    ) -> None:
        super().__init__(name or f"{racers[0][0].id}.race", timers)
        self.entrants = [
            Entrant(key, name, Table(match, host=self), None, place, out)
            for match, (key, name, place, out) in racers
        ]
        for entrant in self.entrants:
            entrant.table.watchers.add(partial(self._moved, entrant))

    def standings(self) -> list[Entrant]:
        return sorted(self.entrants, key=_rank)

    def final_places(self) -> dict[str, int]:
        """The finishing positions that can no longer change, by the ID of each racer's match."""
        is_decided = not any(each.in_play for each in self.entrants)
        decided = [each for each in self.entrants if each.place or is_decided]
        return {each.match.id: self._place_of(each) for each in decided}

    def news_of(self, entrant: Entrant) -> str:
        """A racer's progress, in a word or two."""
        match = entrant.match
        if entrant.place or entrant.out:
            return ordinal(entrant.place) if entrant.place else "left"
        if match.finished:
            return f"{match.score} scored"
        return match.game.race_progress(match.state, match.tick) if entrant.person else "away"

    def verdict(self, entrant: Entrant) -> News:
        """The state of the race, in words for a racer whose own game is finished."""
        leader, *_ = standings = self.standings()
        playing = [each.name for each in standings if each.in_play]
        if playing and not leader.place:
            who = f"{playing[0]} is" if len(playing) == 1 else f"{len(playing)} are"
            return News(f"{who} still playing", MUTED)
        if _rank(entrant) == _rank(leader):
            is_tie = _rank(standings[1]) == _rank(leader)
            return News("The race is a tie", ACCENT) if is_tie else News("You win the race!", GOOD)
        is_known = len(standings) > 2 and (entrant.place or not playing)
        own = f"; you are {ordinal(self._place_of(entrant))}" if is_known else ""
        return News(f"{leader.name} wins the race{own}", BAD)

    def check(self) -> None:
        super().check()
        if not any(each.in_play for each in self.entrants):
            self.stop()

    def forfeit(self, entrants: Sequence[Entrant], how: str) -> None:
        for entrant in entrants:
            entrant.out = entrant.out or entrant.in_play
            self._tell_rivals(entrant, News(f"{entrant.name} has left the race.", MUTED))
        self.on_change()

    def _place_of(self, entrant: Entrant) -> int:
        return 1 + sum(_rank(each) < _rank(entrant) for each in self.entrants)

    def _moved(self, entrant: Entrant) -> None:
        match = entrant.match
        if not entrant.place and match.finished and match.status is Status.WON:
            entrant.place = 1 + max(each.place for each in self.entrants)
            how = "first!" if entrant.place == 1 else f"{ordinal(entrant.place)}."
            self._tell_rivals(entrant, News(f"{entrant.name} got there {how}", ACCENT))
            self.on_change()

    def _tell_rivals(self, entrant: Entrant, news: News) -> None:
        for rival in self.entrants:
            if rival.person and rival is not entrant:
                rival.person.tell(news)


def _rank(entrant: Entrant) -> tuple[float, bool, int]:
    return entrant.place or math.inf, entrant.out, -entrant.match.score
