"""A two-player match, kept over a restart of the server: who sat where, then its save."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from tilegames.engine.errors import InputError
from tilegames.engine.files import RECORD_LIMIT, read_text
from tilegames.engine.match import Match
from tilegames.engine.record import dumps, loads, record_of
from tilegames.engine.restore import FindGame, restore
from tilegames.storage.atomic import make_folder, write_atomically

_FIRST_LINE = "tilegames match 1"


class Holder(NamedTuple):
    """The player whom a seat belongs to."""

    key: str
    name: str


def keep_match(folder: Path, match: Match[Any], holders: Mapping[str, Holder]) -> None:
    save = dumps(record_of(match, resumable=True))
    make_folder(folder)
    write_atomically(folder / f"{match.id}.match", f"{_FIRST_LINE}\n{json.dumps(holders)}\n{save}")


def read_match(path: Path, find_game: FindGame) -> tuple[Match[Any], dict[str, Holder]]:
    try:
        first_line, seats, save = read_text(path, RECORD_LIMIT).split("\n", 2)
        if first_line != _FIRST_LINE:
            raise InputError(f"{path} is not a match that this tilegames can open")
        holders = {seat: Holder(*holder) for seat, holder in json.loads(seats).items()}
    except (ValueError, TypeError, AttributeError):
        raise InputError(f"{path} is damaged") from None
    return restore(loads(save, str(path)), find_game, str(path)), holders
