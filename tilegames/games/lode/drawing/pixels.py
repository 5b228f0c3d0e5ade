"""Sprites and text to draw over a canvas. A cell is 2x2 pixels, each twice as tall as wide."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import repeat

from tilegames.api import Canvas, Color, Style, cell, palette

Glyph = tuple[str, Style]
Quad = tuple[Color | None, ...]
"""A cell's pixels in reading order. None lets what is behind show."""

_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""The block characters, indexed by one bit for each pixel."""
_BITS = {char: bits for bits, char in enumerate(_QUADRANTS)}
_CORNERS = ((0, 0), (0, 1), (1, 0), (1, 1))
_CLEAR: Quad = (None,) * 4


class Sprite:
    """Pixel art, given as rows of letters that name inks. Any other character is transparent."""

    def __init__(self, art: Sequence[str], inks: Mapping[str, Color]) -> None:
        self.width, self.height = max(map(len, art)), len(art)
        self._pixels = {
            (x, y): inks[letter]
            for y, row in enumerate(art)
            for x, letter in enumerate(row)
            if letter in inks
        }
        self._cuts: dict[tuple[int, int], list[tuple[int, int, list[Quad]]]] = {}

    def stamp(self, canvas: Canvas, x: int, y: int) -> None:
        """Paint the sprite with its top left corner at the pixel `x`, `y`."""
        shift = (x & 1, y & 1)
        if shift not in self._cuts:
            self._cuts[shift] = self._cut(*shift)
        for across, down, quads in self._cuts[shift]:
            left, row = (x >> 1) + across, (y >> 1) + down
            if 0 <= row < canvas.height:
                start = max(left, 0)
                behind = canvas.rows[row][start : max(start, left + len(quads))]
                over = map(_over, quads[start - left :], behind)
                canvas.put(start, row, list(over))

    def _cut(self, right: int, down: int) -> list[tuple[int, int, list[Quad]]]:
        """Cut the art into rows of cells for one pixel offset, including the cells beside it."""
        runs = []
        for row in range((self.height + down + 1) // 2):
            quads = [
                tuple(self._pixels.get((x + dx, 2 * row - down + dy)) for dy, dx in _CORNERS)
                for x in range(-right - 2, self.width + 2, 2)
            ]
            if used := [col for col, quad in enumerate(quads) if quad != _CLEAR]:
                first = used[0] - any(quads[used[0]][::2])
                last = used[-1] + any(quads[used[-1]][1::2])
                runs.append((first - 1, row, quads[first : last + 1]))
        return runs


class Lettering:
    """Pieces of text at offsets in cells. A piece with no background keeps the canvas's."""

    def __init__(self, pieces: Iterable[tuple[int, int, str, Style]]) -> None:
        self._pieces = tuple(pieces)

    def stamp(self, canvas: Canvas, x: int, y: int) -> None:
        for across, down, text, style in self._pieces:
            left, row = (x + 1 >> 1) + across, (y + 1 >> 1) + down
            if 0 <= row < canvas.height:
                start = max(left, 0)
                behind = canvas.rows[row][start : max(start, left + len(text))]
                over = map(_letter_over, text[start - left :], behind, repeat(style))
                canvas.put(start, row, list(over))


Mark = tuple[Sprite | Lettering, int, int]
"""A sprite or text, and the pixel (x, y) of its top left corner."""


def label(text: str, style: Style, x: int, y: int) -> Mark:
    return _line(text, style), x, y


def stamp(canvas: Canvas, marks: Iterable[Mark]) -> None:
    for art, x, y in marks:
        art.stamp(canvas, x, y)


@lru_cache(maxsize=512)
def _line(text: str, style: Style) -> Lettering:
    return Lettering([(0, 0, text, style)])


@lru_cache(maxsize=4096)
def _letter_over(char: str, behind: Glyph, style: Style) -> Glyph:
    return cell(char, style._replace(bg=behind[1].bg) if style.bg is palette.PAGE else style)


@lru_cache(maxsize=8192)
def _over(quad: Quad, behind: Glyph) -> Glyph:
    """Draw four pixels over a cell. A cell has only two colours, so any others are dropped."""
    char, style = behind
    if quad == _CLEAR:
        # Some fonts' blocks spill a thin line into the next cell, leaving a trail behind a moving
        # figure. Setting `standout`, which is invisible in colour, makes that cell be redrawn.
        return cell(char, style._replace(standout=True))
    bits = _BITS.get(char, 0)
    ground = [style.fg if bits >> place & 1 else style.bg for place in range(4)]
    front = Counter(filter(None, quad)).most_common()[0][0]
    if quad.count(front) == 4:
        return cell(" ", Style(front, front))
    if None in quad:
        showing = [ink for ink, over in zip(ground, quad, strict=True) if not over]
        back = max(showing, key=lambda ink: (showing.count(ink), ink is style.bg))
        lit = [ink is not None for ink in quad]
    else:
        back = next(ink for ink in quad if ink and ink is not front)
        lit = [ink is front for ink in quad]
    return cell(_QUADRANTS[sum(on << place for place, on in enumerate(lit))], Style(front, back))
