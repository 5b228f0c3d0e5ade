"""Adds a planned trip to a move graph."""

from itertools import pairwise

from tilegames.games.lode.cells import Cell
from tilegames.games.lode.mines.solver.loose_map import LooseMap
from tilegames.games.lode.mines.solver.move_graph import (
    DIG_TICKS,
    HOLE_TICKS,
    MoveGraph,
    Spot,
    Window,
)
from tilegames.games.lode.mines.solver.routes import Step, slips, step_before

_MARGIN = 4
"""How many tiles the runner can stray from a planned route, to avoid a robot, and rejoin it."""

Deadlines = dict[Cell, int]
"""Holes that must close so that the runner can stand there, each with its deadline."""
PlacedStep = tuple[Step, Spot, Deadlines]


def add_route(graph: MoveGraph, first: Step, out: LooseMap, back: LooseMap) -> None:
    """Add the trip that begins with `first`. The maps are those on which it was planned."""
    placed: list[PlacedStep] = []
    deadlines: Deadlines = {}
    for step in first.onward():
        deadlines = {brick: time for brick, time in deadlines.items() if time < step.time}
        placed.append((step, _spot_for(graph, step, deadlines), deadlines))
        if step.move and step.next and step.time - step.next.time > DIG_TICKS:
            assert step.move.digs is not None
            deadlines = deadlines | {step.move.digs: step.next.floors[step.move.digs]}
    for number, ((step, spot, _), (after, onward, _)) in enumerate(pairwise(placed)):
        assert step.move
        robot = step.move.robot
        if after.cell in graph.gold and after.move and after.cell != step.cell:
            # Gold in mid-air can be taken only by falling through it, or from a robot's head.
            if slips(step.move, after):
                onward = placed[number + 2][1]
            robot = robot or after.move.robot
        is_last = not step.is_outward and back is not out
        graph.link(spot, onward, step.move.command, robot, is_last)
    _add_margin(graph, [each for each in placed if each[0].is_outward or back is out], out)


def _add_margin(graph: MoveGraph, placed: list[PlacedStep], loose: LooseMap) -> None:
    """Add the moves that lead back to the trip from the tiles around it."""
    seen = {(step.cell, graph.holes[spot], step.is_outward) for step, spot, _ in placed}
    for _ in range(_MARGIN):
        edge, placed = placed, []
        for step, onward, deadlines in edge:
            for move in loose.moves_into[step.cell] if step.holes else ():
                misses_gold = step.cell in graph.gold and slips(move, step)
                earlier = None if move.digs or misses_gold else step_before(step, move, loose)
                if not earlier or earlier.cost > step.cost or earlier.holes != step.holes:
                    continue
                key = earlier.cell, graph.holes[onward], step.is_outward
                if key not in seen and earlier.time - min(step.holes.values()) < HOLE_TICKS:
                    seen.add(key)
                    spot = _spot_for(graph, earlier, deadlines)
                    graph.link(spot, onward, move.command)
                    placed.append((earlier, spot, deadlines))


def _spot_for(graph: MoveGraph, step: Step, deadlines: Deadlines) -> Spot:
    windows = [
        Window(
            brick,
            least=step.time - step.holes.get(brick, step.time),
            most=step.time - deadlines[brick] if brick in deadlines else 2 * HOLE_TICKS,
        )
        for brick in sorted({*step.holes, *deadlines})
    ]
    return graph.timed_spot(step.cell, frozenset(step.holes), tuple(windows))
