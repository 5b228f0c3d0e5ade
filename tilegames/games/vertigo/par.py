"""Par: the fewest blasts with which the solver wins, given a fixed amount of work.

Hints are also made here, since they follow the solution that sets the par.
"""

from collections import deque
from collections.abc import Generator, Iterator
from functools import lru_cache
from threading import Lock

from tilegames.api import Search
from tilegames.games.vertigo.rules import Layout, Line, Position
from tilegames.games.vertigo.solver import beams, rest_of_solution, solve, winning

ENOUGH = 1000
"""How many boards the search tries. It counts work and not time, so all machines agree."""
PERSISTENCE = 8
"""The factor by which `ENOUGH` is multiplied while no win has been found."""
BRICK_FACTOR = 8
"""How much more each remaining brick costs than usual, so that large blasts are preferred."""


def shortest_win(layout: Layout, enough: int = ENOUGH) -> Generator[None, None, Line]:
    """Return the shortest win found, or () if none was. Yields about once a millisecond."""
    best = yield from rest_of_solution(layout.opening, layout.solution)
    if 0 < len(best) <= layout.par:
        return best
    work = 0.0
    found = False
    for beam in beams(layout.opening, BRICK_FACTOR):
        while not beam.finished and work + beam.scaled_work < enough * PERSISTENCE:
            yield from beam.step()
        best = min(filter(None, (best, beam.win)), key=len, default=())
        found = found or bool(beam.win)
        work += beam.scaled_work
        if (beam.finished and beam.exhaustive) or work >= enough * (1 if found else PERSISTENCE):
            break
    return best


class ParSearch:
    """One board's search for its shortest win, shared by the view, the hints and the stars."""

    def __init__(self, layout: Layout) -> None:
        self.line: Line | None = None
        """The winning blasts. None until the search is done, and empty if it found no win."""
        self._search = self._run(layout)
        self._lock = Lock()
        """Guards the search, because the map screen asks for pars from another thread."""

    def steps(self) -> Iterator[None]:
        """Carry the search on to its end, yielding about once a millisecond."""
        while self.line is None:
            with self._lock:
                next(self._search, None)
            yield None

    def finish(self) -> Line:
        deque(self.steps(), maxlen=0)
        return self.line or ()

    def _run(self, layout: Layout) -> Iterator[None]:
        self.line = yield from shortest_win(layout)


@lru_cache(maxsize=512)
def search_for(layout: Layout) -> ParSearch:
    return ParSearch(layout)


def hint(position: Position) -> Search:
    """Search for a hint: the rest of the par solution if it still wins, or else any win."""
    search = search_for(position.layout)
    if not position.blasts:
        yield from search.steps()
    if line := (yield from rest_of_solution(position, search.line or ())):
        yield winning(line)
    else:
        yield from solve(position, best_effort=False)
