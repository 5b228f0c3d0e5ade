"""The ghost: the player's fastest win on a board, replayed beside the present attempt."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from tilegames.engine.core import Status
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Match
from tilegames.engine.record import Record, record_of
from tilegames.engine.restore import opening, play_entry
from tilegames.engine.stars import award, board_key
from tilegames.play.table import Table
from tilegames.session.jobs import Jobs
from tilegames.session.stakes import board_in_play
from tilegames.storage.records import read_record
from tilegames.storage.store import Store
from tilegames.storage.tables import table_of
from tilegames.storage.worker import Lane


class Ghost:
    """Loads the fastest win on the board in play, and stores a faster one."""

    def __init__(self, table: Table[Any], store: Store, jobs: Jobs) -> None:
        self._table, self._store, self._jobs = table, store, jobs
        self._board: tuple[int, str] | None = None
        """The index and the key of the board whose ghost was last requested."""
        self._run: Sequence[Any] = ()
        """The ghost's state at each tick, from its last spawn to its win."""
        self._won_in = 0
        """The ticks that the player's own win took, once the board is won."""

    @property
    def ticks(self) -> int:
        """How long the ghost takes to win, or 0 if there is none."""
        return max(0, len(self._run) - 1)

    @property
    def best_ticks(self) -> int:
        """The fastest win so far, which may be the one just made, or 0 if there is none."""
        counted = () if self._table.match.assisted else (self._won_in,)
        return min(filter(None, (self.ticks, *counted)), default=0)

    def states(self) -> Sequence[Any]:
        """The ghost's state at this moment, or nothing once it has won."""
        match = self._table.match
        tick = match.game.ticks_in_life(match.state)
        return self._run[tick : tick + 1] if tick < self.ticks else ()

    def comparison(self) -> str:
        """How the player's win compares with the ghost's, or "" if either is missing."""
        match = self._table.match
        if not (self._won_in and self.ticks):
            return ""
        lead = (self.ticks - self._won_in) * match.game.tick_seconds(match.setup.options)
        if not lead:
            return "You tied with your ghost"
        return f"{abs(lead):.1f} s {'ahead of' if lead > 0 else 'behind'} your ghost"

    def follow(self) -> None:
        """Load a ghost when a board begins, and store the player's run when it is won."""
        match = self._table.match
        number = board_in_play(match)
        if not self._board or self._board[0] != number:
            self._board, self._run = (number, board_key(match, number)), ()
            find = partial(self._find, match.copy(), self._board[1])
            self._jobs.run(find, partial(self._found, self._board), lane=Lane.SCORES)
        if match.status is not Status.WON:
            self._won_in = 0
        elif not self._won_in:
            self._won_in, key = match.game.ticks_in_life(match.state), self._board[1]
            if key and self._store.ghosts and not award(match, number).capped_by:
                add = partial(self._store.ghosts.add, key, self._won_in, record_of(match))
                self._jobs.run(add, lane=Lane.SCORES)

    def _find(self, match: Match[Any], key: str) -> Sequence[Any]:
        store, game = self._store, match.game
        path = store.ghosts.fastest(game.about.name, key) if key and store.ghosts else None
        with suppress(InputError):  # A ghost whose record is lost or damaged is simply absent.
            if not path and len(match.setup.boards) == 1:
                table = table_of(game, match.setup, match.origin)
                name = store.scores.fastest_win(store.player, game.about.name, table)
                path = store.records / name if name else None
            if path:
                return _last_life(read_record(path), game)
        return ()

    def _found(self, board: tuple[int, str], run: Sequence[Any]) -> None:
        if board is self._board:
            self._run = run


def _last_life(record: Record, game: Game[Any]) -> list[Any]:
    """Replay a record, and return the state after each tick since the player last spawned."""
    match, log = opening(record, lambda _: game), deque(record.log)
    states: list[Any] = []
    while True:
        while log and log[0][0] == match.tick:
            play_entry(match, log.popleft())
        states[game.ticks_in_life(match.state) :] = [match.state]
        if match.finished or match.tick >= record.ticks:
            return states
        match.wait()
