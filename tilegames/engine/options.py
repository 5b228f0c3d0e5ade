"""A game's options, declared once for the command line, the menus and records."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tilegames.engine.errors import InputError
from tilegames.engine.text import quoted

Value = int | str | bool | None
"""The value of one option."""
Options = Mapping[str, Any]
"""Options' values, by name."""


class Option(NamedTuple):
    """One command-line option of a game, which the menus also show.

    With `values` it is a choice. With a default of False it is a flag. Otherwise it is free text.
    """

    name: str
    """The flag without its `--`."""
    help: str
    """One line for `--help` and the menus."""
    default: Value = None
    """The value when the option is not given. None leaves the choice to the game."""
    values: range | tuple[str, ...] = ()
    """The allowed numbers or words."""
    step: int = 1
    """How far an arrow key moves a number in the menus."""
    metavar: str = "N"
    """What `--help` shows in place of the value."""
    cosmetic: bool = False
    """Whether the option only changes the look. If so, it applies at once and scores ignore it."""
    path: bool = False
    """Whether the option names a file. If so, remote players may not give it."""
    script_default: Value = None
    """A different default for `--script`."""
    added_later: bool = False
    """Set it on an option added after a release, so that abbreviated flags keep their meaning."""

    @property
    def is_flag(self) -> bool:
        """Whether the option takes no value."""
        return self.default is False

    @property
    def allowed(self) -> str:
        """The allowed values, in words."""
        if isinstance(self.values, range):
            return f"{self.values[0]} to {self.values[-1]}"
        return ", ".join(self.values)

    def parse(self, text: str) -> Value:
        """Turn what was typed into a value, or raise `InputError`."""
        if not self.values:
            return text
        if isinstance(self.values, tuple):
            return self.check(text.lower())
        return self.check(int(text) if text.isdecimal() and len(text) < 10 else text)

    def check(self, value: Any) -> Value:
        """Return `value` if this option can have it, or raise `InputError`."""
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
