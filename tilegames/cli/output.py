"""Lines for stdout and stderr. They may hold a user's text, so control codes are replaced."""

import sys
from contextlib import suppress
from typing import TextIO

from tilegames.engine.text import printable


def say(line: str = "", stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    print(printable(line).encode(encoding, errors="replace").decode(encoding), file=stream)


def complain(message: str) -> None:
    with suppress(OSError):  # Writing fails if the terminal has been closed.
        say(f"tilegames: {message}", sys.stderr)
