"""The `tilegames` command. It imports only what the command asked for needs."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from tilegames.cli.output import complain, say
from tilegames.cli.parser import parse
from tilegames.engine.errors import Finished, InputError, cause_of, describe

USAGE_ERROR, BUG, INTERRUPTED, PIPE_CLOSED = 2, 70, 130, 141
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""High enough that the garbage collector does not run before the first frame."""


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
        # Report the error after this block, since its traceback keeps the memory in use until then.
        pass
    except Exception as bug:
        complain(_log_bug(bug))
        return BUG
    complain("there is not enough memory for this; close other programs, or raise the limit")
    return USAGE_ERROR


def _run(argv: Sequence[str]) -> int:
    gc.disable()  # Garbage collection would take a tenth of start-up, and imports leave no garbage.
    try:
        arguments = parse(argv)
        command = _import_command(arguments)
    finally:
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
    return command(arguments)


def _import_command(arguments: Namespace) -> Callable[[Namespace], int]:  # noqa: C901
    """Import the function that runs a command. Those that draw nothing never import blessed."""
    command: Callable[[Namespace], int]
    match "play" if arguments.is_game else arguments.command:
        case "play" | "daily" if arguments.script is not None or arguments.json:
            from tilegames.cli.scripting import script as command
        case "play" | "daily":
            from tilegames.cli.interactive import play as command
        case "replay" if arguments.json and not arguments.cast:
            from tilegames.cli.scripting import replay_json as command
        case "replay":
            from tilegames.cli.replaying import replay as command
        case "list":
            from tilegames.cli.listing import games as command
        case "scores":
            from tilegames.cli.scoring import scores as command
        case "stats":
            from tilegames.cli.scoring import stats as command
        case "packs":
            from tilegames.cli.packs import packs as command
        case "solve":
            from tilegames.cli.solving import solve as command
        case "check":
            from tilegames.cli.solving import check as command
        case "arena":
            from tilegames.cli.arena import arena as command
        case "edit":
            from tilegames.cli.interactive import edit as command
        case "serve":
            from tilegames.cli.hosting import serve as command
        case "kiosk":
            from tilegames.cli.hosting import kiosk as command
        case "admin":
            from tilegames.cli.admin import admin as command
        case "completion":
            from tilegames.cli.manuals import completion as command
        case "man":
            from tilegames.cli.manuals import man as command
        case other:
            assert other is None, f"no function runs the command {other}"
            from tilegames.cli.interactive import launcher as command
    return command


def _log_bug(bug: Exception) -> str:
    """Write the traceback to a file, and return a message that names the file."""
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
