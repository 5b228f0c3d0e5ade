"""A real pty with a program on it, and pyte to read its screen."""

import fcntl
import os
import re
import select
import shutil
import signal
import struct
import subprocess
import sys
import termios
import time

import pyte
import pytest

TILEGAMES = (sys.executable, "-m", "tilegames")
PATIENCE = 60
UP, DOWN, RIGHT, LEFT, ESC, ENTER = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b", "\r"


def program(name):
    """The path of a system program. A user may lack it; CI may not."""
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin:/usr/games")
    if not path and os.environ.get("CI"):
        pytest.fail(f"{name} must be installed in CI")
    return path or pytest.skip(f"{name} is not installed")


def wait_until(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def click(x, y):
    return f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m"


class Terminal:
    def __init__(
        self, *argv, size=(80, 24), env=None, cwd=None, ignore_hangup=False, releases=False
    ):
        """With `releases`, it answers as a terminal that has the kitty keyboard protocol."""
        self.has_releases, self._fed = releases, 0
        self.master, self.slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._set_size(*size)
        self.modes_at_start = termios.tcgetattr(self.master)

        def take_terminal():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            signal.signal(signal.SIGHUP, signal.SIG_IGN if ignore_hangup else signal.SIG_DFL)

        self.process = subprocess.Popen(
            [str(word) for word in argv],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            cwd=cwd,
            env={**os.environ, "TERM": "xterm-256color", **(env or {})},
            start_new_session=True,
            preexec_fn=take_terminal,
        )

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def last_words(self):
        """What was printed after the screen was handed back."""
        tail = self.output.rsplit(b"\x1b[?7h", 1)[-1].decode()
        return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", tail).replace("\r", "").strip()

    def send(self, keys):
        data = keys.encode() if isinstance(keys, str) else keys
        while data:
            readable, writable, _ = select.select([self.master], [self.master], [], PATIENCE)
            if readable:
                self.pump(0)
            if writable:
                data = data[os.write(self.master, data[:512]) :]

    def pump(self, seconds=0.02):
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 1 << 16)
        self.output += data
        unfinished = re.search(rb"\x1b(\[[<>?]?\d*)?\Z", self.output[-8:])
        end = len(self.output) - (len(unfinished[0]) if unfinished else 0)
        data, self._fed = self.output[self._fed : end], end
        self._stream.feed(re.sub(rb"\x1b\[[<>?]\d*u", b"", data))  # pyte would print the u.
        if self.has_releases:
            os.write(self.master, b"\x1b[?0u" * data.count(b"\x1b[?u"))
        return True

    def until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert time.monotonic() < deadline, f"gave up waiting for {what}:\n{self.text}"
            self.pump()
        return result

    def expect(self, pattern):
        return self.until(lambda: re.search(pattern, self.text), pattern)

    def expect_gone(self, pattern):
        self.until(lambda: not re.search(pattern, self.text), f"the end of {pattern}")

    def choose(self, label):
        """Click a menu item."""
        self.expect(re.escape(label))
        lines = enumerate(self.screen.display)
        self.send(click(*min((line.index(label), y) for y, line in lines if label in line and y)))

    def resize(self, columns, rows):
        self.screen.resize(rows or 24, columns or 80)
        self._set_size(columns, rows)

    def finish(self):
        """Wait for the program to end, and return its exit status."""
        self.until(lambda: self.process.poll() is not None, "the program to exit")
        while self.pump(0):
            pass
        return self.process.returncode

    def hang_up(self):
        for name in ("master", "slave"):
            if getattr(self, name) is not None:
                os.close(getattr(self, name))
                setattr(self, name, None)

    def close(self):
        self.process.kill()
        self.hang_up()
        self.process.wait()

    @property
    def modes(self):
        """Whether each private mode that has been mentioned is set."""
        changes = re.findall(rb"\x1b\[\?(\d+)([hl])", self.output)
        return {int(number): state == b"h" for number, state in changes}

    @property
    def reports_releases(self):
        return self.output.count(b"\x1b[>15u") != self.output.count(b"\x1b[<u")

    def is_restored(self):
        is_set = self.modes
        return (
            termios.tcgetattr(self.master) == self.modes_at_start
            and not any(is_set.get(mode) for mode in (1000, 1002, 1003, 1004, 1006, 1049, 2004))
            and not self.reports_releases
            and all(is_set.get(mode, True) for mode in (7, 25))
        )

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
