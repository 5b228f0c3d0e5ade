"""A game as one viewer sees and steers it. Cursor, selection and animation live here."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from math import inf
from typing import Any, ClassVar, Generic, NamedTuple

from tilegames.engine.core import State
from tilegames.engine.options import Options
from tilegames.ui.canvas import Canvas
from tilegames.ui.lineedit import LineEdit
from tilegames.ui.palette import BRIGHT, Ink
from tilegames.ui.seat import Seat

MOVE = "left up down right"
"""The actions to list in `keys` for plain movement."""

DOUBLE_CLICK_SECONDS = 0.45


class Look(NamedTuple):
    """What this viewer's terminal and settings allow."""

    ascii: bool = False
    colors: int = 256
    """0, 8, 16, 256 or 1 << 24."""
    animation: bool = True
    frame_seconds: float = 0.04
    """The time between the frames of an animation."""
    fine_blocks: bool = True
    """False if the font has half blocks, but no quadrants or eighths."""


class Stat(NamedTuple):
    """A line of the status panel."""

    label: str
    value: str
    ink: Ink = BRIGHT


class View(ABC, Generic[State]):
    """Draws the board alone. The screen adds the title bar, the panel and the key line."""

    wide: ClassVar[bool] = False
    """A wide board has its stats in a strip below it, and not in a panel beside it."""
    stays_clear: ClassVar[bool] = False
    """The finished board is the prize, so nothing is drawn over it."""

    def __init__(self, player: Seat[State]) -> None:
        self.player = player
        self.look = Look()
        self.now = 0.0
        self.hint = ""
        """The command that was hinted, until the state changes."""
        self.line: LineEdit | None = None
        """While set, it takes the keys. Enter passes its text to `entered`."""
        self._seen = self.state
        self._last_click = (-inf, 0, 0)
        self._animations: dict[str, tuple[float, float]] = {}
        self._layers: dict[str, tuple[Any, Canvas]] = {}

    # Every view has these.

    @abstractmethod
    def fit(self, width: int, height: int) -> tuple[int, int]:
        """Choose the largest tiles that fit this room, and return the size that they need.

        If even the smallest do not fit, return the size of those.
        """

    @abstractmethod
    def draw(self) -> Canvas:
        """The board, at the size that `fit` returned. The caller only reads it."""

    @abstractmethod
    def press(self, action: str) -> None:
        """Answer a key, named by its control's action, perhaps with `self.player.play`."""

    # These are optional.

    def draw_for_menu(self, width: int, height: int) -> Canvas | None:
        """The whole board for a menu, if `fit` and `draw` would show only a part of it."""
        return None

    def point(self, x: int, y: int, click: bool) -> None:
        """The mouse is over, or has clicked, a cell of the drawn board."""

    def entered(self, text: str) -> None:
        """A line was typed into `self.line`."""

    def changed(self, before: State) -> None:
        """The state is no longer `before`, whether by a move, a tick, undo or rewinding."""

    def hinted(self) -> None:
        """`self.hint` was just set."""

    def appearance(self) -> object:
        """A tick that changes neither this, the stats nor the caption draws no frame."""
        return self.state

    def stats(self) -> Sequence[Stat]:
        return ()

    def caption(self) -> str:
        """A line under the board about what is selected or what to do next."""
        return ""

    def subtitle(self) -> str:
        """What the title bar says after the game's name."""
        return self.player.setup.boards[0].title

    def keys(self) -> Sequence[tuple[str, str]]:
        """The game's part of the key line: actions, separated by spaces, and a word for them."""
        return ((MOVE, "move"), ("act", "act"))

    # What a view can use.

    @property
    def state(self) -> State:
        return self.player.state

    @property
    def tick(self) -> int:
        return self.player.tick

    @property
    def options(self) -> Options:
        return self.player.setup.options

    def repeats_click(self, x: int, y: int) -> bool:
        """Call it at every click. A double-click is one gesture, and should be one move."""
        (then, last_x, last_y), self._last_click = self._last_click, (self.now, x, y)
        return self.now - then < DOUBLE_CLICK_SECONDS and abs(x - last_x) + abs(y - last_y) <= 1

    def animate(self, name: str, seconds: float) -> None:
        """Start an animation, unless they are off or it would be over by its second frame."""
        if self.look.animation and seconds > self.look.frame_seconds:
            self._animations[name] = (self.now, seconds)

    def progress(self, name: str) -> float | None:
        """How far an animation has got, from 0 to 1, or None if it is not running."""
        if name not in self._animations:
            return None
        started, seconds = self._animations[name]
        return (self.now - started) / seconds

    def stop(self, name: str) -> None:
        self._animations.pop(name, None)

    def stop_all_animations(self) -> None:
        self._animations.clear()

    def layer(self, name: str, depends_on: Any, paint: Callable[[], Canvas]) -> Canvas:
        """A canvas that is painted again only when `depends_on` or the look changes."""
        key = (depends_on, self.look)
        if name not in self._layers or self._layers[name][0] != key:
            self._layers[name] = (key, paint())
        return self._layers[name][1]

    # What the screen uses.

    @property
    def animating(self) -> bool:
        return bool(self._animations)

    def sync(self, now: float) -> None:
        """Catch up with the clock and the match. Call it before drawing or passing input on."""
        self.now = now
        for name, (started, seconds) in list(self._animations.items()):
            if now >= started + seconds:
                del self._animations[name]
        if self.state is not self._seen:
            before, self._seen = self._seen, self.state
            self.hint = ""
            self.changed(before)
