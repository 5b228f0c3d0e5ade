"""The colours of Lode Runner, and the poses of its large figures."""

from typing import NamedTuple

from tilegames.api import Color, Ink, Style, palette
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP


class Scheme(NamedTuple):
    """The colours of one board."""

    catwalk: Style
    ledge: Style
    """The thickness under a catwalk."""
    ladder: Style


def _scheme(catwalk: Ink, ledge: Ink, ladder: Ink) -> Scheme:
    return Scheme(
        Style(catwalk, bold=True), Style(ledge, bold=True), Style(ladder, palette.PANEL, bold=True)
    )


_BRICK = Ink(166, 130, (1, 1), colorblind=32), Ink(88, 180, (1, 1), colorblind=24)
_MOSS = Ink(34, 28, (2, 2), colorblind=36), Ink(22, 151, (2, 2), colorblind=23)
_SLATE = Ink(33, 26, (12, 4)), Ink(25, 153, (4, 4))
_PLUM = Ink(134, 91, (5, 5)), Ink(54, 183, (5, 5))
_LAGOON = Ink(37, 30, (6, 6)), Ink(23, 152, (6, 6))
_STEEL, _ROPE = Ink(67, 24, (7, 8), colorblind=245), Ink(137, 94, (7, 8))

SCHEMES = (
    _scheme(*_BRICK, _STEEL),
    _scheme(*_MOSS, _ROPE),
    _scheme(*_SLATE, _ROPE),
    _scheme(*_PLUM, _STEEL),
    _scheme(*_LAGOON, _ROPE),
)

GOLD = Style(Ink(52, 52, (11, 0)), Ink(220, 220, (0, 11)), bold=True)
INGOT = Style(palette.YELLOW.shade, palette.YELLOW.solid, bold=True)
GOAL = Style(palette.BLACK, palette.GREEN.solid, standout=True)
STAR = Style(Ink(238, 254, (0, 15)))
SPARK = Style(palette.YELLOW.text, bold=True)
HERO = Style(palette.PAGE, palette.BRIGHT, bold=True, standout=True)
LEGS = Style(palette.BRIGHT, bold=True)
FOE = Style(palette.SNOW, Ink(160, 160, (1, 1), colorblind=166), bold=True)
STUCK = Style(palette.BLACK, palette.RED.glow)
ALERT = Style(palette.BAD, bold=True)

STRIDES: dict[int, tuple[str, str]] = {
    STILL: ("/\\", "/\\"),
    LEFT: ("/\\", "<|"),
    RIGHT: ("/\\", "|>"),
    UP: ("|'", "'|"),
    DOWN: ("'|", "|'"),
}
"""The large runner's legs, on even and odd ticks."""
FLAILING = "\\/"


def hero_on(ground: Color) -> Style:
    """He takes the ink of what he stands on, so that a step changes one colour and not two."""
    return HERO._replace(fg=ground)
