"""Sends a terminal only the cells that differ from the last frame."""

from itertools import compress
from operator import ne

from tilegames.terminal.pens import Pen, ascii_for, pens_for
from tilegames.ui.canvas import Canvas, Cell
from tilegames.ui.view import Look

_ROW_STEPS = {-1: "\x1b[A", 0: "", 1: "\x1b[B"}


class Display:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """Assume nothing of the terminal: the next frame writes every cell."""
        self._rows: list[list[Cell]] = []
        self._manner: tuple[object, ...] = ()
        self._pen: Pen | None = None
        self._x = self._y = -1

    def render(self, canvas: Canvas, look: Look, theme: str) -> bytes:
        """The bytes that turn the last frame into this one."""
        manner = (canvas.width, canvas.height, look, theme)
        out: list[str] = []
        if manner != self._manner:
            self.forget()
            self._manner = manner
        columns = range(canvas.width)
        for y, row in enumerate(canvas.rows):
            if not self._rows:
                self._write(out, y, row, list(columns), look, theme)
            elif row is not self._rows[y] and row != self._rows[y]:
                changed = list(compress(columns, map(ne, row, self._rows[y])))
                self._write(out, y, row, changed, look, theme)
        self._rows = canvas.copy().rows
        return "".join(out).encode()

    def _write(
        self, out: list[str], y: int, row: list[Cell], columns: list[int], look: Look, theme: str
    ) -> None:
        pen_for = pens_for(theme, look.colors)
        in_force = None
        for x in columns:
            char, style = row[x]
            if x != self._x or y != self._y:
                out.append(self._move(x, y))
                self._y = y
            if style is not in_force:
                pen = pen_for(style)
                if pen != self._pen and not (char == " " and self._suits_a_space(pen)):
                    out.append(self._change_to(pen))
                in_force = style if pen == self._pen else None
            out.append(ascii_for(char) if look.ascii and char > "~" else char)
            self._x = x + 1
        if self._x == len(row):
            self._y = -1  # Terminals disagree about where the last column leaves the cursor.

    def _move(self, x: int, y: int) -> str:
        if y == self._y and x > self._x:
            return f"\x1b[{x - self._x}C"
        if self._y >= 0 and abs(y - self._y) <= 1 and 0 <= self._x - x <= 3:
            return _ROW_STEPS[y - self._y] + "\b" * (self._x - x)
        return f"\x1b[{y + 1};{x + 1}H"

    def _suits_a_space(self, pen: Pen) -> bool:
        return self._pen is not None and (pen.bg, pen.reverse) == (self._pen.bg, self._pen.reverse)

    def _change_to(self, pen: Pen) -> str:
        held, self._pen = self._pen, pen
        if held is None or (pen.fg, pen.bg) == Pen()[:2]:
            # A VT100 can turn bold and reverse off only by a reset.
            return f"\x1b[{';'.join(['0', *compress(pen, map(ne, pen, Pen()))])}m"
        return f"\x1b[{';'.join(compress(pen, map(ne, pen, held)))}m"
