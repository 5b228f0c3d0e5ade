"""Keeps competitions on disk while they run, and their results when they end. None of it waits."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from tilegames.club.attempt import Attempt, attempt_name
from tilegames.club.club import Club, deal_of
from tilegames.club.competition import RETURN_SECONDS, Competition
from tilegames.club.match import Result, ServerMatch
from tilegames.club.people import Entrant
from tilegames.club.race import Race
from tilegames.engine.core import Status
from tilegames.engine.errors import InputError
from tilegames.engine.match import Match, new_id
from tilegames.engine.record import loads, record_of
from tilegames.engine.restore import FindGame, restore
from tilegames.storage import matches
from tilegames.storage.club import Contest
from tilegames.storage.matches import Holder, MatchFolder, Racer
from tilegames.storage.worker import IoWorker
from tilegames.ui.timing import Timers

RESTART_RETURN_SECONDS = 900


class Archive:
    def __init__(
        self,
        folder: Path,
        club: Club,
        worker: IoWorker,
        find_game: FindGame,
        complain: Callable[[Exception], None],
    ) -> None:
        self.on_forfeit: Callable[[Entrant, Status], None] = lambda *_: None
        """Stores a score. A game that is played to its end is stored by each player's screen."""
        self.complain = complain
        self._files, self._attempts = MatchFolder(folder), MatchFolder(folder)
        self._club, self._worker, self._find_game = club, worker, find_game
        self._started = club.now()
        self._writing: set[Competition] = set()

    def keep(self, competition: Competition, urgently: bool = True) -> bool:
        """Says whether it did: what is not urgent does not queue up behind a slow disk."""
        if competition in self._writing and not urgently:
            return False
        self._writing.add(competition)

        def done(outcome: object) -> None:
            self._writing.discard(competition)
            if isinstance(outcome, Exception):
                self.complain(outcome)

        if isinstance(competition, Attempt):
            self._keep_attempt(competition, done)
        else:
            self._worker.run(self._writer(competition), done, done)
        return True

    def settle(self, match: ServerMatch, result: Result) -> None:
        keys = [each.key for each in match.entrants]
        if not result.match.finished:
            for entrant, status in zip(match.entrants, result.statuses, strict=True):
                self.on_forfeit(entrant, status)

        def tell(changes: list[tuple[int, int]]) -> None:
            for entrant, (before, after) in zip(match.entrants, changes, strict=False):
                entrant.rating = f"Rating {after} ({after - before:+})"
            match.table.announce()
            self._club.refresh()

        if all(keys) and keys[0] != keys[1]:
            first, second = (status is Status.WON for status in result.statuses)
            played = (result.match.id, result.match.game.about.name)
            share = (1 + first - second) / 2
            self._club.run(lambda: self._club.file.rate(*played, keys, share), tell)

    def reopen(self, key: str, timers: Timers, then: Callable[[list[Competition]], None]) -> None:
        """Take up what a stopped server left of one player's.

        Of several servers, the one that a player first returns to gets it.
        """

        def failed(error: Exception) -> None:
            self.complain(error)
            then([])

        def build(found: list[tuple[Callable[..., Competition], float]]) -> None:
            competitions = [make(timers=timers) for make, _ in found]
            for competition, (_, seconds) in zip(competitions, found, strict=True):
                competition.wait_for_absent(max(seconds, RETURN_SECONDS))
            then(competitions)

        self._worker.run(partial(self._claim, key), build, failed)

    def open_attempt(self, contest: Contest, key: str) -> Match[Any]:
        """For the club's worker. Raises `InputError` if the attempt cannot be played."""
        name = attempt_name(contest, key)
        if not self._attempts.claim(name):
            raise InputError("your attempt is open on another server")
        try:
            fresh = deal_of(contest.deal)._replace(id=new_id())
            status, save = self._club.file.attempt(contest.number, key, fresh)
            if status != Status.PLAYING:
                raise InputError("you have had your one attempt")
            return restore(loads(save, "your attempt"), self._find_game, "your attempt")
        except InputError:
            self._attempts.release(name)
            raise

    def _writer(self, competition: Competition) -> Callable[[], None]:
        name, entrants, files = competition.name, competition.entrants, self._files
        playing = [each.key for each in entrants if each.in_play]
        if isinstance(competition, Race) and any(playing) and not competition.over:
            records = [record_of(each.match, resumable=True) for each in entrants]
            racers = [
                Racer(each.key, each.name, each.place, each.out or (each.in_play and not each.key))
                for each in entrants
            ]
            return lambda: files.keep(name, matches.race_text(records, racers))
        if playing and all(playing) and not competition.over:
            record = record_of(entrants[0].match, resumable=True)
            holders = {each.seat or "": Holder(each.key, each.name) for each in entrants}
            return lambda: files.keep(name, matches.match_text(record, holders))
        return lambda: files.drop(name)

    def _keep_attempt(self, attempt: Attempt, done: Callable[[object], None]) -> None:
        match, is_over = attempt.entrants[0].match, attempt.over
        record = record_of(match, resumable=not match.finished)
        status = match.status if match.finished else Status.PLAYING

        def write() -> None:
            self._club.file.keep_attempt(record, status.value)
            if is_over:
                self._attempts.release(attempt.name)

        self._club.run(write, done, done)
        if is_over:
            self._club.refresh()

    def _claim(self, key: str) -> list[tuple[Callable[..., Competition], float]]:
        found: list[tuple[Callable[..., Competition], float]] = []
        for path in self._files.unclaimed(key):
            with suppress(FileNotFoundError):
                since = max(self._started, path.stat().st_mtime)
                seconds = since + RESTART_RETURN_SECONDS - self._club.now()
                if not self._files.claim(path.name):
                    continue
                if seconds <= 0:
                    self._files.drop(path.name)
                    continue
                try:
                    found.append((self._read(path), seconds))
                except InputError as error:
                    self.complain(error)  # It stays claimed, so this is said once.
        return found

    def _read(self, path: Path) -> Callable[..., Competition]:
        if path.suffix == ".race":
            return partial(Race, matches.read_race(path, self._find_game), name=path.name)
        return partial(ServerMatch, *matches.read_match(path, self._find_game), name=path.name)
