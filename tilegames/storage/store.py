"""Everything that is stored for one player."""

from datetime import UTC, date, datetime
from time import time as wall_clock
from typing import Any, NamedTuple

from tilegames.engine.daily import streaks
from tilegames.engine.game import Game
from tilegames.engine.record import Record
from tilegames.storage.atomic import make_folder
from tilegames.storage.choices import Choices
from tilegames.storage.database import Database
from tilegames.storage.home import Home
from tilegames.storage.library import Library
from tilegames.storage.practice import GhostFiles, ParFiles
from tilegames.storage.progress import PlayerProgress
from tilegames.storage.records import write_record
from tilegames.storage.saves import Saves
from tilegames.storage.scores import Result, Scores
from tilegames.storage.settings import Abouts, SettingsFile


def now() -> datetime:
    return datetime.fromtimestamp(wall_clock(), UTC)


def today() -> date:
    """Today's date in UTC, so that it is the same for everyone."""
    return now().date()


class Statistics(NamedTuple):
    """One player's totals for one game."""

    played: int
    won: int
    stars: int
    streak: int
    best_streak: int


class Store:
    """One player's access to scores, progress, packs, saves and settings.

    `common` holds what a server's players share. `own` holds the rest, and is None for a guest.
    """

    def __init__(
        self,
        common: Home,
        own: Home | None,
        games: Abouts,
        player: str,
        name: str,
    ) -> None:
        self.player = player
        self.name = name
        self.drafts = common.data / "drafts"
        self.records = common.data / "records"
        self.database = Database(common.data / "scores.sqlite")
        self.scores = Scores(self.database)
        self.progress = PlayerProgress(self.database, player)
        self.library = Library(Home().data / "packs")
        self.choices = Choices(own.data / "choices.json" if own else None)
        self.saves = Saves(own.data / "saves") if own else None
        self.ghosts = GhostFiles(own.data / "ghosts") if own else None
        self.pars = ParFiles(common.data / "pars")
        self.settings = SettingsFile(own.config / "settings.toml", games) if own else None

    def finish(
        self, record: Record, settings: str, status: str, score: int, assisted: bool
    ) -> bool:
        """Keep a finished game's record and result, and say whether it is a new best."""
        replay = f"{record.game}-{today()}-{record.id}-{len(record.log)}.record"
        make_folder(self.records)
        write_record(self.records / replay, record)
        who, when = (record.id, self.player, self.name, record.game), f"{now():%Y-%m-%dT%H:%M:%SZ}"
        return self.scores.add(
            Result(*who, settings, status, score, record.ticks, assisted, when, replay)
        )

    def statistics(self, game: Game[Any]) -> Statistics:
        name = game.about.name
        return Statistics(
            *self.scores.counts(self.player, name),
            sum(self.progress.stars(game).values()),
            *streaks(self.progress.days_won(name), today()),
        )
