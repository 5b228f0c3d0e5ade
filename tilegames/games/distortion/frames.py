"""Cuts a picture into frames (the rectangles that hold pieces), and moves the cursor among them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from tilegames.api import Dice

SMALLEST_SCREEN = (80, 40)
"""The room for the picture on an 80x24 terminal, counting two pixels to a cell."""
THINNEST = 4
"""The least width and height of a frame, in the pixels of `SMALLEST_SCREEN`."""


class Rect(NamedTuple):
    """A rectangle of pixels or of cells, placed by its top left corner."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def comes_just_before(self, other: "Rect") -> bool:
        """Whether the other rectangle touches this one's right side or its bottom."""
        if self.right == other.x:
            return self.y < other.bottom and other.y < self.bottom
        return self.bottom == other.y and self.x < other.right and other.x < self.right


def cut(width: int, height: int, splits: int, dice: Dice) -> tuple[Rect, ...]:
    """Cut a picture in two, `splits` times over, and return the rectangles in reading order."""
    thinnest = ceil(THINNEST * max(width / SMALLEST_SCREEN[0], height / SMALLEST_SCREEN[1]))
    frames = [Rect(0, 0, width, height)]
    for _ in range(splits):
        frames = [part for frame in frames for part in _halves(frame, thinnest, dice)]
    return tuple(sorted(frames, key=lambda frame: (frame.y, frame.x)))


def _halves(frame: Rect, thinnest: int, dice: Dice) -> list[Rect]:
    """Cut across the longer side, from 30% to 70% of the way along, if there is room."""
    x, y, width, height = frame
    side = max(width, height)
    margin = max(thinnest, (3 * side + 9) // 10)
    if side < 2 * margin:
        return [frame]
    at = dice.between(margin, side - margin)
    if width >= height:
        return [Rect(x, y, at, height), Rect(x + at, y, width - at, height)]
    return [Rect(x, y, width, at), Rect(x, y + at, width, height - at)]


def scaled(frame: Rect, old: tuple[int, int], new: tuple[int, int]) -> Rect:
    """Scale a frame from one size of picture to another, leaving no gaps between frames."""
    left, right = ((2 * x * new[0] + old[0]) // (2 * old[0]) for x in (frame.x, frame.right))
    top, bottom = ((2 * y * new[1] + old[1]) // (2 * old[1]) for y in (frame.y, frame.bottom))
    return Rect(left, top, right - left, bottom - top)


def frame_at(frames: Sequence[Rect], x: int, y: int) -> int | None:
    return next((number for number, frame in enumerate(frames) if frame.holds(x, y)), None)


def step(frames: Sequence[Rect], point: tuple[int, int], way: tuple[int, int]) -> tuple[int, int]:
    """Move a point straight into the next frame that lies this way, if there is one.

    Every cut runs right across the frame that it divides, so such steps reach every frame.
    """
    x, y = point
    here = next(frame for frame in frames if frame.holds(x, y))
    beyond_x = (here.x - 1, x, here.right)[way[0] + 1]
    beyond_y = (here.y - 1, y, here.bottom)[way[1] + 1]
    number = frame_at(frames, beyond_x, beyond_y)
    if number is None:
        return point
    middle_x, middle_y = frames[number].centre
    return (middle_x, y) if way[0] else (x, middle_y)
