"""The colours of Lode Runner."""

from typing import NamedTuple

from tilegames.api import Ink, Style, palette


class Scheme(NamedTuple):
    """The colours of one board."""

    brick: Ink
    lit: Ink
    """The colour of the top of a wall, and of a catwalk."""
    mortar: Ink
    fresh: Ink
    """The colour of a brick that is growing back, and of the debris from a dig."""
    ladder: Ink


_STEEL, _ROPE = Ink(110, 24, (7, 8)), Ink(180, 94, (7, 8))


def _scheme(usual: tuple[int, ...], colorblind: tuple[int, ...], basic: int, ladder: Ink) -> Scheme:
    numbers = zip(usual, colorblind, (basic, basic, 0, basic + 8), strict=True)
    brick, lit, mortar, fresh = (Ink(full, full, (few, few), safe) for full, safe, few in numbers)
    return Scheme(brick, lit, mortar, fresh, ladder)


_CLAY, _SLATE, _MOSS = (130, 166, 52, 216), (25, 32, 17, 117), (29, 35, 23, 157)
_PLUM, _LAGOON = (61, 98, 17, 183), (30, 37, 23, 123)
SCHEMES = (
    _scheme(_CLAY, _SLATE, 4, _STEEL),
    _scheme(_SLATE, _SLATE, 4, _ROPE),
    _scheme(_MOSS, _LAGOON, 2, _ROPE),
    _scheme(_PLUM, _PLUM, 5, _STEEL),
    _scheme(_LAGOON, _LAGOON, 6, _ROPE),
)

CAVE, SHADOW = Ink(233, 255, (0, 15)), Ink(16, 253, (0, 15))
FAR_WALL = Ink(236, 252, (0, 15))
STONE, STONE_EDGE = Ink(240, 248, (8, 7), eight=7), Ink(245, 243, (7, 8))
RIM = Ink(94, 137, (8, 7))
BAR = Ink(250, 240, (7, 8))
WAY_OUT = Ink(84, 28, (10, 2), colorblind=123)
GOLD, GLEAM = Ink(220, 178, (11, 3)), Ink(227, 214, (11, 3))
GOLD_SEAM = Ink(136, 94, (3, 0))
WHITE = Ink(231, 17, (15, 0))
RED = Ink(197, 161, (9, 9), colorblind=202)
GHOST = Ink(103, 146, (8, 7), eight=6)

_SKIN = Ink(223, 173, (15, 0))
_BLUE = Ink(39, 26, (14, 4))
_METAL = Ink(250, 242, (7, 8))
_LIMB = Ink(161, 125, (9, 9), colorblind=166)
_MAGENTA, _MAGENTA_LIMB = Ink(200, 163, (13, 5), 175, eight=5), Ink(163, 127, (13, 5), 132)
_ROBOT = {"h": _METAL, "e": Ink(231, 228, (15, 0), eight=7), "b": RED, "l": _LIMB}
_RUNNER = {"h": _BLUE, "f": _SKIN, "b": WHITE, "l": _BLUE, "t": GOLD}
FIGURES = {
    "runner": _RUNNER,
    "victim": _RUNNER,
    "robot": _ROBOT,
    "twin": _ROBOT | {"b": _MAGENTA, "l": _MAGENTA_LIMB},
    "captive": _ROBOT,
    "carrier": _ROBOT | {"g": GOLD, "l": GOLD},
    "arrival": dict.fromkeys("hbl", palette.FAINT) | {"e": palette.PAGE},
    "ghost": dict.fromkeys("hfblt", GHOST),
}
"""For each kind of figure, the ink of each letter in a pose.

Every second robot is a twin of another colour, so that two side by side can be told apart. An
arrival is a robot about to appear, and a ghost is the runner of a best run or of a rival.
"""

# Scenery, which is shown only in 256 colours or more.
SKY, STAR = Ink(17, 195, (0, 15)), Ink(61, 195, (0, 15))
FAR_TOWERS, WINDOW = Ink(235, 254, (0, 15)), Ink(239, 251, (0, 15))
STRATA = tuple(
    Ink(*pair, (0, 15)) for pair in ((236, 187), (235, 253), (237, 251), (235, 187), (234, 252))
)

SPARK = Style(palette.YELLOW.text)
NAME_TAG = Style(palette.BRIGHT, bold=True)
ALERT = Style(palette.BAD, bold=True)

# Styles for plain text, where the board is drawn with its file's characters.
LODE = Style(Ink(52, 52, (11, 0)), Ink(220, 220, (0, 11)), bold=True)
GOAL = Style(palette.BLACK, palette.GREEN.solid, standout=True)
HERO = Style(palette.PAGE, palette.BRIGHT, bold=True, standout=True)
LEGS = Style(palette.BRIGHT, bold=True)
STUCK = Style(palette.BLACK, palette.RED.glow)
FOE = Style(palette.SNOW, Ink(160, 160, (1, 1), colorblind=166), bold=True, standout=True)
