"""Writes a file whole or not at all."""

import os
import stat
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from tilegames.engine.errors import InputError, cause_of

_DRAFT_LIFE_SECONDS = 600


def write_atomically(path: Path, text: str | Iterable[str], mode: int = 0o666) -> None:
    """Replace `path`, or raise `InputError` and leave it as it was. `mode` is for a new file."""
    parts = [text] if isinstance(text, str) else text
    data = (part.encode(errors="backslashreplace") for part in parts)
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as stream:  # A pipe or a device must not be replaced by a file.
                stream.writelines(data)
        else:
            _replace(Path(os.path.realpath(path)), data, mode)
    except OSError as error:
        if isinstance(error, PermissionError):
            _check_folder(path)
        raise InputError(f"cannot write {path}: {cause_of(error)}") from error


def is_read_only(path: Path) -> bool:
    """Whether a file is read-only. A rename would replace it regardless, so check first."""
    return path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))


def check_writable(path: Path) -> None:
    if is_read_only(path):
        raise InputError(f"cannot write {path}: it is read-only")
    if path.is_file() or not path.exists():
        _check_folder(path)


def _check_folder(path: Path) -> None:
    folder = Path(os.path.realpath(path)).parent
    if not os.access(folder, os.W_OK | os.X_OK):
        raise InputError(f"cannot write {path}: its folder, {folder}, cannot be written to")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot create {folder}: {cause_of(error)}") from error


@cache
def _delete_old_drafts(folder: Path) -> None:
    """Delete temporary files that killed processes left. `@cache` runs it once per folder."""
    with suppress(OSError):
        for draft in folder.glob(".tilegames-*.tmp"):
            if time.time() - draft.stat().st_mtime > _DRAFT_LIFE_SECONDS:
                draft.unlink()


def _replace(path: Path, data: Iterable[bytes], mode: int) -> None:
    _delete_old_drafts(path.parent)
    draft = path.with_name(f".tilegames-{os.urandom(6).hex()}.tmp")
    try:
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as stream:
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            stream.writelines(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
