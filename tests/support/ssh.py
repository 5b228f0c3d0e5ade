"""Real SSH servers on loopback, and the OpenSSH client's command line."""

import base64
import hashlib
import re
import socket
import subprocess

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from tests.support.arcade import run
from tests.support.terminal import PATIENCE, TILEGAMES, program, wait_until


def new_key(path):
    subprocess.check_call([program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", path])
    return path


def fixed_key(path):
    """Write a key that depends only on the file's name, so that fixtures can belong to it."""
    secret = Ed25519PrivateKey.from_private_bytes(hashlib.sha256(path.name.encode()).digest())
    path.touch(0o600)
    path.write_bytes(secret.private_bytes(Encoding.PEM, PrivateFormat.OpenSSH, NoEncryption()))
    public = secret.public_key().public_bytes(Encoding.OpenSSH, PublicFormat.OpenSSH)
    path.with_suffix(".pub").write_bytes(public + b"\n")
    return path


def ssh(port, name, key=None):
    """No configuration, agent or known host of the user's takes part."""
    options = ["StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR"]
    options += ["IdentityAgent=none", "IdentitiesOnly=yes", "PasswordAuthentication=no"]
    options += [f"IdentityFile={key}" if key else "PubkeyAuthentication=no"]
    flags = [word for option in options for word in ("-o", option)]
    return [program("ssh"), "-F", "/dev/null", *flags, "-p", str(port), "-l", name, "127.0.0.1"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """`tilegames serve`, with its log in a file."""

    def __init__(self, log_path, *options, launch=TILEGAMES):
        self._log_path = log_path
        argv = [*launch, "serve", "--port", "0", *map(str, options)]
        with log_path.open("w") as log:
            self.process = subprocess.Popen(argv, stdout=log, stderr=log)
        self.port = int(self.expect_log(r"ssh -p (\d+) (127.0.0.1|localhost)")[1])

    @property
    def log(self):
        return self._log_path.read_text()

    def expect_log(self, pattern):
        return wait_until(lambda: re.search(pattern, self.log), f"{pattern} in the log")

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE)


FILE_COMMANDS = [
    *("vertigo --record {}", "vertigo --rec={}", "lode --script {}", "lode --scr {}"),
    *("lode --board {}", "lode --b={}", "lode --board ../board0", "lode --board="),
    *("distortion --picture {}", "distortion --pic={}", "gridgame --shared {}", "gridgame --sh={}"),
    *("--ascii edit {}", "replay {}", "check lode {}", "solve lode", "serve", "kiosk", "scores"),
]
FILE_COMMANDS += ["admin who", "admin backup {}", "admin contest vertigo --days 1"]
FILE_COMMANDS += ["admin members", "admin progress lode --pack mines", "admin say hi"]
FILE_COMMANDS += ["admin contests", "admin end-contest 1", "admin cancel-contest 1"]
FILE_COMMANDS += ["admin join ann bob", "admin scores --csv"]

ONE_BLAST, TWO_BLASTS = "aa\n", "aabb\n"
"""Vertigo boards."""


def add_pack(folder, board):
    (folder / "club").mkdir()
    (folder / "club" / "1.txt").write_text(board)
    assert run("packs", "add", "vertigo", folder / "club").status == 0


def admin(*words):
    status, out, err = run("admin", *words)
    assert status == 0, err
    return out


def in_lobby(terminal):
    terminal.choose("Lobby")
    terminal.expect("Start a puzzle race")
    return terminal


def win(join, server, name, **settings):
    """Connect, and win the one-blast board of the pack that `add_pack` added."""
    player = join(server, name, "vertigo", "--pack", "club", **settings)
    player.expect("Bricks")
    player.send(" ")
    player.expect(r"Score \d+ in")
    return player


def fingerprint_of(key):
    return subprocess.check_output([program("ssh-keygen"), "-lf", key], text=True).split()[1]


def digest_of(key):
    """The name that a key's data has been stored under since the first release."""
    public = base64.b64decode(key.with_suffix(".pub").read_text().split()[1])
    return hashlib.sha256(public).hexdigest()[:32]
