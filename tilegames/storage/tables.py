"""Which score table a game belongs in. A table's name says how its games differ from the usual."""

import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import NO_ORIGIN, Origin
from tilegames.engine.text import printable

STANDARD = "standard"
_DIGEST = re.compile(r" \([0-9a-f]{8}\)")
"""It keeps apart the tables of boards of one name, and tells a player nothing."""


def daily_table(day: object) -> str:
    return f"the daily of {day}"


def table_of(game: Game[Any], setup: Setup, origin: Origin = NO_ORIGIN) -> str:
    if origin.daily:
        return ", ".join(filter(None, (daily_table(origin.daily), origin.table)))
    parts = [origin.table] if origin.table else []
    if origin.key:
        board = setup.boards[0]
        parts.append(f"{board.title or Path(board.name).name} ({origin.key[:8]})")
    for option in game.about.options:
        value = setup.options[option.name]
        if option.cosmetic or value == option.default:
            continue
        if option.name == game.about.board_option:
            value = game.shelf.find(value) or _file_label(value, setup)
        parts.append(option.name if option.path or option.is_flag else f"{option.name} {value}")
    return printable(", ".join(parts)) or STANDARD


def heading_of(table: str) -> str:
    return _DIGEST.sub("", table)


def tick_seconds_in(game: Game[Any], table: str) -> float:
    """How long a tick is in the games of a table."""
    named = dict(part.partition(" ")[::2] for part in table.split(", "))
    options = dict(game.about.complete({}))
    for option in game.about.options:
        if option.name in named:
            with suppress(InputError):
                options[option.name] = option.is_flag or option.parse(named[option.name])
    return game.tick_seconds(options)


def _file_label(path: str, setup: Setup) -> str:
    """A board that has been edited is another board, and so is a campaign."""
    rows = "\f".join("\n".join(row.text for row in board.rows()) for board in setup.boards)
    return f"{Path(path).name} ({zlib.crc32(rows.encode(errors='replace')):08x})"
