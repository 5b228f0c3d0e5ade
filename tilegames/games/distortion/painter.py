"""Draws the pieces of a picture at one size, as well as one terminal can."""

from bisect import bisect
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice, repeat

from tilegames.api import Canvas, Look, Style
from tilegames.games.distortion import blocks
from tilegames.games.distortion.frames import Rect
from tilegames.games.distortion.picture import Picture
from tilegames.games.distortion.stretch import Band, nearest, samples

RAMP = " .:-=+*#%@"
AT_ONCE = 600
"""A board of no more cells than this, such as a menu's, is never drawn coarsely."""
SLICES = 3
"""A larger one is sharpened over this many drawings."""
SHARED_CELLS = 40_000
"""About 8 MB."""

_BAND_CELLS = 300
_BOOSTS = {256: 1.25, 16: 1.9, 8: 3}
"""Saturation for each number of colours. The nearest of a few to a soft colour is often grey."""

Cell = tuple[str, Style]
Rows = list[list[Cell]]


class SharedBands:
    """The sharp bands last drawn for anyone. Peeks, undo and spectators find theirs here."""

    def __init__(self) -> None:
        self._bands: OrderedDict[tuple[int, Look, Band], Rows] = OrderedDict()
        self.cells = 0

    def get(self, picture: int, look: Look, band: Band) -> Rows | None:
        if rows := self._bands.get((picture, look, band)):
            self._bands.move_to_end((picture, look, band))
        return rows

    def add(self, picture: int, look: Look, band: Band, rows: Rows) -> None:
        self._bands[picture, look, band] = rows
        self.cells += band.cells
        while self.cells > SHARED_CELLS:
            (_, _, oldest), _ = self._bands.popitem(last=False)
            self.cells -= oldest.cells


SHARED = SharedBands()


