"""Messages for the player."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tilegames.engine.errors import InputError
from tilegames.ui.palette import ACCENT, BAD, TEXT, Ink

_PROBLEM_SECONDS = 3.0
"""How long an error stays despite key presses, since the player may be typing as it appears."""
_ANNOUNCEMENT_SECONDS = 10.0


class Notice(NamedTuple):
    """A line of text for the player, and its colour."""

    text: str
    ink: Ink = TEXT


class Notices:
    """The message that is on the screen now, and the lines to print when the program ends."""

    def __init__(self, clock: Callable[[], float], wake: Callable[[], None]) -> None:
        self.shown: Notice | None = None
        self.problems: list[str] = []
        """Errors in reading or writing stored data. They are printed again at exit."""
        self.farewell: Callable[[], str] = lambda: "Thanks for playing."
        """Returns the goodbye line. It is a function so that it can tell whether saving worked."""
        self.share: dict[str, list[str]] = {}
        """For each game whose daily was finished, the text to print for pasting to friends."""
        self._clock, self._wake = clock, wake
        self._stays_until = 0.0

    def say(self, text: str, ink: Ink = TEXT) -> None:
        """Show a message until the next key press."""
        self.clear()
        self.shown = self.shown or Notice(text, ink)
        self._wake()

    def announce(self, text: str) -> None:
        """Show a message that key presses cannot clear until there has been time to read it."""
        self._hold(Notice(text, ACCENT), _ANNOUNCEMENT_SECONDS)

    def clear(self) -> None:
        if self._clock() >= self._stays_until:
            self.shown = None

    def parting(self) -> list[str]:
        """The lines to print when the program ends."""
        return [self.farewell(), *(line for lines in self.share.values() for line in ("", *lines))]

    def refuse(self, error: Exception) -> None:
        """Show why the player's request failed."""
        self.say(_sentence(error), BAD)

    def report(self, error: Exception) -> None:
        """Show a storage error, unless it was shown before. Any other error is a bug: raise it."""
        if not isinstance(error, InputError | OSError):
            raise error
        if str(error) not in self.problems:
            self.problems = [*self.problems[-19:], str(error)]
            self._hold(Notice(_sentence(error), BAD), _PROBLEM_SECONDS)

    def _hold(self, notice: Notice, seconds: float) -> None:
        self.shown, self._stays_until = notice, self._clock() + seconds
        self._wake()


def _sentence(error: Exception) -> str:
    # Shorten paths in the message.
    text = re.sub(r"(\S{20})\S{10,}(\S{40})", r"\1..\2", str(error)[:2000])
    starts_with_a_word = text.split(" ")[0].isalpha()
    return text[:1].upper() + text[1:] if starts_with_a_word else text
