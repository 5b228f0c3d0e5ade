"""What `--bot` names: a Python file with a function, or any command that speaks in lines."""

import json
import os
import shlex
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tilegames.engine.errors import InputError
from tilegames.engine.text import quoted
from tilegames.play.bots.entrants import Program
from tilegames.play.bots.process import BotFault, BotProcess, Overdue

_RUNNER = str(Path(__file__).with_name("runner.py"))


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
