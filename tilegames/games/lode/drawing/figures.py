"""People and gold at a tile's size: in pixels, or in the characters of a board file."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tilegames.api import Look, Style, palette
from tilegames.games.lode.cells import LEFT, Step
from tilegames.games.lode.drawing import inks
from tilegames.games.lode.drawing.pixels import Lettering, Mark, Sprite, label
from tilegames.games.lode.drawing.poses import GOLD, LOADS, poses

_LETTERS = {
    "runner": ("^^", inks.HERO, inks.LEGS),
    "victim": ("XX", inks.FOE, inks.ALERT),
    "robot": ("&&", inks.FOE, inks.ALERT),
    "captive": ("&&", inks.STUCK, inks.ALERT),
    "carrier": ("*&", inks.FOE._replace(fg=palette.YELLOW.solid), inks.ALERT),
    "ghost": ("!!", inks.ALERT, inks.ALERT),
}
_LEGS = {"run1": "|>", "run3": "|>", "climb": "|'", "hang0": "/|", "hang1": "|\\", "fall": "\\/"}
_MIRRORED = str.maketrans("/\\>", "\\/<")


def has_pixels(look: Look) -> bool:
    return look.colors > 0 and not look.ascii and look.fine_blocks


class Figures(NamedTuple):
    """Each method takes the pixel at the top left corner of a tile, which need not be whole."""

    wide: int
    tall: int
    pixels: bool

    def person(
        self, who: str, pose: str, facing: Step, x: int, y: int, ducks: bool = False
    ) -> Mark:
        """`who` is a key of `inks.FIGURES`. At the canvas's top edge he ducks unasked."""
        if not self.pixels:
            across = min(2, self.wide)
            return _lettered(who, pose, facing, across, self.tall), x + self.wide - across, y
        y += pose.startswith("hang")  # His hands are on the bar, halfway down a cell.
        feet = y + 2 * self.tall
        headroom = 0 if ducks else min(max(y, 0), 3)
        sprite = _sprite(who, pose, facing, self.tall, headroom, plain=self.wide == 1)
        x += self.wide - sprite.width // 2
        # The largest have colours side by side, which would clash if a cell were split anew.
        return sprite, x + (x & 1 if self.tall == 3 else 0), feet - sprite.height

    def gold(self, x: int, y: int) -> Iterator[Mark]:
        middle, floor = x + self.wide, y + 2 * self.tall
        if not self.pixels:
            across = min(2, self.wide)
            yield label("*" * across, inks.LODE, middle - across, floor - 2)
        elif self.wide == 1:
            yield label("◆", Style(inks.GOLD), x, y)
        else:
            size = min(self.tall, self.wide // 2)
            sprite = _gold(size)
            left = middle - sprite.width // 2 + (middle & 1)
            yield sprite, left, floor - sprite.height
            for row in range(1, size):  # The seams between its bars.
                seams = "┬┴" * (size - row)
                yield label(seams, Style(inks.GOLD_SEAM), left + 2 * row, floor - 2 * row)


def gait(pose: str, facing: Step, x: int, y: int, tall: int) -> tuple[str, Step]:
    """Limbs move with the distance covered, and so rest when their owner does."""
    if pose == "run":
        return f"run{x // (2 * tall - 1 if tall > 1 else 2) % 4}", facing
    if pose == "hang":
        return f"hang{x // (2 * tall) % 2}", facing
    if pose == "climb":
        return pose, LEFT if y // tall % 2 else -LEFT
    return pose, facing


@cache
def _sprite(who: str, pose: str, facing: Step, tall: int, headroom: int, plain: bool) -> Sprite:
    """A plain one has a single colour, which halves the bytes that it takes to move."""
    art = poses(who not in ("runner", "victim"), tall)[pose]
    if who == "carrier":
        art = [*LOADS[tall - 1], *art[tall == 1 :]]
    if (excess := len(art) - 2 * tall - headroom) > 0:
        waist = excess if len(art) == 3 else len(art) - 1 - tall // 2  # The least bow their heads.
        art = art[: waist - excess] + art[waist:]
    colours = inks.FIGURES[who]
    if plain:
        colours = colours | dict.fromkeys("fh", colours["b"])
        art = [art[0].replace("hhhh", "h..h"), *art[1:]]  # Horns, since a head would not show.
    art = [row[::-1] for row in art] if facing == LEFT else art
    return Sprite(art, colours, lean=plain)


@cache
def _gold(size: int) -> Sprite:
    return Sprite(GOLD[size - 1], {"g": inks.GOLD, "y": inks.GLEAM})


@cache
def _lettered(who: str, pose: str, facing: Step, across: int, tall: int) -> Lettering:
    letters, body, limbs = _LETTERS[who]
    lines = [(letters[-across:], body)] * max(1, tall - 1)
    if tall > 1:
        legs = _LEGS.get(pose, "/\\")
        legs = legs[::-1].translate(_MIRRORED) if facing == LEFT else legs
        lines.append((letters, body) if who in ("victim", "ghost") else (legs, limbs))
    return Lettering(tuple(lines))
