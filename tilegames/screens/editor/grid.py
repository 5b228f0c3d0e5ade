"""Draws the board under edit, scrolled to its cursor, and the row of brushes."""

from collections.abc import Sequence

from tilegames.screens.editor.buffer import EditBuffer
from tilegames.screens.editor.document import Place
from tilegames.screens.widgets.menu import CHOSEN
from tilegames.ui.canvas import Canvas
from tilegames.ui.editing import Flaw
from tilegames.ui.palette import BAD, FAINT, MUTED, PAGE, Style

_FLAWED = Style(PAGE, BAD, bold=True, standout=True)
_GUIDE = Style(FAINT)
_BRUSH_ROW, _TOP = 1, 2


class EditorGrid:
    def __init__(self, buffer: EditBuffer) -> None:
        self._buffer = buffer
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
        buffer = self._buffer
        grid = Canvas(canvas.width, canvas.height - _TOP - 2)
        self._height = grid.height
        (col, row), (left, top) = buffer.cursor, self._scroll
        left = min(max(left, col - grid.width + 1), col)
        top = min(max(top, row - grid.height + 1), row)
        self._scroll = (left, top)
        for y in range(-top % 2, grid.height, 2):
            grid.text(-(left % 5), y, "·    " * (grid.width // 5 + 2), _GUIDE)
        document = buffer.with_run()
        for y, line in enumerate(document.rows[top : top + grid.height]):
            for x, char in enumerate(line[left : left + grid.width]):
                if char != buffer.blank.char:
                    tile = buffer.tiles.get(char)
                    grid.text(x, y, char, tile.style if tile else _FLAWED)
        for flaw in flaws:
            grid.text(flaw.col - left, flaw.row - top, document.at((flaw.col, flaw.row)), _FLAWED)
        grid.text(col - left, row - top, document.at(buffer.cursor), CHOSEN)
        canvas.blit(0, _TOP, grid)
        self._paint_brushes(canvas)

    def _paint_brushes(self, canvas: Canvas) -> None:
        tiles = self._buffer.kit.tiles
        labels = [f" {number} {tile.char} {tile.name} " for number, tile in enumerate(tiles)]
        x = max(0, (canvas.width - sum(map(len, labels))) // 2)
        self._brushes = {}
        for number, (tile, label) in enumerate(zip(tiles, labels, strict=True)):
            chosen = tile is self._buffer.brush
            end = canvas.text(x, _BRUSH_ROW, label, CHOSEN if chosen else Style(MUTED))
            if not chosen:
                canvas.text(x + 3, _BRUSH_ROW, tile.char, tile.style)
            self._brushes.update(dict.fromkeys(range(x, end), number))
            x = end
