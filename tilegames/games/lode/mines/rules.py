"""How commands and frames change one attempt at a 1983 board, and how the runner moves."""

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Step, place_of
from tilegames.games.lode.commands import BURNS, DIRECTIONS, FRAMES, GIVE_UP, STOP, Fate, split
from tilegames.games.lode.mines import gold, robots
from tilegames.games.lode.mines.level import MAX_ROBOTS, Level
from tilegames.games.lode.mines.state import (
    NO_COMMANDS,
    TILE_HEIGHT,
    TILE_WIDTH,
    Body,
    Dig,
    Mine,
    Robot,
    is_blocked,
    is_supported,
    step,
)

FINISH_POINTS = 1500


def begin(level: Level, seed: str, most_robots: int = MAX_ROBOTS) -> Mine:
    cells, gold = level.robots[-most_robots:] if most_robots else [], level.gold
    return Mine(
        level=level,
        seed=seed,
        terrain=level.terrain if gold else level.terrain.revealed,
        runner=Body(level.start),
        robots=[Robot(cell) for cell in cells],
        crowd=set(cells),
        gold=gold,
        gold_left=len(gold),
        holes={},
    )


def obey(mine: Mine, command: str) -> Mine:
    """Queue a command for its frame. If it changes nothing, return `mine` itself."""
    verb, frame = split(command)
    if verb == (mine.pending[frame] or (None if frame else mine.command)):
        return mine
    mine = mine.copy()
    if command == GIVE_UP:
        mine.fate = Fate.GAVE_UP
    else:
        mine.pending = (*mine.pending[:frame], verb, *mine.pending[frame + 1 :])
    return mine


def play_tick(mine: Mine) -> Mine:
    return after_frames(mine, FRAMES)


def after_frames(mine: Mine, frames: int) -> Mine:
    """A copy of `mine` after `frames` frames of the coming tick have been played."""
    commands = mine.pending[:frames]
    mine = mine.copy()
    mine.pending = NO_COMMANDS
    for command in commands:
        if not mine.fate:
            play_frame(mine, command)
    return mine


def play_frame(mine: Mine, command: str | None = None) -> None:
    """Play one frame, changing `mine` in place."""
    if not mine.gold_left and mine.runner.dy == 0 and mine.terrain.is_top(mine.runner.cell):
        mine.fate = Fate.WON
        mine.points += FINISH_POINTS
        return
    if command == GIVE_UP:
        mine.fate = Fate.GAVE_UP
        return
    if command:
        mine.command = command
    _move_runner(mine)
    if not mine.fate:
        robots.take_turns(mine)
    if mine.holes and mine.frame in mine.holes.values():
        _close_hole(mine)
    if mine.burials:
        robots.wake_respawned(mine)
    mine.frame += 1


def _close_hole(mine: Mine) -> None:
    """Close the hole that is due and bury whoever is in it. Two are never due on one frame."""
    cell = min(mine.holes, key=mine.holes.__getitem__)
    del mine.holes[cell]
    if cell == mine.runner.cell:
        mine.fate = mine.fate or Fate.BURIED
    if cell in mine.crowd:
        robots.bury(mine, mine.robot_at(cell))


# These three times are in frames, counted from the start of a dig.
CANCELLABLE_FRAMES = 8
DIG_FRAMES = 11
HOLE_FRAMES = 197

CLOSING_FRAMES = 20
"""For this many frames before it closes, a hole is drawn as closing."""

_REACH_ACROSS, _REACH_VERTICAL = 30, 33


def _move_runner(mine: Mine) -> None:
    runner = mine.runner
    runner.moved = STILL
    if mine.air_digs:
        going_on = [dig for dig in mine.air_digs if _digs_on(mine, dig)]
        mine.air_digs = tuple(dig for dig in going_on if mine.frame - dig.began < DIG_FRAMES)
    if dig := mine.dig:
        goes_on = _digs_on(mine, dig)
        if not goes_on or mine.frame - dig.began == DIG_FRAMES:
            mine.dig = None
        if goes_on:
            return
    if not is_supported(mine, runner):
        _fall(mine)
    elif mine.command in BURNS:
        _start_digging(mine, BURNS[mine.command])
    else:
        _move(mine, DIRECTIONS[mine.command])
    if runner.cell in mine.gold:
        gold.collect(mine)
    if _is_touched(mine):
        mine.fate = Fate.CAUGHT


