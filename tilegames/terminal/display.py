"""Sends a terminal only the cells that differ from the last frame."""

from collections import deque
from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache
from itertools import compress, count
from operator import is_not, ne
from typing import ClassVar, NamedTuple

from tilegames.engine.text import width
from tilegames.terminal.capabilities import nearest_color
from tilegames.terminal.glyphs import Repertoire, glyphs_for
from tilegames.ui.canvas import RIGHT_HALF, Canvas, Cell, without_halves
from tilegames.ui.palette import TRUECOLOR, Color, Ink, Style
from tilegames.ui.view import Look


class Pen(NamedTuple):
    """A style as the terminal's SGR parameters, which set colours and attributes."""

    fg: str = "39"
    bg: str = "49"
    bold: str = "22"
    reverse: str = "27"


@cache
def pens_for(theme: str, colors: int) -> Callable[[Style], Pen]:
    """A cached function that resolves styles for this theme and number of colours."""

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
        # The text would be invisible, so draw it in white or black.
        fg = 15 if bg in (0, 1, 4, 5, 8) else 0
    # Terminals draw a bold dark colour as the bright one, so bold is kept off the dark colours.
    bold = fg >= colors or (style.bold and fg >= 7)
    fg %= colors
    return Pen(
        str(30 + fg if fg < 8 else 82 + fg),
        str(40 + bg if bg < 8 else 92 + bg),
        "1" if bold else "22",
    )


_PLAIN = Pen()
_ROW_STEPS = {-3: "\x1b[3A", -2: "\x1b[2A", -1: "\x1bM", 0: "", 1: "\x1bD"}
"""The shortest escape sequence for each small vertical move. They scroll only at a screen edge."""


