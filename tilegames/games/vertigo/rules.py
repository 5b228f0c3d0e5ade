"""The rules of Vertigo. `x` counts columns from the left, and `y` bricks from the ground."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tilegames.api import Refused, numbers

LETTERS = "RBGYODPC"
MAX_QUALITY = 6
WIN_POINTS = 50
FULL_BONUS = 100
TICKS_PER_BONUS_POINT = 5

Spot = tuple[int, int]
Line = tuple[Spot, ...]
"""A sequence of blasts, each given by the position of one of the bricks that it removes."""
Columns = tuple[str, ...]
"""A letter for each brick, from the ground up. An empty column keeps its place, as ""."""


class Layout(NamedTuple):
    """The opening board and the settings of a board, which stay the same for the whole game."""

    columns: Columns
    people: tuple[int | None, ...]
    height: int
    letters: str
    """The letter that stands for each colour, in the order of `LETTERS`."""
    solution: tuple[Spot, ...] = ()
    """Blasts that the board file claims will win. They are not checked until they are played."""
    par: int = 0
    """The number of blasts for three stars, or 0 if the solver is to find it."""
    rescue: bool = False
    """If true, freeing everyone wins, whatever bricks are left."""

    @property
    def opening(self) -> "Position":
        return Position(self, self.columns, self.people)


class Position(NamedTuple):
    """The board during a game, with the people freed and the blasts made so far."""

    layout: Layout
    columns: Columns
    people: tuple[int | None, ...]
    """For each column, the greatest height from which the person on it will climb down."""
    freed: tuple[int, ...] = ()
    blasts: tuple[Spot, ...] = ()

    @property
    def bricks(self) -> int:
        return sum(map(len, self.columns))

    @property
    def stranded(self) -> int:
        return len(self.people) - self.people.count(None)


def brick_at(columns: Columns, spot: Spot) -> str:
    """A brick's letter, or an empty string where there is no brick."""
    x, y = spot
    return columns[x][y] if 0 <= x < len(columns) and 0 <= y < len(columns[x]) else ""


def bloc_at(columns: Columns, spot: Spot) -> frozenset[Spot]:
    """The bricks that a blast here would remove: none, if the brick is alone or missing."""
    letter = brick_at(columns, spot)
    bloc = {spot}
    edge = [spot] if letter else []
    while edge:
        x, y = edge.pop()
        for beside in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if beside not in bloc and brick_at(columns, beside) == letter:
                bloc.add(beside)
                edge.append(beside)
    return frozenset(bloc if len(bloc) > 1 else ())


def blocs(columns: Columns) -> list[Spot]:
    """The position of one brick in each bloc, which is a touching group of one colour."""
    seen: set[Spot] = set()
    found = []
    for spot in sorted(matches(columns)):
        if spot not in seen:
            seen |= bloc_at(columns, spot)
            found.append(spot)
    return found


def matches(columns: Columns) -> Iterator[Spot]:
    """The lower or left brick of every matching pair of neighbours."""
    for x, (column, right) in enumerate(pairwise((*columns, ""))):
        for other in column[1:], right:
            for y, (one, two) in enumerate(zip(column, other, strict=False)):
                if one == two:
                    yield x, y


def blast(position: Position, spot: Spot) -> Position:
    """Blast a bloc. Bricks and people fall, those low enough go free, and columns close up."""
    bloc = bloc_at(position.columns, spot)
    if not bloc:
        lone = brick_at(position.columns, spot)
        raise Refused("A lone brick cannot be blasted" if lone else "There is no brick there")
    fallen = fall(position.columns, bloc)
    leaving = going_free(fallen, position.people)
    people = [None if x in leaving else quality for x, quality in enumerate(position.people)]
    order = closing_order(fallen)
    return Position(
        layout=position.layout,
        columns=tuple(fallen[x] for x in order),
        people=tuple(people[x] for x in order),
        freed=(*position.freed, *leaving.values()),
        blasts=(*position.blasts, spot),
    )


def fall(columns: Columns, bloc: Collection[Spot]) -> Columns:
    fallen = list(columns)
    for x, y in sorted(bloc, reverse=True):
        fallen[x] = fallen[x][:y] + fallen[x][y + 1 :]
    return tuple(fallen)


def going_free(columns: Columns, people: tuple[int | None, ...]) -> dict[int, int]:
    """Map the column of each person low enough to climb down to that person's number."""
    return {
        x: quality
        for x, quality in enumerate(people)
        if quality is not None and len(columns[x]) <= quality
    }


def closing_order(columns: Columns) -> list[int]:
    """The column indexes in their new order, with the empty columns moved to the right."""
    return sorted(range(len(columns)), key=lambda x: not columns[x])


def is_cleared(position: Position) -> bool:
    return not any(position.columns)


def is_won(position: Position) -> bool:
    return not position.stranded if position.layout.rescue else is_cleared(position)


def is_over(position: Position) -> bool:
    return not _has_bloc(position.columns) or (position.layout.rescue and is_won(position))


@lru_cache(maxsize=1024)
def _has_bloc(columns: Columns) -> bool:
    """Whether any blast is still possible. Cached, as the screen asks several times a frame."""
    return any(matches(columns))


def bonus(tick: int) -> int:
    return max(0, FULL_BONUS - tick // TICKS_PER_BONUS_POINT)


def score(position: Position, tick: int) -> int:
    points = len(position.freed)
    if not position.stranded and is_over(position):
        points += position.columns.count("")
    if is_won(position):
        points += WIN_POINTS + bonus(tick)
    return points


def command(spot: Spot) -> str:
    return f"blast {spot[0]} {spot[1]}"


def spot_of(command: str) -> Spot:
    x, y = numbers(command)
    return x, y
