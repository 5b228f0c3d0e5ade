"""Grid Game's stars, presets and dailies."""

from tilegames.api import Board, Daily, Options, Preset, Rating
from tilegames.games.gridgame.about import STRENGTHS
from tilegames.games.gridgame.boards import par_of
from tilegames.games.gridgame.fog import seen_by
from tilegames.games.gridgame.rules import End, State

PRESETS = (
    Preset("A slow, careless opponent", {"opponent": "easy", "pace": 4}),
    Preset("An opponent as quick as you may be", {}),
    Preset("An opponent that misses nothing", {"opponent": "hard"}),
)
OPTION_WORDS = {
    "pace": "Ticks between moves",
    "time": "Clock (seconds)",
    "turns": "Take turns",
    "moves": "Turns each",
    "increment": "Seconds a turn",
    "shared": "Shared file",
    "scatter": "Scattered start",
}


def _daily(opponent: str, board: str, **more: object) -> Daily:
    return Daily({"opponent": opponent, "board": board, "scatter": True, **more})


WEEK = (
    _daily("gentle", "tussle", time=45),
    _daily("easy", "wedges", time=90, pace=4),
    _daily("easy", "swirl", time=90, fog=True),
    _daily("normal", "wedges", time=0, turns=True, moves=50),
    _daily("normal", "standard", time=120, pace=5),
    _daily("hard", "tussle", time=0, turns=True, moves=30),
    _daily("master", "tussle", time=0, turns=True, moves=30),
)


def rating(board: Board, state: State) -> Rating:
    """The squares left to the other side. A wipe-out leaves it none."""
    side, par = state.terms.side, par_of(board)
    if par is None:
        par = state.terms.grid.squares.bit_count() // 3
    wiped_out = state.end is End.WIPED_OUT and state.winner == side
    left = 0 if wiped_out else seen_by(state, [side]).land[1 - side].bit_count()
    return Rating(left, par, par + max(2, par // 4), "enemy square")


def is_eased(options: Options, usual: Options) -> bool:
    """A weaker opponent, a slower pace or less fog; or a change after which par means nothing."""
    weaker = STRENGTHS[: STRENGTHS.index(usual["opponent"])] if usual["opponent"] != "human" else ()
    clock = ("moves",) if usual["turns"] else ("time",)
    return bool(
        options["opponent"] in weaker
        or (options["pace"] > usual["pace"] and not usual["turns"])
        or (usual["fog"] and not options["fog"])
        or any(options[name] != usual[name] for name in ("turns", "side", "scatter", *clock))
    )
