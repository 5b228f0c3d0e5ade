"""`tilegames solve` and `tilegames check`."""

import os
import shlex
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

from tilegames.cli.arguments import given_options
from tilegames.cli.output import complain, say
from tilegames.cli.request import deal, local_store
from tilegames.engine.comments import notice_of
from tilegames.engine.core import Setup, Status
from tilegames.engine.errors import BoardError, InputError
from tilegames.engine.game import Game, abilities_of
from tilegames.engine.match import Match
from tilegames.engine.options import Options
from tilegames.engine.packs.reading import read_pack
from tilegames.engine.search import Finding, Search, TimedSearch, Verdict
from tilegames.engine.stars import rating_of
from tilegames.engine.text import count, pad, printable, quoted, shorten
from tilegames.games import catalog
from tilegames.play.script import play_script
from tilegames.play.table import Table
from tilegames.session.dealing import setup_of

_PROGRESS_SECONDS = 0.2


def solve(arguments: Namespace) -> int:
    game = catalog.find(arguments.game)
    match = deal(arguments, game, local_store())
    finding = _search(game.solve(match.state, 0), arguments.limit)
    say(f"# {_command_line(match, given_options(arguments, game.about))}")
    for line in finding.script:
        say(line)
    if finding.verdict is Verdict.WINS:
        return 0
    complain(_why_no_win(finding, arguments.limit))
    return 1


def check(arguments: Namespace) -> int:
    game = catalog.find(arguments.game)
    if game.about.board_option not in (option.name for option in game.about.options):
        raise InputError(f"{game.about.title} has no board files")
    options = given_options(arguments, game.about)
    return max([_check_file(game, file, options, arguments.limit) for file in arguments.files])


def _check_file(game: Game[Any], file: str, options: Options, limit: float) -> int:
    def check_one(read: Callable[[], Setup]) -> int:
        return _report_errors(lambda: _check_board(game, read(), limit))

    return _report_errors(lambda: max(map(check_one, _boards_in(game, file, options))))


def _boards_in(game: Game[Any], file: str, options: Options) -> list[Callable[[], Setup]]:
    """A function to load each board. A file is preferred to a bundled board of the same name."""
    path, library = Path(file), local_store().library
    exists = os.path.lexists(path)
    is_named_pack = file.casefold() in map(str.casefold, library.names(game))
    if os.path.isdir(path) or path.suffix.lower() == ".zip" or (is_named_pack and not exists):  # noqa: PTH112
        pack = read_pack(game, path) if exists or not is_named_pack else library.open(game, file)
        for name in pack.passed_over:
            say(f"{file}: passed over {quoted(name)}, which is not a board")
        return [
            partial(pack.setup, game, n, None, options, None, "check")
            for n in range(len(pack.boards))
        ]
    choice = f"./{file}" if game.shelf.find(file) and exists else file
    setup = setup_of(game, {**options, game.about.board_option: choice}, usual_seed="check")
    boards = setup.boards[:1] if game.shelf.find(choice) else setup.boards
    if len(boards) == 1 and exists and game.shelf.split_file == game.boards_from_bytes:
        # A plug-in's `deal` reads only the first board of a file, so load the whole file here.
        boards = tuple(game.shelf.load_all(choice))
    return [partial(setup._replace, boards=(board,)) for board in boards]


def _report_errors(check: Callable[[], int]) -> int:
    try:
        return check()
    except BoardError as error:
        say(str(error))
        return 1
    except InputError as error:
        complain(str(error))
        return 2


def _check_board(game: Game[Any], setup: Setup, limit: float) -> int:
    name = setup.boards[0].name
    game.start(setup)
    if notice := notice_of(game, setup):
        say(f"{name}: {notice}")
    flaws = game.inspect(setup)
    for flaw in flaws:
        say(flaw)
    if not abilities_of(game).solver:
        if not flaws:
            say(f"{name}: well formed")
        return int(bool(flaws))
    finding = _search(game.solve(game.start(setup), 0), limit)
    if finding.verdict is not Verdict.WINS:
        say(f"{name}: well formed, but {_why_no_win(finding, limit)}")
        return 1
    flaws = [*flaws, *_check_par(game, setup, finding, limit)]
    caveat = f", but has {count(len(flaws), 'flaw')}" if flaws else ""
    say(f"{name}: well formed, and can be won{caveat}")
    return int(bool(flaws))


def _check_par(game: Game[Any], setup: Setup, win: Finding, limit: float) -> list[str]:
    """Print a note if no win was found within par. Return a flaw only if par is impossible."""
    match, name = Match(game, setup), setup.boards[0].name
    if not (setup.boards[0].note("par") and (start := rating_of(match, 0))):
        return []
    par = count(start.par, start.unit)
    if (least := game.still_needed(match.state)) > start.par:
        say(flaw := f"{name}: its par of {par} is impossible; it takes {least} or more")
        return [flaw]
    spent = _cost_of(win, game, setup)
    # A game's `hint` may find a shorter win than its `solve`, so try that too.
    if spent > start.par and match.can.hints:
        spent = min(spent, _cost_of(_search(game.hint(match.state, 0), limit), game, setup))
    if spent > start.par:
        say(f"{name}: its par of {par} was not reached; the best win that was found takes {spent}")
    return []


def _cost_of(finding: Finding, game: Game[Any], setup: Setup) -> float:
    """A winning script's cost, in the units of the board's par, or infinity if it does not win."""
    match = play_script(Table(Match(game, setup)).join(), "\n".join(finding.script))
    rating = rating_of(match, 0) if match.status is Status.WON else None
    return rating.spent if rating else inf


def _search(steps: Search, limit: float) -> Finding:
    search = TimedSearch(steps, limit)
    shows_progress = sys.stderr.isatty()
    try:
        while not search.done:
            search.think(_PROGRESS_SECONDS)
            if shows_progress and not search.done:
                note = pad(shorten(printable(search.best.note), 50), 50)
                print(f"\rsearching, {search.spent:.1f} s  {note}", end="", file=sys.stderr)
    finally:
        if shows_progress and search.spent >= _PROGRESS_SECONDS:
            print(f"\r{'':<72}\r", end="", file=sys.stderr)
    return search.best


def _why_no_win(finding: Finding, limit: float) -> str:
    note = f" ({finding.note})" if finding.note else ""
    if finding.verdict is Verdict.IMPOSSIBLE:
        return f"a win is proved impossible{note}"
    return f"a win was not found in {limit:g} s{note}"


def _command_line(match: Match[Any], given: Options) -> str:
    """The command that plays this deal.

    It keeps a `given` option even at its default value, which may override the board's own.
    """
    game, setup = match.game, match.setup
    words = ["tilegames", game.about.name, f"--seed={setup.seed}"]
    if match.origin.pack:
        words += [
            f"--pack={match.origin.pack}",
            f"--{game.about.board_option}={match.origin.number}",
        ]
    for option in game.about.options:
        value = setup.options[option.name]
        if value != option.default or given.get(option.name, ()) == value:
            words.append(f"--{option.name}" if option.is_flag else f"--{option.name}={value}")
    return f"{shlex.join(words)} --script FILE"
