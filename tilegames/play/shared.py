"""One match in a file, for processes that each play a seat of it.

Every change is made under a lock: read what the others did, add to it, and rename a new file
into place. So no move is lost, and the file is whole whenever a process is killed.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tilegames.engine.board import Board
from tilegames.engine.core import Setup, State
from tilegames.engine.errors import BoardError, InputError, Refused
from tilegames.engine.game import Game
from tilegames.engine.match import Match
from tilegames.engine.record import dumps, loads, record_of
from tilegames.engine.restore import play_entry, restore
from tilegames.play.table import Player, Table
from tilegames.storage.locking import LockedFile

FORMAT_VERSION = 1
MAGIC = "tilegames shared"

LIVE_PATIENCE, PATIENCE = 0.01, 10.0
"""Seconds to wait for the lock: in live play, where the next tick tries again, and otherwise."""
_HICCUPS = 3
"""This many ticks in a row must fail before the player is told."""
_MOVES, _END = "\nmoves\n", "end\n"


def join_shared(game: Game[State], setup: Setup, path: Path, seat: str) -> Player[State]:
    """Take a seat in the game that `path` holds, or start one there; or raise `InputError`."""
    return SharedTable(Match(game, setup), path, seat).player


class _Company(NamedTuple):
    """The file's `table` line: what it knows of the players."""

    running: bool = False
    """Everyone has arrived. It stays so if someone leaves, and the others play on."""
    asked: tuple[str, ...] = ()
    saw_end: tuple[str, ...] = ()


class _Copy(NamedTuple):
    """The file as last read or written, so that only what is new need be parsed or spelt."""

    text: str = ""
    id: str = ""
    moves: str = ""
    logged: int = 0
    tick: int = 0
    company: _Company = _Company()


