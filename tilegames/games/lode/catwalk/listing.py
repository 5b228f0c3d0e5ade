"""Reads the boards of a `boards.py` as data. Nothing in the file is ever run.

Such files date from Python 2, so `ast.parse` would trip over statements that do not matter.
"""

import ast
import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from tilegames.api import Board, BoardError, quoted
from tilegames.games.lode.catwalk.terrain import LODE, RUNNER, fault_in
from tilegames.games.lode.cells import MAX_HEIGHT

# A string that is never closed still matches, which keeps the scan linear.
_TOKEN = re.compile(
    r"""(?P<skip> [ \t\f]+ | \#.* | \\\n )
      | (?P<string> [rRuU]? (?: (?P<fence>'{3}|"{3}) (?:\\[\s\S]|[^\\])*? (?:(?P=fence)|\Z)
                              | '(?:\\[\s\S]|[^'\\\n])*'?
                              | "(?:\\[\s\S]|[^"\\\n])*"? ))
      | \w+ | [\s\S]""",
    re.VERBOSE,
)
_PLAIN_STRING = re.compile(r"""(['"])[ _|*^&]*\1""")
_OPENERS, _CLOSERS = ("[", "(", "{"), ("]", ")", "}")

Token = re.Match[str]


class Listed(NamedTuple):
    name: Token
    tokens: list[Token]
    """From the opening bracket to the end of the statement."""


def listed_boards(file: Board) -> Iterator[Board]:
    """Those that `boards` lists or, without it, every list named like `board7`."""
    lists = {
        name[0]: Listed(name, rest[1:])
        for name, *rest in _statements(file.text)
        if [token[0] for token in rest[:2]] in (["=", "["], ["=", "("])
    }
    if "boards" in lists:
        items = _items(file, lists["boards"].tokens)
    else:
        items = [[each.name] for name, each in lists.items() if re.fullmatch(r"board\d+", name)]
    if not items:
        raise file.error(1, 1, "no boards here; write board0 = ['row', ...] and boards = [board0]")
    made: dict[str, Board] = {}
    for number, (first, *rest) in enumerate(items):
        if first[0] in _OPENERS:
            yield _board(file, f"board{number}", [first, *rest])
        elif rest or first[0] not in lists:
            raise _error(file, first, f"{quoted(first[0])} is not a list of rows in this file")
        else:
            name = first[0]
            made[name] = made.get(name) or _board(file, name, lists[name].tokens)
            yield made[name]


def _statements(text: str) -> Iterator[list[Token]]:
    """The statements that are not indented."""
    statement: list[Token] = []
    depth = 0
    outermost = True
    for token in _TOKEN.finditer(text + "\n"):
        if token[0] in ("\n", ";") and depth <= 0:
            if statement and outermost:
                yield statement
            statement, depth = [], 0
            outermost = outermost or token[0] == "\n"
        elif token.lastgroup == "skip":
            indent = text[token.start() - 1 : token.start()] in ("", "\n") and not statement
            outermost = outermost and not indent
        elif token[0] != "\n":
            statement.append(token)
            depth += (token[0] in _OPENERS) - (token[0] in _CLOSERS)
    if statement and outermost:
        yield statement


def _items(file: Board, tokens: list[Token]) -> list[list[Token]]:
    """What stands between the commas of a list."""
    items: list[list[Token]] = [[]]
    depth = 0
    for token in tokens:
        depth += (token[0] in _OPENERS) - (token[0] in _CLOSERS)
        if depth == 0:
            if token is not tokens[-1]:
                raise _error(file, token, "only a plain list can be read; nothing may follow it")
            return [item for item in items if item]
        if depth == 1 and token[0] == ",":
            items.append([])
        elif token is not tokens[0]:
            items[-1].append(token)
    raise _error(file, tokens[0], "this bracket is never closed")


def _board(file: Board, name: str, tokens: list[Token]) -> Board:
    rows: list[str] = []
    runners = 0
    for item in _items(file, tokens):
        row = "".join(_string(file, token) for token in item).rstrip(" ")
        if fault := fault_in(row, runners):
            column, cause = fault
            quote = len(item[0][0]) - len(item[0][0].lstrip("rRuU'\""))
            raise _error(file, item[0], cause, quote + column - 1)
        if len(rows) == MAX_HEIGHT:
            raise _error(file, item[0], f"a board has at most {MAX_HEIGHT} rows")
        runners += row.count(RUNNER)
        rows.append(row)
    if not any(LODE in row for row in rows):
        raise _error(file, tokens[0], f"{name} has no lodes; put a {LODE} on a catwalk")
    return Board(f"{file.name}[{name}]", "\n".join(rows) + "\n")


def _string(file: Board, token: Token) -> str:
    if token["string"] is None:
        raise _error(file, token, f"a row is a string in quotes, not {quoted(token[0])}")
    if _PLAIN_STRING.fullmatch(token[0]):
        return token[0][1:-1]
    try:
        with warnings.catch_warnings(action="ignore"):  # Such as of an unknown escape.
            return str(ast.literal_eval(token[0]))
    except (SyntaxError, ValueError):
        raise _error(file, token, "this string cannot be read; is it closed?") from None


def _error(file: Board, token: Token, cause: str, offset: int = 0) -> BoardError:
    before = file.text[: token.start()]
    return file.error(before.count("\n") + 1, len(before) - before.rfind("\n") + offset, cause)
