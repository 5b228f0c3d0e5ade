"""Packs a board into one integer (a `table`), so that bit operations replace the solver's loops.

Each column is a run of lanes, one lane to a colour, with a bit for each row and a spare bit on
top. A shift by 1 therefore gives the brick above, and a shift by `stride` the brick beside, for
every brick and colour at once.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilegames.games.vertigo.rules import Columns, Spot

_REMEMBERED_BITS = 20_000_000


class Fall(NamedTuple):
    """Precomputed masks that apply one blast to any board that has the same group of bricks."""

    still: int
    """A mask of the cells that do not move."""
    drops: tuple[tuple[int, int], ...]
    """Masks of the cells that fall, each with how far."""
    grounded: tuple[int, ...]
    """The columns that may now be empty, from the right."""
    color: int
    """A mask of the bloc's colour."""
    surroundings: int
    """A mask of the bloc's columns and the one on either side."""


class Packing:
    """The bit layout for one board and all positions that follow. `start` is that board, packed."""

    def __init__(self, columns: Columns, people: Sequence[int | None] = ()) -> None:
        """Choose the bit layout.

        With `people`, an extra lane marks the lowest row too high for each.
        """
        letters = sorted(set("".join(columns)))
        self.has_people = bool(people)
        self.rows = max(map(len, columns))
        self.lane = lane = self.rows + 1
        self.people_shift = len(letters) * lane
        self.stride = stride = self.people_shift + (lane if people else 0)
        self.each_color = sum(1 << color * lane for color in range(len(letters)))
        self.each_column = sum(1 << x * stride for x in range(len(columns)))
        self.size = stride * len(columns)
        self.ground = self.each_color * self.each_column
        self.spares = self.ground << self.rows
        self.bricks = self.spares - self.ground
        first_color = (self.each_column << self.rows) - self.each_column
        self.colors = [first_color << color * lane for color in range(len(letters))]
        self._column_bases = [self.each_color << x * stride for x in range(len(columns))]
        self._falls: dict[int, Fall] = {}
        self._neighbourhoods: dict[int, int] = {}
        self.start = 0
        for x, column in enumerate(columns):
            bits = sum(1 << letters.index(letter) * lane + y for y, letter in enumerate(column))
            if people and (quality := people[x]) is not None and quality < len(column):
                bits |= 1 << self.people_shift + quality
            self.start |= bits << x * stride

    def count(self, table: int) -> int:
        return (table & self.bricks).bit_count()

    def height_limits(self, table: int) -> int:
        """In every colour's lane, a bit for the lowest brick that is too high for the person."""
        return (table >> self.people_shift & self.colors[0]) * self.each_color

    def stranded(self, table: int) -> int:
        return (table & self.height_limits(table)).bit_count() if self.has_people else 0

    def spot(self, bloc: int) -> Spot:
        bit = bloc.bit_length() - 1
        return bit // self.stride, bit % self.lane

    def blocs(self, table: int) -> Iterator[tuple[int, Fall]]:
        stride, falls, neighbourhoods = self.stride, self._falls, self._neighbourhoods
        bricks = table & self.bricks
        upright, flat = bricks & bricks >> 1, bricks & bricks >> stride
        unseen = upright | upright << 1 | flat | flat << stride
        while unseen:
            bloc, grown = 0, 1 << unseen.bit_length() - 1
            while grown != bloc:
                bloc = grown
                grown = (neighbourhoods.get(bloc) or self._with_neighbours(bloc)) & unseen
            unseen ^= bloc
            yield bloc, falls.get(bloc) or self._fall(bloc)

    def after(self, table: int, fall: Fall) -> int:
        after = table & fall.still
        for mask, distance in fall.drops:
            after |= (table & mask) >> distance
        for x in fall.grounded:
            if not after & self._column_bases[x]:
                after = self._without_column(after, x)
        return after

    def closed_up(self, table: int) -> int:
        """Remove every empty column. `after` removes only those that its own blast emptied."""
        for x in reversed(range(len(self._column_bases))):
            if not table & self._column_bases[x]:
                table = self._without_column(table, x)
        return table

    def _without_column(self, table: int, x: int) -> int:
        edge = x * self.stride
        return table & (1 << edge) - 1 | table >> edge + self.stride << edge

    def _with_neighbours(self, bloc: int) -> int:
        """A mask of these bricks and their neighbours. It is cached, since few shapes occur."""
        if len(self._neighbourhoods) * self.size > _REMEMBERED_BITS:
            self._neighbourhoods.clear()
            self._falls.clear()
        stride = self.stride
        mask = self._neighbourhoods[bloc] = (
            bloc | bloc << 1 | bloc >> 1 | bloc << stride | bloc >> stride
        )
        return mask

    def _fall(self, bloc: int) -> Fall:
        top = bloc.bit_length() - 1
        x, color = top // self.stride, top % self.stride // self.lane
        full = (1 << self.rows) - 1
        moving = 0
        drops: dict[int, int] = {}
        grounded = []
        while x >= 0 and (holes := bloc >> x * self.stride + color * self.lane & full):
            if holes & 1:
                grounded.append(x)
            above = full & -(holes & -holes)
            moving |= above * self._column_bases[x]
            above ^= holes
            while above:
                lowest = above & -above
                run = above & ~(above + lowest)
                distance = (holes & lowest - 1).bit_count()
                drops[distance] = drops.get(distance, 0) | run * self._column_bases[x]
                above ^= run
            x -= 1
        still = (1 << self.size) - 1 ^ moving
        masks = tuple((mask, distance) for distance, mask in drops.items())
        around = (1 << (top // self.stride + 2) * self.stride) - (1 << max(0, x) * self.stride)
        fall = self._falls[bloc] = Fall(still, masks, tuple(grounded), self.colors[color], around)
        return fall
