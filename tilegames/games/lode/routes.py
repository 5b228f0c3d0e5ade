"""Where the runner can go, robots aside. Each long job is a generator that pauses often."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from tilegames.games.lode.terrain import DOWN, LEFT, RIGHT, Cell, Terrain

T = TypeVar("T")
Work = Generator[None, None, T]
Links = Mapping[Cell, Sequence[Cell]]

PAUSE_EVERY = 128


class Chart(NamedTuple):
    """The cells that can be reached. A hole that he might burn is its cell, made negative."""

    exits: Links
    entries: Links
    regions: Sequence[Sequence[Cell]]
    """Within a region every cell leads to every other. No way leads to an earlier region."""
    region_of: Mapping[Cell, int]

    def first_of(self, cells: Iterable[Cell]) -> list[Cell]:
        """Those of some charted cells that must be visited before the others."""
        by_region = defaultdict(list)
        for cell in cells:
            by_region[self.region_of[cell]].append(cell)
        return by_region[min(by_region)]


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def chart(terrain: Terrain, start: Cell, arcade: bool) -> Work[Chart]:
    """Kosaraju's method: a depth-first walk, then floods against the flow in reverse order."""
    exits = {start: _exits(terrain, start, arcade)}
    entries: dict[Cell, list[Cell]] = {start: []}
    path = [(start, iter(exits[start]))]
    left_behind: list[Cell] = []
    while path:
        if (len(exits) + len(left_behind)) % PAUSE_EVERY == 0:
            yield
        cell, untried = path[-1]
        for onward in untried:
            entries.setdefault(onward, []).append(cell)
            if onward not in exits:
                exits[onward] = _exits(terrain, onward, arcade)
                path.append((onward, iter(exits[onward])))
                break
        else:
            left_behind.append(path.pop()[0])
    return (yield from _divide(exits, entries, left_behind[::-1]))


def distances(links: Links, sources: Iterable[Cell]) -> Work[dict[Cell, int]]:
    """How many links it is from the nearest source to each cell that they lead to."""
    found = dict.fromkeys(sources, 0)
    queue = list(found)
    for count, cell in enumerate(queue, 1):
        if count % (4 * PAUSE_EVERY) == 0:
            yield
        for onward in links[cell]:
            if onward not in found:
                found[onward] = found[cell] + 1
                queue.append(onward)
    return found


def _exits(terrain: Terrain, cell: Cell, arcade: bool) -> list[Cell]:
    if cell < 0:
        return [-cell + DOWN]
    exits = terrain.exits(cell)
    if not arcade and cell in terrain.footing:
        exits += [-(cell + side) for side in (LEFT, RIGHT) if cell + side in terrain.catwalks]
    return exits


def _divide(exits: Links, entries: Links, order: Sequence[Cell]) -> Work[Chart]:
    regions: list[list[Cell]] = []
    region_of: dict[Cell, int] = {}
    for first in order:
        if first in region_of:
            continue
        region_of[first] = len(regions)
        region = [first]
        for cell in region:
            for source in entries[cell]:
                if source not in region_of:
                    region_of[source] = len(regions)
                    region.append(source)
                    if len(region) % PAUSE_EVERY == 0:
                        yield
        regions.append(region)
        if len(regions) % PAUSE_EVERY == 0:
            yield
    return Chart(exits, entries, regions, region_of)
