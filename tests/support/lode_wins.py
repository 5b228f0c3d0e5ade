"""Renews the catwalks' stored wins and pars: `python -m tests.support.lode_wins`."""

from tests.support.games import scripted
from tests.support.lode_packs import boards_of, match_on, par_from, read_wins, write_par, write_wins
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.games.lode.game import GAME

WINS = "wins.json"
RULE_SETS = ("catwalk", "arcade")
SEED = "wins"
ORIGINAL = "board0"
"""Its file never changes, so its comments are in pack.toml."""


def stored_wins():
    """The script lines for each board and rule set."""
    return read_wins(WINS)


def rule_sets_of(board):
    return RULE_SETS[:1] if "--rules catwalk" in board.note("options") else RULE_SETS


def win(name, rules, old):
    """The old script if it still wins, so that a par moves only when it has to."""
    if scripted(match_on("catwalks", name, SEED, rules=rules), *old)["status"] == "won":
        return old
    match = match_on("catwalks", name, SEED, rules=rules)
    finding = TimedSearch(GAME.solve(match.state, 0), 60).finish()
    if finding.verdict is not Verdict.WINS:
        raise SystemExit(f"{name} under {rules} rules: {finding.verdict.value}")
    return finding.script


def main():
    old, wins = stored_wins(), {}
    for name, board in boards_of("catwalks").items():
        for rules in rule_sets_of(board):
            wins[name, rules] = win(name, rules, old.get((name, rules), []))
        if name == ORIGINAL:
            print(f"the par of {name}, for pack.toml, is {par_from(wins, name)}")
        else:
            write_par(board, par_from(wins, name))
    write_wins(WINS, wins)


if __name__ == "__main__":
    main()
