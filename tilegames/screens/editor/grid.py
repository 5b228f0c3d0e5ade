"""Draws the board under edit, as large as fits or scrolled to its cursor, and the brushes."""

from collections.abc import Sequence

from tilegames.engine.text import width as cells_wide
from tilegames.screens.editor.buffer import EditBuffer
from tilegames.screens.editor.document import Document
from tilegames.screens.widgets.menu import CHOSEN
from tilegames.ui.canvas import Canvas
from tilegames.ui.editing import EditorScene, Flaw, Place, Tile
from tilegames.ui.palette import BAD, FAINT, GOOD, MUTED, PAGE, Style
from tilegames.ui.view import Look

_FLAWED = Style(PAGE, BAD, bold=True, standout=True)
_ANCHOR = Style(PAGE, GOOD, bold=True, standout=True)
_GUIDE = Style(FAINT)
_BRUSH_ROW, _TOP = 1, 2


class EditorGrid:
    def __init__(self, buffer: EditBuffer) -> None:
        self._buffer = buffer
        self._cell = (1, 1)
        self._origin = (0, 0)
        """Where the board's first cell is, which is off the screen if the board has scrolled."""
        self._height = 0
        self._brushes: dict[int, Tile] = {}

    def place_at(self, x: int, y: int) -> Place | None:
        col = (x - self._origin[0]) // self._cell[0]
        row = (y - _TOP - self._origin[1]) // self._cell[1]
        width, height = self._buffer.reach
        is_on_board = 0 <= col < width and 0 <= row < height
        return (col, row) if is_on_board and _TOP <= y < _TOP + self._height else None

    def brush_at(self, x: int, y: int) -> Tile | None:
        return self._brushes.get(x) if y == _BRUSH_ROW else None

    def paint(self, canvas: Canvas, flaws: Sequence[Flaw], look: Look) -> None:
        buffer, document = self._buffer, self._buffer.with_run()
        grid = Canvas(canvas.width, canvas.height - _TOP - 2)
        self._lay_out(grid.width, grid.height)
        self._paint_cells(grid, document, look)
        for flaw in flaws:
            self._mark(grid, document, (flaw.col, flaw.row), "!!", _FLAWED)
        if buffer.anchor and buffer.kit.swaps:
            self._mark(grid, document, buffer.anchor, "()", _ANCHOR)
        self._mark(grid, document, buffer.cursor, "[]", CHOSEN)
        canvas.blit(0, _TOP, grid)
        self._paint_brushes(canvas)

    def _lay_out(self, width: int, height: int) -> None:
        buffer, sizes = self._buffer, self._buffer.kit.cell_sizes
        columns, rows = buffer.reach
        fits = (size for size in sizes if columns * size[0] <= width and rows * size[1] <= height)
        self._cell, self._height = next(fits, sizes[-1]), height
        axes = zip(
            self._origin, buffer.cursor, (columns, rows), self._cell, (width, height), strict=True
        )
        x, y = (_start(*axis) for axis in axes)
        self._origin = x, y

    def _corner(self, place: Place) -> tuple[int, int]:
        (left, top), (wide, tall) = self._origin, self._cell
        return left + place[0] * wide, top + place[1] * tall

    def _paint_cells(self, grid: Canvas, document: Document, look: Look) -> None:
        (left, top), (wide, tall), kit = self._origin, self._cell, document.kit
        columns, rows = self._buffer.reach
        scene = EditorScene(document.rows, self._buffer.cursor, self._cell, look)
        styles = {tile.char: tile.style for tile in kit.tiles}
        shown = range(max(0, -left // wide), min(columns, (grid.width - left - 1) // wide + 1))
        for row in range(max(0, -top // tall), min(rows, (grid.height - top - 1) // tall + 1)):
            line = document.rows[row] if row < len(document.rows) else ""
            for col in shown:
                char = line[col : col + 1].strip(" ")
                if not char and not (document.is_solid or col % 5 == row % 2 == 0):
                    continue
                x, y = self._corner((col, row))
                if char and kit.knows(char) and (sprite := kit.draw_cell(scene, (col, row))):
                    grid.blit(x, y, sprite)
                else:
                    style = styles.get(char, _FLAWED) if char else _GUIDE
                    grid.text(x + (wide - 1) // 2, y + (tall - 1) // 2, _shown(char or "·"), style)

    def _mark(
        self, grid: Canvas, document: Document, place: Place, ends: str, style: Style
    ) -> None:
        """At both sides of a cell, or over it if it is too narrow for that."""
        (x, y), (wide, tall) = self._corner(place), self._cell
        if wide < 3:
            grid.text(x, y, _shown(document.at(place)).ljust(wide), style)
            return
        for end, column in zip(ends, (x, x + wide - 1), strict=True):
            grid.fill(column, y, 1, tall, style)
            grid.text(column, y + (tall - 1) // 2, end, style)

    def _paint_brushes(self, canvas: Canvas) -> None:
        """With as much of their digits and names as there is room for."""
        buffer, tiles = self._buffer, self._buffer.kit.tiles
        brush = None if buffer.kit.swaps else buffer.brush
        keys = [""] * len(tiles) if buffer.tile_for("1") else [f"{n} " for n in range(len(tiles))]
        full = [(f" {key}", f" {tile.name} ") for key, tile in zip(keys, tiles, strict=True)]
        for others in (full, [(f" {key}", " ") for key in keys], [(" ", "")] * len(tiles)):
            labels = [(full if tile is brush else others)[n] for n, tile in enumerate(tiles)]
            if _length(labels) <= canvas.width:
                break
        x = max(0, (canvas.width - _length(labels)) // 2)
        self._brushes = {}
        for tile, (before, after) in zip(tiles, labels, strict=True):
            chosen = tile is brush
            style = CHOSEN if chosen else Style(MUTED)
            end = canvas.text(x, _BRUSH_ROW, before, style)
            end = canvas.text(end, _BRUSH_ROW, tile.char, style if chosen else tile.style)
            end = canvas.text(end, _BRUSH_ROW, after, style)
            self._brushes.update(dict.fromkeys(range(x, end), tile))
            x = end


def _start(last: int, cursor: int, cells: int, size: int, room: int) -> int:
    """Along one axis: centred if the board fits, and else moved just enough to show the cursor."""
    if cells * size <= room:
        return (room - cells * size) // 2
    return max(min(last, 0, room - (cursor + 1) * size), -cursor * size)


def _length(labels: Sequence[tuple[str, str]]) -> int:
    return sum(len(before) + 1 + len(after) for before, after in labels)


def _shown(char: str) -> str:
    """A stray must take one cell, like any other."""
    return char if cells_wide(char) == 1 else "?"
