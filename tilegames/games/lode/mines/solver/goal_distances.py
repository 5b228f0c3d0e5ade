"""Chooses the runner's next goal, and finds the shortest way to it."""

from collections.abc import Sequence
from typing import NamedTuple

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell
from tilegames.games.lode.commands import FRAMES, STOP, VERBS
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.rules import HOLE_FRAMES
from tilegames.games.lode.mines.solver.distance_field import DistanceField, Goals
from tilegames.games.lode.mines.solver.gold_order import NO_WAY_OUT, GoldOrder, Region, Tiles
from tilegames.games.lode.mines.solver.move_graph import NO_HOLES, Holes, Spot
from tilegames.games.lode.mines.solver.robot_help import RobotHelp
from tilegames.games.lode.mines.solver.robot_map import FAR
from tilegames.games.lode.mines.state import Mine, Robot, is_blocked, is_supported

_KEPT_DISTANCES = 1_000_000
_UNLED_COST = 20
"""The extra distance of a robot that the runner has no known way to lead where it is needed."""
_WAITING_DISTANCE = 4
"""The runner waits for a robot once he is within this many ticks of where he needs it."""

Aim = tuple[int, Region | None, DistanceField | None]
"""The runner's plan: how much gold he must miss, his region, and the distances to goals."""


class Advice(NamedTuple):
    """How far the runner is from his next goal, and what he should do now."""

    missed: int
    """How many pieces of gold the runner cannot get without the robots' help."""
    ticks: int
    """The distance to the next goal."""
    move: str | None = None
    """The runner's next command, once he has landed. None if he is at the goal, or has none."""
    holes: Holes = NO_HOLES
    """The open holes that the command may move the runner into."""
    robot_distance: int = 0
    """The distance from the nearest robot to the tile where the runner needs one."""
    support: Cell | None = None
    """The next tile in which the runner needs a robot to stand on."""
    blockers: int = 0
    """How many untrapped robots are nearer to the goal than the runner, and so may block him."""


