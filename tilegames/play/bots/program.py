"""Runs a user's bot in a process of its own, and asks it one line at a time."""

import json
import math
import os
import re
import selectors
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

from tilegames.engine.errors import cause_of
from tilegames.engine.files import MEGABYTE
from tilegames.engine.text import printable, quoted, shorten
from tilegames.play.bots import runner
from tilegames.play.bots.entrants import Entrants, Program
from tilegames.play.bots.finding import command_line

STARTING_SECONDS = 8.0
"""Extra time for a bot's first answer."""
MOST_BYTES = 1 << 16
"""The limit on one answer, and on what a bot prints while it works out that answer."""
_LAST_WORDS_SECONDS = 0.5
"""How long to wait for an error message from a bot that is interrupted or exiting."""
_ERROR_LINE = re.compile(r"^\S.*(error|exception|panic|fatal)|^(error|panic|fatal)", re.IGNORECASE)


class BotFault(Exception):
    """What a bot did wrong. The message follows the bot's name in a sentence."""


class _Overdue(BotFault):
    pass


class RunningProgram:
    """A bot in one match. It turns calls into lines for its process, and replies into results."""

    def __init__(
        self, program: Program, seed: str, entrants: Entrants, as_objects: bool = False
    ) -> None:
        self.name = program.name
        self._is_python = not program.command
        self._is_loaded = False
        self._traceback = ""
        if program.command:
            self.process = BotProcess(command_line(program.command), entrants)
        else:
            settings = json.dumps([program.function, ascii(seed), as_objects, entrants.terminal])
            argv = [sys.executable, "-B", runner.__file__, program.name, settings]
            self.process = BotProcess(argv, entrants, entrants.terminal)

    @property
    def log(self) -> str:
        """What the bot has printed, followed by the traceback of its error if it raised one."""
        output = self.process.output.decode(errors="replace")
        if len(self.process.output) == MEGABYTE:
            output = f"(Only the last megabyte of output is kept.)\n{output}"
        return "\n".join(part.rstrip() for part in (output, self._traceback) if part)

    def call(self, calls: Sequence[Sequence[Any]]) -> list[Any]:
        """Return each call's result, or raise `BotFault`. A command bot gets only `calls[0][0]`."""
        if not self._is_python:
            return [self.process.ask(json.dumps(calls[0][0])) or None]
        if not self._is_loaded:
            self._is_loaded = True
            # Use `STARTING_SECONDS` to load the file, so that the first move has the usual limit.
            self.call([])
        try:
            line = self.process.ask(json.dumps(calls))
        except _Overdue as fault:
            raise BotFault(f"{fault}{self._where_it_is_stuck()}") from None
        try:
            reply = json.loads(line)
            if "error" in reply:
                self._traceback = str(reply["traceback"])
                raise BotFault(f"{reply['error']}{reply['place']}")
            return list(reply["answers"])
        except (ValueError, TypeError, KeyError):
            raise BotFault(f"answered {quoted(line)}, which makes no sense") from None

    def _where_it_is_stuck(self) -> str:
        try:
            reply = json.loads(self.process.interrupt())
            self._traceback = str(reply["traceback"])
            return str(reply["place"])
        except (BotFault, OSError, ValueError, TypeError, KeyError):
            return ""


