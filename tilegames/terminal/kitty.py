"""The kitty keyboard protocol, which reports when a key repeats and when it is let go."""

import re
import sys
from collections.abc import Callable

from tilegames.engine.text import printable
from tilegames.ui.events import Key, Release

QUESTION = b"\x1b[?u"
"""Asks whether the protocol is supported. If so, the reply is a sequence that ends in `u`."""
TURN_ON = b"\x1b[>15u"
"""Turns on unambiguous codes (1), repeats and releases (2), US layout keys (4) and all keys (8)."""
TURN_OFF = b"\x1b[<u"

_REPORT = re.compile(
    r"""\x1b\[ (?P<code>\d*) (?: :(?P<shifted>\d*) (?: :(?P<us_place>\d*) )? )?
        (?: ;(?P<modifiers>\d*) (?: :(?P<event>[123]) )? (?: ;[\d:]* )? )? (?P<final>[u~A-DFHPQS])
    """,
    re.VERBOSE,
)
_SHIFT, _CTRL, _LOCKS = 1, 4, 64 | 128
_REPEAT, _RELEASE = "2", "3"
_ARROWS = ("left", "right", "up", "down")
_KEYPAD = (*"0123456789./*-+", "enter", *"=,", *_ARROWS, "pgup", "pgdown", "home", "end")
_NAMES = {9: "tab", 13: "enter", 27: "esc", 32: "space", 127: "backspace"}
_NAMES |= dict(enumerate((*_KEYPAD, "insert", "delete"), 57399))
_BY_FINAL = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_BY_FINAL |= {"P": "f1", "Q": "f2", "S": "f4"}
_PRIVATE_CODES = range(0xE000, 0xF900)
"""The codes of keys that type nothing, such as Shift itself."""
_MOST_HELD = 32


class KeyReports:
    """Decodes the protocol's reports. Arrows and function keys have this form on any terminal."""

    def __init__(self, name_of: Callable[[str], str]) -> None:
        """`name_of` gives the name of the key that sends a traditional escape sequence."""
        self._name_of = name_of
        self._held: dict[tuple[int, str], str] = {}
        """The name that each held key was pressed under. Shift may have changed since."""

    @staticmethod
    def is_report(sequence: str) -> bool:
        return bool(_REPORT.fullmatch(sequence))

    def decode(self, sequence: str) -> Key | Release | None:
        """The event for a report, or None if the key is not one that the arcade uses."""
        report = _REPORT.fullmatch(sequence)
        assert report
        key, event = (int(report["code"] or 1), report["final"]), report["event"]
        name = self._name(report, max(0, int(report["modifiers"] or 1) - 1) & ~_LOCKS)
        if event == _RELEASE:
            name = self._held.pop(key, name)
            return Release(name) if name else None
        if event == _REPEAT:
            name = self._held.get(key, name)
        elif name:
            # Forget the held keys, since their releases were lost or will never be sent.
            if len(self._held) >= _MOST_HELD:
                self._held.clear()
            self._held[key] = name
        return Key(name, repeat=event == _REPEAT) if name else None

    def _name(self, report: re.Match[str], modifiers: int) -> str:
        code, final = int(report["code"] or 1), report["final"]
        if final == "u" and code not in _NAMES:
            return _character_key(report, modifiers)
        if final == "u":
            name = _NAMES[code]
        elif final == "~":
            name = self._name_of(f"\x1b[{code}~")
        else:
            name = _BY_FINAL[final]
        if modifiers == _SHIFT and name in (*_ARROWS, "tab"):
            return f"shift-{name}"
        return name if not modifiers or (modifiers == _SHIFT and final == "u") else ""


def _character_key(report: re.Match[str], modifiers: int) -> str:
    char, shifted, us_place = (_char(report[part]) for part in ("code", "shifted", "us_place"))
    if modifiers & ~_SHIFT == _CTRL:
        letter = char if char.isascii() else us_place
        return f"ctrl-{letter.lower()}" if letter.isalpha() else ""
    if modifiers & ~_SHIFT:
        return ""
    if us_place and Key(char).is_unplaced:
        return us_place
    return (shifted or char.upper()[:1]) if modifiers else char


def _char(digits: str | None) -> str:
    code = int(digits or 0)
    if code > sys.maxunicode or code in _PRIVATE_CODES:
        return ""
    return chr(code) if printable(chr(code)) == chr(code) else ""
