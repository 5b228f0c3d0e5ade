"""Builds each screen, and hands it the services that it uses.

A screen is imported only when it opens, so that the first frame comes early.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from tilegames.screens.navigator import Navigator, TakeText
from tilegames.screens.screen import Router, Ui
from tilegames.session.jobs import Jobs
from tilegames.session.notices import Notices
from tilegames.session.preferences import Preferences
from tilegames.session.starter import Starter
from tilegames.storage.store import Store

if TYPE_CHECKING:
    from datetime import date
    from pathlib import Path

    from tilegames.engine.about import About
    from tilegames.engine.board import Board
    from tilegames.engine.game import Game
    from tilegames.engine.match import Match, Origin
    from tilegames.engine.options import Options
    from tilegames.engine.playback import Playback
    from tilegames.screens.editor.buffer import EditBuffer
    from tilegames.screens.widgets.layout import GameLayout
    from tilegames.screens.widgets.menu import FormAction, Item
    from tilegames.session.session import Session
    from tilegames.session.share import Share
    from tilegames.storage.drafts import EditedFile


class Wiring(Navigator):
    """The one implementation of `Navigator`, for one viewer."""

    def __init__(
        self,
        store: Store,
        jobs: Jobs,
        prefs: Preferences,
        notices: Notices,
        clock: Callable[[], float],
        wake: Callable[[], None],
        copy: Callable[[str], None],
        remote: bool,
    ) -> None:
        self._copy = copy
        self._router, self._store, self._jobs = Router(), store, jobs
        self.ui = Ui(self, self._router, prefs, notices, clock, wake)
        self.starter = Starter(self, store, jobs, notices, clock, remote)

    def top_screen(self) -> object:
        return self._router.stack[-1] if self._router.stack else None

    def launcher(self, extras: Sequence[Item] = ()) -> None:
        from tilegames.screens.menus.launcher import Launcher

        self._router.push(Launcher(self.ui, extras, self.starter, self._store, self._jobs))

    def game(self, game: Game[Any]) -> None:
        from tilegames.screens.menus.game import GamePage

        self._router.push(GamePage(self.ui, game, self.starter, self._store, self._jobs))

    def map(self, game: Game[Any], pack: str, number: int | None = None) -> None:
        from tilegames.screens.menus.map import MapPage

        self._router.push(
            MapPage(self.ui, game, pack, number, self.starter, self._store, self._jobs)
        )

    def options(
        self,
        game: Game[Any],
        options: dict[str, Any],
        under_way: Match[Any] | None = None,
        action: FormAction | None = None,
        place: Origin | None = None,
    ) -> None:
        from tilegames.screens.menus.options import OptionsPage

        self._router.push(
            OptionsPage(
                self.ui,
                game,
                options,
                under_way,
                action,
                place,
                self.starter,
                self._store,
                self._jobs,
            )
        )

    def daily(self, leave_game: bool = False, day: date | None = None) -> None:
        from tilegames.screens.menus.daily import DailyPage

        show = self._router.enter if leave_game else self._router.push
        show(DailyPage(self.ui, day, self.starter, self._store, self._jobs))

    def share(self, share: Share) -> None:
        from tilegames.screens.menus.share import ShareDialog

        self._router.push(ShareDialog(self.ui, share, self._copy))

    def files(self, game: Game[Any], options: Options) -> None:
        from tilegames.screens.menus.browser import FilesPage

        self._router.push(FilesPage(self.ui, game, options, self.starter, self._jobs))

    def saves(self, game: str = "*") -> None:
        from tilegames.screens.menus.saves import SavesPage

        self._router.push(SavesPage(self.ui, game, self.starter, self._store, self._jobs))

    def scores(self, game: str) -> None:
        from tilegames.screens.menus.scores import ScoresPage

        self._router.push(ScoresPage(self.ui, game, self.starter, self._store, self._jobs))

    def statistics(self) -> None:
        from tilegames.screens.menus.statistics import StatisticsPage

        self._router.push(StatisticsPage(self.ui, self._store, self._jobs))

    def settings(self) -> None:
        from tilegames.screens.menus.settings import SettingsPage

        self._router.push(SettingsPage(self.ui))

    def keys(self) -> None:
        from tilegames.screens.menus.settings import KeysPage

        self._router.push(KeysPage(self.ui))

    def help(self, about: About) -> None:
        from tilegames.screens.menus.help import Help

        self._router.push(Help(self.ui, about))

    def play(self, session: Session, paused: bool = False) -> None:
        from tilegames.screens.play.screen import Play

        self._router.enter(screen := Play(self.ui, session, self.starter))
        if paused:
            screen.interrupt()

    def pause(self, session: Session) -> None:
        from tilegames.screens.play.pause import Pause

        self._router.push(Pause(self.ui, session, self.starter, self._store, self._jobs))

    def ending(self, session: Session, layout: GameLayout) -> None:
        from tilegames.screens.play.ending import Ending

        self._router.push(Ending(self.ui, session, layout, self.starter))

    def solution(self, session: Session) -> None:
        from tilegames.screens.play.solution import SolutionSearch

        self._router.push(SolutionSearch(self.ui, session, self.starter))

    def demo(self, match: Match[Any]) -> None:
        from tilegames.screens.play.demo import Demo

        self._router.push(Demo(self.ui, match, self.starter.spoilers))

    def replay(self, playback: Playback) -> None:
        from tilegames.screens.play.replay import Replay

        self._router.push(Replay(self.ui, playback))

    def editor(self, game: Game[Any], buffer: EditBuffer, file: EditedFile) -> None:
        from tilegames.screens.editor.screen import Editor

        self._router.push(Editor(self.ui, game, buffer, file, self._jobs))

    def levels(self, path: Path, game: Game[Any], levels: Sequence[Board]) -> None:
        from tilegames.screens.editor.levels import LevelsPage

        self._router.push(LevelsPage(self.ui, path, game, levels, self._store, self._jobs))

    def trial(self, match: Match[Any]) -> None:
        from tilegames.screens.editor.trial import Trial

        self._router.push(Trial(self.ui, self.starter.trial(match)))

    def question(self, title: str, text: str, answers: Mapping[str, Callable[[], object]]) -> None:
        from tilegames.screens.widgets.dialog import Question

        self._router.push(Question(self.ui, title, text, answers))

    def prompt(
        self, title: str, help: str, then: TakeText, text: str = "", limit: int = 400
    ) -> None:
        from tilegames.screens.widgets.dialog import Prompt

        self._router.push(Prompt(self.ui, title, help, then, text, limit))

    def path_prompt(self, title: str, help: str, then: TakeText, text: str = "") -> None:
        from tilegames.screens.widgets.path_prompt import PathPrompt

        self._router.push(PathPrompt(self.ui, title, help, then, text, self._jobs))
