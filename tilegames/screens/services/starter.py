"""The ways into a game: a new deal, a save, or a seat at a shared file."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Match, new_seed
from tilegames.engine.options import Options
from tilegames.engine.playback import Playback
from tilegames.engine.record import Record
from tilegames.games import catalog
from tilegames.play.player import Player
from tilegames.play.seating import seat_for
from tilegames.play.table import Table
from tilegames.screens.router import To
from tilegames.screens.screen import Ui
from tilegames.screens.services.autosaver import Autosaver, Terms
from tilegames.screens.services.jobs import Jobs
from tilegames.screens.services.session import Session
from tilegames.storage.saves import Save
from tilegames.storage.store import Store


def file_options(game: Game[Any], options: Options) -> list[str]:
    """The options among these that name a file."""
    board = game.about.board_option
    paths = [option.name for option in game.about.options if option.path and option.name != board]
    named = [name for name in paths if options.get(name) is not None]
    if options.get(board) is not None and game.shelf.find(options[board]) is None:
        named.append(board)
    return named


def refuse_files(game: Game[Any], options: Options) -> None:
    """The one rule of remote play."""
    for name in file_options(game, options):
        if name == game.about.board_option:
            last = len(game.shelf.names) - 1
            raise InputError(
                f"files are not allowed in remote play: --{name} takes a number "
                f"from 0 to {last}, or the name of a bundled {name}"
            )
        raise InputError(f"--{name} is not allowed in remote play, because it names a file")


class Starter:
    def __init__(self, ui: Ui, store: Store, jobs: Jobs, remote: bool) -> None:
        self.save_seconds = 4.0
        self.on_session: Callable[[Session], None] = lambda _: None
        self._tries: Counter[str] = Counter()
        self._ui, self._store, self._jobs, self._remote = ui, store, jobs, remote

    def deal(
        self,
        game: Game[Any],
        options: Options,
        seed: str,
        then: Callable[[Setup], object],
        failed: Callable[[Exception], None] | None = None,
    ) -> None:
        """Deal at once, unless that reads a file of the player's, which may be slow."""
        fail = failed or self._ui.notices.refuse

        def dealt(setup: Setup) -> None:
            try:
                if self._ui.router.stack:
                    then(setup)
            except InputError as error:
                fail(error)

        try:
            if self._remote:
                refuse_files(game, options)
            if file_options(game, options):
                self._jobs.run(lambda: game.new_setup(options, seed), dealt, fail)
            else:
                dealt(game.new_setup(options, seed))
        except InputError as error:
            fail(error)

    def start(self, game: Game[Any], options: Options, seed: str, record: Path | None) -> None:
        self.deal(game, options, seed, lambda setup: self.play(Match(game, setup), record))

    def again(self, session: Session) -> None:
        """A new deal with the same options. A board file that has gone is still in the last."""
        game, last = session.game, session.match.setup._replace(seed=new_seed())

        def play(setup: Setup) -> None:
            self.play(Match(game, setup))

        if session.table.private:
            self.deal(game, last.options, last.seed, play, lambda _: play(last))
        else:
            session.table.ask_to_restart(session.player)

    def resume(self, save: Save) -> None:
        def play(match: Match[Any]) -> None:
            if self._ui.router.stack:
                self.play(match, resumed=save)

        self._jobs.run(lambda: save.load(catalog.find), play, self._ui.notices.refuse)

    def replay(self, read: Callable[[], Record], source: str) -> None:
        router = self._ui.router
        asked_from = router.stack[-1]

        def show(playback: Playback) -> None:
            if router.stack[-1:] == [asked_from]:
                router.go(To.REPLAY, playback)

        self._jobs.run(
            lambda: Playback(read(), catalog.find, source), show, self._ui.notices.refuse
        )

    def play(
        self, match: Match[Any], record: Path | None = None, resumed: Save | None = None
    ) -> None:
        player = Table(match).join() if resumed else seat_for(match, self._jobs.worker.post)
        self._ui.router.enter(To.PLAY, self.session(player, record, resumed))
        if resumed:
            self._ui.router.stack[-1].interrupt()

    def session(
        self,
        player: Player[Any],
        record: Path | None = None,
        resumed: Save | None = None,
        kind: type[Session] = Session,
    ) -> Session:
        def autosaver(record: Path | None = None, resumed: Save | None = None) -> Autosaver:
            name = player.table.match.game.about.name
            self._tries[name] += 1
            terms = Terms(self.save_seconds, self._remote, self._tries[name], record, resumed)
            return Autosaver(player, self._store, self._jobs, self._ui.clock, terms)

        session = kind(player, autosaver(record, resumed), autosaver)
        self.on_session(session)
        return session
