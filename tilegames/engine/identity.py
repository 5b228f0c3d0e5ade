"""The key under which a board's stars are stored. It depends on the content, not on the name.

A key has two parts, `LAYOUT.DETAILS`. Release 1.1 stored only the layout part, which some
different boards share. So a result stored under `LAYOUT` alone counts for all of those boards.
"""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from tilegames.engine.board import Board
from tilegames.engine.game import Game
from tilegames.engine.match import Origin

T = TypeVar("T")
U = TypeVar("U")

_DESCRIPTIVE = ("title", "tip", "author", "lesson", "par", "solution")
"""Comments that can be changed without making a different board."""


def layout_key(board: Board) -> str:
    """The first part of a key. It covers the rows, in either letter case, and `# options:`."""
    lines = [*(row.text for row in board.rows()), *board.note("options").split()]
    return _digest("\n".join(lines).upper().encode(errors="replace"))


def key_of(game: Game[Any], board: Board) -> str:
    if (keys := game.comments_that_change_play) is None:
        skipped = {each.line for each in board.comments() if each.key in _DESCRIPTIVE}
        lines = enumerate(board.text.rstrip().split("\n"), 1)
        details = [line.rstrip() for number, line in lines if number not in skipped]
    else:
        details = [f"{key} {each.value.lower()}" for key in keys for each in board.comments(key)]
        details += [f"seed {each.value}" for each in board.comments("seed")]
    return _joined(layout_key(board), "\n".join(details).encode(errors="replace"))


def key_of_large_file(size: int, start: bytes, checksum: int) -> str:
    """The key of a file, such as a photo, that is too slow to decode just to identify it."""
    return _joined(_digest(b"%d %s" % (size, start)), b"%d" % checksum)


def key_of_origin(game: Game[Any], origin: Origin, board: Board) -> str:
    """The key of a match's first board. If an old save has only `LAYOUT`, compute the full key."""
    return key_of(game, board) if origin.key == layout_key(board) else origin.key


def layout_part(key: str) -> str:
    return key.partition(".")[0]


class ByBoard(Mapping[str, T]):
    """A mapping by board key. If a full key is missing, lookup falls back to its layout part."""

    def __init__(self, stored: Mapping[str, T]) -> None:
        self._stored = stored
        replaced = {layout_part(key) for key in stored if key != layout_part(key)}
        self._keys = [key for key in stored if key not in replaced]

    def __getitem__(self, key: str) -> T:
        return self._stored[key if key in self._stored else layout_part(key)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def map(self, change: Callable[[T], U]) -> "ByBoard[U]":
        return ByBoard({key: change(value) for key, value in self._stored.items()})

    def adding(self, key: str, value: T) -> "ByBoard[T]":
        return ByBoard({**self._stored, key: value})


def _joined(layout: str, details: bytes) -> str:
    return f"{layout}.{_digest(details)[:8]}"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]
