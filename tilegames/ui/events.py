"""Input events: keys, the mouse and the window's focus."""

import unicodedata
from typing import NamedTuple

from tilegames.engine.text import printable

NAMED_KEYS = (
    *("up", "down", "left", "right", "enter", "esc", "space", "tab", "shift-tab"),
    *("backspace", "delete", "insert", "home", "end", "pgup", "pgdown"),
    *(f"f{number}" for number in range(1, 13)),
    *("shift-up", "shift-down", "shift-left", "shift-right"),
)
PASTE = "paste:"
_LAST_LATIN = "\u024f"

# Each layout lists its letters in the order of the keys in `_US`.
_US = "qwertyuiop[]asdfghjkl;'zxcvbnm,."
_LAYOUTS = (  # A space stands for a key that sends ASCII, or several characters.
    "йцукенгшщзхъфывапролджэячсмитьбю",  # Russian
    "        ў  ї і        є         ",  # Where Ukrainian and Belarusian differ
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  ",  # Greek
    "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ",  # Hebrew
    "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوز",  # Arabic
    "           چ  ی      کگ      پ  ",  # Where Persian differs
    "ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใ",  # Thai
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ  ",  # Korean
)
_LATIN = {
    letter: key
    for layout in _LAYOUTS
    for letter, key in zip(layout, _US, strict=True)
    if letter != " "
} | {"Ж": ":", "؟": "?"}


def latin_for(key: str) -> str:
    """The lower-case US key at the same position as a non-Latin key. Others are only lowered."""
    if key.isascii():
        return key.lower()
    full_width = unicodedata.normalize("NFKC", key) if "！" <= key <= "～" else key
    return _LATIN.get(key) or _LATIN.get(key.lower()) or full_width.lower()


class Key(NamedTuple):
    """A key was pressed, or text was pasted."""

    name: str
    """A character, one of `NAMED_KEYS`, a chord such as `ctrl-s`, or `PASTE` and the text."""
    repeat: bool = False
    """Whether this is an auto-repeat. It is known only while the terminal reports key releases."""

    @property
    def char(self) -> str:
        """What the key types, if anything. A paste types its text, as one line."""
        if self.pasted:
            return printable(" ".join(self.pasted.replace("\t", " ").splitlines()).strip())
        if self.name == "space":
            return " "
        return self.name if len(self.name) == 1 else ""

    @property
    def pasted(self) -> str:
        return self.name[len(PASTE) :] if self.name.startswith(PASTE) else ""

    @property
    def latin(self) -> str:
        """The name, in lower case, that this key has on a US keyboard."""
        return latin_for(self.name)

    @property
    def is_unplaced(self) -> bool:
        """Whether this is a non-Latin letter whose place on the keyboard is not known."""
        return self.latin.isalpha() and self.latin > _LAST_LATIN


class Release(NamedTuple):
    """A key was let go."""

    name: str
    """The name that the key had when it was pressed."""


class Focus(NamedTuple):
    """The terminal's window gained or lost the focus."""

    gained: bool


class Mouse(NamedTuple):
    """The mouse did something at a cell, counted from 0 at the top left."""

    kind: str
    """hover, click, drag, release, right-click, right-drag; or the wheel's up and down."""
    x: int
    y: int


Event = Key | Release | Focus | Mouse

# Notices about the terminal. They are `Key` events, so that they stay in order with real keys.
UNESC = Key("unesc")
"""Cancels the previous Esc key, which turned out to be the start of a delayed escape sequence."""
WIDE_LINES = Key("wide-lines")
"""The terminal draws lines and blocks two cells wide, so only ASCII will line up."""
HAS_RELEASES = Key("has-releases")
"""The terminal has answered that it can report key releases."""


class InputModes(NamedTuple):
    """What the terminal is asked to report, besides key presses."""

    mouse: bool = False
    """Clicks, drags and the wheel."""
    hover: bool = False
    """Every movement of the mouse too. It has no effect without `mouse`."""
    focus: bool = False
    releases: bool = False
    asks_for_releases: bool = False
    """Find out whether releases can be reported. If they can, `HAS_RELEASES` follows."""
