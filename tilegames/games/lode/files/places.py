"""Errors that name a place in a file of many boards."""

from tilegames.api import Board, BoardError


def error_at(file: Board, offset: int, cause: str) -> BoardError:
    before = file.text[:offset]
    return file.error(before.count("\n") + 1, offset - before.rfind("\n"), cause)
