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
        digest = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:12]
        name = f"{path.stem[:40]}-{digest}.txt"
        self._drafts = (drafts / name, path.with_name(f".{name}.draft"))

    def read(self) -> str | None:
        """None if the file is yet to be made."""
        if not os.path.isdir(self.path.parent):  # noqa: PTH112 (Path.is_dir can raise)
            raise InputError(f"cannot edit {self.path}: there is no such folder")
        return read_text(self.path, BOARD_LIMIT) if os.path.lexists(self.path) else None

    def read_draft(self) -> str | None:
        for draft in self._drafts:
            with suppress(InputError):
                return read_text(draft, BOARD_LIMIT)
        return None

    def save(self, text: str) -> None:
        write_atomically(self.path, text)
        self.drop_draft()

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
