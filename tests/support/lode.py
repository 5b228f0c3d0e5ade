"""Short ways to write a board and play it."""

import statistics
from itertools import islice

from tests.support.games import drawn, new_match, scripted
from tilegames.engine.core import Status
from tilegames.engine.parts.seats import SOLO
from tilegames.engine.search import Finding, Verdict
from tilegames.games.lode.catwalk import solver
from tilegames.games.lode.catwalk.life import Robot
from tilegames.games.lode.cells import LEFT, cell_at
from tilegames.games.lode.game import GAME
from tilegames.play.table import Table
from tilegames.screens.widgets.layout import GameLayout
from tilegames.terminal.display import Display
from tilegames.ui.canvas import Canvas
from tilegames.ui.view import Look


def game(*rows, robots=0, **options):
    return new_match("lode", "\n".join(rows), robots=robots, **options)


def with_robots(match, *places, facing=LEFT):
    """Put robots on the board at once, in place of the usual wait for them."""
    robots = tuple(Robot(cell_at(*place), facing) for place in places)
    match.state = match.state._replace(life=match.state.life._replace(robots=robots))
    return match


def play(match, script):
    """Play a script whose lines are separated by commas."""
    return scripted(match, *script.split(","))


def amateur(seed):
    player = solver.amateur(seed)
    return lambda state, tick: player(state.life, tick)


def picture(view, now=0.0):
    """What is drawn, as a spectator sees it, without the stars or the empty margin."""
    seats, view.player.seats = view.player.seats, ()  # A player also sees the word YOU.
    lines = [line.replace("·", " ").rstrip() for line in drawn(view, now)]
    view.player.seats = seats
    margin = min(len(line) - len(line.lstrip()) for line in lines if line)
    return "\n".join(line[margin:] for line in lines).strip("\n").split("\n")


def text_of(view, now=0.0):
    return "\n".join(drawn(view, now))


def stats(view):
    return {stat.label: stat.value.strip() for stat in view.stats()}


def pass_frames(view, frames):
    """As the play screen does, which lets the view look at every frame."""
    table = view.player.table
    for _ in range(frames):
        table.pass_frame()
        view.sync(view.now + table.frame_seconds)


def place(report):
    return report["row"], report["col"]


def fate_of(board, seed, **options):
    """How one life ends, or None if it is still going."""
    match = new_match("lode", seed=seed, board=board, **options)
    table = Table(match, {SOLO: amateur(seed)})
    while not match.state.life.fate and match.tick < 900:  # Three minutes of play.
        table.tick()
    return match.state.life.fate


def ticks_of(match, limit=900):
    """Let the imperfect player steer through one life, and stop before each tick."""
    player = amateur("bench")
    while match.status is Status.PLAYING and match.tick < limit:
        if command := player(match.state, match.tick):
            match.play(command)
        yield


def bytes_per_tick(board):
    """With no robots, at 80x24 in 256 colours, counting the lodes and the status strip."""
    match = new_match("lode", board=board, robots=0)
    table = Table(match, {SOLO: amateur("bench")})
    stage, display, sizes = GameLayout(table.join(())), Display(), []
    while match.status is Status.PLAYING:
        canvas = Canvas(80, 24)
        stage.sync(Look(), match.tick / 5)
        stage.fit(80, 24)
        stage.paint(canvas, "")
        sizes.append(len(display.render(canvas, Look(), "dark")))
        table.tick()
    return statistics.mean(sizes[1:])


def solved(match):
    """The solver's verdict. The board is renamed, so that no stored win answers for it."""
    boards = tuple(board._replace(name="test.txt") for board in match.setup.boards)
    state = match.state._replace(setup=match.setup._replace(boards=boards))
    findings = filter(None, islice(GAME.solve(state, match.tick), 200_000))
    return next((each for each in findings if each.verdict is not Verdict.OPEN), Finding())


def wins(match):
    return scripted(match, *solved(match).script)["status"] == "won"
