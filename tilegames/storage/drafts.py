"""A board file under edit, and the draft that holds its unsaved work."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from tilegames.engine.errors import InputError
from tilegames.engine.files import BOARD_LIMIT, read_text
from tilegames.storage.atomic import make_folder, write_atomically


class EditedFile:
    """A draft is a plain board file, named after the one that it is a draft of."""

    def __init__(self, path: Path, drafts: Path) -> None:
        self.path = path
        self._known: str | None = None
        digest = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:12]
        name = f"{path.stem[:40]}-{digest}.txt"
        self._drafts = (drafts / name, path.with_name(f".{name}.draft"))

    def read(self) -> str | None:
        """None if the file is yet to be made."""
        if not os.path.isdir(self.path.parent):  # noqa: PTH112 (Path.is_dir can raise)
            raise InputError(f"cannot edit {self.path}: there is no such folder")
        self._known = self._text()
        return self._known

    def read_draft(self) -> str | None:
        for draft in self._drafts:
            with suppress(InputError):
                text = read_text(draft, BOARD_LIMIT)
                with suppress(OSError):
                    if self.path.stat().st_mtime > draft.stat().st_mtime:
                        self._known = None  # The draft is of an older file.
                return text
        return None

    def save(self, text: str, force: bool) -> bool:
        """Unless forced, decline if something else has changed the file, and return False."""
        if not force and self._text() not in (self._known, None):
            return False
        write_atomically(self.path, text)
        self._known = text
        self.drop_draft()
        return True

    def keep_draft(self, text: str) -> None:
        """If the usual place fails, try beside the file, which may be on another disk."""
        usual, beside = self._drafts
        try:
            make_folder(usual.parent)
            write_atomically(usual, text)
        except InputError:
            write_atomically(beside, text)
            with suppress(OSError):
                usual.unlink()

    def drop_draft(self) -> None:
        for draft in self._drafts:
            with suppress(OSError):
                draft.unlink()

    def _text(self) -> str | None:
        return read_text(self.path, BOARD_LIMIT) if os.path.lexists(self.path) else None
