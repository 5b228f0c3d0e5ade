"""The interface through which lobby screens open each other. `client.py` implements it."""

from typing import Protocol

from tilegames.club.club_snapshot import Contest
from tilegames.club.competition import Competition
from tilegames.club.lobby import Offer
from tilegames.club.people import Entrant
from tilegames.screens.lobby.sessions import CompetitionSession


class LobbyNavigator(Protocol):
    """Opens the screens that only a server's players have."""

    def waiting(self, offer: Offer) -> None: ...

    def forfeit(self, competition: Competition, entrant: Entrant) -> None: ...

    def called_off(self, session: CompetitionSession) -> None: ...

    def contest(self, contest: Contest) -> None: ...

    def ratings(self, game: str) -> None: ...

    def watch(self, name: str) -> None: ...
