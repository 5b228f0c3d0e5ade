"""The interface through which screens open each other. `wiring.py` implements it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from tilegames.session.starter import GameNavigator

if TYPE_CHECKING:
    from datetime import date
    from pathlib import Path

    from tilegames.engine.about import About
    from tilegames.engine.board import Board
    from tilegames.engine.game import Game
    from tilegames.engine.match import Match, Origin
    from tilegames.engine.options import Options
    from tilegames.screens.editor.buffer import EditBuffer
    from tilegames.screens.widgets.layout import GameLayout
    from tilegames.screens.widgets.menu import FormAction, Item
    from tilegames.session.session import Session
    from tilegames.session.share import Share
    from tilegames.storage.drafts import EditedFile

TakeText = Callable[[str], object]


class Navigator(GameNavigator, Protocol):
    """Opens screens. Each method puts one screen on top of the present one."""

    def launcher(self, extras: Sequence[Item] = ()) -> None: ...

    def game(self, game: Game[Any]) -> None: ...

    def options(
        self,
        game: Game[Any],
        options: dict[str, Any],
        under_way: Match[Any] | None = None,
        action: FormAction | None = None,
        place: Origin | None = None,
    ) -> None: ...

    def daily(self, leave_game: bool = False, day: date | None = None) -> None: ...

    def share(self, share: Share) -> None: ...

    def files(self, game: Game[Any], options: Options) -> None: ...

    def saves(self, game: str = "*") -> None: ...

    def scores(self, game: str) -> None: ...

    def statistics(self) -> None: ...

    def settings(self) -> None: ...

    def keys(self) -> None: ...

    def help(self, about: About) -> None: ...

    def pause(self, session: Session) -> None: ...

    def ending(self, session: Session, layout: GameLayout) -> None: ...

    def solution(self, session: Session) -> None: ...

    def demo(self, match: Match[Any]) -> None: ...

    def editor(self, game: Game[Any], buffer: EditBuffer, file: EditedFile) -> None: ...

    def levels(self, path: Path, game: Game[Any], levels: Sequence[Board]) -> None: ...

    def trial(self, match: Match[Any]) -> None: ...

    def prompt(
        self, title: str, help: str, then: TakeText, text: str = "", limit: int = 400
    ) -> None: ...

    def path_prompt(self, title: str, help: str, then: TakeText, text: str = "") -> None: ...
