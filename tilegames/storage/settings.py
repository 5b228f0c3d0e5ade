"""A player's settings, as a TOML file."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from tilegames.engine.about import About
from tilegames.engine.errors import InputError
from tilegames.engine.files import BOARD_LIMIT, read_text
from tilegames.engine.text import quoted
from tilegames.storage.atomic import check_writable, make_folder, write_atomically
from tilegames.ui.keymap import LAYOUTS, Bindings, Keymap, can_bind, controls_of
from tilegames.ui.palette import COLOR_DEPTHS, THEMES

Abouts = Callable[[], Iterable[About]]
"""Lists every game's `About`. That is slow, so it is called only to check keys that were bound."""

FORMAT_VERSION = 1
CHOICES: dict[str, tuple[Any, ...]] = {
    "theme": THEMES,
    "color": ("auto", *COLOR_DEPTHS),
    "ascii": (False, True),
    "animation": (True, False),
    "keyboard": tuple(LAYOUTS),
    "controls": ("auto", "hold", "tap"),
    "mouse": ("on", "off"),
    "symbols": ("auto", "on", "off"),
    "ghost": (True, False),
}
_WRITTEN_IF_CHANGED = ("controls", "mouse", "symbols", "ghost")
"""Settings that are written only when not at their defaults, because older releases reject them."""


class Settings(NamedTuple):
    """A player's settings. `CHOICES` lists the values that each can take."""

    theme: str = "dark"
    color: str = "auto"
    ascii: bool = False
    animation: bool = True
    keyboard: str = "qwerty"
    controls: str = "auto"
    mouse: str = "on"
    symbols: str = "auto"
    ghost: bool = True
    keys: Bindings = MappingProxyType({})

    def keymap(self, about: About | None = None) -> Keymap:
        return Keymap(about, self.keyboard, self.keys)

    def check_keys(self, games: Abouts) -> None:
        """Raise `InputError` if a key would do two things anywhere, or an action is unknown."""
        if not self.keys:
            return
        known = set(controls_of(None))
        installed = {""}
        self.keymap()
        for about in games():
            self.keymap(about)
            known.update(controls_of(about))
            installed.add(about.name)
        for action in self.keys:
            # Keep the key bindings of an uninstalled plug-in, in case it is installed again.
            if action not in known and action.rpartition(".")[0] in installed:
                raise InputError(f"there is no action {quoted(action)} to bind")


class SettingsFile:
    """Reads and writes one player's `settings.toml`."""

    def __init__(self, path: Path, games: Abouts = list) -> None:
        self.path = path
        self._games = games

    def read(self) -> Settings:
        """Return the settings, or the defaults if there is no file. Raise `InputError` if bad."""
        if not self.path.is_file():
            return Settings()
        import tomllib

        text = read_text(self.path, BOARD_LIMIT)
        try:
            table = tomllib.loads(text)
            if _version(table) <= FORMAT_VERSION:
                settings = _settings(table)
                settings.check_keys(self._games)
                return settings
        except (InputError, ValueError, RecursionError) as error:
            raise InputError(f"{self.path}: {error}; mend or delete it") from None
        raise InputError(f"{self.path}: it is from a newer tilegames; upgrade, or delete it")

    def change(self, changes: dict[str, Any]) -> None:
        """Apply changes to the file. If it cannot be read, leave it and raise `InputError`."""
        is_empty = self.path.is_file() and not self.path.stat().st_size
        settings = (Settings() if is_empty else self.read())._replace(**changes)
        lines = ["# The Settings screen rewrites this file.", f"version = {FORMAT_VERSION}"]
        for name in CHOICES:
            chosen = getattr(settings, name)
            if name not in _WRITTEN_IF_CHANGED or chosen != getattr(Settings(), name):
                lines.append(f"{name} = {json.dumps(chosen)}")
        lines += ["", "[keys]"]
        for action, keys in sorted(settings.keys.items()):
            name, value = (json.dumps(each, ensure_ascii=False) for each in (action, list(keys)))
            lines.append(f"{name} = {value}")
        make_folder(self.path.parent)
        check_writable(self.path)
        write_atomically(self.path, "\n".join(lines) + "\n")


def _version(table: dict[str, Any]) -> int:
    if not table:
        raise InputError("it is empty")
    version = table.pop("version", FORMAT_VERSION)
    if type(version) is not int or version < 1:
        raise InputError(f"version takes a number without quotes: version = {FORMAT_VERSION}")
    return version


def _settings(table: dict[str, Any]) -> Settings:
    keys = _bindings(table.pop("keys", {}))
    for name, value in table.items():
        if name not in CHOICES:
            raise InputError(f"there is no setting {quoted(name)}")
        if value not in CHOICES[name]:
            raise InputError(f"{name} takes {', '.join(map(json.dumps, CHOICES[name]))}")
    return Settings(**table, keys=keys)


def _bindings(table: Any, prefix: str = "") -> dict[str, list[str]]:
    if not isinstance(table, dict):
        raise InputError("[keys] must be a table")
    bindings = {}
    for action, keys in table.items():
        if isinstance(keys, dict):
            bindings.update(_bindings(keys, f"{prefix}{action}."))
            continue
        names = [str(key).lower() for key in (keys if isinstance(keys, list) else [keys])]
        if not names or not all(map(can_bind, names)):
            raise InputError(f"{quoted(action)} cannot be bound to {quoted(' '.join(names))}")
        bindings[prefix + action] = names
    return bindings
