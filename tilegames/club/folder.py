"""A server's folder, and the changes that touch several of its files at once."""

import shutil
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from tilegames.club.club_file import ClubFile
from tilegames.club.match_files import holders_in
from tilegames.engine.errors import InputError
from tilegames.storage.database import Database
from tilegames.storage.scores import RANKING, TABLE_LENGTH

_MERGE_SCORES = (
    # Two keys that played each other have a row each for that match. IGNORE keeps both rows.
    "UPDATE OR IGNORE results SET player = :member WHERE player = :other",
    "UPDATE results SET name = :name WHERE player IN (:member, :other)",
    "INSERT OR IGNORE INTO dropped SELECT id, :member FROM dropped WHERE player = :other",
    # Where both keys have a row, delete the member's if it is the worse one.
    """DELETE FROM stars AS own WHERE player = :member AND (stars, -spent) <
        (SELECT stars, -spent FROM stars
        WHERE player = :other AND game = own.game AND board = own.board)""",
    """DELETE FROM dailies AS own WHERE player = :member AND (status = 'won', stars) <
        (SELECT status = 'won', stars FROM dailies
        WHERE player = :other AND game = own.game AND date = own.date)""",
    *(
        statement
        for table in ("stars", "dailies", "boards_won")
        for statement in (
            f"UPDATE OR IGNORE {table} SET player = :member WHERE player = :other",
            f"DELETE FROM {table} WHERE player = :other",
        )
    ),
)


class ClubFolder:
    """The `server` folder. Its methods are safe to use while people play."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.players = path / "players"
        self.matches = path / "matches"
        self.records = path / "records"
        self.scores = Database(path / "scores.sqlite")

    def club(self) -> ClubFile:
        """Open the club's file. A new one gets the names that release 1.0's players used."""
        club = ClubFile(self.path)
        if not club.path.exists():
            query = """SELECT player, name FROM results WHERE player NOT LIKE 'guest-%'
                GROUP BY player, name ORDER BY min(date)"""
            scorers = []
            with suppress(InputError):  # Play goes on without scores, and each player is told.
                scorers = self.scores.rows(query, (), [str, str])
            club.claim([*scorers, *holders_in(self.matches)])
        return club

    def note_visit(self, key: str) -> None:
        """Set the time on a player's folder, which `prune` reads as their last visit."""
        if key:
            with suppress(OSError):
                (self.players / key).mkdir(parents=True, exist_ok=True)
                (self.players / key).touch()

    def rename_scores(self, key: str, old: str, new: str) -> int:
        """Rename one member's results or, if `key` is empty, those of guests called `old`."""
        with self.scores.writing() as database:
            where = "player = ?" if key else "player LIKE 'guest-%' AND name = ?"
            query = f"UPDATE results SET name = ? WHERE {where}"
            return database.execute(query, (new, key or old)).rowcount

    def correct_names(self) -> None:
        """Rename results whose name belongs to another player, as release 1.0 allowed."""
        snapshot = self.club().read(time.time())
        used = self.scores.rows("SELECT DISTINCT player, name FROM results", (), [str, str])
        changes = [(snapshot.own_name(player, name), player, name) for player, name in used]
        if changes := [each for each in changes if each[0] != each[2]]:
            with self.scores.writing() as database:
                query = "UPDATE results SET name = ? WHERE player = ? AND name = ?"
                database.executemany(query, changes)

    def drop_scores(self, results: Iterable[tuple[str, str]]) -> None:
        """Remove results, each given by its match and its player, so that they cannot return."""
        with self.scores.writing() as database:
            for result in results:
                database.execute("INSERT OR IGNORE INTO dropped VALUES (?, ?)", result)
                database.execute("DELETE FROM results WHERE id = ? AND player = ?", result)

    def finish_joins(self) -> None:
        """Move the scores and files of each merged SSH key to its member's main key.

        Every step can be repeated, so a join that was killed is finished by calling this again.
        """
        club = self.club()
        for other, member in club.unmerged():
            name = club.read(time.time()).accounts[member].name
            with self.scores.writing() as database:
                for statement in _MERGE_SCORES:
                    database.execute(statement, {"member": member, "other": other, "name": name})
            with suppress(FileNotFoundError):  # Another command has just moved the same files.
                _merge_folders(self.players / other, self.players / member)
                club.note_merged(other)

    def prune(self, days: float, present: Collection[str]) -> tuple[int, int]:
        """Remove absent players' saves, and old replays other than those of the best games.

        Return how many players and replays were removed. Scores, their names and bans stay.
        """
        before = time.time() - days * 86400
        away = [
            folder
            for folder in self.players.glob("*")
            if folder.name not in present and _newest(folder) < before
        ]
        query = f"""SELECT replay FROM (SELECT replay, row_number() OVER
            (PARTITION BY game, settings ORDER BY {RANKING}) AS place FROM results)
            WHERE place <= ?"""
        best = {name for (name,) in self.scores.rows(query, (TABLE_LENGTH,), [str])}
        records = [each for each in self.records.glob("*") if each.name not in best]
        replays = [each for each in records if _newest(each) < before]
        matches = [each for each in self.matches.glob("[!.]*") if _newest(each) < before - 86400]
        for folder in away:
            shutil.rmtree(folder)
        for path in replays + matches:
            path.unlink(missing_ok=True)
        scorers = self.scores.rows("SELECT DISTINCT player FROM results", (), [str])
        self.club().forget({folder.name for folder in away} - {key for (key,) in scorers})
        return len(away), len(replays)


def _merge_folders(source: Path, target: Path) -> None:
    """Move every file to `target`. If a name is taken, renumber a save, and drop any other file."""
    for path in sorted(filter(Path.is_file, source.rglob("*"))):
        place = target / path.relative_to(source)
        if place.exists() and place.suffix == ".save":
            numbered = (place.with_stem(f"{place.stem}-{number}") for number in count(2))
            place = next(each for each in numbered if not each.exists())
        if not place.exists():
            place.parent.mkdir(parents=True, exist_ok=True)
            path.rename(place)
    shutil.rmtree(source, ignore_errors=True)


def _newest(path: Path) -> float:
    """The latest time at which a file, or anything in a folder, was changed."""
    times = [0.0]
    for each in (path, *path.rglob("*")):
        with suppress(FileNotFoundError):
            times.append(each.stat().st_mtime)
    return max(times)
