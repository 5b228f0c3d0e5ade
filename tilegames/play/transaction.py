"""Reads and writes the shared file in which several processes play one match.

Every change is made under a lock: read what the others did, add to it, and rename a new file
into place. So no move is lost, and killing a process never leaves the file half written.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from tilegames.engine.board import Board
from tilegames.engine.errors import BoardError, InputError
from tilegames.engine.match import Match
from tilegames.engine.record import dumps, loads, record_of
from tilegames.engine.restore import play_entry, restore
from tilegames.play.table import Change, Host, Player, Table
from tilegames.storage.locking import Lock, LockedFile

FORMAT_VERSION = 1
MAGIC = "tilegames shared"
_MOVES, _END = "\nmoves\n", "end\n"


class _TableLine(NamedTuple):
    """The file's `table` line, which records the state of the players."""

    running: bool = False
    """Whether every player has joined. It stays true if one leaves, so the others play on."""
    asked: tuple[str, ...] = ()
    """The seats that have asked for a new game."""
    saw_end: tuple[str, ...] = ()
    """The seats that have been shown the finished game."""


class _Snapshot(NamedTuple):
    """The file as it was last read or written, so that only new moves are parsed or formatted."""

    text: str = ""
    id: str = ""
    moves: str = ""
    logged: int = 0
    tick: int = 0
    company: _TableLine = _TableLine()