class SharedTable(Table[State]):
    private = False

    def __init__(self, match: Match[State], path: Path, seat: str) -> None:
        super().__init__(match, bots={})
        self.player = self.join([seat])
        self._seat = seat
        self._own_setup = match.setup
        self._file = LockedFile(path)
        self._seat_lock = self._file.lock(seat)
        self._copy = _Copy()
        self._beat = self._failures = 0
        try:
            with self._file.locked(PATIENCE):
                self._arrive()
        except BaseException:
            self._seat_lock.release()
            raise
        self._beat = self.match.tick

    def leave(self, player: Player[State]) -> None:
        super().leave(player)
        if player is self.player:
            self._seat_lock.release()

    def tick(self) -> None:
        try:
            self._share(super().tick, LIVE_PATIENCE)
            self._failures = 0
        except InputError as error:
            self._failures += 1
            if self._failures >= _HICCUPS:
                self.waiting = f"Waiting: {error}"
        self.announce()

    def serve(self, player: Player[State], seat: str) -> None:
        serve = super().serve
        with suppress(InputError):  # The moves stay in their queue for the next tick.
            self._share(lambda: serve(player, seat), LIVE_PATIENCE)
        self.announce()

    def make(self, player: Player[State], command: str) -> None:
        make = super().make
        if self._file.held:
            make(player, command)
            return
        try:
            self._share(lambda: make(player, command), PATIENCE)
        except InputError as error:
            self.match.rejected += 1
            raise Refused(str(error)) from error

    def ask_to_restart(self, player: Player[State]) -> None:
        ask = super().ask_to_restart
        if self._file.held:
            ask(player)
        else:
            with suppress(InputError):
                self._share(lambda: ask(player), LIVE_PATIENCE)

    def announce(self) -> None:
        if not self._file.held:  # No one sees a move until it is safely in the file.
            super().announce()

    def _pass_time(self) -> None:
        """Whoever ticks first moves the one clock on, and the others follow it."""
        if self.match.tick == self._beat:
            self.match.wait()
        self._beat = self.match.tick

    def _share(self, act: Callable[[], None], patience: float) -> None:
        with self._file.locked(patience), self._all_or_nothing():
            self._pull(self._file.read())
            self._look_around()
            act()
            self._push()

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        match, queue = self.match, self.player.queues[self._seat]
        before = (match, match.state, match.tick, self._beat, self._copy)
        logged, queued, asked = len(match.log), list(queue), set(self.asked_to_restart)
        try:
            yield
        except (InputError, OSError):
            self.match, match.state, match.tick, self._beat, self._copy = before
            self.asked_to_restart = asked
            del match.log[logged:]
            queue.clear()
            queue.extend(queued)
            raise

    def _arrive(self) -> None:
        if not self._seat_lock.take():
            raise InputError(
                f"someone is already playing {self._seat} in {self._file.name}; "
                "take the other side, or another file"
            )
        self._look_around()
        text = self._file.read()
        if f"\n{MAGIC} " in f"\n{text}":
            self._pull(text)
        elif text.strip():
            self.match = self._from_position(Board(self._file.name, text))
        alone = len(self.away) == len(self.human_seats) - 1
        if alone and self._seat in self._copy.company.saw_end:
            self.match, self._copy = Match(self.match.game, self._own_setup), _Copy()
            self.asked_to_restart.clear()
        company = self._copy.company
        running = not self.away or (company.running and not alone)
        self._copy = self._copy._replace(text="", company=company._replace(running=running))
        self._look_around()
        self._push()

    def _from_position(self, board: Board) -> Match[State]:
        """The match for a file with nothing but a position, in just the form we would write."""
        game = self.match.game
        with suppress(BoardError):
            match = Match(game, self._own_setup._replace(boards=(board,)))
            if _words(board) == _words(Board("", game.shared_lines(match.state))):
                return match
        raise InputError(
            f"{board.name} holds no shared {game.about.title} that can be played, "
            "and was left alone; name a new file"
        )

    def _look_around(self) -> None:
        others = [seat for seat in self.human_seats if seat != self._seat]
        self.away = {seat for seat in others if self._file.lock(seat).is_free()}
        ready = self._copy.company.running or self.match.finished
        self.waiting = "" if ready else f"Waiting for {' and '.join(others).title()} to join"

    def _pull(self, text: str) -> None:
        """Catch up with the file. If it has gone, the next push puts it back."""
        copy, match = self._copy, self.match
        if text in (copy.text, ""):
            self._copy = copy._replace(text=text)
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
        self.asked_to_restart = set(company.asked).intersection(self.human_seats)
        moves = moves.rpartition(_END.strip())[0]
        self._copy = _Copy(text, news.id, moves, len(self.match.log), news.ticks, company)

    def _adopt(self, recorded: str) -> None:
        """Take up the file's game, but for the options that name our seat, a path or a look."""
        game, own = self.match.game, self._own_setup.options
        record = loads(recorded, self._file.name)
        if record.game != game.about.name:
            raise InputError(f"{self._file.name} holds another game than {game.about.title}")
        options = dict(record.setup.options)
        for option in game.about.options:
            if option.path or option.cosmetic or own[option.name] == self._seat:
                options[option.name] = own[option.name]
        record = record._replace(setup=record.setup._replace(options=options))
        self.match = restore(record, lambda _: game, self._file.name)
        self.player.cancel()

    def _push(self) -> None:
        copy, match = self._copy, self.match
        if copy.id != match.id:
            copy = _Copy(company=_Company(copy.company.running))
        saw_end = {*copy.company.saw_end, self._seat} if match.finished else set()
        company = copy.company._replace(
            asked=tuple(sorted(self.asked_to_restart)), saw_end=tuple(sorted(saw_end))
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
        self._copy = _Copy(text, match.id, moves, *progress)


def _split(text: str, name: str) -> tuple[_Company, str]:
    """A shared file's `table` line, and its record."""
    _, found, rest = f"\n{text}".partition(f"\n{MAGIC} ")
    if not found:
        raise InputError(f"{name} no longer holds this game")
    try:
        version, line, recorded = rest.split("\n", 2)
        if int(version) > FORMAT_VERSION:
            raise InputError(f"{name} is from a newer tilegames; upgrade to open it")
        table = json.loads(line.removeprefix("table "))
        asked, saw_end = (tuple(map(str, table[field])) for field in ("asked", "saw_end"))
        return _Company(bool(table["running"]), asked, saw_end), recorded
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f"{name} is damaged; remove it, or name a new file") from None


def _words(board: Board) -> list[str]:
    return [word for row in board.rows() for word in row.text.split()]
