"""`tilegames arena`, which plays bots against each other and ranks them."""

import json
import os
import re
import shlex
import signal
import sys
import textwrap
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from tilegames.cli.arguments import given_options
from tilegames.cli.output import complain, say
from tilegames.cli.request import deal, local_store
from tilegames.engine.core import Setup, Status
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import new_seed
from tilegames.engine.text import pad, printable, width
from tilegames.games import catalog
from tilegames.play.bots.arena import (
    STOP_SIGNALS,
    Contestant,
    Fixture,
    Outcome,
    Played,
    SeatResult,
    fixtures,
    outcomes,
    own_opponents,
    standings,
)
from tilegames.play.bots.finding import find_program, programs_in_folder
from tilegames.session.dealing import file_options
from tilegames.storage.atomic import make_folder, write_atomically
from tilegames.storage.records import write_record
from tilegames.storage.store import today

_LINE_WIDTH = 79


def arena(arguments: Namespace) -> int:
    game = catalog.find(arguments.game)
    contestants = _contestants(game, arguments.bots)
    names = [each if isinstance(each, str) else each.name for each in contestants]
    seed = str(today()) if arguments.daily else arguments.seed
    seed = new_seed() if seed is None else seed
    games = fixtures(game, _deals(arguments, game, seed), contestants, arguments.bot_seconds)
    if arguments.records:
        make_folder(Path(arguments.records))
    played = _play_all(games, names, arguments.records)
    rows = standings(names, played)
    if arguments.json:
        print(json.dumps(list(rows.values())))
    else:
        say(f"{game.about.title}, with {shlex.join(['--seed', seed])}")
        _print_tables(rows, played, bool(game.about.versus))
    return 0


def _contestants(game: Game[Any], entries: list[str]) -> list[Contestant]:
    own = own_opponents(game)
    contestants: list[Contestant] = []
    for entry in entries:
        if entry in own:
            contestants.append(entry)
        elif os.path.isdir(entry):  # noqa: PTH112 (Path.is_dir can raise)
            programs, others = programs_in_folder(Path(entry))
            contestants += programs
            if others:
                complain(f"in {entry}, these are not bots and were left out: {', '.join(others)}")
        else:
            contestants.append(find_program(entry))
    if game.about.versus and len(contestants) < 2:
        advice = f", or one of: {', '.join(own)}" if own else ""
        raise InputError(f"{game.about.title} needs two bots or more; add another{advice}")
    return contestants


def _deals(arguments: Namespace, game: Game[Any], seed: str) -> list[Setup]:
    """The setup of each game. The first uses `seed` itself. A pack's boards are played in turn.

    A pack or a file of boards is not read again for every game.
    """
    store, board = local_store(), game.about.board_option
    pack = None if arguments.pack is None else store.library.open(game, arguments.pack)
    given = given_options(arguments, game.about)
    is_file = pack is None and board in file_options(game, given)
    asked = Namespace(**{**vars(arguments), "daily": False})
    deals: list[Setup] = []
    for number in range(arguments.games):
        asked.seed = f"{seed}-{number}" if number else seed
        # Compare two setups first, in case a plug-in uses the seed to pick a board from the file.
        if is_file and len(deals) > 1 and deals[0].boards == deals[1].boards:
            deals.append(deals[0]._replace(seed=asked.seed))
            continue
        if pack and board not in given:
            setattr(asked, f"option:{board}", str(number % len(pack.boards)))
        setup = deal(asked, game, store, pack=pack).setup
        deals.append(setup._replace(options={**setup.options, **dict(game.about.versus)}))
    if game.shared_path(deals[0].options):
        raise InputError("an arena plays in memory, so it cannot share a file")
    return deals


def _play_all(games: list[Fixture], names: list[str], folder: str | None) -> Played:
    played = []
    reported: set[str] = set()
    with _clean_exit(), closing(outcomes(games)) as coming:
        _show_progress(0, len(games))
        for fixture, outcome in coming:
            _clear_progress()
            where = _keep(fixture, outcome, names, Path(folder)) if folder else ""
            halt, gave_up = outcome.record.halt, outcome.results[0].gave_up
            # A broken bot fails the same way in every game, so report each fault only once.
            if halt and (halt.is_fault or gave_up) and halt.reason not in reported:
                reported.add(halt.reason)
                complain(f"game {fixture.deal + 1}: {halt.reason}{where}")
            played.append((fixture, outcome.results))
            _show_progress(len(played), len(games))
    return sorted(played, key=lambda each: each[0].deal)


