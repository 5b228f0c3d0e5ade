"""The view: how a game is drawn for one viewer, and how their keys become commands."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import Any, ClassVar, Generic, NamedTuple

from tilegames.engine.core import State
from tilegames.engine.options import Options
from tilegames.ui.canvas import Canvas
from tilegames.ui.lineedit import LineEdit
from tilegames.ui.palette import BRIGHT, Ink
from tilegames.ui.seat import Seat
from tilegames.ui.work import SlicedWork

MOVE = "left up down right"
"""The four arrow actions, in the form that `View.keys` lists them."""

DOUBLE_CLICK_SECONDS = 0.45


class Look(NamedTuple):
    """What this viewer's terminal and settings allow."""

    ascii: bool = False
    """Only ASCII characters may be drawn."""
    colors: int = 256
    """How many colours there are: 0, 8, 16, 256 or 1 << 24."""
    animation: bool = True
    """False if the player has turned animation off."""
    frame_seconds: float = 0.04
    """The time between the frames of an animation."""
    fine_blocks: bool = True
    """False if the font has half blocks, but no quadrants or eighths."""
    symbols: bool | None = None
    """Whether to mark each colour with a letter or symbol too. None leaves it to the view."""
    hold: bool = False
    """Whether the terminal reports key releases, so that a key can act while it is held."""


class Stat(NamedTuple):
    """One labelled figure in the status panel, such as the score."""

    label: str
    value: str
    ink: Ink = BRIGHT


