"""The arcade's colours. A view uses an `Ink`, and the display looks up its colour in the theme.

`PAGE`, `PANEL` and `RAISED` are backgrounds. `FAINT` to `BRIGHT` are for text, from weak to strong.
`RED` to `WHITE` are each a `Hue`, for tiles and pieces.
"""

from typing import NamedTuple

THEMES = ("dark", "light", "colorblind")
TRUECOLOR = 1 << 24
COLOR_DEPTHS = {"none": 0, "16": 16, "256": 256, "truecolor": TRUECOLOR}


class Ink:
    """A colour in each theme, as xterm-256 numbers, and on terminals with only 16.

    Indexed colours take half the bytes of 24-bit ones, and look alike everywhere.
    """

    __slots__ = ("_basic", "_eight", "_full")

    def __init__(
        self,
        dark: int,
        light: int,
        basic: tuple[int, int],
        colorblind: int | None = None,
        eight: int | None = None,
    ) -> None:
        """`basic` holds the 16-colour numbers for the dark and the light theme.

        `eight` replaces them on terminals with 8 colours, where a background cannot be bright.
        """
        self._full = (dark, light, dark if colorblind is None else colorblind)
        self._eight = eight
        self._basic = (*basic, basic[0])

    def number(self, theme: str, colors: int) -> int:
        """This ink's colour number in a theme, on a terminal that has `colors` colours."""
        if colors == 8 and self._eight is not None:
            return self._eight
        return (self._full if colors >= 256 else self._basic)[THEMES.index(theme)]


PAGE = Ink(233, 231, (0, 15))
PANEL = Ink(235, 255, (0, 15))
RAISED = Ink(237, 253, (0, 15))
FAINT = Ink(240, 249, (8, 7))
MUTED = Ink(246, 241, (7, 8))
TEXT = Ink(253, 235, (7, 0))
BRIGHT = Ink(231, 16, (15, 0))
ACCENT = Ink(221, 130, (11, 4))
GOLD = Ink(220, 178, (11, 3))
"""For stars, which are gold in every theme."""
GOOD = Ink(114, 28, (10, 2), colorblind=81)
BAD = Ink(203, 160, (9, 1), colorblind=208)
BLACK = Ink(16, 16, (0, 0))
SNOW = Ink(231, 231, (15, 15))


class Hue(NamedTuple):
    """One colour of tile or piece, as four inks for different uses."""

    solid: Ink
    """For the background of a tile."""
    glow: Ink
    """For the background of a highlighted tile."""
    shade: Ink
    """For edges and symbols drawn on `solid`."""
    text: Ink
    """For characters drawn on the page's own background."""


_DARK_BLUE = 4
_EIGHT_FILLS = {11: 3, 12: 6}
"""Replacement fills for 8-colour terminals. Light blue becomes cyan, so black symbols show."""


def _hue(fills: tuple[int, int, int], safe: tuple[int, int, int], on_light: int, basic: int) -> Hue:
    solid, glow, shade = fills
    safe_solid, safe_glow, safe_shade = safe
    return Hue(
        solid=Ink(solid, solid, (basic, basic), safe_solid, eight=_EIGHT_FILLS.get(basic, basic)),
        glow=Ink(glow, glow, (15, 0), safe_glow),
        shade=Ink(shade, shade, (7, 7) if basic == _DARK_BLUE else (0, 0), safe_shade),
        text=Ink(solid, on_light, (basic | 8, basic & 7), safe_solid),
    )


# The fills differ in lightness as well as in hue: from dark to light they are navy, red, purple,
# blue and orange, green, yellow, cyan. The colorblind theme follows Okabe and Ito's palette.
RED = _hue((196, 217, 52), (166, 216, 52), 160, 1)
BLUE = _hue((39, 153, 24), (74, 153, 24), 26, 12)
GREEN = _hue((77, 157, 22), (36, 122, 23), 28, 2)
YELLOW = _hue((220, 229, 94), (227, 230, 58), 136, 11)
ORANGE = _hue((208, 223, 94), (214, 223, 94), 166, 3)
NAVY = _hue((26, 147, 17), (25, 111, 17), 19, 4)
PURPLE = _hue((135, 219, 53), (175, 225, 53), 91, 5)
CYAN = _hue((123, 195, 23), (195, 231, 66), 30, 6)
WHITE = _hue((254, 231, 239), (254, 231, 239), 240, 7)

Color = Ink | int
"""An ink, or 0xRRGGBB for the pixels of a picture."""


class Style(NamedTuple):
    """How one cell is drawn."""

    fg: Color = TEXT
    """The colour of the character."""
    bg: Color = PAGE
    """The colour of the background."""
    bold: bool = False
    """Drawn in bold, where that does not change the colour."""
    standout: bool = False
    """Drawn in reverse video when there is no colour to set it apart."""


PLAIN = Style()
