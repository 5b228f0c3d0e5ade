"""What a match, a race and a contest add to the screen on which any game is played."""

from collections.abc import Sequence
from typing import cast

from tilegames.club.attempt import Attempt
from tilegames.club.competition import Competition
from tilegames.club.people import Entrant
from tilegames.club.race import Race
from tilegames.session.notices import Notice
from tilegames.session.session import Session
from tilegames.ui.palette import ACCENT, BRIGHT, GOOD, MUTED
from tilegames.ui.view import Stat


class CompetitionSession(Session):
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
        """Called when the player asks to leave."""
        return self.entrant.in_play and not self.competition.over

    def farewell(self) -> str:
        competition, title = self.competition, self.about.title
        if self.entrant.out or (competition.reason and not competition.is_kept):
            return f"{title}: {competition.reason or 'you left the race.'}"
        if self.entrant.in_play and self.entrant.key:
            return f"{title}: connect again soon to carry on with your {competition.noun}."
        return super().farewell()


class MatchSession(CompetitionSession):
    def aside(self) -> str:
        return " v ".join(f"{each.name} ({each.seat})" for each in self.competition.entrants)

    def remarks(self) -> Sequence[Notice]:
        rating = self.entrant.rating
        return [*[Notice(rating, BRIGHT)] * bool(rating), *super().remarks()]


class RaceSession(CompetitionSession):
    @property
    def race(self) -> Race:
        return cast(Race, self.table.host)

    def aside(self) -> str:
        rivals = [each.name for each in self.race.entrants if each.table is not self.table]
        return f"racing {rivals[0] if len(rivals) == 1 else f'{len(rivals)} others'}"

    def stats(self, wide: bool) -> Sequence[Stat]:
        return ()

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
    def aside(self) -> str:
        return "contest"

    def needs_forfeit_to_leave(self) -> bool:
        self.competition.stop()  # The attempt is kept, and the lobby leads back to it.
        return False

    def remarks(self) -> Sequence[Notice]:
        return [Notice("The standings are in the lobby.", MUTED)]

    def farewell(self) -> str:
        if self.match.finished:
            return Session.farewell(self)
        return f"{self.about.title}: your attempt is kept. The lobby leads back to it."


def kind_of_session(competition: object) -> type[CompetitionSession]:
    if isinstance(competition, Race):
        return RaceSession
    return AttemptSession if isinstance(competition, Attempt) else MatchSession
