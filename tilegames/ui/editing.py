"""How a game describes its boards to the board editor, which knows no game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from tilegames.engine.board import Board
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import Style
from tilegames.ui.view import Look

Place = tuple[int, int]
"""A column from the left and a row from the top."""


class Tile(NamedTuple):
    """One kind of cell that the editor can paint."""

    char: str
    """Its character in a board's rows, which is also the key that places it."""
    name: str
    """The tile's name in the editor's list of brushes."""
    style: Style
    """How its character is drawn."""
    unique: bool = False
    """Whether a board has at most one of this tile. If so, placing it removes the old one."""
    run: tuple[int, int] = (1, 0)
    """How far the cursor moves after this tile is typed, as columns and rows."""


class Flaw(NamedTuple):
    """Something wrong with one cell of a board, which the editor marks in red."""

    row: int
    """From the top, starting at 0."""
    col: int
    """From the left, starting at 0."""
    cause: str
    """What is wrong, as a sentence for the board's maker."""


class EditorScene(NamedTuple):
    """What `EditorKit.draw_cell` is told about the board being edited."""

    rows: Sequence[str]
    """The board, with one character for each cell."""
    cursor: Place
    """Where the editor's cursor is."""
    size: tuple[int, int]
    """One of the kit's `cell_sizes`."""
    look: Look
    """What the viewer's terminal and settings allow."""

    def at(self, place: Place) -> str:
        """The character at a place, or "" if that is outside the rows."""
        col, row = place
        return self.rows[row][col : col + 1] if row < len(self.rows) else ""


class EditorKit(ABC):
    """Describes a game's boards to the editor. A game returns one from `editor_kit`.

    The rows that its methods are given have one character for each cell, and no comments.
    """

    tiles: Sequence[Tile]
    """The tiles to paint with. The first erases. Unless it is a space, rows keep equal lengths."""
    max_size: tuple[int, int]
    """The largest board, in columns and rows."""
    template: str
    """The text that a new file starts with."""
    variants: Mapping[str, str] = MappingProxyType({})
    """If boards come in several kinds: a template for each, by its name in plain words."""
    cell_sizes: Sequence[tuple[int, int]] = ((1, 1),)
    """The sizes that `draw_cell` can draw, the largest first."""
    swaps = False
    """Set it to have Enter and dragging swap two cells, instead of painting a line between them."""
    advice: Sequence[str] = ()
    """Paragraphs for the editor's help."""

    def for_text(self, text: str) -> "EditorKit":
        """The kit for editing this board text. Override it if boards come in several kinds."""
        return self

    @abstractmethod
    def survey(self, rows: Sequence[str]) -> Iterator[Sequence[Flaw] | None]:
        """Yield None about once a millisecond while working, then the flaws of these rows."""

    def knows(self, char: str) -> bool:
        """Whether a board may contain this character. The editor marks any other in red."""
        return any(tile.char == char for tile in self.tiles)

    def cells_of(self, board: Board) -> Sequence[str]:
        """Turn a file, which may be malformed, into rows with one character for each cell."""
        return [row.text for row in board.rows()]

    def lines_of(self, rows: Sequence[str]) -> Sequence[str]:
        """The reverse of `cells_of`, with a line for each row."""
        return rows

    def changes_for(self, rows: Sequence[str], place: Place, tile: Tile) -> Mapping[Place, str]:
        """The cells that change when a tile is placed, each with its new character."""
        return {place: tile.char}

    def draw_cell(self, scene: EditorScene, place: Place) -> Canvas | None:
        """Draw one cell at `scene.size`. Return None to show its character in its tile's style."""
        return None
