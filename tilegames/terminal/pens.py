"""Turns styles into what one terminal can show."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from tilegames.terminal.capabilities import nearest_color
from tilegames.ui.palette import TRUECOLOR, Color, Ink, Style


class Pen(NamedTuple):
    """A style as SGR parameters."""

    fg: str = "39"
    bg: str = "49"
    bold: str = "22"
    reverse: str = "27"


@cache
def pens_for(theme: str, colors: int) -> Callable[[Style], Pen]:
    @lru_cache(maxsize=4096)
    def number(color: Color) -> int:
        if isinstance(color, Ink):
            return color.number(theme, colors)
        return nearest_color(color, colors)

    @lru_cache(maxsize=16384)
    def parameter(color: Color, base: int) -> str:
        if colors == TRUECOLOR and isinstance(color, int):
            return "{};2;{};{};{}".format(base + 8, *color.to_bytes(3))
        return f"{base + 8};5;{number(color)}"

    @lru_cache(maxsize=8192)
    def pen(style: Style) -> Pen:
        bold = "1" if style.bold else "22"
        if not colors:
            return Pen(bold=bold, reverse="7" if style.standout else "27")
        if colors >= 256:
            return Pen(parameter(style.fg, 30), parameter(style.bg, 40), bold)
        return _basic_pen(style, number(style.fg), number(style.bg), colors)

    return pen


def _basic_pen(style: Style, fg: int, bg: int, colors: int) -> Pen:
    bg %= colors
    inks_differ = isinstance(style.fg, Ink) and style.fg is not style.bg
    grey_on_black = (fg, bg) == (8, 0)
    if inks_differ and fg % colors == bg and not grey_on_black:
        fg = 15 if bg in (0, 1, 4, 5, 8) else 0  # Keep apart what few colours would merge.
    # Bold brightens a dark colour: with 8 colours that is of use, and otherwise it spoils it.
    bold = fg >= colors or (style.bold and fg >= 7)
    fg %= colors
    return Pen(
        str(30 + fg if fg < 8 else 82 + fg),
        str(40 + bg if bg < 8 else 92 + bg),
        "1" if bold else "22",
    )
