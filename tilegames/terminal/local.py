"""The terminal that the program was started in: its modes and signals, and restoring it on exit."""

import asyncio
import os
import select
import signal
import sys
import termios
import tty
from contextlib import suppress
from pathlib import Path

from tilegames.engine.errors import InputError
from tilegames.terminal.capabilities import capabilities_of, may_draw_wide_lines
from tilegames.terminal.console import Console
from tilegames.terminal.keyboard import ANSWER
from tilegames.ui.events import InputModes
from tilegames.ui.loop import MainLoop, Scene

_IN, _OUT = 0, 1
_READ_BYTES = 1024
_DRAIN_SECONDS = 0.4
_FATAL_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


def require_terminal() -> None:
    if not (os.isatty(_IN) and os.isatty(_OUT)):
        raise InputError("this needs a terminal, and input or output is not one; try: ssh -t")
    if os.environ.get("TERM") == "dumb":
        raise InputError("TERM=dumb cannot move its cursor; use a full terminal, or try: ssh -t")


def own_environment() -> dict[str, str]:
    """The environment as the shell passed it. Python changes LC_CTYPE if its locale is missing."""
    environ = dict(os.environ)
    if sys.flags.utf8_mode and environ.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        del environ["LC_CTYPE"]
        with suppress(OSError):
            for entry in Path("/proc/self/environ").read_bytes().split(b"\0"):
                if entry.startswith(b"LC_CTYPE="):
                    environ["LC_CTYPE"] = os.fsdecode(entry.partition(b"=")[2])
    return environ


class LocalTerminal(Console):
    """The console on standard input and output. It restores the tty however the program exits."""

    def __init__(self, events: asyncio.AbstractEventLoop, can_suspend: bool = True) -> None:
        over_ssh = "SSH_CONNECTION" in os.environ or "SSH_TTY" in os.environ
        super().__init__(capabilities_of(os.environ.get("TERM", "")), events, remote=over_ssh)
        self.must_check_width |= may_draw_wide_lines(own_environment())
        self._events = events
        self._can_suspend = can_suspend
        self._tty_modes = termios.tcgetattr(_IN)
        self._unsent = b""
        self._taken = self._finished = False
        self._bug: Exception | None = None
        self._signal = 0

    def run(self, scene: Scene) -> int:
        """Run the user interface until it closes. Return the signal that ended it, or 0."""
        self.loop = MainLoop(scene, self, self._events, self._finish)
        for number in _FATAL_SIGNALS:
            self._events.add_signal_handler(number, self._end_by, number)
        self._events.add_signal_handler(signal.SIGWINCH, self._measure)
        self._events.add_signal_handler(signal.SIGTSTP, self._stop_by_signal)
        self._events.add_signal_handler(signal.SIGCONT, self._continue)
        self._events.set_exception_handler(
            lambda _, context: self.loop.close(context.get("exception"))
        )
        try:
            self._take()
            self._events.run_forever()
        finally:
            self._hand_back()
        if self._bug:
            raise self._bug
        return self._signal

    @property
    def backed_up(self) -> bool:
        return bool(self._unsent) or not self._taken

    def write(self, data: bytes) -> None:
        self._unsent += data
        self._send()
        if self._unsent:
            self._events.add_writer(_OUT, self._send_more)

    def suspend(self) -> None:
        if self._finished or not self._can_suspend:
            return
        self._hand_back()
        self._events.remove_signal_handler(signal.SIGTSTP)
        os.killpg(0, signal.SIGTSTP)
        self._events.add_signal_handler(signal.SIGTSTP, self._stop_by_signal)
        self._events.call_soon(self._continue)

    def _take(self) -> None:
        # TCSANOW keeps keys that were typed ahead, which the default mode discards.
        tty.setraw(_IN, termios.TCSANOW)
        self._events.add_reader(_IN, self._read)
        if not self._taken:
            self._taken = True
            self.write(self.capabilities.enter.encode())
        self._measure()

    def _hand_back(self) -> None:
        if not self._taken:
            return
        self.use_modes(InputModes())
        self._taken = False
        self._events.remove_reader(_IN)
        self._events.remove_writer(_OUT)
        self._unsent += self.capabilities.leave.encode()
        with suppress(OSError, termios.error):  # The terminal may be gone.
            self._drain()
            termios.tcsetattr(_IN, termios.TCSANOW, self._tty_modes)
            termios.tcflush(_IN, termios.TCIFLUSH)

    def _drain(self) -> None:
        """Finish sending, and collect answers that the shell would otherwise get as typing."""
        expected = answers = self.unanswered
        heard, give_up_at = b"", self._events.time() + 2 * _DRAIN_SECONDS
        while self._unsent or answers > 0:
            readers, writers = [_IN] if answers > 0 else [], [_OUT] if self._unsent else []
            readable, writable, _ = select.select(readers, writers, [], _DRAIN_SECONDS)
            if writable:
                self._send()
            elif readable and (data := os.read(_IN, _READ_BYTES)):
                heard += data
                answers = expected - len(ANSWER.findall(heard))
                # Limit the wait, since a held key would keep sending input.
                if self._events.time() > give_up_at:
                    answers = 0
            else:
                break
        self.flow.give_up()

    def _send(self) -> None:
        # The shell shares this descriptor, so it must not be left non-blocking by a SIGKILL.
        os.set_blocking(_OUT, False)
        try:
            self._unsent = self._unsent[os.write(_OUT, self._unsent) :]
        except BlockingIOError:
            pass
        except OSError:
            self._unsent = b""
            self._events.call_soon(self._end_by, signal.SIGHUP)
        finally:
            os.set_blocking(_OUT, True)

    def _send_more(self) -> None:
        self._send()
        if not self._unsent:
            self._events.remove_writer(_OUT)
            self.loop.catch_up()

    def _read(self) -> None:
        try:
            data = os.read(_IN, _READ_BYTES)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self.receive(data)
        else:
            self._end_by(signal.SIGHUP)

    def _measure(self) -> None:
        with suppress(OSError):
            self.resize(*os.get_terminal_size(_OUT))
        self.loop.redraw()

    def _stop_by_signal(self) -> None:
        self.loop.interrupt()
        self.suspend()

    def _continue(self) -> None:
        if _in_background():
            # Wait until we are in the foreground. Using the tty sooner would stop the process,
            # which would then not see a `kill %1`.
            self._events.call_later(0.1, self._wait_for_foreground)
        elif not self._finished:
            try:
                self._take()
            except termios.error:
                self._end_by(signal.SIGHUP)

    def _wait_for_foreground(self) -> None:
        if _in_background():
            self.suspend()
        else:
            self._continue()

    def _end_by(self, number: int) -> None:
        self._signal = self._signal or number
        self.loop.close()

    def _finish(self, bug: Exception | None) -> None:
        self._bug, self._finished = bug, True
        self._events.stop()


def _in_background() -> bool:
    try:
        return os.tcgetpgrp(_IN) not in (0, os.getpgrp())
    except OSError:
        return False  # Not our controlling terminal, so there is no job control.