class BotProcess:
    """A bot's process, with limits on its time and output. It starts at the first question."""

    def __init__(self, argv: list[str], entrants: Entrants, terminal: int | None = None) -> None:
        self.output = bytearray()
        """The last megabyte of what the bot has printed."""
        self._argv, self._terminal = argv, terminal
        self._seconds, self._printed = entrants.seconds, entrants.printed
        self._process: subprocess.Popen[bytes] | None = None
        self._watchdog: subprocess.Popen[bytes] | None = None
        self._selector = selectors.PollSelector()
        self._unreported = b""
        """Printed output, held until the bot answers, since one `print` may arrive in pieces."""
        self._killed = False

    def ask(self, question: str) -> str:
        """Send one line and wait for the answer, or raise `BotFault`."""
        seconds = self._seconds if self._process else self._seconds + STARTING_SECONDS
        return self._exchange(self._process or self._start(), question.encode() + b"\n", seconds)

    def interrupt(self) -> str:
        """Send SIGINT to an overdue bot, and return its reply or raise `BotFault`."""
        assert self._process
        os.kill(self._process.pid, signal.SIGINT)
        return self._exchange(self._process, b"", _LAST_WORDS_SECONDS)

    def kill(self) -> None:
        """End the process and all that it has started. Another thread may be inside `ask`."""
        self._killed = True
        if self._process and self._process.returncode is None:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        if self._watchdog:
            # Stop the watchdog first, since the ID that it would kill may soon be reused.
            self._watchdog.kill()
        for process in filter(None, (self._watchdog, self._process)):
            with suppress(OSError), process:
                pass  # Leaving the block closes the process's pipes and waits for it.
        self._process = self._watchdog = None

    def _exchange(self, process: subprocess.Popen[bytes], question: bytes, seconds: float) -> str:
        deadline = time.monotonic() + seconds
        questions = cast(IO[bytes], process.stdin)
        unsent, answer = _send(questions, question), b""
        try:
            while not answer.endswith(b"\n"):
                if (left := deadline - time.monotonic()) <= 0:
                    raise _Overdue(f"did not answer within {seconds:g} s")
                answer += self._read(process, min(left, 0.001 if unsent else 60))
                if self._terminal is not None and runner.RESUMED in answer:
                    answer, deadline = (
                        answer.replace(runner.RESUMED, b""),
                        time.monotonic() + seconds,
                    )
                if self._terminal is not None and runner.PAUSED in answer:
                    self._report_output()
                    answer, deadline, unsent = b"", math.inf, b"\n"
                unsent = unsent and _send(questions, unsent)
                if max(len(answer), len(self._unreported)) > MOST_BYTES or b"\n" in answer[:-1]:
                    raise BotFault("flooded its output; a bot answers each question with one line")
        finally:
            self._report_output()
        return answer.decode(errors="replace").strip()

    def _read(self, process: subprocess.Popen[bytes], seconds: float) -> bytes:
        """Wait for the bot. Add its prints to `output`, and return any bytes of its answer."""
        answer = b""
        for key, _ in self._selector.select(seconds):
            if not (data := os.read(key.fd, MOST_BYTES)):
                self._selector.unregister(key.fileobj)
                if key.fileobj is process.stdout:
                    raise BotFault(self._how_it_ended(process))
            elif key.fileobj is process.stdout:
                answer = data
            else:
                self._unreported += data
        return answer

    def _report_output(self) -> None:
        printed, self._unreported = self._unreported, b""
        if printed:
            self.output += printed
            del self.output[:-MEGABYTE]
            self._printed(printed.decode(errors="replace"))

    def _start(self) -> subprocess.Popen[bytes]:
        if self._killed:
            raise BotFault("was stopped")
        pipe = subprocess.PIPE
        try:
            self._process = process = subprocess.Popen(
                self._argv,
                bufsize=0,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                env={**os.environ, "PYTHONHASHSEED": "0", "PYTHONUNBUFFERED": "1"},
                start_new_session=True,
                pass_fds=() if self._terminal is None else (self._terminal,),
            )
            # However this process ends, the watchdog's input closes, and it then kills the bot.
            watch = ["/bin/sh", "-c", f"read _; kill -s KILL -- -{process.pid} 2>/dev/null"]
            self._watchdog = subprocess.Popen(
                watch, stdin=pipe, stdout=subprocess.DEVNULL, start_new_session=True
            )
        except OSError as error:
            cause = f"{Path(self._argv[0]).name}: {cause_of(error)}"
            raise BotFault(f"could not be started: {cause}") from error
        assert process.stdin and process.stdout and process.stderr
        os.set_blocking(process.stdin.fileno(), False)
        for output in (process.stderr, process.stdout):
            self._selector.register(output, selectors.EVENT_READ)
        return process

    def _how_it_ended(self, process: subprocess.Popen[bytes]) -> str:
        """Describe a process that has closed its output, quoting the error that it printed."""
        deadline = time.monotonic() + _LAST_WORDS_SECONDS
        while self._selector.get_map() and len(self._unreported) < MOST_BYTES:
            if (left := deadline - time.monotonic()) <= 0:
                break
            self._read(process, left)
        self.close()
        words = "exited without an answer"
        if process.returncode < 0 and -process.returncode != signal.SIGKILL:
            words += f" ({signal.strsignal(-process.returncode)})"
        # Many languages print a stack or their version after the error, so search for its line.
        lines = self._unreported.decode(errors="replace").strip().splitlines()
        errors = [line for line in lines[-100:] if _ERROR_LINE.search(line[:200])] or lines
        return f"{words}, after: {shorten(printable(errors[-1]), 200)}" if errors else words


def _send(questions: IO[bytes], data: bytes) -> bytes:
    """Write what the pipe will take, and return the rest."""
    try:
        return data[questions.write(data) or 0 :]
    except BrokenPipeError:
        return b""  # The bot has stopped reading. Its output will show why.
