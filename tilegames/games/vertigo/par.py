"""Par: the fewest blasts with which the solver wins, given a fixed amount of work."""

from collections import deque
from collections.abc import Generator, Iterator
from functools import lru_cache
from itertools import islice
from threading import Lock

from tilegames.api import Rating
from tilegames.games.vertigo.rules import Layout, Line
from tilegames.games.vertigo.solver import beams, rest_of_solution

ENOUGH = 1000
"""How many tables the search tries. It counts work and not time, so all machines agree."""
PERSISTENCE = 8
"""How many times that much to try, while no win has been found."""
BRICK_FACTOR = 8
"""How much more than usual a brick counts against a table, which favours large blasts."""


def shortest_win(layout: Layout, enough: int = ENOUGH) -> Generator[None, None, Line]:
    """Return the shortest win found, or no blasts. It yields about once a millisecond."""
    best = yield from rest_of_solution(layout.opening)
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


class Par:
    """A view works it out a little at a time, so that it is ready when the game ends."""

    def __init__(self, layout: Layout) -> None:
        self.blasts = layout.par or None
        """None until the search is done, and 0 if that found no win."""
        self._steps = self._search(layout)
        self._lock = Lock()

    def work(self, steps: int | None = None) -> None:
        """Search for so many steps, or to the end."""
        with self._lock:
            deque(islice(self._steps, steps), maxlen=0)

    def _search(self, layout: Layout) -> Iterator[None]:
        self.blasts = self.blasts or len((yield from shortest_win(layout)))


@lru_cache(maxsize=512)
def par_of(layout: Layout) -> Par:
    return Par(layout)


def rating(layout: Layout, blasts: int) -> Rating | None:
    """Two stars allow a blast over par for every five of it."""
    search = par_of(layout)
    search.work()
    par = search.blasts
    return Rating(blasts, par, par + (par + 4) // 5, "blast") if par else None
