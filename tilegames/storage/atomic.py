"""Writes a file whole or not at all."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from tilegames.engine.errors import InputError, cause_of


def write_atomically(path: Path, text: str, mode: int = 0o666) -> None:
    """Replace `path`, or raise `InputError` and leave it as it was. `mode` is for a new file."""
    data = text.encode(errors="backslashreplace")
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must not be replaced by a file.
        else:
            _replace(Path(os.path.realpath(path)), data, mode)
    except OSError as error:
        raise InputError(f"cannot write {path}: {cause_of(error)}") from error


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot create {folder}: {cause_of(error)}") from error


def _replace(path: Path, data: bytes, mode: int) -> None:
    draft = path.with_name(f".tilegames-{os.urandom(6).hex()}.tmp")
    try:
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as stream:
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
