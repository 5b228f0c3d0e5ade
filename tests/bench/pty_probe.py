"""A program on a pty, with nothing between its bytes and the clock."""

import os
import select
import subprocess
import termios
import time
from pathlib import Path


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def megabytes(pid, field="VmHWM"):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def cpu_seconds(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


class Probe:
    def __init__(self, *argv, size=(80, 24), **env):
        self.fd, slave = os.openpty()
        termios.tcsetwinsize(slave, size[::-1])
        env = {**os.environ, "TERM": "xterm-256color", **env}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            argv, stdin=slave, stdout=slave, stderr=slave, env=env, start_new_session=True
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    def send(self, keys):
        os.write(self.fd, keys)

    def read(self, seconds):
        ready = select.select([self.fd], [], [], max(0, seconds))[0]
        return os.read(self.fd, 1 << 20) if ready else b""

    def read_for(self, seconds):
        data, end = b"", time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            data += self.read(left)
        return data

    def first_frame(self):
        """Seconds until the key line, which is drawn last, has arrived."""
        return self.seconds_until(b"quit")

    def seconds_until(self, words):
        """Seconds from the program's start until it has written these bytes."""
        data = b""
        while words not in data:
            data += self.read(30) or self.fail(data)
        return time.perf_counter() - self.started

    def fail(self, data):
        raise SystemExit(f"{self.process.args} drew no frame: {data[-300:]}")
