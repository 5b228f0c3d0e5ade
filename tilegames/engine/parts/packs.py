"""Hooks for a game whose boards come from files and packs."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from tilegames.engine.board import Board, Setting
from tilegames.engine.core import Core, State
from tilegames.engine.files import decode


class Packs(Core[State]):
    """Says which files are boards, how they are read, and which of their comments matter."""

    board_suffixes: ClassVar[tuple[str, ...]] = (".txt",)
    """The extensions of the board files in a pack. All these files are read when it is opened."""
    slow_suffixes: ClassVar[tuple[str, ...]] = ()
    """The extensions of files, such as photos, that are decoded only when shown or played."""
    own_board_words: ClassVar[str] = "Your own board"
    """The menu entry that browses for a file of `slow_suffixes`, such as "Your own photo"."""
    pack_order: ClassVar[tuple[str, ...]] = ()
    """The bundled packs' names, with the one for beginners first. Any others follow by name."""
    board_settings: ClassVar[Sequence[Setting]] = ()
    """The `# key: value` lines that the game reads from a board. A bad value gets a warning."""
    comments_that_change_play: ClassVar[tuple[str, ...] | None] = None
    """The keys of the `# key: value` comments that affect play, and so help to identify a board.

    If it is set, other comments and the letter case of rows can change without losing stars.
    """
    options_read_as_comments: ClassVar[tuple[str, ...] | None] = None
    """The options that a comment of the same name sets, such as `# rescue: yes`.

    If it is set, the player is warned of a comment that is named like any other option.
    """

    def boards_from_bytes(self, name: str, data: bytes) -> Sequence[Board]:
        """Turn one file into boards, or raise `InputError`. Packs and `Shelf.load` call this."""
        return [Board(name, decode(data))]

    def title_of_set(self, name: str, data: bytes) -> str:
        """A readable title for a pack that is one file of many boards, or ""."""
        return ""

    def board_notice(self, board: Board) -> str:
        """A warning to show when this board is loaded, such as that it was converted, or ""."""
        return ""

    def system_packs(self) -> Sequence[Path]:
        """Level files that other programs have installed, to be offered as packs."""
        return ()
