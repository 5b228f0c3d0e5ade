"""The title bar, status panel, message line and key line. They change rarely, so are cached."""

from functools import cache, lru_cache
from typing import NamedTuple

from tilegames.engine.text import shorten
from tilegames.engine.text import width as cells_wide
from tilegames.engine.text import wrap as wrap_by_cells
from tilegames.session.notices import Notice
from tilegames.ui.canvas import Canvas, Cell
from tilegames.ui.keymap import Keymap, key_name
from tilegames.ui.palette import (
    ACCENT,
    BLUE,
    BRIGHT,
    FAINT,
    GOLD,
    GREEN,
    MUTED,
    PAGE,
    PANEL,
    RED,
    TEXT,
    YELLOW,
    Ink,
    Style,
)
from tilegames.ui.view import Stat

PANEL_WIDTH = 20
ON_PANEL = Style(TEXT, PANEL)
QUIET_ON_PANEL = Style(MUTED, PANEL)
_FIRST_TO_GO = ("new", "slower faster", "redo", "ghost")
"""The actions that a key line leaves out first when it is too long."""
_BAR = Style(MUTED, PANEL, standout=True)


class KeyLine(NamedTuple):
    """The line of key hints at the bottom of the screen, already drawn."""

    canvas: Canvas
    keys: dict[int, str]
    """The key that a click on each column stands for."""


def paint_title(canvas: Canvas, title: str, subtitle: str = "", aside: str = "") -> None:
    canvas.blit(0, 0, _title_bar(canvas.width, title, subtitle, aside))


