"""The base class of every game, and what a game can do."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from tilegames.engine.about import About, Control
from tilegames.engine.commands import HINT, REDO, UNDO
from tilegames.engine.core import Setup, State
from tilegames.engine.errors import InputError
from tilegames.engine.options import Options
from tilegames.engine.parts.campaign import Campaign
from tilegames.engine.parts.editing import Editing
from tilegames.engine.parts.packs import Packs
from tilegames.engine.parts.practice import Practice
from tilegames.engine.parts.preview import Preview
from tilegames.engine.parts.programs import Programs
from tilegames.engine.parts.progress import Progress
from tilegames.engine.parts.real_time import RealTime
from tilegames.engine.parts.seats import Seats
from tilegames.engine.parts.snapshot import Snapshot
from tilegames.engine.parts.solver import Solver
from tilegames.engine.parts.takeback import Takeback


class Game(
    RealTime[State],
    Solver[State],
    Takeback[State],
    Practice[State],
    Seats[State],
    Campaign[State],
    Snapshot[State],
    Editing[State],
    Preview[State],
    Progress[State],
    Packs[State],
    Programs[State],
):
    """The rules of one game. `State` is the type of its game state, which must be immutable.

    A subclass sets `about` and implements `deal`, `start`, `apply`, `status`, `score` and `view`.
    Every other member is an optional hook. Only `deal` may read files. The rest must be pure, with
    no clock, no I/O, and no randomness except from `Dice`.
    """

    rules_version: ClassVar[int] = 1
    """Increase this when old records would play differently, and implement `rules_for`."""

    def rules_for(self, version: int) -> "Game[Any]":
        """The game that plays records made under an earlier `rules_version`."""
        if version != self.rules_version:
            raise InputError(
                f"it was made under version {version} of the rules of {self.about.title}, and "
                f"version {self.rules_version} is installed; use the release that made it"
            )
        return self

    def new_setup(self, given: Options, seed: str) -> Setup:
        """Fill in the options that are not `given`, and deal the boards."""
        options = self.about.complete(given)
        return Setup(options, seed, tuple(self.deal(options, seed)))


SLOWER, FASTER, GHOST = "slower", "faster", "ghost"
_PRACTICE_CONTROLS = (
    Control(UNDO, ("u",), "rewind three seconds"),
    Control(HINT, ("i",), "a tip, then a solution"),
    Control(SLOWER, ("-",), "slower"),
    Control(FASTER, ("+", "="), "faster"),
    Control(GHOST, ("g",), "ghost on or off"),
)


class Abilities(NamedTuple):
    """What a game can do under one set of options."""

    real_time: bool
    solver: bool
    hints: bool
    undo: bool
    rewind: bool
    campaign: bool


def abilities_of(game: Game[Any], options: Options | None = None) -> Abilities:
    """Work out what a game can do from the methods that it overrides, or an old plug-in's flags."""
    real_time = _is_overridden(game.advance) or not game.about.puzzle
    if _is_overridden(game.runs_in_real_time):
        real_time = game.runs_in_real_time(options or game.about.complete({}))
    solver = _is_overridden(game.solve) or game.about.solvable
    undo = not real_time or game.allows_takebacks(options or game.about.complete({}))
    return Abilities(
        real_time=real_time,
        solver=solver,
        hints=undo and (solver or _is_overridden(game.hint)),
        undo=undo,
        rewind=not undo and _is_overridden(game.ticks_in_life),
        campaign=_is_overridden(game.boards_needed),
    )


def _is_overridden(method: Callable[..., object]) -> bool:
    function = getattr(method, "__func__", None)
    return function is None or function is not getattr(Game, function.__name__, None)


def about_in_play(game: Game[Any], options: Options | None = None) -> About:
    """The game's `About`, with just the keys that it can use under these options."""
    can = abilities_of(game, options)
    possible = {UNDO: can.undo, REDO: can.undo, HINT: can.hints}
    absent = [action for action, is_possible in possible.items() if not is_possible]
    spares = tuple(each for each in game.about.spare_controls if each.action not in absent)
    if can.rewind:
        spares += tuple(each for each in _PRACTICE_CONTROLS if can.solver or each.action != HINT)
    return game.about._replace(omits=(*game.about.omits, *absent), spare_controls=spares)
