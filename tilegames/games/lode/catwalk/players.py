"""An automatic player with no foresight. Any `Bot` can take its place."""

from tilegames.api import Bot, Dice
from tilegames.games.lode.catwalk.life import Life
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell, Step, gap
from tilegames.games.lode.commands import BURNS, DIRECTIONS

ALARM = 4
"""It minds a robot that is this many cells away."""

_COMMANDS = {step: command for command, step in DIRECTIONS.items()}
_BURNS = {side: command for command, side in BURNS.items()}


def amateur(seed: str, lapses: float = 0.2) -> Bot[Life]:
    """Makes for the nearest lode, and burns or backs off from a robot, unless it has a lapse."""

    def play(life: Life, tick: int) -> str | None:
        if life.fate or not life.holds(life.runner):
            return None
        step = _toward_a_goal(life)
        threats = [
            robot.cell
            for robot in life.robots
            if not robot.stuck_until and gap(robot.cell, life.runner) <= ALARM
        ]
        if threats and Dice(seed, "lapse", tick).fraction() >= lapses:
            return _evade(life, step, threats)
        return _COMMANDS[step if _is_safe(life, step) else STILL]

    return play


def _toward_a_goal(life: Life) -> Step:
    maze = life.stage.maze
    wanted = life.lodes or life.stage.terrain.summit
    goal = next(filter(wanted.__contains__, maze.outward(life.runner)[1]), life.runner)
    return maze.downhill(maze.toward(goal), life.runner) or STILL


def _evade(life: Life, planned: Step, threats: list[Cell]) -> str:
    def clearance(step: Step) -> int:
        return min(gap(threat, life.runner + step) for threat in threats)

    if _is_safe(life, planned) and clearance(planned) > clearance(STILL):
        return _COMMANDS[planned]
    for side in (LEFT, RIGHT):
        coming = any(life.runner + side * far in threats for far in range(1, ALARM + 1))
        if coming and life.can_burn(life.runner + side):
            return _BURNS[side]
        if coming and life.is_open(life.runner + side):
            return _COMMANDS[STILL]
    steps = [step for step in (planned, UP, DOWN, LEFT, RIGHT, STILL) if _is_safe(life, step)]
    return _COMMANDS[max(steps, key=clearance)]


def _is_safe(life: Life, step: Step) -> bool:
    terrain, cell = life.stage.terrain, life.runner + step
    if step in (UP, DOWN):
        return terrain.climbs(life.runner, step)
    return not life.is_open(cell) and terrain.landing(cell) is not None
