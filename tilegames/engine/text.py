"""Small helpers for the words on a screen. Widths are in terminal cells, not characters."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

TICKS_PER_SECOND = 5
"""How many ticks there are in a second, at the usual speed."""

_JOINERS = "\u200c\u200d"
"""The zero-width joiners. They are invisible, but Persian and Indic words and emoji need them."""
_VIRAMA = 9
_LONGEST_CLUSTER = 12


def printable(text: str) -> str:
    """Replace control characters with `?`, so that text is safe on a terminal or in a log."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or _is_harmless(char) else "?" for char in text)


def _is_harmless(char: str) -> bool:
    return char in _JOINERS or unicodedata.category(char) == "Zs"


def clusters(text: str) -> Iterator[tuple[str, int]]:
    """Yield each character together with its accents, and its width: one cell or two."""
    if text.isascii():
        yield from ((char, 1) for char in text)
        return
    from wcwidth import iter_graphemes  # Slow to import, and ASCII does without it.

    for grapheme in iter_graphemes(text):
        yield from _measured(grapheme[:_LONGEST_CLUSTER])


@lru_cache(maxsize=4096)
def _measured(grapheme: str) -> tuple[tuple[str, int], ...]:
    """Split an Indic conjunct at each consonant, since most terminals give each its own cell."""
    from wcwidth import wcswidth

    parts = [grapheme[0]]
    for char in grapheme[1:]:
        before = parts[-1].rstrip(_JOINERS)[-1:]
        if char.isalpha() and before and unicodedata.combining(before) == _VIRAMA:
            parts.append("")
        parts[-1] += char
    return tuple((part, 2 if wcswidth(part) > 1 else 1) for part in parts)


def width(text: str) -> int:
    """How many terminal cells a text takes."""
    return len(text) if text.isascii() else _width(text)


@lru_cache(maxsize=1024)
def _width(text: str) -> int:
    return sum(size for _, size in clusters(printable(text)))


def fitting(text: str, cells: int) -> str:
    """As much of the start of `text` as fits."""
    if text.isascii():
        return text[: max(0, cells)]
    kept = ""
    for cluster, size in clusters(text):
        if (cells := cells - size) < 0:
            break
        kept += cluster
    return kept


def shorten(text: str, cells: int) -> str:
    """Cut a text to at most `cells` wide, ending it with `..` if it was cut."""
    fits = len(text) <= cells * _LONGEST_CLUSTER and width(text) <= cells
    return text if fits else fitting(text, cells - 2) + ".."


def pad(text: str, cells: int) -> str:
    """Add spaces on the right, until a text is `cells` wide."""
    return text + " " * (cells - width(text))


def wrap(text: str, cells: int) -> list[str]:
    """Break a text into lines at most `cells` wide, at spaces where possible."""
    if text.isascii():
        import textwrap

        return textwrap.wrap(text, cells)
    lines, line = [], ""
    for gap, word in re.findall(r"(\s*)(\S+)", text):
        if width(longer := line + " " * len(gap) + word) <= cells:
            line = longer
            continue
        lines += [line] if line else []
        line = ""
        for cluster, size in clusters(word):
            if line and width(line) + size > cells:
                lines.append(line)
                line = ""
            line += cluster
    return [*lines, line] if line else lines


def quoted(text: str) -> str:
    """Put a user's text in quotes for a message, made safe and not too long."""
    return f"'{shorten(printable(text), 60)}'"


def count(number: int, one: str, many: str = "") -> str:
    """`count(2, "brick")` is "2 bricks"."""
    many = many or one + ("es" if one.endswith(("s", "sh", "ch", "x")) else "s")
    return f"{number} {one if number == 1 else many}"


def clock(ticks: int, tick_seconds: float = 1 / TICKS_PER_SECOND) -> str:
    """Show a tick count as minutes and seconds."""
    minutes, seconds = divmod(int(round(ticks * tick_seconds, 6)), 60)
    return f"{minutes}:{seconds:02}"


def did_you_mean(word: str, known: list[str]) -> str:
    """A suggestion of the closest known word, to add to the end of a message, or ""."""
    import difflib  # Imported here, as only mistakes need it.

    close = difflib.get_close_matches(word[:100].lower(), known, n=1, cutoff=0.6)
    return f" Did you mean '{close[0]}'?" if close else ""
