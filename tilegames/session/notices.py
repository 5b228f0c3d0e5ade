"""What the player is told: on the message line, and on leaving."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tilegames.engine.errors import InputError
from tilegames.ui.palette import BAD, TEXT, Ink

_PROBLEM_SECONDS = 3.0
"""A problem outlasts keys for this long, since the player may be pressing them as it appears."""


class Notice(NamedTuple):
    text: str
    ink: Ink = TEXT


class Notices:
    def __init__(self, clock: Callable[[], float], wake: Callable[[], None]) -> None:
        self.shown: Notice | None = None
        self.problems: list[str] = []
        """What could not be stored or read, to be said again on leaving."""
        self.farewell: Callable[[], str] = lambda: "Thanks for playing."
        """What to print on leaving. It is asked for last, once saving has worked or not."""
        self.share: dict[str, list[str]] = {}
        """By game, the lines about a finished daily that are left to paste to friends."""
        self._clock, self._wake = clock, wake
        self._stays_until = 0.0

    def say(self, text: str, ink: Ink = TEXT) -> None:
        """Show a line until the next key."""
        self.clear()
        self.shown = self.shown or Notice(text, ink)
        self._wake()

    def clear(self) -> None:
        if self._clock() >= self._stays_until:
            self.shown = None

    def parting(self) -> list[str]:
        return [self.farewell(), *(line for lines in self.share.values() for line in ("", *lines))]

    def refuse(self, error: Exception) -> None:
        self.say(_sentence(error), BAD)

    def report(self, error: Exception) -> None:
        """Tell of trouble with stored data, once, and play on."""
        if not isinstance(error, InputError | OSError):
            raise error
        if str(error) not in self.problems:
            self.problems = [*self.problems[-19:], str(error)]
            self.shown = Notice(_sentence(error), BAD)
            self._stays_until = self._clock() + _PROBLEM_SECONDS
            self._wake()


def _sentence(error: Exception) -> str:
    text = re.sub(r"(\S{20})\S{10,}(\S{40})", r"\1..\2", str(error)[:2000])  # A long path.
    starts_with_a_word = text.split(" ")[0].isalpha()
    return text[:1].upper() + text[1:] if starts_with_a_word else text
