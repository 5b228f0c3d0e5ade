"""Reads the boards of a `boards.py` as data. Nothing in the file is ever run.

Such files date from Python 2, so `ast.parse` would fail on statements that do not matter here.
"""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field

from tilegames.api import Board, BoardError, quoted
from tilegames.games.lode.catwalk.terrain import LODE, RUNNER, fault_in
from tilegames.games.lode.cells import MAX_HEIGHT
from tilegames.games.lode.mines.level import is_mine
from tilegames.games.lode.notes import error_at

_PLAIN_STRING = re.compile(r"""(['"])[ _|*^&]*\1""")
_MINE_ROW = re.compile(r"[-=@vV: |*^&]*")

# An unclosed string matches to the end of the text, so that scanning stays fast.
_TOKEN = re.compile(
    r"""(?P<skip> [ \t\f]+ | \#.* | \\\n )
      | (?P<string> [rRuU]? (?: (?P<fence>'{3}|"{3}) (?:\\[\s\S]|[^\\])*? (?:(?P=fence)|\Z)
                              | '(?:\\[\s\S]|[^'\\\n])*'?
                              | "(?:\\[\s\S]|[^"\\\n])*"? ))
      | (?P<word> \w+ ) | [-+*=<>!]= | [\s\S]""",
    re.VERBOSE,
)
OPENERS, _CLOSERS = ("[", "(", "{"), ("]", ")", "}")
_ASSIGNMENTS = ("=", "+=", "*=")
_MUTATORS = ("append", "extend", "insert", "pop", "remove", "reverse", "sort", "clear")
_ADDITIONS = {("+=",): "", (".", "append"): "", (".", "extend", "("): ")"}
"""The ways to add to a list: the tokens before the new items, and the token after them."""

Token = re.Match[str]
Item = list[Token]


@dataclass
class Listed:
    """A list that a `boards.py` defines, held as the tokens of its items."""

    first: Token
    items: list["Item | tuple[Token, Listed]"] = field(default_factory=list)
    """Each item's tokens, or for the name of a list, that name and its value at the time."""
    fault: tuple[Token, str] | None = None
    """Where and why this list cannot be read. It is reported only if the list is used."""


def listed_boards(file: Board) -> Iterator[Board]:
    """The boards in the file's `boards` list, or else every list named like `board7`."""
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
        raise error_of(file, listed.first, f"{name} has no gold; put a {LODE} on a catwalk")
    return board


def _string(file: Board, token: Token) -> str:
    if token["string"] is None:
        raise error_of(file, token, f"a row is a string in quotes, not {quoted(token[0])}")
    if _PLAIN_STRING.fullmatch(token[0]):
        return token[0][1:-1]
    try:
        # Hide Python's warnings, such as the one about an unknown backslash escape.
        with warnings.catch_warnings(action="ignore"):
            return str(ast.literal_eval(token[0]))
    except (SyntaxError, ValueError):
        raise error_of(file, token, "this string cannot be read; is it closed?") from None


def lists_in(file: Board) -> dict[str, Listed]:
    lists: dict[str, Listed] = {}
    for block, statement in _statements(file.text):
        if block or not _follow(lists, statement):
            for name in _changed_names(statement, local=block in ("def", "class")):
                cause = (
                    f"{name[0]} is changed in a way that cannot be read without running the file; "
                    "use =, += or append with plain lists, outside any block"
                )
                lists.setdefault(name[0], Listed(name)).fault = name, cause
    return lists


def items_of(file: Board, listed: Listed) -> list[Item | tuple[Token, Listed]]:
    if listed.fault:
        raise error_of(file, *listed.fault)
    return listed.items


def error_of(file: Board, token: Token, cause: str, offset: int = 0) -> BoardError:
    return error_at(file, token.start() + offset, cause)


def literal(tokens: list[Token], lists: dict[str, Listed]) -> Listed:
    """Read a list literal, given its tokens from the opening bracket on."""
    items: list[Item] = [[]]
    depth = 0
    for token in tokens:
        depth += (token[0] in OPENERS) - (token[0] in _CLOSERS)
        if depth == 0 and token is not tokens[-1]:
            fault = token, "only a plain list can be read; nothing may follow it"
            return Listed(tokens[0], fault=fault)
        if depth == 1 and token[0] == ",":
            items.append([])
        elif depth and token is not tokens[0]:
            items[-1].append(token)
    if depth:
        return Listed(tokens[0], fault=(tokens[0], "this bracket is never closed"))
    return Listed(
        tokens[0],
        [
            (item[0], lists[item[0][0]]) if len(item) == 1 and item[0][0] in lists else item
            for item in items
            if item
        ],
    )


def _follow(lists: dict[str, Listed], statement: list[Token]) -> bool:
    """Apply a statement that creates or extends a list. Return False for any other statement."""
    name, *rest = statement
    words = tuple(token[0] for token in rest)
    if words[:2] in (("=", "["), ("=", "(")):
        lists[name[0]] = literal(rest[1:], lists)
        return True
    if len(words) == 2 and words[0] == "=" and words[1] in lists:
        lists[name[0]] = lists[words[1]]
        return True
    for before, after in _ADDITIONS.items():
        added = rest[len(before) : len(rest) - len(after)]
        if name[0] in lists and words[: len(before)] == before and added and added[0][0] in "[(":
            more, listed = literal(added, lists), lists[name[0]]
            listed.items += more.items
            listed.fault = listed.fault or more.fault
            return True
    return False


def _changed_names(statement: list[Token], local: bool) -> Iterator[Token]:
    """The names that a statement assigns to, alters, deletes or shuffles."""
    words = [token[0] for token in statement]
    outermost, depth = [], 0
    for index, word in enumerate(words):
        if depth == 0:
            outermost.append(index)
        depth += (word in OPENERS) - (word in _CLOSERS)
    assigned = max((index for index in outermost if words[index] in _ASSIGNMENTS), default=-1)
    header = words[0] in ("if", "elif", "for", "while")
    start = next((index for index in outermost if words[index] == ":"), 0) if header else 0
    for index in outermost:
        following = words[index + 1 : index + 2]
        if statement[index].lastgroup != "word" or words[index - 1 : index] == ["."]:
            continue
        rebound = following != ["["]
        is_target = start <= index < assigned or words[0] == "del"
        if is_target and following != ["."] and not (local and rebound):
            yield statement[index]
    for index, word in enumerate(words):
        if word in _MUTATORS and index >= 2 and words[index - 1] == ".":
            yield statement[0 if words[index - 2] == "]" else index - 2]
        elif word == "shuffle" and index + 2 < len(words):
            yield statement[index + 2]


def _statements(text: str) -> Iterator[tuple[str, list[Token]]]:
    """Yield each statement, with the first word of the outermost block that it is in, if any."""
    statement: list[Token] = []
    depth, indented, opener = 0, False, ""
    for token in _TOKEN.finditer(text + "\n"):
        if token[0] in ("\n", ";") and depth <= 0:
            if statement:
                opener = opener if indented else statement[0][0]
                yield (opener or "block") if indented else "", statement
            statement, depth = [], 0
            indented = indented and token[0] != "\n"
        elif token.lastgroup == "skip":
            at_start = text[token.start() - 1 : token.start()] in ("", "\n") and not statement
            indented = indented or at_start
        elif token[0] != "\n":
            statement.append(token)
            depth += (token[0] in OPENERS) - (token[0] in _CLOSERS)
    if statement:
        yield (opener or "block") if indented else "", statement
