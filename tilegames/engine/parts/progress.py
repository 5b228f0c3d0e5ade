"""For a game with marks worth bettering: stars, presets and a daily that grows harder."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from tilegames.engine.core import Core, Setup, State
from tilegames.engine.options import Options
from tilegames.engine.text import count


class Rating(NamedTuple):
    """What a board has cost. A win earns two stars within `good`, and three within `par`."""

    spent: int
    par: int
    good: int
    unit: str
    """In the singular, such as "blast"."""
    still_needed: int = 0
    """The least that has yet to be spent, if that is known. It shows a star as missed early."""

    @property
    def stars(self) -> int:
        return 1 + (self.spent <= self.good) + (self.spent <= self.par)

    def __str__(self) -> str:
        return f"{count(self.spent, self.unit)}, par {self.par}"


class Preset(NamedTuple):
    words: str
    options: Options


class Daily(NamedTuple):
    """A fresh deal with these options, or a board from the weekday's seventh of a bundled pack."""

    options: Options
    pack: str = ""


class Progress(Core[State]):
    difficulty_presets: ClassVar[Sequence[Preset]] = ()
    """Easy, Normal and Hard. A board's own options win over them."""
    option_words: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """What the menus call an option, where its name would not do."""
    scores_follow_par: ClassVar[bool] = False
    """The deal decides how high a score can go, so a player is not urged to beat another deal's."""

    def star_rating(self, setup: Setup, state: State, tick: int, board: int) -> Rating | None:
        """For one of the setup's boards, so far. It must be quick. With none, a win is one star."""
        return None

    def is_eased(self, options: Options, usual: Options) -> bool:
        """Do these options make a board easier than its usual ones? Then a win is one star."""
        return False

    def race_progress(self, state: State, tick: int) -> str:
        """How far a racer has got, in up to eight cells."""
        return str(self.score(state, tick))

    def daily_deal(self, weekday: int) -> Daily:
        """Monday is 0, and should be easy; Sunday should be hard."""
        presets = self.difficulty_presets
        return Daily(presets[weekday * len(presets) // 7].options if presets else {})