class Transaction(Host):
    """One locked read, change and write of the file.

    It works on a copy of the player's `Table`, so it can run on any thread, and a failure changes
    nothing.
    """

    def __init__(self, file: LockedFile, player: Player[Any], last: "Transaction | None") -> None:
        (self._seat,) = player.seats
        self._file = file
        self._known: _Snapshot = last._known if last else _Snapshot()
        self._last_tick: int = last._last_tick if last else 0
        self.table: Table[Any] = Table(player.table.match.copy(), {}, self)
        self.table.asked_to_restart.update(player.table.asked_to_restart)
        self.player = self.table.join(player.seats)
        self.player.queues[self._seat].extend(player.queues[self._seat])

    def pass_time(self, match: Match[Any]) -> None:
        """Play a tick, unless another process has played one since this process last looked."""
        if match.tick == self._last_tick:
            match.wait()
        self._last_tick = match.tick

    def run(self, changes: Iterable[Change], lock_seconds: float) -> None:
        with self._file.locked(lock_seconds):
            self._pull(self._file.read())
            self._check_seats()
            for change in changes:
                change(self.table)
            self._push()

    def arrive(self, seat_lock: Lock, lock_seconds: float) -> None:
        """Take our seat in the file's match, or write our own match there if it has none."""
        table, own = self.table, self.table.match
        with self._file.locked(lock_seconds):
            if not seat_lock.take():
                raise InputError(
                    f"someone is already playing {self._seat} in {self._file.name}; "
                    "take the other side, or another file"
                )
            self._check_seats()
            text = self._file.read()
            if f"\n{MAGIC} " in f"\n{text}":
                self._pull(text)
            elif text.strip():
                table.match = self._from_position(Board(self._file.name, text))
            alone = len(table.away) == len(table.human_seats) - 1
            if alone and self._seat in self._known.company.saw_end:
                table.match, self._known = Match(own.game, own.setup), _Snapshot()
                table.asked_to_restart.clear()
            company = self._known.company
            running = not table.away or (company.running and not alone)
            self._known = self._known._replace(text="", company=company._replace(running=running))
            self._check_seats()
            self._push()
        self._last_tick = table.match.tick

    def _from_position(self, board: Board) -> Match[Any]:
        """Start a match from a file that holds only a position, written as the game writes it."""
        game = self.table.match.game
        with suppress(BoardError):
            match = Match(game, self.table.match.setup._replace(boards=(board,)))
            if _words(board) == _words(Board("", game.shared_lines(match.state))):
                return match
        raise InputError(
            f"{board.name} holds no shared {game.about.title} that can be played, "
            "and was left alone; name a new file"
        )

    def _check_seats(self) -> None:
        others = [seat for seat in self.table.human_seats if seat != self._seat]
        self.table.away = {seat for seat in others if self._file.lock(seat).is_free()}
        ready = self._known.company.running or self.table.match.finished
        self.table.waiting = "" if ready else f"Waiting for {' and '.join(others).title()} to join"

    def _pull(self, text: str) -> None:
        """Play the moves that others have added to the file. If it was deleted, change nothing."""
        copy, match = self._known, self.table.match
        if text in (copy.text, ""):
            self._known = copy._replace(text=text)
            return
        name = self._file.name
        company, recorded = _split(text, name)
        head, _, moves = recorded.partition(_MOVES)
        known = copy.moves if moves.startswith(copy.moves) else ""
        news = loads(head + _MOVES + moves[len(known) :], name)
        if (news.id, known) == (copy.id, copy.moves) and news.ticks >= match.tick:
            for entry in news.log:
                play_entry(match, entry)
            match.wait(news.ticks - match.tick)
        else:
            self._adopt(recorded)
        self.table.asked_to_restart = set(company.asked).intersection(self.table.human_seats)
        moves = moves.rpartition(_END.strip())[0]
        self._known = _Snapshot(
            text, news.id, moves, len(self.table.match.log), news.ticks, company
        )

    def _adopt(self, recorded: str) -> None:
        """Replace our match with the file's, but keep our seat, paths and display options."""
        game, own = self.table.match.game, self.table.match.setup.options
        record = loads(recorded, self._file.name)
        if record.game != game.about.name:
            raise InputError(f"{self._file.name} holds another game than {game.about.title}")
        options = dict(record.setup.options)
        for option in game.about.options:
            if option.path or option.cosmetic or own[option.name] == self._seat:
                options[option.name] = own[option.name]
        record = record._replace(setup=record.setup._replace(options=options))
        self.table.match = restore(record, lambda _: game, self._file.name)
        self.player.cancel()

    def _push(self) -> None:
        """Write the match to the file, if anything has changed."""
        copy, match = self._known, self.table.match
        if copy.id != match.id:
            copy = _Snapshot(company=_TableLine(copy.company.running))
        saw_end = {*copy.company.saw_end, self._seat} if match.finished else set()
        company = copy.company._replace(
            asked=tuple(sorted(self.table.asked_to_restart)), saw_end=tuple(sorted(saw_end))
        )
        progress = (len(match.log), match.tick, company)
        if copy.text and progress == (copy.logged, copy.tick, copy.company):
            return
        news = record_of(match)._replace(log=match.log[copy.logged :], rejected=0)
        head, _, added = dumps(news).partition(_MOVES)
        moves = copy.moves + added.removesuffix(_END)
        text = (
            f"{match.game.shared_lines(match.state)}{MAGIC} {FORMAT_VERSION}\n"
            f"table {json.dumps(company._asdict())}\n{head}{_MOVES}{moves}{_END}"
        )
        self._file.write(text)
        self._known = _Snapshot(text, match.id, moves, *progress)


def _split(text: str, name: str) -> tuple[_TableLine, str]:
    """Split a shared file into its `table` line and its record."""
    _, found, rest = f"\n{text}".partition(f"\n{MAGIC} ")
    if not found:
        raise InputError(f"{name} no longer holds this game")
    try:
        version, line, recorded = rest.split("\n", 2)
        if int(version) > FORMAT_VERSION:
            raise InputError(f"{name} is from a newer tilegames; upgrade to open it")
        table = json.loads(line.removeprefix("table "))
        asked, saw_end = (tuple(map(str, table[field])) for field in ("asked", "saw_end"))
        return _TableLine(bool(table["running"]), asked, saw_end), recorded
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f"{name} is damaged; remove it, or name a new file") from None


def _words(board: Board) -> list[str]:
    return [word for row in board.rows() for word in row.text.split()]
