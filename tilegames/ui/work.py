"""Slow work, such as a search, done in short steps between keys and ticks."""

from collections.abc import Iterator

from tilegames.engine.search import TimedSearch

SLICE_SECONDS = 0.001


class SlicedWork:
    """The unfinished tasks of one screen or view.

    A task is an iterator that does about a millisecond of work in each step. It yields something
    true when there is something new to draw.
    """

    def __init__(self) -> None:
        self._tasks: dict[str, Iterator[object]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._tasks

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def start(self, name: str, task: Iterator[object]) -> None:
        """Add a task, in place of any that has the same name."""
        self._tasks[name] = task

    def cancel(self, name: str) -> None:
        self._tasks.pop(name, None)

    def step(self) -> bool:
        """Do one step of the task whose turn it is. Return whether a new frame is needed."""
        name = next(iter(self._tasks))
        # Move the task to the back of the queue, so that tasks take turns.
        task = self._tasks[name] = self._tasks.pop(name)
        try:
            return bool(next(task))
        except StopIteration:
            if self._tasks.get(name) is task:
                del self._tasks[name]
            return True

    def steps(self) -> Iterator[bool]:
        """All the remaining work, as a single task."""
        while self.busy:
            yield self.step()


def in_slices(search: TimedSearch) -> Iterator[None]:
    """Run a search as a task. Its result is in `search.best` afterwards."""
    while not search.done:
        search.think(SLICE_SECONDS)
        yield None
