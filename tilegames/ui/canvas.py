"""A grid of styled characters. Views paint one, and the display sends what changed."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from tilegames.engine.text import clusters, printable
from tilegames.engine.text import width as width_of
from tilegames.ui.palette import PLAIN, Color, Style

Cell = tuple[str, Style]
"""A character (with any accents) and its style. A wide character is followed by `RIGHT_HALF`."""
BLANK: Cell = (" ", PLAIN)
RIGHT_HALF = ""

ROUNDED = "╭╮╰╯─│"


@lru_cache(maxsize=8192)
def cell(char: str, style: Style) -> Cell:
    """A cell. Equal cells are the same object, which makes comparing rows fast."""
    return BLANK if (char, style) == BLANK else (char, style)


@lru_cache(maxsize=4096)
def cells(text: str, style: Style) -> tuple[Cell, ...]:
    """Turn text into cells for `Canvas.put`. Control characters are replaced, never sent."""
    if text.isascii():
        return tuple(cell(char, style) for char in printable(text))
    run = []
    for cluster, size in clusters(printable(text)):
        if unicodedata.category(cluster[0]) in ("Mn", "Me", "Cf"):
            cluster = " " + cluster  # A lone accent would attach to the previous cell.
        run.append(cell(unicodedata.normalize("NFC", cluster), style))
        run += [cell(RIGHT_HALF, style)] * (size - 1)
    return tuple(run)


def without_halves(row: Sequence[Cell]) -> list[Cell]:
    """The row with a space in place of any half of a wide character whose other half is gone.

    Doing this when a row is read means that writes need no check.
    """
    shown = list(row)
    whole = False
    for x, (char, style) in enumerate(row):
        if whole:
            shown[x], whole = (RIGHT_HALF, row[x - 1][1]), False
        elif width_of(char) != 1:
            whole = char != RIGHT_HALF and x + 1 < len(row) and row[x + 1][0] == RIGHT_HALF
            shown[x] = (char if whole else " ", style)
    return shown


@lru_cache(maxsize=256)
def _blank_row(width: int, style: Style) -> list[Cell]:
    return [cell(" ", style)] * width


class Canvas:
    """A grid of styled characters, `width` by `height`, that starts as spaces in `style`.

    `x` counts from the left and `y` from the top. Whatever falls outside is clipped. Canvases share
    rows until one is written to, which makes copies cheap. So never change a cell through `rows`.
    """

    __slots__ = ("_own", "height", "is_shared", "rows", "width")

    def __init__(self, width: int, height: int, style: Style = PLAIN) -> None:
        self.width = width
        self.height = height
        self.rows = [_blank_row(width, style)] * height
        self.is_shared = False
        """Whether other viewers are shown this same frame, so that it can be encoded once."""
        self._own: set[int] = set()

    def copy(self) -> "Canvas":
        """A copy that can be changed without changing this canvas."""
        twin = object.__new__(Canvas)
        twin.width, twin.height, twin.rows = self.width, self.height, self.rows.copy()
        twin.is_shared, twin._own = False, set()
        self._own.clear()
        return twin

    def put(self, x: int, y: int, run: Sequence[Cell]) -> None:
        """Write a row of cells, such as `cells` returns."""
        if not 0 <= y < self.height:
            return
        end = x + len(run)
        if x < 0 or end > self.width:
            run, x = run[max(0, -x) : max(0, self.width - x)], max(0, x)
            end = x + len(run)
        if y not in self._own:
            self._own.add(y)
            self.rows[y] = self.rows[y].copy()
        self.rows[y][x:end] = run

    def text(self, x: int, y: int, text: str, style: Style = PLAIN) -> int:
        """Write a line, and return the column after it."""
        run = cells(text, style)
        self.put(x, y, run)
        return x + len(run)

    def centre(self, y: int, text: str, style: Style = PLAIN) -> None:
        """Write a line in the middle of row `y`."""
        self.text(max(0, (self.width - width_of(text)) // 2), y, text, style)

    def fill(self, x: int, y: int, width: int, height: int, style: Style, char: str = " ") -> None:
        """Fill a rectangle with one character."""
        run = (cells(char, style) * width)[:width]
        for row in range(y, y + height):
            self.put(x, row, run)

    def box(
        self, x: int, y: int, width: int, height: int, style: Style, lines: str = ROUNDED
    ) -> None:
        """Draw an outline, and leave the inside as it is."""
        top_left, top_right, bottom_left, bottom_right, across, upright = tuple(lines)
        self.text(x, y, top_left + across * (width - 2) + top_right, style)
        self.text(x, y + height - 1, bottom_left + across * (width - 2) + bottom_right, style)
        self.fill(x, y + 1, 1, height - 2, style, upright)
        self.fill(x + width - 1, y + 1, 1, height - 2, style, upright)

    def blit(self, x: int, y: int, other: "Canvas") -> None:
        """Copy another canvas onto this one, with its top left corner at `x`, `y`."""
        right, bottom, rows, own = x + other.width, y + other.height, self.rows, self._own
        if x < 0 or y < 0 or right > self.width or bottom > self.height:
            for number, run in enumerate(other.rows, y):
                self.put(x, number, run)
        elif other.width == self.width:
            rows[y:bottom] = other.rows
            if own:
                own.difference_update(range(y, bottom))
            other._own.clear()
        else:
            for number, run in enumerate(other.rows, y):
                if number not in own:
                    own.add(number)
                    rows[number] = rows[number].copy()
                rows[number][x:right] = run

    def lines(self) -> list[str]:
        """The characters alone, without trailing spaces."""
        return ["".join(char for char, _ in without_halves(row)).rstrip() for row in self.rows]


def half_blocks(pixels: Sequence[Sequence[Color]]) -> Canvas:
    """Draw an even number of pixel rows, two square pixels to a cell."""
    canvas = Canvas(len(pixels[0]), len(pixels) // 2)
    canvas.rows = [
        list(map(_two_pixels, upper, lower))
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    ]
    return canvas


@lru_cache(maxsize=8192)
def _two_pixels(top: Color, bottom: Color) -> Cell:
    return (" ", Style(bg=top)) if top == bottom else ("▀", Style(top, bottom))
