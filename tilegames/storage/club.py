"""A server's own data: names, bans, ratings and contests, in one SQLite file."""

import itertools
import sqlite3
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import NamedTuple

from tilegames.engine.record import Record, dumps
from tilegames.engine.text import count, printable, shorten
from tilegames.storage.atomic import make_folder
from tilegames.storage.database import Database

NAME_CELLS = 16
FIRST_RATING = 1200
_RATING_STEP = 32
_VERSION_1 = (
    """CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT NOT NULL,
        renamed INTEGER NOT NULL DEFAULT 0, banned INTEGER NOT NULL DEFAULT 0)""",
    "CREATE TABLE names (folded TEXT PRIMARY KEY, key TEXT NOT NULL)",
    """CREATE TABLE ratings (game TEXT NOT NULL, key TEXT NOT NULL, points REAL NOT NULL,
        won INTEGER NOT NULL, drawn INTEGER NOT NULL, lost INTEGER NOT NULL,
        PRIMARY KEY (game, key))""",
    "CREATE TABLE rated (match TEXT PRIMARY KEY)",
    """CREATE TABLE contests (number INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL,
        terms TEXT NOT NULL, ends REAL NOT NULL, deal TEXT NOT NULL)""",
    """CREATE TABLE attempts (contest INTEGER NOT NULL, key TEXT NOT NULL, id TEXT NOT NULL,
        status TEXT NOT NULL, score INTEGER NOT NULL, ticks INTEGER NOT NULL, save TEXT NOT NULL,
        PRIMARY KEY (contest, key))""",
)


class Account(NamedTuple):
    name: str
    renamed: bool = False
    """The host chose the name, so the login name no longer counts."""
    banned: bool = False


class Rank(NamedTuple):
    game: str
    key: str
    points: float = FIRST_RATING
    won: int = 0
    drawn: int = 0
    lost: int = 0


class Standing(NamedTuple):
    key: str
    id: str
    status: str
    """`playing` until the attempt is finished, and `dropped` if the host has struck it out."""
    score: int
    ticks: int


class Contest(NamedTuple):
    number: int
    game: str
    terms: str
    ends: float
    deal: str
    """The record of a match not yet begun. It holds the secret seed."""
    standings: Sequence[Standing]
    """The best first."""

    def time_left(self, now: float) -> str:
        seconds = self.ends - now
        for unit, length in (("day", 86400), ("hour", 3600)):
            if seconds >= 2 * length:
                return f"{count(round(seconds / length), unit)} left"
        return f"{count(int(seconds // 60) + 1, 'minute')} left" if seconds > 0 else "ended"

    def ranked(self) -> list[Standing]:
        return [each for each in self.standings if each.status != "dropped"]


class Roll(NamedTuple):
    """The whole file, as read at one moment."""

    accounts: dict[str, Account]
    owners: dict[str, str]
    """The key that each folded name belongs to."""
    ranks: list[Rank]
    contests: list[Contest]


def tidy_name(text: str) -> str:
    """A leading `~` marks a guest, so no one may choose it."""
    return shorten(" ".join(printable(text[:100]).split()).lstrip("~ "), NAME_CELLS) or "player"


