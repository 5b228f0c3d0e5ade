"""Reads and writes `club.sqlite`: names, SSH keys, bans, ratings and contests."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from tilegames.club.club_snapshot import (
    DROPPED,
    Account,
    ClubSnapshot,
    Contest,
    KnownKey,
    Rank,
    Standing,
)
from tilegames.club.names import folded, forms_of, tidy_name
from tilegames.engine.errors import InputError
from tilegames.engine.record import Record, dumps
from tilegames.storage.atomic import make_folder
from tilegames.storage.database import Database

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
_VERSION_2 = (
    "ALTER TABLE contests ADD COLUMN title TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE contests ADD COLUMN place TEXT NOT NULL DEFAULT ''",
    """CREATE TABLE keys (key TEXT PRIMARY KEY, fingerprint TEXT NOT NULL,
        comment TEXT NOT NULL DEFAULT '', last_seen REAL NOT NULL DEFAULT 0)""",
    """CREATE TABLE joined (key TEXT PRIMARY KEY, member TEXT NOT NULL,
        merged INTEGER NOT NULL DEFAULT 0)""",
    "CREATE TABLE race_places (match TEXT PRIMARY KEY, place INTEGER NOT NULL)",
)


class ClubFile:
    """The club's database. Every method does I/O, and each write is one transaction."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "club.sqlite"
        self._database = Database(self.path, [_VERSION_1, _VERSION_2])

    def read(self, ending_after: float = 0.0) -> ClubSnapshot:
        with self._database.reading() as database:
            if not database:
                return ClubSnapshot({}, {}, [], [], {})
            ask = database.execute
            ask("BEGIN")
            standings = """SELECT key, id, status, score, ticks FROM attempts WHERE contest = ?
                ORDER BY score DESC, status != 'won', ticks"""
            rows = ask("SELECT * FROM contests WHERE ends > ?", (ending_after,)).fetchall()
            contests = [
                Contest(*row)._replace(
                    standings=[Standing(*each) for each in ask(standings, row[:1])]
                )
                for row in rows
            ]
            return ClubSnapshot(
                {key: Account(*rest) for key, *rest in ask("SELECT * FROM players")},
                dict(ask("SELECT * FROM names")),
                [Rank(*row) for row in ask("SELECT * FROM ratings ORDER BY points DESC")],
                contests,
                dict(ask("SELECT key, member FROM joined")),
            )

    # Names and keys

    def claim(self, players: Iterable[tuple[str, str]]) -> None:
        """Give each SSH key the name paired with it, or a numbered form if that name is taken."""
        with self._writing() as database:
            for key, name in players:
                _claim(database, key, tidy_name(name))

    def rename(self, key: str, old: str, new: str) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM names WHERE folded = ?", (folded(old),))
            database.execute("INSERT OR REPLACE INTO names VALUES (?, ?)", (folded(new), key))
            database.execute("UPDATE players SET name = ?, renamed = 1 WHERE key = ?", (new, key))

    def ban(self, key: str, banned: bool) -> None:
        with self._writing() as database:
            database.execute("UPDATE players SET banned = ? WHERE key = ?", (banned, key))

    def forget(self, keys: Iterable[str]) -> None:
        """Release these members' names for reuse.

        Members who are banned, renamed, rated or in a contest keep theirs.
        """
        with self._writing() as database:
            database.executemany(
                """DELETE FROM players WHERE key = ? AND NOT banned AND NOT renamed
                AND key NOT IN (SELECT key FROM ratings UNION SELECT key FROM attempts)""",
                [(key,) for key in keys],
            )
            database.execute("DELETE FROM names WHERE key NOT IN (SELECT key FROM players)")

    def known_keys(self) -> dict[str, KnownKey]:
        rows = self._database.rows("SELECT * FROM keys", (), [str, str, str, float])
        return {key: KnownKey(*rest) for key, *rest in rows}

    def note_seen(self, key: str, fingerprint: str, now: float) -> None:
        with self._writing() as database:
            database.execute(
                """INSERT INTO keys (key, fingerprint, last_seen) VALUES (?, ?, ?)
                ON CONFLICT (key) DO UPDATE SET last_seen = excluded.last_seen""",
                (key, fingerprint, now),
            )

    def note_listed(self, listed: Iterable[tuple[str, str, str]]) -> None:
        """Store the key, fingerprint and comment of each line of the members' file."""
        with self._writing() as database:
            database.execute(
                """DELETE FROM keys WHERE last_seen = 0
                AND key NOT IN (SELECT key FROM players UNION SELECT key FROM joined)"""
            )
            database.execute("UPDATE keys SET comment = ''")
            database.executemany(
                """INSERT INTO keys (key, fingerprint, comment) VALUES (?, ?, ?)
                ON CONFLICT (key) DO UPDATE SET comment = excluded.comment""",
                listed,
            )

    def join(self, member: str, other: str, name: str) -> None:
        """Merge two SSH keys into one member, with one name, ban, rating and attempt per contest.

        Scores and saves are in other files. `unmerged` lists the pair until those are moved too.
        """
        statements = (
            "UPDATE joined SET member = :member WHERE member = :other",
            "INSERT INTO joined (key, member) VALUES (:other, :member)",
            """UPDATE players SET name = :name, renamed = 1, banned =
                (SELECT max(banned) FROM players WHERE key IN (:member, :other))
                WHERE key = :member""",
            "DELETE FROM players WHERE key = :other",
            "UPDATE names SET key = :member WHERE key = :other",
            # Keep the rating with more games behind it.
            """DELETE FROM ratings AS own WHERE key = :member AND won + drawn + lost <
                (SELECT won + drawn + lost FROM ratings WHERE key = :other AND game = own.game)""",
            "UPDATE OR IGNORE ratings SET key = :member WHERE key = :other",
            "DELETE FROM ratings WHERE key = :other",
            # Keep the earlier attempt. Rows are numbered in the order that attempts began.
            """DELETE FROM attempts AS own WHERE key IN (:member, :other) AND rowid >
                (SELECT min(rowid) FROM attempts
                WHERE key IN (:member, :other) AND contest = own.contest)""",
            "UPDATE attempts SET key = :member WHERE key = :other",
        )
        with self._writing() as database:
            query = "SELECT count(*) FROM players WHERE key IN (?, ?)"
            if database.execute(query, (member, other)).fetchone()[0] != 2:
                raise InputError("another command has just changed these members; try again")
            for statement in statements:
                database.execute(statement, {"member": member, "other": other, "name": name})

    def unmerged(self) -> list[tuple[str, str]]:
        """Each merged SSH key whose scores and saves are not yet moved, with its member's key."""
        return self._database.rows("SELECT key, member FROM joined WHERE NOT merged", (), [str] * 2)

    def note_merged(self, key: str) -> None:
        with self._writing() as database:
            database.execute("UPDATE joined SET merged = 1 WHERE key = ?", (key,))

    # Matches and races

    def rate(
        self, match: str, game: str, keys: Sequence[str], share: float
    ) -> list[tuple[int, int]]:
        """Update two players' Elo ratings, once per match. Return each one's old and new rating.

        `share` is 1 if the first player in `keys` won, 0.5 for a draw and 0 if they lost.
        """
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

    def note_race_places(self, places: Mapping[str, int]) -> None:
        with self._writing() as database:
            database.executemany("INSERT OR REPLACE INTO race_places VALUES (?, ?)", places.items())

    def race_places(self) -> dict[str, int]:
        """The place that each racer took, by the ID of that racer's game."""
        return dict(self._database.rows("SELECT * FROM race_places", (), [str, int]))

    # Contests

    def add_contest(self, deal: Record, terms: str, ends: float, title: str, place: str) -> int:
        with self._writing() as database:
            row = (deal.game, terms, ends, dumps(deal), title, place)
            added = database.execute("INSERT INTO contests VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
            return added.lastrowid or 0

    def end_contest(self, number: int, now: float) -> None:
        with self._writing() as database:
            database.execute("UPDATE contests SET ends = ? WHERE number = ?", (now, number))

    def remove_contest(self, number: int) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM attempts WHERE contest = ?", (number,))
            database.execute("DELETE FROM contests WHERE number = ?", (number,))

    def attempt(self, contest: int, key: str, fresh: Record) -> tuple[str, str]:
        """The status and save of a member's attempt at a contest. If none exists, store `fresh`."""
        with self._writing() as database:
            database.execute(
                "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, 'playing', 0, 0, ?)",
                (contest, key, fresh.id, dumps(fresh)),
            )
            query = "SELECT status, save FROM attempts WHERE contest = ? AND key = ?"
            status, save = database.execute(query, (contest, key)).fetchone()
            return status, save

    def save_attempt(self, record: Record, status: str) -> None:
        with self._writing() as database:
            database.execute(
                "UPDATE attempts SET status = ?, score = ?, ticks = ?, save = ? "
                "WHERE id = ? AND status = 'playing'",
                (status, record.score, record.ticks, dumps(record), record.id),
            )

    def drop_attempt(self, id: str) -> None:
        """Remove an attempt from the standings. Its row stays, so there is no second attempt."""
        with self._writing() as database:
            database.execute("UPDATE attempts SET status = ? WHERE id = ?", (DROPPED, id))

    def _writing(self) -> AbstractContextManager[sqlite3.Connection]:
        if not self.path.exists():
            make_folder(self.path.parent)
            with suppress(OSError):  # SQLite reports the same failure when it opens the file.
                self.path.touch(0o600)  # It holds secret seeds.
        return self._database.writing()


def _claim(database: sqlite3.Connection, key: str, wanted: str) -> None:
    fixed = """SELECT 1 FROM players WHERE key = :key AND renamed
        UNION SELECT 1 FROM joined WHERE key = :key"""
    if database.execute(fixed, {"key": key}).fetchone():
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
