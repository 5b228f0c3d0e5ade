"""The saved games, to load one."""

import time
from collections.abc import Sequence
from functools import partial

from tilegames.engine.errors import InputError
from tilegames.engine.palette import BAD
from tilegames.engine.text import clock, count
from tilegames.games import catalog
from tilegames.screens.arcade import Arcade
from tilegames.screens.menu import Item
from tilegames.screens.page import Page
from tilegames.screens.starting import resume
from tilegames.storage.saves import Save, read_record


class SavesPage(Page):
    title = "Saved games"
    menu_width = 72

    def __init__(self, arcade: Arcade, game: str = "*") -> None:
        super().__init__(arcade)
        self._items = [Item("Looking...")]
        arcade.later(partial(self._read, game), self._show)

    def items(self) -> Sequence[Item]:
        return self._items

    def _show(self, items: list[Item]) -> None:
        self._items = items

    def _read(self, game: str) -> list[Item]:
        saves = self.arcade.store.saves
        if not saves:
            return [Item("Guests have no saves. Connect with an SSH key to keep your games.")]
        found = [save for save in saves.listed(game) if save.game in catalog.names()]
        found.sort(key=lambda save: not save.name)
        return [self._item(save) for save in found] or [Item("There are no saved games yet.")]

    def _item(self, save: Save) -> Item:
        label = f"{catalog.about(save.game).title:<13}{save.name or '(left unfinished)'}"
        load = partial(resume, self.arcade, save)
        try:
            record = read_record(save.path)
        except InputError as error:
            return Item(label, load, "unreadable", help=str(error), ink=BAD)
        when = time.strftime("%d %b %H:%M", time.localtime(save.time))
        return Item(label, load, f"{count(record.score, 'point')} {clock(record.ticks):>6}  {when}")
