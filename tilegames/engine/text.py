"""Small helpers for the words on a screen."""

import unicodedata

TICKS_PER_SECOND = 5


def printable(text: str) -> str:
    """Replace whatever a terminal or a log could take for anything but text."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else "?" for char in text)


def one_cell_each(text: str) -> str:
    """Like `printable`, and each character fills exactly one cell."""
    if text.isascii():
        return printable(text)
    composed = printable(unicodedata.normalize("NFC", text))
    return "".join(char if _is_narrow(char) else "?" for char in composed)


def _is_narrow(char: str) -> bool:
    joins_its_neighbour = unicodedata.category(char)[0] == "M" or "\u1160" <= char <= "\u11ff"
    is_wide = unicodedata.east_asian_width(char) in "WF" or char >= "\U0001f000"
    return not joins_its_neighbour and not is_wide


def shorten(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(0, width - 2)] + ".."


def quoted(text: str) -> str:
    """Show a user's text inside a message."""
    return f"'{shorten(printable(text), 60)}'"


def count(number: int, one: str, many: str = "") -> str:
    """`count(2, "brick")` is "2 bricks"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def clock(ticks: int) -> str:
    """Show a tick count as minutes and seconds."""
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def did_you_mean(word: str, known: list[str]) -> str:
    """A suggestion to end a message with, or nothing."""
    import difflib  # Only mistakes pay for the import.

    close = difflib.get_close_matches(word[:100].lower(), known, n=1, cutoff=0.6)
    return f" Did you mean '{close[0]}'?" if close else ""
