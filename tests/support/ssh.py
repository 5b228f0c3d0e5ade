"""Real SSH servers on loopback, and the OpenSSH client's command line."""

import re
import socket
import subprocess

from tests.support.terminal import PATIENCE, TILEGAMES, program, wait_until


def new_key(path):
    subprocess.check_call([program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", path])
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
        self.port = int(self.expect_log(r"ssh -p (\d+) 127.0.0.1")[1])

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
