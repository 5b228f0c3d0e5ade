"""Takes every picture in the manual, and the README's animation, from real play in a real xterm.

    python docs/pictures/make.py [NAME...]

It needs tilegames with the `all` extra, and Debian's xvfb, xterm, xdotool, fonts-dejavu-core and
openssh-client.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import Image, ImageGrab

from tilegames.engine.packs.bundled import bundled_pack
from tilegames.games import catalog
from tilegames.storage.database import Database
from tilegames.storage.progress import Mark, PlayerProgress

HERE = Path(__file__).parent
TILEGAMES = (sys.executable, "-m", "tilegames")
FRAME_SECONDS = 0.1

# A step is an X key name, or a number of seconds to wait.
HINTED = ("i", 0.3, "space", 0.5)
ADVANCE = ("space", "Up", 0.5, "Up", 0.5, "Up", 0.5, "Right", 0.5, "Up", 0.5, "Up", 0.5)
STILLS = {
    "launcher": ("", (6,)),
    "map": ("", ("Return", 0.5, "Down", "Return", 0.5, "Down", "Right", 1)),
    "lode": ("lode --pack mines --board umbrella --seed 1 --auto", (9,)),
    "vertigo": ("vertigo --board skyline --seed city", ("Tab",) * 4),
    "matchwalker": ("matchwalker --seed b", (*HINTED * 2, 1, "Right", "Up")),
    "distortion": (
        "distortion --seed b --pack gallery --picture peacock --color truecolor",
        (*HINTED * 9, "Down"),
    ),
    "gridgame": ("gridgame --seed a --pace 2", ("F12", 3, *ADVANCE, "Tab", "Up", 0.6, "Up", 0.6)),
    "editor": (
        "edit iceberg.txt",
        (*("Down",) * 4, *("Right",) * 12, "asterisk", "Right", 3),
    ),
}
FILM = (
    ("lode --pack mines --board umbrella --seed 1 --auto", (4,), (6,)),
    ("", (1,), (1.5, "Down", 1.2, "Down", 1, "Down", 1)),
    ("vertigo --seed b", HINTED * 6, HINTED * 4),
    ("matchwalker --seed b", (), HINTED * 3),
    (
        "distortion --seed b --pack gallery --picture peacock --splits 2 --color truecolor",
        (),
        (*HINTED * 6, 0.5),
    ),
    ("gridgame --seed a --pace 2", ("F12", 3), ADVANCE),
)


@contextmanager
def running(*argv, **settings):
    with subprocess.Popen(argv, **settings) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def xterm(*command, cells="80x24", won=0):
    """Yields a function that follows steps, and returns a frame for each tenth of a second."""
    font = ("-fa", "DejaVu Sans Mono", "-fs", "12", "-b", "0", "-bw", "0")
    with tempfile.TemporaryDirectory() as home:
        shutil.copy(HERE.parents[1] / "boards/lode/mines/iceberg.txt", home)
        if won:
            win_boards(home, won)
        env = {**os.environ, "TILEGAMES_HOME": home, "LANG": "C.UTF-8"}
        window = ("xterm", "-u8", "-tn", "xterm-256color", "-geometry", f"{cells}+0+0", *font)
        with running(*window, "-e", *command, env=env, cwd=home):
            search = "search --sync --onlyvisible --class xterm getwindowgeometry --shell"
            size = dict(line.split("=") for line in xdotool(*search.split()).split())
            xdotool("mousemove", "1", "1")
            time.sleep(1.2)
            yield lambda steps: follow(steps, (0, 0, int(size["WIDTH"]), int(size["HEIGHT"])))
        time.sleep(1)  # The game saves as its terminal closes.


def win_boards(home, boards):
    """A made-up history, so that the map has stars to show."""
    game, database = catalog.find("lode"), Database(Path(home, "scores.sqlite"))
    won = enumerate(bundled_pack(game, "mines").boards[:boards])
    marks = {each.key: Mark(3 - number * number // 7 % 3, 0, "") for number, each in won}
    PlayerProgress(database, "").add_marks("lode", marks)


def xdotool(*words):
    return subprocess.check_output(["xdotool", *words], text=True, timeout=20)


def follow(steps, box):
    frames = []
    for step in steps:
        if isinstance(step, str):
            xdotool("key", step)
            continue
        for _ in range(round(step / FRAME_SECONDS)):
            due = time.monotonic() + FRAME_SECONDS
            frames.append(ImageGrab.grab(box, xdisplay=os.environ["DISPLAY"]))
            time.sleep(max(0, due - time.monotonic()))
    return frames


def still(name, command, steps):
    cells, won = "120x36" if name == "lode" else "80x24", 9 * (name == "map")
    with xterm(*command, cells=cells, won=won) as play:
        picture = play((*steps, "ctrl+l", 0.3))[-1]
    picture.quantize(dither=Image.Dither.NONE).save(HERE / f"{name}.png", optimize=True)


def lobby():
    def ssh(name, port):
        options = ("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "LogLevel=ERROR")
        flags = [f"-o{option}" for option in (*options, "PubkeyAuthentication=no")]
        return ("ssh", "-tt", "-F", "/dev/null", *flags, "-p", port, f"{name}@127.0.0.1")

    with ExitStack() as stack:
        env = {**os.environ, "TILEGAMES_HOME": stack.enter_context(tempfile.TemporaryDirectory())}
        pipes = {"stdout": subprocess.PIPE, "text": True, "env": {**env, "TERM": "xterm"}}
        server = stack.enter_context(running(*TILEGAMES, "serve", "--port", "0", **pipes))
        port = server.stdout.readline().split()[-2]
        pipes |= {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
        for number, game in enumerate(("lode", "vertigo", "distortion", ""), 1):
            guest = stack.enter_context(running(*ssh(f"player{number}", port), game, **pipes))
            time.sleep(1)
        print("jjjjj\r\r\r", end="", file=guest.stdin, flush=True)  # The last offers a match.
        still("lobby", ssh("player5", port), (*("Down",) * 5, "Return", 1.2))


def film():
    frames = []
    for arguments, lead_in, steps in FILM:
        with xterm(*TILEGAMES, *arguments.split()) as play:
            play(lead_in)
            frames += play(steps)
    first, *rest = (frame.quantize(dither=Image.Dither.NONE) for frame in frames)
    duration = round(FRAME_SECONDS * 1000)
    first.save(HERE / "play.gif", save_all=True, append_images=rest, duration=duration, loop=0)


def main(names):
    screen = ("-nolisten", "tcp", "-noreset", "-screen", "0", "1200x800x24")
    with running("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE, text=True) as display:
        os.environ["DISPLAY"] = f":{display.stdout.readline().strip()}"
        for name in names or [*STILLS, "lobby", "play"]:
            if name in STILLS:
                arguments, steps = STILLS[name]
                still(name, (*TILEGAMES, *arguments.split()), steps)
            else:
                {"lobby": lobby, "play": film}[name]()
            print(name)


if __name__ == "__main__":
    main(sys.argv[1:])
