"""Opens the screen that a game's command-line arguments ask for, in local or remote play."""

from argparse import Namespace

from tilegames.cli.request import deal, entrants, last_saved, record_path
from tilegames.engine.errors import InputError
from tilegames.games import catalog
from tilegames.screens.arcade import Arcade, Opening
from tilegames.session.daily import check_day, open_daily
from tilegames.storage.store import Store


def prepare_game(arguments: Namespace, store: Store, remote: bool = False) -> Opening:
    """Deal or load the game, and return a function that opens it. Errors come before any screen."""
    if arguments.command == "daily" and arguments.game != "daily":
        return _prepare_daily(arguments, store)
    game = catalog.find(arguments.game)
    record = record_path(arguments)
    problems: list[InputError] = []
    saved = (
        last_saved(arguments, store, problems.append, problems.append) if arguments.resume else None
    )
    match = (
        saved[1]
        if saved
        else deal(arguments, game, store, progress=not arguments.auto, remote=remote)
    )
    if arguments.auto and record:
        raise InputError("--auto keeps no record; for its moves, see: tilegames solve --help")

    programs = entrants(arguments, match)

    def open_game(arcade: Arcade) -> None:
        def show_last_line(text: str) -> None:
            if (line := text.strip().rpartition("\n")[2]) and (post := arcade.post):
                post(lambda: arcade.notices.say(line[:200]))

        arcade.starter.entrants = programs._replace(printed=show_last_line)
        for problem in problems:
            arcade.notices.report(problem)
        if arguments.auto and (reason := arcade.starter.spoilers.why_no_solver(match)):
            raise InputError(reason)
        if arguments.auto:
            arcade.go.demo(match)
        else:
            arcade.starter.play(match, record, saved[0] if saved else None)

    return open_game


def _prepare_daily(arguments: Namespace, store: Store) -> Opening:
    day = check_day(arguments.date)
    if arguments.game is None:
        return lambda arcade: arcade.go.daily(day=day)
    record = record_path(arguments)
    problems: list[InputError] = []
    match, save = open_daily(catalog.find(arguments.game), store, day, problems.append)

    def open_game(arcade: Arcade) -> None:
        arcade.starter.play(match, record, save)
        if not match.origin.daily:
            arcade.notices.say(
                "You have had your attempt at this daily, so this one is for practice."
            )
        for problem in problems:
            arcade.notices.report(problem)

    return open_game
