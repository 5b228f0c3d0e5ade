"""Live play: who sits at a match, and when their moves are made."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Generic

from tilegames.engine.core import Bot, Setup, State
from tilegames.engine.errors import Refused
from tilegames.engine.match import Match
from tilegames.ui.seat import Company


class Player(Generic[State]):
    """One viewer's place at a table: the `Seat` that a view is handed."""

    def __init__(self, table: "Table[State]", seats: Iterable[str]) -> None:
        self.table = table
        self.seats = tuple(seats)
        self.queues: dict[str, deque[str]] = {seat: deque() for seat in self.seats}
        self.refusal = ""

    @property
    def state(self) -> State:
        return self.table.match.state

    @property
    def tick(self) -> int:
        return self.table.match.tick

    @property
    def frame(self) -> int:
        return self.table.frame

    @property
    def setup(self) -> Setup:
        return self.table.match.setup

    @property
    def match_id(self) -> str:
        return self.table.match.id

    @property
    def company(self) -> Company:
        return Company(self.table.bots.keys(), self.table.away, self.table.asked_to_restart)

    def queued(self, seat: str) -> int:
        return len(self.queues[seat])

    def play(self, *commands: str, seat: str = "") -> None:
        if self.seats:
            seat = seat or self.seats[0]
            self.queues[seat].extend(commands)
            self.table.serve(self, seat)

    def cancel(self, seat: str = "") -> None:
        for each in [seat] if seat else self.seats:
            self.queues[each].clear()


class Table(Generic[State]):
    """A match with its players and bots."""

    private = True
    """No one else is at this table, so it can be paused, saved and dealt anew."""

    def __init__(self, match: Match[State], bots: Mapping[str, Bot[State]] | None = None) -> None:
        self.match = match
        self.frame = 0
        self.bots = match.game.bots(match.setup) if bots is None else bots
        self._games_own_bots = bots is None
        self.watchers: set[Callable[[], None]] = set()
        """Each is called when there is something new to see."""
        self.waiting = ""
        """What play is held up for, in words. No time passes until it is empty."""
        self.asked_to_restart: set[str] = set()
        self.away: set[str] = set()
        """The seats whose players have left."""
        self._seats = list(match.game.seats(match.setup))
        self._players: dict[str, Player[State]] = {}

    @property
    def human_seats(self) -> list[str]:
        return [seat for seat in self.match.game.seats(self.match.setup) if seat not in self.bots]

    def join(self, seats: Iterable[str] | None = None) -> Player[State]:
        """Take the given seats, or all that no bot has."""
        player = Player(self, self.human_seats if seats is None else seats)
        self._players.update(dict.fromkeys(player.seats, player))
        self.away.difference_update(player.seats)
        return player

    def leave(self, player: Player[State]) -> None:
        player.cancel()
        self.away.update(seat for seat in player.seats if self._players.get(seat) is player)

    @property
    def frame_seconds(self) -> float:
        game, match = self.match.game, self.match
        return game.tick_seconds(match.setup.options) / game.frames_per_tick(match.state)

    def next_frame(self) -> bool:
        """Let a frame pass, and say whether that brings a tick."""
        self.frame = (self.frame + 1) % self.match.game.frames_per_tick(self.match.state)
        return not self.frame

    def tick(self) -> None:
        if self.waiting:
            return
        self._pass_time()
        movers = [seat for seat in self._seats if self._take_turn(seat)]
        if len(movers) > 1:
            self._seats.reverse()  # Seats that move on one tick take it in turn to go first.
        self.announce()

    def serve(self, player: Player[State], seat: str) -> None:
        """Make the moves in a seat's queue that are due."""
        if self.waiting:
            player.cancel()
        elif self._drain(player, seat):
            self.announce()

    def make(self, player: Player[State], command: str) -> None:
        """Make a move now, whatever the pace, or raise `Refused`."""
        if self.match.game.asks_for_restart(command):
            self.ask_to_restart(player)
            return
        if self.match.game.seat_of(self.match.state, command) not in (None, *player.seats):
            self.match.rejected += 1
            raise Refused("There is no piece of yours there")
        self.match.play(command)

    def ask_to_restart(self, player: Player[State]) -> None:
        self.asked_to_restart.update(player.seats)
        if self.asked_to_restart.issuperset(self.human_seats):
            self.restart(player)
        self.announce()

    def restart(self, asker: Player[State] | None = None) -> None:
        """Start afresh. Only the asker's queue carries on: the others' were for the old game."""
        self.asked_to_restart.clear()
        self.match = Match(self.match.game, self.match.setup)
        if self._games_own_bots:
            self.bots = self.match.game.bots(self.match.setup)
        for player in self._players.values():
            if player is not asker:
                player.cancel()

    def announce(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    def _pass_time(self) -> None:
        self.match.wait()

    def _take_turn(self, seat: str) -> bool:
        if seat not in self.bots:
            return seat in self._players and self._drain(self._players[seat], seat)
        match = self.match
        if match.finished or not match.game.can_move(match.state, seat, match.tick):
            return False
        command = self.bots[seat](match.state, match.tick)
        if command is not None:
            with suppress(Refused):
                match.play(command)
        return command is not None

    def _drain(self, player: Player[State], seat: str) -> bool:
        moved = False
        queue = player.queues[seat]
        while queue and self._is_due(player, seat, queue[0]):
            try:
                self.make(player, queue.popleft())
                moved = True
            except Refused as refusal:
                player.refusal = str(refusal)
        return moved

    def _is_due(self, player: Player[State], seat: str, command: str) -> bool:
        match = self.match
        if match.game.asks_for_restart(command) or match.finished:
            return True
        # Hot-seat commands may move either side, each at its own pace.
        owner = match.game.seat_of(match.state, command)
        mover = owner if owner is not None and owner in player.seats else seat
        return match.game.can_move(match.state, mover, match.tick)
