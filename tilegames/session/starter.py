"""Starts games: a new deal, a save, a daily, a retry or the next board."""

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from tilegames.engine.comments import notice_of, own_seed
from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Match, Origin, new_seed
from tilegames.engine.options import Options
from tilegames.engine.packs.bundled import bundled_names, bundled_pack
from tilegames.engine.playback import Playback
from tilegames.engine.record import Record
from tilegames.games import catalog
from tilegames.play.bots.entrants import Entrants
from tilegames.play.policy import NEW_GAME, TRIAL, SpoilerPolicy
from tilegames.play.seating import seat_for
from tilegames.play.table import Host, Player, Table
from tilegames.session import dealing
from tilegames.session.daily import open_daily
from tilegames.session.jobs import Jobs
from tilegames.session.notices import Notices
from tilegames.session.session import Session, Viewer
from tilegames.storage.saves import Save, Warn
from tilegames.storage.store import Store
from tilegames.storage.worker import Lane

T = TypeVar("T")
S = TypeVar("S", bound=Session)


class GameNavigator(Protocol):
    """Opens the screens that starting a game can lead to."""

    def top_screen(self) -> object:
        """The screen that is showing. It is used only to tell whether the player has moved on."""

    def play(self, session: Session, paused: bool = False) -> None: ...

    def replay(self, playback: Playback) -> None: ...

    def map(self, game: Game[Any], pack: str, number: int | None = None) -> None: ...

    def question(
        self, title: str, text: str, answers: Mapping[str, Callable[[], object]]
    ) -> None: ...


class _TrialHost(Host):
    policy = TRIAL


