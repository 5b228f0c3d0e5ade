"""A keyboard and a display on a byte stream. A tty and an SSH channel each subclass it."""

from abc import ABC, abstractmethod

from tilegames.terminal.capabilities import Capabilities
from tilegames.terminal.display import Display
from tilegames.terminal.flow import PATIENCE_SECONDS, STATUS_REPORT, FlowControl
from tilegames.terminal.keyboard import ESCAPE_SECONDS, Keyboard
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import WIDE_LINES
from tilegames.ui.loop import MainLoop
from tilegames.ui.timing import Timer, Timers
from tilegames.ui.view import Look

_WIDTH_QUESTION = "\x1b[2;1H─\x1b[6n".encode()
"""Draws a line, and asks where that left the cursor. Nothing waits for the answer."""
_TWO_CELLS_ON = b"\x1b[2;3R"
_ANSWER_SECONDS = 0.5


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
        self._keyboard = Keyboard(capabilities.key_name, self._hear, capabilities.tail_starts)
        self._display = Display()
        self._escape_timer: Timer | None = None
        self._patience: Timer | None = None
        self.doubts_width = remote
        """If so, the first frame that is not ASCII asks how wide a line is."""
        self._width_is_due_until = float("-inf")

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

    @property
    def unanswered(self) -> int:
        """How many answers may yet come, which a shell would take for typing."""
        return self.flow.unanswered or int(self._timers.time() < self._width_is_due_until)

    def show(self, canvas: Canvas, look: Look, theme: str) -> None:
        frame = self._display.render(canvas, look, theme)
        if self.doubts_width and not look.ascii:  # This frame is whole, so it covers the line.
            frame, self.doubts_width = _WIDTH_QUESTION + frame, False
            self._width_is_due_until = self._timers.time() + _ANSWER_SECONDS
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

    def _hear(self, report: bytes) -> None:
        if report == STATUS_REPORT:
            self._link_answered()
            return
        self._width_is_due_until = float("-inf")
        if report == _TWO_CELLS_ON and not self._display.wide_lines:
            self._display.wide_lines = True
            self._timers.call_soon(lambda: self.loop.feed([WIDE_LINES]))

    def _link_answered(self) -> None:
        self.flow.answered()
        if self._patience:
            self._patience.cancel()
        if self.flow.clear:
            self.loop.catch_up()
        else:
            self._wait_for_link()
