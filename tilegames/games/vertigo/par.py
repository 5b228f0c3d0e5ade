"""Par: the fewest blasts with which the solver wins, given a fixed amount of work.

Hints come from here too, since they follow the win that par is counted from.
"""

from collections import deque
from collections.abc import Generator, Iterator
from functools import lru_cache
from threading import Lock

from tilegames.api import Search
from tilegames.games.vertigo.rules import Layout, Line, Position
from tilegames.games.vertigo.solver import beams, rest_of_solution, solve, winning

ENOUGH = 1000
"""How many tables the search tries. It counts work and not time, so all machines agree."""
PERSISTENCE = 8
"""How many times that much to try, while no win has been found."""
BRICK_FACTOR = 8
"""How much more than usual a brick counts against a table, which favours large blasts."""


def shortest_win(layout: Layout, enough: int = ENOUGH) -> Generator[None, None, Line]:
    """Return the shortest win found, or no blasts. It yields about once a millisecond."""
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
    """One table's search for its shortest win, shared by the view, the hints and the stars."""

    def __init__(self, layout: Layout) -> None:
        self.line: Line | None = None
        """None until the search is done, and empty if it found no win."""
        self._search = self._run(layout)
        self._lock = Lock()
        """A pack's map asks for pars from another thread."""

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
    """Follow the win that par is counted from while it still works, and otherwise find any win."""
    search = search_for(position.layout)
    if not position.blasts:
        yield from search.steps()
    if line := (yield from rest_of_solution(position, search.line or ())):
        yield winning(line)
    else:
        yield from solve(position, best_effort=False)
