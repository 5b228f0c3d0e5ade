"""Finds games by name: the five that are built in, and those that other packages add."""

import re
import sys
from functools import cache
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, NamedTuple

from tilegames.engine.about import About
from tilegames.engine.errors import InputError, describe
from tilegames.engine.game import Game, about_in_play
from tilegames.engine.text import did_you_mean, quoted
from tilegames.ui.keymap import Keymap

BUILT_IN = ("lode", "vertigo", "matchwalker", "distortion", "gridgame")
ENTRY_POINT_GROUP = "tilegames.games"

RESERVED_NAMES = {*BUILT_IN, "list", "scores", "replay", "solve", "check", "edit", "serve", "kiosk"}
RESERVED_NAMES |= {"completion", "man", "help"}
_RESERVED_OPTIONS = {"help", "version", "seed"}
"""Never add to these sets: an existing plug-in may use any other name or option."""


class Plugins(NamedTuple):
    """The games that other packages add, and a message for each that could not be loaded."""

    games: dict[str, Game[Any]]
    failures: list[str]


def names() -> list[str]:
    return [*BUILT_IN, *plugins().games]


def about(name: str) -> About:
    """A game's `About`. For a built-in game, this does not import the rest of its code."""
    match name:
        case "lode":
            from tilegames.games.lode.about import ABOUT
        case "vertigo":
            from tilegames.games.vertigo.about import ABOUT
        case "matchwalker":
            from tilegames.games.matchwalker.about import ABOUT
        case "distortion":
            from tilegames.games.distortion.about import ABOUT
        case "gridgame":
            from tilegames.games.gridgame.about import ABOUT
        case _:
            return find(name).about
    return ABOUT


def abouts() -> list[About]:
    return [about(name) for name in names()]


def abouts_in_play() -> list[About]:
    """Every game's `About`, with only the keys that the game uses. This imports all the games."""
    return [about_in_play(find(name)) for name in names()]


@cache
def find(name: str) -> Game[Any]:
    if game := _built_in(name):
        return game
    if name in plugins().games:
        return plugins().games[name]
    advice = did_you_mean(name, names()) or f" The games are: {', '.join(names())}."
    raise InputError(f"there is no game {quoted(name)}.{advice}")


def _built_in(name: str) -> Game[Any] | None:
    match name:
        case "lode":
            from tilegames.games.lode import game as lode

            return lode.GAME
        case "vertigo":
            from tilegames.games.vertigo import game as vertigo

            return vertigo.GAME
        case "matchwalker":
            from tilegames.games.matchwalker import game as matchwalker

            return matchwalker.GAME
        case "distortion":
            from tilegames.games.distortion import game as distortion

            return distortion.GAME
        case "gridgame":
            from tilegames.games.gridgame import game as gridgame

            return gridgame.GAME
    return None


@cache
def plugins() -> Plugins:
    found = Plugins({}, [])
    if not _may_have_plugins():
        return found
    # Imported late, because it would take a quarter of the run time of --help.
    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINT_GROUP):
        try:
            found.games[entry.name] = _checked_plugin(entry.name, entry.load())
        except (Exception, SystemExit) as error:
            cause = describe(error)
            found.failures.append(f"the plug-in {quoted(entry.name)} failed to load: {cause}")
    return found


def _may_have_plugins() -> bool:
    """A quick check. False only if every package is in a plain folder and none is a plug-in."""
    finders = [each for each in sys.meta_path if hasattr(each, "find_distributions")]
    places = [Path(each) for each in sys.path]
    try:
        if finders != [PathFinder] or any(place.is_file() for place in places):
            return True
        # This matches NAME.dist-info, NAME.egg-info and EGG-INFO.
        files = (file for place in places for file in place.glob("*-[iI]*/entry_points.txt"))
        return any(ENTRY_POINT_GROUP.encode() in file.read_bytes() for file in files)
    except OSError:
        return True


def _checked_plugin(name: str, loaded: Any) -> Game[Any]:
    """The game that an entry point names. Raises an exception if it cannot be used."""
    game = loaded() if isinstance(loaded, type) else loaded
    if not isinstance(game, Game):
        raise TypeError("it is not a tilegames.api.Game")
    if game.about.name != name or not re.fullmatch(r"[a-z][a-z0-9-]*", name):
        raise ValueError("its entry point and its About need one name, in small letters")
    options = [option.name for option in game.about.options]
    if name in RESERVED_NAMES or len(set(options) - _RESERVED_OPTIONS) < len(options):
        raise ValueError("its name, or that of one of its options, is taken")
    for option in game.about.options:
        if option.name == game.about.board_option and isinstance(option.default, int):
            # The plug-in's option of this name is a number, so it does not choose a board.
            vars(game)["about"] = game.about._replace(board_option="")
    game.shelf.split_file = game.boards_from_bytes
    game.about.complete({})
    Keymap(about_in_play(game))
    return game
