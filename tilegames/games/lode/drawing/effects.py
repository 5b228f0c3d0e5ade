"""What flies about for a moment: chips of brick, sparks and points."""

import math
from collections.abc import Iterator
from functools import cache

from tilegames.api import Ink, Style
from tilegames.games.lode.drawing.figures import Figures
from tilegames.games.lode.drawing.pixels import Mark, Sprite, label

_GOLDEN_ANGLE = 2.4
"""In radians. Turning by it again and again spreads any number of sparks evenly."""


def spray(figures: Figures, ink: Ink, x: int, y: int, progress: float) -> Iterator[Mark]:
    """Chips thrown up from a pixel, which fall back."""
    for number in range(2 + 2 * figures.tall):
        across = math.sin(number * _GOLDEN_ANGLE + 1) * progress * 1.5 * figures.wide
        up = (2 + number * 2 % 3) * figures.tall * 2 * progress * (1 - progress)
        yield _chip(figures, ink, ".", x + round(across), y - 1 - round(up))


def burst(figures: Figures, ink: Ink, char: str, x: int, y: int, progress: float) -> Iterator[Mark]:
    """Sparks that fly out from a pixel, slow down, droop and thin out."""
    reach = (3 + 10 * (1 - (1 - progress) ** 2)) * figures.tall
    char = char if progress < 0.5 else "+" if progress < 0.75 else "."
    for number in range(round((10 + 10 * figures.tall) * min(1, 2.2 - 2 * progress))):
        angle, far = number * _GOLDEN_ANGLE, reach * (1 - number % 3 / 4)
        down = math.sin(angle) * far + 4 * figures.tall * progress**2
        yield _chip(figures, ink, char, x + round(2 * math.cos(angle) * far), y + round(down))


def _chip(figures: Figures, ink: Ink, char: str, x: int, y: int) -> Mark:
    return (_pixel(ink), x, y) if figures.pixels else label(char, Style(ink, bold=True), x, y)


@cache
def _pixel(ink: Ink) -> Sprite:
    return Sprite("p", {"p": ink})
