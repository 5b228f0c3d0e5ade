"""Finds games by name: the five that are built in, and those that other packages add."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from tilegames.engine.about import About
from tilegames.engine.errors import InputError
from tilegames.engine.text import did_you_mean, quoted

if TYPE_CHECKING:
    from tilegames.engine.game import Game

BUILT_IN = ("lode", "vertigo", "matchwalker", "distortion", "gridgame")
ENTRY_POINT_GROUP = "tilegames.games"

_TAKEN = {*BUILT_IN, "list", "scores", "replay", "solve", "check", "edit", "serve", "kiosk"}
_TAKEN |= {"completion", "man", "help"}
_COMMON_OPTIONS = {"help", "version", "seed", "daily", "resume", "record", "script", "auto"}
_COMMON_OPTIONS |= {"ascii", "color", "theme", "limit"}


class Plugins(NamedTuple):
    games: dict[str, "Game[Any]"]
    failures: list[str]


def names() -> list[str]:
    return [*BUILT_IN, *plugins().games]


def about(name: str) -> About:
    """Describe a game. For a built-in one, this leaves its rules unloaded."""
    if name not in BUILT_IN:
        return find(name).about
    described: About = import_module(f"tilegames.games.{name}.about").ABOUT
    return described


class _Abouts:
    """Lazy, since most who are handed it never look; and it can be gone through again."""

    def __iter__(self) -> Iterator[About]:
        return map(about, names())


ABOUTS: Iterable[About] = _Abouts()


@cache
def find(name: str) -> "Game[Any]":
    if name in BUILT_IN:
        game: Game[Any] = import_module(f"tilegames.games.{name}.game").GAME
        return game
    if name in plugins().games:
        return plugins().games[name]
    advice = did_you_mean(name, names()) or f" The games are: {', '.join(names())}."
    raise InputError(f"there is no game {quoted(name)}.{advice}")


@cache
def plugins() -> Plugins:
    found = Plugins({}, [])
    if not _any_plugin_installed():
        return found
    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINT_GROUP):
        try:
            found.games[entry.name] = _vetted(entry.name, entry.load())
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}"
            found.failures.append(f"the plug-in {quoted(entry.name)} failed to load: {cause}")
    return found


def _vetted(name: str, loaded: Any) -> "Game[Any]":
    from tilegames.engine.game import Game
    from tilegames.engine.keymap import Keymap

    game = loaded() if isinstance(loaded, type) else loaded
    if not isinstance(game, Game):
        raise TypeError("it is not a tilegames.api.Game")
    if game.about.name != name or not re.fullmatch(r"[a-z][a-z0-9-]*", name):
        raise ValueError("its entry point and its About need one name, in small letters")
    options = [option.name for option in game.about.options]
    if name in _TAKEN or len(set(options) - _COMMON_OPTIONS) < len(options):
        raise ValueError("its name, or that of one of its options, is taken")
    game.about.complete({})
    Keymap(game.about)
    return game


def _any_plugin_installed() -> bool:
    """A quick look, because importing `importlib.metadata` would double the time of `--help`."""
    for folder in sys.path:
        try:
            entries = list(os.scandir(folder or "."))
        except OSError:
            continue
        for entry in entries:
            if entry.name.endswith((".dist-info", ".egg-info")) and _declares_a_game(entry.path):
                return True
    return False


def _declares_a_game(folder: str) -> bool:
    try:
        with open(f"{folder}/entry_points.txt", "rb") as stream:  # noqa: PTH123 (a slow import)
            return f"[{ENTRY_POINT_GROUP}]".encode() in stream.read()
    except OSError:
        return False
