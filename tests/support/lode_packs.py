"""What the tests and tools for Lode Runner's bundled packs share: boards, wins and pars."""

import json
import re

from tilegames.engine.packs.bundled import bundled_pack
from tilegames.games.lode import wins as stored
from tilegames.games.lode.game import GAME


def boards_of(pack):
    """By name, in the pack's order."""
    return {each.name: each.board for each in bundled_pack(GAME, pack).boards}


def match_on(pack, name, seed, **options):
    opened = bundled_pack(GAME, pack)
    return opened.match(GAME, opened.find(name), over=options, seed=seed)


def wins_path(pack):
    return GAME.shelf.folder / pack / stored.WINS_FILE


def read_wins(pack):
    """Script lines, by a board's name and its `--rules` if it has any, or else its seed."""
    wins = stored.read_wins(wins_path(pack)) if wins_path(pack).exists() else []
    return {(win.board, win.options.get("rules", win.seed)): list(win.script) for win in wins}


def write_wins(pack, wins):
    lines = ",\n".join(
        json.dumps(win._asdict() | {"script": ", ".join(win.script)}) for win in wins
    )
    wins_path(pack).write_text(f'{{"version": {stored.FORMAT_VERSION}, "wins": [\n{lines}\n]}}\n')
    print(f"stored {len(wins)} scripts in {wins_path(pack)}")


def par_from(wins, name):
    return max(stored.par_for(script) for (board, _), script in wins.items() if board == name)


def write_par(board, par):
    """Into the comments at the head of a bundled board's file."""
    text = re.sub(r"(?m)^# par:.*\n", "", board.text)
    head = re.match(r"(#.*\n)*", text).end()
    path = GAME.shelf.folder / f"{board.name}.txt"
    path.write_text(f"{text[:head]}# par: {par}\n{text[head:]}")
