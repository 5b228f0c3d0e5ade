"""The score tables of each game. Choosing a result replays it."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from tilegames.games import catalog
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.menu import GAP, Item, cycle
from tilegames.screens.widgets.page import Page
from tilegames.session.jobs import Jobs
from tilegames.session.starter import Starter
from tilegames.storage.records import read_record
from tilegames.storage.scores import TABLE_LENGTH, Result
from tilegames.storage.store import Store
from tilegames.storage.tables import headings_of, tick_seconds_in
from tilegames.storage.worker import Lane
from tilegames.ui.events import Key
from tilegames.ui.keymap import STEPS
from tilegames.ui.palette import ACCENT

_MOST_TABLES = 40


class ScoresPage(Page):
    """Shows the score tables of one game at a time, with the most recently played table first."""

    title = "Scores"
    menu_width = 58

    def __init__(self, ui: Ui, game: str, starter: Starter, store: Store, jobs: Jobs) -> None:
        super().__init__(ui)
        self._starter, self._store, self._jobs = starter, store, jobs
        self._tables: list[Item] = []
        self._show(game)

    def items(self) -> Sequence[Item]:
        game = Item("Game", None, self.subtitle, self._turn, ink=ACCENT)
        return [game, GAP, *self._tables]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            *(("left right", "game"), ("up down", "choose"), ("=enter", "replay")),
            *(("=esc", "back"), ("quit", "quit")),
        )

    def press(self, key: Key, action: str) -> None:
        if across := STEPS.get(action, (0, 0))[0]:
            self._turn(across)
        else:
            super().press(key, action)

    def _turn(self, step: int) -> None:
        self._show(cycle(catalog.names(), self._game, step))

    def _show(self, game: str) -> None:
        self._game, self.subtitle, self.menu.index = game, catalog.about(game).title, 0
        scores = self._store.scores
        read = partial(scores.results, game, TABLE_LENGTH, _MOST_TABLES)
        self._jobs.run(read, partial(self._lay_out, game), lane=Lane.SCORES)

    def _lay_out(self, game: str, results: list[Result]) -> None:
        for damage in self._store.database.damage:
            self.notices.report(damage)
        items: list[Item] = []
        headings = headings_of(result.settings for result in results)
        for settings, table in groupby(results, key=lambda result: result.settings):
            item = partial(self._item, tick_seconds_in(catalog.find(game), settings))
            items += [Item(headings[settings]), *map(item, enumerate(table, 1)), GAP]
        self._tables = items[:-1] or [Item("No game has been finished yet.")]

    def _item(self, tick_seconds: float, ranked: tuple[int, Result]) -> Item:
        place, result = ranked
        path = self._store.records / result.replay
        replay = partial(self._starter.replay, partial(read_record, path), result.replay)
        help = (
            "* This game was played with help: undo, rewind, a hint or slow motion."
            if result.assisted
            else ""
        )
        brief = (result.line(place, tick_seconds, brief=True), "")
        return Item(result.line(place, tick_seconds), replay, help=help, brief=brief)