class GoalDistances:
    """Gives `Advice` for any position, from distances that it works out once and keeps."""

    def __init__(self, order: GoldOrder, robots: RobotHelp, handicaps: dict[Cell, int]) -> None:
        """`handicaps` makes some gold seem that many ticks farther away, to change the order."""
        self.order = order
        self.graph = order.graph
        self._robots = robots
        self._handicaps = handicaps
        self._way_out = DistanceField(order, tuple((0, spot) for spot in order.top_row), True)
        self._fields: dict[Goals, DistanceField] = {}
        self._chosen: dict[object, DistanceField | None] = {}
        self._tiles: dict[frozenset[Cell], Tiles] = {}
        self._aims: dict[object, Aim] = {}
        self._allowed: dict[tuple[Cell, Holes], list[Spot]] = {}
        self._floors: dict[Region, frozenset[Cell]] = {}

    def advice(self, mine: Mine) -> Work[Advice]:
        cell = mine.runner.cell
        if cell in mine.gold and _slips(mine):
            cell += DOWN
        waits = self._locate(mine, cell)
        steps_off = self._steps_off_robot(mine) if cell + DOWN in mine.crowd else {}
        spots = [*waits, *steps_off]
        field: DistanceField | None = self._way_out
        missed, region = NO_WAY_OUT, None
        if mine.gold_left:
            key = mine.gold, mine.gold_left, _carriers(mine), *spots
            if key not in self._aims:
                self._aims[key] = yield from self._aim(mine, spots)
            missed, region, field = self._aims[key]
        spot = (yield from field.nearest(spots)) if field else None
        if field is None or spot is None:
            return (yield from self._fetch(mine, missed, region))
        missed = missed if mine.gold_left else 0
        ticks, holes = field.ticks[spot], self.graph.holes
        blockers = field.count_nearer(mine.robots, spot)
        if spot in steps_off:
            advice = Advice(missed, ticks + 1, steps_off[spot], holes[spot], blockers=blockers)
        elif waits[spot]:
            advice = Advice(missed, ticks + waits[spot], STOP, blockers=blockers)
        else:
            move, onward = field.first_move(spot)
            advice = Advice(missed, ticks, move, holes[onward], blockers=blockers)
        if spot in field.support:
            return (yield from self._with_support(mine, advice, field, spot))
        return advice

    def _with_support(
        self, mine: Mine, advice: Advice, field: DistanceField, spot: Spot
    ) -> Work[Advice]:
        """Adjust advice whose route crosses a robot's head, so that a robot is led there."""
        tile, above = field.support[spot]
        target, later = frozenset([tile]), field.ticks[above]
        if above == spot and tile in mine.crowd:
            return advice._replace(support=tile)
        if self.graph.holes[above] <= target and (
            lead := (yield from self._robots.lead(mine, mine.robots, target, to_stand_on=True))
        ):
            if not lead.ticks:
                return advice._replace(support=tile)
            return Advice(advice.missed, later + lead.ticks, lead.move, lead.holes, support=tile)
        distance = yield from self._robots.distance(mine.robots, target)
        due = advice.ticks - later
        move = STOP if due < min(distance, _WAITING_DISTANCE) else advice.move
        missed = advice.missed + (distance == FAR)
        return Advice(missed, advice.ticks, move, advice.holes, distance + _UNLED_COST, tile)

    def _fetch(self, mine: Mine, missed: int, region: Region | None) -> Work[Advice]:
        """Advice when no gold is in reach: lead a robot to some, or a carrier to the runner."""
        if region is None:
            return Advice(missed, 0)
        robots: Sequence[Robot] = [robot for robot in mine.robots if robot.carry > 0]
        targets = self._floor_of(region) if robots else mine.gold
        robots = robots or mine.robots
        if lead := (yield from self._robots.lead(mine, robots, targets, to_stand_on=False)):
            return Advice(missed, lead.ticks, lead.move, lead.holes)
        distance = yield from self._robots.distance(robots, targets)
        return Advice(missed, 0, robot_distance=distance + _UNLED_COST)

    def _locate(self, mine: Mine, cell: Cell) -> dict[Spot, int]:
        """The spots that fit a tile and the open holes, each with the ticks to wait first."""
        graph = self.graph
        spots = graph.spots_at.get(cell, [])
        if not (mine.holes or mine.dig or mine.air_digs):
            return dict.fromkeys(spots[:1], 0)
        closing = mine.holes
        if mine.dig or mine.air_digs:
            digs = filter(None, (mine.dig, *mine.air_digs))
            closing = closing | {dig.cell: dig.began + HOLE_FRAMES for dig in digs}
        holes, needs, beneath = frozenset(closing), graph.holes, cell + DOWN
        if (cell, holes) not in self._allowed:
            self._allowed[cell, holes] = [spot for spot in spots if needs[spot] <= holes]
        spots = self._allowed[cell, holes]
        if beneath in mine.holes and beneath not in mine.crowd and cell not in mine.terrain.holds:
            spots = [spot for spot in spots if beneath in needs[spot]]
        waits = {}
        for spot in spots:
            wait, spare = 0, HOLE_FRAMES
            for brick, least, most in graph.windows.get(spot, ()):
                left = (closing.get(brick, mine.frame) - mine.frame) // FRAMES
                if left - most > wait:
                    wait = left - most
                if brick in needs[spot] and left - least < spare:
                    spare = left - least
            if spare >= 0:
                waits[spot] = min(wait, spare)
        return waits

    def _steps_off_robot(self, mine: Mine) -> dict[Spot, str]:
        """The steps that the runner can take sideways off the robot that he is standing on."""
        cell = mine.runner.cell
        return {
            spot: VERBS[side]
            for side in (LEFT, RIGHT)
            if not is_blocked(mine, cell, side)
            for spot in self._locate(mine, cell + side)
        }

    def _aim(self, mine: Mine, spots: list[Spot]) -> Work[Aim]:
        """Choose the goals: loose gold or, if none is safe to take, the robots carrying gold."""
        order = self.order
        if len(self._fields) * len(self.graph.cells) > _KEPT_DISTANCES:
            self._fields.clear()
            self._chosen.clear()
            self._tiles.clear()
            self._aims.clear()
            self._allowed.clear()
        if mine.gold not in self._tiles:
            self._tiles[mine.gold] = order.tiles(mine.gold)
        lying = self._tiles[mine.gold]
        missed, best = mine.gold_left + NO_WAY_OUT + 1, None
        for region in sorted({order.region_of[spot] for spot in spots}, reverse=True):
            if (less := (yield from order.missed(region, lying))) < missed:
                missed, best = less, region
        if best is None:
            return missed, None, None
        field = yield from self._field(best, mine.gold, lying, missed)
        if mine.gold_left == len(mine.gold):
            return missed, best, field
        carriers = _carriers(mine)
        field = field or (yield from self._field(best, frozenset(carriers), lying, missed))
        for cell in carriers:
            missed += not (yield from self._robots.can_walk(cell, self._floor_of(best)))
        return missed, best, field

    def _floor_of(self, region: Region) -> frozenset[Cell]:
        """The tiles beyond a region where the runner could take gold and still get out."""
        if region not in self._floors:
            self._floors[region] = self.order.safe_tiles(region)
        return self._floors[region]

    def _field(
        self, region: Region, cells: frozenset[Cell], gold: Tiles, missed: int
    ) -> Work[DistanceField | None]:
        """The distances to those cells that the runner can visit without losing other gold."""
        key = region, cells, gold
        if key in self._chosen:
            return self._chosen[key]
        order, found = self.order, []
        for cell in sorted(cells):
            if order.ahead[region] & order.tiles([cell]):
                safe: dict[Region, bool] = {}
                for spot in self.graph.spots_at[cell]:
                    there = order.region_of[spot]
                    if there not in safe:
                        safe[there] = (
                            order.leads_to(region, there)
                            and (yield from order.missed(there, gold)) <= missed
                        )
                    if safe[there]:
                        found.append((self._handicaps.get(cell, 0), spot))
        goals = tuple(found)
        if goals and goals not in self._fields:
            self._fields[goals] = DistanceField(order, goals)
        self._chosen[key] = self._fields.get(goals)
        return self._chosen[key]


def _carriers(mine: Mine) -> tuple[Cell, ...]:
    """The tiles at which the runner could take the gold that robots carry."""
    if mine.gold_left == len(mine.gold):
        return ()
    cells = [robot.cell for robot in mine.robots if robot.carry > 0]
    return tuple([cell + UP if cell in mine.holes else cell for cell in cells])


def _slips(mine: Mine) -> bool:
    """Whether the runner is falling out of his tile too far from its centre to take gold there."""
    runner = mine.runner
    is_past_centre = runner.dy > 0 or (runner.dy == 0 and runner.dx != 0)
    is_falling = not (is_supported(mine, runner) or is_blocked(mine, runner.cell, DOWN))
    return is_past_centre and is_falling
