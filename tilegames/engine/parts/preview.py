"""Hooks for a game that wants a better preview in the menus than random moves."""

from collections.abc import Mapping
from typing import ClassVar

from tilegames.engine.core import Bot, Core, Setup, State
from tilegames.engine.dice import Dice
from tilegames.engine.options import Options
from tilegames.engine.parts.seats import SOLO


class Preview(Core[State]):
    """Hooks for the small, self-playing picture of the game in the menus."""

    previews_solution: ClassVar[bool] = False
    """Whether menus preview a won board, or a player's own file, in its solved state."""

    def preview(self, setup: Setup) -> Mapping[str, Bot[State]]:
        """A quick computer player for each seat, to play the preview. The default is random."""

        def move_at_random(state: State, tick: int) -> str | None:
            moves = () if tick % 4 else self.moves(state)
            return Dice(setup.seed, tick).choice(moves) if moves else None

        return {SOLO: move_at_random}

    def preview_options(self) -> Options:
        """Options under which the game looks its best in about 44 by 15 cells."""
        return {}
