"""What `--bot` names: a Python file with a function, or any command that speaks in lines."""

import json
import os
import selectors
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, cast

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.text import printable, quoted, shorten
from tilegames.play.bots.entrants import Program

_RUNNER = str(Path(__file__).with_name("runner.py"))
STARTING_SECONDS = 8.0
"""Added to the time for the first answer."""
MOST_BYTES = 1 << 16
"""Of an answer, and of what is printed while it is thought of."""
_INTERRUPTED_SECONDS = 0.5


class BotFault(Exception):
    """What a bot did wrong, to follow its name in a sentence."""


class Overdue(BotFault):
    pass


def find_program(name: str) -> Program:
    """Raises `InputError` if there is nothing of that name to run."""
    is_file = os.path.isfile(name)  # noqa: PTH113 (Path.is_file can raise)
    try:
        words = [os.path.abspath(name)] if is_file else shlex.split(name)  # noqa: PTH100
    except ValueError as error:
        raise InputError(f"cannot read the command {quoted(name)}: {error}") from None
    if name.lower().endswith(".py") and is_file:
        return Program(name)
    if words and shutil.which(words[0]):
        return Program(name, words)
    if is_file:
        cure = f"chmod +x {shlex.quote(name)}, or name its interpreter too"
        raise InputError(f"the bot {quoted(name)} cannot be run; {cure}")
    raise InputError(f"there is no bot {quoted(name)}: it is neither a file nor a command")


class RunningProgram:
    def __init__(
        self,
        program: Program,
        seed: str,
        seconds: float,
        printed: Callable[[str], None],
        as_objects: bool = False,
    ) -> None:
        self.name = program.name
        self._is_python = not program.command
        self._is_loaded = False
        label = ascii(seed)  # A seed is any text, and an argument is not.
        python = [sys.executable, "-B", _RUNNER, program.name, program.function, label]
        argv = program.command or [*python, *["objects"] * as_objects]
        self.process = BotProcess(argv, seconds, printed)

    def call(self, calls: Sequence[Sequence[Any]]) -> list[Any]:
        """The result of each call, or `BotFault`. A command takes one call of one argument."""
        if not self._is_python:
            return [self.process.ask(json.dumps(calls[0][0])) or None]
        if not self._is_loaded:
            self._is_loaded = True
            self.call([])  # This takes the time for starting, so a loop in a move is soon caught.
        try:
            line = self.process.ask(json.dumps(calls))
        except Overdue as fault:
            raise BotFault(f"{fault}{self._where_it_is_stuck()}") from None
        try:
            reply = json.loads(line)
            if "error" in reply:
                raise BotFault(f"{reply['error']}{reply['place']}")
            return list(reply["answers"])
        except (ValueError, TypeError, KeyError):
            raise BotFault(f"answered {quoted(line)}, which makes no sense") from None

    def _where_it_is_stuck(self) -> str:
        try:
            return str(json.loads(self.process.interrupt())["place"])
        except (BotFault, OSError, ValueError, TypeError, KeyError):
            return ""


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
