"""Solves every bundled board, and stores the scripts: `python -m tests.support.lode_wins`."""

import json
from pathlib import Path

from tests.support.games import new_match
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.games.lode.game import GAME

WINS = Path(__file__).parents[1] / "lode" / "wins.json"
RULE_SETS = ("catwalk", "arcade")
SEED = "wins"


def stored_wins():
    """The script lines for each board and rule set."""
    stored = json.loads(WINS.read_text())
    return {tuple(name.split()): script.split(", ") for name, script in stored.items()}


def main():
    wins = {}
    for board in GAME.shelf.names:
        for rules in RULE_SETS:
            match = new_match("lode", seed=SEED, board=board, rules=rules)
            finding = TimedSearch(GAME.solve(match.state, 0), 60).finish()
            if finding.verdict is not Verdict.WINS:
                raise SystemExit(f"{board} under {rules} rules: {finding.verdict.value}")
            wins[f"{board} {rules}"] = ", ".join(finding.script)
    WINS.write_text(json.dumps(wins, indent=0) + "\n")
    print(f"stored {len(wins)} scripts in {WINS}")


if __name__ == "__main__":
    main()
