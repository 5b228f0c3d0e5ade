"""What all of a server's sessions share."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary

from tilegames.club.club import Club
from tilegames.club.competition_saver import CompetitionSaver
from tilegames.club.folder import ClubFolder
from tilegames.club.lobby import Lobby
from tilegames.club.people import Entrant
from tilegames.engine.core import Status
from tilegames.engine.errors import InputError
from tilegames.engine.record import record_of
from tilegames.games import catalog
from tilegames.screens.lobby.watch import Broadcasts
from tilegames.server.admission import Admission
from tilegames.server.config import MOTD_BYTES, Config
from tilegames.server.load import LoadGovernor
from tilegames.server.log import log_error
from tilegames.server.watched import WatchedFile
from tilegames.storage.home import Home
from tilegames.storage.store import Store
from tilegames.storage.tables import table_of
from tilegames.storage.worker import IoWorker, Lane
from tilegames.ui.timing import SearchScheduler


class Services:
    """Builds and holds the objects of which a server has only one."""

    def __init__(self, config: Config, folder: Path) -> None:
        self.config, self.folder = config, ClubFolder(folder)
        self.events = asyncio.get_running_loop()
        self.workers: WeakValueDictionary[str, IoWorker] = WeakValueDictionary()
        self.scheduler = SearchScheduler(self.events)
        self.governor = LoadGovernor()
        path = config.motd
        self.motd = WatchedFile(path, MOTD_BYTES, self.worker("motd")) if path else None
        self.club = Club(self.folder.club(), self.worker("club"), log_error)
        try:
            self.folder.finish_joins()
            self.folder.correct_names()
        except InputError as error:  # Play goes on even if the score file cannot be used.
            log_error(error)
        self.admission = Admission(config, self.worker("members"), self.club)
        saver = CompetitionSaver(
            self.folder.matches, self.club, self.worker("matches"), catalog.find, log_error
        )
        saver.on_forfeit = self._store_forfeit
        self.lobby = Lobby(self.events, self.club, saver)
        self.broadcasts = Broadcasts(self.lobby, self.events, self.governor.pace)

    def worker(self, purpose: str) -> IoWorker:
        """The worker for a file or a player. Each has its own, so that none waits for another."""
        return self.workers.setdefault(purpose, IoWorker(self._post))

    def store(self, key: str, name: str) -> Store:
        common = Home(self.folder.path)
        if not key:
            return Store(common, None, list, f"guest-{os.urandom(8).hex()}", name)
        return Store(common, Home(self.folder.players / key), catalog.abouts_in_play, key, name)

    def _post(self, report: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The loop has closed, since the server is stopping.
            self.events.call_soon_threadsafe(report)

    def _store_forfeit(self, entrant: Entrant, status: Status) -> None:
        match, store = entrant.match, self.store(entrant.key, entrant.name)
        score = match.game.standing(match.state, match.tick, entrant.seat or "")[1]
        result = (record_of(match), table_of(match.game, match.setup), status.value, score, False)
        worker = self.worker(store.player)
        worker.run(lambda: store.finish(*result), lambda _: None, log_error, Lane.SCORES)
