"""The runner's moves, assuming that any brick that he can dig is open or whole as he needs.

Distances on this map are never more than the true ones, so they guide and prune `routes`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, Cell
from tilegames.games.lode.commands import BURNS, VERBS
from tilegames.games.lode.graph import PAUSE_EVERY, Work, distances, finish
from tilegames.games.lode.mines.level import Terrain
from tilegames.games.lode.mines.solver.move_graph import FALL


class Move(NamedTuple):
    """A step, a fall or a dig, with what it needs."""

    command: str
    source: Cell
    floor: Cell | None = None
    """The brick that the runner stands on for this move, which must not be a hole."""
    robot: Cell | None = None
    """The tile in which a robot must be, for the runner to stand on."""
    digs: Cell | None = None


class LooseMap:
    """The tiles that the runner might reach from a start, and the moves that end in each."""

    def __init__(
        self, terrain: Terrain, digs_falling: bool, robot_costs: Mapping[Cell, int]
    ) -> None:
        """The runner may stand on a robot in any tile that is a key of `robot_costs`."""
        self.terrain = terrain
        self._digs_falling = digs_falling
        self.robot_costs = robot_costs
        self.moves_into: dict[Cell, list[Move]] = defaultdict(list)
        self.dug_from: dict[Cell, list[Cell]] = {}
        self._exits: dict[Cell, list[Cell]] = defaultdict(list)
        self._after_digging: dict[Cell, dict[Cell, int]] = {}

    def explore(self, starts: Iterable[Cell]) -> Work[None]:
        reached = set(starts)
        frontier = sorted(reached)
        for count, cell in enumerate(frontier, 1):
            for move, end in self._moves_from(cell):
                if move in self.moves_into[end]:
                    continue
                self.moves_into[end].append(move)
                self._exits[cell].append(end)
                if end not in reached:
                    reached.add(end)
                    frontier.append(end)
                if (brick := move.digs) is not None:
                    # Visit the brick's neighbours again, since digging it gives them new moves.
                    if brick not in self.dug_from:
                        around = (UP, DOWN, LEFT, RIGHT)
                        frontier += [brick + way for way in around if brick + way in reached]
                    self.dug_from.setdefault(brick, []).append(cell)
            if count % (PAUSE_EVERY // 2) == 0:
                yield

    def ticks_from(self, cells: Iterable[Cell]) -> dict[Cell, int]:
        return finish(distances(self._exits, cells))

    def ticks_after_digging(self, brick: Cell) -> dict[Cell, int]:
        """The distance to each tile from the nearest place where the brick can be dug."""
        if brick not in self._after_digging:
            self._after_digging[brick] = self.ticks_from(self.dug_from.get(brick, ()))
        return self._after_digging[brick]

    def _moves_from(self, cell: Cell) -> Iterator[tuple[Move, Cell]]:
        terrain, beneath = self.terrain, cell + DOWN
        is_held = cell in terrain.holds or beneath in terrain.ladders
        if self._is_open(beneath):
            yield Move(VERBS[DOWN] if is_held else FALL, cell), beneath
        if cell in terrain.ladders and self._can_enter(cell + UP):
            yield Move(VERBS[UP], cell), cell + UP
        stands = is_held or beneath in terrain.footing
        floor = beneath if beneath in terrain.bricks and not is_held else None
        robot = None if stands else beneath
        for command, side in BURNS.items():
            beside, brick = cell + side, beneath + side
            is_clear = beside in terrain.empty or beside in self.dug_from
            can_dig = is_clear and brick in terrain.bricks
            if stands or beneath in self.robot_costs:
                if self._can_enter(beside):
                    yield Move(VERBS[side], cell, floor, robot), beside
                if can_dig:
                    yield Move(command, cell, floor, robot, brick), cell
            if can_dig and self._digs_falling and not is_held and self._is_open(beneath):
                yield Move(command, cell, digs=brick), beneath

    def _is_open(self, cell: Cell) -> bool:
        return cell not in self.terrain.walls or cell in self.dug_from

    def _can_enter(self, cell: Cell) -> bool:
        return self._is_open(cell) and cell not in self.terrain.trapdoors
