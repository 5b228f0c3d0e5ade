"""The `tilegames` command. It imports only what the command asked for needs."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tilegames.cli.output import complain, say
from tilegames.cli.parser import parse
from tilegames.engine.errors import Finished, InputError, cause_of, describe

USAGE_ERROR, BUG, INTERRUPTED, PIPE_CLOSED = 2, 70, 130, 141
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""Enough for the imports that a first frame still needs."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command line, and return its exit status."""
    if sys.platform == "win32":
        complain("this needs a Unix terminal; on Windows, use WSL or ssh to a Linux or macOS host")
        return USAGE_ERROR
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        except Finished as finished:
            for line in str(finished).splitlines():
                say(line)
            return 0
        finally:
            sys.stdout.flush()
    except InputError as error:
        complain(str(error))
        return USAGE_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except OSError as error:
        complain(f"{error.filename}: {cause_of(error)}" if error.filename else cause_of(error))
        return USAGE_ERROR
    except MemoryError:
        pass  # Until this block ends, the traceback holds on to all that filled the memory.
    except Exception as bug:
        complain(_report(bug))
        return BUG
    complain("there is not enough memory for this; close other programs, or raise the limit")
    return USAGE_ERROR


def _run(argv: Sequence[str]) -> int:
    gc.disable()  # Imports make no garbage, and looking for it costs a tenth of start-up.
    try:
        arguments = parse(argv)
        module, _, function = arguments.run.partition(":")
        run = getattr(import_module(f"tilegames.cli.{module}"), function)
    finally:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
    status: int = run(arguments)
    return status


def _report(bug: Exception) -> str:
    import traceback

    from tilegames.storage.atomic import make_folder, write_atomically
    from tilegames.storage.home import Home

    message = f"stopped by an error: {describe(bug)}"
    log = Home().data / "last-error.txt"
    try:
        make_folder(log.parent)
        write_atomically(log, "".join(traceback.format_exception(bug)))
    except InputError:
        return message
    return f"{message}. The details, for a bug report, are in {log}"
