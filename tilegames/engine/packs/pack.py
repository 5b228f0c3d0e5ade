"""A pack, and a board in it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

from tilegames.engine.board import Board
from tilegames.engine.comments import layered_options, own_options, own_seed
from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.identity import key_of
from tilegames.engine.match import Match, Origin, new_seed
from tilegames.engine.options import Options
from tilegames.engine.packs.contents import composed
from tilegames.engine.text import did_you_mean, quoted


class PackedBoard:
    """One board of a pack. If it `is_slow` to decode, like a photo, it is decoded on each use."""

    def __init__(
        self, game: Game[Any], name: str, read: Callable[[], Board], slow_key: str = ""
    ) -> None:
        self.name = name
        self.is_slow = bool(slow_key)
        self._game, self._read, self._slow_key = game, read, slow_key

    @property
    def board(self) -> Board:
        """The decoded board. If it `is_slow`, read this property in a thread, not on the loop."""
        return self._read()

    @cached_property
    def key(self) -> str:
        return self._slow_key or key_of(self._game, self.board)

    @cached_property
    def title(self) -> str:
        return self.name if self.is_slow else self.board.title or self.name


class Pack(NamedTuple):
    """An ordered set of boards for one game."""

    name: str
    source: str
    """What `--pack` takes to open it: its name, or its path if it is not in the library."""
    title: str
    author: str
    licence: str
    boards: Sequence[PackedBoard]
    chapters: Mapping[int, str] = MappingProxyType({})
    """Each chapter's title, by the number of its first board."""
    passed_over: Sequence[str] = ()
    """Files that were left out because they are named like documents and are not boards."""

    def find(self, choice: str) -> int:
        """The number of the board that a number, a name or a title stands for."""
        if choice.isdecimal() and len(choice) < 10 and int(choice) < len(self.boards):
            return int(choice)
        choice = composed(choice)
        names = [each.name.casefold() for each in self.boards]
        for known in (names, [each.title.casefold() for each in self.boards]):
            if choice.casefold() in known:
                return known.index(choice.casefold())
        raise InputError(
            f"the pack {quoted(self.name)} has no board {quoted(choice)}; "
            f"the numbers are 0 to {len(self.boards) - 1}.{did_you_mean(choice, names)}"
        )

    def first_to_play(self, stars: Mapping[str, int]) -> int:
        """The number of the first board not yet won, or else the first with the fewest stars."""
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
        """Set up one board of the pack.

        The board's own options replace those in `under`, and those in `over` replace both.
        """
        board = self.boards[number].board
        options = layered_options(game.about, own_options(game.about, board), under, over)
        seed = own_seed(board) or usual_seed or new_seed() if seed is None else seed
        return Setup(options, seed, (board,))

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
