"""Finds what `--board` names: a number, a bundled board, or a path."""

import re
from pathlib import Path

from tilegames.engine.board import Board
from tilegames.engine.errors import InputError
from tilegames.engine.text import did_you_mean, quoted


def natural_order(name: str) -> list[str]:
    """A sort key that puts board2 before board10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name.lower())]


class Shelf:
    """The boards that come with a game: the `.txt` files of one folder."""

    def __init__(self, game: str, folder: Path | None = None) -> None:
        self._game = game
        self.folder = folder or _bundled_boards() / game
        self.names = sorted((path.stem for path in self.folder.glob("*.txt")), key=natural_order)

    def find(self, choice: str) -> str | None:
        """The bundled board that a number or a name stands for."""
        if choice.isdecimal() and len(choice) < 10:
            return self.names[int(choice)] if int(choice) < len(self.names) else None
        return choice.lower() if choice.lower() in self.names else None

    def read(self, name: str) -> Board:
        return Board.read(self.folder / f"{name}.txt", name)

    def path(self, choice: str) -> Path:
        """The file or folder meant by a choice that is not on the shelf."""
        path = Path(choice)
        try:
            if choice and ("/" in choice or path.suffix or path.exists()):
                return path
        except OSError:
            pass  # Such as a name too long for any file to have.
        raise self.unknown(choice)

    def load(self, choice: str) -> Board:
        """Read a board. Bundled names come first, so `./name` is the way to say a file."""
        name = self.find(choice)
        return self.read(name) if name else Board.read(self.path(choice))

    def unknown(self, choice: str) -> InputError:
        numbers = f"; the numbers are 0 to {len(self.names) - 1}" if self.names else ""
        return InputError(
            f"{self._game} has no board {quoted(choice)}{numbers}."
            f"{did_you_mean(choice, self.names)} See: tilegames list {self._game}"
        )


def _bundled_boards() -> Path:
    """A wheel carries the boards inside the package; a checkout keeps them beside it."""
    package = Path(__file__).parent.parent
    installed = package / "_boards"
    return installed if installed.is_dir() else package.parent / "boards"
