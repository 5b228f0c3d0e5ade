"""Finds a win: first by following a known solution, and then by ever wider beam searches."""

import itertools
from collections.abc import Generator, Iterator
from typing import NamedTuple

from tilegames.api import Dice, Finding, Search, Verdict, count
from tilegames.games.vertigo import rules
from tilegames.games.vertigo.beam import MAX_WIDTH, Aim, Beam, weight_factors
from tilegames.games.vertigo.bitboard import Packing
from tilegames.games.vertigo.rules import Columns, Line, Position, Spot

GROWTH = 1.6
WORK_AFTER_PROOF = 60_000
"""How many boards to search for the best losing script, once a win is proved impossible."""


def solve(position: Position, best_effort: bool) -> Search:
    """Search for a win. With `best_effort`, also report the best script that does not win."""
    line = yield from rest_of_solution(position, position.layout.solution)
    if not line and not rules.is_won(position):
        fallback = _BestEffort(position) if best_effort else None
        line = yield from _win(position, fallback)
        if not line:
            yield (fallback.finding if fallback else Finding())._replace(verdict=Verdict.IMPOSSIBLE)
            return
    yield winning(line)


def winning(line: Line) -> Finding:
    return Finding(Verdict.WINS, _script(line), count(len(line), "blast"))


def _win(
    position: Position, fallback: "_BestEffort | None"
) -> Generator[Finding | None, None, Line]:
    """Return the blasts of a win, or () once it is proved that no win exists."""
    if fallback and (win := (yield from fallback.improve())):
        return win
    work = 0
    for beam in beams(position):
        while not beam.finished:
            yield from beam.step()
        if beam.win:
            return beam.win
        if beam.exhaustive:
            break
        work += beam.work
        if fallback and fallback.is_due(work) and (win := (yield from fallback.improve())):
            return win
    while fallback and not fallback.perfect and fallback.work < WORK_AFTER_PROOF:
        yield from fallback.improve()
    return ()


def beams(position: Position, brick_factor: float = 1) -> Iterator[Beam]:
    """Yield ever wider beam searches, or none if a colour that must be cleared has one brick."""
    rescue = position.layout.rescue
    packing = Packing(position.columns, position.people if rescue else ())
    if rescue or all((packing.start & color).bit_count() != 1 for color in packing.colors):
        for effort, dice in _passes(1):
            yield Beam(
                packing,
                effort,
                weight_factors(dice, brick_factor),
                Aim.RESCUE if rescue else Aim.CLEAR,
            )


def _passes(effort: float) -> Iterator[tuple[float, Dice | None]]:
    """Yield each pass's beam width, and dice to vary its weights so that passes differ."""
    for number in itertools.count():
        yield effort, Dice("pass", number) if number else None
        effort = min(MAX_WIDTH, effort * GROWTH)


class _BestEffort:
    """The search for the script that frees most people, and then leaves fewest bricks."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._packing = Packing(position.columns, position.people if position.stranded else ())
        self._passes = itertools.chain([(0, None)], _passes(0.5))
        """The settings of each pass. The first is greedy, so even a short search finds a script."""
        self._best = (position.stranded, position.bricks)
        self.finding = Finding(note=self._note())
        self.work = 0
        self.perfect = False

    def is_due(self, other_work: int) -> bool:
        """Whether to run another pass. It gets far less time once its script frees everyone."""
        return not self.perfect and self.work < other_work * (0.7 if self._best[0] else 0.05)

    def improve(self) -> Generator[Finding | None, None, Line]:
        """Make one more pass. Return a win if it happens to find one."""
        packing = self._packing
        effort, dice = next(self._passes)
        aim = Aim.RESCUE if self._position.layout.rescue else Aim.BEST_EFFORT
        beam = Beam(packing, effort, weight_factors(dice), aim)
        while not beam.finished:
            yield from beam.step()
            for number, (table, trail) in enumerate(beam.tables(), 1):
                standing = (packing.stranded(table), packing.count(table))
                if standing < self._best:
                    self._best = standing
                    self.finding = Finding(script=_script(beam.line(trail)), note=self._note())
                    yield self.finding
                elif not number % 200:
                    yield None
        self.work += beam.work
        self.perfect = beam.exhaustive
        return beam.win

    def _note(self) -> str:
        stranded, bricks = self._best
        left = f"{count(bricks, 'brick')} left"
        if not self._position.stranded:
            return left
        return f"{count(stranded, 'person', 'people')} stranded, {left}"


def _script(line: Line) -> tuple[str, ...]:
    return tuple(map(rules.command, line))


class _TaggedTable(NamedTuple):
    """A board in which each brick has a unique tag, so that it can be found after it moves."""

    columns: Columns
    tags: Columns

    @classmethod
    def of(cls, columns: Columns) -> "_TaggedTable":
        rows = max(map(len, columns))
        tags = (range(x * rows, x * rows + len(column)) for x, column in enumerate(columns))
        return cls(columns, tuple("".join(map(chr, codes)) for codes in tags))

    def find(self, tag: str) -> Spot:
        places = ((x, column.index(tag)) for x, column in enumerate(self.tags) if tag in column)
        return next(places, (-1, -1))

    def without(self, bloc: frozenset[Spot]) -> "_TaggedTable":
        fallen = [rules.fall(columns, bloc) for columns in self]
        return _TaggedTable(*(tuple(filter(None, columns)) for columns in fallen))


def rest_of_solution(position: Position, solution: Line) -> Generator[None, None, Line]:
    """The blasts of `solution` that are still to be made from `position`, or () if they do not win.

    It tracks bricks and not places, so it still works after blasts made in another order.
    """
    table = opening = _TaggedTable.of(position.layout.columns)
    targets = []
    for spot in solution:
        bloc = rules.bloc_at(table.columns, spot)
        if not bloc:
            return ()
        targets += [table.tags[x][y] for x, y in sorted(bloc)]
        table = table.without(bloc)
        yield None
    table = opening
    for spot in position.blasts if targets else ():
        table = table.without(rules.bloc_at(table.columns, spot))
        yield None
    made = len(position.blasts)
    for tag in targets:
        spot = table.find(tag)
        if bloc := rules.bloc_at(table.columns, spot):
            position, table = rules.blast(position, spot), table.without(bloc)
            if rules.is_won(position):
                return position.blasts[made:]
            yield None
    return ()
