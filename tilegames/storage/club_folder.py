"""A server's folder as a whole: what is where, and tidying and copying it while people play."""

import os
import shutil
import sqlite3
import tarfile
import tempfile
import time
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

from tilegames.engine.errors import InputError, cause_of
from tilegames.storage.club import ClubFile
from tilegames.storage.database import Database
from tilegames.storage.matches import holders_in
from tilegames.storage.scores import TABLE_LENGTH

_NOT_COPIED = ("-journal", "-wal", "-shm", ".lock", ".tmp", ".sock")


class ClubFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.players, self.matches, self.records = (
            path / name for name in ("players", "matches", "records")
        )
        self.scores = Database(path / "scores.sqlite")

    def club(self) -> ClubFile:
        """The first time, those who played before there was a club get the names that they used."""
        club = ClubFile(self.path)
        if not club.path.exists():
            query = """SELECT player, name FROM results WHERE player NOT LIKE 'guest-%'
                GROUP BY player, name ORDER BY min(date)"""
            scorers = []
            with suppress(InputError):  # Play goes on without scores, and each player is told.
                scorers = self.scores.rows(query, (), [str, str])
            club.found([*scorers, *holders_in(self.matches)])
        return club

    def note_visit(self, key: str) -> None:
        """A player's folder is as old as their last visit."""
        if key:
            with suppress(OSError):
                (self.players / key).mkdir(parents=True, exist_ok=True)
                os.utime(self.players / key)

    def rename_scores(self, key: str, old: str, new: str) -> int:
        """A guest's are known only by the name."""
        with self.scores.writing() as database:
            where = "player = ?" if key else "player LIKE 'guest-%' AND name = ?"
            query = f"UPDATE results SET name = ? WHERE {where}"
            return database.execute(query, (new, key or old)).rowcount

    def drop_score(self, id: str, player: str) -> None:
        with self.scores.writing() as database:
            database.execute("DELETE FROM results WHERE id = ? AND player = ?", (id, player))

    def prune(self, days: float, present: Collection[str]) -> tuple[int, int]:
        """Remove the players who have stayed away, and old replays but those of the best games.

        Returns how many of each. Scores stay, and so do the names and the bans that go with them.
        """
        before, club = time.time() - days * 86400, self.club()
        away = [
            folder
            for folder in self.players.glob("*")
            if folder.name not in present and _newest(folder) < before
        ]
        query = """SELECT replay FROM (SELECT replay, row_number() OVER (PARTITION BY game, settings
            ORDER BY assisted, score DESC, ticks, date) AS place FROM results) WHERE place <= ?"""
        best = {name for (name,) in self.scores.rows(query, (TABLE_LENGTH,), [str])}
        records = [each for each in self.records.glob("*") if each.name not in best]
        replays = [each for each in records if _newest(each) < before]
        matches = [each for each in self.matches.glob("[!.]*") if _newest(each) < before - 86400]
        for folder in away:
            shutil.rmtree(folder)
        for path in replays + matches:
            path.unlink(missing_ok=True)
        scorers = self.scores.rows("SELECT DISTINCT player FROM results", (), [str])
        club.forget({folder.name for folder in away} - {key for (key,) in scorers})
        return len(away), len(replays)

    def back_up(self, target: Path, beside: Collection[Path]) -> int:
        """Write a .tar.gz of this folder and those `beside` it, and return how many files it has.

        Each file is whole, since all are replaced and never rewritten, and SQLite copies its own.
        """
        target, count = Path(os.path.realpath(target)), 0
        if target.exists() and not target.is_file():
            raise InputError(f"cannot write {target}: it is not a plain file")
        if any(target.is_relative_to(os.path.realpath(each)) for each in (self.path, *beside)):
            raise InputError(f"{target} is among the files to be backed up; choose another place")
        try:
            with tempfile.TemporaryDirectory(prefix=".tilegames-", dir=target.parent) as scratch:
                draft = Path(scratch, "backup")
                draft.touch(0o600)  # It holds the host key.
                with tarfile.open(draft, "w:gz") as archive:
                    for path in chain(*map(_files, (self.path, *beside))):
                        name = str(path.relative_to(self.path.parent))
                        count += _add(archive, path, name, Path(scratch))
                draft.replace(target)
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"cannot back up to {target}: {cause_of(error)}") from error
        return count


def _files(folder: Path) -> Iterator[Path]:
    """Databases come first, so that every replay which they name is copied too."""
    yield from folder.glob("*.sqlite")
    for within, _, names in os.walk(folder):
        for name in sorted(names):
            if not name.endswith((".sqlite", *_NOT_COPIED)):
                yield Path(within, name)


def _add(archive: tarfile.TarFile, path: Path, name: str, scratch: Path) -> bool:
    if path.suffix == ".sqlite":
        copy = scratch / path.name
        copy.touch(path.stat().st_mode & 0o777)
        with closing(sqlite3.connect(path, 20)) as live, closing(sqlite3.connect(copy)) as still:
            live.execute("BEGIN")
            live.execute("PRAGMA schema_version")  # Or a locked file would be waited for for ever.
            live.backup(still)
        path = copy
    with suppress(FileNotFoundError):  # A save goes when its game ends.
        if path.is_file():
            with path.open("rb") as stream:
                archive.addfile(archive.gettarinfo(arcname=name, fileobj=stream), stream)
            return True
    return False


def _newest(path: Path) -> float:
    times = [0.0]
    for each in (path, *path.rglob("*")):
        with suppress(FileNotFoundError):
            times.append(each.stat().st_mtime)
    return max(times)
