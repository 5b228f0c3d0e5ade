"""Loads a campaign's boards: bundled ones, a folder, or a file of one board or many."""

from collections.abc import Iterable, Iterator
from typing import Any

from tilegames.api import MEGABYTE, Board, Game, InputError, boards_at
from tilegames.games.lode.campaign import rulebook_of

MAX_BOARDS = 1000
MAX_TEXT = 2 * MEGABYTE
"""The limit on a campaign's text, since every save holds all its boards."""


def campaign_boards(game: Game[Any], choice: str | None) -> list[Board]:
    """The chosen board and all that follow it."""
    shelf, choice = game.shelf, "0" if choice is None else choice
    if name := shelf.find(choice):
        return [shelf.read(each) for each in shelf.names[shelf.names.index(name) :]]
    path = shelf.path(choice)
    return _checked(str(path), boards_at(game, path))


def boards_in(file: Board) -> list[Board]:
    """The boards of one file, whatever its kind."""
    return _checked(file.name, _split(file))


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
