"""Resampling, and the choice of glyphs, against slow and plain versions of both."""

from statistics import fmean

import pytest

from tilegames.engine.dice import Dice
from tilegames.games.distortion import blocks
from tilegames.games.distortion.frames import Rect
from tilegames.games.distortion.picture import Picture
from tilegames.games.distortion.stretch import Band, samples

POINTS = [(x, y) for y in range(8) for x in range(8)]
INKED = {" ": set(), "▚": {(x, y) for x, y in POINTS if x // 4 == y // 4}}
for n in range(1, 8):
    INKED["▁▂▃▄▅▆▇"[n - 1]] = {(x, y) for x, y in POINTS if y >= 8 - n}
    INKED["▏▎▍▌▋▊▉"[n - 1]] = {(x, y) for x, y in POINTS if x < n}
for n, glyph in enumerate("▘▝▖▗"):
    INKED[glyph] = {(x, y) for x, y in POINTS if (y // 4, x // 4) == divmod(n, 2)}


def fitted(cells):
    return list(blocks.fit([bytes(c[p][n] for n in range(3) for c in cells) for p in POINTS], True))


def error(cell, glyph, ink, paper):
    return fmean(
        (a - b) ** 2
        for point in POINTS
        for a, b in zip(cell[point], ink if point in INKED[glyph] else paper, strict=True)
    )


def least_error(cell):
    def mean(points):
        return [fmean(cell[point][n] for point in points or POINTS) for n in range(3)]

    return min(error(cell, g, mean(on), mean(set(POINTS) - on)) for g, on in INKED.items())


@pytest.mark.parametrize(("ink", "paper"), [(0xFFFFFF, 0), (0, 0xFFFFFF), (0x20FF00, 0xC00048)])
def test_a_cell_shaped_like_a_glyph_gets_that_glyph(ink, paper):
    cells = [{p: (ink if p in on else paper).to_bytes(3) for p in POINTS} for on in INKED.values()]
    assert fitted(cells) == [(glyph, ink if on else paper, paper) for glyph, on in INKED.items()]


def test_any_cell_gets_as_near_as_trying_every_glyph_does():
    dice, cells = Dice("cells"), []
    for _ in range(40):
        across, down = dice.between(-9, 9), dice.between(-9, 9)
        light = {(x, y): 110 + across * (x - 4) + down * (y - 4) for x, y in POINTS}
        cells.append({p: [light[p] + dice.below(70) for _ in range(3)] for p in POINTS})
    for cell, (glyph, ink, paper) in zip(cells, fitted(cells), strict=True):
        assert error(cell, glyph, ink.to_bytes(3), paper.to_bytes(3)) < 1.04 * least_error(cell)


def test_squeezing_averages_and_stretching_repeats():
    picture = Picture((0x000000, 0xFE8040), (b"\0\1", b"\1\0"))
    squeezed = Band((2, 2), Rect(0, 0, 2, 2), (1, 1), range(1))
    stretched = Band((2, 2), Rect(0, 0, 2, 1), (4, 1), range(1))
    assert blocks.means(samples(picture, [squeezed, stretched], 1)) == [
        *(0x7F4020, 0, 0, 0xFE8040, 0xFE8040)
    ]


def test_a_pixel_counts_by_how_much_of_it_is_covered():
    picture = Picture((0x000000, 0xF0F0F0), (b"\1\0\0",) * 2 + (b"\0\0\0",))
    whole = Band((2, 2), Rect(0, 0, 2, 2), (2, 2), range(2))
    halves = [whole._replace(rows=range(top, top + 1)) for top in (0, 1)]
    assert [tone >> 16 for tone in blocks.means(samples(picture, [whole], 1))] == [159, 53, 0, 0]
    assert [tone >> 16 for tone in blocks.means(samples(picture, halves, 1))] == [159, 0, 53, 0]
