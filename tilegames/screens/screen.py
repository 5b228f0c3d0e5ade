"""What every screen has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tilegames.engine.about import About
from tilegames.screens.router import Destination, Router
from tilegames.screens.widgets.chrome import KeyLine, key_line
from tilegames.session.notices import Notices
from tilegames.session.preferences import Preferences
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.keymap import Keymap


class Ui(NamedTuple):
    """The services that every screen has."""

    router: "Router[Screen]"
    prefs: Preferences
    notices: Notices
    clock: Callable[[], float]
    wake: Callable[[], None]


class Screen(ABC):
    overlay = False
    """It is painted over the screen beneath."""
    activity = home = False
    about: About | None = None
    """Whose keys are in force: a game's, or the menus'."""

    def __init__(self, ui: Ui) -> None:
        self.router, self.prefs, self.notices, self.clock, self.wake = ui
        self.key_line: KeyLine | None = None

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    def press(self, key: Key, action: str) -> None:
        """Answer a key. By default, the pause key goes back and the quit key quits."""
        if action == "pause" and self.router.stack[0] is not self:
            self.dismiss()
        elif action == "quit":
            self.router.quit()

    def take_back_escape(self) -> None:
        """The last Esc, which opened and closed no screen, was only the start of another key."""

    def point(self, mouse: Mouse) -> None:
        """Answer the mouse."""

    def tick(self) -> None:
        """Called every `tick_seconds`."""

    def think(self, seconds: float) -> None:
        """Called while `thinking`. Call `wake` when there is something to show."""

    def update(self) -> None:
        """Called on the top screen before each frame. It may open or close screens."""

    def interrupt(self) -> None:
        """The player has stepped away."""

    def lose_sight(self) -> None:
        """The terminal has become too small for this screen."""

    def uncovered(self) -> None:
        """The screen above has closed."""

    def covered_again(self) -> None:
        """The screen above is back, since the Esc that closed it was taken back."""

    def before_leaving(self) -> Destination | None:
        """A question that the quit key must open, in place of leaving."""
        return None

    def close(self) -> None:
        """This screen is going, however that came about."""

    def minimum(self, width: int, height: int) -> tuple[int, int]:
        """The size needed, which matters only if it is more than this one."""
        return (44, 18)

    @property
    def takes_text(self) -> bool:
        """A line is being typed, so pastes are passed on."""
        return False

    @property
    def can_reopen(self) -> bool:
        """Closing it lets go of nothing, so an Esc that closed it can be taken back."""
        return type(self).close is Screen.close

    @property
    def tick_seconds(self) -> float | None:
        return None

    @property
    def ticks_unseen(self) -> bool:
        """Other people are waiting on it, so it cannot be paused."""
        return False

    @property
    def unchanged(self) -> bool:
        """It is sure to look as it did in the last frame, so a tick need not draw one."""
        return False

    @property
    def animating(self) -> bool:
        return False

    @property
    def thinking(self) -> bool:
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
        """Draw the key line, from actions (or the names of fixed keys) and their words."""
        self.key_line = key_line(self.keymap, tuple(keys), canvas.width, self.prefs.look.ascii)
        canvas.blit(0, canvas.height - 1, self.key_line.canvas)
