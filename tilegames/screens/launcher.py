"""The front page of the arcade."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tilegames.engine.errors import InputError
from tilegames.engine.game import about_in_play
from tilegames.engine.match import new_seed
from tilegames.games import catalog
from tilegames.screens.arcade import Arcade
from tilegames.screens.logo import logo
from tilegames.screens.menu import GAP, MENU_KEYS, Item
from tilegames.screens.page import Page, PreviewPage
from tilegames.screens.preview import Preview
from tilegames.screens.starting import resume
from tilegames.storage.records import read_record
from tilegames.storage.saves import Save, Saves
from tilegames.storage.store import today
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.palette import ACCENT, GOOD

_FIRST_GAME = 2
"""The row of the menu at which the games begin."""


class Launcher(PreviewPage):
    # The pages that open from here are imported when they do, to keep the first frame early.

    home = True

    def __init__(self, arcade: Arcade, extras: Sequence[Item] = ()) -> None:
        super().__init__(arcade)
        self.menu.index = _FIRST_GAME
        self._extras = extras
        self._games = catalog.abouts()
        self._shown = self._games[0]
        self._seed = new_seed()
        self._bests: dict[str, int] = {}
        self._last_save: Save | None = None
        self._pages: dict[str, Page] = {}
        self._just_opened = True
        for failure in catalog.plugins().failures if not arcade.remote else ():
            arcade.report(InputError(failure))

    def items(self) -> Sequence[Item]:
        games = [
            Item(
                about.title,
                partial(self._open_game, about.name),
                f"best {self._bests[about.name]}" if about.name in self._bests else "",
                help=f"{about.summary.rstrip('.')}.",
                ink=ACCENT,
            )
            for about in self._games
        ]
        return [
            self._continue_item(),
            GAP,
            *games,
            GAP,
            *self._extras,
            Item(
                "Daily boards", self._open_daily, help=f"The deals of {today()}, the same for all."
            ),
            Item("Saved games", self._open_saves, help="Every game that you left or saved."),
            Item("Scores", self._open_scores, help="The best results, each with its replay."),
            Item("Settings", self._open_settings, help="Theme, animation and keys."),
            Item("Quit", self.arcade.quit),
        ]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("help", "rules"), ("quit", "quit"))

    def preview(self) -> Preview:
        if 0 <= self.menu.index - _FIRST_GAME < len(self._games):
            self._shown = self._games[self.menu.index - _FIRST_GAME]
        elif self.menu.index == 0 and self._last_save:
            self._shown = catalog.about(self._last_save.game)
        return Preview(self.arcade, self._shown.name, None, self._seed)

    def preview_title(self) -> str:
        return self._shown.title

    def tick(self) -> None:
        super().tick()
        if self._just_opened:
            self._just_opened = False
            self.uncovered()

    def uncovered(self) -> None:
        store = self.arcade.store
        if saves := store.saves:
            self.arcade.later(lambda: _last_readable(saves), self._found_save)
        self.arcade.later(lambda: store.scores.bests(store.player), self._bests.update)

    def press(self, key: Key, action: str) -> None:
        if action == "help":
            from tilegames.screens.help import Help

            self.arcade.push(Help(self.arcade, about_in_play(catalog.find(self._shown.name))))
        elif action != "pause":
            super().press(key, action)

    def paint_head(self, canvas: Canvas) -> int:
        name = logo(self.arcade.look.ascii)
        top = max(1, (canvas.height - 42) // 2)
        canvas.blit((canvas.width - name.width) // 2, top, name)
        return top + name.height + 1

    def _found_save(self, save: Save | None) -> None:
        self._last_save = save

    def _continue_item(self) -> Item:
        save = self._last_save
        if not save:
            return GAP
        title = catalog.about(save.game).title
        help = f"Carry on with your last game of {title}."
        return Item("Continue", partial(resume, self.arcade, save), title, help=help, ink=GOOD)

    def _open_game(self, name: str) -> None:
        from tilegames.screens.gamepage import GamePage

        if name not in self._pages:  # A page is kept, so that its options stay as they were set.
            self._pages[name] = GamePage(self.arcade, catalog.find(name))
        self._pages[name].menu.index = 0
        self.arcade.push(self._pages[name])

    def _open_daily(self) -> None:
        from tilegames.screens.daily import DailyPage

        self.arcade.push(DailyPage(self.arcade))

    def _open_saves(self) -> None:
        from tilegames.screens.saves import SavesPage

        self.arcade.push(SavesPage(self.arcade))

    def _open_scores(self) -> None:
        from tilegames.screens.scores import ScoresPage

        self.arcade.push(ScoresPage(self.arcade, self._shown.name))

    def _open_settings(self) -> None:
        from tilegames.screens.settings import SettingsPage

        self.arcade.push(SettingsPage(self.arcade))


def _last_readable(saves: Saves) -> Save | None:
    for save in saves.automatic():
        with suppress(InputError):  # The list of saved games says what is wrong with it.
            if read_record(save.path).game in catalog.names():
                return save
    return None
