"""Tracks which boards people are competing on, so that the server shows no solution to them.

Games are compared by their boards as well as their seeds, since a board can be opened in many ways.
"""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Any

from tilegames.club.club import Club, deal_of
from tilegames.club.competition import Competition
from tilegames.engine.core import Setup
from tilegames.engine.daily import daily_match
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.identity import layout_key
from tilegames.engine.match import Match
from tilegames.play.policy import SpoilerPolicy

_DATED_SEED = re.compile(r"(?:daily-)?(\d{4}-\d\d-\d\d)")
_key_of = lru_cache(maxsize=512)(layout_key)


@lru_cache(maxsize=32)
def daily_setup(game: Game[Any], day: date) -> Setup | None:
    try:
        return daily_match(game, day).setup
    except InputError:  # A plug-in that cannot deal without a file has no daily.
        return None


class ServerSpoilerPolicy(SpoilerPolicy):
    """Refuses solutions and replays of today's dailies, and of open contests and races."""

    def __init__(self, club: Club, competitions: Iterable[Competition]) -> None:
        self._club, self._competitions = club, competitions

    def why_no_solver(self, match: Match[Any]) -> str:
        name = match.game.about.name
        races = [each.entrants[0].match for each in self._competitions if each.noun == "race"]
        deals = [(each.setup, "a race") for each in races if each.game.about.name == name]
        what = self._contested_as(match, [*self._contests(name), *deals])
        return what and f"This board is {what}, so the computer will not play it for now."

    def why_hidden(self, match: Match[Any], whole: bool = False) -> str:
        contests = self._contests(match.game.about.name)
        firsts = [(setup._replace(boards=setup.boards[:1]), what) for setup, what in contests]
        what = self._contested_as(match, firsts, whole)
        return what and f"This board is {what}, so it stays hidden for now."

    def _contests(self, game: str) -> list[tuple[Setup, str]]:
        live = self._club.live_contests()
        return [(deal_of(each.deal).setup, "a contest") for each in live if each.game == game]

    def _contested_as(
        self, match: Match[Any], deals: list[tuple[Setup, str]], whole: bool = False
    ) -> str:
        """What the match's board is in use for, such as "a contest", or "" if nothing."""
        game, seed = match.game, match.setup.seed
        today = datetime.fromtimestamp(self._club.now(), UTC).date()
        if (dated := _DATED_SEED.fullmatch(seed)) and dated[1] >= str(today):
            return "a daily"
        reached = match.setup.boards[: None if whole else game.boards_needed(match.state)]
        keys = set(map(_key_of, reached)) if match.can.solver else set()
        for setup, what in [*deals, (daily_setup(game, today), "today's daily")]:
            if setup and (seed == setup.seed or not keys.isdisjoint(map(_key_of, setup.boards))):
                return what
        return ""
