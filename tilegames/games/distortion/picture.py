"""A picture and its text form, which is a palette and then one character for each pixel.

The text may also hold a sharp copy: a larger version that is drawn, but that the rules never use.
It is one comment, `# sharp: WIDTHxHEIGHT CHECK DATA`. CHECK is a checksum of the picture. DATA is
256 colours and then one byte for each pixel, compressed with zlib and written in hexadecimal.
"""

import re
import zlib
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Board, BoardError, Row, Setting, name_of

SYMBOLS = "abcdefghijklmnopqrstuvwxyz0123456789!$%&()*+,-./:;<=>?@[]^_{|}~'"
"""The characters that `write` uses. No two differ only in case, so case can safely change."""

MAX_SIDE = 512
MAX_SHARP_SIDE = 1024
MAX_COLOURS = 256

_PALETTE_LINE = re.compile(r"\s*(\S)\s+(?:=\s*)?#?([0-9a-fA-F]{6})\s*")
_SHARP_HEAD = re.compile(r"([1-9]\d{0,3})x([1-9]\d{0,3})\s+([0-9a-f]{8})\s", re.IGNORECASE)
_SHARP = Setting("sharp", rf"{_SHARP_HEAD.pattern}.*", "a copy that tilegames wrote")
"""The `# sharp:` comment. If it is malformed, the picture is shown without its sharp copy."""
SETTINGS = (_SHARP,)
_PALETTE_BYTES = 3 * MAX_COLOURS


class Picture(NamedTuple):
    """An image of at most 256 colours."""

    palette: tuple[int, ...]
    """Each colour once, as 0xRRGGBB."""
    rows: tuple[bytes, ...]
    """The rows from the top. Each byte is a pixel's index in the palette."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)


@lru_cache(maxsize=16)
def read(board: Board) -> Picture:
    rows = [row for row in board.rows() if row.text]
    colours = _read_palette(board, rows)
    palette = tuple(dict.fromkeys(colours.values()))
    places = {symbol: palette.index(colour) for symbol, colour in colours.items()}
    places = {s.swapcase(): place for s, place in places.items() if s.isascii()} | places
    rows = rows[len(colours) :]
    _check_size(board, rows)
    picture = Picture(palette, tuple(_read_pixels(board, row, places) for row in rows))
    if len(set(b"".join(picture.rows))) == 1:
        raise board.error(rows[0].line, 1, "the picture is all one colour, so it makes no puzzle")
    return picture


def write(picture: Picture, title: str) -> str:
    """The text form of a picture that has no more colours than there are `SYMBOLS`."""
    swatches = [f"{SYMBOLS[place]} {colour:06x}" for place, colour in enumerate(picture.palette)]
    symbols = SYMBOLS.encode().ljust(MAX_COLOURS)
    pixels = [row.translate(symbols).decode() for row in picture.rows]
    return "\n".join([f"# title: {title}", *swatches, "", *pixels, ""])


def _read_palette(board: Board, rows: list[Row]) -> dict[str, int]:
    colours: dict[str, int] = {}
    for row in rows:
        swatch = _PALETTE_LINE.fullmatch(row.text)
        if not swatch and colours and len(row.text.split()) == 1:
            return colours
        if not swatch:
            cause = "expected a palette line such as 'a ff8800'"
            if not colours:
                cause = f"this is not a picture: {cause}, or a photo"
            raise board.error(row.line, 1, cause)
        if swatch[1] in colours:
            cause = f"{name_of(swatch[1])} is already in the palette"
            raise board.error(row.line, swatch.start(1) + 1, cause)
        if len(colours) == MAX_COLOURS:
            raise board.error(row.line, 1, f"a palette has at most {MAX_COLOURS} colours")
        colours[swatch[1]] = int(swatch[2], 16)
    if not rows:
        raise board.error(1, 1, "this is not a picture: it is empty")
    raise board.error(rows[-1].line + 1, 1, "the palette is not followed by any pixels")


def _check_size(board: Board, rows: list[Row]) -> None:
    width = len(rows[0].text.rstrip())
    if width > MAX_SIDE:
        raise board.error(rows[0].line, MAX_SIDE + 1, f"a row has at most {MAX_SIDE} pixels")
    if len(rows) > MAX_SIDE:
        raise board.error(rows[MAX_SIDE].line, 1, f"a picture has at most {MAX_SIDE} rows")
    for row in rows:
        if (length := len(row.text.rstrip())) != width:
            cause = f"this row is {length} wide, and the first is {width}"
            raise board.error(row.line, min(length, width) + 1, cause)


def _read_pixels(board: Board, row: Row, places: dict[str, int]) -> bytes:
    try:
        return bytes(map(places.__getitem__, row.text.rstrip()))
    except KeyError as error:
        (symbol,) = error.args
        cause = f"{name_of(symbol)} is not in the palette"
        raise board.error(row.line, row.text.index(symbol) + 1, cause) from None


@lru_cache(maxsize=16)
def read_sharp(board: Board) -> Picture:
    """A board's sharp copy, or the picture itself if it has none."""
    plain, note = read(board), _SHARP.read(board)
    if not (head := _SHARP_HEAD.match(note)):
        return plain
    if max(width := int(head[1]), height := int(head[2])) > MAX_SHARP_SIDE:
        raise _sharp_error(board, note, "is damaged")
    if head[3].lower() != _checksum(plain):
        raise _sharp_error(board, note, "was made before the picture was changed")
    size = _PALETTE_BYTES + width * height
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(bytes.fromhex(note[head.end() :]), size + 1)
    except (ValueError, zlib.error):
        raise _sharp_error(board, note, "is damaged") from None
    if len(data) != size or not unpacker.eof:
        raise _sharp_error(board, note, "is damaged")
    return Picture(
        tuple(int.from_bytes(data[start : start + 3]) for start in range(0, _PALETTE_BYTES, 3)),
        tuple(data[start : start + width] for start in range(_PALETTE_BYTES, size, width)),
    )


def write_sharp(sharp: Picture, plain: Picture) -> str:
    palette = b"".join(colour.to_bytes(3) for colour in sharp.palette)
    data = zlib.compress(palette.ljust(_PALETTE_BYTES, b"\0") + b"".join(sharp.rows))
    return f"# sharp: {sharp.width}x{sharp.height} {_checksum(plain)} {data.hex()}\n"


def _checksum(plain: Picture) -> str:
    palette = b"".join(colour.to_bytes(3) for colour in plain.palette)
    return f"{zlib.crc32(palette + b''.join(plain.rows)):08x}"


def _sharp_error(board: Board, note: str, fault: str) -> BoardError:
    line = board.text.count("\n", 0, board.text.rindex(note)) + 1
    return board.error(line, 1, f"the sharp copy {fault}; delete this line to play without it")
