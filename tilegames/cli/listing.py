"""`tilegames list`."""

import shlex
from argparse import Namespace
from collections.abc import Iterator

from tilegames.cli.output import complain, say
from tilegames.engine.text import pad, width
from tilegames.games import catalog


def games(arguments: Namespace) -> int:
    for line in listing(arguments.game, arguments.pack):
        say(line)
    if not arguments.game:
        for warning in _plugin_warnings():
            complain(warning)
    return 0


def _plugin_warnings() -> Iterator[str]:
    yield from catalog.plugins().failures
    for name, game in catalog.plugins().games.items():
        from tilegames.games.hooks import misspelt_hooks

        yield from (f"in the plug-in '{name}', {slip}" for slip in misspelt_hooks(game))


def listing(game: str | None, pack: str | None = None, paths: bool = True) -> list[str]:
    if pack is not None:
        from tilegames.cli.packs import boards_of

        return boards_of(game, pack, paths)
    if game is None:
        return [
            f"{each.name:<12} {pad(each.title, 12)} {each.summary}" for each in catalog.abouts()
        ]
    from tilegames.engine.shelf import Shelf

    shelf = Shelf(game) if game in catalog.BUILT_IN else catalog.find(game).shelf
    widest = max(map(width, shelf.names), default=0)
    boards = [
        f"{number:>2}  {pad(name, widest)}  {shelf.read(name).title}".rstrip()
        for number, name in enumerate(shelf.names)
    ]
    packs = _about_packs(game)
    return [*boards, *([""] if boards and packs else []), *packs]


def _about_packs(name: str) -> list[str]:
    from tilegames.storage.home import Home
    from tilegames.storage.library import Library

    packs = Library(Home().data / "packs").names(catalog.find(name))
    if packs in ([], [name]):  # With no pack folder, the only pack has the game's name.
        return []
    command = shlex.join(["tilegames", "list", name, "--pack", packs[0]])
    return [f"Packs: {', '.join(packs)}. To list the boards of one: {command}"]
