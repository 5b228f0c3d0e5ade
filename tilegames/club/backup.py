"""Copies a server's folders into one archive, while people play.

No half-written file is copied: files are replaced atomically, and databases use SQLite's backup.
"""

import os
import re
import sqlite3
import tarfile
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from tilegames.engine.errors import InputError, cause_of

_TEMPORARY = re.compile(r"\..*\.(lock|tmp)|.*\.sqlite-(journal|wal|shm)|\d+-\w{8}\.(sock|new)")
"""Matches the lock, socket and temporary files, which a backup leaves out."""
_LOCK_SECONDS = 20


class Backup(NamedTuple):
    """What was put in an archive."""

    files: int
    left_out: list[str]
    """Each path that could not be copied, with the reason."""


def back_up(folders: Sequence[Path], target: Path) -> Backup:
    """Write some folders to a .tar.gz, each under its own name. Symbolic links are followed."""
    target, files = Path(os.path.realpath(target)), 0
    left_out: list[str] = []
    if target.exists() and not target.is_file():
        raise InputError(f"cannot write {target}: it is not a plain file")
    if not target.parent.is_dir():
        raise InputError(f"cannot write {target}: there is no folder {target.parent}")
    try:
        with tempfile.TemporaryDirectory(prefix=".tilegames-", dir=target.parent) as scratch:
            draft = Path(scratch, "backup")
            draft.touch(0o600)  # The archive holds the server's private key.
            with tarfile.open(draft, "w:gz", dereference=True) as archive:
                for folder in filter(os.path.lexists, folders):
                    for path in _files(folder, target, (), left_out):
                        is_database = path.suffix == ".sqlite" and path.parent == folder
                        source = _copy_database(path, Path(scratch)) if is_database else path
                        files += _add(archive, source, str(path.relative_to(folder.parent)))
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        where = f"{name}: " if (name := getattr(error, "filename", "")) else ""
        raise InputError(f"cannot back up to {target}: {where}{cause_of(error)}") from error
    return Backup(files, left_out)


def _files(path: Path, target: Path, above: Sequence[Path], left_out: list[str]) -> Iterator[Path]:
    """The files at or under a path. `above` holds the real paths of the folders that lead to it."""
    real = Path(os.path.realpath(path))
    if target.is_relative_to(real):
        raise InputError(f"{target} is among the files to be backed up; choose another place")
    if real in above:
        left_out.append(f"{path}: it is a link to a folder that contains it")
    elif path.is_dir():
        # Databases come first, so that every replay which they name is copied too.
        for each in sorted(path.iterdir(), key=lambda each: (each.suffix != ".sqlite", each)):
            if not _TEMPORARY.fullmatch(each.name):
                yield from _files(each, target, (*above, real), left_out)
    elif path.is_file():
        yield path
    elif path.exists():
        left_out.append(f"{path}: it is not a plain file")
    elif path.is_symlink():
        left_out.append(f"{path}: it is a link to something that does not exist")


def _copy_database(path: Path, scratch: Path) -> Path:
    copy = scratch / path.name
    copy.touch(path.stat().st_mode & 0o777)
    live = sqlite3.connect(path, timeout=_LOCK_SECONDS)
    with closing(live), closing(sqlite3.connect(copy)) as still:
        # Take the read lock first, because `backup` would wait for a locked file for ever.
        live.execute("BEGIN")
        live.execute("PRAGMA schema_version")
        live.backup(still)
    return copy


def _add(archive: tarfile.TarFile, path: Path, name: str) -> bool:
    with suppress(FileNotFoundError), path.open("rb") as stream:  # A save may be deleted meanwhile.
        archive.addfile(archive.gettarinfo(arcname=name, fileobj=stream), stream)
        return True
    return False
