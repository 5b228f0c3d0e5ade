"""A board as text: its rows, its comments, and errors that name a place in the file."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tilegames.engine.errors import BoardError
from tilegames.engine.files import BOARD_LIMIT, read_text
from tilegames.engine.text import printable

_COMMENT = re.compile(
    r"[ \t]*#(?P<hashes>[ \t#]*+)"
    r"(?:(?P<key>[^:=]*+)(?P<sign>[:=])|(?P<word>[a-zA-Z]++)[ \t](?=[ \t]*+[0-9][0-9xX, ]*+$))"
    r"\s*"
)
"""Matches `# key: value` up to the value, and the typos `## key:`, `# key =` and `# key 12`."""


class Row(NamedTuple):
    """One line of a board file that is not a comment."""

    line: int
    """Its line number in the file, from 1."""
    text: str


class Comment(NamedTuple):
    """A comment that gives a key a value, such as `# par: 12`."""

    line: int
    column: int
    """Where the value starts, from 1."""
    key: str
    """In lower case."""
    value: str
    sign: str
    """The `:` or `=` after the key, or "" if there is only a space."""
    is_plain: bool
    """Whether the comment has the documented form, with one `#` and a colon."""


class Board(NamedTuple):
    """The text of one board, and its name. Each game reads its own tiles from `rows`."""

    name: str
    """A bundled board's name, a file's path, or "" for a generated board."""
    text: str

    @classmethod
    def read(cls, path: Path, name: str = "") -> "Board":
        """Read a file in any usual encoding, or raise `InputError`."""
        return cls(name or str(path), read_text(path, BOARD_LIMIT))

    @property
    def title(self) -> str:
        """The value of the `# title:` comment, made safe to show."""
        return printable(self.note("title"))

    def comments(self, key: str = "") -> list[Comment]:
        """The comments that have this key, or all that have any key, in the file's order."""
        return [each for each in _comments(self.text) if not key or each.key == key.lower()]

    def note(self, key: str) -> str:
        """The value of the first `# key: value` comment, or ""."""
        return next((each.value for each in self.comments(key) if each.is_plain), "")

    def setting(self, key: str, pattern: str, wanted: str) -> str:
        """Like `note`, but raise `BoardError` if the value is set twice or does not fit `pattern`.

        `wanted` describes the pattern for the message, such as "yes or no".
        """
        value = ""
        for comment in self.comments(key):
            if not comment.sign:
                continue
            if value:
                raise self.error(comment.line, 1, f"'{key}' is set twice")
            value = comment.value
            if not re.fullmatch(pattern, value, re.IGNORECASE):
                raise self.error(comment.line, comment.column, f"'{key}' takes {wanted}")
        return value

    def rows(self, hash_is_tile: bool = False) -> list[Row]:
        """Every line but comments, without trailing spaces or the blank lines at the end.

        With `hash_is_tile`, a row may start with `#`, and only `# key: value` lines are comments.
        """
        comments = {each.line for each in self.comments() if each.is_plain} if hash_is_tile else ()
        rows = [
            Row(number, line.rstrip(" ") if line.strip() else "")
            for number, line in enumerate(self.text.split("\n"), 1)
            if not (number in comments if hash_is_tile else is_comment(line))
        ]
        while rows and not rows[-1].text:
            rows.pop()
        return rows

    def at(self, line: int, column: int, cause: str) -> str:
        """A message in the form `file:line:column: cause`. Lines and columns count from 1."""
        return f"{self.name or 'board'}:{line}:{column}: {cause}"

    def error(self, line: int, column: int, cause: str) -> BoardError:
        """The exception to raise for a fault at this place in the file."""
        return BoardError(self.at(line, column, cause))


class Setting(NamedTuple):
    """A `# key: value` comment that a game reads, and the form that its value must have.

    A value in any other form is ignored, and the board is played without the setting. If the
    setting is listed in `Game.board_settings`, the player gets a warning.
    """

    key: str
    pattern: str
    """A regular expression for the whole value. Letter case is ignored."""
    wanted: str
    """The pattern in words, such as "yes or no"."""

    def read(self, board: Board) -> str:
        """The first value that the board gives this key and that matches `pattern`, or ""."""
        values = (each.value for each in board.comments(self.key) if each.sign)
        return next((each for each in values if re.fullmatch(self.pattern, each, re.I)), "")

    def problem(self, board: Board) -> str:
        """Why one of the board's comments with this key is ignored, or ""."""
        try:
            board.setting(*self)
        except BoardError as error:
            return f"{error}, so that comment is ignored"
        return ""


@lru_cache(maxsize=256)
def _comments(text: str) -> tuple[Comment, ...]:
    """Parse a board's `# key: value` comments. Cached, because every frame asks for the title."""
    comments = []
    for number, line in enumerate(text.split("\n"), 1):
        if found := _COMMENT.match(line):
            key, sign = (found["key"] or found["word"] or "").rstrip(" \t"), found["sign"] or ""
            value, is_plain = (
                line[found.end() :].strip(),
                sign == ":" and "#" not in found["hashes"],
            )
            comments.append(Comment(number, found.end() + 1, key.lower(), value, sign, is_plain))
    return tuple(comments)


def is_comment(line: str) -> bool:
    return line.lstrip(" \t").startswith("#")


def name_of(char: str) -> str:
    """Name a character for a message, even one that cannot be seen."""
    if char == "\t":
        return "a tab"
    return f"'{char}'" if char.isprintable() else f"character U+{ord(char):04X}"
