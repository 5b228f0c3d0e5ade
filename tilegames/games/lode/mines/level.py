"""A board of the 1983 rules: its tiles, and how it is read from text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from tilegames.api import Board, count
from tilegames.games.lode.cells import (
    DOWN,
    LEFT,
    MAX_HEIGHT,
    MAX_WIDTH,
    RIGHT,
    UP,
    Cell,
    cell_at,
    find,
)
from tilegames.games.lode.notes import Note, bad_character_message, notes_of, par_of

AIR, BRICK, SOLID, LADDER, BAR, TRAPDOOR, HIDDEN = " ", "=", "@", "|", "-", "v", ":"
GOLD, RUNNER, ROBOT = "*", "^", "&"

_UNMARK = str.maketrans(GOLD + RUNNER + ROBOT, AIR * 3)


class Terrain:
    """The board's fixed tiles, as sets of cells. Holes and gold are kept in `Mine`."""

    def __init__(self, marked: Sequence[str]) -> None:
        """The rows must all have the same length."""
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
        """The cells that block movement: brick, solid rock, and those just outside the board."""
        self.footing = floors | self.ladders
        self.empty = self.air | self.hidden
        self.holds = self.ladders | self.bars
        """Ladders and bars, which hold up the runner or robot that is in them."""

    @cached_property
    def beside_exit(self) -> frozenset[Cell]:
        """The cells from which a step sideways reaches a bar, or a cell with ground under it."""
        exits = self.bars.union(cell + UP for cell in self.footing)
        return frozenset(cell + side for cell in exits for side in (LEFT, RIGHT))

    @cached_property
    def revealed(self) -> "Terrain":
        """This terrain after its hidden ladders have become ladders."""
        return Terrain([row.replace(HIDDEN, LADDER) for row in self.rows]) if self.hidden else self

    def is_top(self, cell: Cell) -> bool:
        return cell < DOWN

    def _cells(self, tile: str) -> frozenset[Cell]:
        return frozenset(find(tile, self.rows))


RULES = "1983"
MAX_ROBOTS = 5
CARRIES = range(12, 38)
"""How many tiles a robot may carry gold. One of these is chosen at random at each pickup."""

_NEW_TILE = re.compile(r"[-=@vV:]")
_BAD_CHARACTER = re.compile(r"[^-=@vV: |*^&]")
_PAIR = r"([0-9]{1,9})%s([0-9]{1,9})"

Size = tuple[int, int]
"""Columns and rows."""


@dataclass(frozen=True)
class Level:
    """A board's starting position, with any random choices that its comments fix in advance."""

    rows: tuple[str, ...]
    """The rows of the file, padded to one length."""
    carries: tuple[int, ...]
    respawns: tuple[Cell, ...]
    terrain: Terrain = field(compare=False, repr=False)
    digs_falling: bool = False
    """Whether a dig can start during a fall, which `# dig: falling` allows."""

    @property
    def start(self) -> Cell:
        return find(RUNNER, self.rows)[0]

    @property
    def robots(self) -> list[Cell]:
        return find(ROBOT, self.rows)[-MAX_ROBOTS:]

    @property
    def gold(self) -> frozenset[Cell]:
        return frozenset(find(GOLD, self.rows))


@lru_cache(maxsize=256)
def is_mine(board: Board) -> bool:
    """Whether the board uses the 1983 rules. With tiles of both kinds, the majority decides."""
    tiles = "".join(row.text for row in board.rows())
    new_tiles, catwalks = len(_NEW_TILE.findall(tiles)), tiles.count("_")
    # On a board with only catwalk tiles, `# rules: 1983` is ignored.
    return new_tiles > catwalks or (
        board.note("rules") == RULES and (new_tiles > 0 or not catwalks)
    )


def level_of(rows: Sequence[str], size: Size | None) -> Level:
    """The level of rows that are known to be well formed."""
    width, height = size or (max(map(len, rows)), len(rows))
    padded = tuple(row.lower().ljust(width) for row in [*rows, *[""] * (height - len(rows))])
    return Level(padded, (), (), Terrain(padded))


@lru_cache(maxsize=8)
def read_level(board: Board) -> Level:
    """Read a board, or raise `BoardError`."""
    notes = notes_of(board, ("rules", "carries", "respawns", "par"))
    if "par" in notes and not par_of(board):
        raise notes["par"].error("give a whole number of seconds")
    if "rules" in notes and notes["rules"].value != RULES:
        raise notes["rules"].error(f"a board with bricks is played by the {RULES} rules")
    size = size_of(board)
    level = level_of(_checked_rows(board, size), size)
    carries = _carries(notes["carries"]) if "carries" in notes else ()
    respawns = _respawns(notes["respawns"], level.terrain) if "respawns" in notes else ()
    return Level(level.rows, carries, respawns, level.terrain, digs_falling(board))


def digs_falling(board: Board) -> bool:
    return board.note("dig").lower() == "falling"


def _checked_rows(board: Board, size: Size | None) -> list[str]:
    width, height = size or (MAX_WIDTH, MAX_HEIGHT)
    rows = board.rows()
    limit = "its '# size:' gives the board" if size else "a board has at most"
    runners = 0
    for number, (line, text) in enumerate(rows):
        if number == height:
            raise board.error(line, 1, f"{limit} {count(height, 'row')}, and empty lines count")
        if bad := _BAD_CHARACTER.search(text):
            cause = bad_character_message(bad[0], "= @ | - v : * ^ &")
            raise board.error(line, bad.end(), cause)
        if len(text) > width:
            raise board.error(line, width + 1, f"{limit} {width} columns")
        runners += text.count(RUNNER)
        if runners > 1:
            cause = f"a second {RUNNER}; the runner has only one start"
            raise board.error(line, text.rindex(RUNNER) + 1, cause)
    if not runners:
        raise board.error(1, 1, f"the board has no runner; put a {RUNNER} where he starts")
    return [text for _, text in rows]


def size_of(board: Board) -> Size | None:
    """The size that a `# size:` comment gives, if there is one."""
    note = notes_of(board, ["size"]).get("size")
    if note is None:
        return None
    found = re.fullmatch(_PAIR % r"\s*[xX×]\s*", note.value)
    if not (found and 0 < int(found[1]) <= MAX_WIDTH and 0 < int(found[2]) <= MAX_HEIGHT):
        raise note.error(f"give columns and rows, as in 28x16, up to {MAX_WIDTH}x{MAX_HEIGHT}")
    return int(found[1]), int(found[2])


def _carries(note: Note) -> tuple[int, ...]:
    words = note.value.replace(",", " ").split()
    if not set(words) <= set(map(str, CARRIES)):
        raise note.error(f"give counts from {CARRIES[0]} to {CARRIES[-1]}, as in 22 30")
    return tuple(map(int, words))


def _respawns(note: Note, terrain: Terrain) -> tuple[Cell, ...]:
    cells = []
    for pair in filter(None, map(str.strip, note.value.split(","))):
        found = re.fullmatch(_PAIR % r"\s+", pair)
        if not found:
            raise note.error("give a row and a column for each, as in 1 0, 1 17")
        row, col = int(found[1]), int(found[2])
        if col >= terrain.width or cell_at(row, col) not in terrain.empty:
            raise note.error(f"row {row}, column {col} is not air or a hidden ladder")
        cells.append(cell_at(row, col))
    return tuple(cells)
