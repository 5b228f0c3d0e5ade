"""Saved games: one file for each game under way, and one for each name given to Save."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.files import RECORD_LIMIT, read_text
from tilegames.engine.game import Game
from tilegames.engine.match import Match, new_id
from tilegames.engine.record import MAGIC, Record, dumps, loads, restore
from tilegames.storage.atomic import make_folder, write_atomically

KEPT_PER_GAME = 50
NAME_LENGTH = 20
"""Even with every character escaped, this fits in a file name."""


class Save(NamedTuple):
    path: Path
    game: str
    name: str
    """Empty for an automatic save."""
    time: float

    def load(self, find_game: Callable[[str], Game[Any]]) -> Match[Any]:
        match = restore(read_record(self.path), find_game, str(self.path))
        if self.name:
            match.id = new_id()  # Each time it is loaded, a named save starts a game of its own.
        return match


def read_record(path: Path) -> Record:
    return loads(read_text(path, RECORD_LIMIT), str(path))


def check_record_path(path: Path) -> None:
    """Refuse now a `--record` file that could not be written, or is something else of value."""
    try:
        if path.is_dir() or not path.parent.is_dir():
            problem = "it is a folder" if path.is_dir() else "there is no such folder"
            raise InputError(f"cannot record to {path}: {problem}")
        if path.is_file():
            with path.open("rb") as stream:
                if stream.read(len(MAGIC)) not in (b"", MAGIC.encode()):
                    raise InputError(f"{path} exists and is not a record; choose another name")
    except OSError as error:
        raise InputError(f"cannot record to {path}: {cause_of(error)}") from error


class Saves:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def listed(self, game: str = "*") -> list[Save]:
        """The newest first."""
        found = []
        with suppress(OSError):
            for path in self._folder.glob(f"{game}/*.save"):
                kind, _, name = path.stem.partition("-")
                with suppress(OSError):  # Another copy may just have finished this game.
                    label = unquote(name) if kind == "named" else ""
                    found.append(Save(path, path.parent.name, label, path.stat().st_mtime))
        return sorted(found, key=lambda save: save.time, reverse=True)

    def automatic(self, game: str = "*") -> list[Save]:
        return [save for save in self.listed(game) if not save.name]

    def keep(self, record: Record) -> None:
        path = self._automatic_path(record)
        is_new = not path.exists()
        self._write(path, record)
        if is_new:
            self._make_room(record.game)

    def keep_as(self, name: str, record: Record) -> None:
        path = self._folder / record.game / f"named-{quote(name, safe='')}.save"
        named = [save.path for save in self.listed(record.game) if save.name]
        if len(named) >= KEPT_PER_GAME and path not in named:
            raise InputError(f"there are {KEPT_PER_GAME} named saves already; use a name again")
        self._write(path, record)

    def drop(self, record: Record) -> None:
        with suppress(OSError):
            self._automatic_path(record).unlink()

    def _automatic_path(self, record: Record) -> Path:
        return self._folder / record.game / f"auto-{record.id}.save"

    def _write(self, path: Path, record: Record) -> None:
        make_folder(path.parent)
        write_atomically(path, dumps(record))

    def _make_room(self, game: str) -> None:
        """Let go of the save with the fewest moves among the older half."""
        saves = self.automatic(game)
        if len(saves) <= KEPT_PER_GAME:
            return
        moves = {}
        for save in reversed(saves[KEPT_PER_GAME // 2 :]):
            with suppress(InputError):  # One that we cannot read is not ours to judge.
                moves[save.path] = len(read_record(save.path).log)
        if moves:
            with suppress(OSError):
                min(moves, key=moves.__getitem__).unlink()
