"""Subclasses of `Session` for a match between two players, a race and a contest."""

from collections.abc import Sequence
from typing import Any, cast

from tilegames.club.competition import Competition, ContestAttempt
from tilegames.club.people import Entrant
from tilegames.club.race import Race
from tilegames.play.table import Host
from tilegames.session.notices import Notice
from tilegames.session.session import Session
from tilegames.ui.palette import ACCENT, BRIGHT, GOOD, MUTED
from tilegames.ui.view import Stat


class CompetitionSession(Session):
    """One player's session in a match, a race or a contest."""

    @property
    def competition(self) -> Competition:
        return cast(Competition, self.table.host)

    @property
    def entrant(self) -> Entrant:
        return next(
            each
            for each in self.competition.entrants
            if each.table is self.table and each.seat in (None, *self.player.seats)
        )

    @property
    def waits_for_player(self) -> bool:
        return self.match.can.real_time and self.table.policy.viewer_keeps_time

    def needs_forfeit_to_leave(self) -> bool:
        """Whether leaving now would be a forfeit. It is called when the player asks to leave."""
        return self.entrant.in_play and not self.competition.over

    def farewell(self) -> str:
        competition, title = self.competition, self.about.title
        if self.entrant.out or (competition.reason and not competition.is_kept):
            return f"{title}: {competition.reason or 'you left the race.'}"
        if self.entrant.in_play and self.entrant.key:
            return f"{title}: connect again soon to carry on with your {competition.noun}."
        return super().farewell()


class MatchSession(CompetitionSession):
    """A session in a two-player match. It shows both names, and the new rating at the end."""

    def aside(self) -> str:
        return " v ".join(f"{each.name} ({each.seat})" for each in self.competition.entrants)

    def remarks(self) -> Sequence[Notice]:
        rating, remarks = self.entrant.rating, super().remarks()
        return [Notice(rating, BRIGHT), *remarks] if rating else remarks


class RaceSession(CompetitionSession):
    """A session in a race. It reports the other racers' progress, and supplies them as ghosts."""

    @property
    def race(self) -> Race:
        return cast(Race, self.table.host)

    def aside(self) -> str:
        rivals = [each.name for each in self.race.entrants if each.table is not self.table]
        return f"racing {rivals[0] if len(rivals) == 1 else f'{len(rivals)} others'}"

    def rivals(self) -> Sequence[Any]:
        """The state of each other racer who is still playing."""
        others = [each for each in self.race.entrants if each.table is not self.table]
        return [each.match.state for each in others if each.in_play]

    def remarks(self) -> Sequence[Notice]:
        return [Notice(*self.race.verdict(self.entrant)), *super().remarks()]

    def racers(self) -> list[Stat]:
        return [
            Stat(
                "You" if each.table is self.table else each.name,
                self.race.news_of(each),
                GOOD if each.place else ACCENT if each.in_play and each.person else MUTED,
            )
            for each in self.race.entrants
        ]


class AttemptSession(CompetitionSession):
    """A contest attempt, which the player can leave and resume without a forfeit."""

    def aside(self) -> str:
        return "contest"

    def needs_forfeit_to_leave(self) -> bool:
        self.competition.stop()  # The player can resume the attempt from the lobby.
        return False

    def remarks(self) -> Sequence[Notice]:
        return [Notice("The standings are in the lobby.", MUTED)]

    def farewell(self) -> str:
        if self.match.finished:
            return Session.farewell(self)
        return f"{self.about.title}: your attempt is kept. The lobby leads back to it."


def kind_of_session(competition: Host) -> type[CompetitionSession]:
    if isinstance(competition, Race):
        return RaceSession
    return AttemptSession if isinstance(competition, ContestAttempt) else MatchSession
