"""The whole arcade in this process, on a clock that the test turns."""

import heapq
import itertools
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import NamedTuple

from tilegames.cli.main import main
from tilegames.cli.opening import prepare_game
from tilegames.cli.parser import parse
from tilegames.cli.request import display_overrides, local_store
from tilegames.engine.search import TimedSearch
from tilegames.screens.arcade import Arcade
from tilegames.screens.play.screen import Play
from tilegames.storage.worker import IoWorker
from tilegames.ui.events import Key, Mouse
from tilegames.ui.loop import MainLoop
from tilegames.ui.view import Look


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def run(*argv):
    """Run a command that needs no terminal."""
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        status = main([str(word) for word in argv])
    return Ran(status, out.getvalue(), err.getvalue())


class FakeTimer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class FakeTimers:
    def __init__(self):
        self.now = 100.0
        self._queue = []
        self._order = itertools.count()

    def time(self):
        return self.now

    def call_at(self, when, callback):
        timer = FakeTimer(callback)
        heapq.heappush(self._queue, (when, next(self._order), timer))
        return timer

    def call_soon(self, callback):
        return self.call_at(self.now, callback)

    @property
    def idle(self):
        return not any(timer.callback for _, _, timer in self._queue)

    def advance(self, seconds=0.0):
        end = self.now + seconds + 1e-9
        while self._queue and self._queue[0][0] <= end:
            when, _, timer = heapq.heappop(self._queue)
            self.now = max(self.now, when)
            if timer.callback:
                timer.callback()
        self.now = max(self.now, end)


class Sitting:
    """What `tilegames ARGV` would show. It is its own port."""

    def __init__(self, *argv, size=(80, 24), opening=None, timers=None, store=None, **loop):
        self.size, self.ready, self.frames, self.is_over = size, True, 0, False
        self.timers = timers or FakeTimers()
        self.store = store or local_store()
        arguments = parse([str(word) for word in argv])
        self.arcade = Arcade(self.store, IoWorker(), Look(), self.timers.time, remote=bool(store))
        self.arcade.load_settings(display_overrides(arguments))
        self.loop = MainLoop(self.arcade, self, self.timers, self._closed, **loop)
        if arguments.command:
            opening = prepare_game(arguments, self.store)
        self.loop.run(lambda: opening(self.arcade) if opening else self.arcade.go.launcher())
        self.wait(0)

    def show(self, canvas, look, theme):
        self.canvas = canvas
        self.frames += 1

    def use_modes(self, modes):
        self.modes = modes

    def copy(self, text):
        self.clipboard = text

    def forget(self):
        pass

    def suspend(self):
        pass

    @property
    def lines(self):
        return self.canvas.lines()

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def match(self):
        return self.session.match

    @property
    def session(self):
        return next(each.session for each in self.arcade.router.stack if isinstance(each, Play))

    def press(self, *names):
        for name in names:
            self.loop.feed([Key(name)])
            self.wait(0)
        return self

    def type(self, text):
        return self.press(*("space" if char == " " else char for char in text))

    def mouse(self, kind, x, y):
        self.loop.feed([Mouse(kind, x, y)])
        return self.wait(0)

    def choose(self, label):
        """Click the leftmost place where `label` stands, below the title bar."""
        places = [
            (line.index(label), y) for y, line in enumerate(self.lines) if label in line and y
        ]
        assert places, f"{label!r} is not on the screen:\n{self.text}"
        return self.mouse("hover", *min(places)).mouse("click", *min(places))

    def play(self, *commands):
        self.loop.run(lambda: self.session.player.play(*commands))
        return self.wait(0)

    def begin(self):
        """Make some first move, which starts the clock of a game that waits and earns a save."""
        match = self.match
        return (
            self.press("left")
            if match.can.real_time
            else self.play(match.game.moves(match.state)[0])
        )

    def win(self):
        """By the solver's script, and without a hint."""
        match = self.match
        script = TimedSearch(match.game.solve(match.state, match.tick), 60).finish().script
        return self.play(*script).wait(3)

    def wait(self, seconds):
        self.timers.advance(seconds)
        return self

    def resize(self, *size):
        self.size = size
        self.loop.redraw()
        return self

    def _closed(self, bug):
        self.is_over = True
        if bug:
            raise bug
