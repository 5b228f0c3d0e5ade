"""What a game tells the board editor, which itself knows no game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from tilegames.ui.palette import Style


class Tile(NamedTuple):
    char: str
    name: str
    style: Style
    unique: bool = False
    """A board has at most one, so placing it moves it."""
    run: tuple[int, int] = (1, 0)
    """The way the cursor steps after it is typed, as columns and rows."""


class Flaw(NamedTuple):
    row: int
    col: int
    cause: str


class EditorKit(ABC):
    tiles: Sequence[Tile]
    """The first is the blank."""
    max_size: tuple[int, int]
    """In columns and rows."""
    template: str
    """The text that a new file starts with."""
    variants: Mapping[str, str] = MappingProxyType({})
    """If boards come in several kinds: a template for each, by its name in plain words."""

    def for_text(self, text: str) -> "EditorKit":
        """The kit for the kind of board that this is."""
        return self

    @abstractmethod
    def survey(self, rows: Sequence[str]) -> Iterator[Sequence[Flaw] | None]:
        """Yield None about once a millisecond while working, then the flaws of these rows."""
