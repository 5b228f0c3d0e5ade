"""What has been played and won in each game."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from tilegames.games import catalog
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.charts import MONTH_SIZE, draw_month, mark_of, paint_bar
from tilegames.screens.widgets.menu import Item
from tilegames.screens.widgets.page import Page
from tilegames.session.jobs import Jobs
from tilegames.session.pack_progress import stars_on_offer
from tilegames.storage.progress import DailyResult
from tilegames.storage.store import Statistics, Store, today
from tilegames.storage.worker import Lane
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import ACCENT, BRIGHT, MUTED, Style

_BAR_WIDTH = 16
_FIRST_GAME = 1
"""The row of the table at which the games begin."""


class StatisticsPage(Page):
    """A table of every game's figures, with bars for its stars and a calendar of its dailies."""

    title = "Statistics"
    menu_width = 46

    def __init__(self, ui: Ui, store: Store, jobs: Jobs) -> None:
        super().__init__(ui)
        self._figures: dict[str, Statistics] = {}
        self._most_stars: dict[str, int] = {}
        self._attempts: dict[str, dict[date, DailyResult]] = {}
        games = {name: catalog.find(name) for name in catalog.names()}
        progress = store.progress
        jobs.run(
            lambda: {name: store.statistics(game) for name, game in games.items()},
            self._figures.update,
            lane=Lane.SCORES,
        )
        jobs.run(
            lambda: {name: progress.attempts(name) for name in games},
            self._attempts.update,
            lane=Lane.SCORES,
        )
        jobs.run(
            lambda: {name: stars_on_offer(game, store) for name, game in games.items()},
            self._most_stars.update,
            lane=Lane.READING,
        )

    def items(self) -> Sequence[Item]:
        help = "A streak is of dailies won, day after day. Enter shows the scores."
        games = [
            Item(
                catalog.about(name).title,
                partial(self.go.scores, name),
                _columns(figures),
                help=help,
                ink=BRIGHT,
            )
            for name, figures in self._figures.items()
        ]
        totals = [sum(column) for column in zip(*self._figures.values(), strict=True)][:3]
        heading = Item(value=_columns(("Played", "Won", "Stars", "Streak", "Best")))
        return [heading, *games, Item("In all", value=_columns([*totals, "", ""]), ink=ACCENT)]

    def paint_body(self, canvas: Canvas, top: int, bottom: int) -> None:
        room, names = bottom - top, list(self._figures)
        rows, width = min(len(self.items()), room - 2), min(self.menu_width, canvas.width - 2)
        has_bars = canvas.width >= width + _BAR_WIDTH + 14 and rows == len(self.items())
        has_month = bool(names) and room >= rows + MONTH_SIZE[1] + 4
        x = (canvas.width - width - (_BAR_WIDTH + 12 if has_bars else 0)) // 2
        y = top + (room - rows - (MONTH_SIZE[1] + 3 if has_month else 0)) // 2
        self.menu.paint(canvas, x, y, width, rows)
        for row, name in enumerate(names if has_bars else (), y + _FIRST_GAME):
            self._paint_stars(canvas, x + width + 1, row, name)
        if has_month:
            name = names[self.menu.index - _FIRST_GAME]
            attempts = self._attempts.get(name, {})
            heading = f"{catalog.about(name).title}, {today():%B}'s dailies"
            month = draw_month(today(), lambda day: mark_of(attempts.get(day)))
            if not has_bars:
                self._paint_stars(canvas, (canvas.width - _BAR_WIDTH - 8) // 2, y + rows + 1, name)
            canvas.centre(y + rows + 2, heading, Style(BRIGHT, bold=True))
            canvas.blit((canvas.width - month.width) // 2, y + rows + 3, month)

    def _paint_stars(self, canvas: Canvas, x: int, y: int, name: str) -> None:
        if most := self._most_stars.get(name):
            stars = self._figures[name].stars
            paint_bar(canvas, x, y, _BAR_WIDTH, stars, most)
            canvas.text(x + _BAR_WIDTH + 1, y, f"★ {stars}/{most}", Style(MUTED))


def _columns(values: Sequence[object]) -> str:
    return "".join(
        f"{value:>{width}}" for value, width in zip(values, (6, 5, 6, 7, 5), strict=False)
    )
