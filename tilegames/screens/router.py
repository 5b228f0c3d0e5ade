"""The stack of screens. A screen names where it wants to go, and never imports another."""

import inspect
from enum import Enum
from importlib import import_module
from typing import Any, Generic, Protocol, TypeVar


class To(Enum):
    """Every destination. Its screen is imported when it opens, to keep the first frame early."""

    LAUNCHER = "menus.launcher:Launcher"
    GAME = "menus.game:GamePage"
    MAP = "menus.map:MapPage"
    OPTIONS = "menus.options:OptionsPage"
    DAILY = "menus.daily:DailyPage"
    SAVES = "menus.saves:SavesPage"
    SCORES = "menus.scores:ScoresPage"
    STATISTICS = "menus.statistics:StatisticsPage"
    SETTINGS = "menus.settings:SettingsPage"
    KEYS = "menus.settings:KeysPage"
    HELP = "menus.help:Help"
    PLAY = "play.screen:Play"
    PAUSE = "play.pause:Pause"
    ENDING = "play.ending:Ending"
    DEMO = "play.demo:Demo"
    REPLAY = "play.replay:Replay"
    LOBBY = "lobby.page:LobbyPage"
    WAITING = "lobby.dialogs:Waiting"
    FORFEIT = "lobby.dialogs:Forfeit"
    CALLED_OFF = "lobby.dialogs:CalledOff"
    MOTD = "lobby.dialogs:Motd"
    CONTEST = "lobby.standings:ContestPage"
    RATINGS = "lobby.standings:RatingsPage"
    WATCH = "lobby.watch:Watch"
    EDITOR = "editor.screen:Editor"
    TRIAL = "editor.trial:Trial"
    QUESTION = "widgets.dialog:Question"
    PROMPT = "widgets.dialog:Prompt"
    PATH = "widgets.path_prompt:PathPrompt"


Destination = tuple[To, *tuple[Any, ...]]
"""The arguments of `Router.go`."""


class Stackable(Protocol):
    activity: bool
    """The quit key leaves this screen and those above it, rather than the program."""
    home: bool
    """A game that is started from this screen returns to it."""

    def uncovered(self) -> None: ...

    def before_leaving(self) -> Destination | None: ...

    def close(self) -> None: ...


S = TypeVar("S", bound=Stackable)


class Router(Generic[S]):
    def __init__(self) -> None:
        self.stack: list[S] = []
        self.services: dict[str, Any] = {}
        """Every screen gets `ui`, and those that its keyword-only parameters name."""

    def go(self, to: To, *arguments: object) -> None:
        self.stack.append(self._build(to, arguments))

    def enter(self, to: To, *arguments: object) -> None:
        """Open a game in place of any other, and of the menus that led to it."""
        screen, homes = self._build(to, arguments), sum(each.home for each in self.stack)
        for leaving in self.stack[homes : homes + 1]:
            self.remove(leaving)
        self.stack.append(screen)

    def remove(self, screen: S) -> None:
        """Close a screen, and all that are above it."""
        if screen not in self.stack:
            return
        while screen in self.stack:
            self.stack.pop().close()
        if self.stack:
            self.stack[-1].uncovered()

    def uncover(self, screen: S) -> None:
        if screen in self.stack[:-1]:
            self.remove(self.stack[self.stack.index(screen) + 1])

    def quit(self) -> None:
        """Leave the game or replay that is open, or else the program."""
        activities = [screen for screen in self.stack if screen.activity]
        leaving = (activities or self.stack[:1])[-1]
        if question := leaving.before_leaving():
            self.uncover(leaving)
            self.go(*question)
        else:
            self.remove(leaving)

    def _build(self, to: To, arguments: tuple[object, ...]) -> S:
        module, _, name = to.value.partition(":")
        kind: type[S] = getattr(import_module(f"tilegames.screens.{module}"), name)
        wanted = {each: self.services[each] for each in inspect.getfullargspec(kind).kwonlyargs}
        return kind(*(self.services["ui"], *arguments), **wanted)
