"""Renews the bundled packs' stored wins and pars: `python -m tests.support.lode_wins [PACK...]`.

A script that still wins is kept, so that a par moves only when it has to. Otherwise the solver
takes over from it, at later and later points, so the opening of a script typed into the pack's
wins.json is enough to show the solver a board's idea. The 1983 packs are put in order.
"""

import re
import sys

from tests.support.games import scripted
from tests.support.lode_packs import boards_of, match_on, par_from, read_wins, write_par, write_wins
from tests.support.mine_difficulty import measure, seeds_of
from tilegames.engine.packs.bundled import bundled_names
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.games.lode.game import GAME
from tilegames.games.lode.mines.level import is_mine
from tilegames.games.lode.wins import StoredWin

RULE_SETS = ("catwalk", "arcade")
SEED = "wins"
"""The seed of the catwalks' wins."""
ORIGINAL = "board0"
"""Its file never changes, so its comments are in pack.toml."""
SECONDS_A_TRY = 30
TRIES = 8


def stored_wins():
    """The catwalks' script lines, for each board and rule set."""
    return read_wins("catwalks")


def rule_sets_of(board):
    return RULE_SETS[:1] if "--rules catwalk" in board.note("options") else RULE_SETS


def deals_of(board):
    """The seeds and options for which a board needs a win."""
    if is_mine(board):
        return [(seed, {}) for seed in seeds_of(board)]
    return [(SEED, {"rules": rules}) for rules in rule_sets_of(board)]


def win(pack, name, seed, guides, **options):
    """One of the guides, or the solver's ending to the first."""
    for script in guides:
        if scripted(match_on(pack, name, seed, **options), *script)["status"] == "won":
            return script
    guide = guides[0] if guides else []
    ends = [0, *(number for number, line in enumerate(guide, 1) if line.startswith("wait "))]
    for end in sorted({ends[(len(ends) - 1) * part // TRIES] for part in range(TRIES + 1)}):
        match = match_on(pack, name, seed, **options)
        if scripted(match, *guide[:end])["status"] == "playing":
            finding = TimedSearch(match.state.rules.solve(match.state.life), SECONDS_A_TRY).finish()
            if finding.verdict is Verdict.WINS:
                return [*guide[:end], *finding.script]
    raise SystemExit(f"{name}, seed {seed}: no win was found; type an opening into wins.json")


def renew(pack):
    boards, old, wins = boards_of(pack), read_wins(pack), []
    for name, board in sorted(boards.items()):
        others = [script for (each, _), script in old.items() if each == name]
        for seed, options in deals_of(board):
            own = old.get((name, options.get("rules", seed)))
            script = win(pack, name, seed, [own, *others] if own else others, **options)
            wins.append(StoredWin(name, seed, options, script))
    write_wins(pack, wins)
    scripts = read_wins(pack)
    for name, board in boards.items():
        if name == ORIGINAL:
            print(f"the par of {name}, for pack.toml, is {par_from(scripts, name)}")
        else:
            write_par(board, par_from(scripts, name))
    if all(map(is_mine, boards.values())):
        put_in_order(pack, boards, scripts)


def put_in_order(pack, boards, scripts):
    lessons = [name for name, board in boards.items() if board.note("lesson")]
    rest = sorted(boards.keys() - set(lessons))
    rest.sort(key=lambda name: measure(name, boards[name], scripts).total)
    path = GAME.shelf.folder / pack / "pack.toml"
    listed = "".join(f'    "{name}",\n' for name in lessons + rest)
    path.write_text(re.sub(r"order = \[[^]]*]", f"order = [\n{listed}]", path.read_text()))


if __name__ == "__main__":
    for each in sys.argv[1:] or bundled_names(GAME):
        renew(each)
