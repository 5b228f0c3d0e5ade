"""A catwalk board: its tiles, how it is read from text, and the distances across it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from tilegames.api import Board
from tilegames.games.lode.cells import (
    DOWN,
    LEFT,
    MAX_HEIGHT,
    MAX_WIDTH,
    RIGHT,
    STILL,
    UP,
    Cell,
    Step,
    cell_at,
    find,
    row_of,
)
from tilegames.games.lode.notes import bad_character_message

AIR, CATWALK, LADDER, LODE, RUNNER, ROBOT = " ", "_", "|", "*", "^", "&"

_BAD_CHARACTER = re.compile(r"[^ _|*^&]")
_MARKER = re.compile(r"[\^&]")


class Terrain(NamedTuple):
    """A catwalk board's fixed tiles, as sets of cells."""

    rows: tuple[str, ...]
    """The rows, without the marks for the runner and the robots."""
    catwalks: frozenset[Cell]
    """The catwalk cells, with or without gold."""
    ladders: frozenset[Cell]
    footing: frozenset[Cell]
    """The cells that can be stood in: catwalks and ladders."""
    lodes: frozenset[Cell]
    summit: frozenset[Cell]
    """The catwalk and ladder cells of the highest row that has any."""
    start: Cell
    gates: tuple[Cell, ...]
    """The cells marked `&`, where robots appear."""

    def is_below(self, cell: Cell) -> bool:
        """Whether `cell` is below the bottom of the board."""
        return cell >= len(self.rows) * DOWN

    def climbs(self, cell: Cell, step: Step) -> bool:
        """Whether `cell` is a ladder that continues in the direction `step`."""
        return cell in self.ladders and cell + step in self.ladders

    def exits(self, cell: Cell) -> list[Cell]:
        """The cells one move away, ignoring holes. A fall off the bottom is left out."""
        if cell not in self.footing:
            return [] if self.is_below(cell + DOWN) else [cell + DOWN]
        climbs = [cell + step for step in (UP, DOWN) if self.climbs(cell, step)]
        return [*climbs, cell + LEFT, cell + RIGHT]

    def landing(self, cell: Cell) -> Cell | None:
        """Where a fall from `cell` ends, or None if it goes off the bottom of the board."""
        while cell not in self.footing:
            if self.is_below(cell):
                return None
            cell += DOWN
        return cell


def terrain_of(marked: Sequence[str]) -> Terrain:
    """The terrain of rows that are known to be well formed."""
    rows = tuple(_MARKER.sub(_under_marker, row).rstrip() for row in marked)
    lodes, ladders = frozenset(find(LODE, rows)), frozenset(find(LADDER, rows))
    catwalks = lodes.union(find(CATWALK, rows))
    start, *_ = find(RUNNER, marked) or [cell_at(1, 10)]
    gates = tuple(find(ROBOT, marked))
    footing = catwalks | ladders
    top = cell_at(row_of(min(footing, default=0)), 0)
    summit = footing.intersection(range(top, top + MAX_WIDTH))
    return Terrain(rows, catwalks, ladders, footing, lodes, summit, start, gates)


@lru_cache(maxsize=64)
def read_terrain(board: Board) -> Terrain:
    return terrain_of(checked_rows(board))


def checked_rows(board: Board) -> list[str]:
    """Return a board's rows, or raise `BoardError`."""
    rows = board.rows()
    if len(rows) > MAX_HEIGHT:
        raise board.error(rows[MAX_HEIGHT].line, 1, f"a board has at most {MAX_HEIGHT} rows")
    runners = 0
    for line, text in rows:
        if fault := fault_in(text, runners):
            raise board.error(line, *fault)
        runners += text.count(RUNNER)
    if not any(LODE in text for _, text in rows):
        raise board.error(1, 1, f"the board has no gold; put a {LODE} on a catwalk")
    return [text for _, text in rows]


