"""Stretches or squeezes a part of a picture to any size."""

from collections.abc import Sequence
from typing import NamedTuple

from tilegames.games.distortion.frames import Rect
from tilegames.games.distortion.picture import Picture

_SAMPLE_WEIGHT = 256
"""The weights of the pixels under one sample add up to this."""


class Band(NamedTuple):
    """Some rows of a stretched piece, which are drawn and cached together. Sizes are in cells."""

    screen: tuple[int, int]
    """The size of the whole picture."""
    home: Rect
    """Where the piece belongs in the whole picture."""
    size: tuple[int, int]
    """The size that the piece is stretched to."""
    rows: range
    """Which rows of the stretched piece these are."""

    @property
    def cells(self) -> int:
        return self.size[0] * len(self.rows)


def nearest(picture: Picture, band: Band) -> list[bytes]:
    """The pixel at the middle of each cell's upper half, and of its lower half, by column."""
    (columns, rows), home, (width, height), shown = band
    xs = _middles(home.x, home.width, width, picture.width, columns)
    ys = _middles(home.y, home.height, 2 * height, picture.height, rows)
    block = b"".join(picture.rows[y] for y in ys[2 * shown.start : 2 * shown.stop])
    halves = b"".join(block[x :: picture.width] for x in xs)
    return [halves[::2], halves[1::2]]


def samples(picture: Picture, bands: Sequence[Band], side: int) -> list[bytes]:
    """Cut every cell into `side` by `side` parts, and take the mean colour of each.

    For each part, in reading order, the result has its red in all cells, then its green, then its
    blue. A band's cells come column by column.
    """
    channels = b"".join(colour.to_bytes(3) for colour in picture.palette).ljust(3 * 256, b"\0")
    tables = [channels[start::3] for start in range(3)]
    columns = [column for band in bands for column in _columns(picture, tables, band, side)]
    strips = [b"".join(columns[x::side]) for x in range(side)]
    return [
        b"".join(strip[3 * y + channel :: 3 * side] for channel in range(3))
        for y in range(side)
        for strip in strips
    ]


def _columns(picture: Picture, tables: Sequence[bytes], band: Band, side: int) -> list[bytes]:
    """Each column of a band's samples, as red, green and blue from the top down."""
    (columns, rows), home, (width, height), shown = band
    across = _spans(home.x, home.width, width, range(width), picture.width, columns, side)
    down = _spans(home.y, home.height, height, shown, picture.height, rows, side)
    pixels = (row[across.pixels] for row in picture.rows[down.pixels])
    lines = [b"".join(map(row.translate, tables)) for row in pixels]
    block = b"".join(_resampled(lines, down.ends))
    step = len(across.ends)
    return _resampled([block[x::step] for x in range(step)], across.ends)


class _Spans(NamedTuple):
    """The pixels that lie under a run of samples, along one direction."""

    pixels: slice
    ends: list[int]
    """Where each of those pixels ends among the samples, which are `_SAMPLE_WEIGHT` apart."""


def _spans(
    start: int, length: int, stretched: int, shown: range, pixels: int, cells: int, side: int
) -> _Spans:
    """Find the pixels under the `shown` cells of a stretched piece, along one direction.

    The whole picture is `pixels` long and covers `cells`. The piece covers `length` of those cells
    from `start`, and is stretched to `stretched` cells. Each cell is sampled `side` times.
    """
    low, high = ((start * stretched + n * length) * pixels for n in (shown.start, shown.stop))
    pixel, cell = cells * stretched, length * pixels
    first, stop = low // pixel, -(-high // pixel)
    ends = [(n * pixel - low) * side * _SAMPLE_WEIGHT // cell for n in range(first + 1, stop)]
    return _Spans(slice(first, stop), [*ends, len(shown) * side * _SAMPLE_WEIGHT])


def _resampled(lines: Sequence[bytes], ends: Sequence[int]) -> list[bytes]:
    """Resample lines of pixels into lines of samples, each a weighted mean of the lines under it.

    A line is held as one long integer, with 16 bits for each value, so it is summed in one step.
    """
    size = 2 * len(lines[0])
    wide = bytearray(size * len(lines))
    wide[1::2] = b"".join(lines)
    mixed, reached, limit = [], 0, _SAMPLE_WEIGHT
    total = half = int.from_bytes((_SAMPLE_WEIGHT // 2).to_bytes(2) * len(lines[0]))
    for start, end in zip(range(0, len(wide), size), ends, strict=True):
        line = int.from_bytes(wide[start : start + size])
        while end >= limit:
            mixed.append((total + line * (limit - reached)).to_bytes(size)[::2])
            total, reached, limit = half, limit, limit + _SAMPLE_WEIGHT
        total, reached = total + line * (end - reached), end
    return mixed


def _middles(start: int, length: int, steps: int, pixels: int, cells: int) -> list[int]:
    """The pixel at the middle of each of `steps` equal parts of a length on the screen."""
    first, scale = 2 * steps * start + length, 2 * steps * cells
    return [(first + 2 * length * step) * pixels // scale for step in range(steps)]