def folded(name: str) -> str:
    """Names that differ only in case, width or invisible joiners are one name."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in plain if unicodedata.category(char) != "Cf")


def forms_of(name: str) -> Iterator[str]:
    """A name, and then its numbered forms."""
    yield name
    for number in map(str, itertools.count(2)):
        yield shorten(name, NAME_CELLS - len(number)) + number


class ClubFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "club.sqlite"
        self._database = Database(self.path, [_VERSION_1])

    def found(self, players: Iterable[tuple[str, str]]) -> None:
        """Give names to the keys and names of earlier results, the oldest first."""
        with self._writing() as database:
            for key, name in players:
                _claim(database, key, tidy_name(name))

    def read(self, ending_after: float = 0.0) -> Roll:
        with self._database.reading() as database:
            if not database:
                return Roll({}, {}, [], [])
            ask = database.execute
            ask("BEGIN")
            standings = """SELECT key, id, status, score, ticks FROM attempts WHERE contest = ?
                ORDER BY score DESC, status != 'won', ticks"""
            contests = [
                Contest(*row)._replace(
                    standings=[Standing(*each) for each in ask(standings, row[:1])]
                )
                for row in ask(
                    "SELECT *, 0 FROM contests WHERE ends > ?", (ending_after,)
                ).fetchall()
            ]
            return Roll(
                {key: Account(*rest) for key, *rest in ask("SELECT * FROM players")},
                dict(ask("SELECT * FROM names")),
                [Rank(*row) for row in ask("SELECT * FROM ratings ORDER BY points DESC")],
                contests,
            )

    def claim(self, key: str, name: str) -> None:
        with self._writing() as database:
            _claim(database, key, name)

    def rename(self, key: str, old: str, new: str) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM names WHERE folded = ?", (folded(old),))
            database.execute("INSERT OR REPLACE INTO names VALUES (?, ?)", (folded(new), key))
            database.execute("UPDATE players SET name = ?, renamed = 1 WHERE key = ?", (new, key))

    def ban(self, key: str, banned: bool) -> None:
        with self._writing() as database:
            database.execute("UPDATE players SET banned = ? WHERE key = ?", (banned, key))

    def forget(self, keys: Iterable[str]) -> None:
        """Free the names of those among these keys of whom nothing else is recorded."""
        with self._writing() as database:
            database.executemany(
                """DELETE FROM players WHERE key = ? AND NOT banned AND NOT renamed
                AND key NOT IN (SELECT key FROM ratings UNION SELECT key FROM attempts)""",
                [(key,) for key in keys],
            )
            database.execute("DELETE FROM names WHERE key NOT IN (SELECT key FROM players)")

    def rate(
        self, match: str, game: str, keys: Sequence[str], share: float
    ) -> list[tuple[int, int]]:
        """Elo. The first key's `share` is 1, ½ or 0. Returns each one's rating before and after."""
        with self._writing() as database:
            if not database.execute("INSERT OR IGNORE INTO rated VALUES (?)", (match,)).rowcount:
                return []
            query = "SELECT * FROM ratings WHERE game = ? AND key = ?"
            first, second = (
                Rank(*database.execute(query, (game, key)).fetchone() or (game, key))
                for key in keys
            )
            gain = _RATING_STEP * (share - 1 / (1 + 10 ** ((second.points - first.points) / 400)))
            changes = []
            for rank, own, points in ((first, share, gain), (second, 1 - share, -gain)):
                tally = (rank.won + (own == 1), rank.drawn + (own == 0.5), rank.lost + (own == 0))
                row = (game, rank.key, rank.points + points, *tally)
                database.execute("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", row)
                changes.append((round(rank.points), round(rank.points + points)))
            return changes

    def add_contest(self, deal: Record, terms: str, ends: float) -> int:
        with self._writing() as database:
            row = (deal.game, terms, ends, dumps(deal))
            return (
                database.execute("INSERT INTO contests VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
                or 0
            )

    def attempt(self, contest: int, key: str, fresh: Record) -> tuple[str, str]:
        """The status and the save of a key's one attempt, which is `fresh` if it had none."""
        with self._writing() as database:
            database.execute(
                "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, 'playing', 0, 0, ?)",
                (contest, key, fresh.id, dumps(fresh)),
            )
            query = "SELECT status, save FROM attempts WHERE contest = ? AND key = ?"
            status, save = database.execute(query, (contest, key)).fetchone()
            return status, save

    def keep_attempt(self, record: Record, status: str) -> None:
        with self._writing() as database:
            database.execute(
                "UPDATE attempts SET status = ?, score = ?, ticks = ?, save = ? "
                "WHERE id = ? AND status = 'playing'",
                (status, record.score, record.ticks, dumps(record), record.id),
            )

    def drop_attempt(self, id: str) -> None:
        """Its row stays, so that the key gets no second attempt."""
        with self._writing() as database:
            database.execute("UPDATE attempts SET status = 'dropped' WHERE id = ?", (id,))

    def _writing(self) -> AbstractContextManager[sqlite3.Connection]:
        if not self.path.exists():
            make_folder(self.path.parent)
            with suppress(OSError):  # SQLite will say why.
                self.path.touch(0o600)  # It holds secret seeds.
        return self._database.writing()


def _claim(database: sqlite3.Connection, key: str, wanted: str) -> None:
    if database.execute("SELECT 1 FROM players WHERE key = ? AND renamed", (key,)).fetchone():
        return
    for name in forms_of(wanted):
        database.execute("INSERT OR IGNORE INTO names VALUES (?, ?)", (folded(name), key))
        query = "SELECT 1 FROM names WHERE folded = ? AND key = ?"
        if database.execute(query, (folded(name), key)).fetchone():
            database.execute(
                "INSERT INTO players (key, name) VALUES (?, ?) "
                "ON CONFLICT (key) DO UPDATE SET name = excluded.name",
                (key, name),
            )
            return