class Painter:
    """All that it is given and returns is measured in cells."""

    def __init__(self, picture: Picture, size: tuple[int, int], look: Look) -> None:
        palette, self._steps = _adjusted(picture.palette, look.colors)
        self._picture = picture._replace(palette=palette)
        self._key = hash(picture)
        """Stands for the picture among the shared bands, which would otherwise keep it alive."""
        self._size = size
        self._look = look
        self._in_blocks = bool(look.colors) and not look.ascii
        self._sharp: dict[Band, Rows] = {}
        self._coarse: dict[Band, Rows] = {}

    @property
    def blurred(self) -> bool:
        """Was any of the last board coarse?"""
        return bool(self._coarse)

    def prepare(
        self, pieces: Iterable[tuple[Rect, Rect]], sharpen: bool, promptly: bool = False
    ) -> None:
        """Each piece is given as where it belongs, and where it is.

        New ones start coarse, unless they are few and wanted `promptly`.
        """
        bands = [band for home, at in pieces for band in self._bands(home, at)]
        cells = self._size[0] * self._size[1]
        allowance = cells if cells <= AT_ONCE else sharpen * max(AT_ONCE, cells / SLICES)
        if promptly and sum(band.cells for band in bands if band not in self._sharp) <= AT_ONCE:
            allowance = cells
        self._prepare(bands, allowance)

    def draw(self, canvas: Canvas, home: Rect, at: Rect) -> None:
        """One of the pieces that were last prepared."""
        for band in self._bands(home, at):
            rows = self._sharp.get(band) or self._coarse[band]
            for y, row in enumerate(rows, at.y + band.rows.start):
                canvas.put(at.x, y, row)

    def sketch(self, canvas: Canvas, home: Rect, at: Rect) -> None:
        """Draw a piece coarsely, which will do while it moves."""
        band = Band(self._size, home, (at.width, at.height), range(at.height))
        for y, row in enumerate(self._sketched(band), at.y):
            canvas.put(at.x, y, row)

    def _bands(self, home: Rect, at: Rect) -> list[Band]:
        rows, step = range(at.height), max(1, _BAND_CELLS // at.width)
        size = at.width, at.height
        return [Band(self._size, home, size, rows[top : top + step]) for top in rows[::step]]

    def _prepare(self, bands: Sequence[Band], allowance: float) -> None:
        """Hold just these bands: those that were sharp, some cells more, and the rest coarse."""
        known = (self._sharp.get(band) or SHARED.get(self._key, self._look, band) for band in bands)
        self._sharp = {band: rows for band, rows in zip(bands, known, strict=True) if rows}
        wanted = [band for band in bands if band not in self._sharp]
        batch = []
        while wanted and allowance > 0:
            batch.append(wanted.pop(0))
            allowance -= batch[-1].cells
        if batch:
            self._sharpen(batch)
        self._coarse = {band: self._coarse.get(band) or self._sketched(band) for band in wanted}

    def _sharpen(self, bands: Sequence[Band]) -> None:
        points = samples(self._picture, bands, blocks.SIDE)
        if self._in_blocks:
            fitted = blocks.fit(points, self._look.fine_blocks)
            cells = iter(self._blocks(fitted))
        else:
            cells = map(self._character, blocks.means(points))
        for band in bands:
            self._sharp[band] = _rows(list(islice(cells, band.cells)), band)
            SHARED.add(self._key, self._look, band, self._sharp[band])

    def _sketched(self, band: Band) -> Rows:
        colour = self._picture.palette.__getitem__
        upper, lower = (map(colour, half) for half in nearest(self._picture, band))
        if self._in_blocks:
            return _rows(list(map(_cell, repeat("▄"), lower, upper)), band)
        return _rows(list(map(self._character, upper)), band)

    def _blocks(self, fitted: Iterable[tuple[str, int, int]]) -> list[Cell]:
        if self._look.colors > 256:
            return [(glyph, Style(ink, paper)) for glyph, ink, paper in fitted]
        return [_cell(glyph, _rounded(ink), _rounded(paper)) for glyph, ink, paper in fitted]

    def _character(self, colour: int) -> Cell:
        char, paper = RAMP[bisect(self._steps, tone(colour))], _rounded(colour)
        return char, Style(lighter(paper), paper) if self._look.colors else Style()


@lru_cache(maxsize=32)
def _adjusted(palette: tuple[int, ...], colors: int) -> tuple[tuple[int, ...], list[float]]:
    """The palette for a terminal, and the tones at which the ramp's characters change."""
    darkest, lightest = min(map(tone, palette)), max(map(tone, palette))
    steps = [darkest + (lightest - darkest) * n / len(RAMP) for n in range(1, len(RAMP))]
    if colors in _BOOSTS:
        return tuple(vivid(colour, _BOOSTS[colors]) for colour in palette), steps
    return palette, steps


def _rounded(colour: int) -> int:
    """Each distinct colour costs the display a conversion, so drop bits that would not show."""
    return colour & 0xF0F0F0 | 0x080808


@lru_cache(maxsize=4096)
def _cell(glyph: str, ink: int, paper: int) -> Cell:
    return " " if ink == paper else glyph, Style(ink, paper)


def _rows(cells: list[Cell], band: Band) -> Rows:
    return [cells[y :: len(band.rows)] for y in range(len(band.rows))]


def tone(colour: int) -> int:
    """Brightness, from 0 to 255 * 256."""
    return 77 * (colour >> 16) + 150 * (colour >> 8 & 255) + 29 * (colour & 255)


def vivid(colour: int, boost: float) -> int:
    grey = tone(colour) / 256
    channels = (round(grey + (channel - grey) * boost) for channel in colour.to_bytes(3))
    return int.from_bytes(bytes(min(255, max(0, channel)) for channel in channels))


def lighter(colour: int) -> int:
    """A quarter of the way to white."""
    return colour + ((colour ^ 0xFFFFFF) >> 2 & 0x3F3F3F)
