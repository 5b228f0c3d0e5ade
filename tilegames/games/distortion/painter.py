"""Turns the pieces of a picture into cells, at one size and for one kind of terminal."""

from bisect import bisect
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, repeat
from typing import NamedTuple

from tilegames.api import Canvas, Look, Style
from tilegames.games.distortion import blocks
from tilegames.games.distortion.frames import Rect
from tilegames.games.distortion.picture import Picture
from tilegames.games.distortion.stretch import Band, nearest, samples

RAMP = " .:-=+*#%@"
"""The characters that stand for brightness in ASCII or without colour, from dark to light."""
SHARED_CELLS = 40_000
"""The most cells kept in the `SHARED` cache, which is about 8 MB."""

_STEP_CELLS = 150
"""About how many cells are sharpened in one step of work."""
_SATURATION = {256: 1.25, 16: 1.9, 8: 3}
"""The saturation boost for each size of terminal palette. Without it, soft colours turn grey."""

Cell = tuple[str, Style]
Rows = list[list[Cell]]


class Piece(NamedTuple):
    """A piece of the picture on the screen, measured in cells."""

    home: Rect
    """The piece's rectangle in the finished picture."""
    place: Rect
    """The rectangle that the piece is stretched to fill now."""


class SharedBands:
    """A cache of recently sharpened bands, which every view in the process can use."""

    def __init__(self) -> None:
        self._bands: OrderedDict[tuple[int, Look, Band], Rows] = OrderedDict()
        self.cells = 0

    def get(self, picture: int, look: Look, band: Band) -> Rows | None:
        if rows := self._bands.get((picture, look, band)):
            self._bands.move_to_end((picture, look, band))
        return rows

    def add(self, picture: int, look: Look, band: Band, rows: Rows) -> None:
        if (picture, look, band) not in self._bands:
            self._bands[picture, look, band] = rows
            self.cells += band.cells
        while self.cells > SHARED_CELLS:
            (_, _, oldest), _ = self._bands.popitem(last=False)
            self.cells -= oldest.cells


SHARED = SharedBands()


