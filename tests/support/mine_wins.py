"""Renews the mines' stored wins, pars and order: `python -m tests.support.mine_wins`.

A script that still wins is kept. Otherwise the solver takes over from it, at later and later
points, so the opening of a script typed into the file is enough to show it a board's idea.
"""

import re

from tests.support.lode_packs import boards_of, par_from, read_wins, write_par, write_wins
from tests.support.mine_difficulty import SEEDS, WINS, measure, replay
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.games.lode.commands import Fate
from tilegames.games.lode.game import GAME
from tilegames.games.lode.mines.solver.search import solve

SECONDS_A_TRY = 15
TRIES = 8


def win(board, seed, guides):
    """One of the guides, or the solver's ending to the first."""
    for script in guides:
        if replay(board, seed, script)[-1].fate is Fate.WON:
            return script
    guide = guides[0] if guides else []
    ends = [0, *(number for number, line in enumerate(guide, 1) if line.startswith("wait "))]
    for end in sorted({ends[(len(ends) - 1) * part // TRIES] for part in range(TRIES + 1)}):
        mine = replay(board, seed, guide[:end])[-1]
        finding = TimedSearch(solve(mine), SECONDS_A_TRY).finish()
        if finding.verdict is Verdict.WINS:
            return [*guide[:end], *finding.script]
    raise SystemExit(f"{board.name}, seed {seed}: no win was found; type an opening into {WINS}")


def write_order(names):
    path = GAME.shelf.folder / "mines" / "pack.toml"
    listed = "".join(f'    "{name}",\n' for name in names)
    path.write_text(re.sub(r"order = \[[^]]*]", f"order = [\n{listed}]", path.read_text()))


def main():
    boards, old, wins = boards_of("mines"), read_wins(WINS), {}
    for name, board in sorted(boards.items()):
        for seed in SEEDS:
            guides = [old[name, each] for each in (seed, *SEEDS) if (name, each) in old]
            wins[name, seed] = win(board, seed, guides)
        write_par(board, par_from(wins, name))
    write_wins(WINS, wins)
    lessons = [name for name, board in boards.items() if board.note("lesson")]
    rest = sorted(boards.keys() - set(lessons))
    write_order(lessons + sorted(rest, key=lambda name: measure(name, boards[name], wins).total))


if __name__ == "__main__":
    main()
