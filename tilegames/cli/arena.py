"""`tilegames arena`."""

import json
import re
import shlex
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from tilegames.cli.arguments import given_options
from tilegames.cli.output import complain, say
from tilegames.cli.request import deal, local_store
from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import new_seed
from tilegames.engine.text import pad, width
from tilegames.games import catalog
from tilegames.play.bots.arena import Outcome, fixtures, outcomes, own_opponents, standings
from tilegames.play.bots.program import find_program
from tilegames.storage.atomic import make_folder
from tilegames.storage.records import write_record
from tilegames.storage.store import today


def arena(arguments: Namespace) -> int:
    game, names = catalog.find(arguments.game), arguments.bots
    own = own_opponents(game)
    contestants = [name if name in own else find_program(name) for name in names]
    if game.about.versus and len(names) < 2:
        others = f", or one of: {', '.join(own)}" if own else ""
        raise InputError(f"{game.about.title} needs two bots or more; add another{others}")
    seed = str(today()) if arguments.daily else arguments.seed
    seed = new_seed() if seed is None else seed
    deals = [_deal(arguments, game, seed, number) for number in range(arguments.games)]
    games = fixtures(game, deals, contestants, arguments.bot_seconds)
    if arguments.records:
        make_folder(Path(arguments.records))
    finished: list[Outcome] = []
    told: set[str] = set()
    _show_progress(0, len(games))
    for outcome in outcomes(games, catalog.find):
        _show_progress(None, len(games))
        _tell_of(outcome, names, arguments.records, told)
        finished.append(outcome._replace(record=outcome.record._replace(log=[])))
        _show_progress(len(finished), len(games))
    _show_progress(None, len(games))
    rows = standings(names, finished)
    print(json.dumps(rows)) if arguments.json else _print_standings(rows, game, seed)
    return 0


def _deal(arguments: Namespace, game: Game[Any], seed: str, number: int) -> Setup:
    """The first is the one that the seed deals anywhere. A pack's boards come in turn."""
    asked = Namespace(**vars(arguments))
    asked.seed, asked.daily = f"{seed}-{number}" if number else seed, False
    store, board = local_store(), game.about.board_option
    if arguments.pack is not None and board not in given_options(arguments, game.about):
        boards = len(store.library.open(game, arguments.pack).boards)
        setattr(asked, f"option:{board}", str(number % boards))
    setup = deal(asked, game, store).setup
    setup = setup._replace(options={**setup.options, **dict(game.about.versus)})
    if game.shared_path(setup.options):
        raise InputError("an arena plays in memory, so it cannot share a file")
    return setup


def _tell_of(outcome: Outcome, names: list[str], folder: str | None, told: set[str]) -> None:
    """A broken bot fails alike in every game, and is told so once."""
    fixture = outcome.fixture
    for _, _, fault in outcome.results:
        if fault and fault not in told:
            told.add(fault)
            complain(f"game {fixture.deal + 1}: {fault}")
    if folder:
        stems = (f"{n + 1}-{Path(names[n]).stem}" for n in fixture.numbers)
        name = re.sub(r"[^\w.-]+", "_", "-v-".join(stem[:40] for stem in stems))
        write_record(Path(folder) / f"{name}-game-{fixture.deal + 1}.record", outcome.record)


def _show_progress(done: int | None, games: int) -> None:
    """None wipes the line."""
    if sys.stderr.isatty():
        bar = "" if done is None else f"[{'#' * (30 * done // games):<30}] {done} of {games} games"
        print(f"\r{bar:<60}\r", end="", file=sys.stderr, flush=True)


def _print_standings(rows: list[dict[str, Any]], game: Game[Any], seed: str) -> None:
    widest = max(3, *(width(row["bot"]) for row in rows))
    say(f"{game.about.title}, with {shlex.join(['--seed', seed])}")
    say(f"    {pad('Bot', widest)}  Played   Won    Score  Faults")
    for place, row in enumerate(rows, 1):
        figures = "{played:>8}{won:>6}{score:>9}{faults:>8}".format(**row)
        say(f"{place:>2}. {pad(row['bot'], widest)}{figures}")
