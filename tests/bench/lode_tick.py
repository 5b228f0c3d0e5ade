"""What a tick of Lode Runner costs, in time and in bytes: `python -m tests.bench.lode_tick`."""

import statistics
import time

from tests.support.games import new_match, view_of
from tests.support.lode import bytes_per_tick, ticks_of
from tilegames.games.lode.catwalk.terrain import maze_of
from tilegames.games.lode.game import GAME
from tilegames.ui.view import Look


def timed(action):
    started = time.process_time()
    action()
    return (time.process_time() - started) * 1000


def replayed_ticks(match, limit):
    """The time of each tick, replayed so that the player's own thinking warms no cache."""
    for _ in ticks_of(match, limit):
        match.wait()
    maze_of.cache_clear()
    return [replay(match), replay(match)]


def replay(played):
    match, commands = played.branch(GAME.start(played.setup), 0), dict(played.log)
    times = []
    while match.tick < played.tick:
        if match.tick in commands:
            match.play(commands[match.tick])
        times.append(timed(match.wait))
    return times


def draw_times(board, room):
    match = new_match("lode", board=board)
    view = view_of(match, room, Look())
    view.draw()
    for _ in ticks_of(match):
        match.wait()
        yield timed(lambda: (view.sync(match.tick / 5), view.draw()))


def huge_board(solid):
    """250 by 100: floors joined by ladders or, as the worst case, nothing but ladders."""
    rows = []
    for row in range(100):
        floor = "|" if solid else "_" if row % 3 == 0 else " "
        cells = ["|" if col % 12 == 5 else floor for col in range(250)]
        if row % 9 == 0:
            cells[20::24] = "*" * 10
        rows.append(cells)
    rows[99][240:242], rows[0][1:3] = "^_", "&_"
    return "\n".join(map("".join, rows))


def main():
    names = GAME.shelf.names
    for difficulty in ("easy", "normal", "hard"):
        runs = [
            replayed_ticks(new_match("lode", board=n, difficulty=difficulty), 900) for n in names
        ]
        cold, warm = (statistics.mean(t for run in runs for t in run[n]) for n in (0, 1))
        print(f"tick, bundled, 2 {difficulty} robots: {cold:.3f} ms, {warm:.3f} ms once cached")
    for solid in (False, True):
        match = new_match("lode", huge_board(solid), robots=9, difficulty="hard")
        times = replayed_ticks(match, 400)[0][50:]
        print(
            f"tick, 250x100 of {'ladders alone' if solid else 'floors'}, 9 hard robots: mean "
            f"{statistics.mean(times):.1f} ms, most {max(times):.1f} ms, over {len(times)} ticks"
        )
    for room in ((80, 20), (200, 56)):
        mean = statistics.mean(each for name in names for each in draw_times(name, room))
        print(f"draw after a tick, {room[0]}x{room[1] + 4}: {mean:.3f} ms")
    sizes = [bytes_per_tick(name) for name in names]
    print(f"bytes a tick: mean {statistics.mean(sizes):.1f}, on the worst board {max(sizes):.1f}")


if __name__ == "__main__":
    main()
