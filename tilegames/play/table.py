"""A match in live play: who plays each side, and when their queued moves are made."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, NoReturn

from tilegames.engine.core import Bot, Setup, State
from tilegames.engine.errors import BadCommand, Refused
from tilegames.engine.match import Match
from tilegames.engine.text import quoted
from tilegames.play.policy import ALONE, NEW_GAME, Policy
from tilegames.ui.seat import Company

Change = Callable[["Table[Any]"], object]


class Host:
    """Applies changes to a `Table`'s match. This base class applies them directly, in memory.

    Subclasses use a shared file or the server. No host may do I/O on the event loop.
    """

    policy: Policy = ALONE

    def change(self, table: Table[Any], change: Change) -> None:
        """Apply a change now or soon, to `table` or to a copy that later replaces its state."""
        change(table)

    def change_now(self, table: Table[Any], change: Change) -> None:
        """Apply a change before returning, and let `Refused` reach the caller. Scripts use this."""
        change(table)

    def tick(self, table: Table[Any]) -> None:
        self.change(table, Table.pass_tick)

    def pass_time(self, match: Match[Any]) -> None:
        match.wait()

    def left(self, player: Player[Any]) -> None:
        """Called when a player leaves the match."""


class Player(Generic[State]):
    """One person's part in a live match: the sides that they control, and their queued moves.

    It implements `Seat`, the interface through which a view reads the match and makes moves.
    """

    def __init__(self, table: Table[State], seats: Iterable[str]) -> None:
        self.table = table
        """The `Table` that was joined. Older plug-ins read its `match`, `bots` and `private`."""
        self.seats = tuple(seats)
        self.queues: dict[str, deque[str]] = {seat: deque() for seat in self.seats}
        """Each seat's commands that are waiting to be made."""
        self.refusal = ""
        self.has_played = False
        self.find_ghosts: Callable[[], Sequence[State]] = tuple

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

    @property
    def ghosts(self) -> Sequence[State]:
        return self.find_ghosts()

    @property
    def retries_are_free(self) -> bool:
        return self.table.match.origin.free_retries

    def queued(self, seat: str) -> int:
        return len(self.queues[seat])

    def play(self, *commands: str, seat: str = "") -> None:
        if self.seats:
            seat = seat or self.seats[0]
            self.has_played = True
            self.queues[seat].extend(commands)
            self.table.serve(self, seat)

    def cancel(self, seat: str = "") -> None:
        # Make a new queue instead of clearing this one. A shared file's host may still be removing
        # moves from the old queue.
        self.queues |= {each: deque() for each in ([seat] if seat else self.seats)}


