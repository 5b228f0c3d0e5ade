"""Lists the files in a folder, a zip or a single file, and enforces a pack's size limits.

Nothing is ever unpacked onto the disk from here.
"""

from __future__ import annotations

import os
import re
import stat
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.files import MEGABYTE
from tilegames.engine.shelf import natural_order
from tilegames.engine.text import quoted

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

MAX_FILES = 5000
MAX_UNPACKED = 200 * MEGABYTE

_DOCUMENT = r"readme|licen[cs]e|copying|changelog"
_NEVER_A_BOARD = re.compile(rf"\.|__macosx$|({_DOCUMENT})s?(\.\w+)*$", re.IGNORECASE)
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
"""Bits in the flags of a zip file's entry."""


class PackFile(NamedTuple):
    """One file of a pack, whether it is in a folder or in a zip."""

    name: PurePosixPath
    """Its path within the pack."""
    size: int
    read: Callable[[int], bytes]
    """Returns at most the given number of bytes, or raises `InputError`."""
    checksum: Callable[[], int]
    """Returns the CRC-32 of the whole file."""

    @property
    def may_be_a_document(self) -> bool:
        """Whether the name starts like a licence's or a readme's. A board's name might too."""
        return any(re.match(_DOCUMENT, part, re.IGNORECASE) for part in self.name.parts)


def composed(name: str) -> str:
    """Normalise a name to NFC, as people type it. macOS stores accents as separate characters."""
    return unicodedata.normalize("NFC", name)


def files_of(
    path: Path, is_wanted: Callable[[PurePosixPath], bool], nested: bool = True
) -> list[PackFile]:
    """The wanted files of a folder or a zip in natural order, or the one file that `path` is.

    If they are all inside one folder, their names leave that folder out.
    """
    try:
        if path.is_dir():
            files = list(islice(_walk(path, "", nested), MAX_FILES + 1 if nested else None))
        elif not stat.S_ISREG(path.stat().st_mode):
            raise InputError(f"{path} is neither a folder nor a plain file")
        elif _is_zip(path):
            files = _zipped_files(path)
        else:
            return [_plain_file(path, path.name)]
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {cause_of(error)}") from error
    if nested and len(files) > MAX_FILES:
        raise InputError(f"{path} has more than {MAX_FILES} files, which is too many for a pack")
    files = [file for file in files if not any(map(_NEVER_A_BOARD.match, file.name.parts))]
    files = [file for file in files if is_wanted(file.name)]
    while wrapper := _only_folder([each for each in files if not each.may_be_a_document] or files):
        files = [each for each in files if each.name.parts[0] == wrapper]
        files = [file._replace(name=file.name.relative_to(wrapper)) for file in files]
    return sorted(files, key=lambda file: natural_order(str(file.name.with_suffix(""))))


def _only_folder(files: list[PackFile]) -> str:
    """The name of the folder that holds all these files, or ""."""
    tops = {file.name.parts[0] if file.name.parent.name else "" for file in files}
    return tops.pop() if len(tops) == 1 else ""


def _walk(folder: Path, within: str, nested: bool) -> Iterator[PackFile]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            yield _plain_file(folder / entry.name, within + entry.name)
        elif (
            nested and entry.is_dir(follow_symlinks=False) and not _NEVER_A_BOARD.match(entry.name)
        ):
            yield from _walk(folder / entry.name, f"{within}{entry.name}/", nested)


def _plain_file(path: Path, name: str) -> PackFile:
    status = path.stat()
    read = partial(_read_plain, path, status.st_size)
    checksum = partial(_checksum, path, status.st_size, status.st_mtime_ns)
    return PackFile(PurePosixPath(composed(name)), status.st_size, read, checksum)


def _read_plain(path: Path, size: int, limit: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(min(limit, size))
    except OSError as error:
        raise InputError(f"cannot read {path}: {cause_of(error)}") from error


@lru_cache(maxsize=MAX_FILES)
def _checksum(path: Path, size: int, modified: int) -> int:
    """A file's CRC-32. `modified` is only for the cache, so that a changed file is read again."""
    return zlib.crc32(_read_plain(path, size, MAX_UNPACKED))


def _is_zip(path: Path) -> bool:
    import zipfile  # It is slow to import, and a folder does not need it.

    return path.suffix.lower() == ".zip" or zipfile.is_zipfile(path)


def _zipped_files(path: Path) -> list[PackFile]:
    """Read only the zip's index. No member can later yield more bytes than the index says."""
    import zipfile

    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError) as error:
        raise InputError(f"{path} is not a zip, or is cut short") from error
    files: dict[str, PackFile] = {}
    for member in archive.infolist():
        name = PurePosixPath(_name_of_member(member).replace("\\", "/"))
        escapes = name.is_absolute() or ".." in name.parts or re.match("[A-Za-z]:", str(name))
        if escapes or stat.S_ISLNK(member.external_attr >> 16):
            raise InputError(f"{path}: {quoted(str(name))} points outside the pack")
        if member.filename.endswith(("/", "\\")) or not name.name:
            continue
        if str(name).casefold() in files:
            raise InputError(f"{path} has two files called {quoted(str(name))}")
        read, checksum = partial(_unzip, archive, member), partial(int, member.CRC)
        files[str(name).casefold()] = PackFile(name, member.file_size, read, checksum)
    if sum(file.size for file in files.values()) > MAX_UNPACKED:
        raise InputError(f"{path} would unpack to more than {MAX_UNPACKED // MEGABYTE} MB")
    return list(files.values())


def _name_of_member(member: ZipInfo) -> str:
    """A zip member's name. `zip` and macOS omit the UTF-8 flag, so undo zipfile's CP437 guess."""
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return composed(name)


def _unzip(archive: ZipFile, member: ZipInfo, limit: int) -> bytes:
    import zipfile

    place = f"{archive.filename}: {quoted(_name_of_member(member))}"
    if member.flag_bits & _ENCRYPTED:
        raise InputError(f"{place} needs a password; unzip it first")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # Other compression methods unpack a whole block at once, so their size cannot be limited.
        raise InputError(f"{place} is compressed in an unusual way; unzip it first")
    try:
        with archive.open(member) as stream:
            return stream.read(limit)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError) as error:
        raise InputError(f"{place} is damaged: {error}") from error
