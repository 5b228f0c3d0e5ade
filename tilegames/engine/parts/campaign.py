"""Hooks for a game that goes on from one board, or one life, to the next."""

from collections.abc import Mapping

from tilegames.engine.core import Core, State, Status


class Campaign(Core[State]):
    """Hooks for a game of several boards or lives."""

    def finished(self, state: State) -> bool:
        """Whether the whole game is over. In a campaign, a board can end while the game goes on."""
        return self.status(state) is not Status.PLAYING

    def boards_needed(self, state: State) -> int:
        """How many of the setup's boards a record must keep to replay this far."""
        return 1

    def boards_won(self, state: State, tick: int) -> Mapping[int, int]:
        """The ticks that each board won so far took, by its index in the setup."""
        return {0: tick} if self.status(state) is Status.WON else {}
