"""Draughts pieces in block graphics, for terminals with 256 colours.

Heights are in half rows, so that twelve rows of large squares fit a terminal of 24.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from tilegames.api import Ink, Style, cell, palette
from tilegames.games.gridgame.squares import CURSORS, FACES, LAND, LIT, RIMS, Sign, Square

_FOG = (Ink(232, 248, (0, 7)), Ink(234, 249, (0, 7)))
_PIPS = (Ink(217, 210, (7, 7), colorblind=223), Ink(153, 75, (7, 7)))
_LIT_RIM = Ink(220, 214, (7, 7))
_SIGNS = {
    Sign.REACH: Ink(250, 242, (7, 8)),
    Sign.CAPTURE: Ink(226, 202, (11, 3)),
    Sign.GOAL: Ink(47, 34, (10, 2), colorblind=231),
    Sign.TAKEN: Ink(231, 16, (15, 0)),
}

_AROUND, _RIM, _FACE, _PIP = range(4)
_PARTS = {
    " ": (_AROUND, _AROUND),
    "F": (_FACE, _FACE),
    "P": (_PIP, _PIP),
    "f": (_FACE, _AROUND),
    "r": (_RIM, _AROUND),
    "a": (_AROUND, _RIM),
    "e": (_RIM, _FACE),
    "p": (_PIP, _FACE),
    "b": (_RIM, _PIP),
    "s": (_FACE, _RIM),
}
"""The parts of a piece that a cell's glyph and its background show."""


class Discs(NamedTuple):
    """One size of square."""

    across: int
    halves: int

    def band(
        self, upper: Sequence[Square], lower: Sequence[Square], half: int
    ) -> list[tuple[str, Style]]:
        """The line that starts `half` half rows down `upper`, and may end in `lower`."""
        return [*chain.from_iterable(map(_run, repeat(self), repeat(half), upper, lower))]


# For each size, the glyphs and the parts of the line that starts at each half row. Every other
# row of odd squares starts in mid-line, so there the foot of one piece meets the next one's head.
_PICTURES = {
    Discs(11, 8): {
        0: ("  ▂▅▆▇▆▅▂  ", "  fffffff  "),
        2: (" ▇  ▄▄▄  ▇ ", " fFFpppFFf "),
        4: (" ▄  ▀▀▀  ▄ ", " eFFpppFFe "),
        6: ("  ▀▂▆▆▆▂▀  ", "  raeeear  "),
    },
    Discs(8, 6): {
        0: (" ▃▆▇▇▆▃ ", " ffffff "),
        2: ("▐      ▌", "fFFPPFFf"),
        4: (" ▀▄▄▄▄▀ ", " reeeer "),
    },
    Discs(6, 4): {0: ("▗▆▄▄▆▖", "ffppff"), 2: ("▝▄▄▄▄▘", "feeeef")},
    Discs(5, 4): {0: ("▗▆▄▆▖", "ffpff"), 2: ("▝▄▄▄▘", "feeef")},
    Discs(5, 3): {0: ("▗ ▄ ▖", "fFpFf"), 1: ("▝▄▄▄▘", "febef"), 2: ("▄▄▄▄▄", " sss ")},
    Discs(4, 3): {0: ("▗▄▄▖", "fppf"), 1: ("▝▄▄▘", "fbbf"), 2: ("▄▄▄▄", " ss ")},
}
SIZES = tuple(_PICTURES)
"""The largest first."""


@lru_cache(maxsize=2048)
def _run(size: Discs, half: int, upper: Square, lower: Square) -> list[tuple[str, Style]]:
    run, above, below = [], _inks(upper), _inks(lower)
    for glyph, part in zip(*_PICTURES[size][half], strict=True):
        ink, ground = below[_PARTS[part][0]], above[_PARTS[part][1]]
        run.append(cell(" ", Style(bg=ink)) if ink is ground else cell(glyph, Style(ink, ground)))
    return run


def _inks(square: Square) -> tuple[Ink, Ink, Ink, Ink]:
    """For what is round a piece, its rim, its face and the pip on that."""
    owner, ground = square.owner, _FOG[square.dark] if square.hidden else square.ground
    around = ground if square.cursor is None else CURSORS[square.cursor]
    if square.burst:
        side, stage = square.burst
        return (
            (palette.SNOW, FACES[side], palette.SNOW, palette.SNOW),
            (FACES[side], ground, ground, palette.SNOW),
            (RIMS[side], ground, ground, ground),
        )[stage]
    if owner is not None and square.piece:
        if square.lit:
            return ground, _LIT_RIM, LIT, FACES[owner]
        return around, RIMS[owner], FACES[owner], _PIPS[owner]
    if owner is not None and square.lit:
        return around, RIMS[owner], RIMS[owner], RIMS[owner]
    pip = _SIGNS.get(square.sign, ground) if square.sign else ground
    if owner is not None and (square.sign is Sign.LEFT or (square.hidden and not square.sign)):
        pip = LAND[owner][1] if square.hidden else FACES[owner]
    return around, ground, ground, pip