class View(ABC, Generic[State]):
    """Draws a game's board for one viewer, and turns that viewer's keys into commands.

    The cursor, the selection and animations belong here, and not in the game's state. The screen
    adds the title bar, the status panel and the key line. A subclass implements `fit`, `draw` and
    `press`; the other hooks are optional.
    """

    wide: ClassVar[bool] = False
    """Set it to have the stats in a strip below the board, and not in a panel beside it."""
    stays_clear: ClassVar[bool] = False
    """Set it to stop the game-over menu and confetti from covering the finished board."""
    draws_ghosts: ClassVar[bool] = False
    """Set it if `draw` shows `self.player.ghosts`. Only then is the player's best win loaded."""

    def __init__(self, player: Seat[State]) -> None:
        self.player = player
        """The `Seat` through which the view reads the match and makes moves."""
        self.look = Look()
        """What the viewer's terminal and settings allow. It can change during play."""
        self.now = 0.0
        """The time of the present frame or key, in seconds."""
        self.hint = ""
        """The command that a hint suggests, until the state changes. `draw` must show it."""
        self.line: LineEdit | None = None
        """Set it to let the player type a line of text. Enter passes the text to `entered`."""
        self._seen = self.state
        self._last_click = (-inf, 0, 0)
        self._animations: dict[str, tuple[float, float]] = {}
        self._layers: dict[str, tuple[Any, Canvas]] = {}
        self._sliced_work = SlicedWork()

    # Every view implements these three.

    @abstractmethod
    def fit(self, width: int, height: int) -> tuple[int, int]:
        """Choose the largest tiles that fit, and return the drawn width and height, in cells.

        If even the smallest tiles do not fit, return the size that those would need.
        """

    @abstractmethod
    def draw(self) -> Canvas:
        """Draw the board, at the size that `fit` returned. The caller does not change it."""

    @abstractmethod
    def press(self, action: str) -> None:
        """Handle a key, given as its action, such as "left". Move with `self.player.play`."""

    # These hooks are optional.

    def draw_for_menu(self, width: int, height: int) -> Canvas | None:
        """Draw the whole board small, for a menu's preview. Return None to have `draw` used."""
        return None

    def key_released(self, action: str) -> None:
        """Handle the release of a key. It is called only while `look.hold` is true.

        Implementing it turns on release reports, and then a held key calls `press` only once.
        """

    def point(self, x: int, y: int, click: bool) -> None:
        """Handle the mouse moving over, or clicking, a cell of the canvas that `draw` returned."""

    def mouse_released(self, x: int, y: int) -> None:
        """Handle the mouse button being let go over a cell, which ends a click or a drag."""

    def entered(self, text: str) -> None:
        """Handle the text that the player typed into `self.line`."""

    def changed(self, before: State) -> None:
        """Called after a move, a tick, an undo or a rewind has replaced the state `before`."""

    def hinted(self) -> None:
        """Called just after `self.hint` is set. A view can move its cursor to the hinted move."""

    def appearance(self) -> object:
        """A value that changes whenever the drawn board would.

        After a tick, a frame is drawn only if this value, the stats or the caption has changed.
        """
        return self.state

    def stats(self) -> Sequence[Stat]:
        """The figures for the status panel, the most important first."""
        return ()

    def shows_symbols(self) -> bool | None:
        """Whether each colour is now also marked by a symbol, or None if the game has no symbols.

        A view with symbols follows `look.symbols`, and the screen offers a key to toggle them.
        """
        return None

    def caption(self) -> str:
        """A line under the board about what is selected or what to do next."""
        return ""

    def subtitle(self) -> str:
        """What the title bar says after the game's name."""
        return self.player.setup.boards[0].title

    def keys(self) -> Sequence[tuple[str, str]]:
        """The game's entries in the key help line: pairs of space-separated actions and a label."""
        return ((MOVE, "move"), ("act", "act"))

    # The members below are helpers for subclasses.

    @property
    def state(self) -> State:
        """The game's present state."""
        return self.player.state

    @property
    def tick(self) -> int:
        """How many ticks have passed."""
        return self.player.tick

    @property
    def options(self) -> Options:
        """The options that the game was started with."""
        return self.player.setup.options

    def repeats_click(self, x: int, y: int) -> bool:
        """Whether this click is the second half of a double-click. Call it at every click."""
        (then, last_x, last_y), self._last_click = self._last_click, (self.now, x, y)
        return self.now - then < DOUBLE_CLICK_SECONDS and abs(x - last_x) + abs(y - last_y) <= 1

    def animate(self, name: str, seconds: float) -> None:
        """Start an animation, unless animation is off or `seconds` is no more than one frame."""
        if self.look.animation and seconds > self.look.frame_seconds:
            self._animations[name] = (self.now, seconds)

    def progress(self, name: str) -> float | None:
        """How far an animation has got, from 0 to 1, or None if it is not running."""
        if name not in self._animations:
            return None
        started, seconds = self._animations[name]
        return (self.now - started) / seconds

    def stop(self, name: str) -> None:
        """End one animation early."""
        self._animations.pop(name, None)

    def stop_all_animations(self) -> None:
        """End every animation early."""
        self._animations.clear()

    def layer(self, name: str, depends_on: Any, paint: Callable[[], Canvas]) -> Canvas:
        """A cached canvas. `paint` is called again only if `depends_on` or `look` changes."""
        key = (depends_on, self.look)
        if name not in self._layers or self._layers[name][0] != key:
            self._layers[name] = (key, paint())
        return self._layers[name][1]

    def work(self, name: str, steps: Iterator[object]) -> None:
        """Start slow work, such as a search, in place of any earlier work of this name.

        The iterator is advanced between keys, and each step should take about a millisecond. The
        board is drawn again after a step that yields something true, and after the last step.
        """
        self._sliced_work.start(name, steps)

    def working(self, name: str) -> bool:
        """Whether the work of this name is still unfinished."""
        return name in self._sliced_work

    def finish_work(self) -> None:
        """Do all unfinished work at once, for a test or a still picture."""
        while self._sliced_work.busy:
            self._sliced_work.step()

    # The members below are for the screen that shows the view, not for subclasses.

    @property
    def sliced_work(self) -> SlicedWork:
        """The tasks that `work` has started."""
        return self._sliced_work

    @property
    def animating(self) -> bool:
        """Whether any animation is running."""
        return bool(self._animations)

    def sync(self, now: float) -> None:
        """Update `now` and animations, and notice a new state. It runs before each frame or key."""
        self.now = now
        for name, (started, seconds) in list(self._animations.items()):
            if now >= started + seconds:
                del self._animations[name]
        if self.state is not self._seen:
            before, self._seen = self._seen, self.state
            self.hint = ""
            self.changed(before)
