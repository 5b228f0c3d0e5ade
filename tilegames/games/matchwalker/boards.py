"""Deals boards, and reads and writes their files: six lines of six tiles, such as `C4`."""

import re

from tilegames.api import Board, Dice, Row, quoted
from tilegames.games.matchwalker.grid import BY_CODE, SIDE, SPOTS, TILES, Grid, Tile

Places = dict[Tile, tuple[int, int]]
"""The line and column of each tile read so far."""


def read(board: Board) -> Grid:
    rows = [row for row in board.rows() if row.text]
    places: Places = {}
    for row in rows[:SIDE]:
        _read_row(board, row, places)
    if len(rows) > SIDE:
        raise board.error(rows[SIDE].line, 1, f"a board has only {SIDE} rows")
    if len(rows) < SIDE:
        line = rows[-1].line + 1 if rows else 1
        raise board.error(line, 1, f"a board has {SIDE} rows, and this has {len(rows)}")
    grid = Grid(tuple(places))
    if not grid.connected:
        largest_group = max(map(grid.distances, SPOTS), key=len)
        tile = next(grid.at(spot) for spot in SPOTS if spot not in largest_group)
        cause = f"{tile.code} is cut off; every tile must be reachable from every other"
        raise board.error(*places[tile], cause)
    return grid


def lines(grid: Grid) -> list[str]:
    codes = [tile.code for tile in grid.tiles]
    return [" ".join(codes[start : start + SIDE]) for start in range(0, len(codes), SIDE)]


def _read_row(board: Board, row: Row, places: Places) -> None:
    count = 0
    for count, word in enumerate(re.finditer(r"\S+", row.text), 1):
        place = row.line, word.start() + 1
        tile = BY_CODE.get(word[0].upper())
        if tile is None:
            cause = f"{quoted(word[0])} is not a tile; write a letter A-F and a digit 1-6, as in C4"
            raise board.error(*place, cause)
        if count > SIDE:
            raise board.error(*place, f"a row has only {SIDE} tiles")
        if tile in places:
            raise board.error(*place, f"{tile.code} is already on line {places[tile][0]}")
        places[tile] = place
    if count < SIDE:
        cause = f"a row has {SIDE} tiles, and this has {count}"
        raise board.error(row.line, len(row.text) + 1, cause)


# The quarters for `--layout quadrants`. Each has all colours and shapes, and no unmatched tile.
PIECES = (
    ("C6 F5 F2", "E1 D4 E3", "B6 D2 A3"),
    ("C1 F3 F6", "D1 E5 C5", "A4 B4 A2"),
    ("B5 E2 B3", "A6 D6 F4", "A1 B2 C4"),
    ("F1 D3 E6", "B1 A5 E4", "C3 D5 C2"),
)


def deal(layout: str, seed: str) -> Grid:
    """Try random boards until one has every tile reachable from every other."""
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
