"""A whole game: lives, the score, and moving on from board to board."""

from typing import Any, NamedTuple

from tilegames.api import Setup, Status
from tilegames.games.lode import rules
from tilegames.games.lode.life import Arrival, Fate, Hole, Level, Life, Robot
from tilegames.games.lode.maze import maze_of
from tilegames.games.lode.terrain import read_terrain

LODE_POINTS = 10
INTERLUDE_TICKS = 10


class Campaign(NamedTuple):
    setup: Setup
    life: Life
    lives: int
    """Counting the one in play."""
    banked: int = 0
    """The points of earlier lives."""
    times: tuple[int, ...] = ()
    """The ticks that each earlier board took to win."""
    rested: int = 0
    """The ticks since the life ended."""

    @property
    def level(self) -> int:
        """Which of the setup's boards is in play."""
        return len(self.times)

    @property
    def status(self) -> Status:
        if self.life.fate is None:
            return Status.PLAYING
        return Status.WON if self.life.fate is Fate.WON else Status.LOST

    @property
    def lives_left(self) -> int:
        return self.lives - (self.status is Status.LOST)

    @property
    def score(self) -> int:
        gathered = len(self.life.stage.terrain.lodes) - len(self.life.lodes)
        return self.banked + LODE_POINTS * gathered

    @property
    def finished(self) -> bool:
        if self.life.fate is Fate.WON:
            return self.level + 1 == len(self.setup.boards)
        return self.life.fate is not None and self.lives == 1


def start(setup: Setup) -> Campaign:
    return Campaign(setup, _new_life(setup, 0), setup.options["lives"])


def obey(state: Campaign, command: str) -> Campaign:
    """A key that is still down when a life ends does nothing."""
    life = state.life if state.life.fate else rules.obey(state.life, command)
    return state if life is state.life else state._replace(life=life)


def advance(state: Campaign) -> Campaign:
    """Play on, or rest a moment and then start the next life or board."""
    life = state.life
    if life.fate is None:
        return state._replace(life=rules.play_tick(life))
    if state.rested + 1 < INTERLUDE_TICKS:
        return state._replace(rested=state.rested + 1)
    times = (*state.times, life.clock) if life.fate is Fate.WON else state.times
    life = _new_life(state.setup, len(times))
    return Campaign(state.setup, life, state.lives_left, state.score, times)


def freeze(state: Campaign) -> dict[str, Any]:
    life = state.life._asdict() | {"stage": None, "lodes": sorted(state.life.lodes)}
    return state._asdict() | {"setup": None, "life": life}


def thaw(setup: Setup, frozen: dict[str, Any]) -> Campaign:
    """Raises if the data is damaged, rather than leave the fault for a later tick."""
    times, data = _whole(frozen["times"]), frozen["life"]
    stage = _stage(setup, len(times))
    life = Life(
        stage=stage,
        runner=int(data["runner"]),
        lodes=stage.terrain.lodes.intersection(data["lodes"]),
        clock=int(data["clock"]),
        heading=int(data["heading"]),
        key=None if data["key"] is None else int(data["key"]),
        burns=_whole(data["burns"]),
        holes=tuple(Hole(*_whole(hole)) for hole in data["holes"]),
        robots=tuple(Robot(*_whole(robot)) for robot in data["robots"]),
        arrivals=tuple(Arrival(*_whole(arrival)) for arrival in data["arrivals"]),
        summoned=int(data["summoned"]),
        fate=None if data["fate"] is None else Fate(data["fate"]),
    )
    lives, banked, rested = _whole([frozen["lives"], frozen["banked"], frozen["rested"]])
    return Campaign(setup, life, lives, banked, times, rested)


def _whole(numbers: Any) -> tuple[int, ...]:
    return tuple(map(int, numbers))


def _new_life(setup: Setup, level: int) -> Life:
    return rules.begin(_stage(setup, level), setup.options["robots"])


def _stage(setup: Setup, level: int) -> Level:
    board, options = setup.boards[level], setup.options
    maze_of(board)  # Built now, so that a large one does not hold up the first robot's tick.
    arcade = options["rules"] == "arcade"
    return Level(board, read_terrain(board), arcade, options["difficulty"], setup.seed)