class Table(Generic[State]):
    """A match together with its players, their queued moves, and the computer's seats."""

    def __init__(
        self,
        match: Match[State],
        bots: Mapping[str, Bot[State]] | None = None,
        host: Host | None = None,
    ) -> None:
        self.match = match
        self.host = host or Host()
        self.policy = self.host.policy
        self.private = self.policy.private
        self.frame = 0
        """How many frames of the coming tick have passed."""
        self.chosen_tick_seconds: float | None = None
        """The length of a tick, if the player has changed the speed during play."""
        self.bots = match.game.bots(match.setup) if bots is None else bots
        self._has_default_bots = bots is None
        self.watchers: set[Callable[[], None]] = set()
        """Callbacks that are called whenever the match changes."""
        self.waiting = ""
        """A message that says why play is held up, or "". No ticks pass while it is set."""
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
        player: Player[State] = Player(self, self.human_seats if seats is None else seats)
        self._players.update(dict.fromkeys(player.seats, player))
        self.away.difference_update(player.seats)
        return player

    def leave(self, player: Player[State]) -> None:
        player.cancel()
        self.away.update(seat for seat in player.seats if self._players.get(seat) is player)
        self.host.left(player)

    @property
    def tick_seconds(self) -> float:
        return self.chosen_tick_seconds or self.match.game.tick_seconds(self.match.setup.options)

    @property
    def frame_seconds(self) -> float:
        return self.tick_seconds / self.match.game.frames_per_tick(self.match.state)

    def pass_frame(self) -> None:
        """Let one frame pass. The last frame of a tick plays that tick."""
        self.frame = (self.frame + 1) % self.match.game.frames_per_tick(self.match.state)
        if not self.frame:
            self.tick()

    def tick(self) -> None:
        self.host.tick(self)

    def serve(self, player: Player[State], seat: str) -> None:
        """Make the moves in a seat's queue that are due."""
        self._players[seat] = player
        self.host.change(self, lambda table: table._serve(seat))

    def make(self, player: Player[State], command: str) -> None:
        """Make a move now, without waiting for the seat's turn, or raise `Refused`."""
        self.host.change_now(self, lambda table: table._make(player.seats, command))

    def checked_move(self, seats: Sequence[str], line: str) -> str:
        """Parse a line as exactly one game move, and return it in the form that records use.

        Raises `BadCommand` if it is not one move, and `Refused` if it is another seat's.
        """
        game = self.match.game
        commands = game.parse(line)
        if len(commands) != 1 or game.asks_for_restart(commands[0]):
            raise BadCommand(f"{quoted(line)} is not a single move")
        if game.seat_of(self.match.state, commands[0]) not in (None, *seats):
            raise Refused("There is no piece of yours there")
        return commands[0]

    def ask_to_restart(self, player: Player[State]) -> None:
        self.host.change(self, lambda table: table._ask_to_restart(player.seats))

    def restart(self, asker: Player[State] | None = None) -> None:
        """Start the match afresh. Queued moves are dropped, except those of the `asker`."""
        self.asked_to_restart.clear()
        self.frame = 0
        self.match = Match(self.match.game, self.match.setup, self.match.origin._replace(daily=""))
        if self._has_default_bots:
            self.bots = self.match.game.bots(self.match.setup)
        for player in self._players.values():
            if player is not asker:
                player.cancel()

    def announce(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    def pass_tick(self) -> None:
        """Play one tick, and then each seat's moves. Only the host calls this."""
        if self.waiting:
            return
        self.host.pass_time(self.match)
        movers = [seat for seat in self._seats if self._take_turn(seat)]
        if len(movers) > 1:
            self._seats.reverse()  # Seats that move on one tick take it in turn to go first.
        self.announce()

    def _serve(self, seat: str) -> None:
        if self.waiting:
            self._players[seat].cancel()
        elif self._play_queue(seat):
            self.announce()

    def _make(self, seats: Sequence[str], command: str) -> None:
        if self.match.game.asks_for_restart(command):
            self._ask_to_restart(seats)
        else:
            self._play(seats, command)

    def _play(self, seats: Sequence[str], command: str) -> None:
        if not self.match.is_assist(command):
            try:
                command = self.checked_move(seats, command)
            except (BadCommand, Refused) as error:
                self._refuse(str(error))
        elif reason := self.policy.why_not(command):
            self._refuse(reason)
        self.match.play(command)

    def _refuse(self, reason: str) -> NoReturn:
        self.match.rejected += 1
        raise Refused(reason)

    def _ask_to_restart(self, seats: Sequence[str]) -> None:
        self.asked_to_restart.update(seats)
        all_have_asked = self.asked_to_restart.issuperset(self.human_seats)
        if all_have_asked and not self.policy.why_not(NEW_GAME):
            self.restart(self._players.get(seats[0]) if seats else None)
        self.announce()

    def _take_turn(self, seat: str) -> bool:
        """Let a seat move if it can, and return whether it tried to."""
        if seat not in self.bots:
            return seat in self._players and self._play_queue(seat)
        match = self.match
        if match.finished or not match.game.can_move(match.state, seat, match.tick):
            return False
        command = self.bots[seat](match.state, match.tick)
        if command is not None:
            with suppress(Refused):
                self._play([seat], command)
        return command is not None

    def _play_queue(self, seat: str) -> bool:
        """Make a seat's queued moves that are due, and return whether any was accepted."""
        player, moved = self._players[seat], False
        while (queue := player.queues[seat]) and self._is_due(player, seat, queue[0]):
            try:
                self._make(player.seats, queue.popleft())
                moved = True
            except Refused as refusal:
                player.refusal = str(refusal)
        return moved

    def _is_due(self, player: Player[State], seat: str, command: str) -> bool:
        match = self.match
        if match.game.asks_for_restart(command) or match.is_assist(command) or match.finished:
            return True
        # With two players at one keyboard, check the side that this command moves.
        owner = match.game.seat_of(match.state, command)
        mover = owner if owner is not None and owner in player.seats else seat
        return match.game.can_move(match.state, mover, match.tick)