def can_dig(mine: Mine, side: Step) -> bool:
    above = mine.runner.cell + side
    target = above + DOWN
    clear = not mine.is_occupied(above) if above in mine.holes else mine.is_vacant(above)
    if mine.air_digs and any(dig.cell == target for dig in mine.air_digs):
        return False
    return clear and target in mine.terrain.bricks and target not in mine.holes


def is_spoiled(mine: Mine, dig: Dig) -> bool:
    """Whether a robot has stepped over the brick early enough to cancel the dig."""
    is_early = mine.frame - dig.began <= CANCELLABLE_FRAMES
    return is_early and dig.cell + UP in mine.crowd and mine.robot_at(dig.cell + UP).dy > -11


def _fall(mine: Mine) -> None:
    runner = mine.runner
    if mine.level.digs_falling and runner.dy == 0:
        _dig_in_passing(mine)
    onto_bar = runner.dy < 0 and runner.cell in mine.terrain.bars
    halt = onto_bar or is_blocked(mine, runner.cell, DOWN) or runner.cell + DOWN in mine.crowd
    centred = step(runner, DOWN, halt)
    runner.falling = not (onto_bar and centred)
    if runner.cell + DOWN in mine.crowd:
        runner.dy = min(runner.dy, mine.robot_at(runner.cell + DOWN).dy)
    if mine.level.digs_falling and centred and not is_supported(mine, runner):
        _dig_in_passing(mine)


def _dig_in_passing(mine: Mine) -> None:
    """Start a requested dig, if it is possible from the tile that the runner is falling past."""
    side = BURNS.get(mine.command)
    if side and can_dig(mine, side):
        mine.air_digs += (Dig(mine.runner.cell + side + DOWN, mine.frame),)
        mine.command = STOP


def _move(mine: Mine, way: Step) -> None:
    runner, terrain = mine.runner, mine.terrain
    cell = runner.cell
    runner.falling = False
    if way == UP and cell not in terrain.ladders:
        if cell + DOWN in terrain.ladders:
            step(runner, UP, halt=True)
    elif way:
        step(runner, way, is_blocked(mine, cell, way))
        if runner.moved == DOWN and cell in terrain.bars:
            runner.falling = cell + DOWN not in terrain.ladders and cell + DOWN not in mine.crowd


def _start_digging(mine: Mine, side: Step) -> None:
    runner = mine.runner
    mine.command = STOP
    runner.falling = False
    if can_dig(mine, side):
        mine.dig = Dig(runner.cell + side + DOWN, mine.frame)
        runner.dx = runner.dy = 0
        runner.facing = side


def _digs_on(mine: Mine, dig: Dig) -> bool:
    """Play a frame of a dig. Return False if a robot cancels it."""
    if is_spoiled(mine, dig):
        mine.holes.pop(dig.cell, None)
        return False
    if dig.cell + UP in mine.crowd or mine.frame - dig.began == DIG_FRAMES:
        mine.holes[dig.cell] = dig.began + HOLE_FRAMES
    return True


def _is_touched(mine: Mine) -> bool:
    """Whether a robot touches the runner. Only the first adjacent robot found is tested."""
    runner, crowd = mine.runner, mine.crowd
    cell = runner.cell
    if cell in crowd and not mine.robot_at(cell).respawning:
        return True
    for way in (UP, DOWN, LEFT, RIGHT):
        if cell + way in crowd:
            robot = mine.robot_at(cell + way)
            (row, col), (its_row, its_col) = place_of(cell), place_of(robot.cell)
            across = (its_col - col) * TILE_WIDTH + robot.dx - runner.dx
            vertical = (its_row - row) * TILE_HEIGHT + robot.dy - runner.dy
            near = abs(across) <= _REACH_ACROSS and abs(vertical) <= _REACH_VERTICAL
            return near and not robot.respawning
    return False
