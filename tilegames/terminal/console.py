"""A keyboard and a display on a byte stream. A tty and an SSH channel each subclass it."""

from abc import ABC, abstractmethod
from binascii import b2a_base64
from collections import deque

from tilegames.terminal import kitty
from tilegames.terminal.capabilities import Capabilities
from tilegames.terminal.display import Display
from tilegames.terminal.keyboard import ESCAPE_SECONDS, Keyboard
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import HAS_RELEASES, WIDE_LINES, InputModes
from tilegames.ui.loop import MainLoop
from tilegames.ui.timing import Timer, Timers
from tilegames.ui.view import Look

_WIDTH_QUESTION = "\x1b[2;1H─\x1b[6n".encode()
"""Draws one box-drawing character and asks for the cursor's position, to measure its width."""
_ANSWER_IF_WIDE = b"\x1b[2;3R"
_ANSWER_SECONDS = 0.5
_MOUSE_MODES, _HOVER_MODE, _FOCUS_MODE = (1000, 1002, 1006), 1003, 1004
_STATUS_REQUEST = b"\x1b[5n"
_STATUS_REPORT = b"\x1b[0n"
_BURST_BYTES = 600
_WINDOW_BYTES = 1800
"""The limit on output not yet acknowledged. It is a quarter of a second at 56 kbit/s."""
_PATIENCE_SECONDS = 5.0
_MOST_UNANSWERED = 16


class FlowControl:
    """Counts the bytes that were sent to a terminal and are not yet known to be drawn.

    The buffers on the way to a remote terminal can hold many seconds of frames, and we cannot see
    how full they are. So each burst of output ends with a status request, which the terminal
    answers once it has drawn that burst. A terminal that has never answered is not held back.
    """

    def __init__(self) -> None:
        self._bursts: deque[int] = deque()
        self._unasked = 0
        self._answers = False

    @property
    def clear(self) -> bool:
        """Whether another frame may be sent."""
        return not self._answers or sum(self._bursts) < _WINDOW_BYTES

    @property
    def unanswered(self) -> int:
        """How many status replies are still expected. It is 0 if the terminal never replies."""
        return len(self._bursts) if self._answers or len(self._bursts) <= 2 else 0

    def mark(self, frame: bytes) -> bytes:
        """Return the frame, with a status request added if `_BURST_BYTES` have gone without one."""
        self._unasked += len(frame)
        if self._unasked < _BURST_BYTES or len(self._bursts) >= _MOST_UNANSWERED:
            return frame
        self._bursts.append(self._unasked)
        self._unasked = 0
        return frame + _STATUS_REQUEST

    def answered(self) -> None:
        self._answers = True
        if self._bursts:
            self._bursts.popleft()

    def give_up(self) -> None:
        """Stop waiting for the answers that are overdue, since they may have been lost."""
        self._bursts.clear()
        self._answers = False


class Console(ABC):
    """One viewer's terminal: it decodes input for the main loop, and encodes frames."""

    largest = (1000, 400)
    """The most columns and rows that are drawn, whatever size the terminal reports."""
    loop: MainLoop

    def __init__(self, capabilities: Capabilities, timers: Timers, remote: bool) -> None:
        self.capabilities = capabilities
        self.size = (80, 24)
        self.flow = FlowControl()
        self.is_remote = remote
        self._timers = timers
        self._keyboard = Keyboard(capabilities.key_name, self._on_report, capabilities.tail_starts)
        self._display = Display()
        self._escape_timer: Timer | None = None
        self._link_timer: Timer | None = None
        self.must_check_width = remote
        """Whether the next Unicode frame must first measure a box-drawing character's width."""
        self._width_is_due_until = self._kitty_is_due_until = float("-inf")
        self._modes = InputModes()
        self._has_asked_for_releases = False

    @abstractmethod
    def write(self, data: bytes) -> None:
        """Send without blocking."""

    @property
    @abstractmethod
    def backed_up(self) -> bool:
        """Whether output is waiting to be sent. A subclass calls `loop.catch_up` once none is."""

    def suspend(self) -> None:
        """Handle Ctrl-Z. A remote terminal has no shell to return to, so it is only repainted."""
        self.forget()

    @property
    def ready(self) -> bool:
        return self.flow.clear and not self.backed_up

    @property
    def unanswered(self) -> int:
        """How many replies are still due. If we exit now, the shell will read them as keys."""
        now = self._timers.time()
        due = [when for when in (self._width_is_due_until, self._kitty_is_due_until) if now < when]
        return self.flow.unanswered + len(due)

    def use_modes(self, modes: InputModes) -> None:
        """Tell the terminal what to report, if that has changed."""
        before = self._modes
        if modes == before or not self.capabilities.has_modes:
            return
        self._modes, self._keyboard.reports_releases = modes, modes.releases
        data = b""
        if _numbers(modes) != _numbers(before):
            # Turning any mouse mode off turns them all off in xterm, so all are set afresh.
            data += b"".join(b"\x1b[?%dl" % number for number in reversed(_numbers(before)))
            data += b"".join(b"\x1b[?%dh" % number for number in _numbers(modes))
        if modes.releases != before.releases:
            data += kitty.TURN_ON if modes.releases else kitty.TURN_OFF
        # A key release may still be in transit. Send a query, whose reply will arrive after it.
        must_ask = before.releases and not modes.releases
        if must_ask or (modes.asks_for_releases and not self._has_asked_for_releases):
            data, self._has_asked_for_releases = data + kitty.QUESTION, True
            self._kitty_is_due_until = self._timers.time() + _ANSWER_SECONDS
        if data:
            self.write(data)

    def copy(self, text: str) -> None:
        """Put text on the clipboard, with OSC 52. A terminal may ignore it, and does not say."""
        if self.capabilities.has_modes:
            self.write(b"\x1b]52;c;%s\x07" % b2a_base64(text.encode(), newline=False))

    def show(self, canvas: Canvas, look: Look, theme: str) -> None:
        frame = self._display.render(canvas, look, theme)
        # The next frame paints over the character that was drawn to measure its width.
        if self.must_check_width and not look.ascii:
            frame, self.must_check_width = _WIDTH_QUESTION + frame, False
            self._width_is_due_until = self._timers.time() + _ANSWER_SECONDS
        if frame:
            self.write(self.flow.mark(frame) if self.is_remote else frame)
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

        self._link_timer = self._timers.call_at(self._timers.time() + _PATIENCE_SECONDS, give_up)

    def _on_report(self, report: bytes) -> None:
        if report == _STATUS_REPORT:
            self._link_answered()
            return
        if report.endswith(b"u"):
            self._kitty_is_due_until = float("-inf")
            self._timers.call_soon(lambda: self.loop.feed([HAS_RELEASES]))
            return
        self._width_is_due_until = float("-inf")
        if report == _ANSWER_IF_WIDE and not self._display.wide_lines:
            self._display.wide_lines = True
            self._timers.call_soon(lambda: self.loop.feed([WIDE_LINES]))

    def _link_answered(self) -> None:
        self.flow.answered()
        if self._link_timer:
            self._link_timer.cancel()
        if self.flow.clear:
            self.loop.catch_up()
        else:
            self._wait_for_link()


def _numbers(modes: InputModes) -> list[int]:
    """The numbers of the terminal's private modes that give these reports."""
    numbers = list(_MOUSE_MODES) if modes.mouse else []
    if modes.mouse and modes.hover:
        numbers.append(_HOVER_MODE)
    return [*numbers, _FOCUS_MODE] if modes.focus else numbers
