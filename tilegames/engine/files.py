"""Reads text files, whatever their encoding and line ends."""

import codecs
from pathlib import Path
from typing import BinaryIO

from tilegames.engine.errors import InputError, cause_of

MEGABYTE = 1 << 20
"""The bytes in a megabyte."""
BOARD_LIMIT = MEGABYTE
"""The largest board file that is read, in bytes."""
RECORD_LIMIT = 20 * MEGABYTE

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NO_BREAK_SPACES = "\u00a0\u2007\u202f"


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit))


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return _read_within(stream, str(path), limit)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {cause_of(error)}") from error


def read_stream(stream: BinaryIO, name: str, limit: int) -> str:
    """Read and `decode` a stream, or raise `InputError` if it has more than `limit` bytes."""
    return decode(_read_within(stream, name, limit))


def _read_within(stream: BinaryIO, name: str, limit: int) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"{name} is larger than {limit // MEGABYTE} MB; is it the right file?")
    return data


def decode(data: bytes) -> str:
    """Turn any bytes into text with plain spaces and `\\n` line ends."""
    text = _characters(data).replace("\r\n", "\n").replace("\r", "\n")
    for space in _NO_BREAK_SPACES:
        text = text.replace(space, " ")
    return text


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # What Notepad calls ANSI.
