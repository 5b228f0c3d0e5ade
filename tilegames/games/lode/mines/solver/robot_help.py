"""Where the runner can get a robot to help him, and how he can bring one there."""

from collections.abc import Mapping, Sequence

from tilegames.games.lode.cells import DOWN, Cell
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.solver.lures import Lead, Lures
from tilegames.games.lode.mines.solver.robot_map import FAR, RobotMap
from tilegames.games.lode.mines.solver.survey import LARGEST_PLANNED, Survey
from tilegames.games.lode.mines.state import Mine, Robot

# The cost that route planning charges for standing on a robot. The last three add to the first.
_STANDING_COST = 10
_FALLING_COST = 10
"""The extra cost if the robot would be falling through the tile."""
_UNWILLING_COST = 25
"""The extra cost if no way is known to lead a robot to the tile, or to step onto it there."""
_FAILURE_COST = 25
"""The extra cost if an earlier attempt ended while it waited for a robot in the tile."""


class RobotHelp:
    """Knows where robots can walk, where they can be led, and where digging might let them go."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._terrain = terrain = survey.terrain
        self._walks = self._digs = RobotMap(terrain, set())
        self._runner_tiles: list[Cell] = []
        self._lures: dict[bool, Lures] = {}

    def explore(self, mine: Mine) -> Work[None]:
        loose = yield from self._survey.loose_map(self._terrain, {})
        self._runner_tiles = list(loose.moves_into)
        self._digs = RobotMap(self._terrain, loose.dug_from.keys())
        yield from self._digs.explore(mine.crowd)
        yield from self._walks.explore(self._digs.tiles - self._terrain.bricks)

    def costs(self, mine: Mine, failures: Mapping[Cell, int]) -> Work[dict[Cell, int]]:
        """How hard it is to stand on a robot in each tile where one might be."""
        terrain, costs = self._terrain, {}
        lures = yield from self._lures_for(mine)
        proven = yield from lures.stepping_stones(mine, self._runner_tiles)
        for cell in self._digs.tiles:
            costs[cell] = _STANDING_COST + _FAILURE_COST * failures.get(cell, 0)
            if not (
                cell in terrain.bricks or cell in terrain.holds or cell + DOWN in terrain.footing
            ):
                costs[cell] += _FALLING_COST
            if cell not in proven:
                costs[cell] += _UNWILLING_COST
            if cell not in lures.tiles:
                costs[cell] += _UNWILLING_COST
        return costs

    def can_walk(self, robot: Cell, targets: frozenset[Cell]) -> Work[bool]:
        return (yield from self._walks.distance([robot], targets)) < FAR

    def distance(self, robots: Sequence[Robot], targets: frozenset[Cell]) -> Work[int]:
        return self._digs.distance([robot.cell for robot in robots], targets)

    def lead(
        self, mine: Mine, robots: Sequence[Robot], targets: frozenset[Cell], to_stand_on: bool
    ) -> Work[Lead | None]:
        lures = yield from self._lures_for(mine)
        return (yield from lures.lead(mine, robots, targets, to_stand_on))

    def _lures_for(self, mine: Mine) -> Work[Lures]:
        is_revealed = not mine.gold_left
        terrain = self._terrain.revealed if is_revealed else self._terrain
        if is_revealed not in self._lures:
            self._lures[is_revealed] = Lures(terrain)
        lures = self._lures[is_revealed]
        if terrain.width * terrain.height <= LARGEST_PLANNED:
            yield from lures.explore(mine)
        return lures
