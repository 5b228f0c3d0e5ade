"""Reads the stored solutions of the bundled boards, and computes a par for boards without one."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path, PurePath
from typing import NamedTuple

from tilegames.api import TICKS_PER_SECOND, Board, Finding, Options, Search, Verdict
from tilegames.games.lode.campaign import Campaign
from tilegames.games.lode.commands import Fate
from tilegames.games.lode.graph import Work

WINS_FILE = "wins.json"
"""The file of stored solutions in each bundled pack's folder."""
FORMAT_VERSION = 1

PAR_SEED = "par"
PAR_STEPS = 30_000
"""The search for a par is limited in steps and not in time, so that all machines agree."""
_PAR_FACTOR, _PAR_SECONDS = 1.25, 3
_TICKS_A_STEP = 8


class StoredWin(NamedTuple):
    """A script that wins a board under this seed and these options, and often under others."""

    board: str
    seed: str
    options: Options
    script: tuple[str, ...]


def read_wins(file: Path) -> list[StoredWin]:
    return [
        StoredWin(win["board"], win["seed"], win["options"], tuple(win["script"].split(", ")))
        for win in json.loads(file.read_text("utf-8"))["wins"]
    ]


def wins_for(folder: Path, board: Board, options: Options) -> list[StoredWin]:
    """The stored solutions for a board of this name, with those that match `options` first."""
    wins = _wins_by_board(folder).get(PurePath(board.name).stem, ())
    return sorted(wins, key=lambda win: not win.options.items() <= options.items())


def solve(folder: Path, state: Campaign) -> Search:
    """Yield a stored win if one works from here, and otherwise search."""
    if not state.life.clock:
        for win in wins_for(folder, state.board, state.setup.options):
            if (yield from _wins(state, win.script)):
                yield Finding(Verdict.WINS, win.script)
                return
    yield from state.rules.solve(state.life)


def ticks_in(script: Sequence[str]) -> int:
    return sum(int(line.removeprefix("wait ")) for line in script if line.startswith("wait "))


def par_for(script: Sequence[str]) -> int:
    """The par in seconds: the script's time, plus 25%, plus three seconds."""
    return math.ceil(ticks_in(script) / TICKS_PER_SECOND * _PAR_FACTOR) + _PAR_SECONDS


def find_par(search: Search) -> Iterator[int | None]:
    for finding in islice(search, PAR_STEPS):
        if finding and finding.verdict is Verdict.WINS:
            yield par_for(finding.script)
            return
        yield None


@cache
def _wins_by_board(folder: Path) -> Mapping[str, Sequence[StoredWin]]:
    by_board = defaultdict(list)
    for file in sorted(folder.glob(f"*/{WINS_FILE}")):
        for win in read_wins(file):
            by_board[win.board].append(win)
    return by_board


def _wins(state: Campaign, script: Sequence[str]) -> Work[bool]:
    """Whether `script` wins from `state`. Its seed, options or board may have been different."""
    rules, life = state.rules, state.life
    for line in script:
        if not line.startswith("wait "):
            life = rules.obey(life, line)
        for _ in range(ticks_in([line])):
            life = rules.play_tick(life)
            if life.fate:
                return life.fate is Fate.WON and life.clock == ticks_in(script)
            if life.clock % _TICKS_A_STEP == 0:
                yield
    return False
