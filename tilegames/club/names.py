"""Players' names on a server: cleaning them, comparing them, and numbering repeats."""

import itertools
import unicodedata
from collections.abc import Iterator

from tilegames.engine.text import printable, shorten

NAME_CELLS = 16


def tidy_name(text: str) -> str:
    """Make a login name short and printable. A leading `~` is removed, since it marks a guest."""
    return shorten(" ".join(printable(text[:100]).split()).lstrip("~ "), NAME_CELLS) or "player"


def folded(name: str) -> str:
    """The form in which names are compared. It ignores case, width and invisible joiners."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(char for char in plain if unicodedata.category(char) != "Cf")


def forms_of(name: str) -> Iterator[str]:
    """A name, and then its numbered forms: ann, ann2, ann3 and so on."""
    yield name
    for number in map(str, itertools.count(2)):
        yield shorten(name, NAME_CELLS - len(number)) + number
