"""Times Grid Game's drawing, the resuming of a long game, and a tick over a shared file.

python -m tests.bench.gridgame_speed
"""

import tempfile
import time
from pathlib import Path

from tests.support.games import new_match, view_of
from tests.support.mover import SHUFFLES, join
from tilegames.engine.record import dumps, loads, record_of
from tilegames.engine.restore import restore
from tilegames.games import catalog
from tilegames.ui.view import Look

HOUR = 18_000


def milliseconds(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - started)


def frame(view, now):
    view.sync(now)
    view.draw()


def drawing(room):
    match = new_match("gridgame")
    view = view_of(match, room, Look())
    table = view.player.table
    table.bots = match.game.preview(match.setup)
    costs = {False: [], True: []}
    while not match.finished:
        before = match.state
        table.tick()
        costs[match.state is not before].append(milliseconds(frame, view, match.tick / 5))
    still, moved = (sum(each) / len(each) for each in costs.values())
    print(f"a frame in {room}: {still:.3f} ms, or {moved:.3f} ms after a move by each side")


def hour_long_match(match):
    """Each side wins back one square from the other, over and over."""
    for command in ("slide 0 1 n", *(f"slide 0 {y} s" for y in range(10, 4, -1))):
        match.play(command)
    dance = ("slide 0 2 n", "slide 0 3 s", "slide 0 4 s", "slide 0 3 n")
    for number in range(HOUR * 2 // 3):
        match.play(dance[number % 4])
        match.wait(3 * (number % 2))
    return match


def resuming():
    match = hour_long_match(new_match("gridgame", time=0))
    for name, resumable in (("from its save", True), ("by replaying", False)):
        text = dumps(record_of(match, resumable))
        cost = milliseconds(lambda text: restore(loads(text, ""), catalog.find, ""), text)
        print(f"an hour-long game, {name}: {cost:.0f} ms")


def sharing(long):
    with tempfile.TemporaryDirectory() as folder:
        players = [join(Path(folder) / "mpboard.txt", seat, time=0) for seat in SHUFFLES]
        if long:
            hour_long_match(players[0].table.match)
        ticks = [player.table.tick for player in players] * 201
        costs = [milliseconds(tick) for tick in ticks][2:]
        print(f"a shared tick, {'an hour in' if long else 'early'}: {sum(costs) / 400:.2f} ms")
        for player in players:
            player.table.leave(player)


if __name__ == "__main__":
    drawing((58, 21))
    drawing((178, 57))
    resuming()
    sharing(long=False)
    sharing(long=True)
