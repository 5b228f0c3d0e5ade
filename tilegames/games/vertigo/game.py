"""Vertigo, as the arcade sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from tilegames.api import SOLO, Board, Bot, Game, Options, Search, Seat, Setup, Status, View, count
from tilegames.games.vertigo import boards, deals, rules
from tilegames.games.vertigo.about import ABOUT
from tilegames.games.vertigo.rules import Position


class Vertigo(Game[Position]):
    about = ABOUT

    def deal(self, options: Options, seed: str) -> Sequence[Board]:
        if options["board"] is not None:
            return [self.shelf.load(options["board"])]
        return [deals.deal(options, seed)]

    def start(self, setup: Setup) -> Position:
        return boards.read(setup.boards[0])

    def apply(self, state: Position, command: str, tick: int) -> Position:
        return rules.blast(state, rules.spot_of(command))

    def status(self, state: Position) -> Status:
        if rules.is_cleared(state):
            return Status.WON
        return Status.OVER if rules.is_over(state) else Status.PLAYING

    def score(self, state: Position, tick: int) -> int:
        return rules.score(state, tick)

    def view(self, player: Seat[Position]) -> View[Position]:
        from tilegames.games.vertigo.view import VertigoView

        return VertigoView(player)

    def report(self, state: Position, tick: int) -> dict[str, Any]:
        return {
            "board": boards.rows_of(state.columns, state.people, state.layout.height),
            "bricks": state.bricks,
            "people": state.stranded,
            "bonus": rules.bonus(tick),
        }

    def ending(self, state: Position, seats: Sequence[str]) -> str:
        if rules.is_cleared(state):
            return "You won! Not a brick is left"
        if state.stranded:
            return f"{count(state.stranded, 'person is', 'people are')} still stranded"
        bricks = count(state.bricks, "brick is", "bricks are")
        if state.freed:
            return f"Everyone is free, but {bricks} left"
        return f"No bloc is left, but {bricks}"

    def moves(self, state: Position) -> Sequence[str]:
        return [rules.command(spot) for spot in rules.blocs(state.columns)]

    def solve(self, state: Position, tick: int) -> Search:
        from tilegames.games.vertigo.solver import solve

        return solve(state, best_effort=True)

    def hint(self, state: Position, tick: int) -> Search:
        from tilegames.games.vertigo.solver import solve

        return solve(state, best_effort=False)

    def preview(self, setup: Setup) -> Mapping[str, Bot[Position]]:
        def follow_the_deal(state: Position, tick: int) -> str | None:
            to_come = state.layout.solution[len(state.blasts) :]
            return rules.command(to_come[0]) if to_come and tick % 3 == 0 else None

        return {SOLO: follow_the_deal}

    def preview_options(self) -> Options:
        return {"cols": 13, "rows": 6, "colors": 5, "quality-max": 4}


GAME = Vertigo()
