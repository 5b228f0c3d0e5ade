"""Measures each bout of the ladder: how many games in 100 a panel of stand-ins fails to win.

python -m tests.bench.gridgame_ladder [GAMES] [write] [BOUT...]

Each of the five strengths plays GAMES as Red, at one move a second at most. With `write`, the
figure and the par go into each board, and its best win into the file that the tests replay.
"""

import json
import re
import sys
from pathlib import Path
from statistics import median_low

from tests.support.games import pack_matches
from tests.support.gridgame import player
from tilegames.engine.match import Match
from tilegames.engine.text import TICKS_PER_SECOND
from tilegames.games.gridgame import master
from tilegames.games.gridgame.about import STRENGTHS
from tilegames.games.gridgame.rules import BLUE, RED
from tilegames.play.table import Table

ROOT = Path(__file__).parents[2]
WINS = ROOT / "tests/gridgame/ladder-wins.json"


def attempt(bout, seed, bot):
    """The match, and Red's moves as a script."""
    match, script, written = Match(bout.game, bout.setup._replace(seed=seed)), [], 0
    table, rest = Table(match), max(TICKS_PER_SECOND, match.state.terms.pace)
    while not match.finished:
        ready = match.tick % rest == 0 and bout.game.can_move(match.state, "red", match.tick)
        if ready and (command := bot(match.state, match.tick)):
            match.play(command)
            script += [f"wait {match.tick - written}", command]
            written = match.tick
        table.tick()
    return match, [*script, f"wait {match.tick - written}"]


def measure(bout, games):
    """The share of games not won, and the wins. A deeper search finds one if the panel cannot."""
    seeds = [f"ladder {number}" for number in range(games)]
    tries = [attempt(bout, seed, player(each, RED, seed)) for each in STRENGTHS for seed in seeds]
    won = [each for each in tries if each[0].status == "won"]
    failed = round(100 * (1 - len(won) / len(tries)))
    for seed in seeds:
        if not won:
            deep = attempt(bout, seed, master.bot(RED, seed, 20 * master.POSITIONS))
            won += [deep] * (deep[0].status == "won")
    return failed, won


def left_to_blue(win):
    return win[0].state.land[BLUE].bit_count()


def main(games="4", *words):
    proofs = json.loads(WINS.read_text()) if WINS.exists() else {}
    chosen = set(words) - {"write"}
    for bout in pack_matches("gridgame", "ladder"):
        board = bout.setup.boards[0]
        name = board.name.removeprefix("ladder/")
        if chosen and name not in chosen:
            continue
        failed, won = measure(bout, int(games))
        par = median_low(map(left_to_blue, won))
        print(f"{name:12} difficulty {failed:3}  par {par:3}  {board.note('options')}", flush=True)
        if "write" in words:
            notes = f"# difficulty: {failed}\n# par: {par}\n"
            text = re.sub(r"(# difficulty.*\n)?# par.*\n", notes, board.text)
            (ROOT / f"boards/gridgame/{board.name}.txt").write_text(text)
            match, script = min(won, key=left_to_blue)
            proofs[name] = {"seed": match.setup.seed, "script": ", ".join(script)}
            WINS.write_text(json.dumps(proofs, indent=1) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
