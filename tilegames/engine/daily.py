"""The daily challenge: each game's board for a date, and streaks of days won."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import Any

from tilegames.engine.game import Game
from tilegames.engine.match import Match, Origin
from tilegames.engine.packs.bundled import bundled_pack

PRACTICE = "daily practice"
"""The name of the score table for repeat attempts at a daily."""
LATE = "played late"
"""The `Origin.table` of a first attempt at an earlier day's daily. It does not extend a streak."""
_DAY = timedelta(days=1)


def daily_match(game: Game[Any], day: date) -> Match[Any]:
    """Create the match for a day's daily challenge. It depends only on the game and the date."""
    weekday, seed = day.weekday(), f"daily-{day}"
    options, pack_name = game.daily_deal(weekday)
    if not pack_name:
        return Match(game, game.new_setup(options, seed), Origin(daily=str(day)))
    pack = bundled_pack(game, pack_name)
    numbers = [n for n, each in enumerate(pack.boards) if not each.board.note("lesson")]
    first, last = (part * len(numbers) // 7 for part in (weekday, weekday + 1))
    band = numbers[first:last] or numbers[first:]
    match = pack.match(game, band[day.toordinal() // 7 % len(band)], over=options, seed=seed)
    match.origin = Origin(key=match.origin.key, daily=str(day))
    return match


def streaks(won: Collection[date], today: date) -> tuple[int, int]:
    """The present streak and the longest. A streak that ended yesterday can still be continued."""
    runs: dict[date, int] = {}
    for day in sorted(won):
        runs[day] = runs.get(day - _DAY, 0) + 1
    return runs.get(today) or runs.get(today - _DAY, 0), max(runs.values(), default=0)
