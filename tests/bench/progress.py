"""What a large pack and a long history add to the screens: `python -m tests.bench.progress`."""

import os
import tempfile
import time
from pathlib import Path

from tests.support.arcade import Sitting, run
from tests.support.games import new_match
from tilegames.cli.request import local_store
from tilegames.engine.dice import Dice
from tilegames.games import catalog

BOARDS, RESULTS = 1000, 100_000
SCREENS = {
    "launcher": lambda: Sitting(),
    "game page": lambda: Sitting().choose("Vertigo"),
    "map": lambda: Sitting().choose("Vertigo").choose("Map"),
    "play": lambda: Sitting("vertigo", "--board", 0),
    "ending": lambda: Sitting("vertigo", "--board", 0).win(),
    "daily": lambda: Sitting("daily"),
    "scores": lambda: Sitting().press("down").choose("Scores"),
    "statistics": lambda: Sitting().choose("Statistics"),
}


def milliseconds(open_screen):
    """The best of five, with all that the screen reads from the disk done in line."""
    times = []
    for _ in range(5):
        started = time.perf_counter()
        open_screen().wait(0.05)
        times.append(time.perf_counter() - started)
    return 1000 * min(times)


def store_results(tables):
    """All in one game and by one player, which is the worst case for every query."""
    dice = Dice("results")
    rows = [
        (
            *(f"{number:x}", "", "player", "vertigo"),
            "standard" if number % tables == 0 else f"cols {number % tables}",
            dice.choice(("won", "over")),
            *(dice.below(200), dice.below(900), dice.below(2)),
            *(f"2026-01-01T00:00:{number % 60:02}Z", "none.record"),
        )
        for number in range(RESULTS)
    ]
    with local_store().database.writing() as database:
        database.executemany(f"INSERT INTO results VALUES (?{', ?' * 10})", rows)


def large_map(folder):
    pack = folder / "large"
    pack.mkdir()
    for number in range(BOARDS):
        text = new_match("vertigo", seed=str(number), deal="random").setup.boards[0].text
        (pack / f"{number}.txt").write_text(f"# title: Table {number}\n{text}\n")
    run("packs", "add", "vertigo", pack)
    local_store().choices.remember("vertigo", "large")
    pages = [Sitting().wait(0.1).choose("Vertigo") for _ in range(5)]
    return milliseconds(lambda: pages.pop().choose("Map"))


def main():
    with tempfile.TemporaryDirectory() as scratch:

        def move_to(home):
            os.environ["TILEGAMES_HOME"] = f"{scratch}/{home}"

        catalog.abouts_in_play()
        move_to("empty")
        empty = {name: milliseconds(screen) for name, screen in SCREENS.items()}
        for tables in (1, 5000):
            move_to(tables)
            store_results(tables)
            added = (
                f"{name} {milliseconds(SCREENS[name]) - ms:+.0f}" for name, ms in empty.items()
            )
            print(f"{RESULTS} results in {tables} tables add, in ms:", ", ".join(added))
        move_to("pack")
        print(f"The map of {BOARDS} boards: {large_map(Path(scratch)):.0f} ms")


if __name__ == "__main__":
    main()
