"""The server's log: one plain line for each event."""

import time
from contextlib import suppress

from tilegames.engine.text import printable, shorten


def log(event: str, detail: str) -> None:
    stamp = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    line = f"{stamp} {event} {shorten(printable(detail), 400)}"
    with suppress(OSError):  # A lost log is no reason to stop the games.
        print(line.encode("ascii", errors="backslashreplace").decode(), flush=True)
