"""The six shapes at any size: in block characters, and as ASCII line art."""

from collections.abc import Callable
from functools import cache
from math import floor, sqrt

Stencil = tuple[tuple[tuple[str, bool], ...], ...]
"""Rows of characters, each with whether the shape is its background and not its ink."""

GRAIN = 8
"""A cell is judged as this many dots each way, the finest step of the block characters."""


Outline = Callable[[float, int], float]
"""Half a shape's width, at a height from -1 (the top of a tile) to 1, in a tile of so many rows."""


def _oval(wide: float, tall: float) -> Outline:
    return lambda y, rows: wide * sqrt(max(0.0, 1 - (y / tall) ** 2))


def _diamond(y: float, rows: int) -> float:
    """In whole steps of half a cell, since a smoothed diamond this small looks round."""
    steps = rows - 1 - rows // 5
    return (steps + 0.5 - abs(floor(y * rows) + 1)) / rows


def _triangle(y: float, rows: int) -> float:
    if rows == 2:  # Three steps read better than a slope of two cells.
        return (floor(y * rows) + 2.5) / rows if y < 0.5 else 0
    return (y + 0.85) * 0.62 if y < 0.7 else 0


_OUTLINES: tuple[Outline, ...] = (
    _oval(0.85, 0.85),
    _diamond,
    lambda y, rows: 0.72 if abs(y) < 0.7 else 0,
    _oval(0.5, 0.88),
    _oval(1.15, 0.5),
    _triangle,
)

_LINE_ART = {
    1: (r" ( ? ) ! < ? > ! [ ? ] !  (?)  ! (=?=) ! /_?_\ ",),
    3: (
        r" .---. !  /^\  ! +---+ !  .-.  !       !   ^   ",
        r"(  ?  )! < ? > ! | ? | !  |?|  !(==?==)!  /?\  ",
        r" '---' !  \v/  ! +---+ !  '-'  !       ! /___\ ",
    ),
    5: (
        r"   .-----.   !     /^\     ! +---------+ !     .-.     !             !      ^      ",
        r"  /       \  !   /     \   ! |         | !    /   \    !  _.-----._  !     / \     ",
        r" |    ?    | ! <    ?    > ! |    ?    | !    | ? |    ! (_   ?   _) !    / ? \    ",
        r"  \       /  !   \     /   ! |         | !    \   /    !   '-----'   !   /     \   ",
        r"   '-----'   !     \v/     ! +---------+ !     '-'     !             !  /_______\  ",
    ),
}


def line_art(shape: int, height: int) -> list[str]:
    """The largest drawing that fits, with `?` where the letter goes."""
    rows = _LINE_ART[max(size for size in _LINE_ART if size <= height)]
    return [row.split("!")[shape] for row in rows]


@cache
def stencil(shape: int, width: int, height: int) -> Stencil:
    """Give each cell the block character that covers most nearly what the shape does."""
    dots = height * GRAIN
    reach = [_OUTLINES[shape]((2 * dot + 1) / dots - 1, height) * dots for dot in range(dots)]
    spans = [max(0, round(half)) for half in reach]
    middle = width * GRAIN // 2
    lines = [((1 << 2 * span) - 1) << middle - span for span in spans]
    return tuple(
        tuple(_nearest(_cell_of(lines[top : top + GRAIN], x)) for x in range(width))
        for top in range(0, dots, GRAIN)
    )


def _cell_of(lines: list[int], x: int) -> int:
    return int.from_bytes(bytes(line >> x * GRAIN & 0xFF for line in lines))


def _blocks() -> dict[int, tuple[str, bool]]:
    """Each character by its dots: a byte to a line from the top, with the low bit on the left."""
    full = (1 << 64) - 1
    dots = {" ": 0, "▗": 0xF0F0F0F0, "▖": 0x0F0F0F0F, "▝": 0xF0F0F0F0 << 32, "▘": 0x0F0F0F0F << 32}
    dots |= {char: (1 << 8 * lines) - 1 for lines, char in enumerate("▁▂▃▄▅▆▇", 1)}
    dots["▌"] = 0x0F0F0F0F0F0F0F0F
    return {
        mask ^ (full if reverse else 0): (char, reverse)
        for char, mask in dots.items()
        for reverse in (False, True)
    }


_BLOCKS = _blocks()


@cache
def _nearest(dots: int) -> tuple[str, bool]:
    return _BLOCKS[min(_BLOCKS, key=lambda mask: (mask ^ dots).bit_count())]
