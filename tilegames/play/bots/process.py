"""A user's program in a process of its own, asked one line at a time."""

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO, cast

from tilegames.engine.errors import cause_of
from tilegames.engine.text import printable, shorten

STARTING_SECONDS = 8.0
"""Added to the time for the first answer."""
MOST_BYTES = 1 << 16
"""Of an answer, and of what is printed while it is thought of."""
_INTERRUPTED_SECONDS = 0.5


class BotFault(Exception):
    """What a bot did wrong, to follow its name in a sentence."""


class Overdue(BotFault):
    pass


class BotProcess:
    def __init__(self, argv: Sequence[str], seconds: float, printed: Callable[[str], None]) -> None:
        """It starts at the first question."""
        self._argv, self._seconds, self._printed = argv, seconds, printed
        self._process: subprocess.Popen[bytes] | None = None
        self._watchdog: subprocess.Popen[bytes] | None = None
        self._selector = selectors.PollSelector()
        self._heard = b""
        """What it has printed since the question. One `print` may come in many pieces."""
        self._killed = False

    def ask(self, question: str) -> str:
        """Waits for the answer, or raises `BotFault`."""
        seconds = self._seconds + STARTING_SECONDS * (self._process is None)
        process = self._process or self._start()
        try:
            return self._exchange(process, question.encode() + b"\n", seconds)
        finally:
            if heard := self._heard:
                self._heard = b""
                self._printed(heard.decode(errors="replace"))

    def interrupt(self) -> str:
        """What an overdue bot answers to a Ctrl-C, or `BotFault`."""
        assert self._process
        os.kill(self._process.pid, signal.SIGINT)
        return self._exchange(self._process, b"", _INTERRUPTED_SECONDS)

    def _exchange(self, process: subprocess.Popen[bytes], question: bytes, seconds: float) -> str:
        deadline = time.monotonic() + seconds
        questions, answers = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        unsent, answer = self._send(questions, question), b""
        while not answer.endswith(b"\n"):
            left = deadline - time.monotonic()
            ready = self._selector.select(min(left, 0.001) if unsent else left) if left > 0 else []
            if left <= 0:
                raise Overdue(f"did not answer within {seconds:g} s")
            unsent = unsent and self._send(questions, unsent)
            for key, _ in ready:
                data = os.read(key.fd, MOST_BYTES)
                if key.fileobj is not answers:
                    self._hear(key, data)
                elif not data:
                    raise BotFault(self._how_it_ended(process))
                else:
                    answer += data
            if max(len(answer), len(self._heard)) > MOST_BYTES or b"\n" in answer[:-1]:
                raise BotFault("flooded its output; a bot answers each question with one line")
        return answer.decode(errors="replace").strip()

    def kill(self) -> None:
        """End it, and all that it has started. Another thread may be in `ask`."""
        self._killed = True
        if self._process and self._process.returncode is None:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        if self._watchdog:
            self._watchdog.kill()  # Before the bot is reaped, and its number may be another's.
        for process in filter(None, (self._watchdog, self._process)):
            with suppress(OSError), process:
                pass  # Leaving closes its pipes and waits for it.
        self._process = self._watchdog = None

    def _start(self) -> subprocess.Popen[bytes]:
        if self._killed:
            raise BotFault("was stopped")
        pipe, environment = subprocess.PIPE, {**os.environ, "PYTHONHASHSEED": "0"}
        environment["PYTHONUNBUFFERED"] = "1"
        try:
            self._process = process = subprocess.Popen(
                self._argv,
                bufsize=0,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                env=environment,
                start_new_session=True,
            )
            # However we die, this pipe closes, and a bot that is stuck in a loop goes too.
            watch = ["/bin/sh", "-c", f"read _; kill -s KILL -- -{process.pid} 2>/dev/null"]
            self._watchdog = subprocess.Popen(
                watch, stdin=pipe, stdout=subprocess.DEVNULL, start_new_session=True
            )
        except OSError as error:
            raise BotFault(f"could not be started: {cause_of(error)}") from error
        assert process.stdin and process.stdout and process.stderr
        os.set_blocking(process.stdin.fileno(), False)
        for output in (process.stderr, process.stdout):
            self._selector.register(output, selectors.EVENT_READ)
        return process

    def _send(self, questions: IO[bytes], data: bytes) -> bytes:
        """What is left to send. If it has stopped reading, its output says what became of it."""
        try:
            return data[questions.write(data) or 0 :]
        except BrokenPipeError:
            return b""

    def _hear(self, key: selectors.SelectorKey, data: bytes) -> None:
        self._heard += data
        if not data:
            self._selector.unregister(key.fileobj)

    def _how_it_ended(self, process: subprocess.Popen[bytes]) -> str:
        for key, _ in self._selector.select(0):
            if key.fileobj is process.stderr:
                self._hear(key, os.read(key.fd, MOST_BYTES))
        last = self._heard.decode(errors="replace").strip().rpartition("\n")[2]
        return "exited without an answer" + (
            f", after: {shorten(printable(last), 200)}" if last else ""
        )
