"""Today's deal of every game."""

from collections.abc import Sequence
from functools import partial

from tilegames.games import catalog
from tilegames.screens.screen import Ui
from tilegames.screens.services.jobs import Jobs
from tilegames.screens.services.starter import Starter
from tilegames.screens.widgets.menu import Item
from tilegames.screens.widgets.page import PreviewPage
from tilegames.screens.widgets.preview import Subject
from tilegames.storage.store import Store, daily_settings, today
from tilegames.ui.palette import ACCENT


class DailyPage(PreviewPage):
    title = "Daily boards"

    def __init__(self, ui: Ui, *, starter: Starter, store: Store, jobs: Jobs) -> None:
        super().__init__(ui, starter)
        self._store = store
        self.subtitle = self._date = today()
        self._games = catalog.abouts()
        self._standings: dict[str, tuple[int | None, tuple[str, int] | None]] = {}
        jobs.run(self._read_standings, self._standings.update)

    def items(self) -> Sequence[Item]:
        items = []
        for about in self._games:
            best, leader = self._standings.get(about.name, (None, None))
            help = "Today's best is {1}, by {0}.".format(*leader) if leader else "Not played today."
            value = "" if best is None else f"best {best}"
            items.append(
                Item(about.title, partial(self._play, about.name), value, None, help, ACCENT)
            )
        return items

    def preview(self) -> Subject:
        return Subject(self._games[self.menu.index].name, {}, self._date)

    def _play(self, name: str) -> None:
        self.starter.start(catalog.find(name), {}, self._date, None)

    def _read_standings(self) -> dict[str, tuple[int | None, tuple[str, int] | None]]:
        store, settings = self._store, daily_settings(self._date)
        return {
            about.name: (
                store.scores.best(store.player, about.name, settings),
                store.scores.leader(about.name, settings),
            )
            for about in self._games
        }
