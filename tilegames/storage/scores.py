"""The results of finished games, ranked in tables."""

from typing import NamedTuple

from tilegames.engine.text import clock, pad, shorten
from tilegames.storage.database import Database

TABLE_LENGTH = 10
RANKING = "assisted, score DESC, status != 'won', ticks, date"
"""The order of a score table, in SQL. It matches the index called `ranking`."""
_UNASSISTED = "assisted = 0 AND typeof(score) = 'integer'"


class Result(NamedTuple):
    """One finished game of one player, as a row of the score database."""

    id: str
    player: str
    name: str
    game: str
    settings: str
    """The name of the score table: the board and the options, in words."""
    status: str
    score: int
    ticks: int
    assisted: bool
    date: str
    replay: str
    """A file name in the records folder."""

    def line(self, place: int, tick_seconds: float, brief: bool = False) -> str:
        """Format the result as a score table's row. `brief` cuts the name and omits the date."""
        mark = "*" if self.assisted else " "
        time, cells = clock(self.ticks, tick_seconds), 12 if brief else 16
        name = pad(shorten(self.name, cells), cells)
        row = f"{place:>2}. {self.score:>6}{mark} {name} {self.status:<4} {time:>6}"
        return row if brief else f"{row}  {self.date[:10]}"


_KINDS = (*[str] * 4, *[int] * 3, str, str)


class Scores:
    """Reads and writes the results in the score database."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, result: Result) -> bool:
        """Store a result, and return whether it is the player's new best score without assists.

        A match has one row per player. If undo leads to a second ending, the higher score is kept.
        """
        best = self.best(result.player, result.game, result.settings)
        with self._database.writing() as database:
            database.execute(
                "DELETE FROM results WHERE id = ? AND player = ? AND score < ?",
                (result.id, result.player, result.score),
            )
            database.execute(f"INSERT OR IGNORE INTO results VALUES (?{', ?' * 10})", result)
        return not result.assisted and result.score > (best or 0)

    def best(self, player: str, game: str, settings: str) -> int | None:
        rows = self._database.rows(
            f"""SELECT score FROM results INDEXED BY by_player
            WHERE player = ? AND game = ? AND settings = ? AND {_UNASSISTED}
            ORDER BY score DESC LIMIT 1""",
            (player, game, settings),
            [int],
        )
        return int(rows[0][0]) if rows else None

    def fastest_win(self, player: str, game: str, settings: str) -> str:
        """The record file of a player's fastest unassisted win in one score table, or ""."""
        rows = self._database.rows(
            f"""SELECT replay FROM results INDEXED BY by_player
            WHERE player = ? AND game = ? AND settings = ? AND status = 'won' AND {_UNASSISTED}
            ORDER BY ticks LIMIT 1""",
            (player, game, settings),
            [str],
        )
        return str(rows[0][0]) if rows else ""

    def results(self, game: str, each: int = -1, tables: int = -1) -> list[Result]:
        """The best `each` results from each of the latest `tables` score tables. -1 means all."""
        listed = "SELECT settings FROM score_tables WHERE game = ? ORDER BY latest DESC, settings"
        ranked = f"""SELECT id, player, name, status, score, ticks, assisted, date, replay
            FROM results WHERE game = ? AND settings = ? ORDER BY {RANKING} LIMIT ?"""
        results = []
        with self._database.reading() as database:
            if not database:
                return []
            names = database.execute(f"{listed} LIMIT ?", (game, tables)).fetchall()
            for (table,) in self._database.valid_rows(names, [str]):
                rows = database.execute(ranked, (game, table, each)).fetchall()
                for row in self._database.valid_rows(rows, _KINDS):
                    id, player, name, status, score, ticks, assisted, date, replay = row
                    outcome = (status, score, ticks, bool(assisted), date, replay)
                    results.append(Result(id, player, name, game, table, *outcome))
        return results

    def leader(self, game: str, settings: str) -> tuple[str, int] | None:
        """The name and score of the best unassisted result in one score table."""
        rows = self._database.rows(
            f"""SELECT name, score FROM results WHERE game = ? AND settings = ? AND {_UNASSISTED}
            ORDER BY {RANKING} LIMIT 1""",
            (game, settings),
            [str, int],
        )
        return rows[0] if rows else None

    def counts(self, player: str, game: str) -> tuple[int, int]:
        """How many games a player has finished, and how many of them won."""
        query = "SELECT status, count(*) FROM results WHERE player = ? AND game = ? GROUP BY status"
        by_status = dict(self._database.rows(query, (player, game), [str, int]))
        return sum(by_status.values()), by_status.get("won", 0)
