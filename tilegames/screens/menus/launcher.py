"""The launcher, which is the program's main menu."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import cache, partial
from typing import Any

from tilegames.engine.errors import InputError
from tilegames.engine.game import about_in_play
from tilegames.engine.match import Match, new_seed
from tilegames.engine.text import count, shorten
from tilegames.games import catalog
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.charts import mark_of, paint_bar, result_of
from tilegames.screens.widgets.menu import GAP, MENU_KEYS, Item
from tilegames.screens.widgets.page import PreviewPage
from tilegames.screens.widgets.preview import PreviewRequest, paint_framed
from tilegames.session.daily import DailyHistory, time_until_next
from tilegames.session.jobs import Jobs
from tilegames.session.pack_progress import stars_on_offer
from tilegames.session.starter import Starter
from tilegames.storage.records import read_record
from tilegames.storage.saves import Save, Saves
from tilegames.storage.store import Store, today
from tilegames.storage.worker import Lane
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.palette import (
    ACCENT,
    BLACK,
    BLUE,
    BRIGHT,
    CYAN,
    FAINT,
    GOOD,
    GREEN,
    MUTED,
    ORANGE,
    PURPLE,
    RED,
    YELLOW,
    Style,
)

_FIRST_GAME = 2
"""The row of the menu at which the games begin."""
_DAILY, _STATISTICS = "Daily", "Statistics"
_OPENING_SECONDS = 0.02
"""The delay before the launcher reads the disk, so that its first frame is drawn first."""

_NAME = "TILEGAMES"
_HUES = (RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE, RED, ORANGE)
_LETTERS = (
    "▀▀██▀▀ ██ ██    ██▀▀▀ ▄█▀▀▀▀ ▄█▀▀█▄ ██▄ ▄██ ██▀▀▀ ▄█▀▀▀▀",
    "  ██   ██ ██    ██▀▀  ██ ▀██ ██▄▄██ ██▀█▀██ ██▀▀   ▀▀▀█▄",
    "  ██   ██ ██▄▄▄ ██▄▄▄ ▀█▄▄█▀ ██  ██ ██   ██ ██▄▄▄ ▄▄▄▄█▀",
)
_WIDTHS = (7, 3, 6, 6, 7, 7, 8, 6, 6)


class Launcher(PreviewPage):
    """The first menu: the games, with a live preview of the chosen one, and the other pages."""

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
        self._most_stars: dict[str, int] | None = None
        """The most stars that each game offers. Counting loads every game, so is done on demand."""
        self._dailies: dict[str, DailyHistory] = {}
        self._last_save: Save | None = None
        self._has_pressed = False
        self._just_opened = True
        for failure in catalog.plugins().failures if not starter.remote else ():
            self.notices.report(InputError(failure))

    def items(self) -> Sequence[Item]:
        go, scores = self.go, partial(self.go.scores, self._last_played)
        daily = Item(_DAILY, go.daily, help="A new board of every game each day, the same for all.")
        left = (
            sum(each.is_open(today()) for each in self._dailies.values()) if self._dailies else None
        )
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
            Item(_STATISTICS, go.statistics, help="What you have played and won."),
            Item("Settings", go.settings, help="Theme, controls, mouse and keys."),
            Item("Quit", self.router.quit),
        ]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("help", "rules"), ("quit", "quit"))

    def preview_request(self) -> PreviewRequest | None:
        if self.menu.current.label in (_DAILY, _STATISTICS):
            return None
        if 0 <= self.menu.index - _FIRST_GAME < len(self._games):
            self._shown = self._games[self.menu.index - _FIRST_GAME]
        elif self.menu.index == 0 and self._last_save:
            self._shown = catalog.about(self._last_save.game)
        name = self._shown.name
        return PreviewRequest(
            name, partial(_preview_match, name, self._seed), self._shown.title, live=True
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
        store, self._most_stars = self._store, None
        if saves := store.saves:
            self._jobs.run(lambda: _last_readable(saves), self._found_save)
        self._jobs.run(store.choices.read, self._found_choices)
        self._jobs.run(self._read_progress, self._found_progress, lane=Lane.SCORES)

    def press(self, key: Key, action: str) -> None:
        self._has_pressed = True
        if action == "help":
            self.go.help(about_in_play(catalog.find(self._shown.name)))
        elif action != "pause":
            super().press(key, action)

    def paint_head(self, canvas: Canvas) -> int:
        name = _logo(self.prefs.look.ascii, min(canvas.width, 60))
        top = max(1, (canvas.height - 42) // 2)
        canvas.blit((canvas.width - name.width) // 2, top, name)
        return top + name.height + 1

    def paint_preview(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        label = self.menu.current.label
        if label not in (_DAILY, _STATISTICS):
            super().paint_preview(canvas, x, y, width, height)
            return
        window, games = Canvas(width - 2, height - 2), len(self._games)
        pitch = 2 if window.height >= 2 * games + 3 else 1
        top = max(1, (window.height - pitch * games) // 2)
        room = min(window.width - 2, 56)
        left = (window.width - room) // 2
        paint_row = self._paint_daily if label == _DAILY else self._paint_stars
        for number, about in enumerate(self._games):
            window.text(left, top + pitch * number, shorten(about.title, 12), Style(BRIGHT))
            paint_row(window, left + 13, top + pitch * number, room - 13, about.name)
        total = f"{count(sum(self._stars.values()), 'star')} in all"
        foot = time_until_next() if label == _DAILY else total
        window.centre(top + pitch * games, foot, Style(MUTED))
        paint_framed(
            canvas, x, y, window, f"{today():%A}'s dailies" if label == _DAILY else "Stars"
        )

    def _paint_daily(self, window: Canvas, x: int, y: int, width: int, name: str) -> None:
        """Paint today's result, and then a mark for each day of the last week if that fits."""
        attempts = self._dailies.get(name, DailyHistory({})).attempts
        result, ink = result_of(attempts.get(today()))
        window.text(x, y, result, Style(ink))
        for ago in range(7) if width >= 30 else ():
            day, column = today() - timedelta(ago), x + width - 3 * ago - 2
            mark, ink = mark_of(attempts.get(day))
            window.text(column, y, mark.strip() or "·", Style(ink if mark.strip() else FAINT))
            if name == self._games[0].name:
                window.text(column, y - 1, f"{day:%a}"[:2], Style(MUTED if ago else BRIGHT))

    def _paint_stars(self, window: Canvas, x: int, y: int, width: int, name: str) -> None:
        stars, most = self._stars.get(name, 0), (self._most_stars or {}).get(name, 0)
        paint_bar(window, x, y, width - 10, stars, most)
        window.text(x + width - 9, y, f"★ {stars}/{most}" if most else f"★ {stars}", Style(MUTED))

    def update(self) -> None:
        if self._most_stars is None and self.menu.current.label == _STATISTICS:
            self._most_stars, store, names = {}, self._store, catalog.names()
            self._jobs.run(
                lambda: {name: stars_on_offer(catalog.find(name), store) for name in names},
                self._most_stars.update,
                lane=Lane.READING,
            )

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
        """Select the game last played, unless the player has already pressed a key."""
        names = [about.name for about in self._games]
        last = [name for name in choices if name in names][-1:]
        self._last_played = last[0] if last else self._last_played
        if last and not self._has_pressed and self.menu.index == _FIRST_GAME:
            self.menu.index += names.index(last[0])
        self._has_pressed = True

    def _read_progress(self) -> tuple[dict[str, int], dict[str, DailyHistory]]:
        progress, names = self._store.progress, [about.name for about in self._games]
        stars = {name: progress.total_stars(name, partial(catalog.find, name)) for name in names}
        return stars, {name: DailyHistory(progress.attempts(name)) for name in names}

    def _found_progress(self, progress: tuple[dict[str, int], dict[str, DailyHistory]]) -> None:
        self._stars, self._dailies = progress


