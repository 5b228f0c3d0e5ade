"""The two ways of dealing a board."""

from tilegames.api import Dice
from tilegames.games.matchwalker.grid import BY_CODE, TILES, Grid

# Each piece has every colour and every shape, and a match for each of its tiles.
PIECES = (
    ("C6 F5 F2", "E1 D4 E3", "B6 D2 A3"),
    ("C1 F3 F6", "D1 E5 C5", "A4 B4 A2"),
    ("B5 E2 B3", "A6 D6 F4", "A1 B2 C4"),
    ("F1 D3 E6", "B1 A5 E4", "C3 D5 C2"),
)


def deal(layout: str, seed: str) -> Grid:
    """Deal until every tile can be reached from every other."""
    dice = Dice(seed, "deal")
    while True:
        grid = _quadrants(dice) if layout == "quadrants" else Grid(tuple(dice.shuffled(TILES)))
        if grid.connected:
            return grid


def _quadrants(dice: Dice) -> Grid:
    pieces = [_turned(piece, dice.below(4)) for piece in dice.shuffled(PIECES)]
    lefts, rights = pieces[0] + pieces[2], pieces[1] + pieces[3]
    rows = (left + right for left, right in zip(lefts, rights, strict=True))
    return Grid(tuple(BY_CODE[code] for row in rows for code in row))


def _turned(piece: tuple[str, ...], quarters: int) -> list[list[str]]:
    rows = [row.split() for row in piece]
    for _ in range(quarters):
        rows = [list(column) for column in zip(*reversed(rows), strict=True)]
    return rows
