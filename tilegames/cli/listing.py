"""`tilegames list`."""

from argparse import Namespace

from tilegames.cli.output import complain, say
from tilegames.games import catalog


def games(arguments: Namespace) -> int:
    if arguments.game:
        _boards(arguments.game)
        return 0
    for about in catalog.ABOUTS:
        say(f"{about.name:<12} {about.title:<12} {about.summary}")
    for failure in catalog.plugins().failures:
        complain(failure)
    return 0


def _boards(game: str) -> None:
    from tilegames.engine.shelf import Shelf

    shelf = Shelf(game) if game in catalog.BUILT_IN else catalog.find(game).shelf
    width = max(map(len, shelf.names), default=0)
    for number, name in enumerate(shelf.names):
        say(f"{number:>2}  {name:<{width}}  {shelf.read(name).title}".rstrip())
