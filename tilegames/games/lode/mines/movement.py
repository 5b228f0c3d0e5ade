"""How everyone stands, falls and steps."""

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, Cell, Step
from tilegames.games.lode.mines.state import TILE_HEIGHT, TILE_WIDTH, Body, Mine

STEP_ACROSS, STEP_VERTICAL = 8, 9

_HALF_WIDTH, _HALF_HEIGHT = TILE_WIDTH // 2, TILE_HEIGHT // 2


def is_supported(mine: Mine, body: Body) -> bool:
    cell, terrain = body.cell, mine.terrain
    if cell in terrain.ladders or (body.dy == 0 and cell in terrain.bars):
        return True
    beneath = cell + DOWN
    if body.dy < 0 or beneath == mine.runner.cell:
        return False
    return (beneath in terrain.footing and beneath not in mine.holes) or beneath in mine.crowd


def is_blocked(mine: Mine, cell: Cell, way: Step) -> bool:
    """Does the terrain stop a step out of this tile?"""
    onward = cell + way
    if onward in mine.terrain.walls:
        return onward not in mine.holes
    return way != DOWN and onward in mine.terrain.trapdoors


def step(body: Body, way: Step, halt: bool) -> bool:
    """Take a step, which `halt` ends at the tile's centre. Did it reach or pass the centre?"""
    if way == LEFT or way == RIGHT:  # noqa: SIM109
        body.facing = way
        before = body.dx * way
        if halt and before >= 0:
            return False
        after = before + STEP_ACROSS
        if after > _HALF_WIDTH:
            body.cell += way
            after -= TILE_WIDTH
        body.dx = 0 if halt and after > 0 else after * way
        if body.dy:
            body.dy = _nearer_zero(body.dy, STEP_VERTICAL)
    else:
        sign = 1 if way == DOWN else -1
        before = body.dy * sign
        if halt and before >= 0:
            return False
        after = before + STEP_VERTICAL
        if after > _HALF_HEIGHT:
            body.cell += way
            after -= TILE_HEIGHT
        body.dy = 0 if halt and after > 0 else after * sign
        if body.dx:
            body.dx = _nearer_zero(body.dx, STEP_ACROSS)
    body.moved = way
    return before < 0 <= after


def _nearer_zero(offset: int, by: int) -> int:
    return max(offset - by, 0) if offset > 0 else min(offset + by, 0)
