"""A board's catwalks, ladders and lodes, and how they are read from text."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Board
from tilegames.games.lode.cells import (
    DOWN,
    LEFT,
    MAX_HEIGHT,
    MAX_WIDTH,
    RIGHT,
    UP,
    Cell,
    Step,
    cell_at,
    find,
    row_of,
)
from tilegames.games.lode.notes import stranger_cause

AIR, CATWALK, LADDER, LODE, RUNNER, ROBOT = " ", "_", "|", "*", "^", "&"

_STRANGER = re.compile(r"[^ _|*^&]")
_MARKER = re.compile(r"[\^&]")


class Terrain(NamedTuple):
    rows: tuple[str, ...]
    """Without the marks for the runner and the robots."""
    catwalks: frozenset[Cell]
    """With or without a lode."""
    ladders: frozenset[Cell]
    footing: frozenset[Cell]
    """Both of those."""
    lodes: frozenset[Cell]
    summit: frozenset[Cell]
    """The footing in the highest row that has any."""
    start: Cell
    gates: tuple[Cell, ...]
    """Where the board says that robots appear."""

    def is_below(self, cell: Cell) -> bool:
        """Has whatever is here fallen off the bottom?"""
        return cell >= len(self.rows) * DOWN

    def climbs(self, cell: Cell, step: Step) -> bool:
        """Is this a ladder that goes on that way?"""
        return cell in self.ladders and cell + step in self.ladders

    def exits(self, cell: Cell) -> list[Cell]:
        """Where one move leads while there are no holes, unless that is off the bottom."""
        if cell not in self.footing:
            return [] if self.is_below(cell + DOWN) else [cell + DOWN]
        climbs = [cell + step for step in (UP, DOWN) if self.climbs(cell, step)]
        return [*climbs, cell + LEFT, cell + RIGHT]

    def landing(self, cell: Cell) -> Cell | None:
        """The first footing at or under a cell."""
        while cell not in self.footing:
            if self.is_below(cell):
                return None
            cell += DOWN
        return cell


def survey(marked: Sequence[str]) -> Terrain:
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
    return survey(checked_rows(board))


def checked_rows(board: Board) -> list[str]:
    """A board's rows, or `BoardError`."""
    rows = board.rows()
    if len(rows) > MAX_HEIGHT:
        raise board.error(rows[MAX_HEIGHT].line, 1, f"a board has at most {MAX_HEIGHT} rows")
    runners = 0
    for line, text in rows:
        if fault := fault_in(text, runners):
            raise board.error(line, *fault)
        runners += text.count(RUNNER)
    if not any(LODE in text for _, text in rows):
        raise board.error(1, 1, f"the board has no lodes; put a {LODE} on a catwalk")
    return [text for _, text in rows]


def fault_in(row: str, runners_above: int) -> tuple[int, str] | None:
    """The column, from 1, and the cause of what is wrong with a row."""
    if stranger := _STRANGER.search(row):
        return stranger.end(), stranger_cause(stranger[0], "_ | * ^ &")
    if len(row) > MAX_WIDTH:
        return MAX_WIDTH + 1, f"a board has at most {MAX_WIDTH} columns"
    if runners_above + row.count(RUNNER) > 1:
        return row.rindex(RUNNER) + 1, f"a second {RUNNER}; the runner has only one start"
    return None


def _under_marker(marker: re.Match[str]) -> str:
    around = marker.string[max(0, marker.start() - 1) : marker.end() + 1]
    return CATWALK if CATWALK in around or LODE in around else AIR
