"""Turns characters into ones that a terminal can show."""

import unicodedata
from enum import Enum, auto
from functools import cache

from tilegames.engine.text import printable, width


class Repertoire(Enum):
    """The set of characters that a terminal can show."""

    ALL = auto()
    CONSOLE = auto()
    """The symbols of code page 437, which the Linux console's fonts follow."""
    UNAMBIGUOUS = auto()
    """Without the characters that East Asian terminals may draw two cells wide."""
    ASCII = auto()


def _by_character(groups: dict[str, str]) -> dict[str, str]:
    return {char: stand_in for stand_in, chars in groups.items() for char in chars}


_ASCII = _by_character(
    {
        "-": "─━╌┄–—▬",
        "=": "═≡",
        "|": "│┃║╎┆",
        ".": "☆·░…⬜",
        ":": "▒",
        "<": "←◄◀◂‹«",
        ">": "→►▶▸›»",
        "^": "↑▲△▴Λ",
        "v": "↓▼▽▾",
        "*": "•★◆♦●✦",
        "o": "○◇□",
        "x": "×✗🟥",
        "#": "■🟩",
        "+": "✓✚🟨",
        "?": "🟦",
        "'": "‘’",
        '"': "“”",
    }
)
_CONSOLE = _by_character(
    {
        "▀": "▘▝▔▚▞",
        "▄": "▖▗▂▃▅",
        "▌": "▎▍▋",
        "█": "▙▛▜▟▆▇▊▉",
        "_": "▁",
        "│": "▏▕┃╎┆┊╵╷",
        "─": "━╌┄┈╴╶",
        "┌": "╭┏",
        "┐": "╮┓",
        "└": "╰┗",
        "┘": "╯┛",
        "♦": "◆",
        "•": "●",
        "►": "▶▸",
        "◄": "◀◂",
        "▲": "△▴",
        "▼": "▽▾",
    }
)
_CONSOLE_PICTURES = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼▬↨↑↓→←∟↔▲▼"
"""Code page 437 has these in the places of control characters, where Python's codec does not."""
_MARKS = ("Mn", "Mc", "Me", "Cf")
_MOST_REMEMBERED = 4096


class Glyphs:
    """Replaces the characters that are not in a repertoire with similar ones that are."""

    def __init__(self, repertoire: Repertoire) -> None:
        self._repertoire = repertoire
        self.known: dict[str, str] = {}
        """A cache of the results of `single`, which the display's inner loop reads directly."""

    def single(self, char: str) -> str:
        """What to send for a cell, or "" for a wide or combining character: see `cluster`."""
        if len(char) != 1 or width(char) != 1:
            return ""
        glyph = self._narrow(printable(char))
        if len(self.known) < _MOST_REMEMBERED:
            self.known[char] = glyph
        return glyph

    def cluster(self, text: str) -> str:
        """What to send for a wide character, or one with combining marks."""
        if self._repertoire is Repertoire.ASCII or (
            self._repertoire is Repertoire.UNAMBIGUOUS and _is_ambiguous(text[0])
        ):
            return _ascii_for(text[0]).ljust(width(text))
        return printable(text)

    def _narrow(self, char: str) -> str:
        match self._repertoire:
            case Repertoire.CONSOLE if "\u2010" <= char <= "\u2bff":
                in_font = char in _CONSOLE_PICTURES or char.encode("cp437", errors="ignore")
                return char if in_font else _CONSOLE.get(char) or _ascii_for(char)
            case Repertoire.UNAMBIGUOUS if _is_ambiguous(char):
                return _ascii_for(char)
            case Repertoire.ASCII:
                return _ascii_for(char)
        return char


glyphs_for = cache(Glyphs)


def to_ascii(text: str) -> str:
    return "".join(_ascii_for(char) for char in text if unicodedata.category(char) not in _MARKS)


def _is_ambiguous(char: str) -> bool:
    return unicodedata.east_asian_width(char) == "A" or "\u2500" <= char <= "\u259f"


def _ascii_for(char: str) -> str:
    if char in _ASCII:
        return _ASCII[char]
    if "\u2500" <= char <= "\u259f":
        return "+" if char < "\u2580" else "#"
    base = unicodedata.normalize("NFKD", char)[0]
    return base if base.isascii() else "?"
