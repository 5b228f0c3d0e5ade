"""Stretches or squeezes any part of a picture to any size."""

from functools import lru_cache
from itertools import accumulate, pairwise
from operator import add

from tilegames.games.distortion.frames import Rect
from tilegames.games.distortion.picture import Picture

Pixels = list[list[int]]
"""Rows of 0xRRGGBB."""
Span = tuple[int, int]

# Red, green and blue share one integer, far enough apart to add up the largest picture.
_GAP = 27
_CHANNEL = (1 << _GAP) - 1


def stretch(picture: Picture, screen: tuple[int, int], part: Rect, size: tuple[int, int]) -> Pixels:
    """Resample `part` of the picture, measured as if the whole were `screen` large, to `size`.

    Each pixel is the mean of those that it covers. Measuring on the screen makes a piece in its
    own frame come out exactly as that part of the whole picture does.
    """
    sums = _sums(picture)
    columns = _spans(part.x, part.width, size[0], picture.width, screen[0])
    rows = _spans(part.y, part.height, size[1], picture.height, screen[1])
    means = {span: _means(sums, *span, columns) for span in set(rows)}
    return [means[span].copy() for span in rows]


def _means(sums: list[list[int]], top: int, bottom: int, columns: list[Span]) -> list[int]:
    above, below, row = sums[top], sums[bottom], []
    for left, right in columns:
        total = below[right] - below[left] - above[right] + above[left]
        area = (right - left) * (bottom - top)
        red, green, blue = total >> 2 * _GAP, total >> _GAP & _CHANNEL, total & _CHANNEL
        row.append(red // area << 16 | green // area << 8 | blue // area)
    return row


def _spans(start: int, length: int, steps: int, whole: int, screen: int) -> list[Span]:
    """The picture's pixels under each of `steps` equal parts of a length on the screen."""
    edges = [(start * steps + n * length) * whole // (screen * steps) for n in range(steps + 1)]
    return [(low, max(high, low + 1)) for low, high in pairwise(edges)]


@lru_cache(maxsize=12)
def _sums(picture: Picture) -> list[list[int]]:
    """At each corner, the total of all above and to the left, so any mean takes four look-ups."""
    spread = [(c >> 16) << 2 * _GAP | (c >> 8 & 255) << _GAP | c & 255 for c in picture.palette]
    sums = [[0] * (picture.width + 1)]
    for row in picture.rows:
        sums.append(list(map(add, sums[-1], accumulate(map(spread.__getitem__, row), initial=0))))
    return sums
