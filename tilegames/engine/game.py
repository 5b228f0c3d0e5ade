"""A game: its core, and the parts that it has."""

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
    """The rules of one game, over an immutable `State`: a `Core`, and any of these parts.

    Only `deal` may read files. All else is pure: no clock, no I/O, no unseeded chance.
    """

    rules_version: ClassVar[int] = 1
    """Raise it when old records would play differently, and implement `rules_for`."""

    def rules_for(self, version: int) -> "Game[Any]":
        """The game that plays records made under an earlier `rules_version`."""
        if version != self.rules_version:
            raise InputError(
                f"it was made under version {version} of the rules of {self.about.title}, and "
                f"version {self.rules_version} is installed; use the release that made it"
            )
        return self

    def new_setup(self, given: Options, seed: str) -> Setup:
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
    real_time: bool
    solver: bool
    hints: bool
    undo: bool
    rewind: bool
    campaign: bool


def abilities_of(game: Game[Any], options: Options | None = None) -> Abilities:
    """They follow from the methods that a game implements, or from a plug-in's older flags."""

    def implements(name: str) -> bool:
        return getattr(getattr(game, name), "__func__", None) is not getattr(Game, name)

    real_time = implements("advance") or not game.about.puzzle
    if implements("runs_in_real_time"):
        real_time = game.runs_in_real_time(options or game.about.complete({}))
    solver = implements("solve") or game.about.solvable
    undo = not real_time or game.allows_takebacks(options or game.about.complete({}))
    rewind = not undo and implements("ticks_in_life")
    return Abilities(
        real_time,
        solver,
        undo and (solver or implements("hint")),
        undo,
        rewind,
        implements("boards_needed"),
    )


def about_in_play(game: Game[Any], options: Options | None = None) -> About:
    """The game's `About`, less the keys for what it cannot do."""
    can = abilities_of(game, options)
    absent = (UNDO, REDO) * (not can.undo) + (HINT,) * (not can.hints)
    spares = tuple(each for each in game.about.spare_controls if each.action not in absent)
    if can.rewind:
        spares += tuple(each for each in _PRACTICE_CONTROLS if can.solver or each.action != HINT)
    return game.about._replace(omits=(*game.about.omits, *absent), spare_controls=spares)
