"""Searches of directed graphs. Each is a generator, so that it can pause for keys and ticks."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]
Links = Mapping[int, Sequence[int]]

PAUSE_EVERY = 128


class Chart(NamedTuple):
    """A directed graph of numbered places, divided into strongly connected regions."""

    exits: Links
    entries: Links
    regions: Sequence[Sequence[int]]
    """The strongly connected components, in topological order: no path leads to an earlier one."""
    region_of: Mapping[int, int]


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def chart(starts: Iterable[int], exits_of: Callable[[int], Sequence[int]]) -> Work[Chart]:
    """Find every place that the starts lead to, and its region, by Kosaraju's algorithm."""
    exits: dict[int, Sequence[int]] = {}
    entries: dict[int, list[int]] = {}
    finished: list[int] = []
    for start in starts:
        if start in exits:
            continue
        exits[start], entries[start] = exits_of(start), []
        path = [(start, iter(exits[start]))]
        while path:
            if (len(exits) + len(finished)) % PAUSE_EVERY == 0:
                yield
            place, untried = path[-1]
            for onward in untried:
                entries.setdefault(onward, []).append(place)
                if onward not in exits:
                    exits[onward] = exits_of(onward)
                    path.append((onward, iter(exits[onward])))
                    break
            else:
                finished.append(path.pop()[0])
    return (yield from _divide(exits, entries, finished[::-1]))


def distances(links: Links, sources: Iterable[int]) -> Work[dict[int, int]]:
    """The distance in links from the nearest source to every reachable place."""
    found = dict.fromkeys(sources, 0)
    queue = list(found)
    for count, place in enumerate(queue, 1):
        if count % (4 * PAUSE_EVERY) == 0:
            yield
        for onward in links[place]:
            if onward not in found:
                found[onward] = found[place] + 1
                queue.append(onward)
    return found


def _divide(exits: Links, entries: Links, order: Sequence[int]) -> Work[Chart]:
    regions: list[list[int]] = []
    region_of: dict[int, int] = {}
    for first in order:
        if first in region_of:
            continue
        region_of[first] = len(regions)
        region = [first]
        for count, place in enumerate(region, 1):
            for source in entries[place]:
                if source not in region_of:
                    region_of[source] = len(regions)
                    region.append(source)
            if count % (4 * PAUSE_EVERY) == 0:
                yield
        regions.append(region)
        if len(regions) % PAUSE_EVERY == 0:
            yield
    return Chart(exits, entries, regions, region_of)
