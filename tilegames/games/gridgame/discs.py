"""Squares drawn in block graphics, for terminals with 256 colours.

Heights are in half lines, so that twelve rows of squares fit a terminal of 24 lines.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from tilegames.api import Ink, Style, cell, palette
from tilegames.games.gridgame.squares import CURSORS, FACES, LIT, MIST, RIMS, Sign, Square

_SHINES = (Ink(217, 203, (7, 7), colorblind=223), Ink(153, 33, (7, 7)))
_LIT_RIM, _LIT_SHINE = Ink(178, 136, (7, 7), colorblind=248), Ink(230, 226, (7, 7))
_DOT_INKS = {
    Sign.REACH: Ink(250, 242, (7, 8)),
    Sign.CAPTURE: Ink(226, 178, (11, 3)),
    Sign.GOAL: Ink(47, 34, (10, 2)),
}

_AROUND, _RIM, _FACE, _SHINE = range(4)
"""The parts of a square: the land around a piece, and the piece's edge, body and highlight."""
_PARTS = {
    " ": (_AROUND, _AROUND),
    "F": (_FACE, _FACE),
    "S": (_SHINE, _SHINE),
    "f": (_FACE, _AROUND),
    "s": (_SHINE, _AROUND),
    "r": (_RIM, _AROUND),
    "a": (_AROUND, _FACE),
    "b": (_AROUND, _RIM),
    "c": (_AROUND, _SHINE),
    "d": (_FACE, _SHINE),
    "e": (_RIM, _FACE),
    "p": (_SHINE, _FACE),
}
"""For each letter in a picture, the parts that the cell's character and its background show."""


class Discs(NamedTuple):
    """One size of square: its width in cells, and its height in half lines."""

    across: int
    halves: int

    def band(
        self, upper: Sequence[Square], lower: Sequence[Square], half: int
    ) -> list[tuple[str, Style]]:
        """Draw one screen line of the board, `half` half lines below the top of board row `upper`.

        `lower` is the board row in the line's bottom half: either `upper` or the next row.
        """
        return [*chain.from_iterable(map(_cells, repeat(self), repeat(half), upper, lower))]


# A picture maps each line's offset, in half lines, to its characters and its letters of `_PARTS`.
_PIECES = {
    Discs(11, 8): {
        0: ("   ▃▄▅▄▃   ", "   fffff   "),
        2: (" ▗  ▄▄▄  ▖ ", " fFFpppFFf "),
        4: (" ▝▄ ▀▀▀ ▄▘ ", " feFpppFef "),
        6: ("   ▅▄▃▄▅   ", "   bbbbb   "),
    },
    Discs(8, 6): {
        0: ("  ▄▅▅▄  ", "  ffff  "),
        2: ("        ", " FFSSFF "),
        4: ("  ▄▃▃▄  ", "  bbbb  "),
    },
    Discs(6, 4): {0: (" ▄▆▆▄ ", " ssss "), 2: (" ▄▂▂▄ ", " aaaa ")},
    Discs(5, 4): {0: (" ▄▆▄ ", " sss "), 2: (" ▄▂▄ ", " aaa ")},
    Discs(5, 3): {0: (" ▄▄▄ ", " sss "), 1: (" ▄▄▄ ", " ddd "), 2: ("▄▄▄▄▄", " aaa ")},
    Discs(4, 3): {0: (" ▄▄ ", " ss "), 1: (" ▄▄ ", " dd "), 2: ("▄▄▄▄", " aa ")},
}
_DOTS = {
    Discs(11, 8): {2: ("    ▄▄▄    ", "    sss    "), 4: ("    ▀▀▀    ", "    sss    ")},
    Discs(8, 6): {2: ("        ", "   SS   ")},
    Discs(6, 4): {0: ("  ▃▃  ", "  ss  "), 2: ("  ▅▅  ", "  cc  ")},
    Discs(5, 4): {0: ("  ▂  ", "  s  "), 2: ("  ▆  ", "  c  ")},
    Discs(5, 3): {0: ("  ▄  ", "  s  "), 1: ("  ▀  ", "  s  ")},
    Discs(4, 3): {0: (" ▗▖ ", " ss "), 1: (" ▝▘ ", " ss ")},
}
SIZES = tuple(_PIECES)
"""The sizes, largest first."""


@lru_cache(maxsize=2048)
def _cells(size: Discs, half: int, upper: Square, lower: Square) -> list[tuple[str, Style]]:
    """Draw one line of a square. If two squares share it, the lower is the foreground colour."""
    picture = _DOTS[size].get(half) if upper.sign else None
    glyphs, parts = picture or _PIECES[size][half]
    above, below = _inks(upper), _inks(lower)
    colours = [(below[_PARTS[part][0]], above[_PARTS[part][1]]) for part in parts]
    colours[0] = colours[-1] = (_edge_ink(lower, below), _edge_ink(upper, above))
    is_fog = upper.hidden and lower.hidden
    run = []
    for glyph, (ink, ground) in zip(glyphs, colours, strict=True):
        if ink is not ground:
            run.append(cell(glyph, Style(ink, ground)))
        elif is_fog and ground is upper.ground:
            run.append(cell("░", Style(MIST, ground)))
        else:
            run.append(cell(" ", Style(bg=ground)))
    return run


def _edge_ink(square: Square, inks: Sequence[Ink]) -> Ink:
    """The colour of a square's first and last column, which is where the cursor is drawn."""
    return inks[_AROUND] if square.cursor is None or square.lit else CURSORS[square.cursor]


def _inks(square: Square) -> tuple[Ink, Ink, Ink, Ink]:
    """The colours around a piece, and of its rim, face and shine. A dot is drawn as the shine."""
    owner, ground = square.owner, square.ground
    if square.burst:
        side, stage = square.burst
        return (
            (palette.SNOW, FACES[side], FACES[side], FACES[side]),
            (FACES[side], palette.SNOW, palette.SNOW, palette.SNOW),
            (RIMS[side], ground, ground, ground),
        )[stage]
    if owner is not None and square.piece:
        if square.lit:
            return ground, _LIT_RIM, LIT, _LIT_SHINE
        return ground, RIMS[owner], FACES[owner], _SHINES[owner]
    if owner is not None and square.lit:
        return ground, RIMS[owner], RIMS[owner], RIMS[owner]
    if owner is not None and square.sign is Sign.LEFT:
        return ground, ground, ground, FACES[owner]
    return ground, ground, ground, _DOT_INKS[square.sign] if square.sign else ground
