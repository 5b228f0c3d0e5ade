"""What every screen has in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilegames.engine.about import About
from tilegames.screens.chrome import KeyLine, key_line
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.keymap import Keymap

if TYPE_CHECKING:
    from tilegames.screens.arcade import Arcade


class Screen(ABC):
    overlay = False
    """It is painted over the screen beneath."""
    activity = False
    """The quit key leaves this screen and those above it, rather than the program."""
    home = False
    """A game that is started from this screen returns to it."""
    about: About | None = None
    """Whose keys are in force: a game's, or the menus'."""

    def __init__(self, arcade: Arcade) -> None:
        self.arcade = arcade
        self.key_line: KeyLine | None = None

    @abstractmethod
    def paint(self, canvas: Canvas) -> None: ...

    def press(self, key: Key, action: str) -> None:
        """Answer a key. By default, the pause key goes back and the quit key quits."""
        if action == "pause":
            self.dismiss()
        elif action == "quit":
            self.arcade.quit()

    def point(self, mouse: Mouse) -> None:
        """Answer the mouse."""

    def tick(self) -> None:
        """Called every `tick_seconds`."""

    def think(self, seconds: float) -> None:
        """Called while `thinking`. Call `arcade.wake` when there is something to show."""

    def update(self) -> None:
        """Called on the top screen before each frame. It may open or close screens."""

    def interrupt(self) -> None:
        """The player has stepped away."""

    def lose_sight(self) -> None:
        """The terminal has become too small for this screen."""

    def uncovered(self) -> None:
        """The screen above has closed."""

    def close(self) -> None:
        """This screen is going, however that came about."""

    def minimum(self, width: int, height: int) -> tuple[int, int]:
        """The size needed, which matters only if it is more than this one."""
        return (60, 18)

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
        return self.arcade.keymap(self.about)

    def dismiss(self) -> None:
        self.arcade.remove(self)

    def paint_keys(self, canvas: Canvas, keys: Sequence[tuple[str, str]]) -> None:
        """Draw the key line, from actions (or the names of fixed keys) and their words."""
        self.key_line = key_line(self.keymap, tuple(keys), canvas.width, self.arcade.look.ascii)
        canvas.blit(0, canvas.height - 1, self.key_line.canvas)
