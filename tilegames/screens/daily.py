"""Today's deal of every game."""

from collections.abc import Sequence
from functools import partial

from tilegames.games import catalog
from tilegames.screens.arcade import Arcade
from tilegames.screens.menu import Item
from tilegames.screens.page import PreviewPage
from tilegames.screens.preview import Preview
from tilegames.screens.starting import start
from tilegames.storage.store import daily_settings, today
from tilegames.ui.palette import ACCENT


class DailyPage(PreviewPage):
    title = "Daily boards"

    def __init__(self, arcade: Arcade) -> None:
        super().__init__(arcade)
        self.subtitle = self._date = today()
        self._games = catalog.abouts()
        self._standings: dict[str, tuple[int | None, tuple[str, int] | None]] = {}
        arcade.later(self._read_standings, self._standings.update)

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

    def preview(self) -> Preview:
        return Preview(self.arcade, self._games[self.menu.index].name, {}, self._date, False)

    def _play(self, name: str) -> None:
        start(self.arcade, catalog.find(name), {}, self._date)

    def _read_standings(self) -> dict[str, tuple[int | None, tuple[str, int] | None]]:
        store, settings = self.arcade.store, daily_settings(self._date)
        return {
            about.name: (
                store.scores.best(store.player, about.name, settings),
                store.scores.leader(about.name, settings),
            )
            for about in self._games
        }
