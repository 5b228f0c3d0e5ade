"""Turns another program's level into a board of the 1983 rules."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tilegames.api import Board
from tilegames.games.lode.files.places import error_at
from tilegames.games.lode.mines.level import RUNNER
from tilegames.games.lode.notes import stranger_cause

WIDTH = 28
OUR_TILES = "=@|-v:*^&"


class Strip(NamedTuple):
    """A row of a level, and where in the file it starts."""

    offset: int
    text: str


def convert(
    file: Board, number: int, strips: Sequence[Strip], tiles: str, notes: Mapping[str, str]
) -> Board:
    """`tiles` are the program's own characters for ours, in the same order."""
    ours = dict(zip(tiles + tiles.lower(), OUR_TILES * 2, strict=True)) | {" ": " "}
    runner = tiles[OUR_TILES.index(RUNNER)]
    rows, starts = [], []
    for offset, text in strips:
        for place, char in enumerate(text, offset):
            if char not in ours:
                raise error_at(file, place, stranger_cause(char, " ".join(tiles)))
            if ours[char] == RUNNER:
                starts.append(place)
        rows.append("".join(map(ours.__getitem__, text)).rstrip())
    if not starts:
        raise error_at(file, strips[0].offset, f"level {number} has no runner ({runner})")
    if len(starts) > 1:
        raise error_at(file, starts[1], f"level {number} has a second runner ({runner})")
    notes = {"rules": "1983", "size": f"{WIDTH}x{len(rows)}", **notes}
    comments = [f"# {key}: {' '.join(value.split())}" for key, value in notes.items() if value]
    # With the comments last, a line number in a message is the number of a row.
    return Board(f"{file.name}[level{number}]", "\n".join([*rows, *comments, ""]))
