"""One player's stars and dailies."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from tilegames.engine.core import Status
from tilegames.engine.game import Game
from tilegames.engine.packs.pack import key_of
from tilegames.engine.stars import MOST_STARS
from tilegames.engine.text import clock
from tilegames.storage.database import Database

UNRANKED = 1 << 40
"""The `spent` of a win that sets no mark."""


class Mark(NamedTuple):
    """The best that a player has done on a board."""

    stars: int
    spent: int
    best: str
    """In words, such as "14 blasts"."""


class Attempt(NamedTuple):
    """The one that counts, at one game's daily."""

    id: str
    status: str
    stars: int = 0
    summary: str = ""


class Progress:
    def __init__(self, database: Database, player: str) -> None:
        self._database, self._player = database, player

    def marks(self, game: Game[Any]) -> dict[str, Mark]:
        """By the key of each board that has been won."""
        whose, rows = (self._player, game.about.name), self._database.rows
        marks = {}
        # Version 1 kept wins by the name of a bundled board, and had no stars.
        query = "SELECT board, ticks FROM boards_won WHERE player = ? AND game = ?"
        for name, ticks in rows(query, whose, [str, int]):
            if name in game.shelf.names:
                marks[key_of(game.shelf.read(name))] = Mark(1, UNRANKED, clock(ticks))
        query = "SELECT board, stars, spent, best FROM stars WHERE player = ? AND game = ?"
        for key, stars, spent, best in rows(query, whose, [str, int, int, str]):
            marks[key] = Mark(min(max(stars, 1), MOST_STARS), spent, best)
        return marks

    def stars(self, game: Game[Any]) -> dict[str, int]:
        return {key: mark.stars for key, mark in self.marks(game).items()}

    def total_stars(self, name: str, find_game: Callable[[], Game[Any]]) -> int:
        """The game is loaded only if it has been won."""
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

    def attempts(self, game: str) -> dict[date, Attempt]:
        query = "SELECT date, id, status, stars, summary FROM dailies WHERE player = ? AND game = ?"
        attempts = {}
        rows = self._database.rows(query, (self._player, game), [*[str] * 3, int, str])
        for day, id, status, stars, summary in rows:
            with suppress(ValueError):
                attempt = Attempt(id, status, min(max(stars, 0), MOST_STARS), summary)
                attempts[date.fromisoformat(day)] = attempt
        return attempts

    def days_won(self, game: str) -> list[date]:
        return [day for day, each in self.attempts(game).items() if each.status == Status.WON]

    def note_attempt(self, game: str, day: str, attempt: Attempt) -> None:
        """Only the day's first match is heard of, and nothing takes back its win."""
        with self._database.writing() as database:
            database.execute(
                """INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (player, game, date)
                DO UPDATE SET status = excluded.status, stars = excluded.stars,
                    summary = excluded.summary
                WHERE id = excluded.id AND status != 'won' AND excluded.status != 'playing'""",
                (self._player, game, day, *attempt),
            )
