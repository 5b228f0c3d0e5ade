"""What a kind of terminal can do. This is the only module that uses blessed."""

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

# blessed imports a module named after TERM, so for safety we pass it only these names.
KINDS = (
    *("xterm-256color", "xterm", "xterm-16color", "xterm-kitty", "xterm-ghostty", "alacritty"),
    *("tmux", "tmux-256color", "screen", "screen-256color", "linux", "vt100", "vt102", "vt220"),
    *("foot", "rxvt", "rxvt-unicode", "rxvt-unicode-256color", "putty"),
)
_NO_MODES = ("linux", "vt100", "vt102", "vt220")
"""Terminals with no mouse, paste, focus or key release modes. They may print a request as text."""
_PASTE_ON, _PASTE_OFF = "\x1b[?2004h", "\x1b[?2004l"
_NO_WRAP, _WRAP = "\x1b[?7l", "\x1b[?7h"
_WIPE = "\x1b[H\x1b[J"

# TERM is often wrong, so these key sequences are decoded whatever it says.
_ANY_TERMINALS_KEYS = {
    "\x1b\t": "shift-tab",
    "\x1bOH": "home",
    "\x1bOF": "end",
    **{f"\x1b[[{final}": f"f{number}" for number, final in enumerate("ABCDE", 1)},
    **{
        f"\x1b[{code}~": f"f{number}"
        for number, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)
    },
    **{
        f"\x1b[{final}": f"shift-{way}"
        for final, way in zip("abcd", ("up", "down", "right", "left"), strict=True)
    },
    **{
        f"\x1bO{final}": key
        for final, key in zip("pqrstuvwxyjklmnoX", "0123456789*+,-./=", strict=True)
    },
}


class Capabilities:
    """The escape sequences and colours of one value of TERM, shared by all its viewers."""

    def __init__(self, kind: str) -> None:
        terminal = _quiet_terminal(kind)
        self.has_modes = kind not in _NO_MODES
        paste_on, paste_off = (_PASTE_ON, _PASTE_OFF) if self.has_modes else ("", "")
        self.kind = kind
        self.colors: int = terminal.number_of_colors
        self.enter = (
            f"{terminal.enter_fullscreen}{terminal.hide_cursor}{_NO_WRAP}{paste_on}"
            f"{terminal.normal}{terminal.clear}"
        )
        # The screen is wiped, since mosh and GNU screen may have no alternate screen to leave.
        self.leave = (
            f"{paste_off}{terminal.normal}{_WIPE}{_WRAP}"
            f"{terminal.normal_cursor}{terminal.exit_fullscreen}"
        )
        self.tail_starts = (b"[", b"O", b"\t") if kind == "linux" else (b"[", b"O")
        """What may follow Esc as part of the same key."""
        self._sequences = get_keyboard_sequences(terminal)
        self._codes = get_keyboard_codes()
        self.key_name = lru_cache(maxsize=256)(self._key_name)

    def look(self, environ: Mapping[str, str]) -> Look:
        """The characters and colours that a viewer's environment allows. No locale means UTF-8."""
        locale = _locale_of(environ) or "utf8"
        is_utf8 = "utf8" in locale.lower().replace("-", "")
        names_an_encoding = "." in locale or locale in ("C", "POSIX")
        return Look(
            ascii=names_an_encoding and not is_utf8,
            colors=0 if environ.get("NO_COLOR") else self._colors(environ),
            fine_blocks=self.kind != "linux",
        )

    def _colors(self, environ: Mapping[str, str]) -> int:
        """The number of colours. COLORTERM is ignored on terminals known to lack 24-bit colour."""
        if not self.has_modes:
            return self.colors
        colors = TRUECOLOR if environ.get("COLORTERM") in ("truecolor", "24bit") else self.colors
        in_gnu_screen = environ.get("STY") or (
            self.kind.startswith("screen") and not environ.get("TMUX")
        )
        return min(colors, 256) if in_gnu_screen or self.kind.startswith("rxvt") else colors

    def _key_name(self, sequence: str) -> str:
        """The name of the key that sends exactly this escape sequence, or nothing."""
        if sequence in _ANY_TERMINALS_KEYS:
            return _ANY_TERMINALS_KEYS[sequence]
        try:
            key = resolve_sequence(sequence, self._sequences, self._codes, final=True)
        except ValueError:
            return ""
        name = (key.name or "").removeprefix("KEY_").lower().replace("_", "-")
        name = "shift-tab" if name == "btab" else name
        return name if key == sequence and name in NAMED_KEYS else ""


def may_draw_wide_lines(environ: Mapping[str, str]) -> bool:
    """Whether box-drawing characters may be two cells wide, by the locale or the terminal."""
    named = ("XTERM_VERSION", "VTE_VERSION", "MLTERM", "TERM_PROGRAM")
    return _locale_of(environ).startswith(("ja", "ko", "zh")) or any(map(environ.get, named))


def _locale_of(environ: Mapping[str, str]) -> str:
    return environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG") or ""


def capabilities_of(term: str) -> Capabilities:
    """The capabilities for a value of TERM. An unknown terminal is treated as a modern xterm."""
    # GNU screen makes up names such as screen.xterm-256color, so use the nearest known one.
    if term.startswith("screen") and term not in KINDS:
        term = "screen" if term.startswith("screen.linux") else "screen-256color"
    elif term.startswith("linux"):
        term = "linux"
    return _capabilities(term if term in KINDS else KINDS[0])


_capabilities = cache(Capabilities)


class _Terminal(blessed.Terminal):
    """A blessed terminal that starts faster, by not compiling its patterns for measuring strings.

    Those take a tenth of our start-up. The method is private to blessed, so pyproject.toml allows
    only the releases that were tested.
    """

    def _Terminal__init__capabilities(self) -> None:
        pass


def _quiet_terminal(kind: str) -> blessed.Terminal:
    """Create a blessed terminal on a dummy stream, so that it cannot query the real terminal.

    NO_COLOR and COLORTERM are hidden from it, since each viewer has their own.
    """
    hidden = {
        name: os.environ.pop(name) for name in ("NO_COLOR", "COLORTERM") if name in os.environ
    }
    try:
        return _Terminal(kind=kind, stream=io.StringIO(), force_styling=True)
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
