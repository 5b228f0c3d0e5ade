"""Runs in a Python bot's own process: `runner.py FILE FUNCTION SEED [OBJECTS]`.

It imports nothing of tilegames, so that it starts at once. Each line of its input is a list of
calls, and it answers each with one line: `{"answers": [...]}` or `{"error": "..."}`.
"""
# ruff: noqa: PTH100, PTH119, PTH120 (pathlib is slow to import)

import json
import os
import random
import runpy
import sys
from types import SimpleNamespace
from typing import Any


def main(path: str, name: str, seed: str, as_objects: str = "") -> None:
    # The pupil's `print` and `input` must not reach the pipes that the game speaks through.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.argv, sys.path[0] = [path], os.path.dirname(os.path.abspath(path))
    random.seed(seed)
    try:
        function = runpy.run_path(path, run_name="bot").get(name)
        if not callable(function):
            print(json.dumps({"error": f"has no function called {name}"}), file=answers)
            return
        for line in questions:
            calls = json.loads(line, object_hook=_as_object if as_objects else None)
            results = [function(*arguments) for arguments in calls]
            print(json.dumps({"answers": results}, default=repr), file=answers)
    except BaseException as error:
        print(json.dumps({"error": _describe(error, sys.path[0])}), file=answers)


def _as_object(fields: dict[str, Any]) -> SimpleNamespace:
    return SimpleNamespace(**{k: tuple(v) if isinstance(v, list) else v for k, v in fields.items()})


def _describe(error: BaseException, folder: str) -> str:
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
    return f"raised {type(error).__name__}: {message[:200]}".removesuffix(": ") + "".join(own[-1:])


if __name__ == "__main__":
    main(*sys.argv[1:])
