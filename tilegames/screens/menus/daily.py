"""The page of daily boards, with the streak, a calendar and the time until the next daily."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from tilegames.engine.about import About
from tilegames.engine.text import count
from tilegames.games import catalog
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.charts import (
    DAY_WIDTH,
    days_shown,
    draw_month,
    mark_of,
    result_of,
)
from tilegames.screens.widgets.menu import MENU_KEYS, Item
from tilegames.screens.widgets.page import Page
from tilegames.session.daily import DailyHistory, time_until_next
from tilegames.session.jobs import Jobs
from tilegames.session.share import Share
from tilegames.session.starter import Starter
from tilegames.storage.store import Store, today
from tilegames.storage.tables import daily_table
from tilegames.storage.worker import Lane
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.keymap import STEPS
from tilegames.ui.palette import ACCENT, BRIGHT, FAINT, MUTED, PANEL, TEXT, Style

_MENU_WIDTH, _CALENDAR = 30, (39, 13)
_MONTH_AT = (2, 2)
"""The offset (x, y) of the grid of days from the corner of the calendar's frame."""
_HARDNESS = ("easiest", "easy", "easy", "middling", "hard", "hard", "hardest")
_LEAPS = {"pgup": -28, "pgdown": 28}
_MEANINGS = {"★": "won", "x": "not won", "+": "won late", "-": "lost late"}

Leaders = dict[str, tuple[str, int] | None]


