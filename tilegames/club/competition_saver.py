"""Saves competitions while they run, and their results when they end, all off the loop."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from tilegames.club import match_files
from tilegames.club.club import Club, deal_of
from tilegames.club.club_snapshot import Contest
from tilegames.club.competition import RETURN_SECONDS, Competition, ContestAttempt, attempt_name
from tilegames.club.match_files import Holder, MatchFolder, Racer
from tilegames.club.people import Entrant
from tilegames.club.race import Race
from tilegames.club.server_match import MatchResult, ServerMatch
from tilegames.engine.core import Status
from tilegames.engine.errors import InputError
from tilegames.engine.match import Match, new_id
from tilegames.engine.record import loads, record_of
from tilegames.engine.restore import FindGame, restore
from tilegames.storage.worker import IoWorker
from tilegames.ui.timing import Timers

RESTART_RETURN_SECONDS = 900
"""How long players have to come back after the server restarts."""


class CompetitionSaver:
    """Writes matches, races and contest attempts to disk, and reopens them after a restart."""

    def __init__(
        self,
        folder: Path,
        club: Club,
        worker: IoWorker,
        find_game: FindGame,
        complain: Callable[[Exception], None],
    ) -> None:
        self.on_forfeit: Callable[[Entrant, Status], None] = lambda *_: None
        """Stores a score after a forfeit. After a normal end, each player's session does that."""
        self.complain = complain
        self._files, self._attempts = MatchFolder(folder), MatchFolder(folder)
        self._club, self._worker, self._find_game = club, worker, find_game
        self._started = club.now()
        self._writing: set[Competition] = set()

    def save(self, competition: Competition, urgently: bool = True) -> bool:
        """Queue a save, and return True. If one is queued and this is not urgent, return False."""
        if competition in self._writing and not urgently:
            return False
        self._writing.add(competition)

        def done(outcome: object) -> None:
            self._writing.discard(competition)
            if isinstance(outcome, Exception):
                self.complain(outcome)

        if isinstance(competition, ContestAttempt):
            self._save_attempt(competition, done)
        else:
            self._worker.run(self._writer(competition), done, done)
        if urgently and isinstance(competition, Race) and (places := competition.final_places()):
            self._club.run(partial(self._club.file.note_race_places, places))
        return True

    def store_result(self, match: ServerMatch, result: MatchResult) -> None:
        """Update the ratings, and store the scores if the match ended in a forfeit."""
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
        """Load the matches and races that a member was in when a server stopped.

        If several servers share the folder, the first that one of its players logs in to gets it.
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
        """Load or begin a member's attempt, or raise `InputError`. Run this through `Club.run`."""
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
        """A job that writes a competition as it is now, or deletes it if it cannot be resumed."""
        name, entrants, files = competition.name, competition.entrants, self._files
        playing = [each.key for each in entrants if each.in_play]
        if isinstance(competition, Race) and any(playing) and not competition.over:
            records = [record_of(each.match, resumable=True) for each in entrants]
            racers = [
                Racer(each.key, each.name, each.place, each.out or (each.in_play and not each.key))
                for each in entrants
            ]
            return lambda: files.write(name, match_files.race_text(records, racers))
        if playing and all(playing) and not competition.over:
            record = record_of(entrants[0].match, resumable=True)
            holders = {each.seat or "": Holder(each.key, each.name) for each in entrants}
            return lambda: files.write(name, match_files.match_text(record, holders))
        return lambda: files.drop(name)

    def _save_attempt(self, attempt: ContestAttempt, done: Callable[[object], None]) -> None:
        match, is_over = attempt.entrants[0].match, attempt.over
        record = record_of(match, resumable=not match.finished)
        status = match.status if match.finished else Status.PLAYING

        def write() -> None:
            self._club.file.save_attempt(record, status.value)
            if is_over:
                self._attempts.release(attempt.name)

        self._club.run(write, done, done)
        if is_over:
            self._club.refresh()

    def _claim(self, key: str) -> list[tuple[Callable[..., Competition], float]]:
        found: list[tuple[Callable[..., Competition], float]] = []
        joined = self._club.snapshot.joined
        keys = {key, *(other for other, member in joined.items() if member == key)}
        for path in self._files.unclaimed(keys):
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
                    # The file stays locked by this server, so the error is logged only once.
                    self.complain(error)
        return found

    def _read(self, path: Path) -> Callable[..., Competition]:
        if path.suffix == ".race":
            return partial(Race, match_files.read_race(path, self._find_game), name=path.name)
        return partial(ServerMatch, *match_files.read_match(path, self._find_game), name=path.name)
