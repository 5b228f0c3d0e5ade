"""The score tables of each game. Choosing a result replays it."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from tilegames.games import catalog
from tilegames.screens.arcade import Arcade
from tilegames.screens.menu import GAP, Item, cycle
from tilegames.screens.page import Page
from tilegames.screens.replay import open_replay
from tilegames.storage.records import read_record
from tilegames.storage.scores import TABLE_LENGTH, Result
from tilegames.ui.events import Key
from tilegames.ui.keymap import STEPS
from tilegames.ui.palette import ACCENT

_MOST_ROWS = 400


class ScoresPage(Page):
    title = "Scores"
    menu_width = 58

    def __init__(self, arcade: Arcade, game: str) -> None:
        super().__init__(arcade)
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
        scores = self.arcade.store.scores
        self.arcade.later(lambda: scores.results(game, TABLE_LENGTH)[:_MOST_ROWS], self._lay_out)

    def _lay_out(self, results: list[Result]) -> None:
        items: list[Item] = []
        for settings, table in groupby(results, key=lambda result: result.settings):
            items += [Item(settings), *map(self._item, enumerate(table, 1)), GAP]
        self._tables = items[:-1] or [Item("No game has been finished yet.")]

    def _item(self, ranked: tuple[int, Result]) -> Item:
        place, result = ranked
        path = self.arcade.store.records / result.replay
        replay = partial(open_replay, self.arcade, partial(read_record, path), result.replay)
        help = "* This game used undo or a hint." if result.assisted else ""
        return Item(result.line(place), replay, help=help)
