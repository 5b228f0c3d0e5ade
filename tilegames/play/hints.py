"""Hints for one player. Whoever follows a hint is sure to get the next, and at once."""

from contextlib import suppress
from typing import Any

from tilegames.engine.core import Status
from tilegames.engine.errors import InputError, Refused
from tilegames.engine.match import Match
from tilegames.engine.search import Finding, Search, Verdict

HINT_SECONDS = 3.0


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