class Painter:
    """Draws pieces: coarsely at first, which is fast, and in detail once they are sharpened.

    A coarse cell shows two of the picture's pixels. A sharp cell has the glyph and the colours
    that best fit all the pixels under it.
    """

    def __init__(self, picture: Picture, size: tuple[int, int], look: Look) -> None:
        palette, self._ramp_steps = _palette_and_ramp(picture.palette, look.colors)
        self._picture = picture._replace(palette=palette)
        self._picture_key = hash(picture)
        """The picture's key in the cache. It is a hash, so that the picture itself can be freed."""
        self._size = size
        self._look = look
        self._in_blocks = bool(look.colors) and not look.ascii
        self._sharp: dict[Band, Rows] = {}

    def keep_only(self, pieces: Iterable[Piece]) -> None:
        """Keep the detailed drawings of these pieces only, fetching any that `SHARED` has."""
        found = (
            (band, self._sharp.get(band) or SHARED.get(self._picture_key, self._look, band))
            for piece in pieces
            for band in self._bands(piece)
        )
        self._sharp = {band: rows for band, rows in found if rows}

    def coarse_cells(self, pieces: Iterable[Piece]) -> int:
        """How many cells of these pieces have not yet been drawn in full detail."""
        return sum(band.cells for band in self._coarse_bands(pieces))

    def sharpen(self, pieces: Iterable[Piece]) -> Iterator[int]:
        """Sharpen these pieces in short steps, and yield the number of cells done in each."""
        waiting = self._coarse_bands(pieces)
        while waiting:
            batch, cells = [], 0
            while waiting and cells < _STEP_CELLS / 2:
                batch.append(waiting.pop(0))
                cells += batch[-1].cells
            self._sharpen_bands(batch)
            yield cells

    def draw(self, canvas: Canvas, piece: Piece) -> None:
        for band in self._bands(piece):
            rows = self._sharp.get(band) or self._coarse_rows(band)
            for y, row in enumerate(rows, piece.place.y + band.rows.start):
                canvas.put(piece.place.x, y, row)

    def _bands(self, piece: Piece) -> list[Band]:
        _, _, width, height = piece.place
        rows, step = range(height), max(1, _STEP_CELLS // width)
        return [
            Band(self._size, piece.home, (width, height), rows[top : top + step])
            for top in rows[::step]
        ]

    def _coarse_bands(self, pieces: Iterable[Piece]) -> list[Band]:
        return [band for piece in pieces for band in self._bands(piece) if band not in self._sharp]

    def _sharpen_bands(self, bands: Sequence[Band]) -> None:
        points = samples(self._picture, bands, blocks.SIDE)
        if self._in_blocks:
            fitted = blocks.fit(points, self._look.fine_blocks)
            cells = iter(self._block_cells(fitted))
        else:
            cells = map(self._character, blocks.means(points))
        for band in bands:
            self._sharp[band] = _rows(list(islice(cells, band.cells)), band)
            SHARED.add(self._picture_key, self._look, band, self._sharp[band])

    def _coarse_rows(self, band: Band) -> Rows:
        colour = self._picture.palette.__getitem__
        upper, lower = (map(colour, half) for half in nearest(self._picture, band))
        if self._in_blocks:
            return _rows(list(map(_cell, repeat("▄"), lower, upper)), band)
        return _rows(list(map(self._character, upper)), band)

    def _block_cells(self, fitted: Iterable[tuple[str, int, int]]) -> list[Cell]:
        if self._look.colors > 256:
            return [(glyph, Style(ink, paper)) for glyph, ink, paper in fitted]
        return [_cell(glyph, _rounded(ink), _rounded(paper)) for glyph, ink, paper in fitted]

    def _character(self, colour: int) -> Cell:
        char, paper = RAMP[bisect(self._ramp_steps, brightness(colour))], _rounded(colour)
        return char, Style(lighter(paper), paper) if self._look.colors else Style()


@lru_cache(maxsize=32)
def _palette_and_ramp(palette: tuple[int, ...], colors: int) -> tuple[tuple[int, ...], list[float]]:
    """The palette to use with this many colours, and the brightnesses at which `RAMP` steps."""
    darkest, lightest = min(map(brightness, palette)), max(map(brightness, palette))
    steps = [darkest + (lightest - darkest) * n / len(RAMP) for n in range(1, len(RAMP))]
    if colors in _SATURATION:
        return tuple(_saturated(colour, _SATURATION[colors]) for colour in palette), steps
    return palette, steps


def _rounded(colour: int) -> int:
    """Drop the low bits, which a palette cannot show, so that fewer colours need converting."""
    return colour & 0xF0F0F0 | 0x080808


@lru_cache(maxsize=4096)
def _cell(glyph: str, ink: int, paper: int) -> Cell:
    return " " if ink == paper else glyph, Style(ink, paper)


def _rows(cells: list[Cell], band: Band) -> Rows:
    """Arrange a band's cells, which are listed column by column, into rows."""
    return [cells[y :: len(band.rows)] for y in range(len(band.rows))]


def brightness(colour: int) -> float:
    """The brightness of a colour (0xRRGGBB), from 0 to 255."""
    return (77 * (colour >> 16) + 150 * (colour >> 8 & 255) + 29 * (colour & 255)) / 256


def _saturated(colour: int, factor: float) -> int:
    grey = brightness(colour)
    channels = (round(grey + (channel - grey) * factor) for channel in colour.to_bytes(3))
    return int.from_bytes(bytes(min(255, max(0, channel)) for channel in channels))


def lighter(colour: int) -> int:
    """The colour that is a quarter of the way from this one to white."""
    return colour + ((colour ^ 0xFFFFFF) >> 2 & 0x3F3F3F)
