"""Opens the player's own file, whether a photo or a text picture, as a board."""

import re
from io import BufferedReader
from pathlib import Path, PurePath

from tilegames.api import (
    BOARD_LIMIT,
    Board,
    InputError,
    cause_of,
    missing_extra,
    printable,
    read_stream,
)

PHOTO_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".apng", ".gif", ".webp"),
    *(".heic", ".heif", ".hif", ".avif", ".bmp", ".tif", ".tiff"),
)

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(....){0,12}?avi[fs]",
    "HEIF": rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)",
    "BMP": rb"BM.{13}\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
}
_BINARY = re.compile(rb"(?!\xff\xfe|\xfe\xff).*?[\0-\x08]", re.DOTALL)
"""Matches data that has control bytes, unless it starts as UTF-16 or UTF-32 text does."""


def load(path: Path) -> Board:
    try:
        with path.open("rb") as stream:
            return read(stream, str(path))
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {cause_of(error)}") from error


def read(stream: BufferedReader, name: str) -> Board:
    """Read a photo or a text picture. The format is found from the contents, not from the name."""
    head = stream.peek()[:1024]
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            return Board(name, _photo_as_text(stream, name, kind))
    if _BINARY.match(head):
        kinds = "PNG, JPEG, GIF, WebP, HEIC, AVIF, BMP or TIFF"
        raise InputError(f"{name} is not a picture; use a {kinds} file")
    return Board(name, read_stream(stream, name, BOARD_LIMIT))


def _photo_as_text(stream: BufferedReader, name: str, kind: str) -> str:
    try:
        from tilegames.games.distortion import photo

        return photo.as_text(*photo.read(stream, name, kind), printable(PurePath(name).stem))
    except ModuleNotFoundError:
        raise missing_extra(f"opening {name}", "images") from None
    except ImportError as error:  # The package is installed, but its library did not load.
        raise InputError(f"cannot load the decoder for {name}: {error}") from error
    except MemoryError:
        cure = "close other programs, or use a smaller copy"
        raise InputError(f"there is not enough memory to open {name}; {cure}") from None
