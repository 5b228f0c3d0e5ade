"""The server's own key, and the keys that it admits."""

import time
from pathlib import Path

import asyncssh

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.files import RECORD_LIMIT, read_text
from tilegames.server.log import log
from tilegames.server.members import Members
from tilegames.storage.atomic import make_folder, write_atomically


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on the first start. One that cannot be read is never replaced: clients trust it."""
    try:
        if not path.exists():
            make_folder(path.parent)
            key = asyncssh.generate_private_key("ssh-ed25519")
            write_atomically(path, key.export_private_key().decode(), mode=0o600)
        return asyncssh.read_private_key(path)
    except (OSError, ValueError) as error:
        raise InputError(
            f"cannot read the host key {path}: {cause_of(error)}; restore it, or delete it "
            "to make a new one"
        ) from error


def authorized_keys(path: Path) -> Members:
    members = Members(read_text(path, RECORD_LIMIT), time.time())
    if not members.has_keys:
        raise InputError(f"cannot use {path} as authorized keys: it needs one public key a line")
    for fault in members.faults:
        log("error", f"{path}: {fault}")
    return members
