"""Works out how to run the file, command or folder of bots that a user has named."""
# ruff: noqa: PTH100, PTH113 (Path.is_file can raise, and Path.resolve follows links)

import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from tilegames.engine.errors import InputError
from tilegames.engine.files import MEGABYTE, decode
from tilegames.engine.shelf import natural_order
from tilegames.engine.text import quoted
from tilegames.play.bots.entrants import Program

_DEFINES_MOVE = re.compile(r"^(def move\b|move\s*=|from .* import .*(\bmove\b|\*))", re.MULTILINE)
_READS_INPUT = re.compile(r"stdin|\binput\(|\bopen\(0")
_LOOPS_ON_INPUT = re.compile(r"^(for|while) .*\n?.*(stdin|\binput\()", re.MULTILINE)
_COMPILED = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
"""The first bytes of a compiled program, on Linux and on macOS."""
_SHELLS = {"sh", "bash", "dash", "ksh", "zsh"}


def find_program(name: str) -> Program:
    """The bot that a file's name or a command stands for. Raises `InputError` if there is none."""
    if os.path.isfile(name):
        return _program_in(name)
    try:
        words = shlex.split(name)
    except ValueError as error:
        raise InputError(f"cannot read the command {quoted(name)}: {error}") from None
    if words and shutil.which(words[0]):
        return Program(name, words)
    if Path(name).name and os.path.isdir(name):  # noqa: PTH112
        raise InputError(f"{quoted(name)} is a folder; name one bot in it, or use tilegames arena")
    raise InputError(f"there is no bot {quoted(name)}: it is neither a file nor a command")


def programs_in_folder(folder: Path) -> tuple[list[Program], list[str]]:
    """The bots in a folder, and the names of its other entries. Hidden files are skipped."""
    programs, others = [], []
    for path in sorted(folder.iterdir(), key=lambda path: natural_order(path.name)):
        if path.name.startswith((".", "__")):
            continue
        start = _start_of(str(path))
        text = decode(start)
        is_python_bot = path.suffix.lower() == ".py" and (
            re.search(r"\bmove\b", text) or _is_line_program(str(path), text)
        )
        if is_python_bot or text.startswith("#!") or start.startswith(_COMPILED):
            programs.append(_program_in(str(path), must_be_runnable=False))
        else:
            others.append(path.name)
    if not programs:
        raise InputError(f"there are no bots in the folder {quoted(str(folder))}")
    return programs, others


def command_line(words: Sequence[str]) -> list[str]:
    """The arguments that start a command, even if it is a script saved with CRLF or a BOM."""
    argv = list(words)
    start = _start_of(argv[0]) if "/" in argv[0] else b""
    if start and b"\0" not in start:
        argv = [*_interpreter(argv[0], decode(start)), *argv]
    shell = 1 if Path(argv[0]).name == "env" else 0
    if argv[shell + 1 :] and Path(argv[shell]).name in _SHELLS:
        script = shell + 2 if argv[shell + 1].startswith("-") else shell + 1
        source = _start_of(argv[script]) if argv[script:] else b""
        if b"\r\n" in source and b"\0" not in source:
            # A shell takes each CR as part of a word, so give it the text with plain line ends.
            argv[script:script] = ["-c", decode(source)]
    return argv


def _program_in(file: str, must_be_runnable: bool = True) -> Program:
    text = decode(_start_of(file))
    if file.lower().endswith(".py") and not _is_line_program(file, text):
        return Program(file)
    if must_be_runnable and not _is_runnable(file, text):
        cure = f"chmod +x {shlex.quote(file)}, or name its interpreter too"
        raise InputError(f"the bot {quoted(file)} cannot be run; {cure}")
    return Program(file, [os.path.abspath(file)])


def _is_runnable(file: str, text: str) -> bool:
    return text.startswith("#!") or os.access(file, os.X_OK)


def _is_line_program(file: str, text: str) -> bool:
    """Whether a Python bot reads standard input itself, instead of defining a function `move`."""
    pattern = _LOOPS_ON_INPUT if _DEFINES_MOVE.search(text) else _READS_INPUT
    return _is_runnable(file, text) and bool(pattern.search(text))


def _interpreter(file: str, text: str) -> list[str]:
    if text.startswith("#!") and (words := text.partition("\n")[0][2:].strip().split(maxsplit=1)):
        return words
    return [sys.executable if file.lower().endswith(".py") else "/bin/sh"]


def _start_of(file: str) -> bytes:
    """The first megabyte of a file. If it cannot be read, running it will report the cause."""
    if not (os.path.isfile(file) and os.access(file, os.R_OK)):
        return b""
    with Path(file).open("rb") as stream:
        return stream.read(MEGABYTE)
