"""A picture, and its text form: a palette, then one character a pixel."""

import re
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Board, Row, name_of

SYMBOLS = "abcdefghijklmnopqrstuvwxyz0123456789!$%&()*+,-./:;<=>?@[]^_{|}~'"
"""For writing. No two differ only in letter case, so a file survives a change of case."""

MAX_SIDE = 512
MAX_COLOURS = 256

_SWATCH = re.compile(r"\s*(\S)\s+(?:=\s*)?#?([0-9a-fA-F]{6})\s*")


class Picture(NamedTuple):
    palette: tuple[int, ...]
    """Each colour once, as 0xRRGGBB."""
    rows: tuple[bytes, ...]
    """From the top, with a place in the palette for each pixel."""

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
        swatch = _SWATCH.fullmatch(row.text)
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
