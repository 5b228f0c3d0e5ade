"""Pictures of a player's progress: bars of stars, and calendars of dailies."""

import calendar
from collections.abc import Callable, Mapping
from datetime import date

from tilegames.engine.core import Status
from tilegames.engine.stars import star_row
from tilegames.screens.widgets.menu import CHOSEN
from tilegames.storage.progress import DailyResult
from tilegames.storage.store import today
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import BAD, FAINT, GOLD, GOOD, MUTED, PAGE, TEXT, Ink, Style

DAY_WIDTH = 5
MONTH_SIZE = (7 * DAY_WIDTH - 1, 7)
Marks = Callable[[date], tuple[str, Ink]]
"""A function that gives the mark to draw after a day's number, and the mark's colour."""


def paint_bar(canvas: Canvas, x: int, y: int, width: int, part: int, whole: int) -> None:
    """Paint a progress bar. It is empty only if `part` is 0, and full only if `part` is `whole`."""
    filled = width if part >= whole > 0 else max(min(part, 1), width * part // max(whole, 1))
    canvas.text(
        canvas.text(x, y, "■" * filled, Style(GOLD)), y, "·" * (width - filled), Style(FAINT)
    )


def days_shown(month: date) -> Mapping[date, tuple[int, int]]:
    """Where each day of a month is on the canvas that `draw_month` returns."""
    weeks = calendar.Calendar().monthdayscalendar(month.year, month.month)
    return {
        month.replace(day=day): (DAY_WIDTH * column, row)
        for row, week in enumerate(weeks, 1)
        for column, day in enumerate(week)
        if day
    }


def draw_month(chosen: date, marks: Marks, bg: Ink = PAGE) -> Canvas:
    """Draw a month's calendar, with the `chosen` day highlighted and future days dimmed."""
    month = Canvas(*MONTH_SIZE, Style(bg=bg))
    month.text(1, 0, "   ".join(name[:2] for name in calendar.day_abbr), Style(MUTED, bg))
    for day, (x, y) in days_shown(chosen).items():
        mark, ink = marks(day)
        number = Style(TEXT if day <= today() else FAINT, bg)
        x = month.text(x, y, f" {day.day:>2}", CHOSEN if day == chosen else number)
        month.text(x, y, mark, CHOSEN if day == chosen else Style(ink, bg))
    return month


def mark_of(attempt: DailyResult | None) -> tuple[str, Ink]:
    """The character and colour that show a daily's result on a calendar."""
    if not (attempt and attempt.is_finished):
        return " ", TEXT
    if attempt.late:
        return "+" if attempt.status == Status.WON else "-", MUTED
    return ("★", GOLD) if attempt.status == Status.WON else ("x", BAD)


def result_of(attempt: DailyResult | None) -> tuple[str, Ink]:
    """The short text and colour that show a daily's result in a list of games."""
    if not attempt:
        return "new", GOOD
    if not attempt.is_finished:
        return "begun", TEXT
    return (star_row(attempt.stars), GOLD) if attempt.status == Status.WON else ("not won", MUTED)
