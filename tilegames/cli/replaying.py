"""`tilegames replay`: on the terminal, or into an asciinema recording."""

import json
import shlex
from argparse import Namespace
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from tilegames.cli.interactive import run
from tilegames.cli.output import say
from tilegames.cli.request import display_overrides, local_store
from tilegames.cli.scripting import replay_json
from tilegames.engine.playback import Playback
from tilegames.games import catalog
from tilegames.screens.arcade import Arcade
from tilegames.storage.atomic import write_atomically
from tilegames.storage.records import check_destination, read_record
from tilegames.storage.settings import Settings
from tilegames.storage.worker import IoWorker
from tilegames.terminal.display import Display
from tilegames.ui.canvas import Canvas
from tilegames.ui.view import Look

_WIDTH, _HEIGHT = 80, 24
_FRAME_SECONDS = 0.05


def replay(arguments: Namespace) -> int:
    path = Path(arguments.file)
    playback = Playback(read_record(path), catalog.find, arguments.file)
    if not arguments.cast:
        return run(arguments, local_store(), lambda arcade: arcade.go.replay(playback))
    cast = Path(arguments.cast)
    check_destination(cast, "cast", starts_with='{"version"')
    title = playback.match.game.about.title
    header = {"version": 2, "width": _WIDTH, "height": _HEIGHT, "title": title}
    events = (
        [round(time, 3), "o", output]
        for time, output in _frames(playback, Settings(**display_overrides(arguments)))
    )
    write_atomically(cast, (json.dumps(line) + "\n" for line in chain([header], events)))
    if arguments.json:
        return replay_json(arguments)
    say(f"Wrote {cast}. To watch it: asciinema play {shlex.quote(str(cast))}")
    return 0


def _frames(playback: Playback, settings: Settings) -> Iterator[tuple[float, str]]:
    """Run the replay screen on a simulated clock, and yield each frame's time and output."""
    now = next_tick = 0.0
    arcade = Arcade(local_store(), IoWorker(), Look(), lambda: now)
    arcade.prefs.use(settings)
    arcade.go.replay(playback)
    display = Display()
    yield now, "\x1b[m\x1b[H\x1b[2J\x1b[?25l"  # Clear the screen, and hide the cursor.
    while True:
        canvas = Canvas(_WIDTH, _HEIGHT)
        arcade.paint(canvas)
        if arcade.thinking:  # A view's slow work, such as sharpening, takes no simulated time.
            while arcade.thinking:
                arcade.think()
            arcade.paint(canvas := Canvas(_WIDTH, _HEIGHT))
        if output := display.render(canvas, arcade.look, arcade.theme):
            yield now, output.decode()
        period = arcade.tick_seconds
        if period is None and not arcade.animating:
            break
        if now >= next_tick:
            next_tick = now + (period or _FRAME_SECONDS)
        now = min(now + _FRAME_SECONDS, next_tick) if arcade.animating else next_tick
        if period and now >= next_tick:
            arcade.tick()
    yield now + 2, f"\x1b[m\x1b[?25h\x1b[{_HEIGHT};1H\r\n"
