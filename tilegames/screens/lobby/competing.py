"""The screen on which a match, a race or a contest is played."""

from functools import lru_cache

from tilegames.club.names import NAME_CELLS
from tilegames.engine.text import fitting, width
from tilegames.screens.lobby.navigator import LobbyNavigator
from tilegames.screens.lobby.sessions import CompetitionSession, RaceSession
from tilegames.screens.play.screen import Play
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.chrome import paint_notice
from tilegames.session.notices import Notice
from tilegames.session.starter import Starter
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import ACCENT, MUTED, PANEL, TEXT, Style
from tilegames.ui.view import Stat


class CompetitionPlay(Play):
    """The play screen for a competition. It confirms a forfeit, and shows racers' progress."""

    session: CompetitionSession

    def __init__(
        self, ui: Ui, session: CompetitionSession, starter: Starter, go_lobby: LobbyNavigator
    ) -> None:
        if isinstance(session, RaceSession):
            session.player.find_ghosts = session.rivals
        super().__init__(ui, session, starter)
        self._go_lobby = go_lobby

    def update(self) -> None:
        if self.session.competition.reason and not self.match.finished:
            self._go_lobby.called_off(self.session)
        else:
            super().update()

    def leave(self) -> None:
        if self.session.needs_forfeit_to_leave():
            self.router.uncover(self)
            self._go_lobby.forfeit(self.session.competition, self.session.entrant)
        else:
            super().leave()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if isinstance(race := self.session, RaceSession):
            canvas.blit(0, 0, _race_bar(tuple(race.racers()), race.aside(), canvas.width))
            # The race bar covers the title bar, so show the prompt in another place.
            if self.prompt:
                paint_notice(canvas, Notice(self.prompt, ACCENT))


@lru_cache(maxsize=128)
def _race_bar(racers: tuple[Stat, ...], aside: str, cells: int) -> Canvas:
    """Draw the row of racers' progress. If space is short, drop the units and shorten names."""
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
