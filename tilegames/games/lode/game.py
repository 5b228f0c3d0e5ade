"""Lode Runner, as the arcade sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from tilegames.api import (
    SOLO,
    Board,
    Bot,
    EditorKit,
    Game,
    Options,
    Search,
    Seat,
    Setup,
    Status,
    View,
)
from tilegames.games.lode import campaign
from tilegames.games.lode.about import ABOUT
from tilegames.games.lode.campaign import Campaign
from tilegames.games.lode.rules import BURNS, DIRECTIONS
from tilegames.games.lode.sources import campaign_boards
from tilegames.games.lode.terrain import place_of, read_terrain

PREVIEW_BOARD = "5"


class LodeRunner(Game[Campaign]):
    about = ABOUT

    def deal(self, options: Options, seed: str) -> Sequence[Board]:
        return campaign_boards(self.shelf, options["board"])

    def start(self, setup: Setup) -> Campaign:
        return campaign.start(setup)

    def apply(self, state: Campaign, command: str, tick: int) -> Campaign:
        return campaign.obey(state, command)

    def advance(self, state: Campaign, tick: int) -> Campaign:
        return campaign.advance(state)

    def tick_seconds(self, options: Options) -> float:
        return int(options["tick"]) / 1000

    def status(self, state: Campaign) -> Status:
        return state.status

    def finished(self, state: Campaign) -> bool:
        return state.finished

    def score(self, state: Campaign, tick: int) -> int:
        return state.score

    def ending(self, state: Campaign, seats: Sequence[str]) -> str:
        if state.status is not Status.WON:
            return "Game over"
        return "Every board cleared!" if state.level else "Board cleared!"

    def moves(self, state: Campaign) -> Sequence[str]:
        """Giving up is left out, so that random play lasts."""
        return () if state.finished else (*DIRECTIONS, *BURNS)

    def report(self, state: Campaign, tick: int) -> dict[str, Any]:
        life = state.life
        row, col = place_of(life.runner)
        return {
            "board": life.rows(),
            "row": row,
            "col": col,
            "lodes": len(life.lodes),
            "robots": [list(place_of(robot.cell)) for robot in life.robots],
            "lives": state.lives_left,
            "cleared": len(self.boards_won(state, tick)),
        }

    def boards_needed(self, state: Campaign) -> int:
        """Just after a win, the next board is what shows that the game goes on."""
        return state.level + 1 + (state.status is Status.WON and not state.finished)

    def boards_won(self, state: Campaign, tick: int) -> Mapping[int, int]:
        latest = [state.life.clock] if state.status is Status.WON else []
        return dict(enumerate([*state.times, *latest]))

    def freeze(self, state: Campaign) -> Any:
        return campaign.freeze(state)

    def thaw(self, setup: Setup, frozen: Any) -> Campaign:
        return campaign.thaw(setup, frozen)

    def view(self, player: Seat[Campaign]) -> View[Campaign]:
        from tilegames.games.lode.view import LodeView

        return LodeView(player)

    def preview(self, setup: Setup) -> Mapping[str, Bot[Campaign]]:
        from tilegames.games.lode.players import amateur

        return {SOLO: amateur(setup.seed, lapses=0)}

    def preview_options(self) -> Options:
        return {"board": PREVIEW_BOARD}

    def solve(self, state: Campaign, tick: int) -> Search:
        from tilegames.games.lode.solver import solve

        return solve(state.life)

    def inspect(self, setup: Setup) -> Sequence[str]:
        from tilegames.games.lode.flaws import find_flaws
        from tilegames.games.lode.routes import finish

        board = setup.boards[0]
        flaws = finish(find_flaws(read_terrain(board), setup.options["rules"] == "arcade"))
        lines = [row.line for row in board.rows()]
        lines.append(lines[-1] + 1)  # The usual start is below a board of one row.
        return [board.at(lines[row], col + 1, cause) for row, col, cause in flaws]

    def workshop(self) -> EditorKit:
        from tilegames.games.lode.flaws import LodeKit

        return LodeKit()


GAME = LodeRunner()
