"""The files in a folder, a zip or a single file, held to the limits of a pack."""

import os
import re
import stat
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PurePosixPath

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.files import MEGABYTE
from tilegames.engine.packs.file import File
from tilegames.engine.shelf import natural_order

MAX_FILES = 5000
MAX_UNPACKED = 200 * MEGABYTE

_NO_BOARD = re.compile(r"\.|__macosx$|readme|licen[cs]e|copying\b|changelog\b", re.IGNORECASE)


def files_of(path: Path) -> list[File]:
    """In natural order, less those that are plainly no boards, and any folder that wraps them."""
    try:
        if path.is_dir():
            files = list(islice(_walk(path), MAX_FILES + 1))
        elif not stat.S_ISREG(path.stat().st_mode):
            raise InputError(f"{path} is neither a folder nor a plain file")
        else:
            from tilegames.engine.packs.zips import is_zip, zipped_files  # Slow to import.

            if not is_zip(path):
                return [_file(path, path.name)]
            files = zipped_files(path, MAX_UNPACKED)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {cause_of(error)}") from error
    if len(files) > MAX_FILES:
        raise InputError(f"{path} has more than {MAX_FILES} files, which is too many for a pack")
    files = [file for file in files if not any(map(_NO_BOARD.match, file.name.parts))]
    while len(tops := {file.name.parts[0] for file in files}) == 1 and files[0].name.parent.name:
        (top,) = tops
        files = [file._replace(name=file.name.relative_to(top)) for file in files]
    return sorted(files, key=lambda file: natural_order(os.path.splitext(file.name)[0]))  # noqa: PTH122


def _walk(folder: Path, within: str = "") -> Iterator[File]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            yield _file(folder / entry.name, within + entry.name)
        elif entry.is_dir(follow_symlinks=False) and not _NO_BOARD.match(entry.name):
            yield from _walk(folder / entry.name, f"{within}{entry.name}/")


def _file(path: Path, name: str) -> File:
    def read(limit: int) -> bytes:
        try:
            with path.open("rb") as stream:
                return stream.read(min(limit, size))
        except OSError as error:
            raise InputError(f"cannot read {path}: {cause_of(error)}") from error

    size = path.stat().st_size
    return File(PurePosixPath(name), size, read)
