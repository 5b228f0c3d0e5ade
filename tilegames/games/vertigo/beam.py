"""One pass of a beam search: blast by blast, keep only the most promising tables."""

from collections.abc import Callable, Iterator
from heapq import heappush, heapreplace
from math import inf

from tilegames.games.vertigo.bitboard import Packing
from tilegames.games.vertigo.judge import Judge
from tilegames.games.vertigo.recall import Line

Trail = tuple[int, "Trail"] | None
"""The last bloc blasted, and the trail that led to it."""

MAX_WIDTH = 6000
"""On a table of the default size. A larger one gets fewer, to fit the same memory."""
_DEFAULT_BITS = 700
_TABLES_BETWEEN_YIELDS = 50


class Beam:
    def __init__(self, packing: Packing, effort: float, judge_for: Callable[[int], Judge]) -> None:
        """`effort` is the width at the start. `judge_for` is given the number of bricks left."""
        self._packing = packing
        self._effort = effort
        self._judge_for = judge_for
        self._bulk = max(1, packing.size / _DEFAULT_BITS)
        self._level: list[tuple[float, int, Trail]] = [(0, packing.start, None)]
        """A heap by merit, so the worst table is first."""
        self.exhaustive = True
        """No table has been dropped for lack of room."""
        self.work = 0
        self.win: Line = ()

    @property
    def finished(self) -> bool:
        return not self._level

    def tables(self) -> Iterator[tuple[int, Trail]]:
        return ((table, trail) for _, table, trail in self._level)

    def step(self, keep_doomed: bool = False) -> Iterator[None]:
        """Go one blast deeper. A table is doomed when some colour is down to one brick."""
        packing = self._packing
        bricks = packing.count(max(self._level)[1])
        judge, width = self._judge_for(bricks), self._width(bricks)
        until_yield = stint = max(1, int(_TABLES_BETWEEN_YIELDS / self._bulk))
        kept: list[tuple[float, int, Trail]] = []
        seen: set[int] = set()
        for _, parent, trail in self._level:
            for bloc, table, doomed in packing.blasts(parent):
                if not (until_yield := until_yield - 1):
                    until_yield = stint
                    yield None
                if not trail:
                    table = packing.closed_up(table)
                if not table:
                    self.win, self._level = self.line((bloc, trail)), []
                    return
                if table in seen or (doomed and not keep_doomed):
                    continue
                seen.add(table)
                if (cost := judge(table)) == inf:
                    continue
                if len(kept) < width:
                    heappush(kept, (-cost, table, (bloc, trail)))
                    continue
                self.exhaustive = False
                if -cost > kept[0][0]:
                    heapreplace(kept, (-cost, table, (bloc, trail)))
        self.work += len(seen)
        self._level = kept
        yield None

    def line(self, trail: Trail) -> Line:
        spots = []
        while trail:
            bloc, trail = trail
            spots.append(self._packing.spot(bloc))
        return tuple(reversed(spots))

    def _width(self, bricks: int) -> int:
        """Most passes fail in their last moves, where tables are also cheapest, so widen there."""
        start = self._packing.count(self._packing.start)
        widening: float = ((start + 40) / (bricks + 40)) ** 2.5
        return max(1, round(min(MAX_WIDTH / self._bulk, self._effort * widening)))
