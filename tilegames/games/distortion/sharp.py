"""A picture's sharp copy, which is drawn in its place. The rules never look at it.

It is one comment, `# sharp: WIDTHxHEIGHT CHECK DATA`. CHECK ties it to the picture's own pixels,
and DATA is zlib's packing, in hexadecimal, of 256 colours and then one byte a pixel.
"""

import re
import zlib
from functools import lru_cache

from tilegames.api import Board, BoardError, Setting
from tilegames.games.distortion import picture
from tilegames.games.distortion.picture import MAX_COLOURS, Picture

MAX_SIDE = 1024

_HEAD = re.compile(r"([1-9]\d{0,3})x([1-9]\d{0,3})\s+([0-9a-f]{8})\s", re.IGNORECASE)
_SHARP = Setting("sharp", rf"{_HEAD.pattern}.*", "a copy that tilegames wrote")
"""A comment in any other form is a remark, and the picture is shown without its sharp copy."""
SETTINGS = (_SHARP,)
_PALETTE_BYTES = 3 * MAX_COLOURS


@lru_cache(maxsize=16)
def read(board: Board) -> Picture:
    """A picture with no sharp copy stands for itself."""
    plain, note = picture.read(board), _SHARP.read(board)
    if not (head := _HEAD.match(note)):
        return plain
    if max(width := int(head[1]), height := int(head[2])) > MAX_SIDE:
        raise _error(board, note, "is damaged")
    if head[3].lower() != _check(plain):
        raise _error(board, note, "was made before the picture was changed")
    size = _PALETTE_BYTES + width * height
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(bytes.fromhex(note[head.end() :]), size + 1)
    except (ValueError, zlib.error):
        raise _error(board, note, "is damaged") from None
    if len(data) != size or not unpacker.eof:
        raise _error(board, note, "is damaged")
    return Picture(
        tuple(int.from_bytes(data[start : start + 3]) for start in range(0, _PALETTE_BYTES, 3)),
        tuple(data[start : start + width] for start in range(_PALETTE_BYTES, size, width)),
    )


def write(sharp: Picture, plain: Picture) -> str:
    palette = b"".join(colour.to_bytes(3) for colour in sharp.palette)
    data = zlib.compress(palette.ljust(_PALETTE_BYTES, b"\0") + b"".join(sharp.rows))
    return f"# sharp: {sharp.width}x{sharp.height} {_check(plain)} {data.hex()}\n"


def _check(plain: Picture) -> str:
    palette = b"".join(colour.to_bytes(3) for colour in plain.palette)
    return f"{zlib.crc32(palette + b''.join(plain.rows)):08x}"


def _error(board: Board, note: str, fault: str) -> BoardError:
    line = board.text.count("\n", 0, board.text.rindex(note)) + 1
    return board.error(line, 1, f"the sharp copy {fault}; delete this line to play without it")
