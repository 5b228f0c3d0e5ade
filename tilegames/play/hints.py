"""Hints for one player. Whoever follows a hint is sure to get the next, and at once."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tilegames.engine.core import Status
from tilegames.engine.errors import InputError, Refused
from tilegames.engine.match import Match
from tilegames.engine.search import Finding, Search, TimedSearch, Verdict
from tilegames.ui.loop import SLICE_SECONDS

HINT_SECONDS = 3.0
_SECONDS_PER_POSITION = 0.25


class Hints:
    def __init__(self) -> None:
        self._line: list[tuple[Any, str]] = []
        """Each position of the last win that was found, and its move."""

    def search(self, match: Match[Any]) -> Search:
        game, state, tick = match.game, match.state, match.tick
        for known, move in self._line:
            if known == state:
                yield Finding(Verdict.WINS, (move,))
        for finding in game.hint(state, tick):
            if finding and finding.verdict is Verdict.WINS:
                line = []
                with suppress(Refused, InputError, ValueError):  # Only its first move is promised.
                    for move in finding.script:
                        line.append((state, move))
                        state = game.apply(state, game.parse(move)[0], tick)
                        yield None
                self._line = line if game.status(state) is Status.WON else []
            yield finding


def moves_back_to_a_win(match: Match[Any]) -> Iterator[int | None]:
    """Yield None while thinking, then how many moves to undo, if any number will do."""
    for moves, state in enumerate(reversed(match.past), 1):
        seconds = HINT_SECONDS if moves == len(match.past) else _SECONDS_PER_POSITION
        search = TimedSearch(match.game.hint(state, match.tick), seconds)
        while not search.done:
            search.think(SLICE_SECONDS)
            yield None
        if search.best.verdict is Verdict.WINS:
            yield moves
