"""Puts the screen that a game's arguments ask for on an arcade, local or remote."""

from argparse import Namespace
from collections.abc import Callable

from tilegames.cli.arguments import given_options
from tilegames.cli.request import deal, last_saved, record_path
from tilegames.engine.errors import InputError
from tilegames.engine.match import Match
from tilegames.games import catalog
from tilegames.screens.arcade import Arcade
from tilegames.screens.play import Play
from tilegames.screens.starting import enter_paused, refuse_files, seat_for
from tilegames.storage.store import Store

Opening = Callable[[Arcade], None]


def prepare_game(arguments: Namespace, store: Store) -> Opening:
    """Do all that can fail or be slow, while the terminal is still untouched."""
    game = catalog.find(arguments.game)
    record = record_path(arguments)
    problems: list[InputError] = []
    saved = last_saved(arguments, store, problems.append) if arguments.resume else None
    match = saved or Match(game, deal(arguments, game))
    if arguments.auto and record:
        raise InputError("--auto keeps no record; for its moves, see: tilegames solve --help")

    def open_game(arcade: Arcade) -> None:
        for problem in problems:
            arcade.report(problem)
        if saved:
            enter_paused(arcade, saved, record)
        elif arguments.auto:
            from tilegames.screens.demo import Demo

            arcade.push(Demo(arcade, match))
        else:
            arcade.push(Play(arcade, seat_for(match), record))

    return open_game


def check_remote(arguments: Namespace) -> None:
    """Refuse whatever reads or writes a file, edits, scripts or serves.

    This looks at parsed arguments, so no way of spelling an option gets round it.
    """
    if arguments.command is None:
        return
    if arguments.command not in catalog.names():
        raise InputError(
            f"'{arguments.command}' is not allowed in remote play; "
            f"give no command, or one of: {', '.join(catalog.names())}"
        )
    for name in ("script", "record"):
        if getattr(arguments, name) is not None:
            raise InputError(f"--{name} is not allowed in remote play, because it names a file")
    game = catalog.find(arguments.game)
    refuse_files(game, given_options(arguments, game.about))
