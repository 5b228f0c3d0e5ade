"""How much memory the replay viewer needs for a very long record.

python -m tests.bench.replay_memory [TICKS]
"""

import resource
import sys
import time

from tests.support.games import new_match
from tilegames.engine.playback import Playback
from tilegames.engine.record import record_of
from tilegames.games import catalog

if __name__ == "__main__":
    ticks = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    record = record_of(new_match("lode", robots=0))._replace(ticks=ticks)
    began = time.process_time()
    playback = Playback(record, catalog.find, "bench")
    opened = time.process_time()
    playback.seek(ticks // 2)
    seek = time.process_time() - opened
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{playback.length} ticks: {peak:.0f} MB, {opened - began:.1f} s to open")
    print(f"{seek * 1000:.1f} ms to seek")
