"""One viewer's place at a table."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic

from tilegames.engine.core import Setup, State
from tilegames.ui.seat import Company


class Player(Generic[State]):
    """The `Seat` that a view is handed. Only the `Table` knows both types by name."""

    def __init__(self, table: Any, seats: Iterable[str]) -> None:
        self.table = table
        self.seats = tuple(seats)
        self.queues: dict[str, deque[str]] = {seat: deque() for seat in self.seats}
        self.refusal = ""
        self.find_ghosts: Callable[[], Sequence[State]] = tuple

    @property
    def state(self) -> State:
        state: State = self.table.match.state
        return state

    @property
    def tick(self) -> int:
        return int(self.table.match.tick)

    @property
    def frame(self) -> int:
        return int(self.table.frame)

    @property
    def setup(self) -> Setup:
        setup: Setup = self.table.match.setup
        return setup

    @property
    def match_id(self) -> str:
        return str(self.table.match.id)

    @property
    def company(self) -> Company:
        return Company(self.table.bots.keys(), self.table.away, self.table.asked_to_restart)

    @property
    def ghosts(self) -> Sequence[State]:
        return self.find_ghosts()

    def queued(self, seat: str) -> int:
        return len(self.queues[seat])

    def play(self, *commands: str, seat: str = "") -> None:
        if self.seats:
            seat = seat or self.seats[0]
            self.queues[seat].extend(commands)
            self.table.serve(self, seat)

    def cancel(self, seat: str = "") -> None:
        # A new queue, since a host may yet take from the old one the moves that it has made.
        self.queues |= {each: deque() for each in ([seat] if seat else self.seats)}
