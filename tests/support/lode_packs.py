"""What Lode Runner's two bundled packs share: their files, and how a par is set."""

import json
import math
import re
from pathlib import Path

from tilegames.api import TICKS_PER_SECOND
from tilegames.engine.packs.bundled import bundled_pack
from tilegames.games.lode.game import GAME

PAR_FACTOR, PAR_SECONDS = 1.25, 3
"""A person is allowed so much longer than the slowest stored win."""


def boards_of(pack):
    """By name, in the pack's order."""
    return {each.name: each.board for each in bundled_pack(GAME, pack).boards}


def match_on(pack, name, seed, **options):
    opened = bundled_pack(GAME, pack)
    return opened.match(GAME, opened.find(name), over=options, seed=seed)


def read_wins(file):
    """Script lines, by a board's name and one more word."""
    stored = json.loads(_wins_path(file).read_text())
    return {tuple(key.split()): script.split(", ") for key, script in stored.items()}


def write_wins(file, wins):
    stored = {" ".join(key): ", ".join(script) for key, script in wins.items()}
    _wins_path(file).write_text(json.dumps(stored, indent=0) + "\n")
    print(f"stored {len(wins)} scripts in {_wins_path(file)}")


def ticks_in(script):
    return sum(int(line.removeprefix("wait ")) for line in script if line.startswith("wait "))


def par_from(wins, name):
    slowest = max(ticks_in(script) for (board, _), script in wins.items() if board == name)
    return math.ceil(slowest / TICKS_PER_SECOND * PAR_FACTOR) + PAR_SECONDS


def write_par(board, par):
    """Into the comments at the head of a bundled board's file."""
    text = re.sub(r"(?m)^# par:.*\n", "", board.text)
    head = re.match(r"(#.*\n)*", text).end()
    path = GAME.shelf.folder / f"{board.name}.txt"
    path.write_text(f"{text[:head]}# par: {par}\n{text[head:]}")


def _wins_path(file):
    return Path(__file__).parents[1] / "lode" / file