class DailyPage(Page):
    """Lists the games' dailies. Left and right, or a click on the calendar, choose the day."""

    title = "Daily"

    def __init__(
        self, ui: Ui, day: date | None, starter: Starter, store: Store, jobs: Jobs
    ) -> None:
        super().__init__(ui)
        self._starter, self._store, self._jobs = starter, store, jobs
        self._games = catalog.abouts()
        self._histories = {about.name: DailyHistory({}) for about in self._games}
        self._leaders: Leaders = {}
        """The name and score of the best player of each game today."""
        self._today, self._is_read = today(), False
        self._calendar_at: tuple[int, int] | None = None
        self._go_to(day or self._today)
        self.uncovered()

    @property
    def tick_seconds(self) -> float | None:
        return 20.0

    def tick(self) -> None:
        if today() != self._today:
            self.uncovered()

    def uncovered(self) -> None:
        was_on_today, self._today = self._day == self._today, today()
        self._go_to(self._today if was_on_today else self._day)
        # Read after pending saves, so that the result of a game that has just ended is included.
        self._jobs.run(lambda: self._jobs.run(self._read, self._found, lane=Lane.SCORES))

    def items(self) -> Sequence[Item]:
        return [item for _, item in self._rows()]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("left right", "day"), ("=esc", "back"), ("quit", "quit"))

    def press(self, key: Key, action: str) -> None:
        if days := STEPS.get(action, (_LEAPS.get(key.name, 0), 0))[0]:
            self._go_to(self._day + timedelta(max(days, (date.min - self._day).days)))
        else:
            super().press(key, action)

    def point(self, mouse: Mouse) -> None:
        super().point(mouse)
        if mouse.kind == "click" and self._calendar_at:
            left, top = (at + inset for at, inset in zip(self._calendar_at, _MONTH_AT, strict=True))
            for day, (x, y) in days_shown(self._day).items():
                if mouse.y == top + y and 0 <= mouse.x - left - x < DAY_WIDTH:
                    self._go_to(day)

    def paint_body(self, canvas: Canvas, top: int, bottom: int) -> None:
        (width, height), room = _CALENDAR, bottom - top
        rows = min(len(self.items()), room - 1)
        if canvas.width >= _MENU_WIDTH + width + 4:
            x, y = (canvas.width - _MENU_WIDTH - width - 3) // 2, top + (room - height) // 2
            self.menu.paint(canvas, x, top + (room - rows) // 2, _MENU_WIDTH, rows)
            place = (x + _MENU_WIDTH + 3, y)
        else:
            rows = min(rows, max(len(self._games), room - height - 1))
            y = top + max(0, room - height - rows - 1) // 2
            self.menu.paint(canvas, (canvas.width - _MENU_WIDTH) // 2, y, _MENU_WIDTH, rows)
            place = ((canvas.width - width) // 2, y + rows + 1)
        self._calendar_at = place if place[1] + height <= bottom else None
        if self._calendar_at:
            canvas.blit(*place, self._calendar())

    def _go_to(self, day: date) -> None:
        """Choose another day, and keep the same game chosen."""
        game = self._chosen_game() if self._is_read else None
        self._day = day = min(day, self._today)
        self.subtitle = f"{day:%A} {day} UTC: {_HARDNESS[day.weekday()]}"
        if game:
            self._choose(game)

    def _chosen_game(self) -> About:
        rows = self._rows()
        return rows[min(self.menu.index, len(rows) - 1)][0]

    def _choose(self, game: About) -> None:
        self.menu.index = [about for about, _ in self._rows()].index(game)

    def _rows(self) -> list[tuple[About, Item]]:
        rows = []
        for about in self._games:
            rows.append((about, self._item(about)))
            if share := self._share_of(about):
                help = "Copy a few lines to paste to friends. They give nothing away."
                rows.append((about, Item("  Share", partial(self._share, about, share), help=help)))
        return rows

    def _item(self, about: About) -> Item:
        attempt = self._histories[about.name].attempts.get(self._day)
        is_today = self._day == self._today
        if not attempt:
            help = "Your first attempt counts."
            if not is_today:
                help = "That day's game. Played late, it does not mend a streak."
        elif not attempt.is_finished:
            help = "Carry on with your attempt."
        else:
            help = f"{attempt.summary}. Enter to practise."
        if is_today and self._starter.remote and (leader := self._leaders.get(about.name)):
            help += " Today's best is {1}, by {0}.".format(*leader)
        value, ink = result_of(attempt)
        return Item(about.title, partial(self._play, about.name), value, help=help, ink=ink)

    def _share_of(self, about: About) -> Share | None:
        history = self._histories[about.name]
        if history.is_open(self._day):
            return None
        return Share(about.title, self._day, history.attempts[self._day], history.streaks[0])

    def _share(self, about: About, share: Share) -> None:
        self.notices.share[about.name] = share.lines()
        self.go.share(share)

    def _calendar(self) -> Canvas:
        about, day = self._chosen_game(), self._day
        history = self._histories[about.name]
        page = Canvas(*_CALENDAR, Style(bg=PANEL))
        page.box(0, 0, *_CALENDAR, Style(FAINT, PANEL))
        page.centre(0, f" {about.title}, {day:%B %Y} ", Style(BRIGHT, PANEL, bold=True))
        marks = {each: mark_of(history.attempts.get(each)) for each in days_shown(day)}
        page.blit(*_MONTH_AT, draw_month(day, marks.__getitem__, PANEL))
        used = {mark for mark, _ in marks.values()}
        legend = [f"{mark} {words}" for mark, words in _MEANINGS.items() if mark in used]
        page.centre(9, "  ".join(legend[-3:]), Style(MUTED, PANEL))
        streak, best = history.streaks
        words = f"Streak: {count(streak, 'day')}   Best: {best}"
        page.centre(10, words, Style(ACCENT if streak else TEXT, PANEL, bold=True))
        page.centre(11, time_until_next(), Style(MUTED, PANEL))
        return page

    def _play(self, name: str) -> None:
        self._starter.daily(catalog.find(name), self._day)

    def _read(self) -> tuple[dict[str, DailyHistory], Leaders]:
        store, table, names = self._store, daily_table(self._today), list(self._histories)
        histories = {name: DailyHistory(store.progress.attempts(name)) for name in names}
        return histories, {name: store.scores.leader(name, table) for name in names}

    def _found(self, found: tuple[dict[str, DailyHistory], Leaders]) -> None:
        """Show the loaded results, and queue today's share texts to be printed at exit."""
        game, is_untouched = self._chosen_game(), not (self._is_read or self.menu.index)
        (self._histories, self._leaders), self._is_read = found, True
        still_open = [each for each in self._games if self._histories[each.name].is_open(self._day)]
        self._choose(still_open[0] if is_untouched and still_open else game)
        for about in self._games if self._day == self._today else ():
            if share := self._share_of(about):
                self.notices.share[about.name] = share.lines()
