"""The program that runs in a Python bot's own process: `runner.py FILE SETTINGS`.

It imports nothing of tilegames, so that it starts at once. Each line of its input is a list of
calls. It answers with one line: `{"answers": [...]}`, or an `error`, its `place` and `traceback`.
"""
# ruff: noqa: PTH100, PTH119, PTH120 (pathlib is slow to import)

import json
import os
import random
import signal
import sys
from importlib.machinery import SourceFileLoader
from types import ModuleType, SimpleNamespace
from typing import Any, TextIO

PAUSED, RESUMED = b"\x01", b"\x02"
"""Sent when the debugger starts and stops waiting for the user. The game answers `PAUSED` with a
blank line, once it has shown what the bot printed."""
_PATH_VARIABLE = "TILEGAMES_BOT_FILE"
_HOW_TO_DEBUG = (
    "to debug it, call breakpoint() and run in a terminal: tilegames GAME --bot FILE --json"
)
_LONGEST_TRACEBACK = 60_000
"""The longest traceback to send, in bytes of JSON, so that the reply is within its size limit."""


class _Stop(BaseException):
    """A bot's fault, with a message from the runner. A bot's `except Exception` cannot catch it."""


def main(path: str, name: str, seed: str, as_objects: bool, terminal: int | None) -> None:
    # The bot's `print` and `input` must not reach the pipes that carry questions and answers.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    os.environ[_PATH_VARIABLE] = os.path.abspath(path)
    folder = os.path.dirname(os.path.abspath(path))
    sys.argv = [path]
    sys.breakpointhook = lambda *_, **__: _debug(terminal, questions, answers)
    random.seed(seed)
    # Restore Ctrl-C's handler, since a background job inherits a setting that ignores it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        # Read the first request before loading, or a breakpoint in the file would consume it.
        line = questions.readline()
        function = getattr(_load(), name, None)
        if not callable(function):
            raise _Stop(f"has no function called {name}")
        while line:
            calls = json.loads(line, object_hook=_as_object if as_objects else None)
            results = [function(*arguments) for arguments in calls]
            print(json.dumps({"answers": results}, default=repr), file=answers)
            line = questions.readline()
    except BaseException as error:
        print(json.dumps(_describe(error, folder)), file=answers)


def _load() -> ModuleType:
    """Run the bot's file as a registered module, so that pickle can find what it defines."""
    path = os.environ[_PATH_VARIABLE]
    sys.path[0] = os.path.dirname(path)
    module = sys.modules["__bot__"] = ModuleType("__bot__")
    module.__file__ = path
    loader = SourceFileLoader("__bot__", path)
    exec(loader.source_to_code(loader.get_data(path), path), vars(module))
    return module


def _debug(terminal: int | None, questions: TextIO, answers: TextIO) -> None:
    """Open pdb on the terminal, at the frame that called `breakpoint()`."""
    if terminal is None:
        raise _Stop(f"reached a breakpoint; {_HOW_TO_DEBUG}")
    import pdb

    class Debugger(pdb.Pdb):
        """A debugger that has the time limit suspended while its prompt is open."""

        def interaction(self, frame: Any, traceback: Any) -> None:
            os.write(answers.fileno(), PAUSED)
            questions.readline()
            super().interaction(frame, traceback)
            os.write(answers.fileno(), RESUMED)
            if self.quitting:
                raise _Stop("was stopped in the debugger")

    keys, screen = (os.fdopen(terminal, mode, buffering=1, closefd=False) for mode in "rw")
    not_the_bots = ["__main__", "json", "json.*", "codecs"]
    debugger = Debugger(stdin=keys, stdout=screen, skip=not_the_bots, nosigint=True)
    debugger.set_trace(sys._getframe(2))


def _as_object(fields: dict[str, Any]) -> SimpleNamespace:
    return SimpleNamespace(**{k: tuple(v) if isinstance(v, list) else v for k, v in fields.items()})


def _describe(error: BaseException, folder: str) -> dict[str, str]:
    """Build the reply for an error. Its `place` is the innermost frame in the bot's own folder."""
    import traceback

    details = traceback.TracebackException.from_exception(error)
    details.stack[:] = [frame for frame in details.stack if frame.filename != __file__]
    places, message = [(frame.filename, frame.lineno) for frame in details.stack], str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places, message = [*places, (error.filename, error.lineno)], error.msg
    own = [
        f" ({os.path.basename(file)}, line {line})"
        for file, line in places
        if file[0] != "<" and os.path.dirname(os.path.abspath(file)) == folder
    ]
    words, text = f"raised {type(error).__name__}: {message[:200]}".removesuffix(": "), ""
    if isinstance(error, _Stop):
        words = message
    elif any(os.path.basename(file) == "bdb.py" for file, _ in places):
        words = f"started pdb; {_HOW_TO_DEBUG}"  # pdb quits at once when it has no input.
    else:
        text = "".join(details.format())
    while len(json.dumps(text)) > _LONGEST_TRACEBACK:
        text = text[len(text) // 4 :]
    return {"error": words, "place": "".join(own[-1:]), "traceback": text}


if __name__ == "__main__":
    main(sys.argv[1], *json.loads(sys.argv[2]))
elif __name__ == "__mp_main__":
    _load()  # A process pool has started a fresh Python, which needs the bot's functions too.
