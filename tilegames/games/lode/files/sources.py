"""Where a campaign's boards come from: the shelf, a folder, or a file of one board or many."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from tilegames.api import MEGABYTE, Board, InputError, Shelf, cause_of, natural_order
from tilegames.games.lode.campaign import rulebook_of

MAX_BOARDS = 1000
MAX_TEXT = 2 * MEGABYTE
"""The limit on a campaign's text, since every save holds all its boards."""

_NO_BOARD = re.compile(r"\.|readme|licen[cs]e|copying", re.IGNORECASE)


def campaign_boards(shelf: Shelf, choice: str | None) -> list[Board]:
    """The chosen board and all that follow it."""
    choice = "0" if choice is None else choice
    if name := shelf.find(choice):
        return [shelf.read(each) for each in shelf.names[shelf.names.index(name) :]]
    path = shelf.path(choice)
    return _checked(str(path), _read(path))


def boards_in(file: Board) -> list[Board]:
    """The boards of one file, whatever its kind."""
    return _checked(file.name, _split(file))


def _read(path: Path) -> Iterator[Board]:
    try:
        files = _board_files(path) if path.is_dir() else [path]
    except OSError as error:
        raise InputError(f"cannot read {path}: {cause_of(error)}") from error
    return chain.from_iterable(map(_split, map(Board.read, files)))


def _split(file: Board) -> Iterator[Board]:
    """Split a file into boards. The readers are imported here, as most games need none."""
    if file.name.lower().endswith(".py"):
        from tilegames.games.lode.files.listing import listed_boards

        return listed_boards(file)
    from tilegames.games.lode.files import level_sets

    if file.name.lower().endswith(".js"):
        return level_sets.total_recall_levels(file)
    if level_sets.KGOLDRUNNER_MARK.search(file.text):
        return level_sets.kgoldrunner_levels(file)
    return iter([level_sets.lettered_level(file) or file])


def _board_files(folder: Path) -> list[Path]:
    files = [
        path
        for path in folder.iterdir()
        if path.suffix.lower() == ".txt" and not _NO_BOARD.match(path.name) and path.is_file()
    ]
    if not files:
        raise InputError(f"{folder} has no boards; they are files that end in .txt")
    return sorted(files, key=lambda path: (natural_order(path.stem), path.name))


def _checked(source: str, boards: Iterable[Board]) -> list[Board]:
    """Check every board now, so that a fault does not appear after an hour of play."""
    checked: list[Board] = []
    size = 0
    for board in boards:
        rulebook_of(board).check(board)
        checked.append(board)
        size += len(board.text)
        if len(checked) > MAX_BOARDS or size > MAX_TEXT:
            raise InputError(
                f"{source} is too much for one campaign; "
                f"keep to {MAX_BOARDS} boards and {MAX_TEXT // MEGABYTE} MB"
            )
    return checked
