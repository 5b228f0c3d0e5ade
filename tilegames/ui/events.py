"""What the keyboard adapter makes of a terminal's bytes."""

from typing import NamedTuple

NAMED_KEYS = (
    *("up", "down", "left", "right", "enter", "esc", "space", "tab", "shift-tab"),
    *("backspace", "delete", "insert", "home", "end", "pgup", "pgdown"),
    *(f"f{number}" for number in range(1, 13)),
    *("shift-up", "shift-down", "shift-left", "shift-right"),
)


class Key(NamedTuple):
    name: str
    """A character as typed, one of `NAMED_KEYS`, or such as `ctrl-s`."""

    @property
    def char(self) -> str:
        """What the key types, if anything."""
        if self.name == "space":
            return " "
        return self.name if len(self.name) == 1 else ""


class Mouse(NamedTuple):
    kind: str
    """hover, click, drag, release, right-click, right-drag; or the wheel's up and down."""
    x: int
    y: int


Event = Key | Mouse
