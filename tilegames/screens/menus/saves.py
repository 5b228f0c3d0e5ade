"""The page that lists saved games."""

import time
from collections.abc import Sequence
from functools import partial

from tilegames.engine.errors import InputError
from tilegames.engine.text import clock, count, pad
from tilegames.games import catalog
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.menu import MENU_KEYS, Item
from tilegames.screens.widgets.page import Page
from tilegames.session.jobs import Jobs
from tilegames.session.starter import Starter
from tilegames.storage.records import read_record
from tilegames.storage.saves import Save
from tilegames.storage.store import Store
from tilegames.ui.events import Key
from tilegames.ui.palette import BAD

_LEFT = "(left unfinished)"
_GUEST = "Guests have no saves. Connect with an SSH key to keep your games."


class SavesPage(Page):
    """Lists one game's saves, or every game's if `game` is "*", to load or delete them."""

    title = "Saved games"
    menu_width = 72

    def __init__(self, ui: Ui, game: str, starter: Starter, store: Store, jobs: Jobs) -> None:
        super().__init__(ui)
        self._starter, self._store, self._jobs = starter, store, jobs
        self._game = game
        self._rows: dict[Save, Item] = {}
        self._when_empty = "Looking..."
        jobs.run(self._read, self._show)

    def items(self) -> Sequence[Item]:
        return list(self._rows.values()) or [Item(self._when_empty)]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("=delete", "delete"), ("=esc", "back"), ("quit", "quit"))

    def press(self, key: Key, action: str) -> None:
        if key.name in ("delete", "backspace") and self.menu.current.selectable:
            save = list(self._rows)[self.menu.index]
            answers = {"Keep it": lambda: None, "Delete it": lambda: self._delete(save)}
            self.go.question("Delete", "This cannot be undone.", answers)
        else:
            super().press(key, action)

    def _delete(self, save: Save) -> None:
        del self._rows[save]
        self._jobs.run(save.delete)

    def _show(self, rows: dict[Save, Item]) -> None:
        self._rows = rows
        self._when_empty = "There are no saved games." if self._store.saves else _GUEST

    def _read(self) -> dict[Save, Item]:
        saves = self._store.saves
        found = [] if saves is None else saves.listed(self._game)
        found.sort(key=lambda save: not save.name)
        return {save: self._item(save) for save in found if save.game in catalog.names()}

    def _item(self, save: Save) -> Item:
        title = pad(catalog.about(save.game).title, 13)
        load = partial(self._starter.resume, save)
        try:
            record, game = read_record(save.path), catalog.find(save.game)
            tick_seconds = game.tick_seconds(game.about.complete(record.setup.options))
        except InputError as error:
            return Item(title + (save.name or _LEFT), load, "unreadable", help=str(error), ink=BAD)
        when = time.strftime("%d %b %H:%M", time.localtime(save.time))
        progress = f"Score {record.score} {clock(record.ticks, tick_seconds):>6}  {when}"
        board = record.setup.boards[0]
        facts = (
            board.title or board.name,
            f"seed {record.setup.seed}",
            count(len(record.log), "move"),
        )
        left = f"({board.title})" if record.origin.pack and board.title else _LEFT
        label = title + (save.name or left)
        help = ", ".join(filter(None, facts))
        return Item(label, load, progress, help=help, brief=(label, when[:6]))
