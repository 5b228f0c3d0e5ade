"""What a game tells the board editor, which itself knows no game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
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

    @abstractmethod
    def survey(self, rows: Sequence[str]) -> Iterator[Sequence[Flaw] | None]:
        """Yield None about once a millisecond while working, then the flaws of these rows."""
