"""Draws the pieces of a picture at one size, as well as one terminal can."""

from bisect import bisect

from tilegames.api import Canvas, Look, Style, half_blocks
from tilegames.games.distortion.frames import Rect
from tilegames.games.distortion.picture import Picture
from tilegames.games.distortion.stretch import Pixels, stretch

RAMP = " .:-=+*#%@"

_BOOSTS = {256: 1.25, 16: 1.9, 8: 3}
"""Saturation for each number of colours. The nearest of a few to a soft colour is often grey."""


class Painter:
    """All that it is given and returns is measured in cells."""

    def __init__(self, picture: Picture, size: tuple[int, int], look: Look) -> None:
        boost = _BOOSTS.get(look.colors, 1)
        self._picture = picture._replace(palette=tuple(_vivid(c, boost) for c in picture.palette))
        self._size = size
        self._look = look
        self._in_blocks = bool(look.colors) and not look.ascii
        darkest, lightest = min(map(_tone, picture.palette)), max(map(_tone, picture.palette))
        self._steps = [darkest + (lightest - darkest) * n / len(RAMP) for n in range(1, len(RAMP))]
        # Each distinct colour costs the display a conversion, so drop bits that would not show.
        self._grain = 0xF8F8F8 if look.colors > 256 else 0xF0F0F0

    def place(self, frame: Rect) -> Rect:
        """The cells of a frame. Frames that meet in the picture meet on the screen."""
        (columns, rows), picture = self._size, self._picture
        left, right = (_scaled(x, columns, picture.width) for x in (frame.x, frame.right))
        top, bottom = (_scaled(y, rows, picture.height) for y in (frame.y, frame.bottom))
        return Rect(left, top, right - left, bottom - top)

    def whole(self, lit: bool = False) -> Canvas:
        everything = Rect(0, 0, *self._size)
        return self.piece(everything, everything, lit=lit)

    def piece(self, home: Rect, at: Rect, edged: bool = False, lit: bool = False) -> Canvas:
        """What belongs at `home`, stretched to the size of `at`."""
        height = 2 * at.height if self._in_blocks else at.height
        pixels = stretch(self._picture, self._size, home, (at.width, height))
        if lit and self._look.colors:
            pixels = [list(map(_lighter, row)) for row in pixels]
        if edged and self._look.colors:
            self._shade_edges(pixels)
        if self._in_blocks:
            return half_blocks(self._coarse(pixels))
        return self._in_characters(pixels, edged, lit)

    def _shade_edges(self, pixels: Pixels) -> None:
        """Half as bright, or black where too few colours could show that."""
        keep = 0x7F7F7F if self._look.colors >= 256 else 0
        if len(pixels) > 2:
            pixels[-1][:-1] = [pixel >> 1 & keep for pixel in pixels[-1][:-1]]
        if len(pixels[0]) > 2:
            for row in pixels:
                row[-1] = row[-1] >> 1 & keep

    def _coarse(self, pixels: Pixels) -> Pixels:
        keep = self._grain
        middle = (keep ^ 0xFFFFFF) + 0x010101 >> 1
        return [[pixel & keep | middle for pixel in row] for row in pixels]

    def _in_characters(self, pixels: Pixels, edged: bool, lit: bool) -> Canvas:
        chars = [[RAMP[bisect(self._steps, _tone(pixel))] for pixel in row] for row in pixels]
        if edged:
            if len(chars) > 2:
                chars[-1] = ["_"] * len(chars[-1])
            for row in chars:
                row[-1] = "|"
        canvas = Canvas(len(pixels[0]), len(pixels))
        plain = Style(standout=lit)
        canvas.rows = [
            [
                (char, Style(_lighter(pixel), pixel) if self._look.colors else plain)
                for char, pixel in zip(*pair, strict=True)
            ]
            for pair in zip(chars, self._coarse(pixels), strict=True)
        ]
        return canvas


def _scaled(position: int, cells: int, pixels: int) -> int:
    return (2 * position * cells + pixels) // (2 * pixels)


def _tone(pixel: int) -> int:
    return 77 * (pixel >> 16) + 150 * (pixel >> 8 & 255) + 29 * (pixel & 255)


def _vivid(pixel: int, boost: float) -> int:
    grey = _tone(pixel) / 256
    channels = (round(grey + (channel - grey) * boost) for channel in pixel.to_bytes(3))
    return int.from_bytes(bytes(min(255, max(0, channel)) for channel in channels))


def _lighter(pixel: int) -> int:
    """A quarter of the way to white."""
    return pixel + ((pixel ^ 0xFFFFFF) >> 2 & 0x3F3F3F)
