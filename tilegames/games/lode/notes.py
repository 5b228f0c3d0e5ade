"""The `# key: value` comments that carry a board's settings."""

import re
from collections.abc import Collection
from typing import NamedTuple

from tilegames.api import Board, BoardError, name_of


class Note(NamedTuple):
    """A setting of a 1983 board, which can report an error at its own place in the file."""

    board: Board
    line: int
    column: int
    key: str
    value: str

    def error(self, cure: str) -> BoardError:
        return self.board.error(self.line, self.column, f"'# {self.key}:' cannot be used; {cure}")


def notes_of(board: Board, keys: Collection[str]) -> dict[str, Note]:
    """The comments that have these keys. Two that disagree are an error."""
    notes: dict[str, Note] = {}
    for comment in board.comments():
        note = Note(board, comment.line, comment.column, comment.key, comment.value)
        if comment.key in keys and comment.sign == ":":
            first = notes.setdefault(note.key, note)
            if first.value != note.value:
                raise note.error(f"line {first.line} says otherwise, so keep only one")
        elif comment.key in keys and re.fullmatch(r"[0-9][0-9xX, ]*", comment.value):
            raise note.error(f"put a colon after '{note.key}'")
    return notes


def par_of(board: Board) -> int | None:
    """The time in seconds that earns three stars, or None if the board has no valid par."""
    par = board.note("par")
    return int(par) if re.fullmatch(r"[1-9][0-9]{0,4}", par) else None


def bad_character_message(char: str, tiles: str) -> str:
    cure = "use spaces" if char == "\t" else f"use {tiles} and spaces"
    return f"{name_of(char)} cannot be in a row; {cure}"


def error_at(file: Board, offset: int, cause: str) -> BoardError:
    before = file.text[:offset]
    return file.error(before.count("\n") + 1, offset - before.rfind("\n"), cause)
