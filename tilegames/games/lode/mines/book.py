"""The `Rulebook` for boards with bricks."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from typing import Any

from tilegames.api import Board, Bot, Flaw, Search, Setup
from tilegames.games.lode.cells import place_of
from tilegames.games.lode.commands import FRAMES, Fate
from tilegames.games.lode.mines import rules
from tilegames.games.lode.mines.level import MAX_ROBOTS, read_level
from tilegames.games.lode.mines.state import Body, Dig, Mine, Robot
from tilegames.games.lode.rulebook import Rulebook, integers

_COUNTS = ("gold_left", "frame", "turns", "pickups", "burials", "points")


class MineRules(Rulebook[Mine]):
    """The rules of the 1983 game."""

    lives, robots, lives_for_a_win, frames = 5, MAX_ROBOTS, 1, FRAMES

    def check(self, board: Board) -> None:
        read_level(board)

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
        plain = (*_COUNTS, "dig", "command", "pending", "fate")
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
        from tilegames.games.lode.mines.solver.pilot import hasty_player

        return hasty_player(seed)
