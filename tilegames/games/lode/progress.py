"""Stars, which go by the time that the winning life took, and the three presets."""

from tilegames.api import TICKS_PER_SECOND, Options, Preset, Rating
from tilegames.games.lode.campaign import CATWALKS, MINES, Campaign
from tilegames.games.lode.mines.level import read_level
from tilegames.games.lode.notes import par_of

PRESETS = (
    Preset("Slower, with nine lives", {"tick": 280, "lives": 9, "difficulty": "easy"}),
    Preset("The usual speed and lives", {}),
    Preset("Faster, with two lives", {"tick": 160, "lives": 2, "difficulty": "hard"}),
)
OPTION_WORDS = {
    "rules": "Catwalk rules",
    "difficulty": "Catwalk robots",
    "robot-brain": "Your own robots",
    "tick": "Step time (ms)",
}

_CLEVERNESS = ("easy", "normal", "hard")


def rating(state: Campaign, level: int) -> Rating | None:
    """Time is counted in ticks, so a faster game is no help."""
    board, robots = state.setup.boards[level], state.setup.options["robots"]
    par = par_of(board)
    is_mine = state.choose_rules(board) is MINES
    if not par or (is_mine and robots is not None and robots < len(read_level(board).robots)):
        return None
    ticks = (*state.times, state.life.clock)[level] if level <= state.level else 0
    agrees_with_clock = state.setup.options["tick"] * TICKS_PER_SECOND == 1000
    unit = "second" if agrees_with_clock else "game second"
    return Rating(ticks // TICKS_PER_SECOND, par, par * 3 // 2, unit)


def is_eased(options: Options, usual: Options) -> bool:
    """More lives are no help, since a board has to be won in one."""

    def robots(given: Options) -> int:
        return CATWALKS.robots if given["robots"] is None else int(given["robots"])

    return (
        options["tick"] > usual["tick"]
        or robots(options) < robots(usual)
        or _CLEVERNESS.index(options["difficulty"]) < _CLEVERNESS.index(usual["difficulty"])
    )
