"""Rewinding, quick retries and changes of speed, for a real-time game that has lives."""

from typing import Any

from tilegames.engine.commands import REWIND, SLOW
from tilegames.engine.core import Status
from tilegames.engine.errors import Refused
from tilegames.engine.match import Match
from tilegames.engine.parts.real_time import TICK_SECONDS
from tilegames.play.table import Player

REWIND_SECONDS = 3
SPEEDS = {0.4: "very slow", 0.28: "slow", TICK_SECONDS: "normal", 0.16: "fast"}
"""The length of a tick in seconds, and its name."""
_LONGEST_DEATH_TICKS = 100
"""The most ticks that `skip_death` plays, in case a plug-in never respawns the player."""


class PracticeControls:
    """Advances a live match frame by frame, and handles rewind, retry and changes of speed."""

    def __init__(self, player: Player[Any]) -> None:
        self._player, self._table = player, player.table
        self._starting_speed = self._table.tick_seconds
        self._marked_slow: Match[Any] | None = None
        """The match whose log already has a `slow` command, so that it is logged only once."""
        self._at_death: Match[Any] | None = None
        """A copy of the match at the player's death, to rewind from until play starts again."""

    @property
    def is_dying(self) -> bool:
        """Whether the player has died, and is about to respawn."""
        match = self._table.match
        return match.can.rewind and match.status is Status.LOST and not match.finished

    @property
    def can_rewind(self) -> bool:
        match = self._table.match
        return bool(self._at_death or match.game.ticks_in_life(match.state))

    @property
    def speed_name(self) -> str:
        """The name of the speed, or "" if it is the one that the game started with."""
        speed = self._table.tick_seconds
        return "" if speed == self._starting_speed else SPEEDS[speed]

    @property
    def is_slowed(self) -> bool:
        return self._table.tick_seconds > max(TICK_SECONDS, self._starting_speed)

    def pass_frame(self) -> None:
        table, match, was_dying = self._table, self._table.match, self.is_dying
        if not was_dying:
            self._at_death = None
        elif not self._at_death:
            self._at_death = match.copy()
        if self.is_slowed and self._marked_slow is not match and not was_dying:
            self._marked_slow = match
            self._player.play(SLOW)
        table.pass_frame()
        if was_dying and not self.is_dying and match.origin.free_retries:
            table.restart()

    def skip_death(self) -> None:
        """Skip the pause after a death, and go straight to the respawn."""
        match = self._table.match
        last_tick = match.tick + _LONGEST_DEATH_TICKS
        while self.is_dying and match.tick < last_tick and not self._table.waiting:
            self.pass_frame()

    def retry(self) -> None:
        """Start a new attempt at once. It is only for boards on which lives do not count."""
        self._at_death = None
        self._table.restart()

    def rewind(self) -> None:
        """Go back three seconds, or raise `Refused`."""
        table = self._table
        if reason := table.policy.why_not(REWIND):
            raise Refused(reason)
        if not self.can_rewind:
            raise Refused("There is nothing to rewind yet")
        if self._at_death and not self.is_dying:
            self._return_to(self._at_death)
        self._at_death, table.frame = None, 0
        self._player.play(f"{REWIND} {round(REWIND_SECONDS / table.tick_seconds)}")

    def change_speed(self, faster: bool) -> str:
        """Go to the next named speed and return its name, or raise `Refused`."""
        table = self._table
        if reason := table.policy.why_not(SLOW):
            raise Refused(reason)
        if table.match.origin.daily:
            raise Refused("The speed is fixed in the daily's counted attempt")
        now = table.tick_seconds
        steps = [speed for speed in SPEEDS if (speed < now if faster else speed > now)]
        if not steps:
            raise Refused(f"That is the {'fastest' if faster else 'slowest'} speed")
        table.chosen_tick_seconds = max(steps) if faster else min(steps)
        return SPEEDS[table.chosen_tick_seconds]

    def _return_to(self, earlier: Match[Any]) -> None:
        if earlier.id == self._table.match.id:
            self._table.match.go_back_to(earlier)
        else:
            self._table.match = earlier
