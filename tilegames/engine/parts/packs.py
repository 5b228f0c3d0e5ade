"""For a game whose packs hold more than one text file for each board."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from tilegames.engine.board import Board
from tilegames.engine.core import Core, State
from tilegames.engine.files import decode


class Packs(Core[State]):
    board_suffixes: ClassVar[tuple[str, ...]] = (".txt",)
    """The files of a pack that are read as it opens."""
    slow_suffixes: ClassVar[tuple[str, ...]] = ()
    """Files of one board each, such as photos, that are read only to be shown or played."""
    own_board_words: ClassVar[str] = "Your own board"
    """The menu entry that browses for a file of `slow_suffixes`, such as "Your own photo"."""
    pack_order: ClassVar[tuple[str, ...]] = ()
    """The bundled packs, a newcomer's first. Any that are left out follow by name."""
    options_read_as_comments: ClassVar[tuple[str, ...] | None] = None
    """If it is given, a comment named like any other option is pointed out as doing nothing."""

    def boards_from_bytes(self, name: str, data: bytes) -> Sequence[Board]:
        """The boards of one file, or an `InputError` that names the place."""
        return [Board(name, decode(data))]

    def title_of_set(self, name: str, data: bytes) -> str:
        """A readable title for a pack that is one file of many boards, or ""."""
        return ""

    def board_notice(self, board: Board) -> str:
        """A line that whoever loads this board should see, such as that it was converted."""
        return ""

    def system_packs(self) -> Sequence[Path]:
        """Level files that other programs have installed."""
        return ()
