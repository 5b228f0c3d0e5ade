"""The settings screen, and the screen that binds keys."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tilegames.engine.about import Control
from tilegames.engine.errors import InputError
from tilegames.games import catalog
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.chrome import paint_notice
from tilegames.screens.widgets.menu import GAP, Item, cycle
from tilegames.screens.widgets.page import Page
from tilegames.session.jobs import Jobs
from tilegames.session.notices import Notice
from tilegames.storage.settings import CHOICES
from tilegames.storage.store import Store
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.keymap import can_bind, key_name
from tilegames.ui.palette import ACCENT, BAD

_ALWAYS_KEPT = ("up", "down", "left", "right", "enter")
_ROWS = {
    "theme": ("Theme", "Colorblind is dark, with colours that stay distinct."),
    "color": ("Colours", "Auto asks your terminal's name and NO_COLOR."),
    "ascii": ("ASCII only", "For fonts without block characters."),
    "animation": ("Animation", "Off also stills the previews, and spares a slow link."),
    "keyboard": ("Keyboard", "AZERTY keeps each key under the same finger: z q s d to move."),
}


class _SettingsMenu(Page):
    def __init__(self, ui: Ui, store: Store, jobs: Jobs) -> None:
        super().__init__(ui)
        self._file, self._jobs = store.settings, jobs

    def change(self, **changes: Any) -> None:
        """Apply and store, unless that would make two keys clash."""
        settings = self.prefs.settings._replace(**changes)
        try:
            settings.check_keys(catalog.abouts_in_play)
        except InputError as clash:
            self.notices.say(f"{clash}.", BAD)
            return
        self.prefs.use(settings)
        if file := self._file:
            self._jobs.run(lambda: file.change(changes))


class SettingsPage(_SettingsMenu):
    title = "Settings"
    menu_width = 44

    def items(self) -> Sequence[Item]:
        items = []
        for name, (label, help) in _ROWS.items():
            value = getattr(self.prefs.settings, name)
            shown = {True: "on", False: "off"}.get(value, value)
            items.append(Item(label, None, shown, partial(self._adjust, name), help, ACCENT))
        return [
            *items,
            GAP,
            Item("Keys...", self.go.keys),
            Item("Restore the usual keys", self._restore_keys),
        ]

    def _adjust(self, name: str, step: int) -> None:
        value = cycle(CHOICES[name], getattr(self.prefs.settings, name), step)
        self.change(**{name: value})

    def _restore_keys(self) -> None:
        self.change(keys={})
        self.notices.say("The keys are as usual again.")


class KeysPage(_SettingsMenu):
    title = "Keys"
    menu_width = 56
    _binding: tuple[str, Control] | None = None

    def items(self) -> Sequence[Item]:
        common = self.prefs.keymap(None).controls.values()
        items = [Item("Everywhere"), *(self._item("", control) for control in common)]
        for about in catalog.abouts_in_play():
            bound = self.prefs.keymap(about).controls
            own = [
                self._item(f"{about.name}.", bound[each.action])
                for each in (*about.controls, *about.spare_controls)
            ]
            items += [GAP, Item(about.title), *own] if own else []
        return items

    @property
    def takes_text(self) -> bool:
        return self._binding is not None

    def press(self, key: Key, action: str) -> None:
        if not self._binding:
            super().press(key, action)
            return
        (setting, control), self._binding = self._binding, None
        name = key.name.lower()
        if can_bind(name):
            # The arrows and Enter stay, so that no choice can lock a player out of the menus.
            kept = [each for each in control.keys if each in _ALWAYS_KEPT and each != name]
            self.change(keys={**self.prefs.settings.keys, setting: [name, *kept]})
        elif name != "esc" and not key.pasted:
            self.notices.say(f"{key_name(name)} cannot be bound.", BAD)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._binding:
            paint_notice(canvas, Notice(f"Press the key for '{self._binding[1].label}'.", ACCENT))
            self.paint_keys(canvas, [("=esc", "cancel")])

    def _item(self, prefix: str, control: Control) -> Item:
        keys = " ".join(key_name(key, self.prefs.look.ascii) for key in control.keys)
        ask = partial(self._ask, prefix + control.action, control)
        return Item(f"  {control.label}", ask, keys, help="Enter, then the new key.", ink=ACCENT)

    def _ask(self, setting: str, control: Control) -> None:
        self._binding = (setting, control)
