"""All that is kept for one player."""

import re
import time
import zlib
from pathlib import Path
from typing import Any

from tilegames.engine.core import Setup
from tilegames.engine.game import Game
from tilegames.engine.record import Record
from tilegames.engine.text import printable
from tilegames.storage.atomic import make_folder
from tilegames.storage.home import Home
from tilegames.storage.records import write_record
from tilegames.storage.saves import Saves
from tilegames.storage.scores import Result, Scores
from tilegames.storage.settings import Abouts, SettingsFile

STANDARD = "standard"


def today() -> str:
    """The seed of the daily boards."""
    return time.strftime("%Y-%m-%d", time.gmtime())


def daily_settings(date: str) -> str:
    return f"daily {date}"


def comparable_settings(game: Game[Any], setup: Setup) -> str:
    """Name the score table that a game belongs in, by how it differs from the defaults."""
    parts = []
    for option in game.about.options:
        value = setup.options[option.name]
        if option.cosmetic or value == option.default:
            continue
        if option.name == game.about.board_option:
            value = game.shelf.find(value) or _file_label(value, setup)
        parts.append(option.name if option.path or option.is_flag else f"{option.name} {value}")
    if re.fullmatch(r"\d{4}-\d\d-\d\d", setup.seed):
        parts.insert(0, daily_settings(setup.seed))
    return printable(", ".join(parts)) or STANDARD


def _file_label(path: str, setup: Setup) -> str:
    """A board that has been edited is another board."""
    rows = "\n".join(row.text for row in setup.boards[0].rows())
    return f"{Path(path).name} ({zlib.crc32(rows.encode(errors='replace')):08x})"


class Store:
    """Scores and records are in `common`, which a server's players share. A guest has no `own`."""

    def __init__(
        self, common: Home, own: Home | None, games: Abouts, player: str, name: str
    ) -> None:
        self.player = player
        self.name = name
        self.drafts = common.data / "drafts"
        self.records = common.data / "records"
        self.scores = Scores(common.data / "scores.sqlite")
        self.saves = Saves(own.data / "saves") if own else None
        self.settings = SettingsFile(own.config / "settings.toml", games) if own else None

    def finish(
        self, record: Record, settings: str, status: str, score: int, assisted: bool
    ) -> bool:
        """Keep a finished game's record and result, and say whether it is a new best."""
        replay = f"{record.game}-{today()}-{record.id}-{len(record.log)}.record"
        date = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        make_folder(self.records)
        write_record(self.records / replay, record)
        who = (record.id, self.player, self.name, record.game)
        return self.scores.add(
            Result(*who, settings, status, score, record.ticks, assisted, date, replay)
        )
