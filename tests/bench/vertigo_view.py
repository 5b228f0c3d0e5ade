"""Measures Vertigo's drawing, in CPU time: python -m tests.bench.vertigo_view"""

import statistics
import time

from tests.support.games import new_match, view_of
from tilegames.games.vertigo.rules import command
from tilegames.terminal.display import Display
from tilegames.ui.view import Look

ROOMS = {"80x24": (80, 20), "200x60": (200, 56)}
FRAME_SECONDS = 0.04


def frame(view):
    started = time.process_time()
    view.sync(view.now + FRAME_SECONDS)
    view.draw()
    view.stats()
    view.caption()
    return (time.process_time() - started) * 1e3


def main():
    for name, room in ROOMS.items():
        times = {"idle": [], "cursor step": [], "blast frame": [], "at rest again": []}
        sent = []
        for seed in range(10):
            match = new_match("vertigo", seed=str(seed))
            view = view_of(match, room, Look())
            for spot in match.state.layout.solution[:30]:
                match.play(command(spot))
                times["blast frame"] += [frame(view) for _ in range(9)]
                view.sync(view.now + 5)
                times["at rest again"].append(frame(view))
                times["idle"].append(frame(view))
                display = Display()
                display.render(view.draw(), view.look, "dark")
                for action in "left", "down", "right", "up":
                    view.press(action)
                    times["cursor step"].append(frame(view))
                    sent.append(len(display.render(view.draw(), view.look, "dark")))
        medians = (f"{what} {statistics.median(each):.3f} ms" for what, each in times.items())
        print(f"{name}: {', '.join(medians)}; {statistics.median(sent):.0f} bytes a cursor step")


if __name__ == "__main__":
    main()
