"""The `Rulebook` for boards with catwalks."""

import re
from collections.abc import Sequence
from typing import Any

from tilegames.api import Board, Bot, Flaw, Options, Refused, Search, Setup
from tilegames.games.lode.catwalk import routes, rules
from tilegames.games.lode.catwalk.life import Arrival, Hole, Level, Life, Robot
from tilegames.games.lode.catwalk.steering import CatwalkSteering
from tilegames.games.lode.catwalk.terrain import checked_rows, maze_of, read_terrain
from tilegames.games.lode.cells import place_of
from tilegames.games.lode.commands import Fate, split
from tilegames.games.lode.graph import finish
from tilegames.games.lode.notes import par_of
from tilegames.games.lode.rulebook import CLIMB_OUT, TRAPPED, Rulebook, integers

_MISSPELT_RULES = re.compile(r"\s*#+\s*rules?\W*(\d{3}|83)", re.IGNORECASE)
"""Matches a misspelt `# rules: 1983` comment."""


class CatwalkRules(Rulebook[Life]):
    """The rules for catwalk boards, on which everything moves one whole cell at a time."""

    lives, robots, lives_for_a_win, frames = 3, 2, 0, 1

    def check(self, board: Board) -> None:
        checked_rows(board)

    def notice(self, board: Board) -> str:
        """A warning about a board comment that has no effect, or "". The board still plays."""
        if board.note("rules").lower() == "arcade":
            return "'# rules: arcade' does nothing; give --rules arcade"
        if any(map(_MISSPELT_RULES.match, board.text.split("\n"))):
            return "'# rules:' is ignored; the 1983 rules need just '# rules: 1983', and no '_'"
        for key in filter(board.note, ("size", "carries", "respawns", "dig")):
            return f"'# {key}:' does nothing on a catwalk board"
        if board.note("par") and not par_of(board):
            return "'# par:' does nothing unless it is a whole number of seconds"
        return ""

    def begin(self, board: Board, setup: Setup, robots: int) -> Life:
        maze_of(board)  # Fill the cache now, so that a large board does not delay a later tick.
        arcade, difficulty = setup.options["rules"] == "arcade", setup.options["difficulty"]
        return rules.begin(
            Level(board, read_terrain(board), arcade, difficulty, setup.seed), robots
        )

    def retry(self, fresh: Life, lost: Life) -> Life:
        return fresh._replace(scored=lost.scored | (fresh.lodes - lost.lodes))

    def obey(self, life: Life, command: str) -> Life:
        if split(command)[1]:
            raise Refused("Only boards of the 1983 rules have frames")
        return rules.obey(life, command)

    def play_tick(self, life: Life) -> Life:
        return rules.play_tick(life)

    def points(self, life: Life) -> int:
        gathered = len(life.stage.terrain.lodes) - len(life.lodes)
        return rules.LODE_POINTS * (gathered - len(life.scored - life.lodes))

    def report(self, life: Life) -> dict[str, Any]:
        row, col = place_of(life.runner)
        robots = [list(place_of(robot.cell)) for robot in life.robots]
        return {"row": row, "col": col, "lodes": len(life.lodes), "robots": robots}

    def freeze(self, life: Life) -> dict[str, Any]:
        sets = {"lodes": sorted(life.lodes), "scored": sorted(life.scored)}
        return life._asdict() | {"stage": None} | sets

    def thaw(self, fresh: Life, data: dict[str, Any]) -> Life:
        return fresh._replace(
            runner=int(data["runner"]),
            lodes=fresh.lodes.intersection(data["lodes"]),
            clock=int(data["clock"]),
            heading=int(data["heading"]),
            key=None if data["key"] is None else int(data["key"]),
            burns=integers(data["burns"]),
            holes=tuple(Hole(*integers(hole)) for hole in data["holes"]),
            robots=tuple(Robot(*integers(robot)) for robot in data["robots"]),
            arrivals=tuple(Arrival(*integers(arrival)) for arrival in data["arrivals"]),
            summoned=int(data["summoned"]),
            fate=None if data["fate"] is None else Fate(data["fate"]),
            scored=fresh.lodes.intersection(data.get("scored", ())),
        )

    def solve(self, life: Life) -> Search:
        from tilegames.games.lode.catwalk.solver import solve

        return solve(life)

    def flaws(self, fresh: Life) -> Sequence[Flaw]:
        return finish(routes.find_flaws(fresh.stage.terrain, fresh.stage.arcade))

    def player(self, seed: str) -> Bot[Life]:
        from tilegames.games.lode.catwalk.solver import amateur

        return amateur(seed, mistakes=0)

    def is_stranded(self, life: Life) -> bool:
        return routes.is_stranded(life)

    def steering(self) -> CatwalkSteering:
        return CatwalkSteering()

    def caption(self, life: Life) -> str:
        return TRAPPED if life.trapped else "" if life.lodes else CLIMB_OUT

    def tip(self, board: Board, life: Life) -> str:
        """The board's tip. On catwalks it is always shown, as it does not give away a solution."""
        return (life.stage.arcade and board.note("arcade tip")) or board.note("tip")

    def in_words(self, options: Options) -> Sequence[str]:
        goal, holes = "", "You and the robots drop through it."
        if options["rules"] == "arcade":
            goal = "Then climb to the top row. "
            holes = "It traps you. It also traps a robot, and then you can run across."
        return (
            f"{goal}Do not fall off the bottom; other falls do no harm. Robots arrive at a ! mark, "
            "and run at half your speed.",
            "{burn-left} and {burn-right} dig a hole in the floor beside you, which lasts for 5 "
            f"seconds. {holes}",
        )


class FirstCatwalkRules(CatwalkRules):
    """The rules of version 1, in which gold collected before a death could be scored again."""

    def retry(self, fresh: Life, lost: Life) -> Life:
        return fresh
