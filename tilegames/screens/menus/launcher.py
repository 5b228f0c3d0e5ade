"""The front page of the arcade."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from tilegames.engine.errors import InputError
from tilegames.engine.game import about_in_play
from tilegames.engine.match import new_seed
from tilegames.games import catalog
from tilegames.screens.router import To
from tilegames.screens.screen import Ui
from tilegames.screens.services.jobs import Jobs
from tilegames.screens.services.starter import Starter
from tilegames.screens.widgets.logo import logo
from tilegames.screens.widgets.menu import GAP, MENU_KEYS, Item
from tilegames.screens.widgets.page import PreviewPage
from tilegames.screens.widgets.preview import Subject
from tilegames.storage.records import read_record
from tilegames.storage.saves import Save, Saves
from tilegames.storage.store import Store, today
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.palette import ACCENT, GOOD

_FIRST_GAME = 2
"""The row of the menu at which the games begin."""


class Launcher(PreviewPage):
    home = True

    def __init__(
        self,
        ui: Ui,
        extras: Sequence[Item] = (),
        *,
        starter: Starter,
        store: Store,
        jobs: Jobs,
        remote: bool,
    ) -> None:
        super().__init__(ui, starter)
        self._store, self._jobs = store, jobs
        self.menu.index = _FIRST_GAME
        self._extras = extras
        self._games = catalog.abouts()
        self._shown = self._games[0]
        self._seed = new_seed()
        self._bests: dict[str, int] = {}
        self._last_save: Save | None = None
        self._options: dict[str, dict[str, Any]] = {}
        self._just_opened = True
        for failure in catalog.plugins().failures if not remote else ():
            self.notices.report(InputError(failure))

    def items(self) -> Sequence[Item]:
        def page(label: str, help: str, to: To, *arguments: str) -> Item:
            return Item(label, partial(self.router.go, to, *arguments), help=help)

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
            page("Daily boards", f"The deals of {today()}, the same for all.", To.DAILY),
            page("Saved games", "Every game that you left or saved.", To.SAVES),
            page("Scores", "The best results, each with its replay.", To.SCORES, self._shown.name),
            page("Settings", "Theme, animation and keys.", To.SETTINGS),
            Item("Quit", self.router.quit),
        ]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("help", "rules"), ("quit", "quit"))

    def preview(self) -> Subject:
        if 0 <= self.menu.index - _FIRST_GAME < len(self._games):
            self._shown = self._games[self.menu.index - _FIRST_GAME]
        elif self.menu.index == 0 and self._last_save:
            self._shown = catalog.about(self._last_save.game)
        return Subject(self._shown.name, None, self._seed, live=True)

    def preview_title(self) -> str:
        return self._shown.title

    def tick(self) -> None:
        super().tick()
        if self._just_opened:
            self._just_opened = False
            self.uncovered()

    def uncovered(self) -> None:
        store = self._store
        if saves := store.saves:
            self._jobs.run(lambda: _last_readable(saves), self._found_save)
        self._jobs.run(lambda: store.scores.bests(store.player), self._bests.update)

    def press(self, key: Key, action: str) -> None:
        if action == "help":
            self.router.go(To.HELP, about_in_play(catalog.find(self._shown.name)))
        elif action != "pause":
            super().press(key, action)

    def paint_head(self, canvas: Canvas) -> int:
        name = logo(self.prefs.look.ascii)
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
        return Item("Continue", partial(self.starter.resume, save), title, help=help, ink=GOOD)

    def _open_game(self, name: str) -> None:
        game = catalog.find(name)
        self.router.go(To.GAME, game, self._options.setdefault(name, {**game.about.complete({})}))


def _last_readable(saves: Saves) -> Save | None:
    for save in saves.automatic():
        with suppress(InputError):  # The list of saved games says what is wrong with it.
            if read_record(save.path).game in catalog.names():
                return save
    return None
