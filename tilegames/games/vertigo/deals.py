"""Generates boards: at random, or backwards from an empty board so that they can be cleared."""

from typing import NamedTuple

from tilegames.api import Board, Dice, Options
from tilegames.games.vertigo.boards import rows_of, solution_note
from tilegames.games.vertigo.rules import LETTERS, Columns, Spot, matches

Shape = tuple[int, ...]
"""How many bricks a new group adds to each of its columns. The counts differ by one at most."""

SHAPES = ((1, 1),) * 4 + ((2,), (3,), (2, 1), (1, 2), (2, 2), (1, 1, 1), (1, 2, 1), (1, 1, 1, 1))
"""The shapes of the groups to insert.

Most are flat, because later groups split a flat one, which hides the solution.
"""
FALLBACKS = ((1, 1), (2,), (3,))
MIXED_ENOUGH = 0.07
"""How far the fraction of matching neighbours may exceed that of a random board."""
MAX_TRIES = 6
TAKE_BACK = 10
"""The most blocs to remove when backtracking, after no new bloc fits."""
STEPS_PER_BRICK = 2
"""The steps allowed for each brick. A board that is not full by then is started again."""


class Piece(NamedTuple):
    """A group of same-coloured bricks that fits into the board being built, at height `y`."""

    y: int
    shape: Shape
    letters: list[str]
    """The colours that it may take."""


def deal(options: Options, seed: str) -> Board:
    cols, rows, letters = options["cols"], options["rows"], LETTERS[: options["colors"]]
    dice = Dice(seed, "vertigo")
    low, high = sorted((options["quality-min"], options["quality-max"]))
    people = [dice.between(low, high) for _ in range(cols)]
    if options["deal"] == "random":
        columns, notes = random_table(cols, rows, letters, dice), []
    else:
        columns, solution = clearable_table(cols, rows, letters, dice)
        notes = [solution_note(solution)]
    return Board("", "\n".join([*rows_of(columns, people, rows + 1), *notes, ""]))


def random_table(cols: int, rows: int, letters: str, dice: Dice) -> Columns:
    """A random board that has at least one bloc to blast."""
    while True:
        columns = tuple("".join(dice.choice(letters) for _ in range(rows)) for _ in range(cols))
        if any(matches(columns)):
            return columns


def clearable_table(cols: int, rows: int, letters: str, dice: Dice) -> tuple[Columns, list[Spot]]:
    """A full board, and the blasts that clear it."""
    tries = 0
    while True:
        built = _build(cols, rows, letters, dice)
        if built:
            tries += 1
            # A tiny board of many colours may never be mixed enough, so the tries are limited.
            if tries == MAX_TRIES or matching_share(built[0]) <= 1 / len(letters) + MIXED_ENOUGH:
                return built


def matching_share(columns: Columns) -> float:
    """The share of a full board's neighbouring bricks that match."""
    cols, rows = len(columns), len(columns[0])
    return len(list(matches(columns))) / (2 * cols * rows - cols - rows)


def _build(cols: int, rows: int, letters: str, dice: Dice) -> tuple[Columns, list[Spot]] | None:
    """Fill a board by inserting groups of bricks, which is the reverse of blasting them.

    Columns fill from the left, so each has an open side and some colour nearly always fits.
    """
    columns = [""] * cols
    used = dict.fromkeys(letters, 0.0)
    history: list[tuple[list[str], Spot]] = []
    x = 0
    for _ in range(cols * rows * STEPS_PER_BRICK):
        piece = _piece_for(columns, x, rows, letters, dice)
        if piece:
            history.append((columns.copy(), (x, piece.y)))
            letter = min(piece.letters, key=used.__getitem__)
            used[letter] += 0.5 + dice.fraction()
            for at, bricks in enumerate(piece.shape, x):
                columns[at] = columns[at][: piece.y] + letter * bricks + columns[at][piece.y :]
        else:
            keep = max(0, len(history) - dice.between(1, TAKE_BACK))
            columns, (x, _y) = history[keep]
            del history[keep:]
        while len(columns[x]) == rows:
            x += 1
            if x == cols:
                return tuple(columns), [spot for _, spot in reversed(history)]
    return None


def _piece_for(columns: list[str], x: int, rows: int, letters: str, dice: Dice) -> Piece | None:
    """A bloc that starts in column `x`, and leaves room in the columns to its right."""
    keep_open = 2 if len(columns[x]) == rows - 1 else max(2, rows // 2)
    for shape in (dice.choice(SHAPES), *FALLBACKS):
        own = columns[x : x + len(shape)]
        short = [rows - len(column) - bricks for column, bricks in zip(own, shape, strict=False)]
        if len(own) < len(shape) or short[0] < 0 or min(short[1:], default=rows) < keep_open:
            continue
        stuck = short[0] == 1 and x == len(columns) - 1
        if not stuck and (piece := _find_place(columns, x, shape, letters, dice)):
            return piece
    return None


def _find_place(columns: list[str], x: int, shape: Shape, letters: str, dice: Dice) -> Piece | None:
    """Find a height at which a bloc of this shape would join none of its neighbours."""
    end = x + len(shape)
    own = columns[x:end]
    left = columns[x - 1] if x else ""
    right = columns[end] if end < len(columns) else ""
    levels = min(map(len, own)) + 1
    start = dice.below(levels)
    heights = [*range(start, levels), *range(start)]
    # With many colours, random boards have few vertical pairs, so prefer to split those.
    splitting = len(letters) > 5
    preferred = min(levels, 2 if splitting else 4)
    for tried, y in enumerate(heights[:preferred] + heights):
        if tried < preferred and splitting != (y > 0 and own[0][y - 1] == own[0][y : y + 1]):
            continue
        touching = left[y : y + shape[0]] + right[y : y + shape[-1]]
        for column in own:
            touching += column[y and y - 1 : y + 1]
        if len(set(touching)) < len(letters):
            return Piece(y, shape, [letter for letter in letters if letter not in touching])
    return None
