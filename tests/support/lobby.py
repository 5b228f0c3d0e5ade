"""A server's lobby with no terminal and no SSH, on clocks that the test turns."""

import time

from tests.support.arcade import FakeTimers
from tilegames.club.club import Club
from tilegames.club.competition_saver import CompetitionSaver
from tilegames.club.folder import ClubFolder
from tilegames.club.lobby import Lobby
from tilegames.games import catalog
from tilegames.storage.worker import IoWorker


class Venue:
    def __init__(self, path, worker=None):
        self.timers, self.date, self.errors = FakeTimers(), time.time(), []
        folder, worker = ClubFolder(path), worker or IoWorker()
        club = Club(folder.club(), worker, self.errors.append, lambda: self.date)
        saver = CompetitionSaver(folder.matches, club, worker, catalog.find, self.errors.append)
        self.lobby = Lobby(self.timers, club, saver)
