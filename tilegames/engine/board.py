"""A board as text: its rows, its comments, and errors that name the place."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tilegames.engine.errors import BoardError
from tilegames.engine.files import BOARD_LIMIT, read_text
from tilegames.engine.text import printable


class Row(NamedTuple):
    line: int
    """Where it stands in the file, from 1."""
    text: str


class Board(NamedTuple):
    name: str
    """A bundled board's name, a file's path, or empty for a fresh deal."""
    text: str

    @classmethod
    def read(cls, path: Path, name: str = "") -> "Board":
        return cls(name or str(path), read_text(path, BOARD_LIMIT))

    @property
    def title(self) -> str:
        return printable(self.note("title"))

    def note(self, key: str) -> str:
        """The value of a `# key: value` comment, or nothing."""
        return _note(self.text, key)

    def setting(self, key: str, pattern: str, wanted: str) -> str:
        """Like `note`, but `BoardError` unless it fits `pattern`, which `wanted` puts in words."""
        value = ""
        for number, line in enumerate(self.text.split("\n"), 1):
            if found := re.match(rf"[ \t]*#[ \t#]*{re.escape(key)}[ \t]*[:=]\s*", line, re.I):
                if value:
                    raise self.error(number, 1, f"'{key}' is set twice")
                value = line[found.end() :].strip()
                if not re.fullmatch(pattern, value, re.IGNORECASE):
                    raise self.error(number, found.end() + 1, f"'{key}' takes {wanted}")
        return value

    def rows(self) -> list[Row]:
        """Every line but comments, without trailing spaces or the blank lines at the end."""
        rows = [
            Row(number, line.rstrip(" ") if line.strip() else "")
            for number, line in enumerate(self.text.split("\n"), 1)
            if not is_comment(line)
        ]
        while rows and not rows[-1].text:
            rows.pop()
        return rows

    def at(self, line: int, column: int, cause: str) -> str:
        """`file:line:column: cause`, counting from 1."""
        return f"{self.name or 'board'}:{line}:{column}: {cause}"

    def error(self, line: int, column: int, cause: str) -> BoardError:
        return BoardError(self.at(line, column, cause))


@lru_cache(maxsize=256)
def _note(text: str, key: str) -> str:
    """Cached, because every frame asks for the title."""
    pattern = rf"^[ \t]*#[ \t]*{re.escape(key)}[ \t]*:(.*)"
    found = re.search(pattern, text, re.IGNORECASE | re.MULTILINE)
    return found[1].strip() if found else ""


def is_comment(line: str) -> bool:
    return line.lstrip(" \t").startswith("#")


def name_of(char: str) -> str:
    """Name a character in a message, even one that cannot be seen."""
    if char == "\t":
        return "a tab"
    return f"'{char}'" if char.isprintable() else f"character U+{ord(char):04X}"
