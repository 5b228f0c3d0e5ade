"""The player's settings, and the `Look` and key bindings that follow from them."""

from functools import lru_cache, partial
from typing import Any

from tilegames.engine.about import About
from tilegames.session.jobs import Jobs
from tilegames.storage.settings import Settings, SettingsFile
from tilegames.ui.keymap import Keymap
from tilegames.ui.palette import COLOR_DEPTHS
from tilegames.ui.timing import Pace
from tilegames.ui.view import Look

_usual_keymap = lru_cache(maxsize=64)(Keymap)


class Preferences:
    """Combines one player's settings with what their terminal can do."""

    def __init__(
        self, terminal: Look, file: SettingsFile | None, jobs: Jobs, over_ssh: bool
    ) -> None:
        self._terminal, self._file, self._jobs = terminal, file, jobs
        self.over_ssh = over_ssh
        self.pace = Pace()
        self.use(Settings())

    @property
    def wants_hold(self) -> bool:
        """Whether to use key releases if the terminal has them.

        Over SSH the player must opt in, as a dropped link would leave the shell getting key codes.
        """
        controls = self.settings.controls
        return controls == "hold" or (controls == "auto" and not self.over_ssh)

    def use(self, settings: Settings) -> None:
        """Apply settings, without storing them."""
        self.settings, terminal = settings, self._terminal
        ascii = settings.ascii or terminal.ascii
        colors = COLOR_DEPTHS.get(settings.color, terminal.colors)
        needs_symbols = ascii or colors <= 16 or settings.theme == "colorblind"
        self.look = terminal._replace(
            ascii=ascii,
            colors=colors,
            animation=settings.animation,
            symbols={"on": True, "off": False}.get(settings.symbols, needs_symbols or None),
            hold=terminal.hold and self.wants_hold,
        )
        self._keymaps: dict[object, Keymap] = {}

    def change(self, **changes: Any) -> None:
        """Apply some settings and store them. Values that came from flags are not stored."""
        self.use(self.settings._replace(**changes))
        if self._file:
            self._jobs.run(partial(self._file.change, changes))

    def require_ascii(self) -> None:
        """Switch to ASCII, because the terminal draws box characters at the wrong width."""
        self._terminal = self._terminal._replace(ascii=True)
        self.use(self.settings)

    def allow_hold(self) -> None:
        """Note that the terminal can report key releases."""
        if not self._terminal.hold:
            self._terminal = self._terminal._replace(hold=True)
            self.use(self.settings)

    def keymap(self, about: About | None) -> Keymap:
        """The key bindings of a game, or of the menus if `about` is None."""
        # The cache key includes `omits`, because a game's keys depend on its mode.
        key, settings = about and (about.name, about.omits), self.settings
        if key not in self._keymaps:
            own = settings.keys and settings.keymap(about)
            self._keymaps[key] = own or _usual_keymap(about, settings.keyboard)
        return self._keymaps[key]
