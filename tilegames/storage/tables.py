"""Names score tables. A name lists the board, and the options that are not at their defaults."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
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
"""Matches the digest in a score table's name, which tells apart boards with the same name."""


def daily_table(day: object) -> str:
    return f"the daily of {day}"


def table_of(game: Game[Any], setup: Setup, origin: Origin = NO_ORIGIN) -> str:
    if origin.daily:
        return ", ".join(filter(None, (daily_table(origin.daily), origin.table)))
    parts = [origin.table] if origin.table else []
    if origin.key:
        board = setup.boards[0]
        # If every row starts with #, as in Sokoban, only the end of the key tells boards apart.
        digest = origin.key[:8] if board.rows() else origin.key[-8:]
        parts.append(f"{board.title or Path(board.name).name} ({digest})")
    for option in game.about.options:
        value = setup.options[option.name]
        if option.cosmetic or value == option.default:
            continue
        if option.name == game.about.board_option:
            value = game.shelf.find(value) or _file_label(value, setup)
        parts.append(option.name if option.path or option.is_flag else f"{option.name} {value}")
    return printable(", ".join(parts)) or STANDARD


def headings_of(tables: Iterable[str]) -> dict[str, str]:
    """A heading for each score table. The board's digest is left out unless two headings clash."""
    short = {table: _DIGEST.sub("", table) for table in tables}
    uses = Counter(short.values())
    return {table: name if uses[name] == 1 else table for table, name in short.items()}


def tick_seconds_in(game: Game[Any], table: str) -> float:
    """The tick length for a score table's games, worked out from the options in its name."""
    named = dict(part.partition(" ")[::2] for part in table.split(", "))
    options = dict(game.about.complete({}))
    for option in game.about.options:
        if option.name in named:
            with suppress(InputError):
                options[option.name] = option.is_flag or option.parse(named[option.name])
    return game.tick_seconds(options)


def _file_label(path: str, setup: Setup) -> str:
    """A file's name and a digest of its rows, so that an edited board gets a new table."""
    each_board = (board.rows() or board.rows(hash_is_tile=True) for board in setup.boards)
    rows = "\f".join("\n".join(row.text for row in rows) for rows in each_board)
    return f"{Path(path).name} ({zlib.crc32(rows.encode(errors='replace')):08x})"
