"""What a game tells the board editor, which itself knows no game's rules."""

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
    char: str
    name: str
    style: Style
    unique: bool = False
    """A board has at most one, so placing it moves it."""
    run: tuple[int, int] = (1, 0)
    """The way the cursor steps after it is typed, as columns and rows."""


class Flaw(NamedTuple):
    row: int
    col: int
    cause: str


class EditorScene(NamedTuple):
    """All that decides how a cell is drawn."""

    rows: Sequence[str]
    cursor: Place
    size: tuple[int, int]
    """One of the kit's `cell_sizes`."""
    look: Look

    def at(self, place: Place) -> str:
        """Nothing, beyond the rows."""
        col, row = place
        return self.rows[row][col : col + 1] if row < len(self.rows) else ""


class EditorKit(ABC):
    """The rows that it is given have one character for each cell, and no comments."""

    tiles: Sequence[Tile]
    """The first is the blank. Unless that is a space, all rows are kept to one length."""
    max_size: tuple[int, int]
    """In columns and rows."""
    template: str
    """The text that a new file starts with."""
    variants: Mapping[str, str] = MappingProxyType({})
    """If boards come in several kinds: a template for each, by its name in plain words."""
    cell_sizes: Sequence[tuple[int, int]] = ((1, 1),)
    """The sizes that `draw_cell` can draw, the largest first."""
    swaps = False
    """Two cells change places where otherwise a run would be drawn between them."""
    advice: Sequence[str] = ()
    """Paragraphs for the editor's help."""

    def for_text(self, text: str) -> "EditorKit":
        """The kit for the kind of board that this is."""
        return self

    @abstractmethod
    def survey(self, rows: Sequence[str]) -> Iterator[Sequence[Flaw] | None]:
        """Yield None about once a millisecond while working, then the flaws of these rows."""

    def knows(self, char: str) -> bool:
        """Any other character is marked as a stray."""
        return any(tile.char == char for tile in self.tiles)

    def cells_of(self, board: Board) -> Sequence[str]:
        """The rows of a file, which need not be well formed."""
        return [row.text for row in board.rows()]

    def lines_of(self, rows: Sequence[str]) -> Sequence[str]:
        """The reverse of `cells_of`, with a line for each row."""
        return rows

    def changes_for(self, rows: Sequence[str], place: Place, tile: Tile) -> Mapping[Place, str]:
        """What the cells become when a tile is placed."""
        return {place: tile.char}

    def draw_cell(self, scene: EditorScene, place: Place) -> Canvas | None:
        """Without a drawing, a cell shows its character in its tile's style."""
        return None
