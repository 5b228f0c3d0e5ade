"""A pack, and a board in it."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

from tilegames.engine.board import Board
from tilegames.engine.comments import own_options, own_seed
from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Match, Origin, new_seed
from tilegames.engine.options import Options
from tilegames.engine.text import did_you_mean, quoted


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def key_of(board: Board) -> str:
    """What progress follows: the same whatever a board is called, and however it was saved."""
    lines = [*(row.text for row in board.rows()), *board.note("options").split()]
    return digest("\n".join(lines).upper().encode(errors="replace"))


class PackedBoard:
    """A slow one is read when its `board` is first asked for, so ask off the loop."""

    def __init__(self, name: str, read: Callable[[], Board], key: str = "") -> None:
        """One that comes with its `key` is slow."""
        self.name = name
        self.is_slow = bool(key)
        self._read, self._key = read, key

    @property
    def board(self) -> Board:
        return self._read()

    @cached_property
    def key(self) -> str:
        return self._key or key_of(self.board)

    @cached_property
    def title(self) -> str:
        return self.name if self.is_slow else self.board.title or self.name


class Pack(NamedTuple):
    name: str
    source: str
    """What finds it again: its name, or its path if it is not in the library."""
    title: str
    author: str
    licence: str
    boards: Sequence[PackedBoard]
    chapters: Mapping[int, str] = MappingProxyType({})
    """Each chapter's title, by the number of its first board."""

    def find(self, choice: str) -> int:
        """The number of the board that a number, a name or a title stands for."""
        if choice.isdecimal() and len(choice) < 10 and int(choice) < len(self.boards):
            return int(choice)
        names = [each.name.casefold() for each in self.boards]
        for known in (names, [each.title.casefold() for each in self.boards]):
            if choice.casefold() in known:
                return known.index(choice.casefold())
        raise InputError(
            f"the pack {quoted(self.name)} has no board {quoted(choice)}; "
            f"the numbers are 0 to {len(self.boards) - 1}.{did_you_mean(choice, names)}"
        )

    def first_to_play(self, stars: Mapping[str, int]) -> int:
        """The first board not yet won; when all are, the first with the fewest stars."""
        return min(range(len(self.boards)), key=lambda n: stars.get(self.boards[n].key, 0))

    def won(self, stars: Mapping[str, int]) -> int:
        return sum(each.key in stars for each in self.boards)

    def earned(self, stars: Mapping[str, int]) -> int:
        return sum(stars.get(each.key, 0) for each in self.boards)

    def setup(
        self,
        game: Game[Any],
        number: int,
        under: Options | None,
        over: Options | None,
        seed: str | None,
        usual_seed: str = "",
    ) -> Setup:
        """For one board, whose own options lie between those `under` and those `over` them."""
        board = self.boards[number].board
        given = {**(under or {}), **own_options(game.about, board), **(over or {})}
        seed = own_seed(board) or usual_seed or new_seed() if seed is None else seed
        return Setup(game.about.complete(given), seed, (board,))

    def match(
        self,
        game: Game[Any],
        number: int,
        under: Options | None = None,
        over: Options | None = None,
        seed: str | None = None,
    ) -> Match[Any]:
        origin = Origin(self.source, number, self.boards[number].key, title=self.title)
        return Match(game, self.setup(game, number, under, over, seed), origin)
