"""The main loop. A key is handled and drawn at once, while ticks run on a fixed schedule."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Event, InputModes, Key, Mouse, Release
from tilegames.ui.timing import CpuBudget, Pace, SearchScheduler, Ticker, Timer, Timers
from tilegames.ui.view import Look

QUIT, SUSPEND, REPAINT = Key("ctrl-c"), Key("ctrl-z"), Key("ctrl-l")
_LONGEST_BACKLOG = 64
"""How many events are kept for a viewer who has used up their `CpuBudget`."""


class LoopCallbacks(NamedTuple):
    """The main loop's services to a `Scene`: redraw, run a callback safely, and copy text."""

    wake: Callable[[], None] = lambda: None
    attempt: Callable[[Callable[[], object]], Any] = lambda step: step()
    copy: Callable[[str], None] = lambda text: None


class Scene(Protocol):
    """One viewer's whole user interface, as the main loop uses it. `Arcade` implements this."""

    driver: LoopCallbacks

    @property
    def look(self) -> Look: ...

    @property
    def theme(self) -> str: ...

    @property
    def tick_seconds(self) -> float | None: ...

    @property
    def game_name(self) -> str:
        """The game that is being shown, or "". A server groups ticks by it."""

    @property
    def input_modes(self) -> InputModes: ...

    @property
    def animating(self) -> bool: ...

    @property
    def thinking(self) -> bool: ...

    @property
    def closed(self) -> bool: ...

    def handle(self, event: Event) -> None: ...

    def tick(self) -> bool:
        """Let one tick pass, and return whether there may be anything new to draw."""

    def think(self) -> None:
        """Do one short step of background work."""

    def paint(self, canvas: Canvas) -> None: ...

    def interrupt(self) -> None: ...

    def close(self) -> None: ...


class Port(Protocol):
    """Where frames go: a local terminal or an SSH channel."""

    size: tuple[int, int]

    @property
    def ready(self) -> bool: ...

    def show(self, canvas: Canvas, look: Look, theme: str) -> None: ...

    def use_modes(self, modes: InputModes) -> None: ...

    def copy(self, text: str) -> None: ...

    def forget(self) -> None: ...

    def suspend(self) -> None: ...


