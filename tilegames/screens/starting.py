"""The ways into a game: a new deal, a save, or a seat at a shared file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Match, new_seed
from tilegames.engine.options import Options
from tilegames.games import catalog
from tilegames.play.seating import seat_for
from tilegames.play.table import Table
from tilegames.screens.arcade import Arcade
from tilegames.screens.play import Play
from tilegames.screens.screen import Screen
from tilegames.storage.saves import Save


def file_options(game: Game[Any], options: Options) -> list[str]:
    """The options among these that name a file."""
    board = game.about.board_option
    paths = [option.name for option in game.about.options if option.path and option.name != board]
    named = [name for name in paths if options.get(name) is not None]
    if options.get(board) is not None and game.shelf.find(options[board]) is None:
        named.append(board)
    return named


def refuse_files(game: Game[Any], options: Options) -> None:
    """The one rule of remote play."""
    for name in file_options(game, options):
        if name == game.about.board_option:
            last = len(game.shelf.names) - 1
            raise InputError(
                f"files are not allowed in remote play: --{name} takes a number "
                f"from 0 to {last}, or the name of a bundled {name}"
            )
        raise InputError(f"--{name} is not allowed in remote play, because it names a file")


def deal(
    arcade: Arcade,
    game: Game[Any],
    options: Options,
    seed: str,
    then: Callable[[Setup], object],
    failed: Callable[[Exception], None],
) -> None:
    """Deal at once, unless that reads a file of the player's, which may be slow."""

    def dealt(setup: Setup) -> None:
        try:
            then(setup)
        except InputError as error:
            failed(error)

    try:
        if arcade.remote:
            refuse_files(game, options)
        if file_options(game, options):
            arcade.later(lambda: game.new_setup(options, seed), dealt, failed)
        else:
            dealt(game.new_setup(options, seed))
    except InputError as error:
        failed(error)


def start(
    arcade: Arcade, game: Game[Any], options: Options, seed: str = "", record: Path | None = None
) -> None:
    sit = partial(_sit, arcade, game, record=record)
    deal(arcade, game, options, seed or new_seed(), sit, arcade.refuse)


def start_again(arcade: Arcade, last: Match[Any]) -> None:
    """A new deal with the same options. A board file that has gone is still in the last match."""
    sit, setup = partial(_sit, arcade, last.game), last.setup._replace(seed=new_seed())
    deal(arcade, last.game, setup.options, setup.seed, sit, lambda _: sit(setup))


def _sit(arcade: Arcade, game: Game[Any], setup: Setup, record: Path | None = None) -> None:
    if not arcade.closed:
        enter(Play(arcade, seat_for(Match(game, setup), arcade.post), record))


def resume(arcade: Arcade, save: Save) -> None:
    def sit(match: Match[Any]) -> None:
        if not arcade.closed:
            enter_paused(arcade, save, match)

    arcade.later(lambda: save.load(catalog.find), sit, arcade.refuse)


def enter_paused(arcade: Arcade, save: Save, match: Match[Any], record: Path | None = None) -> None:
    play = Play(arcade, Table(match).join(), record, save)
    enter(play)
    play.interrupt()


def enter(screen: Screen) -> None:
    """Open a game in place of any other, and of the menus that led to it."""
    arcade = screen.arcade
    stay = [each for each in arcade.stack if each.home]
    for leaving in arcade.stack[len(stay) : len(stay) + 1]:
        arcade.remove(leaving)
    arcade.push(screen)
