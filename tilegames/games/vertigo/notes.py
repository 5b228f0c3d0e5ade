"""The settings that a board file's comments may carry."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tilegames.api import Board

_SPOT = r"([0-9]{1,2})\s+([0-9]{1,2})"
_MOST_BLASTS = 2048


class Notes(NamedTuple):
    solution: tuple[tuple[int, int], ...] = ()
    """Blasts that are said to win. Only a replay shows that they do."""
    par: int = 0
    """0 if it is left to the solver."""
    rescue: bool = False


def read(board: Board) -> Notes:
    """Raises `BoardError` at a setting that is not understood."""
    spots = rf"{_SPOT}(\s*[,;]\s*{_SPOT}){{0,{_MOST_BLASTS - 1}}}[,;]?"
    solution = board.setting("solution", spots, "a column and a row for each blast, as in 2 1, 0 0")
    par = board.setting("par", r"[1-9][0-9]{0,3}(\s*blasts?)?", "a number of blasts, as in 12")
    return Notes(
        solution=tuple((int(x), int(y)) for x, y in re.findall(_SPOT, solution)),
        par=int(re.sub(r"\D", "", par) or 0),
        rescue=board.setting("rescue", "yes|no", "yes or no").lower() == "yes",
    )


def solution_note(solution: Sequence[tuple[int, int]]) -> str:
    return "# solution: " + ", ".join(f"{x} {y}" for x, y in solution)
