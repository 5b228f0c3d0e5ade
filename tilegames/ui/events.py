"""What the keyboard adapter makes of a terminal's bytes."""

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
    """The key in the same place on a US keyboard, in lower case; any other key is left alone."""
    if key.isascii():
        return key.lower()
    full_width = unicodedata.normalize("NFKC", key) if "！" <= key <= "～" else key
    return _LATIN.get(key) or _LATIN.get(key.lower()) or full_width.lower()


class Key(NamedTuple):
    name: str
    """A character as typed, one of `NAMED_KEYS`, such as `ctrl-s`, or `PASTE` and its text."""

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
        """Is it a letter of an alphabet whose keyboard is not known?"""
        return self.latin.isalpha() and self.latin > _LAST_LATIN


class Mouse(NamedTuple):
    kind: str
    """hover, click, drag, release, right-click, right-drag; or the wheel's up and down."""
    x: int
    y: int


Event = Key | Mouse

# News from the terminal. These travel as keys, so that they keep their place among them.
UNESC = Key("unesc")
"""The Esc just before was not typed: it was the start of a sequence whose rest came late."""
WIDE_LINES = Key("wide-lines")
"""The terminal draws lines and blocks two cells wide, so only ASCII will line up."""