class Starter:
    """Deals or loads a game off the event loop, makes its `Session`, and opens it."""

    def __init__(
        self,
        go: GameNavigator,
        store: Store,
        jobs: Jobs,
        notices: Notices,
        clock: Callable[[], float],
        remote: bool,
    ) -> None:
        self.remote = remote
        """Whether the player came in through `serve` or `kiosk`, and so may not name files."""
        self.save_seconds = 4.0
        self.spoilers = SpoilerPolicy()
        self.on_session: Callable[[Session], None] = lambda _: None
        self.entrants: Entrants | None = None
        """The user's bots, which take seats in every new game."""
        self._tries: Counter[tuple[str, str]] = Counter()
        self._go, self._store, self._jobs = go, store, jobs
        self._notices, self._clock = notices, clock

    @property
    def has_bots(self) -> bool:
        """Whether the user's bots are playing. If so, boards are dealt anew and never resumed."""
        return bool(self.entrants and self.entrants.programs)

    def fetch(
        self,
        job: Callable[[], T],
        then: Callable[[T], object],
        failed: Callable[[Exception], None] | None = None,
        lane: Lane = Lane.READING,
        drop: Callable[[T], object] = lambda _: None,
    ) -> None:
        """Run `job` off the loop, and pass its result to `then`.

        If the player has gone to another screen meanwhile, the result goes to `drop` instead.
        """
        asked_from, fail = self._go.top_screen(), failed or self._notices.refuse

        def fetched(result: T) -> None:
            try:
                (then if self._go.top_screen() is asked_from else drop)(result)
            except InputError as error:
                fail(error)

        self._jobs.run(job, fetched, fail, lane)

    def setup(self, game: Game[Any], options: Options, seed: str | None) -> Setup:
        """Deal a game. Raise `InputError` if a remote player's options name a file."""
        if self.remote:
            dealing.refuse_files(game, options)
        return dealing.setup_of(game, options, seed)

    def free_deal(
        self, game: Game[Any], options: Options, seed: str | None, place: Origin
    ) -> Match[Any]:
        """Set up a game for the menus' Free play.

        A campaign starts at the pack board `place`, if any.
        """
        if place.pack and dealing.follows_pack(game, options):
            if self.remote:
                dealing.refuse_files(game, options)
            pack = self._store.library.open(game, place.pack, paths=not self.remote)
            return dealing.run_from(game, pack, place.number, options, seed)
        return Match(game, self.setup(game, options, seed))

    def deal(
        self, game: Game[Any], options: Options, seed: str, then: Callable[[Setup], object]
    ) -> None:
        self.fetch(partial(self.setup, game, options, seed), then)

    def start(self, deal: Callable[[], Match[Any]], record: Path | None = None) -> None:
        """Deal a match and take a seat, both off the loop, since a shared file may be locked."""
        self.fetch(
            lambda: self._seat(deal()),
            partial(self._open, record=record),
            drop=lambda player: player.table.leave(player),
        )

    def resume(self, save: Save) -> None:
        self._carry_on(lambda warn: (save.load(catalog.find, warn), save), Lane.READING)

    def replay(self, read: Callable[[], Record], source: str, own: bool = False) -> None:
        def show(playback: Playback) -> None:
            if not own and (reason := self.spoilers.why_hidden(playback.match, whole=True)):
                raise InputError(reason)
            self._go.replay(playback)

        self.fetch(lambda: Playback(read(), catalog.find, source), show)

    def daily(self, game: Game[Any], day: date) -> None:
        self._carry_on(partial(open_daily, game, self._store, day), Lane.SCORES)

    def lessons(self, game: Game[Any]) -> None:
        """Open the first board not yet won in the game's first pack, which begins with lessons."""

        def deal() -> Match[Any]:
            pack = bundled_pack(game, bundled_names(game)[0])
            return pack.match(game, pack.first_to_play(dealing.known_stars(game, self._store)))

        self.start(deal)

    def again(self, session: Session) -> None:
        """Deal again with the same options. If the board's file has gone, reuse the last board."""
        game, last = catalog.find(session.about.name), session.match
        if reason := session.table.policy.why_not(NEW_GAME):
            self._notices.say(reason)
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
            self._go.question("Daily", "Only this first attempt counts.", answers)
        else:
            start_over()

    def next(self, session: Session) -> None:
        """Go on to the next board or deal. If the whole pack is won, show its map."""
        game, last = catalog.find(session.about.name), session.match

        def find() -> tuple[Match[Any] | None, Save | None]:
            match = dealing.following(game, last, self._store, paths=not self.remote)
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
                self._go.map(game, last.origin.pack)
                self._notices.say("Every board is won. Now for the stars!")

        self.fetch(find, open_it)

    def play(
        self, match: Match[Any], record: Path | None = None, resumed: Save | None = None
    ) -> None:
        self._open(Table(match).join() if resumed else self._seat(match), record, resumed)

    def trial(self, match: Match[Any]) -> Session:
        """A session for the editor's test play, which is neither saved nor scored."""
        return self.session(Session, Table(match, host=_TrialHost()).join())

    def _seat(self, match: Match[Any]) -> Player[Any]:
        return seat_for(match, self._jobs.worker.post, self.entrants)

    def _open(self, player: Player[Any], record: Path | None, resumed: Save | None = None) -> None:
        match = player.table.match
        if not resumed:
            is_free = player.table.policy.saved and _has_free_retries(match)
            match.origin = match.origin._replace(free_retries=is_free)
        session = self.session(Session, player, record, resumed)
        self._go.play(session, paused=bool(resumed) and not session.waits_for_player)
        if notice := notice_of(match.game, match.setup):
            self._notices.say(notice)
        if session.table.policy.scored and (pack := match.origin.pack):
            self._jobs.run(partial(self._store.choices.remember, match.game.about.name, pack))

    def session(
        self,
        kind: type[S],
        player: Player[Any],
        record: Path | None = None,
        resumed: Save | None = None,
    ) -> S:
        store, jobs, share = self._store, self._jobs, self._notices.share
        viewer = Viewer(
            store, jobs, self._clock, self.save_seconds, self.remote, self._tries, share
        )
        session = kind(player, viewer, record, resumed)
        self.on_session(session)
        return session

    def _carry_on(self, find: Callable[[Warn], tuple[Match[Any], Save | None]], lane: Lane) -> None:
        problems: list[InputError] = []

        def play(found: tuple[Match[Any], Save | None]) -> None:
            self.play(found[0], resumed=found[1])
            for problem in problems:
                self._notices.report(problem)

        self.fetch(partial(find, problems.append), play, lane=lane)


def _has_free_retries(match: Match[Any]) -> bool:
    is_pack_board = bool(match.origin.pack and match.origin.key)
    return is_pack_board and match.can.rewind and match.game.has_free_retries(match.setup)
