"""Opens the player's own file, whether a photo or a text picture, as a board."""

import re
from pathlib import Path

from tilegames.api import (
    BOARD_LIMIT,
    Board,
    InputError,
    cause_of,
    missing_extra,
    printable,
    read_stream,
)
from tilegames.games.distortion import picture

_PHOTO = re.compile(rb"\x89PNG|\xff\xd8|GIF8[79]a|RIFF....WEBP", re.DOTALL)
_BINARY = re.compile(rb"(?!\xff\xfe|\xfe\xff).*?[\0-\x08]", re.DOTALL)
"""Control bytes, where no byte-order mark explains them."""


def load(path: Path) -> Board:
    """The contents say what a file is, whatever its name."""
    try:
        with path.open("rb") as stream:
            head = stream.peek()[:1024]
            if _PHOTO.match(head):
                try:
                    from tilegames.games.distortion import photo
                except ImportError:
                    raise missing_extra("opening a photo", "images") from None
                text = picture.write(photo.read(stream, str(path)), printable(path.stem))
            elif _BINARY.match(head):
                raise InputError(f"{path} is not a picture; use a PNG, JPEG, GIF or WebP file")
            else:
                text = read_stream(stream, str(path), BOARD_LIMIT)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {cause_of(error)}") from error
    return Board(str(path), text)
