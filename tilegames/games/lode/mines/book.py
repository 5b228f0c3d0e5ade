"""The `Rulebook` for boards with bricks."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from typing import Any

from tilegames.api import Board, Bot, Flaw, Options, Search, Setup
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, place_of
from tilegames.games.lode.commands import FRAMES, Fate
from tilegames.games.lode.mines import reach, rules
from tilegames.games.lode.mines.level import MAX_ROBOTS, digs_falling, read_level
from tilegames.games.lode.mines.state import Body, Dig, Mine, Robot, is_blocked
from tilegames.games.lode.mines.steering import MineSteering
from tilegames.games.lode.rulebook import CLIMB_OUT, TRAPPED, Rulebook, integers

_COUNTS = ("gold_left", "frame", "turns", "pickups", "burials", "points")


class MineRules(Rulebook[Mine]):
    """The rules of the 1983 game."""

    lives, robots, lives_for_a_win, frames = 5, MAX_ROBOTS, 1, FRAMES
    goal = "Gather all the gold, then climb to the top. Avoid the robots."

    def check(self, board: Board) -> None:
        read_level(board)

    def notice(self, board: Board) -> str:
        if board.note("dig") and not digs_falling(board):
            return "'# dig:' does nothing unless it is '# dig: falling'"
        return board.note("notice")

    def begin(self, board: Board, setup: Setup, robots: int) -> Mine:
        return rules.begin(read_level(board), setup.seed, robots)

    def obey(self, life: Mine, command: str) -> Mine:
        return rules.obey(life, command)

    def play_tick(self, life: Mine) -> Mine:
        return rules.play_tick(life)

    def after_frames(self, life: Mine, frames: int) -> Mine:
        return rules.after_frames(life, frames)

    def points(self, life: Mine) -> int:
        return life.points

    def report(self, life: Mine) -> dict[str, Any]:
        row, col = place_of(life.runner.cell)
        robots = [list(place_of(robot.cell)) for robot in life.robots]
        return {
            "row": row,
            "col": col,
            "lodes": life.gold_left,
            "robots": robots,
            "frame": life.frame,
        }

    def freeze(self, life: Mine) -> dict[str, Any]:
        plain = (*_COUNTS, "dig", "air_digs", "command", "pending", "fate")
        return {name: getattr(life, name) for name in plain} | {
            "runner": astuple(life.runner),
            "robots": list(map(astuple, life.robots)),
            "gold": sorted(life.gold),
            "holes": list(life.holes.items()),
        }

    def thaw(self, fresh: Mine, data: dict[str, Any]) -> Mine:
        robots = [Robot(*robot) for robot in data["robots"]]
        counts: dict[str, Any] = {name: int(data[name]) for name in _COUNTS}
        return replace(
            fresh,
            terrain=fresh.terrain if data["gold_left"] else fresh.terrain.revealed,
            runner=Body(*data["runner"]),
            robots=robots,
            crowd={robot.cell for robot in robots},
            gold=frozenset(integers(data["gold"])),
            holes={int(cell): int(closes) for cell, closes in data["holes"]},
            dig=data["dig"] and Dig(*integers(data["dig"])),
            air_digs=tuple(Dig(*integers(dig)) for dig in data.get("air_digs", ())),
            command=data["command"],
            pending=tuple(data["pending"]),
            fate=data["fate"] and Fate(data["fate"]),
            **counts,
        )

    def solve(self, life: Mine) -> Search:
        from tilegames.games.lode.mines.solver.search import solve

        return solve(life)

    def flaws(self, fresh: Mine) -> Sequence[Flaw]:
        from tilegames.games.lode.graph import finish
        from tilegames.games.lode.mines.flaws import find_flaws

        return finish(find_flaws(fresh))

    def player(self, seed: str) -> Bot[Mine]:
        from tilegames.games.lode.mines.solver.greedy_player import hasty_player

        return hasty_player(seed)

    def is_stranded(self, life: Mine) -> bool:
        return reach.is_stranded(life)

    def steering(self) -> MineSteering:
        return MineSteering()

    def caption(self, life: Mine) -> str:
        cell = life.runner.cell
        if cell in life.holes and all(is_blocked(life, cell, way) for way in (LEFT, RIGHT, DOWN)):
            return TRAPPED
        if not life.gold_left:
            return CLIMB_OUT
        return "" if life.gold else "A robot has the last of the gold. Trap it in a hole!"

    def tip(self, board: Board, life: Mine) -> str:
        """The tip of a lesson board. Other boards are puzzles, and show a tip only on request."""
        return board.note("tip") if board.note("lesson") else ""

    def in_words(self, options: Options) -> Sequence[str]:
        return (
            "Then climb to the top row. Falls do no harm. Grey rock cannot be dug.",
            "{burn-left} and {burn-right} dig out the brick below and beside you. Drop through the "
            "hole, or let a robot fall in: it gives up any gold that it carries, and you can run "
            "over its head. Holes close after 8 seconds, and bury whoever is inside.",
        )
