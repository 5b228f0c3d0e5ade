"""Finds the block glyph and the two colours that are nearest to each cell of a picture.

Trying 19 glyphs on 64 samples, one cell at a time, would take seconds in Python. So a number for
every cell is packed into one long integer, in 32 bits each, and one sum or product then works on
all the cells at once. Packed colours hold the reds of all cells, then the greens, then the blues.

A cell's "ink" is the colour of its glyph, and its "paper" is the background.
"""

import struct
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import sqrt

SIDE = 8
"""A cell is sampled this many times across, and this many times down."""
HALVES = "▄▌"

_AREA = SIDE * SIDE
_ONE = 1 << 24
"""The value that stands for 1 in fixed-point numbers. Their whole part is then the top byte."""
_LEAST_ERROR_SAVED = 4
"""A glyph that lowers the error by no more than this is replaced by a space, to save bytes."""
_SQUARES = [(byte - 128) * (byte - 127) for byte in range(256)]
"""For each byte, about the square of `byte - 127.5`: the middle of the range that it encodes."""
_SQUARE_BYTES = bytes(n & 255 for n in _SQUARES), bytes(n >> 8 for n in _SQUARES)
"""Tables for `bytes.translate` that give the low and the high byte of each square."""


def fit(samples: Sequence[bytes], fine: bool) -> Iterator[tuple[str, int, int]]:
    """Each cell's glyph, ink and paper. Quadrants and eighths are used only if `fine`."""
    cells = len(samples[0]) // 3
    points = list(map(_pack, samples))
    total, ones, each = sum(points), _ones(3 * cells), _ones(cells)
    mean = _mean(total, _AREA, ones, cells)
    choices = [(" ", mean, mean)]
    ranked: list[Sequence[int]] = []
    for glyph, area, inked in _shapes(points):
        if fine or glyph in HALVES:
            # A rank's low five bits hold the glyph's index, so the highest rank gives the glyph.
            rank = (_error_saved(inked, area, total, ones, cells) << 5) + len(choices) * each
            ranked.append(struct.unpack(f"<{cells}I", rank.to_bytes(4 * cells, "little")))
            paper = _mean(total - inked, _AREA - area, ones, cells)
            choices.append((glyph, _mean(inked, area, ones, cells), paper))
    for cell, best in enumerate(map(max, *ranked)):
        glyph, ink, paper = choices[best & 31 if best >> 5 > _LEAST_ERROR_SAVED else 0]
        yield glyph, int.from_bytes(ink[cell::cells]), int.from_bytes(paper[cell::cells])


def means(samples: Sequence[bytes]) -> list[int]:
    """Each cell's mean colour."""
    cells = len(samples[0]) // 3
    mean = _mean(sum(map(_pack, samples)), len(samples), _ones(3 * cells), cells)
    return [int.from_bytes(mean[cell::cells]) for cell in range(cells)]


def _shapes(points: Sequence[int]) -> Iterator[tuple[str, int, int]]:
    """Each glyph, the number of samples that it covers, and the sum of those samples.

    The other block glyphs are not needed: each is one of these with ink and paper exchanged.
    """
    half = SIDE // 2
    half_rows = [sum(points[start : start + half]) for start in range(0, _AREA, half)]
    rows = [half_rows[start] + half_rows[start + 1] for start in range(0, 2 * SIDE, 2)]
    columns = [sum(points[x::SIDE]) for x in range(SIDE)]
    for glyphs, lines in (("▁▂▃▄▅▆▇", rows[:0:-1]), ("▏▎▍▌▋▊▉", columns[:-1])):
        yield from zip(glyphs, range(SIDE, _AREA, SIDE), accumulate(lines), strict=True)
    corners = [sum(half_rows[start : start + SIDE - 1 : 2]) for start in (0, 1, SIDE, SIDE + 1)]
    for glyph, corner in zip("▘▝▖▗", corners, strict=True):
        yield glyph, _AREA // 4, corner
    yield "▚", _AREA // 2, corners[0] + corners[3]


def _error_saved(inked: int, area: int, total: int, ones: int, cells: int) -> int:
    """How much less the squared error is with this glyph than with one colour for the cell."""
    weight = round(_ONE / (_AREA * sqrt(area * (_AREA - area))))
    roots = _whole_parts((_AREA * inked - area * total) * weight + (ones << 31), cells)
    low, high = (roots.translate(table) for table in _SQUARE_BYTES)
    return sum(_pack(low[n : n + cells], high[n : n + cells]) for n in (0, cells, 2 * cells))


def _mean(total: int, area: int, ones: int, cells: int) -> bytes:
    return _whole_parts(total * (_ONE // area) + (ones << 23), cells)


def _whole_parts(colours: int, cells: int) -> bytes:
    """Unpack colours that are scaled by `_ONE`, dropping their fractions."""
    return colours.to_bytes(3 * 4 * cells, "little")[3::4]


def _pack(*places: bytes) -> int:
    """Pack numbers into one integer. `places` holds their low bytes, then any higher bytes."""
    packed = bytearray(4 * len(places[0]))
    for place, values in enumerate(places):
        packed[place::4] = values
    return int.from_bytes(packed, "little")


def _ones(count: int) -> int:
    """An integer that holds `count` packed numbers, each equal to 1."""
    return int.from_bytes(b"\1\0\0\0" * count, "little")