@contextmanager
def _clean_exit() -> Iterator[None]:
    """Turn a signal into an exception, so that the workers and the progress bar are removed."""
    fatal = [each for each in STOP_SIGNALS if signal.getsignal(each) is signal.SIG_DFL]
    for each in fatal:
        signal.signal(each, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)
        _clear_progress()


def _keep(fixture: Fixture, outcome: Outcome, names: list[str], folder: Path) -> str:
    """Write a game's record and log, and return a "; see FILE" suffix for messages."""
    stems = (f"{n + 1}-{Path(names[n]).stem}" for n in fixture.numbers)
    name = re.sub(r"[^\w.-]+", "_", "-v-".join(stem[:40] for stem in stems))
    record = folder / f"{name}-game-{fixture.deal + 1}.record"
    write_record(record, outcome.record)
    log = record.with_suffix(".log")
    if not outcome.log:
        log.unlink(missing_ok=True)  # Remove the log file that an earlier run may have left.
        return f"; see {record}"
    write_atomically(
        log, (f"{printable(line.expandtabs())}\n" for line in outcome.log.splitlines())
    )
    return f"; see {record} and {log.name}"


def _show_progress(done: int, games: int) -> None:
    if sys.stderr.isatty():
        bar = f"[{'#' * (30 * done // games):<30}] {done} of {games} games"
        print(f"\r{bar}\r", end="", file=sys.stderr, flush=True)


def _clear_progress() -> None:
    if sys.stderr.isatty():
        print(f"\r{'':<60}\r", end="", file=sys.stderr, flush=True)


def _print_tables(rows: dict[int, dict[str, Any]], played: Played, versus: bool) -> None:
    names = {number: row["bot"] for number, row in rows.items()}
    widest = max(3, *map(width, names.values()))
    say(f"    {pad('Bot', widest)}  Played   Won    Score  Faults")
    for place, row in enumerate(rows.values(), 1):
        figures = "{played:>8}{won:>6}{score:>9}{faults:>8}".format(**row)
        say(f"{place:>2}. {pad(row['bot'], widest)}{figures}")
    say()
    say("Who beat whom, in games won and lost" if versus else "Each game's result and score")
    lines = _who_beat_whom(names, played) if versus else _results_by_deal(names, played)
    for number, line in lines.items():
        label = pad(names[number], widest)
        for part in textwrap.wrap(line, max(40, _LINE_WIDTH - widest - 6), break_on_hyphens=False):
            say(f"    {label}  {part}".replace("\N{NO-BREAK SPACE}", " "))
            label = " " * widest


def _who_beat_whom(names: dict[int, str], played: Played) -> dict[int, str]:
    wins = Counter(
        (fixture.numbers[seat], fixture.numbers[1 - seat])
        for fixture, results in played
        for seat in (0, 1)
        if results[seat].status is Status.WON
    )
    lines = {}
    for bot in names:
        rivals: dict[str, list[str]] = {"beat": [], "drew with": [], "lost to": []}
        for rival in (each for each in names if each != bot):
            won, lost = wins[bot, rival], wins[rival, bot]
            verb = "beat" if won > lost else "lost to" if won < lost else "drew with"
            rivals[verb].append(_unbroken(f"{names[rival]} {won}-{lost}"))
        lines[bot] = "; ".join(f"{verb} {', '.join(of)}" for verb, of in rivals.items() if of)
    return lines


def _results_by_deal(names: dict[int, str], played: Played) -> dict[int, str]:
    games: dict[int, list[str]] = {number: [] for number in names}
    for fixture, (result,) in played:
        games[fixture.numbers[0]].append(_unbroken(f"game {fixture.deal + 1} {_in_words(result)}"))
    return {number: ", ".join(results) for number, results in games.items()}


def _in_words(result: SeatResult) -> str:
    if result.fault:
        return "fault"
    verb = {Status.WON: "won", Status.LOST: "lost"}.get(result.status, "no win")
    return f"{'gave up' if result.gave_up else verb} ({result.score})"


def _unbroken(text: str) -> str:
    """Keep a phrase on one line when it is wrapped."""
    return text.replace(" ", "\N{NO-BREAK SPACE}")
