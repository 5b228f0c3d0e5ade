"""Connects `tilegames admin` to running servers, by Unix sockets that only their owner can open.

A request is one line of JSON, and so is its answer. Nothing here needs asyncssh.
"""

import json
import os
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tilegames.engine.errors import InputError, cause_of

_PATIENCE_SECONDS = 30
_FOLDER = "running"
_LONGEST_ADDRESS = 100
"""The system limits the path of a Unix socket to about this many bytes."""


def listen(folder: Path) -> tuple[socket.socket, Path]:
    """Create this server's socket, and return it with its path."""
    path = folder / _FOLDER / f"{os.getpid()}-{os.urandom(4).hex()}.sock"
    listener = socket.socket(socket.AF_UNIX)
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with _address_of(path.with_suffix(".new")) as address:
            listener.bind(address)
        listener.listen()
        # Rename the socket only once it is listening, because `ask` deletes any that is not.
        path.with_suffix(".new").rename(path)
    except OSError as error:
        listener.close()
        raise InputError(f"cannot create {path}: {cause_of(error)}") from error
    return listener, path


def ask(folder: Path, *request: str) -> list[Any]:
    """Send a request to every running server, and return all their answers as one list."""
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
            with _address_of(path) as address:
                link.connect(address)
        except FileNotFoundError:  # The socket has gone, because its server has just stopped.
            return []
        # Nothing is listening, because the socket's server was killed.
        except ConnectionRefusedError:
            with suppress(OSError):
                path.unlink()
            return []
        link.sendall(f"{json.dumps(request)}\n".encode())
        with link.makefile("rb") as stream:
            return list(json.loads(stream.readline() or "[]"))


@contextmanager
def _address_of(path: Path) -> Iterator[str]:
    """A path to a socket that fits the system's length limit, by a temporary symlink if needed."""
    if len(os.fsencode(path)) < _LONGEST_ADDRESS:
        yield str(path)
        return
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch:
        Path(scratch, "link").symlink_to(path.parent)
        yield f"{scratch}/link/{path.name}"
