"""Puts the screen that a game's arguments ask for on an arcade, local or remote."""

from argparse import Namespace

from tilegames.cli.request import deal, last_saved, record_path
from tilegames.engine.errors import InputError
from tilegames.engine.match import Match
from tilegames.games import catalog
from tilegames.screens.arcade import Arcade, Opening
from tilegames.screens.router import To
from tilegames.storage.store import Store


def prepare_game(arguments: Namespace, store: Store) -> Opening:
    """Do all that can fail or be slow, while the terminal is still untouched."""
    game = catalog.find(arguments.game)
    record = record_path(arguments)
    problems: list[InputError] = []
    saved = last_saved(arguments, store, problems.append) if arguments.resume else None
    match = saved[1] if saved else Match(game, deal(arguments, game))
    if arguments.auto and record:
        raise InputError("--auto keeps no record; for its moves, see: tilegames solve --help")

    def open_game(arcade: Arcade) -> None:
        for problem in problems:
            arcade.notices.report(problem)
        if arguments.auto:
            arcade.router.go(To.DEMO, match)
        else:
            arcade.starter.play(match, record, saved[0] if saved else None)

    return open_game
