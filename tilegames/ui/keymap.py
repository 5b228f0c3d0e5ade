"""Which key does what, in the menus or in one game."""

import re
from collections.abc import Mapping, Sequence

from tilegames.engine.about import About, Control
from tilegames.engine.errors import InputError
from tilegames.ui.events import NAMED_KEYS, latin_for

COMMON = (
    Control("up", ("up", "k"), "move up"),
    Control("down", ("down", "j"), "move down"),
    Control("left", ("left", "h"), "move left"),
    Control("right", ("right", "l"), "move right"),
    Control("wasd-up", ("w",), "move up (left hand)"),
    Control("wasd-down", ("s",), "move down (left hand)"),
    Control("wasd-left", ("a",), "move left (left hand)"),
    Control("wasd-right", ("d",), "move right (left hand)"),
    Control("act", ("space", "enter"), "act"),
    Control("undo", ("u",), "undo"),
    Control("redo", ("r",), "redo"),
    Control("hint", ("i",), "hint"),
    Control("new", ("n",), "new game"),
    Control("pause", ("p",), "pause menu"),
    Control("help", ("?",), "help"),
    Control("quit", ("q",), "quit"),
)
RESERVED = ("esc", "ctrl-c", "ctrl-z", "ctrl-l")
"""These keys cannot be rebound, and mean the same on every screen."""

_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
STEPS = _ARROWS | {f"wasd-{action}": step for action, step in _ARROWS.items()}
"""The step for each movement action, as columns to the right and rows down."""

LAYOUTS = {"qwerty": {}, "azerty": {"q": "a", "a": "q", "w": "z", "z": "w"}}
"""The default keys that each keyboard layout swaps, so that they stay in the same places."""

Bindings = Mapping[str, Sequence[str]]
"""The keys that the player chose, by `action` or by `game.action`."""

_SPELLINGS = {"pgup": "PgUp", "pgdown": "PgDn", "delete": "Del"}
_ARROW_GLYPHS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}


def can_bind(key: str) -> bool:
    is_chord = re.fullmatch("ctrl-[a-gknop-y]", key)  # Ctrl-I is Tab, Ctrl-M is Enter, etc.
    is_char = len(key) == 1 and key.isprintable() and key != " "
    return key not in RESERVED and bool(key in NAMED_KEYS or is_char or is_chord)


def key_name(key: str, ascii: bool = False) -> str:
    if key in _ARROW_GLYPHS and not ascii:
        return _ARROW_GLYPHS[key]
    if key.startswith("ctrl-"):
        return "^" + key.removeprefix("ctrl-").upper()
    return key if len(key) == 1 else _SPELLINGS.get(key) or key.title()


def controls_of(about: About | None) -> dict[str, Control]:
    """The controls of a game, or of the menus, keyed by their names in the settings file."""
    if about is None:
        return {control.action: control for control in COMMON}
    absent = {*about.omits, *(each.action for each in (*about.controls, *about.spare_controls))}
    return {
        **{f"{about.name}.{control.action}": control for control in about.controls},
        **{control.action: control for control in COMMON if control.action not in absent},
        **{f"{about.name}.{control.action}": control for control in about.spare_controls},
    }


class Keymap:
    """Translates keys into actions, for one game or for the menus."""

    def __init__(
        self, about: About | None = None, layout: str = "qwerty", bindings: Bindings | None = None
    ) -> None:
        """Raises `InputError` if one key would do two things."""
        self.controls: dict[str, Control] = {}
        self._actions = {"esc": "pause"}
        self._layout = LAYOUTS[layout]
        self._quit_key = "".join((bindings or {}).get("quit", [self._layout.get("q", "q")])[:1])
        """The usual quit key. If a game uses that key for a move, pressing it twice quits."""
        for setting, control in controls_of(about).items():
            usual = [self._layout.get(key, key) for key in control.keys]
            if about and control in about.spare_controls:
                # Older settings files name this action without the game's prefix.
                wanted = (bindings or {}).get(control.action, usual)
                usual = [key for key in wanted if key not in self._actions]
            keys = tuple((bindings or {}).get(setting, usual))
            self.controls[control.action] = control._replace(keys=keys)
            for key in keys:
                other = self._actions.setdefault(key, control.action)
                if other != control.action:
                    where = f" in {about.title}" if about else ""
                    raise InputError(
                        f"{key_name(key, ascii=True)} cannot be both "
                        f"'{self.controls[other].label}' and '{control.label}'{where}"
                    )

    def action(self, key: str) -> str:
        """The action bound to a key, or "". Letter case and the keyboard's alphabet are ignored."""
        action = self._actions.get(key.lower(), "")
        if action or key.isascii():
            return action
        latin = latin_for(key)
        return self._actions.get(self._layout.get(latin, latin), "")

    def name(self, actions: str, ascii: bool = False) -> str:
        """Name the first key of each space-separated action, for the on-screen list of keys."""
        if actions == "quit" and actions not in self.controls:
            return 2 * self._quit_key if self._quit_key in self._actions else key_name("ctrl-c")
        controls = filter(None, map(self.controls.get, actions.split()))
        bound = [key for control in controls for key in control.keys[:1]]
        if ascii and set(bound) == set(_ARROWS):
            return "Arrows"
        names = [key_name(key, ascii) for key in bound]
        if len(names) > 1 and all(map(str.isdigit, names)) and "".join(names) in "123456789":
            return f"{names[0]}-{names[-1]}"
        run_together = len(names) > 2 and all(len(name) == 1 for name in names)
        return ("" if run_together else "/").join(names)
