"""Draws the pieces of a picture at one size, as well as one terminal can."""

from tilegames.engine.canvas import Canvas, half_blocks
from tilegames.engine.palette import Style
from tilegames.engine.view import Look
from tilegames.games.distortion.frames import Rect
from tilegames.games.distortion.picture import Picture
from tilegames.games.distortion.stretch import Pixels, stretch

RAMP = " .:-=+*#%@"


class Painter:
    """All that it is given and returns is measured in cells."""

    def __init__(self, picture: Picture, size: tuple[int, int], look: Look) -> None:
        self._picture = picture
        self._size = size
        self._look = look
        self._in_blocks = bool(look.colors) and not look.ascii
        self._tones = min(map(_tone, picture.palette)), max(map(_tone, picture.palette))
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
        if not self._in_blocks:
            return self._in_characters(pixels, edged, lit)
        if edged:
            pixels[-1] = list(map(_darker, pixels[-1]))
            for row in pixels[:-1]:
                row[-1] = _darker(row[-1])
        return half_blocks(self._coarse(pixels))

    def _coarse(self, pixels: Pixels) -> Pixels:
        keep = self._grain
        middle = (keep ^ 0xFFFFFF) + 0x010101 >> 1
        return [[pixel & keep | middle for pixel in row] for row in pixels]

    def _in_characters(self, pixels: Pixels, edged: bool, lit: bool) -> Canvas:
        darkest, lightest = self._tones
        step = (lightest - darkest) // len(RAMP) + 1
        chars = [[RAMP[max(0, _tone(pixel) - darkest) // step] for pixel in row] for row in pixels]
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


def _darker(pixel: int) -> int:
    return pixel >> 1 & 0x7F7F7F


def _lighter(pixel: int) -> int:
    """A quarter of the way to white."""
    return pixel + ((pixel ^ 0xFFFFFF) >> 2 & 0x3F3F3F)