def _preview_match(name: str, seed: str) -> Match[Any]:
    game = catalog.find(name)
    return Match(game, game.new_setup(game.preview_options(), seed))


def _last_readable(saves: Saves) -> Save | None:
    for save in saves.automatic():
        # Ignore an unreadable save here, since the Saved games page reports it.
        with suppress(InputError):
            if read_record(save.path).game in catalog.names():
                return save
    return None


@cache
def _logo(ascii: bool, room: int) -> Canvas:
    if ascii or room < len(_LETTERS[0]):
        return _logo_of_tiles(pitch=min(6, room // len(_NAME)))
    canvas, x = Canvas(len(_LETTERS[0]), len(_LETTERS)), 0
    for hue, width in zip(_HUES, _WIDTHS, strict=True):
        for y, line in enumerate(_LETTERS):
            canvas.text(x, y, line[x : x + width], Style(hue.text))
        x += width
    return canvas


def _logo_of_tiles(pitch: int) -> Canvas:
    canvas, width = Canvas(pitch * len(_NAME), 3), 5 if pitch >= 5 else 3
    for number, (letter, hue) in enumerate(zip(_NAME, _HUES, strict=True)):
        tile = Style(BLACK, hue.solid, bold=True)
        canvas.fill(pitch * number, 0, width, 3, tile)
        canvas.box(pitch * number, 0, width, 3, tile)
        canvas.text(pitch * number + width // 2, 1, letter, tile)
    return canvas
