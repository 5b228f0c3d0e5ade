"""Scores and won boards, in one SQLite file that many copies may write at once."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.text import clock, shorten
from tilegames.storage.atomic import make_folder

if TYPE_CHECKING:
    import sqlite3

FORMAT_VERSION = 1
TABLE_LENGTH = 10
_BUSY_SECONDS = 20
_SCHEMA = (
    """CREATE TABLE results (
        id TEXT NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL, game TEXT NOT NULL,
        settings TEXT NOT NULL, status TEXT NOT NULL, score INTEGER NOT NULL,
        ticks INTEGER NOT NULL, assisted INTEGER NOT NULL, date TEXT NOT NULL,
        replay TEXT NOT NULL, PRIMARY KEY (id, player))""",
    "CREATE INDEX ranking ON results (game, settings, score DESC, ticks)",
    "CREATE INDEX by_player ON results (player, game, settings, score)",
    """CREATE TABLE boards_won (
        player TEXT NOT NULL, game TEXT NOT NULL, board TEXT NOT NULL, ticks INTEGER NOT NULL,
        PRIMARY KEY (player, game, board))""",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class Result(NamedTuple):
    id: str
    player: str
    name: str
    game: str
    settings: str
    """What makes results comparable, in words."""
    status: str
    score: int
    ticks: int
    assisted: bool
    date: str
    replay: str
    """A file name in the records folder."""

    def line(self, place: int) -> str:
        """As a row of a score table."""
        mark = "*" if self.assisted else " "
        return (
            f"{place:>2}. {self.score:>6}{mark} {shorten(self.name, 16):<16} "
            f"{self.status:<4} {clock(self.ticks):>6}  {self.date[:10]}"
        )


class Scores:
    def __init__(self, path: Path) -> None:
        self._path = path

    def add(self, result: Result) -> bool:
        """Store a result, and say whether it is the player's new best.

        A game has one row: if undo takes it to another ending, the better one stands.
        """
        with self._writing() as database:
            (best,) = database.execute(
                "SELECT max(score) FROM results WHERE player = ? AND game = ? AND settings = ?",
                (result.player, result.game, result.settings),
            ).fetchone()
            database.execute(
                "DELETE FROM results WHERE id = ? AND player = ? AND score < ?",
                (result.id, result.player, result.score),
            )
            database.execute(f"INSERT OR IGNORE INTO results VALUES (?{', ?' * 10})", result)
        return result.score > (best or 0)

    def best(self, player: str, game: str, settings: str) -> int | None:
        rows = self._read(
            "SELECT max(score) FROM results WHERE player = ? AND game = ? AND settings = ?",
            (player, game, settings),
        )
        best: int | None = rows[0][0] if rows else None
        return best

    def bests(self, player: str) -> dict[str, int]:
        """By game, under any settings."""
        query = "SELECT game, max(score) FROM results WHERE player = ? GROUP BY game"
        return dict(self._read(query, (player,)))

    def results(self, game: str, each: int = -1) -> list[Result]:
        """Grouped by settings, the last played first; within each, the `each` best in order."""
        rows = self._read(
            f"""SELECT {", ".join(Result._fields)} FROM (
                SELECT *, max(date) OVER (PARTITION BY settings) AS latest, row_number()
                    OVER (PARTITION BY settings ORDER BY score DESC, ticks, date) AS place
                FROM results WHERE game = :game)
            WHERE :each < 0 OR place <= :each ORDER BY latest DESC, settings, place""",
            {"game": game, "each": each},
        )
        return [Result(*row)._replace(assisted=bool(row[8])) for row in rows]

    def leader(self, game: str, settings: str) -> tuple[str, int] | None:
        """The name and score at the top of one table."""
        rows = self._read(
            "SELECT name, score FROM results WHERE game = ? AND settings = ? "
            "ORDER BY score DESC, ticks LIMIT 1",
            (game, settings),
        )
        return rows[0] if rows else None

    def add_wins(self, player: str, game: str, ticks_by_board: Mapping[str, int]) -> None:
        with self._writing() as database:
            database.executemany(
                "INSERT INTO boards_won VALUES (?, ?, ?, ?) ON CONFLICT (player, game, board) "
                "DO UPDATE SET ticks = min(ticks, excluded.ticks)",
                [(player, game, board, ticks) for board, ticks in ticks_by_board.items()],
            )

    def wins(self, player: str, game: str) -> dict[str, int]:
        """The fewest ticks that each won board took."""
        query = "SELECT board, ticks FROM boards_won WHERE player = ? AND game = ?"
        return dict(self._read(query, (player, game)))

    def _read(self, query: str, values: tuple[object, ...] | dict[str, object]) -> list[Any]:
        if not self._path.is_file():
            return []
        with self._open() as database:
            return database.execute(query, values).fetchall() if self._version(database) else []

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        make_folder(self._path.parent)
        with self._open() as database:
            database.execute("BEGIN IMMEDIATE")
            if not self._version(database):
                for statement in _SCHEMA:
                    database.execute(statement)
            yield database
            database.execute("COMMIT")

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        import sqlite3  # Off the path to the first frame.

        try:
            connection = sqlite3.connect(self._path, timeout=_BUSY_SECONDS, isolation_level=None)
            with closing(connection):
                yield connection
        except (sqlite3.Error, OSError) as error:
            raise InputError(f"cannot use {self._path}: {cause_of(error)}") from error

    def _version(self, database: sqlite3.Connection) -> int:
        version: int = database.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT_VERSION:
            raise InputError(f"{self._path} is from a newer tilegames; upgrade to keep scores")
        return version
