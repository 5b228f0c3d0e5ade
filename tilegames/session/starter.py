"""The ways into a game: a deal, a save, a daily, and on from the last one."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from tilegames.engine.comments import notice_of, own_seed
from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Match, new_seed
from tilegames.engine.options import Options
from tilegames.engine.playback import Playback
from tilegames.engine.record import Record
from tilegames.games import catalog
from tilegames.play.bots.entrants import Entrants
from tilegames.play.policy import SpoilerPolicy
from tilegames.play.seating import seat_for
from tilegames.play.table import Player, Table
from tilegames.screens.router import To
from tilegames.screens.screen import Ui
from tilegames.session import dealing
from tilegames.session.jobs import Jobs
from tilegames.session.session import Session, Viewer
from tilegames.storage.saves import Save, Warn
from tilegames.storage.store import Store
from tilegames.storage.worker import Lane

T = TypeVar("T")


class Starter:
    def __init__(self, ui: Ui, store: Store, jobs: Jobs, remote: bool) -> None:
        self.save_seconds = 4.0
        self.secrets = SpoilerPolicy()
        self.on_session: Callable[[Session], None] = lambda _: None
        self.entrants: Entrants | None = None
        """The programs that take seats in every new game."""
        self._tries: Counter[tuple[str, str]] = Counter()
        self._ui, self._store, self._jobs, self._remote = ui, store, jobs, remote

    @property
    def has_bots(self) -> bool:
        """Then a person's saves are not carried on in place of a deal."""
        return bool(self.entrants and self.entrants.programs)

    def fetch(
        self,
        job: Callable[[], T],
        then: Callable[[T], object],
        failed: Callable[[Exception], None] | None = None,
        lane: Lane = Lane.READING,
        drop: Callable[[T], object] = lambda _: None,
    ) -> None:
        """Make something to open, off the loop. If the player has moved on by then, drop it."""
        stack, fail = self._ui.router.stack, failed or self._ui.notices.refuse
        asked_from = stack[-1:]

        def fetched(result: T) -> None:
            try:
                (then if stack[-1:] == asked_from else drop)(result)
            except InputError as error:
                fail(error)

        self._jobs.run(job, fetched, fail, lane)

    def setup(self, game: Game[Any], options: Options, seed: str | None) -> Setup:
        """It may read files, unless the player is remote."""
        if self._remote:
            dealing.refuse_files(game, options)
        return dealing.setup_of(game, options, seed)

    def deal(
        self, game: Game[Any], options: Options, seed: str, then: Callable[[Setup], object]
    ) -> None:
        self.fetch(partial(self.setup, game, options, seed), then)

    def start(self, deal: Callable[[], Match[Any]], record: Path | None = None) -> None:
        """Sitting down is off the loop too, since a shared file may be locked."""
        self.fetch(
            lambda: self._seat(deal()),
            partial(self._open, record=record),
            drop=lambda player: player.table.leave(player),
        )

    def resume(self, save: Save) -> None:
        self._carry_on(lambda warn: (save.load(catalog.find, warn), save), Lane.READING)

    def replay(self, read: Callable[[], Record], source: str, own: bool = False) -> None:
        def show(playback: Playback) -> None:
            if not own and (reason := self.secrets.why_hidden(playback.match, whole=True)):
                raise InputError(reason)
            self._ui.router.go(To.REPLAY, playback)

        self.fetch(lambda: Playback(read(), catalog.find, source), show)

    def daily(self, game: Game[Any]) -> None:
        self._carry_on(partial(dealing.todays_daily, game, self._store), Lane.SCORES)

    def again(self, session: Session) -> None:
        """A new deal with the same options. A board file that has gone is still in the last."""
        game, last = catalog.find(session.about.name), session.match
        if reason := session.table.policy.why_not("new"):
            self._ui.notices.say(reason)
        elif not session.table.private:
            session.table.ask_to_restart(session.player)
        elif not dealing.is_free_deal(last):
            self.retry(session, own_seed(last.setup.boards[0]) or new_seed())
        else:
            seed = new_seed()
            self.fetch(
                lambda: Match(game, self.setup(game, last.setup.options, seed)),
                self.play,
                lambda _: self.play(Match(game, last.setup._replace(seed=seed))),
            )

    def retry(self, session: Session, seed: str | None = None) -> None:
        def start_over() -> None:
            session.abandon()
            self.play(dealing.retry(catalog.find(session.about.name), session.match, seed))

        if session.match.origin.daily and not session.match.finished:
            answers = {"Carry on": lambda: None, "Give up, and practise": start_over}
            self._ui.router.go(To.QUESTION, "Daily", "Only this first attempt counts.", answers)
        else:
            start_over()

    def next(self, session: Session) -> None:
        """After the last board of a pack comes its map."""
        game, last = catalog.find(session.about.name), session.match

        def find() -> tuple[Match[Any] | None, Save | None]:
            match = dealing.following(game, last, self._store, paths=not self._remote)
            if match and match.origin.pack and session.table.policy.scored:
                left = dealing.BoardsLeft(game, self._store.saves)
                return match, left.save_of(match.origin.key, match.setup.options)
            return match, None

        def open_it(found: tuple[Match[Any] | None, Save | None]) -> None:
            match, left = found
            if left:
                self.resume(left)
            elif match:
                self.play(match)
            else:
                self._ui.router.go(To.MAP, game, last.origin.pack)
                self._ui.notices.say("Every board is won. Now for the stars!")

        self.fetch(find, open_it)

    def play(
        self, match: Match[Any], record: Path | None = None, resumed: Save | None = None
    ) -> None:
        self._open(Table(match).join() if resumed else self._seat(match), record, resumed)

    def _seat(self, match: Match[Any]) -> Player[Any]:
        return seat_for(match, self._jobs.worker.post, self.entrants)

    def _open(self, player: Player[Any], record: Path | None, resumed: Save | None = None) -> None:
        session = self.session(player, record, resumed)
        match = session.match
        self._ui.router.enter(To.PLAY, session)
        if resumed and not session.waits_for_player:
            self._ui.router.stack[-1].interrupt()
        if notice := notice_of(match.game, match.setup):
            self._ui.notices.say(notice)
        if session.table.policy.scored and (pack := match.origin.pack):
            self._jobs.run(partial(self._store.choices.remember, match.game.about.name, pack))

    def session(
        self,
        player: Player[Any],
        record: Path | None = None,
        resumed: Save | None = None,
        kind: type[Session] = Session,
    ) -> Session:
        ui, store, jobs = self._ui, self._store, self._jobs
        viewer = Viewer(
            store, jobs, ui.clock, self.save_seconds, self._remote, self._tries, ui.notices.share
        )
        session = kind(player, viewer, record, resumed)
        self.on_session(session)
        return session

    def _carry_on(self, find: Callable[[Warn], tuple[Match[Any], Save | None]], lane: Lane) -> None:
        problems: list[InputError] = []

        def play(found: tuple[Match[Any], Save | None]) -> None:
            self.play(found[0], resumed=found[1])
            for problem in problems:
                self._ui.notices.report(problem)

        self.fetch(partial(find, problems.append), play, lane=lane)
