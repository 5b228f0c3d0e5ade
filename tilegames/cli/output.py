"""Lines for stdout and stderr. They may hold a user's text, so control codes are replaced."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from tilegames.engine.text import printable


def say(line: str = "", stream: TextIO | None = None) -> None:
    say_all([line], stream)


def say_all(lines: Iterable[str], stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    encoding, text = stream.encoding or "utf-8", "".join(f"{printable(line)}\n" for line in lines)
    stream.write(text.encode(encoding, errors="replace").decode(encoding))


def complain(message: str) -> None:
    with suppress(OSError):  # Writing fails if the terminal has been closed.
        say(f"tilegames: {message}", sys.stderr)
