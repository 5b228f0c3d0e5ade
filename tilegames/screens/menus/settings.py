"""The settings screen, and the screen that binds keys."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tilegames.engine.about import Control
from tilegames.engine.errors import InputError
from tilegames.games import catalog
from tilegames.screens.widgets.chrome import paint_notice
from tilegames.screens.widgets.menu import GAP, Item, cycle
from tilegames.screens.widgets.page import Page
from tilegames.session.notices import Notice
from tilegames.storage.settings import CHOICES
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.keymap import can_bind, key_name
from tilegames.ui.palette import ACCENT, BAD

_ALWAYS_KEPT = ("up", "down", "left", "right", "enter")
_NO_RELEASES = "This terminal does not say when a key is let go, so tap is in force."
_TAP_OVER_SSH = "Over SSH, auto means tap. Choose hold to run only while a key is down."
_ROWS = {
    "theme": ("Theme", "Colorblind is dark, with colours that stay distinct."),
    "color": ("Colours", "Auto asks your terminal's name and NO_COLOR."),
    "ascii": ("ASCII only", "For fonts without block characters."),
    "animation": ("Animation", "Off also stills the previews, and spares a slow link."),
    "keyboard": ("Keyboard", "AZERTY keeps each key under the same finger: z q s d to move."),
    "controls": ("Controls", "Hold runs while a key is down. Tap runs on until you stop."),
    "mouse": ("Mouse", "Off lets you select text, or tap a phone to raise its keyboard."),
    "symbols": ("Symbols", "Letters or shapes on tiles, so that colour is not the only sign."),
    "ghost": ("Ghost", "Your best win on a board runs beside you."),
}


class SettingsPage(Page):
    """The list of settings. A change applies at once, and is stored."""

    title = "Settings"
    menu_width = 44

    def items(self) -> Sequence[Item]:
        items = []
        for name, (label, help) in _ROWS.items():
            value = getattr(self.prefs.settings, name)
            shown = {True: "on", False: "off"}.get(value, value)
            if name == "controls" and value != "tap" and not self.prefs.look.hold:
                help = _NO_RELEASES if self.prefs.wants_hold else _TAP_OVER_SSH
            items.append(Item(label, None, shown, partial(self._adjust, name), help, ACCENT))
        return [
            *items,
            GAP,
            Item("Keys...", self.go.keys),
            Item("Restore the usual keys", self._restore_keys),
        ]

    def _adjust(self, name: str, step: int) -> None:
        value = cycle(CHOICES[name], getattr(self.prefs.settings, name), step)
        _change(self, **{name: value})

    def _restore_keys(self) -> None:
        _change(self, keys={})
        self.notices.say("The keys are as usual again.")


class KeysPage(Page):
    """Lists every action with its keys, and binds a new key to the chosen one."""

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
            # The arrows and Enter stay bound, so that the menus can always be used.
            kept = [each for each in control.keys if each in _ALWAYS_KEPT and each != name]
            _change(self, keys={**self.prefs.settings.keys, setting: [name, *kept]})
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


def _change(page: Page, **changes: Any) -> None:
    """Change settings, unless that would make one key do two things."""
    try:
        page.prefs.settings._replace(**changes).check_keys(catalog.abouts_in_play)
    except InputError as clash:
        page.notices.say(f"{clash}.", BAD)
    else:
        page.prefs.change(**changes)