class MainLoop:
    """Passes events and ticks to one viewer's `Scene`, and sends its frames to their terminal."""

    def __init__(
        self,
        scene: Scene,
        port: Port,
        timers: Timers,
        on_close: Callable[[Exception | None], None],
        scheduler: SearchScheduler | None = None,
        budget: CpuBudget | None = None,
        pace: Pace | None = None,
    ) -> None:
        """`on_close` is called once, with the exception that closed the `Scene`, or None."""
        self._scene = scene
        self._port = port
        self._timers = timers
        self._on_close = on_close
        self._scheduler = scheduler or SearchScheduler(timers)
        self._budget = budget
        self._pace = pace or Pace()
        self._unprompted_at = float("-inf")
        self.pressed_at = timers.time()
        """When a person last pressed a key or a button."""
        self._ticker = Ticker(timers, self._tick, self._pace.groups)
        self._next_frame: Timer | None = None
        self._backlog: deque[Event] = deque()
        self._stale = True
        self._closed = False
        scene.driver = LoopCallbacks(self.wake, self.attempt, port.copy)

    def feed(self, events: Sequence[Event]) -> None:
        """Handle the events of one read, and then draw once."""
        if any(map(_is_press, events)):
            self.pressed_at = self._timers.time()
        self.run(lambda: self._backlog.extend(events))

    def redraw(self) -> None:
        self.run(lambda: None)

    def wake(self) -> None:
        """Ask for a redraw. This is the only method that is safe to call from inside a `Scene`."""
        if self._may_draw_unprompted():
            self._draw_at(self._timers.time())

    def attempt(self, step: Callable[[], object]) -> None:
        """Run an outside callback, then redraw soon. An exception closes only this viewer."""
        try:
            step()
        except Exception as bug:
            self.close(bug)
        self.wake()

    def catch_up(self) -> None:
        """The port is ready again: draw the latest frame, if any was dropped."""
        if self._stale:
            self.wake()

    def interrupt(self) -> None:
        """Pause, because the player cannot see the game."""
        self.run(self._scene.interrupt)

    def close(self, bug: Exception | None = None) -> None:
        if self._closed:
            return
        self._closed = True
        self._ticker.run(None)
        self._draw_at(None)
        self._port.use_modes(InputModes())
        try:
            self._scene.close()
        except Exception as error:
            bug = bug or error
        self._on_close(bug)

    def run(self, action: Callable[[], None]) -> None:
        """Run `action`, handle queued events, and draw. An exception closes only this viewer."""
        if self._closed:
            return
        self._start_work()
        try:
            action()
            self._dispatch()
            if not self._scene.closed:
                self._draw()
                self._ticker.run(self._scene.tick_seconds, self._scene.game_name)
                if self._scene.thinking:
                    self._scheduler.add(self._think)
                return
        except Exception as bug:
            self.close(bug)
        self.close()

    def _tick(self) -> None:
        self._start_work()
        try:
            has_news = self._scene.tick()
        except Exception as bug:
            self.close(bug)
            return
        # Limit the CPU time charged for ticks, since the viewer cannot skip them.
        if not self._overspent():
            self._charge()
        if has_news and self._may_draw_unprompted():
            self.redraw()

    def _may_draw_unprompted(self) -> bool:
        """Whether a frame that no key asked for may be drawn now. If not, schedule it."""
        now, gap = self._timers.time(), self._pace.frame_gap
        if now >= self._unprompted_at + 0.8 * gap:
            self._unprompted_at = now
            return True
        if not self._next_frame:  # Schedule it after the next tick, which may draw first.
            self._draw_at(self._unprompted_at + 1.5 * gap)
        return False

    def _dispatch(self) -> None:
        backlog = self._backlog
        while backlog and not self._scene.closed and not self._overspent():
            event = backlog.popleft()
            if event == QUIT:
                self._scene.close()
            elif event == SUSPEND:
                self._scene.interrupt()
                self._ticker.run(self._scene.tick_seconds)
                self._port.suspend()
            elif event == REPAINT:
                self._port.forget()
            else:
                self._scene.handle(event)
            self._charge()
        if QUIT in backlog:
            self._scene.close()
        while len(backlog) > _LONGEST_BACKLOG:
            if isinstance(dropped := backlog.popleft(), Release) and not self._scene.closed:
                self._scene.handle(dropped)  # Always keep a release, or its key would stay held.

    def _draw(self) -> None:
        """Draw a frame. If the port is not ready, the frame is dropped and not queued."""
        self._stale = True
        if self._budget and self._overspent():
            self._draw_at(self._budget.spent_until)
            return
        self._draw_at(None)
        if self._port.ready:
            canvas = Canvas(*self._port.size)
            self._scene.paint(canvas)
            self._port.use_modes(self._scene.input_modes)
            self._port.show(canvas, self._scene.look, self._scene.theme)
            self._stale = False
            if self._scene.animating and not self._next_frame:
                self._draw_at(self._timers.time() + self._scene.look.frame_seconds)
        self._charge()

    def _draw_at(self, when: float | None) -> None:
        if self._next_frame:
            self._next_frame.cancel()
        wanted = when is not None and not self._closed
        self._next_frame = self._timers.call_at(when or 0.0, self.redraw) if wanted else None

    def _think(self) -> bool:
        try:
            if not self._closed and self._scene.thinking:
                self._scene.think()
                return True
        except Exception as bug:
            self.close(bug)
        return False

    def _overspent(self) -> bool:
        return self._budget is not None and self._budget.spent_until > self._timers.time()

    def _start_work(self) -> None:
        if self._budget:
            self._budget.start()

    def _charge(self) -> None:
        if self._budget:
            self._budget.charge(self._timers.time())


def _is_press(event: Event) -> bool:
    return isinstance(event, Key) or (isinstance(event, Mouse) and event.kind != "hover")
