"""Reads and writes Vertigo's board files, with the settings in their comments."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tilegames.api import Board, Row, Setting, name_of
from tilegames.games.vertigo.rules import LETTERS, MAX_QUALITY, Layout, Position

_SPOT = r"([0-9]{1,2})\s+([0-9]{1,2})"
_MOST_BLASTS = 2048
_SOLUTION = Setting(
    "solution",
    rf"{_SPOT}(\s*[,;]\s*{_SPOT}){{0,{_MOST_BLASTS - 1}}}[,;]?",
    "a column and a row for each blast, as in 2 1, 0 0",
)
_PAR = Setting("par", r"[1-9][0-9]{0,3}(\s*blasts?)?", "a number of blasts, as in 12")
_RESCUE = Setting("rescue", "yes|no", "yes or no")
SETTINGS = (_SOLUTION, _PAR, _RESCUE)


class Notes(NamedTuple):
    """The settings in a board file's comments."""

    solution: tuple[tuple[int, int], ...] = ()
    """Blasts that the file claims will win. They are not checked until they are played."""
    par: int = 0
    """The number of blasts for three stars, or 0 if the solver is to find it."""
    rescue: bool = False


def read_notes(board: Board) -> Notes:
    return Notes(
        solution=tuple((int(x), int(y)) for x, y in re.findall(_SPOT, _SOLUTION.read(board))),
        par=int(re.sub(r"\D", "", _PAR.read(board)) or 0),
        rescue=_RESCUE.read(board).lower() == "yes" and _has_people(board),
    )


def notice(board: Board) -> str:
    if _RESCUE.read(board).lower() == "yes" and not _has_people(board):
        return "'# rescue:' is ignored, as there is no one to rescue; a digit is a person"
    return ""


def _has_people(board: Board) -> bool:
    return any(char.isdigit() for row in board.rows() for char in row.text)


def solution_note(solution: Sequence[tuple[int, int]]) -> str:
    return "# solution: " + ", ".join(f"{x} {y}" for x, y in solution)


MAX_SIDE = 64
EMPTY = "."


class _Cell(NamedTuple):
    line: int
    column: int
    char: str


def read(board: Board, rescue: bool = False) -> Position:
    """Read the opening position, or raise `BoardError`."""
    grid = _grid(board)
    stacks = [_stack(board, cells) for cells in zip(*reversed(grid), strict=True)]
    columns = tuple(bricks for bricks, _ in stacks)
    if not any(columns):
        raise board.error(grid[-1][0].line, 1, "the board has no bricks; a letter is a brick")
    people = tuple(person for _, person in stacks)
    noted, peopled = read_notes(board), any(person is not None for person in people)
    rescue = noted.rescue or (rescue and peopled)
    par = noted.par if rescue == noted.rescue else 0
    letters = _letters(board, grid)
    return Layout(columns, people, len(grid), letters, noted.solution, par, rescue).opening


def rows_of(columns: Sequence[str], people: Sequence[int | None], height: int) -> list[str]:
    """A board in file form, top row first."""
    stacks = [
        (column if person is None else f"{column}{person}").ljust(height, EMPTY)
        for column, person in zip(columns, people, strict=True)
    ]
    return ["".join(row) for row in zip(*stacks, strict=True)][::-1]


def _grid(board: Board) -> list[list[_Cell]]:
    grid: list[list[_Cell]] = []
    for row in board.rows():
        if not row.text:
            if grid:
                raise board.error(row.line, 1, "a blank line splits the board; keep one to a file")
            continue
        if len(grid) == MAX_SIDE:
            raise board.error(row.line, 1, f"a board has at most {MAX_SIDE} rows")
        cells = _cells(board, row)
        if grid and len(cells) != len(grid[0]):
            width = len(grid[0])
            column = cells[width].column if len(cells) > width else len(row.text) + 1
            cause = f"this row is {len(cells)} wide and the first is {width}; '.' is an empty cell"
            raise board.error(row.line, column, cause)
        grid.append(cells)
    if not grid:
        raise board.error(1, 1, "the board has no rows")
    return grid


def _cells(board: Board, row: Row) -> list[_Cell]:
    text = row.text.lstrip(" ")
    indent = len(row.text) - len(text)
    stride = 2 if text[1:2] == " " else 1
    cells: list[_Cell] = []
    for offset, char in enumerate(text):
        column = indent + offset + 1
        is_gap = offset % stride == 1
        if cause := _fault(char, is_gap):
            raise board.error(row.line, column, cause)
        if not is_gap:
            if len(cells) == MAX_SIDE:
                raise board.error(row.line, column, f"a board has at most {MAX_SIDE} columns")
            cells.append(_Cell(row.line, column, EMPTY if char == "-" else char.upper()))
    return cells


def _fault(char: str, is_gap: bool) -> str:
    if char in "789":
        return f"a person's quality is 0 to {MAX_QUALITY}, not {char}"
    if char not in " .-0123456" and not (char.isalpha() and len(char.upper()) == 1):
        return f"{name_of(char)} is not a brick (a letter), a person (a digit) or empty ('.')"
    if is_gap != (char == " "):
        return "put one space between all cells of a row, or none; '.' is an empty cell"
    return ""


def _stack(board: Board, cells: Sequence[_Cell]) -> tuple[str, int | None]:
    """One column's bricks and person. A person written in mid-air lands on the column."""
    bricks = ""
    person = None
    for y, (line, column, char) in enumerate(cells):
        if char == EMPTY:
            continue
        if person is not None:
            raise board.error(line, column, f"'{char}' is above a person, who must be on top")
        if char.isdigit():
            person = int(char)
        elif y > len(bricks):
            raise board.error(line, column, f"the brick '{char}' has nothing under it")
        else:
            bricks += char
    return bricks, person


def _letters(board: Board, grid: list[list[_Cell]]) -> str:
    """The letter of each colour. Letters that are not in `LETTERS` take the unused colours."""
    used: list[str] = []
    for row in grid:
        for line, column, char in row:
            if char.isalpha() and char not in used:
                if len(used) == len(LETTERS):
                    cause = f"'{char}' is one colour too many; there are {len(LETTERS)}"
                    raise board.error(line, column, cause)
                used.append(char)
    others = (letter for letter in used if letter not in LETTERS)
    return "".join(usual if usual in used else next(others, usual) for usual in LETTERS)
