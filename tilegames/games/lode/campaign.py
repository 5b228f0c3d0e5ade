"""A whole game: lives, the score, stars, and moving on from board to board."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tilegames.api import TICKS_PER_SECOND, Board, Options, Preset, Rating, Setup, Status
from tilegames.games.lode.catwalk.book import CatwalkRules
from tilegames.games.lode.commands import AnyLife, Fate
from tilegames.games.lode.mines.book import MineRules
from tilegames.games.lode.mines.level import is_mine, read_level
from tilegames.games.lode.notes import par_of
from tilegames.games.lode.rulebook import Rulebook, integers

INTERLUDE_TICKS = 10
CATWALKS, MINES = CatwalkRules(), MineRules()

ChooseRules = Callable[[Board], Rulebook[Any]]


def rulebook_of(board: Board) -> Rulebook[Any]:
    return MINES if is_mine(board) else CATWALKS


class Campaign(NamedTuple):
    """The state of a game: the current attempt (`life`), and totals from earlier ones."""

    setup: Setup
    choose_rules: ChooseRules
    life: AnyLife
    lives: int
    """The lives left, including the one in play."""
    banked: int = 0
    """The points scored in earlier lives and on earlier boards."""
    times: tuple[int, ...] = ()
    """The ticks that each earlier board took to win."""
    rested: int = 0
    """The ticks since the runner last won or died."""

    @property
    def level(self) -> int:
        """The index of the current board in `setup.boards`."""
        return len(self.times)

    @property
    def board(self) -> Board:
        return self.setup.boards[len(self.times)]

    @property
    def rules(self) -> Rulebook[Any]:
        return self.choose_rules(self.board)

    @property
    def status(self) -> Status:
        if self.life.fate is None:
            return Status.PLAYING
        return Status.WON if self.life.fate is Fate.WON else Status.LOST

    @property
    def lives_left(self) -> int:
        if self.life.fate is Fate.WON:
            return self.lives + self.rules.lives_for_a_win
        return self.lives - (self.life.fate is not None)

    @property
    def score(self) -> int:
        return self.banked + self.rules.points(self.life)

    @property
    def finished(self) -> bool:
        if self.life.fate is Fate.WON:
            return self.level + 1 == len(self.setup.boards)
        return self.life.fate is not None and self.lives == 1


def start(setup: Setup, choose_rules: ChooseRules) -> Campaign:
    lives = setup.options["lives"] or choose_rules(setup.boards[0]).lives
    return Campaign(setup, choose_rules, _new_life(setup, choose_rules, 0), lives)


def obey(state: Campaign, command: str) -> Campaign:
    """Apply a command. It is ignored between lives, since a key may still be held down."""
    life = state.life if state.life.fate else state.rules.obey(state.life, command)
    return state if life is state.life else state._replace(life=life)


def advance(state: Campaign) -> Campaign:
    """Play a tick. After a life ends, wait a moment and then start the next life or board."""
    setup, choose_rules, life = state.setup, state.choose_rules, state.life
    if life.fate is None:
        return state._replace(life=state.rules.play_tick(life))
    if state.rested + 1 < INTERLUDE_TICKS:
        return state._replace(rested=state.rested + 1)
    times = (*state.times, life.clock) if life.fate is Fate.WON else state.times
    fresh = _new_life(setup, choose_rules, len(times))
    life = fresh if life.fate is Fate.WON else state.rules.retry(fresh, life)
    return Campaign(setup, choose_rules, life, state.lives_left, state.score, times)


def after_frames(state: Campaign, frames: int) -> Campaign:
    """The state after `frames` frames of the coming tick. It is used only for drawing."""
    if not frames or state.life.fate:
        return state
    return state._replace(life=state.rules.after_frames(state.life, frames))


def freeze(state: Campaign) -> dict[str, Any]:
    counts = {name: getattr(state, name) for name in ("lives", "banked", "times", "rested")}
    return {"life": state.rules.freeze(state.life), **counts}


def thaw(setup: Setup, choose_rules: ChooseRules, frozen: dict[str, Any]) -> Campaign:
    times = integers(frozen["times"])
    fresh = _new_life(setup, choose_rules, len(times))
    life = choose_rules(setup.boards[len(times)]).thaw(fresh, frozen["life"])
    lives, banked, rested = integers([frozen["lives"], frozen["banked"], frozen["rested"]])
    return Campaign(setup, choose_rules, life, lives, banked, times, rested)


def _new_life(setup: Setup, choose_rules: ChooseRules, level: int) -> AnyLife:
    board, robots = setup.boards[level], setup.options["robots"]
    rulebook = choose_rules(board)
    life: AnyLife = rulebook.begin(board, setup, rulebook.robots if robots is None else robots)
    return life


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


def rating(state: Campaign, board: Board, level: int) -> Rating | None:
    """Rate a board by its time in ticks, so that a faster game gives no advantage."""
    par, robots = par_of(board), state.setup.options["robots"]
    is_mine = state.choose_rules(board) is MINES
    if not par or (is_mine and robots is not None and robots < len(read_level(board).robots)):
        return None
    ticks = (*state.times, state.life.clock)[level] if level <= state.level else 0
    agrees_with_clock = state.setup.options["tick"] * TICKS_PER_SECOND == 1000
    unit = "second" if agrees_with_clock else "game second"
    return Rating(ticks // TICKS_PER_SECOND, par, par * 3 // 2, unit)


def is_eased(options: Options, usual: Options) -> bool:
    """Whether `options` are easier than `usual`. Lives do not count: a death resets the board."""

    def robots(given: Options) -> int:
        return CATWALKS.robots if given["robots"] is None else int(given["robots"])

    return (
        options["tick"] > usual["tick"]
        or robots(options) < robots(usual)
        or _CLEVERNESS.index(options["difficulty"]) < _CLEVERNESS.index(usual["difficulty"])
    )
