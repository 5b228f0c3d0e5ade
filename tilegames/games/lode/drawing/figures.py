"""People, gold and flying sparks, drawn in pixels or in the characters of a board file."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tilegames.api import Ink, Look, Style, palette
from tilegames.games.lode.cells import LEFT, Step
from tilegames.games.lode.drawing import inks
from tilegames.games.lode.drawing.pixels import Lettering, Mark, Sprite, label
from tilegames.games.lode.drawing.poses import GOLD, LOADS, poses, symbols

_LETTERS = {
    "runner": ("^^", inks.HERO, inks.LEGS),
    "victim": ("XX", inks.FOE, inks.ALERT),
    "robot": ("&&", inks.FOE, inks.ALERT),
    "twin": ("&&", inks.FOE, inks.ALERT),
    "captive": ("&&", inks.STUCK, inks.ALERT),
    "carrier": ("*&", inks.FOE._replace(fg=palette.YELLOW.solid), inks.ALERT),
    "arrival": ("!!", inks.ALERT, inks.ALERT),
    "ghost": ("oo", Style(inks.GHOST), Style(inks.GHOST)),
}
_LEGS = {"run1": "|>", "run3": "|>", "climb": "|'", "hang0": "/|", "hang1": "|\\", "fall": "\\/"}
_MIRRORED = str.maketrans("/\\>▘▝▖▗▌▐▛▜", "\\/<▝▘▗▖▐▌▜▛")
_EYES = {"carrier": "$", "captive": "×"}
_PEOPLE = ("runner", "victim", "ghost")


def has_pixels(look: Look) -> bool:
    return look.colors > 0 and not look.ascii and look.fine_blocks


class Figures(NamedTuple):
    """Draws people and gold at one tile size. `x` and `y` are the top left pixel of a tile."""

    wide: int
    tall: int
    pixels: bool

    def person(
        self, who: str, pose: str, facing: Step, x: int, y: int, ducks: bool = False
    ) -> Mark:
        """Draw the figure `who`, a key of `inks.FIGURES`. If it `ducks`, it fits in its tile."""
        if not self.pixels:
            across = min(2, self.wide)
            return _lettered(who, pose, facing, across, self.tall), x + self.wide - across, y
        if self.tall == 1 and who not in _PEOPLE:
            return _face(who, pose, self.wide, ducks), x, y
        if self.wide == 1:
            return _in_symbols(who, "duck" if ducks or y < 1 else pose, facing), x - 2, y - 2
        if pose.startswith("hang"):
            # Shift the figure so that its hands are on the bar, which is halfway down the cell.
            y += 1
        sprite = _sprite(who, pose, facing, self.tall, 0 if ducks else min(max(y, 0), 2))
        x += self.wide - sprite.width // 2
        # Align the largest sprites to whole cells, since a cell can show only two colours.
        return sprite, x + (x & 1 if self.tall == 3 else 0), y + 2 * self.tall - sprite.height

    def gold(self, x: int, y: int) -> Iterator[Mark]:
        middle, floor = x + self.wide, y + 2 * self.tall
        if not self.pixels or self.wide < 3:
            across = min(2, self.wide)
            heap = ("◆", "◢◣")[across - 1] if self.pixels else "*" * across
            style = Style(inks.GOLD) if self.pixels else inks.LODE
            yield label(heap, style, middle - across, floor - 2)
        else:
            size = max(2, self.wide // 2)
            sprite = _gold(size)
            left = middle - sprite.width // 2 + (middle & 1)
            yield sprite, left, floor - sprite.height
            for row in range(1, size):  # Draw the lines between the ingots in the pile.
                seams = "┬┴" * (size - row)
                yield label(seams, Style(inks.GOLD_SEAM), left + 2 * row, floor - 2 * row)


def gait(pose: str, facing: Step, x: int, y: int, tall: int) -> tuple[str, Step]:
    """Choose a walking pose from the figure's position, so that it stops when the figure does."""
    if pose == "run":
        return f"run{x // (2 * tall - 1 if tall > 1 else 2) % 4}", facing
    if pose == "hang":
        return f"hang{x // (2 * tall) % 2}", facing
    if pose == "climb":
        return pose, LEFT if y // tall % 2 else -LEFT
    return pose, facing


@cache
def _sprite(who: str, pose: str, facing: Step, tall: int, headroom: int) -> Sprite:
    art, colours = poses(who not in _PEOPLE, tall)[pose], inks.FIGURES[who]
    if who == "carrier":
        art = [*LOADS[tall], *art[1:]][not headroom :]
    elif not headroom and len(art) > 2 * tall:
        # Drop one row of the art, so that the figure fits under the ceiling.
        spared = len(art) - 1 - tall // 2 if who in _PEOPLE and tall > 1 else 1
        art = art[: spared - 1] + art[spared:]
    return Sprite([row[::-1] for row in art] if facing == LEFT else art, colours)


@cache
def _face(who: str, pose: str, wide: int, ducks: bool) -> Lettering:
    """Draw a robot one cell tall. Its eyes tell adjacent robots apart, and its aerials move."""
    colours = inks.FIGURES[who]
    eyes, face = _EYES.get(who, '"•'[wide - 1]), Style(colours["e"], colours["b"], bold=True)
    top, ink = {"run1": "╻╷", "run3": "╷╻"}.get(pose, "╷╷"), colours["b"]
    if who == "carrier":
        # The gold is drawn inside the robot: on its head, it would look like a loose piece.
        face, ink = face._replace(fg=inks.GLEAM), inks.GOLD
    pieces = [(0, 0, eyes * wide, face)]
    if not ducks:
        pieces.append((0, -1, top[:wide], Style(ink)))
    if wide == 1 and not ducks:
        pieces += [(-1, 0, "▐", Style(face.bg)), (1, 0, "▌", Style(face.bg))]
    return Lettering(pieces)


@cache
def _in_symbols(who: str, pose: str, facing: Step) -> Lettering:
    """Draw the runner on one-cell tiles, in a single colour so that moving sends fewer bytes."""
    return Lettering(
        (x, y, char, Style(inks.FIGURES[who]["b"]))
        for y, row in enumerate(symbols()[pose])
        for x, char in enumerate(row[::-1].translate(_MIRRORED) if facing == LEFT else row)
        if char != "."
    )


@cache
def _gold(size: int) -> Sprite:
    return Sprite(GOLD[size], {"g": inks.GOLD, "y": inks.GLEAM})


@cache
def _lettered(who: str, pose: str, facing: Step, across: int, tall: int) -> Lettering:
    letters, body, limbs = _LETTERS[who]
    lines = [(letters[-across:], body)] * max(1, tall - 1)
    if tall > 1:
        legs = _LEGS.get(pose, "/\\")
        legs = legs[::-1].translate(_MIRRORED) if facing == LEFT else legs
        lines.append((letters, body) if who in ("victim", "arrival") else (legs, limbs))
    return Lettering((0, y, *line) for y, line in enumerate(lines))


_GOLDEN_ANGLE = 2.4
"""The angle in radians between one spark and the next. It spreads any number of them evenly."""


def spray(figures: Figures, ink: Ink, x: int, y: int, progress: float) -> Iterator[Mark]:
    """Draw the debris of a dig, which flies up from the pixel `x`, `y` and falls back."""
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
