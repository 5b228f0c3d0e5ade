"""Times the host's listings for a large club, and a player's keys while they run.

python -m tests.bench.club_lists
"""

import os
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.ssh import Server, new_key, ssh
from tests.support.terminal import TILEGAMES, Terminal
from tilegames.club.folder import ClubFolder
from tilegames.engine.packs.bundled import bundled_pack
from tilegames.games import catalog

MEMBERS, RESULTS, BOARDS_WON = 1000, 100_000, 40
LISTINGS = (
    *("members", "members --csv", "progress lode --pack mines --csv", "contests"),
    *("scores", "scores --json", "scores --csv", "scores --contest 1"),
)


def fill(folder):
    dice, keys = random.Random(1), [f"{number:032x}" for number in range(MEMBERS)]
    names = {key: f"pupil{number}" for number, key in enumerate(keys)}
    folder.club().claim(names.items())
    folder.club().note_listed((key, f"SHA256:{key}", "A pupil") for key in keys)
    boards = bundled_pack(catalog.find("lode"), "mines").boards
    with folder.scores.writing() as database:
        for number in range(RESULTS):
            key, game = dice.choice(keys), dice.choice(catalog.BUILT_IN)
            result = (game, f"board {number % 200}", "won", dice.randrange(9999), 500, 0)
            row = (f"{number:016x}", key, names[key], *result, "2026-12-01T10:00:00Z", "x.record")
            database.execute(f"INSERT INTO results VALUES (?{', ?' * 10})", row)
        stars = [(key, board.key) for key in keys for board in dice.sample(boards, BOARDS_WON)]
        database.executemany("INSERT INTO stars VALUES (?, 'lode', ?, 2, 100, '')", stars)


def key_latency(player):
    while player.pump(0):
        pass
    began = time.perf_counter()
    player.send(random.choice("jk"))
    player.pump(1)
    latency = time.perf_counter() - began
    time.sleep(0.03)
    return 1000 * latency


def main():
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TILEGAMES_HOME"] = scratch
        fill(ClubFolder(Path(scratch, "server")))
        subprocess.check_output([*TILEGAMES, "admin", "contest", "vertigo", "--days", "1"])
        server = Server(Path(scratch, "log"))
        player = Terminal(*ssh(server.port, "ann", new_key(Path(scratch, "key"))), "-t")
        try:
            player.choose("Lobby")
            quiet, busy = [key_latency(player) for _ in range(100)], []
            for words in LISTINGS:
                began = time.perf_counter()
                command = [*TILEGAMES, "admin", *words.split()]
                with subprocess.Popen(command, stdout=subprocess.DEVNULL) as listing:
                    while listing.poll() is None:
                        busy.append(key_latency(player))
                assert listing.returncode == 0
                print(f"admin {words:<34} {time.perf_counter() - began:.2f} s")
        finally:
            player.close()
            server.stop()
    for label, times in (("alone", quiet), ("during the listings", busy)):
        median = statistics.median(times)
        print(f"A key, {label}: median {median:.1f} ms, worst {max(times):.1f} ms")


if __name__ == "__main__":
    main()
