"""Today's daily of every game, with the streak, a calendar and the time until the next."""

import calendar
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from tilegames.engine.core import Status
from tilegames.engine.daily import streaks
from tilegames.engine.stars import star_row
from tilegames.engine.text import count
from tilegames.games import catalog
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.menu import CHOSEN, Item
from tilegames.screens.widgets.page import Page
from tilegames.session.jobs import Jobs
from tilegames.session.results import share_lines
from tilegames.session.starter import Starter
from tilegames.storage.progress import Attempt
from tilegames.storage.store import Store, now, today
from tilegames.storage.tables import daily_table
from tilegames.storage.worker import Lane
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import ACCENT, BAD, BRIGHT, FAINT, GOOD, MUTED, PANEL, TEXT, Style

_MENU_WIDTH, _CALENDAR = 30, (39, 13)
_HARDNESS = ("easiest", "easy", "easy", "middling", "hard", "hard", "hardest")


class _Standing(NamedTuple):
    attempts: dict[date, Attempt]
    leader: tuple[str, int] | None

    def streaks(self, day: date) -> tuple[int, int]:
        won = [each for each, attempt in self.attempts.items() if attempt.status == Status.WON]
        return streaks(won, day)


_UNPLAYED = _Standing({}, None)


class DailyPage(Page):
    title = "Daily"

    def __init__(self, ui: Ui, starter: Starter, store: Store, jobs: Jobs) -> None:
        super().__init__(ui)
        self._starter, self._store, self._jobs = starter, store, jobs
        self._games = catalog.abouts()
        self._standings: dict[str, _Standing] = {}
        self.uncovered()

    @property
    def tick_seconds(self) -> float | None:
        return 20.0

    def tick(self) -> None:
        if today() != self._day:
            self.uncovered()

    def uncovered(self) -> None:
        self._day = day = today()
        self.subtitle = f"{day:%A} {day} UTC: {_HARDNESS[day.weekday()]}"
        # A game that has just ended hands its result on from the lane of saves.
        self._jobs.run(lambda: self._jobs.run(self._read, self._found, lane=Lane.SCORES))

    def items(self) -> Sequence[Item]:
        return [self._item(about.name, about.title) for about in self._games]

    def paint_body(self, canvas: Canvas, top: int, bottom: int) -> None:
        (width, height), rows = _CALENDAR, min(len(self._games), bottom - top - 1)
        beside = canvas.width >= _MENU_WIDTH + width + 4
        x = (canvas.width - _MENU_WIDTH - (width + 3) * beside) // 2
        y = top + max(0, bottom - top - (height if beside else height + rows + 1)) // 2
        self.menu.paint(canvas, x, y + beside * max(0, height - rows) // 2, _MENU_WIDTH, rows)
        place = (x + _MENU_WIDTH + 3, y) if beside else ((canvas.width - width) // 2, y + rows + 1)
        if place[1] + height <= bottom:
            canvas.blit(*place, self._calendar())

    def _item(self, name: str, title: str) -> Item:
        attempts, leader = self._standings.get(name, _UNPLAYED)
        play, attempt = partial(self._play, name), attempts.get(self._day)
        best = " Today's best is {1}, by {0}.".format(*leader) if leader else ""
        if not attempt:
            return Item(title, play, "new", help=f"Your first attempt counts.{best}", ink=GOOD)
        if attempt.status == Status.PLAYING:
            return Item(title, play, "begun", help=f"Carry on with your attempt.{best}", ink=TEXT)
        help = f"{attempt.summary}. Enter to practise.{best}"
        if attempt.status == Status.WON:
            return Item(title, play, star_row(attempt.stars), help=help, ink=ACCENT)
        return Item(title, play, "not won", help=help)

    def _calendar(self) -> Canvas:
        about, day = self._games[self.menu.index], self._day
        standing = self._standings.get(about.name, _UNPLAYED)
        page = Canvas(*_CALENDAR, Style(bg=PANEL))
        page.box(0, 0, *_CALENDAR, Style(FAINT, PANEL))
        page.centre(0, f" {about.title}, {day:%B %Y} ", Style(BRIGHT, PANEL, bold=True))
        page.text(3, 2, "   ".join(name[:2] for name in calendar.day_abbr), Style(MUTED, PANEL))
        for row, week in enumerate(calendar.Calendar().monthdatescalendar(day.year, day.month), 3):
            for column, each in enumerate(week):
                if each.month == day.month:
                    _paint_day(page, 2 + 5 * column, row, each, day, standing.attempts.get(each))
        streak, best = standing.streaks(day)
        words = f"Streak: {count(streak, 'day')}   Best: {best}"
        page.centre(10, words, Style(ACCENT if streak else TEXT, PANEL, bold=True))
        hours, minutes = divmod(24 * 60 - now().hour * 60 - now().minute, 60)
        page.centre(11, f"Next in {hours} h {minutes:02} min, at 00:00 UTC", Style(MUTED, PANEL))
        return page

    def _play(self, name: str) -> None:
        self._starter.daily(catalog.find(name))

    def _read(self) -> dict[str, _Standing]:
        progress, scores, table = self._store.progress, self._store.scores, daily_table(self._day)
        names = [about.name for about in self._games]
        return {
            name: _Standing(progress.attempts(name), scores.leader(name, table)) for name in names
        }

    def _found(self, standings: dict[str, _Standing]) -> None:
        """Whoever looks at a finished daily gets its lines again on leaving."""
        if not (self._standings or self.menu.index):
            tried = [each.attempts.get(self._day) for each in standings.values()]
            still_open = [not each or each.status == Status.PLAYING for each in tried]
            self.menu.index = still_open.index(True) if any(still_open) else 0
        self._standings = standings
        for about in self._games:
            standing = standings[about.name]
            attempt = standing.attempts.get(self._day)
            if attempt and attempt.status != Status.PLAYING:
                streak = standing.streaks(self._day)[0]
                lines = share_lines(about.title, str(self._day), attempt, streak)
                self.notices.share[about.name] = lines


def _paint_day(page: Canvas, x: int, y: int, day: date, now: date, attempt: Attempt | None) -> None:
    mark, ink = " ", TEXT if day <= now else FAINT
    if attempt and attempt.status != Status.PLAYING:
        mark, ink = ("★", ACCENT) if attempt.status == Status.WON else ("x", BAD)
    page.text(x, y, f" {day.day:>2}{mark}", CHOSEN if day == now else Style(ink, PANEL))
