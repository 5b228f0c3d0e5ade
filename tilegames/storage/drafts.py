"""A board file under edit, and the drafts that hold its unsaved work.

Each open editor writes its own draft. It removes another editor's draft only once that work has
been saved, continued or discarded, and only if that editor has not written to it since.
"""

import glob
import hashlib
import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from tilegames.engine.errors import InputError
from tilegames.engine.files import BOARD_LIMIT, read_text
from tilegames.storage.atomic import is_read_only, make_folder, write_atomically


class Obstacle(Enum):
    """A reason to ask before saving."""

    CHANGED = auto()
    READ_ONLY = auto()


class Draft(NamedTuple):
    """A plain board file that holds unsaved work."""

    path: Path
    text: str
    base: str
    """A digest of the file as it was when the work began."""


class EditedFile:
    """Reads and saves one board file, and keeps its drafts. It is not thread-safe."""

    def __init__(self, path: Path, drafts: Path) -> None:
        self.path = path
        self.text: str | None = None
        """The file's text as last read or saved, or None if it does not exist yet."""
        self.found: list[Draft] = []
        """The drafts that already existed when the file was opened, the newest first."""
        self.kept: list[str] = []
        """The unsaved texts that `write_drafts` was last given."""
        self.lost: list[str] = []
        """The texts in `kept` that could not be written to any draft."""
        self._drafts = drafts
        self._base = ""
        self._id = os.urandom(4).hex()
        self._own: list[Path] = []

    def open(self) -> None:
        if not os.path.isdir(self.path.parent):  # noqa: PTH112 (Path.is_dir can raise)
            raise InputError(f"cannot edit {self.path}: there is no such folder")
        self.text = self._read()
        drafts = sorted(self._read_drafts(), reverse=True)
        self.found = [draft for _, draft in drafts if draft.text != self.text]
        self._base = self.found[0].base if self.found else _digest(self.text)

    @property
    def is_behind(self) -> bool:
        """Whether the file has changed since the newest draft was begun."""
        return self._base != _digest(self.text)

    def save(self, text: str, despite: Collection[Obstacle] = ()) -> Obstacle | None:
        now = self._read()
        has_changed = now not in (None, text) and _digest(now) != self._base
        if Obstacle.CHANGED not in despite and has_changed:
            return Obstacle.CHANGED
        if Obstacle.READ_ONLY not in despite and is_read_only(self.path):
            return Obstacle.READ_ONLY
        write_atomically(self.path, text)
        self.text, self._base = text, _digest(text)
        return None

    def save_as(self, path: Path, text: str) -> None:
        if os.path.lexists(path):
            raise InputError(f"{path} is there already; choose another name")
        write_atomically(path, text)
        self.path, self.text, self._base = path, text, _digest(text)

    def write_drafts(self, *texts: str) -> None:
        """Write each text as a draft. Delete this editor's older drafts, and the one it opened."""
        wanted = [text for text in texts if text != self.text]
        self.kept, self.lost, written = wanted, [], []
        try:
            for number, text in enumerate(wanted):
                written.append(self._write(f"{self._base}-{self._id}{number}", text))
        except InputError:
            self._own += written
            held = set(map(_text_of, [*self._own, *(draft.path for draft in self.found)]))
            self.lost = [text for text in wanted if text not in held]
            if self.lost:
                raise
            return
        for path in set(self._own) - set(written):
            with suppress(OSError):
                path.unlink()
        self._own = written
        for draft in self.found[:1]:
            if _text_of(draft.path) == draft.text:
                with suppress(OSError):
                    draft.path.unlink()

    def _places(self) -> tuple[tuple[Path, str, str], ...]:
        """Each folder that may hold drafts, with the prefix and suffix of their names there."""
        digest = hashlib.sha256(os.fsencode(os.path.realpath(self.path))).hexdigest()[:12]
        name = f"{self.path.stem[:40]}-{digest}."
        return (self._drafts, name, "txt"), (self.path.parent, f".{name}", "txt.draft")

    def _write(self, mark: str, text: str) -> Path:
        """Write a draft in the drafts folder or, if that fails, beside the edited file."""
        errors = []
        for folder, start, end in self._places():
            try:
                make_folder(folder)
                write_atomically(path := folder / f"{start}{mark}.{end}", text)
                return path
            except InputError as error:
                errors.append(error)
        raise errors[0]

    def _read_drafts(self) -> Iterator[tuple[int, Draft]]:
        for folder, start, end in self._places():
            for path in folder.glob(f"{glob.escape(start)}*{end}"):
                with suppress(OSError, InputError):
                    written = path.stat().st_mtime_ns
                    base, dash, _ = path.name.removeprefix(start).partition("-")
                    if not dash:  # Release 1.0 put no digest in the name, so compare times.
                        is_older = self.text is not None and written < self.path.stat().st_mtime_ns
                        base = "older" if is_older else _digest(self.text)
                    yield written, Draft(path, read_text(path, BOARD_LIMIT), base)

    def _read(self) -> str | None:
        if not os.path.lexists(self.path):
            return None
        if os.path.exists(self.path) and not os.path.isfile(self.path):  # noqa: PTH110, PTH113
            raise InputError(f"cannot edit {self.path}: it is not a plain file")
        return read_text(self.path, BOARD_LIMIT)


def _text_of(draft: Path) -> str | None:
    with suppress(InputError):
        return read_text(draft, BOARD_LIMIT)
    return None


def _digest(text: str | None) -> str:
    return "new" if text is None else hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
