"""What MatchWalker costs. Run `python -m tests.bench.matchwalker_speed`."""

import time
from statistics import median

from tests.support.games import new_match, scripted, view_of
from tilegames.engine.search import TimedSearch
from tilegames.terminal.display import Display
from tilegames.ui.view import Look

SEEDS = 500
FULL_SCORE = 400
LOOK = Look(animation=False)


def timed(work, *arguments, **options):
    started = time.process_time()
    result = work(*arguments, **options)
    return result, 1000 * (time.process_time() - started)


def solution(match):
    return TimedSearch(match.game.solve(match.state, 0), 60).finish().script


def redraw(view):
    view.sync(0)
    return view.draw()


def rounds(layout):
    deals, solves, at_par, full = [], [], 0, 0
    for seed in range(SEEDS):
        match, dealing = timed(new_match, "matchwalker", seed=str(seed), layout=layout)
        script, solving = timed(solution, match)
        report = scripted(match, *script)
        deals.append(dealing)
        solves.append(solving)
        at_par += report["status"] == "won" and report["score"] == 10 * len(script)
        full += report["score"] == FULL_SCORE
    return (
        f"deal {median(deals):.1f} ms, solve {median(solves):.1f} ms; of {SEEDS} rounds, "
        f"{at_par} won at par and {full} allowed every par that was due"
    )


def drawing(room):
    match = new_match("matchwalker")
    view, display = view_of(match, room, LOOK), Display()
    canvas, first = timed(redraw, view)
    steps, sent, moves = [], [], []
    for command in solution(match):
        display.render(canvas, LOOK, "dark")
        for action in ("left", "up"):
            view.press(action)
            canvas, spent = timed(redraw, view)
            steps.append(spent)
            sent.append(len(display.render(canvas, LOOK, "dark")))
        match.play(command)
        canvas, spent = timed(redraw, view)
        moves.append(spent)
    return (
        f"first {first:.1f} ms, move {median(moves):.2f} ms, "
        f"cursor step {median(steps):.3f} ms and {median(sent):.0f} bytes (most {max(sent)})"
    )


if __name__ == "__main__":
    for width, height in ((80, 24), (200, 60)):
        print(f"{width}x{height}: {drawing((width - 22, height - 3))}")
    for layout in ("shuffle", "quadrants"):
        print(f"{layout}: {rounds(layout)}")
