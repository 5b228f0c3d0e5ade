"""The packs that come with a game. Without pack folders, all its bundled boards form one pack."""

from functools import cache, partial
from typing import Any

from tilegames.engine.game import Game
from tilegames.engine.packs.pack import Pack, PackedBoard
from tilegames.engine.packs.reading import MANIFEST, read_pack

_packs: dict[tuple[type, str], Pack] = {}
"""Bundled packs never change, so each is read once and shared by all players."""


def bundled_names(game: Game[Any]) -> list[str]:
    found = sorted(path.parent.name for path in game.shelf.folder.glob(f"*/{MANIFEST}"))
    names = sorted(found, key=[*game.pack_order, *found].index)
    return [game.about.name] if game.shelf.names and not names else names


def bundled_pack(game: Game[Any], name: str) -> Pack:
    if (type(game), name) not in _packs:
        _packs[type(game), name] = _read(game, name)
    return _packs[type(game), name]


def _read(game: Game[Any], name: str) -> Pack:
    shelf = game.shelf
    if (shelf.folder / name / MANIFEST).exists():
        return read_pack(game, shelf.folder / name, name)
    boards = [PackedBoard(game, each, cache(partial(shelf.read, each))) for each in shelf.names]
    return Pack(name, name, game.about.title, "", "", boards)