@lru_cache(maxsize=512)
def _title_bar(width: int, title: str, subtitle: str, aside: str) -> Canvas:
    bar = Canvas(width, 1, _BAR)
    for x, hue in enumerate((RED, YELLOW, GREEN, BLUE), 1):
        bar.text(x, 0, "■", _BAR._replace(fg=hue.text))
    aside = shorten(aside, width // 2 - 6)
    x = bar.text(6, 0, title, _BAR._replace(fg=BRIGHT, bold=True)) + 2
    bar.text(x, 0, shorten(subtitle, width - x - cells_wide(aside) - 3), _BAR._replace(fg=TEXT))
    bar.text(width - cells_wide(aside) - 1, 0, aside, _BAR)
    return bar


@lru_cache(maxsize=256)
def key_line(keymap: Keymap, keys: tuple[tuple[str, str], ...], width: int, ascii: bool) -> KeyLine:
    entries = [(keymap.name(what, ascii) or _fixed(what), word, what) for what, word in keys]
    entries = [entry for entry in entries if entry[0]]

    def length(gap: int) -> int:
        return sum(cells_wide(name) + 1 + cells_wide(word) + gap for name, word, _ in entries) - gap

    while len(entries) > 3 and length(2) > width - 1:
        spare = [entry for what in _FIRST_TO_GO for entry in entries if entry[2] == what]
        # The last three (pause, help and quit) always stay.
        entries.remove(spare[0] if spare else entries[-4])
    gap = 3 if length(3) <= width - 2 else 2
    line = KeyLine(Canvas(width, 1, ON_PANEL), {})
    x = max(0, (width - length(gap)) // 2)
    for name, word, what in entries:
        end = line.canvas.text(x, 0, name, Style(ACCENT, PANEL, bold=True))
        end = line.canvas.text(end + 1, 0, word, QUIET_ON_PANEL)
        if " " not in what:
            line.keys.update(dict.fromkeys(range(x, end), _key_for(keymap, what)))
        x = end + gap
    return line


def _fixed(what: str) -> str:
    """The display name of a fixed key, which is written `=name`, or "" for anything else."""
    return key_name(what[1:]) if what.startswith("=") else ""


def _key_for(keymap: Keymap, what: str) -> str:
    if what in keymap.controls:
        return keymap.controls[what].keys[0]
    return "ctrl-c" if what == "quit" else what[1:]


@lru_cache(maxsize=1024)
def stat_panel(stats: tuple[Stat, ...], stars: tuple[Stat, ...], room: int) -> Canvas:
    """Draw a box of stats, with the targets for earning stars below them."""
    panel, (top, gap, bottom) = Canvas(PANEL_WIDTH, 0), _empty_panel().rows
    stats = stats[: room - len(stars) - 3]
    gaps = [gap] if stats and stars else []
    panel.rows = [top, *map(_stat_row, stats), *gaps, *map(_stat_row, stars), bottom]
    panel.height = len(panel.rows)
    return panel


@cache
def _empty_panel() -> Canvas:
    panel = Canvas(PANEL_WIDTH, 3, ON_PANEL)
    panel.box(0, 0, PANEL_WIDTH, 3, Style(FAINT, PANEL))
    return panel


@lru_cache(maxsize=2048)
def _stat_row(stat: Stat) -> list[Cell]:
    panel, value = (
        _empty_panel().copy(),
        shorten(stat.value, PANEL_WIDTH - 4 - cells_wide(stat.label)),
    )
    panel.text(2, 1, stat.label, Style(_label_ink(stat), PANEL))
    panel.text(PANEL_WIDTH - 2 - cells_wide(value), 1, value, Style(stat.ink, PANEL, bold=True))
    return panel.rows[1]


def _label_ink(stat: Stat) -> Ink:
    return GOLD if stat.label.startswith("★") else MUTED


@lru_cache(maxsize=1024)
def stat_strip(stats: tuple[Stat, ...], stars: tuple[Stat, ...], width: int, rows: int) -> Canvas:
    """Draw stats and stars in one or two rows. The last stats are left out if they do not fit."""
    both = (*stats, *stars)
    if len(both) < 2 or sum(_slots(both, 0)) + 2 * len(both) <= width + 2:
        return _strip_row(both, width)
    if rows == 1:
        return stat_strip(stats[:-1], stars if stats else stars[:-1], width, 1)
    half, strip = len(stats) if stars else (len(stats) + 1) // 2, Canvas(width, 2)
    strip.blit(0, 0, stat_strip(stats[:half], (), width, 1))
    strip.blit(0, 1, stat_strip(stats[half:], stars, width, 1))
    return strip


def _slots(stats: tuple[Stat, ...], least_value: int) -> list[int]:
    return [
        cells_wide(label) + 1 + max(cells_wide(value), least_value) for label, value, _ in stats
    ]


def _strip_row(stats: tuple[Stat, ...], width: int) -> Canvas:
    """Draw one row of stats. Values are padded if possible, so that a longer one moves nothing."""
    row, slots = Canvas(width, 1), _slots(stats, 5)
    if sum(slots) + 2 * len(stats) > width:
        slots = _slots(stats, 0)
    gap = max(2, min(4, (width - sum(slots)) // max(1, len(stats))))
    x = max(0, (width - sum(slots) - gap * (len(stats) - 1)) // 2)
    for stat, slot in zip(stats, slots, strict=True):
        end = row.text(x, 0, stat.label, Style(_label_ink(stat)))
        row.text(end + 1, 0, stat.value, Style(stat.ink, bold=True))
        x += slot + gap
    return row


def paint_badge(canvas: Canvas, text: str) -> None:
    """Draw a highlighted prompt at the end of the title bar, where it does not hide the board."""
    badge = f" ► {text} "
    x = canvas.text(canvas.width - cells_wide(badge) - 1, 0, " ", _BAR)
    canvas.text(x, 0, badge, Style(PAGE, ACCENT, bold=True, standout=True))


def paint_notice(canvas: Canvas, notice: Notice) -> None:
    """Draw a message above the key line. A long one takes more lines, upward."""
    lines = _notice_lines(notice, canvas.width)
    canvas.blit(0, canvas.height - 1 - lines.height, lines)


@lru_cache(maxsize=1024)
def _notice_lines(notice: Notice, width: int) -> Canvas:
    lines = [notice.text] if cells_wide(notice.text) <= width else wrap(notice.text, width - 2)[:4]
    canvas = Canvas(width, len(lines))
    for y, line in enumerate(lines):
        canvas.centre(y, line, Style(notice.ink))
    return canvas


@lru_cache(maxsize=256)
def wrap(text: str, width: int) -> list[str]:
    return wrap_by_cells(text[:2000], max(1, width))
