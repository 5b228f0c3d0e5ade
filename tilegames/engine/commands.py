"""Parses game commands. A command is a verb followed by whole numbers."""

import re
from collections.abc import Sequence

from tilegames.engine.errors import BadCommand
from tilegames.engine.text import quoted

UNDO, REDO, HINT = ASSISTS = ("undo", "redo", "hint")
"""The commands that a match handles itself, for any game with undo."""
REWIND, SLOW = "rewind", "slow"
"""The commands that a match handles itself, along with `HINT`, for a game with rewind.

`rewind N` goes back N ticks, and `slow` only records that live play was slowed down.
"""

_NUMBER = re.compile(r"[+-]?[0-9]{1,30}")


def normalise(line: str, forms: Sequence[str]) -> str:
    """Rewrite a line in lower case with single spaces, if it fits a form such as `blast X Y`."""
    verb, *given = line.lower().split() or [""]
    for form in forms:
        name, *wanted = form.split()
        if name != verb:
            continue
        if len(given) != len(wanted) or not all(map(_NUMBER.fullmatch, given)):
            raise BadCommand(f"{quoted(line)} should read: {form}")
        return " ".join([verb, *(str(int(number)) for number in given)])
    raise BadCommand(f"{quoted(line)} is not a command; try: {', '.join(forms)}")


def numbers(command: str) -> list[int]:
    """The numbers in a command: `numbers("blast 3 0")` is `[3, 0]`."""
    return [int(word) for word in command.split()[1:]]


def ticks_to_rewind(command: str) -> int:
    """Return the N of a `rewind N` command, or raise `BadCommand`."""
    (ticks,) = numbers(normalise(command, [f"{REWIND} N"]))
    if ticks < 1:
        raise BadCommand(f"{quoted(command)} would not go back: rewind takes 1 or more ticks")
    return ticks
