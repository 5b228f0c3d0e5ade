"""The SQLite file of scores and progress, which many copies may write at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from operator import methodcaller
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tilegames.engine.errors import InputError, cause_of
from tilegames.storage.atomic import make_folder

if TYPE_CHECKING:
    import sqlite3

_MIGRATIONS = (
    (
        """CREATE TABLE results (
            id TEXT NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL, game TEXT NOT NULL,
            settings TEXT NOT NULL, status TEXT NOT NULL, score INTEGER NOT NULL,
            ticks INTEGER NOT NULL, assisted INTEGER NOT NULL, date TEXT NOT NULL,
            replay TEXT NOT NULL, PRIMARY KEY (id, player))""",
        """CREATE TABLE boards_won (
            player TEXT NOT NULL, game TEXT NOT NULL, board TEXT NOT NULL, ticks INTEGER NOT NULL,
            PRIMARY KEY (player, game, board))""",
    ),
    (
        "DROP INDEX IF EXISTS ranking",
        "DROP INDEX IF EXISTS by_player",
        "CREATE INDEX ranking ON results (game, settings, assisted, score DESC, ticks, date)",
        "CREATE INDEX by_player ON results (player, game, settings, assisted, score)",
        "CREATE INDEX by_status ON results (player, game, status)",
        """CREATE TABLE score_tables (
            game TEXT NOT NULL, settings TEXT NOT NULL, latest TEXT NOT NULL,
            PRIMARY KEY (game, settings))""",
        "CREATE INDEX last_played ON score_tables (game, latest DESC, settings)",
        """INSERT INTO score_tables
            SELECT game, settings, max(date) FROM results GROUP BY game, settings""",
        """CREATE TRIGGER list_table AFTER INSERT ON results BEGIN
            INSERT INTO score_tables VALUES (new.game, new.settings, new.date)
            ON CONFLICT (game, settings) DO UPDATE SET latest = max(latest, new.date); END""",
        """CREATE TABLE stars (
            player TEXT NOT NULL, game TEXT NOT NULL, board TEXT NOT NULL, stars INTEGER NOT NULL,
            spent INTEGER NOT NULL, best TEXT NOT NULL, PRIMARY KEY (player, game, board))""",
        """CREATE TABLE dailies (
            player TEXT NOT NULL, game TEXT NOT NULL, date TEXT NOT NULL, id TEXT NOT NULL,
            status TEXT NOT NULL, stars INTEGER NOT NULL, summary TEXT NOT NULL,
            PRIMARY KEY (player, game, date))""",
    ),
    (
        "DROP INDEX IF EXISTS ranking",
        """CREATE INDEX ranking ON results
            (game, settings, assisted, score DESC, status != 'won', ticks, date)""",
        # This table lists results that the admin removed, so that they cannot be stored again.
        "CREATE TABLE dropped (id TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (id, player))",
        """CREATE TRIGGER stay_dropped BEFORE INSERT ON results
            WHEN EXISTS (SELECT 1 FROM dropped WHERE id = new.id AND player = new.player)
            BEGIN SELECT RAISE(IGNORE); END""",
    ),
)
"""For each schema version, the SQL statements that upgrade to it from the previous version."""
FORMAT_VERSION = len(_MIGRATIONS)

READING_SECONDS, WRITING_SECONDS = 2.0, 10.0
"""How long to wait for another program that has the file locked."""
_found_locked: set[Path] = set()
"""Files whose lock timed out. Later jobs wait only briefly for them, until one succeeds."""


class Database:
    """An SQLite file that is created and migrated when first used."""

    def __init__(self, path: Path, migrations: Sequence[Sequence[str]] = _MIGRATIONS) -> None:
        self.path, self._migrations = path, migrations
        self.damage: list[InputError] = []
        """An error to show the player, if `rows` has had to skip a damaged row."""

    def rows(self, query: str, values: Sequence[object], kinds: Sequence[type]) -> list[Any]:
        """Run a query. Skip rows whose types do not match `kinds`, as people may edit the file."""
        with self.reading() as database:
            found = database.execute(query, values).fetchall() if database else []
        return self.valid_rows(found, kinds)

    def valid_rows(self, rows: list[Any], kinds: Sequence[type]) -> list[Any]:
        wanted = tuple(kinds)
        valid = [row for row in rows if tuple(map(type, row)) == wanted]
        if len(valid) < len(rows):
            cause = "has a row with a blank or wrong value, which is left out; mend or delete it"
            self.damage = [InputError(f"{self.path} {cause}")]
        return valid

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """Open the file for reading. This yields None if it does not exist yet."""
        if not self.path.is_file():
            yield None
            return
        with self._open(READING_SECONDS) as database:
            if self._version(database) < len(self._migrations):
                self._begin(database)
                database.execute("COMMIT")
            yield database

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Open the file, and run the block as one transaction."""
        make_folder(self.path.parent)
        with self._open(WRITING_SECONDS) as database:
            self._begin(database)
            yield database
            database.execute("COMMIT")

    def _begin(self, database: sqlite3.Connection) -> None:
        database.execute("BEGIN IMMEDIATE")
        for statements in self._migrations[self._version(database) :]:
            for statement in statements:
                database.execute(statement)
            database.execute(f"PRAGMA user_version = {len(self._migrations)}")

    @contextmanager
    def _open(self, lock_seconds: float) -> Iterator[sqlite3.Connection]:
        import sqlite3  # Imported here, so as not to delay the first frame.

        lock_seconds = lock_seconds / 100 if self.path in _found_locked else lock_seconds
        try:
            connection = sqlite3.connect(self.path, timeout=lock_seconds, isolation_level=None)
            connection.text_factory = methodcaller("decode", "utf-8", "replace")
            with closing(connection):
                yield connection
            _found_locked.discard(self.path)
        except (sqlite3.Error, OSError, OverflowError) as error:
            cause = cause_of(error)
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                _found_locked.add(self.path)
                cause = "another program has it locked"
            raise InputError(f"cannot use {self.path}: {cause}") from error

    def _version(self, database: sqlite3.Connection) -> int:
        version: int = database.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._migrations):
            raise InputError(f"{self.path} is from a newer tilegames; upgrade to keep scores")
        return max(version, 0)
