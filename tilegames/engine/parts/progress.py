"""Hooks for a game with stars, difficulty levels, or a daily that gets harder through the week."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from tilegames.engine.core import Core, Setup, State
from tilegames.engine.options import Options
from tilegames.engine.text import count


class Rating(NamedTuple):
    """What the player has spent on a board, such as moves, and the limits for stars."""

    spent: int
    """What the player has spent so far."""
    par: int
    """The most that earns three stars."""
    good: int
    """The most that earns two stars."""
    unit: str
    """What is counted, in the singular, such as "blast"."""

    @property
    def stars(self) -> int:
        """The stars that a win would earn at this cost."""
        return 1 + (self.spent <= self.good) + (self.spent <= self.par)

    def __str__(self) -> str:
        return f"{count(self.spent, self.unit)}, par {self.par}"


class Preset(NamedTuple):
    """One difficulty level in the menus: a line that describes it, and its options."""

    words: str
    options: Options


class Daily(NamedTuple):
    """How a daily's board is made: generated with these options, or taken from a bundled `pack`.

    The pack is split into seven parts, and each weekday takes its board from its own part.
    """

    options: Options
    pack: str = ""


class Progress(Core[State]):
    """Hooks for stars, difficulty levels, races and the daily."""

    difficulty_presets: ClassVar[Sequence[Preset]] = ()
    """Easy, Normal and Hard. A board's own options overrule them."""
    option_words: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """The menus' labels for options, by name, where the name itself would be unclear."""
    scores_follow_par: ClassVar[bool] = False
    """Set it if the highest possible score varies with the seed. Then no best score is shown."""

    def star_rating(self, setup: Setup, state: State, tick: int, board: int) -> Rating | None:
        """Rate one of the setup's boards so far. It must be quick. With None, a win is one star."""
        return None

    def still_needed(self, state: State) -> int:
        """The least that a win must still cost. It lets a star be shown as missed early."""
        return 0

    def star_heading(self, state: State) -> str:
        """A heading for the stars' limits. Give one if `Rating.spent` can go down as well as up.

        With a heading, no star is shown as missed during play.
        """
        return ""

    def is_eased(self, options: Options, usual: Options) -> bool:
        """Whether these options make a board easier than usual, which limits a win to one star."""
        return False

    def race_progress(self, state: State, tick: int) -> str:
        """How far a racer has got, in up to eight characters."""
        return str(self.score(state, tick))

    def daily_deal(self, weekday: int) -> Daily:
        """How to deal the daily. Monday is 0 and should be easy, and Sunday should be hard."""
        presets = self.difficulty_presets
        return Daily(presets[weekday * len(presets) // 7].options if presets else {})
