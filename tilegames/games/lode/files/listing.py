"""Reads the boards of a `boards.py` as data."""

import ast
import re
import warnings
from collections.abc import Iterator

from tilegames.api import Board, quoted
from tilegames.games.lode.catwalk.terrain import LODE, RUNNER, fault_in
from tilegames.games.lode.cells import MAX_HEIGHT
from tilegames.games.lode.files.python_lists import (
    OPENERS,
    Listed,
    Token,
    error_of,
    items_of,
    lists_in,
    literal,
)
from tilegames.games.lode.mines.level import is_mine

_PLAIN_STRING = re.compile(r"""(['"])[ _|*^&]*\1""")
_MINE_ROW = re.compile(r"[-=@vV: |*^&]*")


def listed_boards(file: Board) -> Iterator[Board]:
    """Those that `boards` lists or, without it, every list named like `board7`."""
    lists = lists_in(file)
    made: dict[int, Board] = {}
    number = -1
    for number, (name, listed) in enumerate(_chosen(file, lists)):
        if name is None:
            yield _board(file, f"board{number}", listed)
        else:
            made[id(listed)] = made.get(id(listed)) or _board(file, name, listed)
            yield made[id(listed)]
    if number < 0:
        raise file.error(1, 1, "no boards here; write board0 = ['row', ...] and boards = [board0]")


def _chosen(file: Board, lists: dict[str, Listed]) -> Iterator[tuple[str | None, Listed]]:
    if "boards" not in lists:
        yield from (each for each in lists.items() if re.fullmatch(r"board\d+", each[0]))
        return
    for item in items_of(file, lists["boards"]):
        first = item[0]
        if isinstance(item, tuple):
            yield first[0], item[1]
        elif first[0] in OPENERS:
            yield None, literal(item, {})
        elif len(item) == 1 and first[0] in lists:
            yield first[0], lists[first[0]]
        else:
            raise error_of(file, first, f"{quoted(first[0])} is not a list of rows in this file")


def _board(file: Board, name: str, listed: Listed) -> Board:
    items = [[item[0]] if isinstance(item, tuple) else item for item in items_of(file, listed)]
    if len(items) > MAX_HEIGHT:
        raise error_of(file, items[MAX_HEIGHT][0], f"a board has at most {MAX_HEIGHT} rows")
    rows = ["".join(_string(file, token) for token in item).rstrip(" ") for item in items]
    board = Board(f"{file.name}[{name}]", "\n".join(rows) + "\n")
    if is_mine(board) and all(map(_MINE_ROW.fullmatch, rows)):
        return board
    runners = 0
    for (first, *_), row in zip(items, rows, strict=True):
        if fault := fault_in(row, runners):
            column, cause = fault
            quote = len(first[0]) - len(first[0].lstrip("rRuU'\""))
            raise error_of(file, first, cause, quote + column - 1)
        runners += row.count(RUNNER)
    if LODE not in board.text:
        raise error_of(file, listed.first, f"{name} has no lodes; put a {LODE} on a catwalk")
    return board


def _string(file: Board, token: Token) -> str:
    if token["string"] is None:
        raise error_of(file, token, f"a row is a string in quotes, not {quoted(token[0])}")
    if _PLAIN_STRING.fullmatch(token[0]):
        return token[0][1:-1]
    try:
        with warnings.catch_warnings(action="ignore"):  # Such as of an unknown escape.
            return str(ast.literal_eval(token[0]))
    except (SyntaxError, ValueError):
        raise error_of(file, token, "this string cannot be read; is it closed?") from None
