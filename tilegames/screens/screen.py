"""The base class of screens, and the stack on which they are shown."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tilegames.engine.about import About
from tilegames.screens.navigator import Navigator
from tilegames.screens.widgets.chrome import KeyLine, key_line
from tilegames.session.notices import Notices
from tilegames.session.preferences import Preferences
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.keymap import Keymap
from tilegames.ui.work import SlicedWork


class Ui(NamedTuple):
    """The services that every screen is given."""

    go: Navigator
    router: Router
    prefs: Preferences
    notices: Notices
    clock: Callable[[], float]
    wake: Callable[[], None]
    """Asks for a new frame."""


class Screen(ABC):
    """One page or dialog. Only the top screen of the stack gets keys."""

    overlay = False
    """If true, the screen beneath is painted first, and shows around this one."""
    activity = False
    """If true, the quit key closes this screen and those above it, and not the whole program."""
    home = False
    """If true, this screen stays open under a game that is started from it."""
    about: About | None = None
    """The game whose keys are in force, or None for the menus' keys."""

    def __init__(self, ui: Ui) -> None:
        self.go, self.router, self.prefs, self.notices, self.clock, self.wake = ui
        self.key_line: KeyLine | None = None
        self.work = SlicedWork()
        """Slow tasks, which the main loop advances while this screen is visible."""

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    def press(self, key: Key, action: str) -> None:
        """Handle a key. By default, the pause key goes back and the quit key quits."""
        if action == "pause" and self.router.stack[0] is not self:
            self.dismiss()
        elif action == "quit":
            self.router.quit()

    def release(self, action: str) -> None:
        """Handle the release of a key. It may be one whose press went to another screen."""

    def lose_focus(self) -> None:
        """Called when the terminal's window loses the focus during a game or a replay."""

    def gain_focus(self) -> None:
        """Called when the terminal's window gets the focus back."""

    def take_back_escape(self) -> None:
        """Undo the last Esc on this screen, because that byte turned out to start another key."""

    def point(self, mouse: Mouse) -> None:
        """Handle the mouse."""

    def tick(self) -> None:
        """Called every `tick_seconds`."""

    def update(self) -> None:
        """Called on the top screen before each frame. It may open or close screens."""

    def interrupt(self) -> None:
        """Called when the program is suspended, so that a game can pause."""

    def too_small(self) -> None:
        """Called when the terminal becomes too small to show this screen."""

    def uncovered(self) -> None:
        """Called when the screen above this one closes."""

    def covered_again(self) -> None:
        """Called when the screen above reopens: the Esc that closed it was part of another key."""

    def leave(self) -> None:
        """Handle the quit key. A screen can override this to ask a question first."""
        self.dismiss()

    def close(self) -> None:
        """Called when this screen is removed, for any reason."""

    def minimum(self, width: int, height: int) -> tuple[int, int]:
        """The size that this screen needs. If the terminal is smaller, play pauses."""
        return (44, 18)

    @property
    def takes_text(self) -> bool:
        """Whether a line is being typed. Pasted text is passed on only then."""
        return False

    @property
    def wants_releases(self) -> bool:
        """Whether this screen needs key releases when the "hold" controls are in use."""
        return False

    @property
    def uses_hover(self) -> bool:
        """Whether the terminal should report the mouse's movements with no button down."""
        return False

    @property
    def can_reopen(self) -> bool:
        """Whether this screen can be reopened after `close`, because `close` releases nothing."""
        return type(self).close is Screen.close

    @property
    def tick_seconds(self) -> float | None:
        """The time between calls of `tick`, or None for no ticks."""
        return None

    @property
    def ticks_unseen(self) -> bool:
        """Whether this screen ticks even while covered, because other people are playing."""
        return False

    @property
    def unchanged(self) -> bool:
        """Whether this screen looks the same as in the last frame, so that no repaint is needed."""
        return False

    @property
    def animating(self) -> bool:
        return False

    @property
    def keymap(self) -> Keymap:
        return self.prefs.keymap(self.about)

    @property
    def is_open(self) -> bool:
        return self in self.router.stack

    def dismiss(self) -> None:
        self.router.remove(self)

    def paint_keys(self, canvas: Canvas, keys: Sequence[tuple[str, str]]) -> None:
        """Draw the bottom line of key hints from (action, label) pairs. `=name` is a fixed key."""
        self.key_line = key_line(self.keymap, tuple(keys), canvas.width, self.prefs.look.ascii)
        canvas.blit(0, canvas.height - 1, self.key_line.canvas)


class Router:
    """The stack of open screens, with the top one last."""

    def __init__(self) -> None:
        self.stack: list[Screen] = []

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)

    def enter(self, screen: Screen) -> None:
        """Open a screen in place of everything above the `home` screens."""
        homes = sum(each.home for each in self.stack)
        if len(self.stack) > homes:
            self.remove(self.stack[homes])
        self.stack.append(screen)

    def remove(self, screen: Screen) -> None:
        """Close a screen, and all that are above it."""
        if screen not in self.stack:
            return
        while screen in self.stack:
            self.stack.pop().close()
        if self.stack:
            self.stack[-1].uncovered()

    def uncover(self, screen: Screen) -> None:
        """Close all the screens that are above `screen`."""
        if screen in self.stack[:-1]:
            self.remove(self.stack[self.stack.index(screen) + 1])

    def quit(self) -> None:
        """Leave the game or replay that is open, or else the program."""
        activities = [screen for screen in self.stack if screen.activity]
        (activities or self.stack[:1])[-1].leave()
