"""A game's options, declared once for the command line, the menus and the records."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tilegames.engine.errors import InputError
from tilegames.engine.text import quoted

Value = int | str | bool | None
Options = Mapping[str, Any]


class Option(NamedTuple):
    """One `--name`. With `values` it is a choice, with a False default a flag, else free text.

    A choice with no default is left to the game when it is not given.
    """

    name: str
    help: str
    default: Value = None
    values: range | tuple[str, ...] = ()
    step: int = 1
    """How far an arrow key moves a number in the menus."""
    metavar: str = "N"
    cosmetic: bool = False
    """It changes only the look: it applies at once, and scores ignore it."""
    path: bool = False
    """It names a file, so remote players may not give it."""
    script_default: Value = None
    added_later: bool = False
    """It leaves the abbreviations that it shares with older flags to them."""

    @property
    def is_flag(self) -> bool:
        return self.default is False

    @property
    def allowed(self) -> str:
        if isinstance(self.values, range):
            return f"{self.values[0]} to {self.values[-1]}"
        return ", ".join(self.values)

    def parse(self, text: str) -> Value:
        """Turn what was typed into a value."""
        if not self.values:
            return text
        if isinstance(self.values, tuple):
            return self.check(text.lower())
        return self.check(int(text) if text.isdecimal() and len(text) < 10 else text)

    def check(self, value: Any) -> Value:
        """Return `value` if this option can have it."""
        if value is None and self.default is None:
            return None
        if self.values:
            fits = type(value) is type(self.values[0]) and value in self.values
        else:
            fits = isinstance(value, bool if self.is_flag else str | None)
        if not fits:
            cure = f"; it takes {self.allowed}" if self.values else ""
            raise InputError(f"--{self.name} cannot be {quoted(str(value))}{cure}")
        checked: Value = value
        return checked


def board_option(help: str, name: str = "board") -> Option:
    """The option that chooses a bundled board or a file."""
    return Option(name, help, metavar="N|NAME|FILE")
