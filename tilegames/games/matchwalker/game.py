"""MatchWalker, as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from tilegames.api import (
    SOLO,
    Board,
    Bot,
    Finding,
    Game,
    Options,
    Search,
    Seat,
    Setup,
    Status,
    Verdict,
    View,
)
from tilegames.games.matchwalker import boards, layouts, rules
from tilegames.games.matchwalker.about import ABOUT
from tilegames.games.matchwalker.grid import spot_of
from tilegames.games.matchwalker.rules import Round


class MatchWalker(Game[Round]):
    about = ABOUT

    def deal(self, options: Options, seed: str) -> Sequence[Board]:
        if options["board"] is not None:
            return [self.shelf.load(options["board"])]
        return [Board("", "\n".join(boards.lines(layouts.deal(options["layout"], seed))))]

    def start(self, setup: Setup) -> Round:
        return rules.begin(boards.read(setup.boards[0]), setup.seed, setup.options["targets"])

    def apply(self, state: Round, command: str, tick: int) -> Round:
        if command == "new-target":
            return rules.skip(state)
        return rules.go(state, spot_of(command))

    def status(self, state: Round) -> Status:
        return Status.WON if state.won else Status.PLAYING

    def score(self, state: Round, tick: int) -> int:
        return state.score

    def view(self, player: Seat[Round]) -> View[Round]:
        from tilegames.games.matchwalker.view import WalkView

        return WalkView(player)

    def report(self, state: Round, tick: int) -> dict[str, Any]:
        return {
            "board": boards.lines(state.grid),
            "you": list(state.you),
            "target": list(state.leg.target),
            "par": state.leg.par,
            "moves": state.leg.moves,
            "reached": state.reached,
            "skipped": state.skipped,
            "total_moves": state.total_moves,
        }

    def ending(self, state: Round, seats: Sequence[str]) -> str:
        return "Round complete!"

    def moves(self, state: Round) -> Sequence[str]:
        if state.won:
            return ()
        return [*(f"go {x} {y}" for x, y in state.grid.exits(state.you)), "new-target"]

    def preview(self, setup: Setup) -> Mapping[str, Bot[Round]]:
        return {SOLO: lambda state, tick: None if tick % 4 else _to_target(state)[0]}

    def solve(self, state: Round, tick: int) -> Search:
        """Take the shortest way to every target. Of an endless round, walk the next ten."""
        goal = state.targets or state.reached + rules.ENDLESS_CLIMB
        script: list[str] = []
        while state.reached < goal:
            for command in _to_target(state):
                state = self.apply(state, command, tick)
                script.append(command)
            yield None
        note = "" if state.won else f"the next {rules.ENDLESS_CLIMB} targets of an endless round"
        yield Finding(Verdict.WINS, tuple(script), note)

    def hint(self, state: Round, tick: int) -> Search:
        yield Finding(Verdict.WINS, _to_target(state))


def _to_target(state: Round) -> tuple[str, ...]:
    return tuple(f"go {x} {y}" for x, y in state.grid.route(state.you, state.leg.target)[1:])


GAME = MatchWalker()
