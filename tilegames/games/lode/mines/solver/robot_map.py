"""Where robots could get to if they went wherever the runner wished."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from heapq import heappop, heappush

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell, row_of
from tilegames.games.lode.graph import PAUSE_EVERY, Work
from tilegames.games.lode.mines.level import Terrain

FAR = 80
"""The distance given to a robot that cannot get to where it is wanted."""

_HOLE_COST = 6
_BURIAL_COST = 30
_BURIED = -1
"""A pretend tile in which a robot is between its burial and its return."""
_KEPT_DISTANCES = 200_000


class RobotMap:
    """The tiles that robots might reach by walking, through holes or by being buried."""

    def __init__(self, terrain: Terrain, diggable: Set[Cell]) -> None:
        self._terrain = terrain
        self._diggable = diggable
        self._entries: dict[Cell, list[tuple[int, Cell]]] = defaultdict(list)
        self._distances: dict[frozenset[Cell], dict[Cell, int]] = {}
        self.tiles: set[Cell] = set()

    def explore(self, starts: Iterable[Cell]) -> Work[None]:
        self.tiles.update(starts)
        frontier = sorted(self.tiles)
        for count, cell in enumerate(frontier, 1):
            for cost, onward in self._moves_from(cell):
                self._entries[onward].append((cost, cell))
                if onward not in self.tiles:
                    self.tiles.add(onward)
                    frontier.append(onward)
            if count % PAUSE_EVERY == 0:
                yield

    def distance(self, robots: Iterable[Cell], targets: frozenset[Cell]) -> Work[int]:
        """The cost of bringing the nearest robot to a target. It is `FAR` only if none can come."""
        if targets not in self._distances:
            if len(self._distances) * len(self.tiles) > _KEPT_DISTANCES:
                self._distances.clear()
            self._distances[targets] = yield from self._distances_to(targets)
        found = self._distances[targets]
        return min([found.get(cell, FAR) for cell in robots], default=FAR)

    def _distances_to(self, targets: frozenset[Cell]) -> Work[dict[Cell, int]]:
        found: dict[Cell, int] = {}
        frontier = [(0, cell) for cell in sorted(targets)]
        while frontier:
            distance, cell = heappop(frontier)
            if cell not in found:
                found[cell] = min(distance, FAR - 1)
                for cost, source in self._entries[cell]:
                    heappush(frontier, (distance + cost, source))
                if len(found) % (2 * PAUSE_EVERY) == 0:
                    yield
        return found

    def _moves_from(self, cell: Cell) -> Iterator[tuple[int, Cell]]:
        terrain, beneath = self._terrain, cell + DOWN
        if cell == _BURIED:
            yield from ((1, each) for each in sorted(terrain.empty) if row_of(each) == 1)
            return
        ends = [beneath]
        if cell in terrain.holds or beneath in terrain.footing:
            ends += [cell + LEFT, cell + RIGHT]
        if cell in terrain.ladders or cell in self._diggable:
            ends.append(cell + UP)
        if cell in self._diggable:
            yield _BURIAL_COST, _BURIED
        for end in ends:
            if end in self._diggable:
                yield _HOLE_COST, end
            elif end not in terrain.walls and (end == beneath or end not in terrain.trapdoors):
                yield 1, end
