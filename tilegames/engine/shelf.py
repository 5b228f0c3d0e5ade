"""Finds what `--board` names: a number, a bundled board, or a path."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from tilegames.engine.board import Board
from tilegames.engine.errors import InputError
from tilegames.engine.files import BOARD_LIMIT, decode, read_bytes
from tilegames.engine.text import did_you_mean, quoted


def natural_order(name: str) -> list[str]:
    """A sort key that puts board2 before board10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name.lower())]


class Shelf:
    """The boards that come with a game: the `.txt` files of one folder.

    Each subfolder that has a `pack.toml` is a bundled pack.
    """

    def __init__(self, game: str, folder: Path | None = None) -> None:
        self._game = game
        self.folder = folder or _bundled_boards() / game
        """The folder that holds the boards."""
        self.names = sorted((path.stem for path in self.folder.glob("*.txt")), key=natural_order)
        """The boards' names, in the order of their numbers."""
        self.split_file: Callable[[str, bytes], Sequence[Board]] = _one_board
        """Turns a player's file into boards. For a plug-in, this is its `boards_from_bytes`."""

    def find(self, choice: str) -> str | None:
        """The name of the bundled board that a number or a name stands for, or None."""
        if choice.isdecimal() and len(choice) < 10:
            return self.names[int(choice)] if int(choice) < len(self.names) else None
        return choice.lower() if choice.lower() in self.names else None

    def read(self, name: str) -> Board:
        """Read the bundled board that has this name."""
        return Board.read(self.folder / f"{name}.txt", name)

    def path(self, choice: str) -> Path:
        """The path that a choice names, or `InputError` if it looks like a mistyped board name."""
        path = Path(choice)
        try:
            if choice and ("/" in choice or path.suffix or path.exists()):
                return path
        except OSError:
            pass  # For example, the name is too long for the file system.
        raise self.unknown(choice)

    def load(self, choice: str) -> Board:
        """Read what `--board` names. Bundled names come first, and `./name` always means a file."""
        return self.load_all(choice)[0]

    def load_all(self, choice: str) -> Sequence[Board]:
        """Like `load`, but return every board of a file that holds several."""
        if name := self.find(choice):
            return [self.read(name)]
        path = self.path(choice)
        if not (boards := self.split_file(str(path), read_bytes(path, BOARD_LIMIT))):
            raise InputError(f"{path} has no boards")
        return boards

    def unknown(self, choice: str) -> InputError:
        """The error for a choice that names no board, with a suggestion."""
        numbers = f"; the numbers are 0 to {len(self.names) - 1}" if self.names else ""
        return InputError(
            f"{self._game} has no board {quoted(choice)}{numbers}."
            f"{did_you_mean(choice, self.names)} See: tilegames list {self._game}"
        )


def _one_board(name: str, data: bytes) -> Sequence[Board]:
    return [Board(name, decode(data))]


def _bundled_boards() -> Path:
    """The bundled boards' folder: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "_boards"
    return installed if installed.is_dir() else package.parent / "boards"
