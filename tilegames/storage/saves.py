"""Saved games: one file for each game under way, and one for each name given to Save."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from tilegames.engine.errors import InputError
from tilegames.engine.match import Match, new_seed
from tilegames.engine.record import Record
from tilegames.engine.restore import FindGame, restore
from tilegames.storage.atomic import make_folder
from tilegames.storage.records import read_record, write_record

Warn = Callable[[InputError], None]

KEPT_PER_GAME = 50
NAME_LENGTH = 20
"""The longest name for a save. Even with every character escaped, it fits in a file name."""


class Save(NamedTuple):
    """A saved game's file, as it was when last seen."""

    path: Path
    time: float
    inode: int
    """The file's inode number. With its modification time, it shows if the file was replaced."""

    @classmethod
    def at(cls, path: Path) -> "Save | None":
        try:
            status = path.stat()
        except OSError:
            return None
        return cls(path, status.st_mtime, status.st_ino)

    @property
    def game(self) -> str:
        return self.path.parent.name

    @property
    def name(self) -> str:
        """The name that the player gave it, or "" for an automatic save."""
        kind, _, name = self.path.stem.partition("-")
        return unquote(name) if kind == "named" else ""

    @property
    def is_unchanged(self) -> bool:
        return Save.at(self.path) == self

    def load(self, find_game: FindGame, warn: Warn = lambda _: None) -> Match[Any]:
        record = read_record(self.path)
        if record.edited:
            warn(InputError(f"{self.path} has been changed or damaged, so only its moves are used"))
        return restore(record, find_game, str(self.path))

    def delete(self) -> None:
        with suppress(OSError):
            if self.is_unchanged:
                self.path.unlink()


class Saves:
    """One player's saved games, in a folder for each game."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def listed(self, game: str = "*") -> list[Save]:
        """All saves of a game, the newest first."""
        found: list[Save] = []
        with suppress(OSError):
            found += filter(None, map(Save.at, self._folder.glob(f"{game}/*.save")))
        return sorted(found, key=lambda save: save.time, reverse=True)

    def automatic(self, game: str = "*") -> list[Save]:
        return [save for save in self.listed(game) if not save.name]

    def write_automatic(self, record: Record, previous: Save | None = None) -> Save | None:
        """Write an automatic save over `previous`.

        If another window has changed that file meanwhile, write a new one, so that both survive.
        """
        if previous and previous.is_unchanged:
            return self._write(previous.path, record)
        path = self._folder / record.game / f"auto-{record.id}.save"
        if previous or Save.at(path):
            path = path.with_stem(f"{path.stem}-{new_seed()}")
        save = self._write(path, record)
        self._make_room(record.game)
        return save

    def write_named(self, name: str, record: Record) -> None:
        path = self._folder / record.game / f"named-{quote(name, safe='')}.save"
        named = [save.path for save in self.listed(record.game) if save.name]
        if len(named) >= KEPT_PER_GAME and path not in named:
            raise InputError(f"there are {KEPT_PER_GAME} named saves already; delete one in Load")
        self._write(path, record)

    def _write(self, path: Path, record: Record) -> Save | None:
        make_folder(path.parent)
        write_record(path, record)
        return Save.at(path)

    def _make_room(self, game: str) -> None:
        """If there are too many automatic saves, delete the shortest game among the older half."""
        saves = self.automatic(game)
        if len(saves) <= KEPT_PER_GAME:
            return
        moves = {}
        for save in reversed(saves[KEPT_PER_GAME // 2 :]):
            with suppress(InputError):  # A save that cannot be read is never deleted.
                moves[save] = len(read_record(save.path).log)
        if moves:
            min(moves, key=moves.__getitem__).delete()
