"""What a kind of terminal can do. This is all that blessed is asked; no terminal ever is."""

import io
import os
from collections.abc import Mapping
from functools import cache, lru_cache

import blessed
from blessed.color import xterm256color_from_rgb, xterm256gray_from_rgb
from blessed.colorspace import RGB_256TABLE
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences, resolve_sequence

from tilegames.ui.events import NAMED_KEYS
from tilegames.ui.palette import TRUECOLOR
from tilegames.ui.view import Look

# blessed imports a terminal's name as a module, so only these ever reach it.
KINDS = (
    *("xterm-256color", "xterm", "xterm-16color", "xterm-kitty", "xterm-ghostty", "alacritty"),
    *("tmux", "tmux-256color", "screen", "screen-256color", "linux", "vt100", "vt102", "vt220"),
    *("foot", "rxvt", "rxvt-unicode", "rxvt-unicode-256color", "putty"),
)
_NO_MODES = ("linux", "vt100", "vt102", "vt220")
_MOUSE_AND_PASTE = (1000, 1002, 1003, 1006, 2004)
_NO_WRAP, _WRAP = "\x1b[?7l", "\x1b[?7h"


class Capabilities:
    def __init__(self, kind: str) -> None:
        terminal = _quiet_terminal(kind)
        modes = () if kind in _NO_MODES else _MOUSE_AND_PASTE
        self.colors: int = terminal.number_of_colors
        self.enter = (
            f"{terminal.enter_fullscreen}{terminal.hide_cursor}{_NO_WRAP}"
            + "".join(f"\x1b[?{mode}h" for mode in modes)
            + f"{terminal.normal}{terminal.clear}"
        )
        self.leave = (
            "".join(f"\x1b[?{mode}l" for mode in reversed(modes))
            + f"{terminal.normal}{_WRAP}{terminal.normal_cursor}"
            + str(terminal.exit_fullscreen or terminal.clear)
        )
        self._sequences = get_keyboard_sequences(terminal)
        self._codes = get_keyboard_codes()
        self.key_name = lru_cache(maxsize=256)(self._key_name)

    def look(self, environ: Mapping[str, str]) -> Look:
        """What one viewer's environment allows. No locale at all means UTF-8."""
        colors = self.colors
        if environ.get("COLORTERM") in ("truecolor", "24bit") and colors:
            colors = TRUECOLOR
        locale = environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG") or "utf8"
        is_utf8 = "utf8" in locale.lower().replace("-", "")
        names_an_encoding = "." in locale or locale in ("C", "POSIX")
        return Look(
            ascii=names_an_encoding and not is_utf8,
            colors=0 if environ.get("NO_COLOR") else colors,
        )

    def _key_name(self, sequence: str) -> str:
        """The name of the key that sends exactly this escape sequence, or nothing."""
        try:
            key = resolve_sequence(sequence, self._sequences, self._codes, final=True)
        except ValueError:
            return ""
        name = (key.name or "").removeprefix("KEY_").lower().replace("_", "-")
        name = "shift-tab" if name == "btab" else name
        return name if key == sequence and name in NAMED_KEYS else ""


def capabilities_of(term: str) -> Capabilities:
    """Any terminal that is not known is taken for a modern xterm."""
    return _capabilities(term if term in KINDS else KINDS[0])


_capabilities = cache(Capabilities)


def _quiet_terminal(kind: str) -> blessed.Terminal:
    """With a stream of its own, blessed sends no queries; and these variables are per viewer."""
    hidden = {
        name: os.environ.pop(name) for name in ("NO_COLOR", "COLORTERM") if name in os.environ
    }
    try:
        return blessed.Terminal(kind=kind, stream=io.StringIO(), force_styling=True)
    finally:
        os.environ.update(hidden)


def nearest_color(rgb: int, colors: int) -> int:
    """The closest of a terminal's 8, 16 or 256 numbered colours."""
    red, green, blue = rgb.to_bytes(3)

    def distance(number: int) -> int:
        r, g, b = RGB_256TABLE[number]
        return int(3 * (r - red) ** 2 + 4 * (g - green) ** 2 + 2 * (b - blue) ** 2)

    if colors < 256:
        return min(range(colors), key=distance)
    cube, grey = xterm256color_from_rgb(red, green, blue), xterm256gray_from_rgb(red, green, blue)
    return min(cube[0], grey[0], key=distance)