def fault_in(row: str, runners_above: int) -> tuple[int, str] | None:
    """The column (counted from 1) and description of an error in a row, or None."""
    if bad := _BAD_CHARACTER.search(row):
        return bad.end(), bad_character_message(bad[0], "_ | * ^ &")
    if len(row) > MAX_WIDTH:
        return MAX_WIDTH + 1, f"a board has at most {MAX_WIDTH} columns"
    if runners_above + row.count(RUNNER) > 1:
        return row.rindex(RUNNER) + 1, f"a second {RUNNER}; the runner has only one start"
    return None


def _under_marker(marker: re.Match[str]) -> str:
    around = marker.string[max(0, marker.start() - 1) : marker.end() + 1]
    return CATWALK if CATWALK in around or LODE in around else AIR


FAR = 0xFFFF
NEARBY = 600
"""The most cells that a short search visits. Every bundled board has fewer."""
_CACHED_DISTANCES = 120_000

Field = Sequence[int]
"""The distance in moves between one cell and each other cell, indexed by `Maze`'s cell numbers."""


class Maze:
    """Cached shortest distances for robots, ignoring holes. All games on a board share a `Maze`."""

    def __init__(self, terrain: Terrain) -> None:
        self._cells = sorted(terrain.footing)
        self._numbers = {cell: number for number, cell in enumerate(self._cells)}
        self._exits: list[tuple[int, ...]] = []
        # This list grows, because `_number` adds each air cell when it is first reached.
        for cell in self._cells:
            self._exits.append(tuple(map(self._number, _useful_exits(terrain, cell))))
        entries: list[list[int]] = [[] for _ in self._cells]
        for number, exits in enumerate(self._exits):
            for onward in exits:
                entries[onward].append(number)
        self._entries = list(map(tuple, entries))
        self._distances = lru_cache(max(16, _CACHED_DISTANCES // len(self._cells)))(self._search)

    def toward(self, cell: Cell, short: bool = False) -> Field:
        """The distance from every cell to `cell`. With `short`, only from nearby cells."""
        return self._distances(self._numbers[cell], False, short and len(self._cells) > NEARBY)[0]

    def outward(self, cell: Cell) -> tuple[Field, Iterator[Cell]]:
        """The distances from `cell` to nearby cells, and those cells, nearest first."""
        field, order = self._distances(self._numbers[cell], True, True)
        return field, map(self._cells.__getitem__, order)

    def distance(self, field: Field, cell: Cell) -> int:
        return field[self._numbers[cell]] if cell in self._numbers else FAR

    def first_step(self, field: Field, cell: Cell) -> Step | None:
        """The first move of the shortest path from `cell` in `field`, or None with no path."""
        distance = self.distance(field, cell)
        if distance in (0, FAR):
            return None if distance else STILL
        return self._cells[min(self._exits[self._numbers[cell]], key=field.__getitem__)] - cell

    def _number(self, cell: Cell) -> int:
        if cell not in self._numbers:
            self._numbers[cell] = len(self._cells)
            self._cells.append(cell)
        return self._numbers[cell]

    def _search(self, source: int, outward: bool, short: bool) -> tuple[Field, Sequence[int]]:
        links = self._exits if outward else self._entries
        field = [FAR] * len(links)
        field[source] = 0
        order = [source]
        for number in islice(order, NEARBY) if short else order:
            distance = field[number] + 1
            for neighbour in links[number]:
                if field[neighbour] == FAR:
                    field[neighbour] = distance
                    order.append(neighbour)
        return field, order if outward else ()


@lru_cache(maxsize=64)
def maze_of(board: Board) -> Maze:
    return Maze(read_terrain(board))


def _useful_exits(terrain: Terrain, cell: Cell) -> list[Cell]:
    """The exits of `cell`, except jumps off a ladder, which are no quicker than climbing down."""
    exits = terrain.exits(cell)
    if terrain.climbs(cell, DOWN):
        return [onward for onward in exits if onward in terrain.footing]
    return exits
