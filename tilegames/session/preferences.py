"""The player's settings, and the look and keys that follow from them."""

from functools import lru_cache

from tilegames.engine.about import About
from tilegames.storage.settings import Settings
from tilegames.ui.keymap import Keymap
from tilegames.ui.palette import COLOR_DEPTHS
from tilegames.ui.timing import Pace
from tilegames.ui.view import Look

_usual_keymap = lru_cache(maxsize=64)(Keymap)


class Preferences:
    def __init__(self, terminal: Look) -> None:
        self._terminal = terminal
        self.pace = Pace()
        self.use(Settings())

    def use(self, settings: Settings) -> None:
        self.settings = settings
        self.look = self._terminal._replace(
            ascii=settings.ascii or self._terminal.ascii,
            colors=COLOR_DEPTHS.get(settings.color, self._terminal.colors),
            animation=settings.animation,
        )
        self._keymaps: dict[object, Keymap] = {}

    def require_ascii(self) -> None:
        self._terminal = self._terminal._replace(ascii=True)
        self.use(self.settings)

    def keymap(self, about: About | None) -> Keymap:
        key, settings = about and (about.name, about.omits), self.settings  # Modes differ in keys.
        if key not in self._keymaps:
            own = settings.keys and settings.keymap(about)
            self._keymaps[key] = own or _usual_keymap(about, settings.keyboard)
        return self._keymaps[key]