class Display:
    """Remembers what is on a terminal, and encodes each frame as its difference from that."""

    def __init__(self) -> None:
        self.wide_lines = False
        """Whether the terminal draws characters of ambiguous width in two cells."""
        self.forget()

    def forget(self) -> None:
        """Forget what is on the terminal, so that the next frame writes every cell."""
        self._rows: list[list[Cell]] = []
        self._uneven: set[int] = set()
        """The rows that contain a wide character or a combining mark."""
        self._format: tuple[object, ...] = ()
        self._pen: Pen | None = None
        self._x = self._y = -1

    def render(self, canvas: Canvas, look: Look, theme: str) -> bytes:
        """The bytes that turn the last frame into this one."""
        frame_format = (canvas.width, canvas.height, look, theme)
        out: list[str] = []
        if frame_format != self._format:
            self.forget()
            self._format = frame_format
            self._pen_for = pens_for(theme, look.colors)
            self._glyphs = glyphs_for(self._repertoire(look))
        columns, rows, before = range(canvas.width), canvas.rows, self._rows
        for y in compress(count(), map(is_not, rows, before)) if before else range(len(rows)):
            row = rows[y]
            if not before:
                changed = list(columns)
            elif row != (old := before[y]):
                changed = list(compress(columns, map(ne, row, old)))
            else:
                continue
            rest = 0 if y in self._uneven else self._write(out, y, row, changed)
            if rest is not None:
                self._write_uneven(out, y, row, rest)
        self._rows = canvas.copy().rows
        return "".join(out).encode()

    def _repertoire(self, look: Look) -> Repertoire:
        if self.wide_lines:
            return Repertoire.UNAMBIGUOUS
        if look.ascii:
            return Repertoire.ASCII
        return Repertoire.ALL if look.fine_blocks else Repertoire.CONSOLE

    def _write(self, out: list[str], y: int, row: list[Cell], columns: list[int]) -> int | None:
        """Write these cells. Stop at a wide or combining character, and return its column."""
        pen_for, known, add = self._pen_for, self._glyphs.known, out.append
        held, at, in_force, stop = self._pen, self._x if y == self._y else -1, None, None
        for x in columns:
            char, style = row[x]
            try:
                glyph = known[char]
            except KeyError:
                if not (glyph := self._glyphs.single(char)):
                    stop = x
                    break
            if x != at:
                add(f"\x1b[{x - at}C" if 0 <= at < x else self._move(x, y))
                self._y = y
            if style is not in_force:
                pen, in_force = pen_for(style), style
                if char == " " and held and pen.bg == held.bg and pen.reverse == held.reverse:
                    # A space needs only the right background, so send no colour change.
                    in_force = None
                elif pen != held:
                    add(_change(held, pen))
                    held = pen
            add(glyph)
            at = x + 1
        self._pen = held
        if at >= 0:
            self._x = at
        if at == len(row):
            # After a write to the last column, terminals differ on where the cursor is.
            self._y = -1
        return stop

    def _write_uneven(self, out: list[str], y: int, row: list[Cell], start: int) -> None:
        row = without_halves(row)
        before = without_halves(self._rows[y]) if self._rows else []
        for x, (char, _) in enumerate(row[start:], start):
            if char == RIGHT_HALF or (before and before[x] == row[x]):
                continue
            if self._write(out, y, row, [x]) is not None:
                self._write_cluster(out, x, y, row[x])
                if len(char) > 1:
                    before = []  # The cluster may have overwritten later cells, so redraw them.
        self._uneven.discard(y)
        if any(len(char) != 1 for char, _ in row):
            self._uneven.add(y)

    def _write_cluster(self, out: list[str], x: int, y: int, cell: Cell) -> None:
        """Write a wide or combining character. Terminals differ on where the cursor ends up."""
        char, style = cell
        size, text = width(char), self._glyphs.cluster(char)
        if x != self._x or y != self._y:
            out.append(self._move(x, y))
        if (pen := self._pen_for(style)) != self._pen:
            out.append(_change(self._pen, pen))
            self._pen = pen
        out.append(text if len(char) == 1 else f"{' ' * size}\x1b[{y + 1};{x + 1}H{text}")
        self._x, self._y = x + size, y
        if not (len(char) == 1 and char.isalpha()) or self._x == self._format[0]:
            self._y = -1

    def _move(self, x: int, y: int) -> str:
        if y == self._y and x > self._x:
            return f"\x1b[{x - self._x}C"
        if self._y >= 0 and y - self._y in _ROW_STEPS and 0 <= self._x - x <= 4:
            return _ROW_STEPS[y - self._y] + "\b" * (self._x - x)
        return f"\x1b[{y + 1};{x + 1}H"


def _change(held: Pen | None, pen: Pen) -> str:
    fg, bg, bold, reverse = pen
    if held is None or (fg == _PLAIN.fg and bg == _PLAIN.bg):
        # A VT100 can turn bold and reverse off only by a reset.
        return f"\x1b[{';'.join(['0', *compress(pen, map(ne, pen, _PLAIN))])}m"
    if bold != held.bold or reverse != held.reverse:
        return f"\x1b[{';'.join(compress(pen, map(ne, pen, held)))}m"
    if fg == held.fg:
        return f"\x1b[{bg}m"
    return f"\x1b[{fg}m" if bg == held.bg else f"\x1b[{fg};{bg}m"


class SharedDisplay(Display):
    """A server's display. When spectators see the same frame, it is encoded only once."""

    _recent: ClassVar[deque[tuple[object, list[list[Cell]], bytes, "SharedDisplay"]]] = deque(
        maxlen=8
    )

    def render(self, canvas: Canvas, look: Look, theme: str) -> bytes:
        if not canvas.is_shared:
            return super().render(canvas, look, theme)
        start = (
            self._format,
            look,
            theme,
            self.wide_lines,
            self._pen,
            self._x,
            self._y,
            self._rows,
        )
        for known, rows, frame, end in self._recent:
            if rows == canvas.rows and known == start:
                vars(self).update(vars(end), _uneven=end._uneven.copy())
                return frame
        frame = super().render(canvas, look, theme)
        end = copy(self)
        end._uneven = self._uneven.copy()
        self._recent.appendleft((start, self._rows, frame, end))
        return frame
