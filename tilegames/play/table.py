"""Live play: who sits at a match, and when their moves are made."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, NoReturn

from tilegames.engine.core import Bot, State
from tilegames.engine.errors import BadCommand, Refused
from tilegames.engine.match import Match
from tilegames.engine.text import quoted
from tilegames.play.player import Player

Change = Callable[["Table[Any]"], object]


class Host:
    """Where a match lives: by default, in this process. No host may keep the loop waiting."""

    private = True
    """No one else is at the table, so it can be paused, saved and dealt anew."""
    fair = False
    """Others are competed with, so there are no hints and no undo."""
    restarts = True
    counts = True
    """Its games are saved, and earn scores and stars."""

    def change(self, table: "Table[Any]", change: Change) -> None:
        """Make a change, now or soon, to the table or to a draft that it then takes after."""
        change(table)

    def tick(self, table: "Table[Any]") -> None:
        self.change(table, Table.pass_tick)

    def change_now(self, table: "Table[Any]", change: Change) -> None:
        """The same for a script, which waits for it, and hears if it is `Refused`."""
        change(table)

    def pass_time(self, match: Match[Any]) -> None:
        match.wait()

    def left(self, player: Player[Any]) -> None:
        """A player has got up."""


class Table(Generic[State]):
    """A match with its players and bots."""

    def __init__(
        self,
        match: Match[State],
        bots: Mapping[str, Bot[State]] | None = None,
        host: Host | None = None,
    ) -> None:
        self.match = match
        self.host = host or Host()
        self.private = self.host.private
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
        player: Player[State] = Player(self, self.human_seats if seats is None else seats)
        self._players.update(dict.fromkeys(player.seats, player))
        self.away.difference_update(player.seats)
        return player

    def leave(self, player: Player[State]) -> None:
        player.cancel()
        self.away.update(seat for seat in player.seats if self._players.get(seat) is player)
        self.host.left(player)

    @property
    def frame_seconds(self) -> float:
        game, match = self.match.game, self.match
        return game.tick_seconds(match.setup.options) / game.frames_per_tick(match.state)

    def next_frame(self) -> bool:
        """Let a frame pass, and say whether that brings a tick."""
        self.frame = (self.frame + 1) % self.match.game.frames_per_tick(self.match.state)
        return not self.frame

    def tick(self) -> None:
        self.host.tick(self)

    def serve(self, player: Player[State], seat: str) -> None:
        """Make the moves in a seat's queue that are due."""
        self._players[seat] = player
        self.host.change(self, lambda table: table._serve(seat))

    def make(self, player: Player[State], command: str) -> None:
        """Make a move now, whatever the pace, or raise `Refused`."""
        self.host.change_now(self, lambda table: table._make(player.seats, command))

    def ask_to_restart(self, player: Player[State]) -> None:
        self.host.change(self, lambda table: table._ask_to_restart(player.seats))

    def restart(self, asker: Player[State] | None = None) -> None:
        """Start afresh. Only the asker's queue carries on: the others' were for the old game."""
        self.asked_to_restart.clear()
        self.match = Match(self.match.game, self.match.setup, self.match.origin._replace(daily=""))
        if self._games_own_bots:
            self.bots = self.match.game.bots(self.match.setup)
        for player in self._players.values():
            if player is not asker:
                player.cancel()

    def announce(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    def pass_tick(self) -> None:
        """For the host to call."""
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
        elif self._drain(seat):
            self.announce()

    def _make(self, seats: Sequence[str], command: str) -> None:
        if self.match.game.asks_for_restart(command):
            self._ask_to_restart(seats)
        else:
            self._play(seats, command)

    def _play(self, seats: Sequence[str], command: str) -> None:
        if self.host.fair and self.match.is_assist(command):
            self._refuse("Fair play: there is no undo here")
        if self._owner(command) not in (None, *seats):
            self._refuse("There is no piece of yours there")
        self.match.play(command)

    def _spelt(self, command: str) -> str:
        """A view's or a bot's command as a script would have it, so that its record opens."""
        if self.match.is_assist(command) or self.match.game.asks_for_restart(command):
            return command
        try:
            commands = self.match.game.parse(command)
        except BadCommand as error:
            self._refuse(str(error))
        if len(commands) != 1:
            self._refuse(f"{quoted(command)} is not a single move")
        return commands[0]

    def _refuse(self, reason: str) -> NoReturn:
        self.match.rejected += 1
        raise Refused(reason)

    def _owner(self, command: str) -> str | None:
        match = self.match
        return None if match.is_assist(command) else match.game.seat_of(match.state, command)

    def _ask_to_restart(self, seats: Sequence[str]) -> None:
        self.asked_to_restart.update(seats)
        if self.host.restarts and self.asked_to_restart.issuperset(self.human_seats):
            self.restart(self._players.get(seats[0]) if seats else None)
        self.announce()

    def _take_turn(self, seat: str) -> bool:
        if seat not in self.bots:
            return seat in self._players and self._drain(seat)
        match = self.match
        if match.finished or not match.game.can_move(match.state, seat, match.tick):
            return False
        command = self.bots[seat](match.state, match.tick)
        if command is not None:
            with suppress(Refused):
                self._play([seat], self._spelt(command))
        return command is not None

    def _drain(self, seat: str) -> bool:
        player, moved = self._players[seat], False
        while (queue := player.queues[seat]) and self._is_due(player, seat, queue[0]):
            try:
                self._make(player.seats, self._spelt(queue.popleft()))
                moved = True
            except Refused as refusal:
                player.refusal = str(refusal)
        return moved

    def _is_due(self, player: Player[State], seat: str, command: str) -> bool:
        match = self.match
        if match.game.asks_for_restart(command) or match.is_assist(command) or match.finished:
            return True
        # Hot-seat commands may move either side, each at its own pace.
        owner = self._owner(command)
        mover = owner if owner is not None and owner in player.seats else seat
        return match.game.can_move(match.state, mover, match.tick)
