"""Reads and writes board files: rows of letters, or the original game's `mpboard.txt` format."""

import re
from itertools import dropwhile, takewhile

from tilegames.api import Board, Dice, Row, Setting, count, name_of
from tilegames.games.gridgame.grid import Grid
from tilegames.games.gridgame.rules import BLUE, NAMES, RED, SIDES, Pair

MAX_WIDTH, MAX_HEIGHT = 24, 18
"""The largest board that fits a terminal of 80 by 24."""

_LETTERS, _NUMBERS = ".RB", "012"
_ORIGINAL_SIZES = {120: (10, 12), 132: (11, 12)}
_SIZE = Setting(
    "size",
    r"(0?[1-9]|1[0-9]|2[0-4])\s*(x|×|\*|,|by|\s)\s*(0?[1-9]|1[0-8])",
    f"a width and a height, from 1x1 to {MAX_WIDTH}x{MAX_HEIGHT}",
)
_PAR = Setting("par", "[0-9]{1,3}", "a number of squares, such as 40")
SETTINGS = (_SIZE, _PAR)


def read(board: Board) -> tuple[Grid, Pair]:
    """Read the grid and the pieces from a board in either format, or raise `BoardError`."""
    rows = list(dropwhile(lambda row: not row.text, board.rows()))
    if not rows:
        raise board.error(1, 1, "the board is empty; it needs rows of '.', 'R' and 'B'")
    grid, cells = (_read_numbers if _is_numbered(rows) else _read_letters)(board, rows)
    pieces = [0, 0, 0]
    for index, cell in enumerate(cells):
        pieces[cell] |= grid.at(index % grid.width, index // grid.width)
    _, red, blue = pieces
    for side in SIDES:
        if not (red, blue)[side]:
            raise board.error(rows[0].line, 1, f"{NAMES[side]} has no pieces; each side needs one")
    return grid, (red, blue)


def par_of(board: Board) -> int | None:
    """The most squares that the opponent may own in a three-star win, or None if not given."""
    par = _PAR.read(board)
    return int(par) if par else None


def notice(board: Board) -> str:
    """A warning if the board's `# size:` comment disagrees with its rows."""
    grid, size = read(board)[0], _stated_size(board)
    if not size or size == (grid.width, grid.height):
        return ""
    return f"'# size: {size[0]}x{size[1]}' is ignored, as the board is {grid.width}x{grid.height}"


def as_first_released(board: Board) -> Board:
    """The board without the comments that rules version 1 ignored, so that old records replay."""
    size = board.note("size")
    kept = re.fullmatch("[0-9]{1,2}x[0-9]{1,2}", size) and _is_numbered(board.rows())
    rows = "".join(f"{row.text}\n" for row in board.rows())
    return board._replace(text=rows + (f"# size: {size}\n" if kept else ""))


def scattered(grid: Grid, pieces: Pair, dice: Dice) -> Pair:
    """Place Red's pieces at random in its half, and Blue's in the same pattern rotated 180°.

    Both sides get as many pieces as the smaller side had, if there is room.
    """
    home = [(x, y) for y in range((grid.height - 2) // 2) for x in range(grid.width)]
    places = dice.shuffled(home)[: min(army.bit_count() for army in pieces)]
    red = sum(grid.at(x, y) for x, y in places)
    blue = sum(grid.at(grid.width - 1 - x, grid.height - 1 - y) for x, y in places)
    return (red, blue) if places else pieces


def as_letters(grid: Grid, pieces: Pair) -> list[str]:
    """The rows as text made of `.`, `R` and `B`, with the top row first."""
    return ["".join(_LETTERS[cell] for cell in row) for row in reversed(_cells(grid, pieces))]


def as_numbers(grid: Grid, pieces: Pair) -> str:
    """The position as an `mpboard.txt`. A size that the original game lacked gets a comment."""
    text = "".join([f"{cell}\n" for row in _cells(grid, pieces) for cell in row])
    if (grid.width, grid.height) in _ORIGINAL_SIZES.values():
        return text
    return f"{text}# size: {grid.width}x{grid.height}\n"


def _cells(grid: Grid, pieces: Pair) -> list[list[int]]:
    """The rows from the bottom up, with 0 for an empty square, 1 for Red and 2 for Blue."""
    rows = (
        (pieces[RED] >> y * grid.stride, pieces[BLUE] >> y * grid.stride)
        for y in range(grid.height)
    )
    return [[(red >> x & 1) + 2 * (blue >> x & 1) for x in range(grid.width)] for red, blue in rows]


def _is_numbered(rows: list[Row]) -> bool:
    return next((row.text for row in rows if row.text), "").strip().isdecimal()


def _stated_size(board: Board) -> tuple[int, int] | None:
    if not (size := _SIZE.read(board)):
        return None
    width, height = map(int, re.findall("[0-9]+", size))
    return width, height


def _read_letters(board: Board, rows: list[Row]) -> tuple[Grid, list[int]]:
    width = len(rows[0].text)
    for number, (line, text) in enumerate(rows):
        if stray := re.search(r"[^.RBrb]", text):
            cause = f"{name_of(stray[0])} is not a square; use '.', 'R' or 'B'"
            raise board.error(line, stray.start() + 1, cause)
        if len(text) > MAX_WIDTH:
            raise board.error(line, MAX_WIDTH + 1, f"a board is at most {MAX_WIDTH} squares wide")
        if len(text) != width:
            cause = f"this row has {count(len(text), 'square')}, but the first has {width}"
            raise board.error(line, min(len(text), width) + 1, cause)
        if number == MAX_HEIGHT:
            raise board.error(line, 1, f"a board is at most {MAX_HEIGHT} rows high")
    cells = [_LETTERS.index(letter) for row in reversed(rows) for letter in row.text.upper()]
    return Grid.sized(width, len(rows)), cells


def _read_numbers(board: Board, rows: list[Row]) -> tuple[Grid, list[int]]:
    # In a `--shared` file, the game's record follows the numbers.
    rows = list(takewhile(lambda row: not row.text.startswith("tilegames shared"), rows))
    for line, text in rows:
        if len(text.strip()) != 1 or text.strip() not in _NUMBERS:
            raise board.error(line, 1, "each line needs one number: 0 empty, 1 red or 2 blue")
    width, height = _stated_size(board) or (0, 0)
    if width * height != len(rows):
        width, height = _ORIGINAL_SIZES.get(len(rows), (width, height))
    if width * height != len(rows):
        sizes = "120 (10x12) or 132 (11x12), or a comment such as '# size: 8x6'"
        needs = f"{width * height} to be {width}x{height}" if width else sizes
        cause = f"{count(len(rows), 'number')} make no board; it takes {needs}"
        raise board.error(rows[-1].line, 1, cause)
    return Grid.sized(width, height), [int(row.text) for row in rows]
