"""What a match, a race and a contest add to the screen on which any game is played."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from tilegames.club.attempt import Attempt
from tilegames.club.competition import Competition
from tilegames.club.people import Entrant
from tilegames.club.race import Race
from tilegames.engine.text import fitting, width
from tilegames.screens.router import Destination, To
from tilegames.session.notices import Notice
from tilegames.session.session import Session
from tilegames.storage.club import NAME_CELLS
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import ACCENT, BRIGHT, GOOD, MUTED, PANEL, TEXT, Style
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

    def called_off(self) -> str:
        return self.competition.reason

    def before_leaving(self) -> Destination | None:
        if self.competition.over or not self.entrant.in_play:
            return None
        return (To.FORFEIT, self.competition, self.entrant)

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

    def banner(self, cells: int) -> Canvas | None:
        """Everyone's progress goes in the top row, which every layout has."""
        return _race_bar(tuple(self._racers()), self.aside(), cells)

    def remarks(self) -> Sequence[Notice]:
        return [Notice(*self.race.verdict(self.entrant)), *super().remarks()]

    def _racers(self) -> list[Stat]:
        return [
            Stat(
                "You" if each.table is self.table else each.name,
                self.race.news_of(each),
                GOOD if each.place else ACCENT if each.in_play and each.person else MUTED,
            )
            for each in self.race.entrants
        ]


@lru_cache(maxsize=128)
def _race_bar(racers: tuple[Stat, ...], aside: str, cells: int) -> Canvas:
    """Where the row is short, names are cut first, and then the words after the figures."""
    style, x = Style(TEXT, PANEL, standout=True), 1
    if sum(width(each.value) + 6 for each in racers) > cells:
        racers = tuple(each._replace(value=each.value.split()[0]) for each in racers)
    spare = cells - sum(width(each.value) + 2 for each in racers)
    gap = 2 if spare >= 4 * len(racers) else 1
    fits = (
        n
        for n in range(NAME_CELLS, 1, -1)
        if sum(min(n, width(each.label)) + gap - 1 for each in racers) <= spare
    )
    room, bar = next(fits, 1), Canvas(cells, 1, style)
    for name, news, ink in racers:
        x = bar.text(x, 0, fitting(name, room), style)
        x = bar.text(x + 1, 0, news, style._replace(fg=ink, bold=True)) + gap
    if x + width(aside) < cells:
        bar.text(cells - width(aside) - 1, 0, aside, style._replace(fg=MUTED))
    return bar


class AttemptSession(CompetitionSession):
    def aside(self) -> str:
        return "contest"

    def before_leaving(self) -> Destination | None:
        self.competition.stop()  # The attempt is kept, and the lobby leads back to it.
        return None

    def remarks(self) -> Sequence[Notice]:
        return [Notice("The standings are in the lobby.", MUTED)]

    def farewell(self) -> str:
        if self.match.finished:
            return Session.farewell(self)
        return f"{self.about.title}: your attempt is kept. The lobby leads back to it."


def kind_of_session(competition: object) -> type[Session]:
    if isinstance(competition, Race):
        return RaceSession
    return AttemptSession if isinstance(competition, Attempt) else MatchSession
