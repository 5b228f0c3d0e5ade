"""Finds hints for a puzzle, and the last position from which it could be won."""

from collections.abc import Generator
from contextlib import suppress
from typing import Any

from tilegames.engine.core import Status
from tilegames.engine.errors import InputError, Refused
from tilegames.engine.match import Match
from tilegames.engine.search import Finding, Search, TimedSearch, Verdict
from tilegames.ui.work import in_slices

HINT_SECONDS = 3.0
_SECONDS_PER_POSITION = 0.25


class Hints:
    """Remembers the last solution found, so that following a hint gets the next one at once."""

    def __init__(self) -> None:
        self._solution: list[tuple[Any, str]] = []
        """Each position on the way to the win, with the move to make there."""

    def search(self, match: Match[Any]) -> Search:
        game, state, tick = match.game, match.state, match.tick
        for known, move in self._solution:
            if known == state:
                yield Finding(Verdict.WINS, (move,))
        for finding in game.hint(state, tick):
            if finding and finding.verdict is Verdict.WINS:
                solution = []
                # A game promises only that the first move of a hint is right.
                with suppress(Refused, InputError, ValueError):
                    for move in finding.script:
                        solution.append((state, move))
                        state = game.apply(state, game.parse(move)[0], tick)
                        yield None
                self._solution = solution if game.status(state) is Status.WON else []
            yield finding


def moves_back_to_a_win(match: Match[Any]) -> Generator[None, None, int]:
    """A task that returns how many moves to undo before a win is possible, or 0 if none is."""
    for moves, state in enumerate(reversed(match.past), 1):
        seconds = HINT_SECONDS if moves == len(match.past) else _SECONDS_PER_POSITION
        search = TimedSearch(match.game.hint(state, match.tick), seconds)
        yield from in_slices(search)
        if search.best.verdict is Verdict.WINS:
            return moves
    return 0
