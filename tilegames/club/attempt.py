"""One key's only attempt at a contest, while it is being played."""

from collections.abc import Sequence
from typing import Any

from tilegames.club.competition import Competition
from tilegames.club.people import Entrant, Person
from tilegames.engine.match import Match
from tilegames.play.table import Table
from tilegames.storage.club import Contest
from tilegames.ui.timing import Timers


def attempt_name(contest: Contest, key: str) -> str:
    return f"{contest.number}-{key}.attempt"


class Attempt(Competition):
    noun = "contest"

    def __init__(self, contest: Contest, person: Person, match: Match[Any], timers: Timers) -> None:
        super().__init__(attempt_name(contest, person.key), timers)
        self.contest = contest
        self.entrants = [Entrant(person.key, person.name, Table(match, host=self))]
        self.entrants[0].table.watchers.add(self.check)

    def check(self) -> None:
        super().check()
        if not self.entrants[0].in_play:
            self.stop()

    def forfeit(self, entrants: Sequence[Entrant], how: str) -> None:
        """Nothing is lost by leaving: the attempt is kept until the contest ends."""
        self.stop()
