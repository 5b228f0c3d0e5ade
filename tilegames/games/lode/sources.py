"""Where a campaign's boards come from: the shelf, a text file, a folder or a `boards.py`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tilegames.api import MEGABYTE, Board, InputError, Shelf, cause_of, natural_order
from tilegames.games.lode.campaign import rulebook_of

MAX_BOARDS = 1000
MAX_TEXT = 2 * MEGABYTE
"""Every save holds all the boards of its campaign."""


def campaign_boards(shelf: Shelf, choice: str | None) -> list[Board]:
    """The chosen board and all that follow it."""
    choice = "0" if choice is None else choice
    if name := shelf.find(choice):
        return [shelf.read(each) for each in shelf.names[shelf.names.index(name) :]]
    path = shelf.path(choice)
    return _vetted(path, _read(path))


def _read(path: Path) -> Iterator[Board]:
    try:
        files = _board_files(path) if path.is_dir() else None
    except OSError as error:
        raise InputError(f"cannot read {path}: {cause_of(error)}") from error
    if files is not None:
        return map(Board.read, files)
    if path.suffix.lower() == ".py":
        from tilegames.games.lode.catwalk.listing import listed_boards

        return listed_boards(Board.read(path))
    return iter([Board.read(path)])


def _board_files(folder: Path) -> list[Path]:
    files = [
        path
        for path in folder.iterdir()
        if path.suffix.lower() == ".txt" and not path.name.startswith(".") and path.is_file()
    ]
    if not files:
        raise InputError(f"{folder} has no boards; they are files that end in .txt")
    return sorted(files, key=lambda path: (natural_order(path.stem), path.name))


def _vetted(source: Path, boards: Iterable[Board]) -> list[Board]:
    """A fault in the last board is better found now than after an hour's play."""
    vetted: list[Board] = []
    size = 0
    for board in boards:
        rulebook_of(board).check(board)
        vetted.append(board)
        size += len(board.text)
        if len(vetted) > MAX_BOARDS or size > MAX_TEXT:
            raise InputError(
                f"{source} is too much for one campaign; "
                f"keep to {MAX_BOARDS} boards and {MAX_TEXT // MEGABYTE} MB"
            )
    return vetted
