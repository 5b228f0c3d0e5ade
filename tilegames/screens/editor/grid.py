"""Draws the editor's brushes and board. A board too large for the screen scrolls."""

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
_BRUSH_ROW = 1


class EditorGrid:
    """Paints the brushes and the board, and finds which of them is under the mouse."""

    def __init__(self, buffer: EditBuffer) -> None:
        self._buffer = buffer
        self._cell = (1, 1)
        self._origin = (0, 0)
        """The position of the board's top left cell, which is negative after scrolling."""
        self._top = self._height = 0
        self._brushes: dict[tuple[int, int], Tile] = {}

    def place_at(self, x: int, y: int) -> Place | None:
        col = (x - self._origin[0]) // self._cell[0]
        row = (y - self._top - self._origin[1]) // self._cell[1]
        width, height = self._buffer.reach
        is_on_board = 0 <= col < width and 0 <= row < height
        return (col, row) if is_on_board and self._top <= y < self._top + self._height else None

    def brush_at(self, x: int, y: int) -> Tile | None:
        return self._brushes.get((x, y))

    def paint(self, canvas: Canvas, flaws: Sequence[Flaw], look: Look) -> None:
        buffer, document = self._buffer, self._buffer.with_run()
        self._top = _BRUSH_ROW + self._paint_brushes(canvas)
        grid = Canvas(canvas.width, canvas.height - self._top - 2)
        self._lay_out(grid.width, grid.height)
        (left, top), (right, bottom) = self._origin, self._corner(buffer.reach)
        grid.box(left - 1, top - 1, right - left + 2, bottom - top + 2, _GUIDE)
        self._paint_cells(grid, document, look)
        for flaw in flaws:
            self._mark(grid, document, (flaw.col, flaw.row), "!!", _FLAWED)
        if buffer.anchor and buffer.kit.swaps:
            self._mark(grid, document, buffer.anchor, "()", _ANCHOR)
        self._mark(grid, document, buffer.cursor, "[]", CHOSEN)
        canvas.blit(0, self._top, grid)

    def _lay_out(self, width: int, height: int) -> None:
        buffer, sizes = self._buffer, self._buffer.kit.cell_sizes
        columns, rows = buffer.reach
        # A board with no empty cells needs no outline to show its edges.
        outline = 0 if buffer.document.is_solid else 2
        fits = (
            size
            for size in sizes
            if columns * size[0] <= width - outline and rows * size[1] <= height - outline
        )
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
        """Draw a pair of brackets at a cell's sides, or highlight a cell too narrow for them."""
        (x, y), (wide, tall) = self._corner(place), self._cell
        if wide < 3:
            grid.text(x, y, _shown(document.at(place)).ljust(wide), style)
            return
        for end, column in zip(ends, (x, x + wide - 1), strict=True):
            grid.fill(column, y, 1, tall, style)
            grid.text(column, y + (tall - 1) // 2, end, style)

    def _paint_brushes(self, canvas: Canvas) -> int:
        """Paint every brush with its digit and name, and return how many rows that took."""
        buffer, tiles = self._buffer, self._buffer.kit.tiles
        has_digits = not buffer.tile_for("1")
        rows: list[list[tuple[str, Tile]]] = [[]]
        for number, tile in enumerate(tiles):
            label = (f" {number} " if has_digits else " ", tile)
            if rows[-1] and _length([*rows[-1], label]) > canvas.width:
                rows.append([])
            rows[-1].append(label)
        self._brushes = {}
        for y, row in enumerate(rows, _BRUSH_ROW):
            x = max(0, (canvas.width - _length(row)) // 2)
            for digit, tile in row:
                chosen = tile is buffer.brush and not buffer.kit.swaps
                style = CHOSEN if chosen else Style(MUTED)
                end = canvas.text(x, y, digit, style)
                end = canvas.text(end, y, tile.char, style if chosen else tile.style)
                end = canvas.text(end, y, f" {tile.name} ", style)
                self._brushes.update({(column, y): tile for column in range(x, end)})
                x = end
        return len(rows)


def _start(last: int, cursor: int, cells: int, size: int, room: int) -> int:
    """Where the board starts on one axis: centred if it fits, or else scrolled to the cursor."""
    if cells * size <= room:
        return (room - cells * size) // 2
    return max(min(last, 0, room - (cursor + 1) * size), -cursor * size)


def _length(labels: Sequence[tuple[str, Tile]]) -> int:
    return sum(cells_wide(f"{digit}{tile.char} {tile.name} ") for digit, tile in labels)


def _shown(char: str) -> str:
    """Return `char`, or "?" if it is not exactly one cell wide."""
    return char if cells_wide(char) == 1 else "?"
