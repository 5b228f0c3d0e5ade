"""How `tilegames admin` reaches running servers: a Unix socket each, that only the host can open.

A request is one line of JSON, and so is its answer. Nothing here needs asyncssh.
"""

import json
import os
import socket
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any

from tilegames.engine.errors import InputError, cause_of

_PATIENCE_SECONDS = 30
_FOLDER = "running"


def listen(folder: Path) -> tuple[socket.socket, Path]:
    path = folder / _FOLDER / f"{os.getpid()}-{os.urandom(4).hex()}.sock"
    listener = socket.socket(socket.AF_UNIX)
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with chdir(path.parent):  # A socket's path may be only about 100 bytes long.
            listener.bind(path.with_suffix(".new").name)
        listener.listen()
        path.with_suffix(".new").rename(path)  # Until it listens, it would be taken for dead.
    except OSError as error:
        listener.close()
        raise InputError(f"cannot create {path}: {cause_of(error)}") from error
    return listener, path


def ask(folder: Path, *request: str) -> list[Any]:
    """What every running server answers, joined."""
    answers = []
    try:
        paths = sorted(each for each in (folder / _FOLDER).iterdir() if each.suffix == ".sock")
        for path in paths:
            answers += _ask_one(path, request)
    except FileNotFoundError:
        pass
    except (OSError, ValueError) as error:
        raise InputError(f"the server in {folder} does not answer: {cause_of(error)}") from error
    return answers


def _ask_one(path: Path, request: tuple[str, ...]) -> list[Any]:
    with socket.socket(socket.AF_UNIX) as link:
        link.settimeout(_PATIENCE_SECONDS)
        try:
            with chdir(path.parent):
                link.connect(path.name)
        except (ConnectionRefusedError, FileNotFoundError):  # Its server was killed.
            with suppress(OSError):
                path.unlink()
            return []
        link.sendall(f"{json.dumps(request)}\n".encode())
        with link.makefile("rb") as stream:
            return list(json.loads(stream.readline() or "[]"))
