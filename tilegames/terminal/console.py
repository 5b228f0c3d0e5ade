"""A keyboard and a display on a byte stream. A tty and an SSH channel each subclass it."""

from abc import ABC, abstractmethod

from tilegames.terminal.capabilities import Capabilities
from tilegames.terminal.display import Display
from tilegames.terminal.flow import PATIENCE_SECONDS, FlowControl
from tilegames.terminal.keyboard import ESCAPE_SECONDS, Keyboard
from tilegames.ui.canvas import Canvas
from tilegames.ui.loop import MainLoop
from tilegames.ui.timing import Timer, Timers
from tilegames.ui.view import Look


class Console(ABC):
    largest = (1000, 400)
    """A terminal that claims to be larger is drawn on only this far."""
    loop: MainLoop

    def __init__(self, capabilities: Capabilities, timers: Timers, remote: bool) -> None:
        self.capabilities = capabilities
        self.size = (80, 24)
        self.flow = FlowControl()
        self._remote = remote
        self._timers = timers
        self._keyboard = Keyboard(capabilities.key_name, self._link_answered)
        self._display = Display()
        self._escape_timer: Timer | None = None
        self._patience: Timer | None = None

    @abstractmethod
    def write(self, data: bytes) -> None:
        """Send without blocking."""

    @property
    @abstractmethod
    def backed_up(self) -> bool:
        """Is the last write still waiting? Call `loop.catch_up` when it no longer is."""

    def suspend(self) -> None:
        """Only a local terminal has a shell to return to."""
        self.forget()

    @property
    def ready(self) -> bool:
        return self.flow.clear and not self.backed_up

    def show(self, canvas: Canvas, look: Look, theme: str) -> None:
        frame = self._display.render(canvas, look, theme)
        if frame:
            self.write(self.flow.mark(frame) if self._remote else frame)
            if not self.flow.clear:
                self._wait_for_link()

    def forget(self) -> None:
        self._display.forget()

    def resize(self, columns: int, rows: int) -> None:
        if not (columns and rows):
            columns, rows = 80, 24
        self.size = (min(columns, self.largest[0]), min(rows, self.largest[1]))
        self.forget()

    def receive(self, data: bytes) -> None:
        if self._escape_timer:
            self._escape_timer.cancel()
        if events := self._keyboard.feed(data, self._timers.time()):
            self.loop.feed(events)
        if self._keyboard.holds_escape:
            self._escape_timer = self._timers.call_at(
                self._timers.time() + ESCAPE_SECONDS,
                lambda: self.loop.feed(self._keyboard.release_escape()),
            )

    def _wait_for_link(self) -> None:
        def give_up() -> None:
            self.flow.give_up()
            self.loop.catch_up()

        self._patience = self._timers.call_at(self._timers.time() + PATIENCE_SECONDS, give_up)

    def _link_answered(self) -> None:
        self.flow.answered()
        if self._patience:
            self._patience.cancel()
        if self.flow.clear:
            self.loop.catch_up()
        else:
            self._wait_for_link()
