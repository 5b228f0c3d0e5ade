"""The six shapes at any size: in block characters, and as ASCII line art."""

from collections.abc import Callable
from functools import cache
from math import floor, sqrt

Stencil = tuple[tuple[tuple[str, bool], ...], ...]
"""Rows of characters. Each has a flag that says whether to swap its two colours."""

GRAIN = 8
"""A cell is divided into this many dots each way, the finest step of the block characters."""


Outline = Callable[[float, int], float]
"""A function that gives half of a shape's width at a given height.

It takes the height, from -1 at the top of a tile to 1 at the bottom, and the tile's number of rows.
"""


def _oval(wide: float, tall: float) -> Outline:
    return lambda y, rows: wide * sqrt(max(0.0, 1 - (y / tall) ** 2))


def _diamond(y: float, rows: int) -> float:
    """The diamond's `Outline`, in half-cell steps because a small smooth diamond looks round."""
    steps = rows - 1 - rows // 5
    return (steps + 0.5 - abs(floor(y * rows) + 1)) / rows


def _triangle(y: float, rows: int) -> float:
    if rows == 2:  # Three steps look more like a triangle than a slope does.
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

# A digit fills that many eighths of a cell from the top. It is drawn as a reversed lower block.
_DRAWN = {
    (7, 3): (
        " ▁▄▅▄▁ !  ▁▄▁  ! ▗▄▄▄▖ !  ▃▆▃  !  ▁▁▁  !  ▗▅▖  ",
        " █████ ! ◄███► ! ▐███▌ !  ███  ! █████ ! ▗███▖ ",
        " 14541 !  141  ! ▝444▘ !  363  !  111  ! 44444 ",
    ),
    (9, 3): (
        "  ▂▅▆▅▂  !   ▂▅▂   !  ▄▄▄▄▄  !   ▄▆▄   !  ▁▂▂▂▁  !   ▗▅▖   ",
        " ▐█████▌ ! ◄█████► !  █████  !   ███   ! ███████ !  ▗███▖  ",
        "  25652  !   252   !  44444  !   464   !  12221  ! ▝44444▘ ",
    ),
}
"""The shapes at the smallest sizes, where `_OUTLINES` gives poor results."""
_FROM_THE_TOP = dict(zip("1234567", "▇▆▅▄▃▂▁", strict=True))

_LINE_ART = {
    (7, 2): (r" (   ) ! <   > ! [   ] !  ( )  ! (= =) ! /_ _\ ",),
    (7, 3): (
        r"  .-.  !  /^\  ! +---+ !   n   !       !   ^   ",
        r" (   ) ! <   > ! |   | !  ( )  ! (= =) !  / \  ",
        r"  '-'  !  \v/  ! +---+ !   u   !       ! /___\ ",
    ),
    (9, 3): (
        r" .---. !  /^\  ! +---+ !  .-.  !       !   ^   ",
        r"(     )! <   > ! |   | !  | |  !(== ==)!  / \  ",
        r" '---' !  \v/  ! +---+ !  '-'  !       ! /___\ ",
    ),
    (13, 5): (
        r"   .-----.   !     /^\     ! +---------+ !     .-.     !             !      ^      ",
        r"  /       \  !   /     \   ! |         | !    /   \    !  _.-----._  !     / \     ",
        r" |         | ! <         > ! |         | !    |   |    ! (_       _) !    /   \    ",
        r"  \       /  !   \     /   ! |         | !    \   /    !   '-----'   !   /     \   ",
        r"   '-----'   !     \v/     ! +---------+ !     '-'     !             !  /_______\  ",
    ),
}


def line_art(shape: int, width: int, height: int) -> list[str]:
    """The largest drawing that fits. Its middle is left blank, for a letter or a number."""
    rows = _LINE_ART[max(size for size in _LINE_ART if size <= (width, height))]
    return [row.split("!")[shape] for row in rows]


@cache
def stencil(shape: int, width: int, height: int) -> Stencil:
    """Draw a shape, choosing for each cell the block character that best matches it."""
    if drawn := _DRAWN.get((width, height)):
        return tuple(tuple(map(_block, row.split("!")[shape])) for row in drawn)
    if _OUTLINES[shape] is _diamond and height % 2:
        return tuple(tuple(map(_block, row.center(width))) for row in _pointed_diamond(height))
    dots = height * GRAIN
    reach = [_OUTLINES[shape]((2 * dot + 1) / dots - 1, height) * dots for dot in range(dots)]
    spans = [max(0, round(half)) for half in reach]
    middle = width * GRAIN // 2
    lines = [((1 << 2 * span) - 1) << middle - span for span in spans]
    return tuple(
        tuple(_nearest(_cell_of(lines[top : top + GRAIN], x)) for x in range(width))
        for top in range(0, dots, GRAIN)
    )


def _pointed_diamond(height: int) -> list[str]:
    """Draw a diamond with an odd number of rows, whose middle row ends in arrowheads."""
    upper = ["▄" + "█" * (4 * y + 1) + "▄" for y in range(height // 2)]
    lower = [row.replace("▄", "4") for row in reversed(upper)]
    return [*upper, "◄" + "█" * (2 * height - 1) + "►", *lower]


def _block(char: str) -> tuple[str, bool]:
    if char == "█":
        return " ", True
    return _FROM_THE_TOP.get(char, char), char in _FROM_THE_TOP


def _cell_of(lines: list[int], x: int) -> int:
    return int.from_bytes(bytes(line >> x * GRAIN & 0xFF for line in lines))


def _blocks() -> dict[int, tuple[str, bool]]:
    """Map each pattern of dots to the character that shows it.

    A pattern has one byte for each line from the top, with the leftmost dot in the lowest bit.
    """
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
