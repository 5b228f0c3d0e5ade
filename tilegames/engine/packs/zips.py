"""The files in a zip. Nothing is ever unpacked onto the disk from here."""

import re
import stat
import zipfile
import zlib
from functools import partial
from pathlib import Path, PurePosixPath

from tilegames.engine.errors import InputError
from tilegames.engine.files import MEGABYTE
from tilegames.engine.packs.file import File
from tilegames.engine.text import quoted

_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or zipfile.is_zipfile(path)


def zipped_files(path: Path, limit: int) -> list[File]:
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
    if sum(file.size for file in files.values()) > limit:
        raise InputError(f"{path} would unpack to more than {limit // MEGABYTE} MB")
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
