"""Errors that the user can fix. Each message is one plain line that names the cause."""

import sys


class InputError(Exception):
    """An option, file or terminal that cannot be used."""


class BoardError(InputError):
    """A board file that was read, but is not well formed."""


class BadCommand(InputError):
    """A line of a script that is not a command of the game."""


class Refused(Exception):
    """A well-formed move that the rules do not allow."""


class Finished(Exception):
    """Ends a command such as `--help` early and successfully. Its message is the output."""


def missing_extra(feature: str, extra: str) -> InputError:
    """The error for a feature whose optional dependency is not installed."""
    return InputError(
        f"{feature} needs the '{extra}' extra; in the tilegames folder, "
        f"run: pip install '.[{extra}]'"
    )


def cause_of(error: Exception) -> str:
    """An error's message, without a prefix such as `[Errno 2]`."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


def describe(bug: BaseException) -> str:
    """An exception's name and message, with the file and line if it arose in a plug-in."""
    place, plug_in, entry = "", "", bug.__traceback__
    while entry:
        package = str(entry.tb_frame.f_globals.get("__name__")).partition(".")[0]
        if package not in (*sys.stdlib_module_names, "tilegames", "__main__"):
            plug_in = plug_in or package
        if package == plug_in:
            place = f" ({entry.tb_frame.f_code.co_filename}, line {entry.tb_lineno})"
        entry = entry.tb_next
    return f"{type(bug).__name__}: {bug}{place}"
