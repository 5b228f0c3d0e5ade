"""The front page of the arcade."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from tilegames.engine.core import Status
from tilegames.engine.errors import InputError
from tilegames.engine.game import about_in_play
from tilegames.engine.match import Match, new_seed
from tilegames.games import catalog
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.logo import logo
from tilegames.screens.widgets.menu import GAP, MENU_KEYS, Item
from tilegames.screens.widgets.page import PreviewPage
from tilegames.screens.widgets.preview import PreviewRequest
from tilegames.session.jobs import Jobs
from tilegames.session.starter import Starter
from tilegames.storage.records import read_record
from tilegames.storage.saves import Save, Saves
from tilegames.storage.store import Store, today
from tilegames.storage.worker import Lane
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.palette import ACCENT, GOOD

_FIRST_GAME = 2
"""The row of the menu at which the games begin."""
_OPENING_SECONDS = 0.02
"""Nothing is read from the disk until the first frame is out."""


class Launcher(PreviewPage):
    home = True

    def __init__(
        self,
        ui: Ui,
        extras: Sequence[Item],
        starter: Starter,
        store: Store,
        jobs: Jobs,
    ) -> None:
        super().__init__(ui, jobs)
        self._starter, self._store, self._jobs = starter, store, jobs
        self.menu.index = _FIRST_GAME
        self._extras = extras
        self._games = catalog.abouts()
        self._shown = self._games[0]
        self._last_played = self._shown.name
        self._seed = new_seed()
        self._stars: dict[str, int] = {}
        self._dailies_left: int | None = None
        self._last_save: Save | None = None
        self._steered = False
        self._just_opened = True
        for failure in catalog.plugins().failures if not starter.remote else ():
            self.notices.report(InputError(failure))

    def items(self) -> Sequence[Item]:
        go, scores = self.go, partial(self.go.scores, self._last_played)
        daily = Item(
            "Daily", go.daily, help="A new board of every game each day, the same for all."
        )
        left = self._dailies_left
        games = [
            Item(
                about.title,
                partial(self._open_game, about.name),
                f"★ {self._stars[about.name]}" if self._stars.get(about.name) else "",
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
            daily._replace(value={None: "", 0: "done"}.get(left, f"{left} to play"), ink=GOOD),
            Item("Saved games", go.saves, help="Every game that you left or saved."),
            Item("Scores", scores, help="The best results, each with its replay."),
            Item("Statistics", go.statistics, help="What you have played and won."),
            Item("Settings", go.settings, help="Theme, animation and keys."),
            Item("Quit", self.router.quit),
        ]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("help", "rules"), ("quit", "quit"))

    def subject(self) -> PreviewRequest:
        if 0 <= self.menu.index - _FIRST_GAME < len(self._games):
            self._shown = self._games[self.menu.index - _FIRST_GAME]
        elif self.menu.index == 0 and self._last_save:
            self._shown = catalog.about(self._last_save.game)
        name = self._shown.name
        return PreviewRequest(
            name, partial(_at_its_best, name, self._seed), self._shown.title, live=True
        )

    @property
    def tick_seconds(self) -> float | None:
        return _OPENING_SECONDS if self._just_opened else super().tick_seconds

    def tick(self) -> None:
        super().tick()
        if self._just_opened:
            self._just_opened = False
            self.uncovered()

    def uncovered(self) -> None:
        store = self._store
        if saves := store.saves:
            self._jobs.run(lambda: _last_readable(saves), self._found_save)
        self._jobs.run(store.choices.read, self._found_choices)
        self._jobs.run(self._read_progress, self._found_progress, lane=Lane.SCORES)

    def press(self, key: Key, action: str) -> None:
        self._steered = True
        if action == "help":
            self.go.help(about_in_play(catalog.find(self._shown.name)))
        elif action != "pause":
            super().press(key, action)

    def paint_head(self, canvas: Canvas) -> int:
        name = logo(self.prefs.look.ascii, min(canvas.width, 60))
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
        return Item("Continue", partial(self._starter.resume, save), title, help=help, ink=GOOD)

    def _open_game(self, name: str) -> None:
        self.go.game(catalog.find(name))

    def _found_choices(self, choices: Mapping[str, object]) -> None:
        """Start on the game last played, unless the player has been quicker."""
        names = [about.name for about in self._games]
        last = [name for name in choices if name in names][-1:]
        self._last_played = last[0] if last else self._last_played
        if last and not self._steered and self.menu.index == _FIRST_GAME:
            self.menu.index += names.index(last[0])
        self._steered = True

    def _read_progress(self) -> tuple[dict[str, int], int]:
        """Each game's stars, and how many dailies are yet to be played."""
        progress, names = self._store.progress, [about.name for about in self._games]
        stars = {name: progress.total_stars(name, partial(catalog.find, name)) for name in names}
        attempts = [progress.attempts(name).get(today()) for name in names]
        return stars, sum(not each or each.status == Status.PLAYING for each in attempts)

    def _found_progress(self, progress: tuple[dict[str, int], int]) -> None:
        self._stars, self._dailies_left = progress


def _at_its_best(name: str, seed: str) -> Match[Any]:
    game = catalog.find(name)
    return Match(game, game.new_setup(game.preview_options(), seed))


def _last_readable(saves: Saves) -> Save | None:
    for save in saves.automatic():
        with suppress(InputError):  # The list of saved games says what is wrong with it.
            if read_record(save.path).game in catalog.names():
                return save
    return None
