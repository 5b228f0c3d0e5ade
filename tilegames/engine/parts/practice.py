"""Hooks for a real-time game with lives, in which a hard board can be practised."""

from collections.abc import Iterator
from typing import ClassVar

from tilegames.engine.core import Core, Setup, State


class Practice(Core[State]):
    """Implementing `ticks_in_life` adds rewind, speed keys, ghosts and solutions to watch.

    The state must then keep its own time: after a rewind, the `tick` argument does not go back.
    """

    retry_command: ClassVar[str] = ""
    """The command that gives up a life, which is also the action of its key."""

    def ticks_in_life(self, state: State) -> int:
        """Ticks since the player last spawned. The count stops when they die or win."""
        return 0

    def has_free_retries(self, setup: Setup) -> bool:
        """Whether dying on a pack's board may start a new attempt, with no "Game over"."""
        return False

    def is_stranded(self, state: State) -> bool:
        """Whether the player certainly cannot win without restarting. It must be quick."""
        return False

    def hidden_tip(self, state: State) -> str:
        """Advice that gives the board's answer away. The hint key shows it."""
        return ""

    def seed_of_solution(self, setup: Setup) -> str:
        """The seed for playing back a solution. Override it if a stored solution needs its own."""
        return setup.seed

    def find_par(self, setup: Setup) -> Iterator[int | None]:
        """Work out a par for a board that has none, the same on every machine.

        Yield None every millisecond or so, and finally the par if one is found. From then on,
        `star_rating` is given a setup whose board has a `# par:` comment.
        """
        return iter(())
