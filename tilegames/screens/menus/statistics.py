"""What has been played and won in each game."""

from collections.abc import Sequence
from functools import partial

from tilegames.games import catalog
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.menu import GAP, Item
from tilegames.screens.widgets.page import Page
from tilegames.session.jobs import Jobs
from tilegames.storage.store import Statistics, Store
from tilegames.storage.worker import Lane
from tilegames.ui.palette import ACCENT, BRIGHT


class StatisticsPage(Page):
    title = "Statistics"
    menu_width = 50

    def __init__(self, ui: Ui, store: Store, jobs: Jobs) -> None:
        super().__init__(ui)
        self._figures: dict[str, Statistics] = {}
        games = [catalog.find(name) for name in catalog.names()]
        jobs.run(
            lambda: {game.about.name: store.statistics(game) for game in games},
            self._figures.update,
            lane=Lane.SCORES,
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
        return [
            heading,
            GAP,
            *games,
            GAP,
            Item("In all", value=_columns([*totals, "", ""]), ink=ACCENT),
        ]


def _columns(values: Sequence[object]) -> str:
    return "".join(
        f"{value:>{width}}" for value, width in zip(values, (6, 5, 6, 7, 5), strict=False)
    )
