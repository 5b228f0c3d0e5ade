"""Runs in a Python bot's own process: `runner.py FILE FUNCTION SEED [OBJECTS]`.

It imports nothing of tilegames, so that it starts at once. Each line of its input is a list of
calls, and it answers each with one line: `{"answers": [...]}`, or an `error` and its `place`.
"""
# ruff: noqa: PTH100, PTH119, PTH120 (pathlib is slow to import)

import json
import os
import random
import runpy
import signal
import sys
from types import SimpleNamespace
from typing import Any


def main(path: str, name: str, seed: str, as_objects: str = "") -> None:
    # The pupil's `print` and `input` must not reach the pipes that the game speaks through.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    folder = os.path.dirname(os.path.abspath(path))
    sys.argv, sys.path[0] = [path], folder
    random.seed(seed)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # An arena's workers ignore it.
    try:
        function = runpy.run_path(path, run_name="bot").get(name)
        if not callable(function):
            print(
                json.dumps({"error": f"has no function called {name}", "place": ""}), file=answers
            )
            return
        for line in questions:
            calls = json.loads(line, object_hook=_as_object if as_objects else None)
            results = [function(*arguments) for arguments in calls]
            print(json.dumps({"answers": results}, default=repr), file=answers)
    except BaseException as error:
        print(json.dumps(_describe(error, folder)), file=answers)


def _as_object(fields: dict[str, Any]) -> SimpleNamespace:
    return SimpleNamespace(**{k: tuple(v) if isinstance(v, list) else v for k, v in fields.items()})


def _describe(error: BaseException, folder: str) -> dict[str, str]:
    """With the last place in the pupil's own files, not in a library that they called."""
    import traceback

    places = [(each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)]
    message = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places, message = [*places, (error.filename, error.lineno)], error.msg
    own = [
        f" ({os.path.basename(file)}, line {line})"
        for file, line in places
        if file[0] != "<" and file != __file__ and os.path.dirname(os.path.abspath(file)) == folder
    ]
    words = f"raised {type(error).__name__}: {message[:200]}".removesuffix(": ")
    return {"error": words, "place": "".join(own[-1:])}


if __name__ == "__main__":
    main(*sys.argv[1:])
