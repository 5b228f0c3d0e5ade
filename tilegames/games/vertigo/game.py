"""Connects Vertigo's rules, solver, view and editor to the engine."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from tilegames.api import (
    SOLO,
    Board,
    Bot,
    Daily,
    EditorKit,
    Game,
    Options,
    Preset,
    Rating,
    Search,
    Seat,
    Setup,
    Status,
    View,
    count,
)
from tilegames.games.vertigo import boards, deals, rules
from tilegames.games.vertigo.about import ABOUT, RESCUE_RULES
from tilegames.games.vertigo.rules import Position

_WEEK = ((8, 6, 3), (12, 7, 3), (10, 7, 4), (13, 8, 4), (16, 10, 4), (14, 9, 5), (16, 10, 5))
"""The columns, rows and colours of each daily board, from Monday."""


class Vertigo(Game[Position]):
    """The game of Vertigo. Its state is a `Position`."""

    about = ABOUT
    pack_order = ("towers",)
    difficulty_presets = (
        Preset(
            "In free play, a small table of three colours", {"cols": 10, "rows": 6, "colors": 3}
        ),
        Preset("In free play, a full table of four colours", {}),
        Preset("In free play, a full table of five colours", {"colors": 5}),
    )
    options_read_as_comments = ("rescue",)
    board_settings = boards.SETTINGS
    comments_that_change_play = ("rescue",)
    option_words: ClassVar[Mapping[str, str]] = {
        "cols": "Columns",
        "rows": "Rows",
        "colors": "Colours",
        "quality-min": "Lowest shirt number",
        "quality-max": "Highest shirt number",
        "deal": "Kind of deal",
        "rescue": "Just free everyone",
        "brick-size": "Brick size",
        "no-border": "Bricks without gaps",
    }

    def deal(self, options: Options, seed: str) -> Sequence[Board]:
        if options["board"] is not None:
            return [self.shelf.load(options["board"])]
        return [deals.deal(options, seed)]

    def start(self, setup: Setup) -> Position:
        return boards.read(setup.boards[0], setup.options["rescue"])

    def apply(self, state: Position, command: str, tick: int) -> Position:
        return rules.blast(state, rules.spot_of(command))

    def status(self, state: Position) -> Status:
        if rules.is_won(state):
            return Status.WON
        return Status.OVER if rules.is_over(state) else Status.PLAYING

    def score(self, state: Position, tick: int) -> int:
        return rules.score(state, tick)

    def rules_in_words(self, setup: Setup) -> Sequence[str]:
        return RESCUE_RULES if self.start(setup).layout.rescue else ABOUT.rules

    def race_progress(self, state: Position, tick: int) -> str:
        return f"{state.bricks} left"

    def view(self, player: Seat[Position]) -> View[Position]:
        from tilegames.games.vertigo.view import view_for

        return view_for(player)

    def report(self, state: Position, tick: int) -> dict[str, Any]:
        return {
            "board": boards.rows_of(state.columns, state.people, state.layout.height),
            "bricks": state.bricks,
            "people": state.stranded,
            "bonus": rules.bonus(tick),
        }

    def ending(self, state: Position, seats: Sequence[str]) -> str:
        if rules.is_cleared(state):
            return "You won! No bricks left"
        if rules.is_won(state):
            return "You won! Everyone is free"
        if state.stranded:
            return f"{count(state.stranded, 'person is', 'people are')} still stranded"
        bricks = count(state.bricks, "brick is", "bricks are")
        if state.freed:
            return f"Everyone is free, but {bricks} left"
        return f"{bricks} left, and none can be blasted"

    def moves(self, state: Position) -> Sequence[str]:
        return () if rules.is_won(state) else [*map(rules.command, rules.blocs(state.columns))]

    def solve(self, state: Position, tick: int) -> Search:
        from tilegames.games.vertigo.solver import solve

        return solve(state, best_effort=True)

    def hint(self, state: Position, tick: int) -> Search:
        from tilegames.games.vertigo.par import hint

        return hint(state)

    def board_notice(self, board: Board) -> str:
        return boards.notice(board)

    def star_rating(self, setup: Setup, state: Position, tick: int, board: int) -> Rating | None:
        """Rate a game by its number of blasts. Two stars allow 20% over par, rounded up."""
        if not (par := state.layout.par):
            from tilegames.games.vertigo.par import search_for

            par = len(search_for(state.layout).finish())
        return Rating(len(state.blasts), par, par + (par + 4) // 5, "blast") if par else None

    def still_needed(self, state: Position) -> int:
        """A blast removes one colour, so clearing the board takes at least one for each."""
        return 0 if state.layout.rescue else len(set("".join(state.columns)))

    def is_eased(self, options: Options, usual: Options) -> bool:
        """Only `--rescue` counts as easier. A smaller board does not, as it has its own par."""
        return bool(options["rescue"] and not usual["rescue"])

    def daily_deal(self, weekday: int) -> Daily:
        return Daily(dict(zip(("cols", "rows", "colors"), _WEEK[weekday], strict=True)))

    def workshop(self) -> EditorKit:
        from tilegames.games.vertigo.editing import VertigoKit

        return VertigoKit()

    def preview(self, setup: Setup) -> Mapping[str, Bot[Position]]:
        def follow_the_deal(state: Position, tick: int) -> str | None:
            to_come = state.layout.solution[len(state.blasts) :]
            return rules.command(to_come[0]) if to_come and tick % 3 == 0 else None

        return {SOLO: follow_the_deal}

    def preview_options(self) -> Options:
        return {"cols": 13, "rows": 6, "colors": 5, "quality-max": 4}


GAME = Vertigo()
