"""What is wrong with a well-formed board, for `tilegames check` and the editor."""

from tilegames.api import Flaw
from tilegames.games.lode.cells import Cell, find, place_of
from tilegames.games.lode.graph import Work
from tilegames.games.lode.mines.level import MAX_ROBOTS, Level
from tilegames.games.lode.mines.solver.atlas import Atlas, scope_for
from tilegames.games.lode.mines.solver.tours import Tours
from tilegames.games.lode.mines.terrain import ROBOT


def find_flaws(level: Level) -> Work[list[Flaw]]:
    """Pits are part of this game, so a place where he can be stranded is no flaw."""
    spare = find(ROBOT, level.rows)[:-MAX_ROBOTS]
    flaws = [
        _flaw(cell, f"only the last {MAX_ROBOTS} robots exist, so not this one") for cell in spare
    ]
    tours = Tours(Atlas(level.terrain, scope_for(level.terrain)))
    yield from tours.survey()
    start = tours.atlas.spots_at[level.start][0]
    region = tours.region_of[start]
    unless = ", unless a robot helps" if level.robots else ""
    beyond = [cell for cell in level.gold if not tours.ahead[region] & tours.tiles([cell])]
    flaws += [_flaw(cell, f"no way to this gold was found{unless}") for cell in beyond]
    if start not in tours.leads_out and (yield from tours.missed(region, 0)):
        flaws.append(Flaw(0, 0, f"no way to the top row was found{unless}"))
    elif not beyond and (yield from tours.missed(region, tours.tiles(level.gold))):
        flaws.append(_flaw(level.start, f"no one trip takes all the gold and gets out{unless}"))
    return sorted(flaws)


def _flaw(cell: Cell, cause: str) -> Flaw:
    return Flaw(*place_of(cell), cause)
