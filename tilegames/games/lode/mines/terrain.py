"""The tiles of a board, and what each is good for. Digging and gold are not recorded here."""

from collections.abc import Sequence
from functools import cached_property

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell, cell_at, find

AIR, BRICK, SOLID, LADDER, BAR, TRAPDOOR, HIDDEN = " ", "=", "@", "|", "-", "v", ":"
GOLD, RUNNER, ROBOT = "*", "^", "&"

_UNMARK = str.maketrans(GOLD + RUNNER + ROBOT, AIR * 3)


class Terrain:
    def __init__(self, marked: Sequence[str]) -> None:
        """From rows of one length."""
        self.rows = tuple(row.translate(_UNMARK) for row in marked)
        self.width, self.height = len(marked[0]), len(marked)
        self.air = self._cells(AIR)
        self.bricks = self._cells(BRICK)
        self.ladders = self._cells(LADDER)
        self.bars = self._cells(BAR)
        self.trapdoors = self._cells(TRAPDOOR)
        self.hidden = self._cells(HIDDEN)

        across, down = range(self.width), range(self.height)
        bottom = {cell_at(self.height, col) for col in across}
        top = {cell_at(-1, col) for col in across}
        sides = {cell_at(row, col) for row in down for col in (-1, self.width)}
        floors = self.bricks | self._cells(SOLID) | bottom
        self.walls = floors | top | sides
        """Brick, solid and the edges."""
        self.footing = floors | self.ladders
        self.empty = self.air | self.hidden
        self.holds = self.ladders | self.bars

    @cached_property
    def beside_exit(self) -> frozenset[Cell]:
        """The tiles next to a bar, or next to a tile that is above footing."""
        exits = self.bars.union(cell + UP for cell in self.footing)
        return frozenset(cell + side for cell in exits for side in (LEFT, RIGHT))

    @cached_property
    def revealed(self) -> "Terrain":
        """The same, once its hidden ladders have become ladders."""
        return Terrain([row.replace(HIDDEN, LADDER) for row in self.rows]) if self.hidden else self

    def is_top(self, cell: Cell) -> bool:
        return cell < DOWN

    def _cells(self, tile: str) -> frozenset[Cell]:
        return frozenset(find(tile, self.rows))
