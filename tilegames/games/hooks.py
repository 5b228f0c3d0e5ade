"""Finds misspelt overrides of `Game` and `View` methods, which would silently never be called."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from tilegames.engine.game import Game
from tilegames.ui.view import View

_LIKENESS = 0.85


def misspelt_hooks(game: Game[Any]) -> Iterator[str]:
    """A warning for each likely misspelling in a game, or in a loaded view from its package."""
    package = _package_of(type(game))
    yield from _slips_in(type(game), Game)
    views = View.__subclasses__()
    while views:
        view = views.pop()
        views += view.__subclasses__()
        if _package_of(view) == package:
            yield from _slips_in(view, View)


def _slips_in(subclass: type, base: type) -> Iterator[str]:
    hooks = [name for name in dir(base) if not name.startswith("_")]
    unused = [name for name in hooks if getattr(subclass, name) is getattr(base, name)]
    for name in sorted(set(dir(subclass)) - set(dir(base))):
        if not name.startswith("_") and (close := get_close_matches(name, unused, 1, _LIKENESS)):
            yield f"{subclass.__name__}.{name} is not a hook. Did you mean '{close[0]}'?"


def _package_of(kind: type) -> str:
    return kind.__module__.rpartition(".")[0] or kind.__module__
