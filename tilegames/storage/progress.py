"""One player's stars and dailies."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from tilegames.engine.core import Status
from tilegames.engine.game import Game
from tilegames.engine.identity import ByBoard, layout_key, layout_part
from tilegames.engine.stars import MOST_STARS
from tilegames.engine.text import clock
from tilegames.storage.database import Database

UNRANKED = 1 << 40
"""The `spent` stored for a win that cannot be a best, such as one with a hint."""
_LATE = " late"
"""A suffix on the stored date of a late attempt, so that older releases keep it out of streaks."""


class Mark(NamedTuple):
    """The best that a player has done on a board."""

    stars: int
    spent: int
    best: str
    """What was spent, in words, such as "14 blasts"."""


class DailyResult(NamedTuple):
    """A player's first attempt at one game's daily, which is the one that counts."""

    id: str
    """The ID of the match."""
    status: str
    stars: int = 0
    summary: str = ""
    """The result in words."""
    squares: str = ""
    """How the game went, as a letter for each square of the text to share."""
    late: bool = False
    """Whether the attempt was begun after the daily's own day."""

    @property
    def is_finished(self) -> bool:
        return self.status != Status.PLAYING

    @property
    def adds_to_streak(self) -> bool:
        return self.status == Status.WON and not self.late


def marks_by_player(
    database: Database, game: Game[Any], only: str | None = None
) -> dict[str, ByBoard[Mark]]:
    """Each player's best result on each board that they have won, or `only` one player's."""
    where = "game = ?" if only is None else "game = ? AND player = ?"
    values = [game.about.name] if only is None else [game.about.name, only]
    everyone: dict[str, dict[str, Mark]] = defaultdict(dict)
    # Version 1 kept wins by the name of a bundled board, and had no stars.
    query = f"SELECT player, board, ticks FROM boards_won WHERE {where}"
    for player, name, ticks in database.rows(query, values, [str, str, int]):
        if name in game.shelf.names:
            everyone[player][layout_key(game.shelf.read(name))] = Mark(1, UNRANKED, clock(ticks))
    query = f"SELECT player, board, stars, spent, best FROM stars WHERE {where}"
    for player, key, stars, spent, best in database.rows(query, values, [str, str, int, int, str]):
        everyone[player][key] = Mark(min(max(stars, 1), MOST_STARS), spent, best)
    for marks in everyone.values():
        for key, mark in marks.items():
            if older := marks.get(layout_part(key)):
                marks[key] = max(mark, older, key=lambda each: (each.stars, -each.spent))
    return {player: ByBoard(marks) for player, marks in everyone.items()}


def games_with_stars(database: Database) -> set[str]:
    """The games in which anyone has won a board."""
    query = "SELECT game FROM stars UNION SELECT game FROM boards_won"
    return {game for (game,) in database.rows(query, (), [str])}


class PlayerProgress:
    """Reads and writes one player's stars and dailies in the score database."""

    def __init__(self, database: Database, player: str) -> None:
        self._database, self._player = database, player

    def marks(self, game: Game[Any]) -> ByBoard[Mark]:
        """The best result on each board that has been won."""
        return marks_by_player(self._database, game, self._player).get(self._player, ByBoard({}))

    def stars(self, game: Game[Any]) -> ByBoard[int]:
        return self.marks(game).map(lambda mark: mark.stars)

    def total_stars(self, name: str, find_game: Callable[[], Game[Any]]) -> int:
        """The player's stars in one game. To save time, a game with none is not loaded."""
        query = "SELECT 1 FROM {} WHERE player = ? AND game = ? LIMIT 1"
        tables = (query.format(table) for table in ("stars", "boards_won"))
        has_won = any(self._database.rows(each, (self._player, name), [int]) for each in tables)
        return sum(self.stars(find_game()).values()) if has_won else 0

    def add_marks(self, game: str, marks: Mapping[str, Mark]) -> None:
        with self._database.writing() as database:
            database.executemany(
                """INSERT INTO stars VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (player, game, board)
                DO UPDATE SET stars = excluded.stars, spent = excluded.spent, best = excluded.best
                WHERE typeof(stars) != 'integer'
                OR (excluded.stars, -excluded.spent) > (stars, -spent)""",
                [(self._player, game, key, *mark) for key, mark in marks.items()],
            )

    def attempts(self, game: str) -> dict[date, DailyResult]:
        """The player's first attempt at each of a game's dailies, by date, finished or not."""
        query = """SELECT date, id, status, stars, summary FROM dailies
            WHERE player = ? AND game = ? ORDER BY date DESC"""
        attempts = {}
        rows = self._database.rows(query, (self._player, game), [*[str] * 3, int, str])
        for day, id, status, stars, text in rows:
            summary, _, squares = text.partition("\n")
            stars = min(max(stars, 0), MOST_STARS)
            attempt = DailyResult(id, status, stars, summary, squares, day.endswith(_LATE))
            with suppress(ValueError):
                attempts[date.fromisoformat(day.removesuffix(_LATE))] = attempt
        return attempts

    def days_won(self, game: str) -> list[date]:
        """The dailies that were won on their own day."""
        return [day for day, each in self.attempts(game).items() if each.adds_to_streak]

    def note_attempt(self, game: str, day: str, attempt: DailyResult) -> bool:
        """Store or update the day's first attempt, unless it is won. Return False for any other."""
        key = (self._player, game, day + _LATE if attempt.late else day)
        text = f"{attempt.summary}\n{attempt.squares}".rstrip("\n")
        with self._database.writing() as database:
            database.execute(
                """INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player, game, date)
                DO UPDATE SET status = excluded.status, stars = excluded.stars,
                    summary = excluded.summary
                WHERE id = excluded.id AND status != 'won' AND excluded.status != 'playing'""",
                (*key, attempt.id, attempt.status, attempt.stars, text),
            )
            query = "SELECT id FROM dailies WHERE player = ? AND game = ? AND date = ?"
            return bool(database.execute(query, key).fetchone()[0] == attempt.id)
