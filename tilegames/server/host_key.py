"""The server's own key."""

from pathlib import Path

import asyncssh

from tilegames.engine.errors import InputError, cause_of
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
