"""Warns a player who seems to have gone, and then says that it is time to let them go."""

import math

from tilegames.session.notices import Notices
from tilegames.ui.palette import ACCENT

MINUTE = 60


class IdleWatch:
    def __init__(self, minutes: int, notices: Notices) -> None:
        self._minutes, self._notices = minutes, notices
        self._active_at = -math.inf
        self._warning = ""

    def check(self, now: float, active_at: float) -> str:
        """The reason to disconnect, if there is one."""
        self._active_at = max(self._active_at, active_at)
        limit = MINUTE * self._minutes or math.inf
        left = self._active_at + limit - now
        if left <= 0:
            return f"no key was pressed for {self._minutes} min"
        if left <= min(MINUTE, limit / 3):
            self._warning = (
                f"Still there? Press a key, or be disconnected as idle in {math.ceil(left)} s."
            )
            self._notices.say(self._warning, ACCENT)
        elif self._notices.shown and self._notices.shown.text == self._warning:
            self._notices.say("")
        return ""
