"""Connects MatchWalker's rules, solver, view and editor to the engine."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from tilegames.api import (
    SOLO,
    Board,
    Bot,
    Daily,
    EditorKit,
    Finding,
    Game,
    Options,
    Preset,
    Rating,
    Search,
    Seat,
    Setup,
    Status,
    Verdict,
    View,
)
from tilegames.games.matchwalker import boards, rules, solver
from tilegames.games.matchwalker.about import ABOUT, LIMIT_RULES, WALKING_RULES
from tilegames.games.matchwalker.grid import spot_of
from tilegames.games.matchwalker.rules import Round

_WEEK = ((4, 3, 10), (5, 4, 8), (6, 5, 8), (7, 6, 6), (8, 6, 6), (9, 7, 4), (10, 8, 3))
"""For each weekday's daily, from Monday: the targets, the last target's par and the spare moves."""


class MatchWalker(Game[Round]):
    """The game of MatchWalker. Its state is a `Round`."""

    about = ABOUT
    pack_order = ("walks",)
    difficulty_presets = (
        Preset("Five short walks", {"targets": 5, "longest": 4}),
        Preset("Ten walks, no limits", {}),
        Preset("Long walks, few spare moves", {"mode": "budget", "spare": 4, "longest": 8}),
    )
    options_read_as_comments = comments_that_change_play = ()
    option_words: ClassVar[Mapping[str, str]] = {
        "layout": "Kind of deal",
        "targets": "Targets (0: endless)",
        "longest": "Longest walk",
        "mode": "Limit",
        "spare": "Budget: spare moves",
        "seconds": "Clock: seconds a move",
    }

    def deal(self, options: Options, seed: str) -> Sequence[Board]:
        if options["board"] is not None:
            return [self.shelf.load(options["board"])]
        return [Board("", "\n".join(boards.lines(boards.deal(options["layout"], seed))))]

    def start(self, setup: Setup) -> Round:
        return rules.begin(boards.read(setup.boards[0]), setup.seed, setup.options)

    def apply(self, state: Round, command: str, tick: int) -> Round:
        if command == "new-target":
            return rules.skip(state, tick)
        return rules.go(state, spot_of(command))

    def runs_in_real_time(self, options: Options) -> bool:
        return bool(options["mode"] == "clock")

    def advance(self, state: Round, tick: int) -> Round:
        return rules.pass_time(state, tick)

    def status(self, state: Round) -> Status:
        return Status.WON if state.won else Status.LOST if state.lost else Status.PLAYING

    def score(self, state: Round, tick: int) -> int:
        return state.score

    def rules_in_words(self, setup: Setup) -> Sequence[str]:
        limit = LIMIT_RULES.get(setup.options["mode"])
        return (*WALKING_RULES, limit) if limit else WALKING_RULES

    def race_progress(self, state: Round, tick: int) -> str:
        return f"{state.reached}/{state.targets}" if state.targets else str(state.score)

    def view(self, player: Seat[Round]) -> View[Round]:
        from tilegames.games.matchwalker.view import WalkView

        return WalkView(player)

    def report(self, state: Round, tick: int) -> dict[str, Any]:
        limit = {} if state.moves_left is None else {"moves_left": state.moves_left}
        if state.deadline is not None:
            limit = {"ticks_left": max(0, state.deadline - tick)}
        return {
            "board": boards.lines(state.grid),
            "you": list(state.you),
            "target": list(state.leg.target),
            "par": state.leg.par,
            "moves": state.leg.moves,
            "reached": state.reached,
            "skipped": state.skipped,
            "total_moves": state.total_moves,
            **limit,
        }

    def ending(self, state: Round, seats: Sequence[str]) -> str:
        if state.won:
            return "Round complete!"
        return "Out of time" if state.timed_out else "Out of moves"

    def moves(self, state: Round) -> Sequence[str]:
        if state.won or state.lost:
            return ()
        return [*(f"go {x} {y}" for x, y in state.grid.exits(state.you)), "new-target"]

    def board_notice(self, board: Board) -> str:
        if board.note("par"):
            return "'# par:' does nothing; par is worked out from the board"
        return ""

    def star_rating(self, setup: Setup, state: Round, tick: int, board: int) -> Rating | None:
        if not state.targets:
            return None
        par = state.par_so_far + solver.par_of_later_targets(state)
        good = par + max(rules.SKIP_MOVES, par // 8)
        return Rating(state.spent, par, good, "move")

    def still_needed(self, state: Round) -> int:
        if state.won or not state.targets:
            return 0
        to_target = state.grid.distances(state.you)[state.leg.target]
        return to_target + solver.par_of_later_targets(state)

    def is_eased(self, options: Options, usual: Options) -> bool:
        allowance = {"budget": "spare", "clock": "seconds"}.get(usual["mode"])
        if allowance and (
            options["mode"] != usual["mode"] or options[allowance] > usual[allowance]
        ):
            return True
        return bool(options["targets"] < usual["targets"] or options["longest"] < usual["longest"])

    def daily_deal(self, weekday: int) -> Daily:
        targets, longest, spare = _WEEK[weekday]
        return Daily({"mode": "budget", "targets": targets, "longest": longest, "spare": spare})

    def workshop(self) -> EditorKit:
        from tilegames.games.matchwalker.editing import WalkKit

        return WalkKit()

    def preview(self, setup: Setup) -> Mapping[str, Bot[Round]]:
        return {SOLO: lambda state, tick: None if tick % 4 else solver.to_target(state)[0]}

    def solve(self, state: Round, tick: int) -> Search:
        return solver.solve(state, tick)

    def hint(self, state: Round, tick: int) -> Search:
        script = solver.to_next_target(state)
        yield Finding(Verdict.WINS if script else Verdict.IMPOSSIBLE, script)


GAME = MatchWalker()
