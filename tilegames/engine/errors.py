"""The failures that are the user's to mend. Each message names the cause, in a plain line."""

import sys


class InputError(Exception):
    """An option, file or terminal that cannot be used."""


class BoardError(InputError):
    """A board file that was read, but is not well formed."""


class BadCommand(InputError):
    """A line that is no command at all."""


class Refused(Exception):
    """A well-formed move that the rules do not allow."""


class Finished(Exception):
    """No failure: a command such as `--help` ends early, and this holds all it has to say."""


def missing_extra(feature: str, extra: str) -> InputError:
    return InputError(
        f"{feature} needs the '{extra}' extra; in the tilegames folder, "
        f"run: pip install '.[{extra}]'"
    )


def cause_of(error: Exception) -> str:
    """Say what went wrong without Python's `[Errno 2]` dressing."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


def describe(bug: BaseException) -> str:
    """Its name and message, and the file and line in a plug-in if one was running."""
    place, plug_in, entry = "", "", bug.__traceback__
    while entry:
        package = str(entry.tb_frame.f_globals.get("__name__")).partition(".")[0]
        if package not in (*sys.stdlib_module_names, "tilegames", "__main__"):
            plug_in = plug_in or package
        if package == plug_in:
            place = f" ({entry.tb_frame.f_code.co_filename}, line {entry.tb_lineno})"
        entry = entry.tb_next
    return f"{type(bug).__name__}: {bug}{place}"
