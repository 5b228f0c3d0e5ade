"""The files in a folder, a zip or a single file, held to the limits of a pack."""

import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.files import MEGABYTE
from tilegames.engine.shelf import natural_order
from tilegames.engine.text import quoted

MAX_FILES = 5000
MAX_UNPACKED = 200 * MEGABYTE

_NO_BOARD = re.compile(r"\.|__macosx$|readme|licen[cs]e|copying\b|changelog\b", re.IGNORECASE)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)


class File(NamedTuple):
    name: PurePosixPath
    """Within the pack."""
    size: int
    read: Callable[[int], bytes]
    """At most so many bytes. It raises `InputError`."""


def files_of(path: Path) -> list[File]:
    """In natural order, less those that are plainly no boards, and any folder that wraps them."""
    try:
        if path.is_dir():
            files = list(islice(_walk(path), MAX_FILES + 1))
        elif not stat.S_ISREG(path.stat().st_mode):
            raise InputError(f"{path} is neither a folder nor a plain file")
        elif path.suffix.lower() == ".zip" or zipfile.is_zipfile(path):
            files = _zipped(path)
        else:
            return [_file(path, path.name)]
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


def _zipped(path: Path) -> list[File]:
    """Only the zip's index is read here. No member yields more than the index says."""
    try:
        archive = zipfile.ZipFile(path)
    except _ZIP_ERRORS as error:
        raise InputError(f"{path} is not a zip, or is cut short") from error
    files: dict[str, File] = {}
    for member in archive.infolist():
        name = PurePosixPath(member.filename.replace("\\", "/"))
        escapes = name.is_absolute() or ".." in name.parts or re.match("[A-Za-z]:", str(name))
        if escapes or stat.S_ISLNK(member.external_attr >> 16):
            raise InputError(f"{path}: {quoted(member.filename)} points outside the pack")
        if member.filename.endswith(("/", "\\")) or not name.name:
            continue
        if str(name).casefold() in files:
            raise InputError(f"{path} has two files called {quoted(str(name))}")
        files[str(name).casefold()] = File(name, member.file_size, partial(_unzip, archive, member))
    if sum(file.size for file in files.values()) > MAX_UNPACKED:
        raise InputError(f"{path} would unpack to more than {MAX_UNPACKED // MEGABYTE} MB")
    return list(files.values())


def _unzip(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    place = f"{archive.filename}: {quoted(member.filename)}"
    if member.flag_bits & 1:
        raise InputError(f"{place} needs a password; unzip it first")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # The other methods unpack a whole block at once, however large that turns out to be.
        raise InputError(f"{place} is compressed in an unusual way; unzip it first")
    try:
        with archive.open(member) as stream:
            return stream.read(limit)
    except (*_ZIP_ERRORS, OSError, ValueError) as error:
        raise InputError(f"{place} is damaged: {error}") from error
