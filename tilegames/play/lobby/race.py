"""One puzzle, and a game each. The first to win it wins; failing that, the score does."""

from collections.abc import Sequence
from typing import Any

from tilegames.engine.core import Setup, Status
from tilegames.engine.game import Game
from tilegames.engine.match import Match
from tilegames.play.lobby.people import News, Person
from tilegames.play.player import Player
from tilegames.play.table import Host, Table
from tilegames.ui.palette import ACCENT, BAD, GOOD, MUTED


def start_race(game: Game[Any], setup: Setup, people: Sequence[Person]) -> None:
    racers = [Racer(person, Match(game, setup)) for person in people]
    for racer in racers:
        racer.rivals = [other for other in racers if other is not racer]
        racer.person.tell(racer)


class Racer(Host):
    """One person's game in a race. It is also the message that starts it."""

    def __init__(self, person: Person, match: Match[Any]) -> None:
        self.person, self.match = person, match
        self.rivals: list[Racer] = []
        self.was_first = self.has_left = False
        self.table = Table(match, host=self)
        self.table.watchers.add(self._moved)
        self._shown = match.state

    def left(self, player: Player[Any]) -> None:
        self.has_left = True
        if not self.match.finished:
            self._tell_rivals(News(f"{self.person.name} has left the race.", MUTED))

    def verdict(self) -> News:
        (rival,) = self.rivals
        lead = self.was_first - rival.was_first
        if not lead and not rival.match.finished and not rival.has_left:
            return News(f"{rival.person.name} is still playing", MUTED)
        lead = lead or self.match.score - rival.match.score
        if lead > 0:
            return News("You win the race!", GOOD)
        return News(f"{rival.person.name} wins the race" if lead else "The race is a tie", BAD)

    def _moved(self) -> None:
        if self.match.state is self._shown:
            return
        self._shown = self.match.state
        if self.match.status is Status.WON and not any(each.was_first for each in self.rivals):
            self.was_first = True
            how = ", with undo or a hint" if self.match.assisted else ""
            self._tell_rivals(News(f"{self.person.name} got there first{how}!", ACCENT))
        self._tell_rivals(None)

    def _tell_rivals(self, message: object) -> None:
        for rival in self.rivals:
            rival.person.tell(message)
