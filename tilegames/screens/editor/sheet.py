"""Draws the board under edit, scrolled to its cursor, and the row of brushes."""

from collections.abc import Sequence

from tilegames.engine.canvas import Canvas
from tilegames.engine.editing import Flaw
from tilegames.engine.palette import BAD, FAINT, MUTED, PAGE, Style
from tilegames.screens.editor.desk import Desk
from tilegames.screens.editor.document import Place
from tilegames.screens.menu import CHOSEN

_FLAWED = Style(PAGE, BAD, bold=True, standout=True)
_GUIDE = Style(FAINT)
_BRUSH_ROW, _TOP = 1, 2


class Sheet:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._scroll = (0, 0)
        self._height = 0
        self._brushes: dict[int, int] = {}

    def place_at(self, x: int, y: int) -> Place | None:
        if _TOP <= y < _TOP + self._height:
            return (x + self._scroll[0], y - _TOP + self._scroll[1])
        return None

    def brush_at(self, x: int, y: int) -> int | None:
        return self._brushes.get(x) if y == _BRUSH_ROW else None

    def paint(self, canvas: Canvas, flaws: Sequence[Flaw]) -> None:
        desk = self._desk
        sheet = Canvas(canvas.width, canvas.height - _TOP - 2)
        self._height = sheet.height
        (col, row), (left, top) = desk.cursor, self._scroll
        left = min(max(left, col - sheet.width + 1), col)
        top = min(max(top, row - sheet.height + 1), row)
        self._scroll = (left, top)
        for y in range(-top % 2, sheet.height, 2):
            sheet.text(-(left % 5), y, "·    " * (sheet.width // 5 + 2), _GUIDE)
        document = desk.with_run()
        for y, line in enumerate(document.rows[top : top + sheet.height]):
            for x, char in enumerate(line[left : left + sheet.width]):
                if char != desk.blank.char:
                    tile = desk.tiles.get(char)
                    sheet.text(x, y, char, tile.style if tile else _FLAWED)
        for flaw in flaws:
            sheet.text(flaw.col - left, flaw.row - top, document.at((flaw.col, flaw.row)), _FLAWED)
        sheet.text(col - left, row - top, document.at(desk.cursor), CHOSEN)
        canvas.blit(0, _TOP, sheet)
        self._paint_brushes(canvas)

    def _paint_brushes(self, canvas: Canvas) -> None:
        tiles = self._desk.workshop.tiles
        labels = [f" {number} {tile.char} {tile.name} " for number, tile in enumerate(tiles)]
        x = max(0, (canvas.width - sum(map(len, labels))) // 2)
        self._brushes = {}
        for number, (tile, label) in enumerate(zip(tiles, labels, strict=True)):
            chosen = tile is self._desk.brush
            end = canvas.text(x, _BRUSH_ROW, label, CHOSEN if chosen else Style(MUTED))
            if not chosen:
                canvas.text(x + 3, _BRUSH_ROW, tile.char, tile.style)
            self._brushes.update(dict.fromkeys(range(x, end), number))
            x = end
