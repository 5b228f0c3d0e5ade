"""A player's dailies: which attempt counts, storing it, and the days played so far."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from tilegames.engine.core import Status
from tilegames.engine.daily import LATE, PRACTICE, daily_match, streaks
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Match, Origin
from tilegames.engine.record import record_of
from tilegames.engine.stars import Award, help_used
from tilegames.engine.text import count
from tilegames.session.jobs import Jobs
from tilegames.session.share import Share, squares_of
from tilegames.storage.progress import DailyResult
from tilegames.storage.records import read_record
from tilegames.storage.saves import Save, Warn
from tilegames.storage.store import Store, now, today
from tilegames.storage.worker import Lane


class DailyHistory(NamedTuple):
    """One player's attempts at one game's dailies."""

    attempts: dict[date, DailyResult]

    @property
    def streaks(self) -> tuple[int, int]:
        """The present streak and the longest."""
        return streaks([day for day, each in self.attempts.items() if each.adds_to_streak], today())

    def is_open(self, day: date) -> bool:
        """Whether the day's first attempt, which is the scored one, is unplayed or unfinished."""
        return day not in self.attempts or not self.attempts[day].is_finished


def time_until_next() -> str:
    hours, minutes = divmod(24 * 60 - now().hour * 60 - now().minute, 60)
    return f"Next in {hours} h {minutes:02} min, at 00:00 UTC"


def check_day(day: date | None) -> date:
    """The day that was asked for, or else today. Raises `InputError` if it is in the future."""
    if day and day > today():
        raise InputError(f"the daily of {day} is not out yet; today is {today()} in UTC")
    return day or today()


def open_daily(
    game: Game[Any], store: Store, day: date | None, warn: Warn
) -> tuple[Match[Any], Save | None]:
    """Start a daily, or resume its saved first attempt. Any later attempt is only practice."""
    match = daily_match(game, day := check_day(day))
    attempt, is_first = None, False
    try:
        attempt = store.progress.attempts(game.about.name).get(day)
        is_first = attempt is None
    except InputError as error:
        warn(error)
    try:
        if save := _save_of_attempt(game, store, day, attempt):
            return save.load(lambda _: game, warn), save
    except InputError as error:
        warn(error)
    if not is_first:
        match.origin = _as_practice(match.origin)
    elif day < today():
        match.origin = match.origin._replace(table=LATE)
    return match, None


def _save_of_attempt(
    game: Game[Any], store: Store, day: date, attempt: DailyResult | None
) -> Save | None:
    saves = store.saves.automatic(game.about.name) if store.saves else []
    if attempt:
        unfinished = [] if attempt.is_finished else saves
        return next((save for save in unfinished if attempt.id in save.path.name), None)
    # Look for a save of this daily too, in case the database could not be written when it began.
    for save in reversed(saves):
        with suppress(InputError):
            if read_record(save.path).origin.daily == str(day):
                return save
    return None


def _as_practice(origin: Origin) -> Origin:
    return Origin(key=origin.key, table=PRACTICE)


class DailyAttempt:
    """Stores the start and the end of a match, if it is the first attempt at a daily."""

    def __init__(
        self, match: Match[Any], store: Store, jobs: Jobs, to_print: dict[str, list[str]]
    ) -> None:
        """When the daily ends, its shareable text is stored in `to_print` under the game's name."""
        self.share: Share | None = None
        """The result to share with friends, or None until the finished attempt is stored."""
        self._match, self._progress, self._jobs = match, store.progress, jobs
        self._to_print = to_print
        self._day, self._game = match.origin.daily, match.game.about.name
        self._begun = DailyResult(match.id, Status.PLAYING, late=match.origin.table == LATE)
        self._has_begun = self._was_second = False

    @property
    def remark(self) -> str:
        """A line for the game-over screen: the streak, or why this attempt did not add to it."""
        if self._was_second:
            return "Practice: you began this daily in another window first"
        if self.share and self.share.attempt.late:
            return "Played late, so no streak"
        streak = self.share.streak if self.share else 0
        return f"Streak: {count(streak, 'day')}" if streak else ""

    def begin(self) -> None:
        """Store that the first move has been made."""
        if self._day and not self._has_begun:
            self._has_begun = True
            self._jobs.run(partial(self._store, self._begun), self._stored, lane=Lane.SCORES)

    def end(self, status: Status, award: Award | None, summary: str) -> Callable[[], Origin]:
        """Store the result on a worker thread, and return a function for a later `Lane.SCORES` job.

        That function retries the write if it failed, and returns the `Origin` that chooses the
        match's score table: the daily's for a first attempt, and otherwise the practice one.
        """
        match, origin = self._match, self._match.origin
        if not origin.daily:
            return lambda: origin
        won, record = status is Status.WON, record_of(match)
        award = award if won else None
        facts = "; ".join(filter(None, self._facts(won, award, summary)))
        attempt = self._begun._replace(status=status, stars=award.stars if award else 0)
        attempt = attempt._replace(summary=facts)
        is_first: list[bool] = []

        def store() -> Share | None:
            whole = attempt._replace(squares=squares_of(match.game, record, won))
            is_first.append(self._store(whole))
            streak = DailyHistory(self._progress.attempts(self._game)).streaks[0]
            day = date.fromisoformat(self._day)
            return Share(match.game.about.title, day, whole, streak) if is_first[0] else None

        def ranked_as() -> Origin:
            counts = is_first[0] if is_first else self._store(attempt)
            return origin if counts else _as_practice(origin)

        self._jobs.run(store, self._ended, lane=Lane.SCORES)
        return ranked_as

    def _facts(self, won: bool, award: Award | None, summary: str) -> list[str]:
        match = self._match
        reached = match.game.race_progress(match.state, match.tick)
        return [
            str(award.rating) if award and award.rating else "",
            "" if won or reached == str(match.score) else f"ended with {reached}",
            summary,
            f"with {help_used(match)}" if match.assisted else "",
        ]

    def _store(self, attempt: DailyResult) -> bool:
        return self._progress.note_attempt(self._game, self._day, attempt)

    def _stored(self, is_first: bool) -> None:
        if not is_first:
            self._was_second, self._match.origin = True, _as_practice(self._match.origin)

    def _ended(self, share: Share | None) -> None:
        self._stored(is_first=share is not None)
        if share:
            self.share, self._to_print[self._game] = share, share.lines()
