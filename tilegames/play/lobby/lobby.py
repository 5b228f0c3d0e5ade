"""Who is on the server, what they offer each other, and their matches."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Match
from tilegames.engine.restore import FindGame
from tilegames.play.lobby.match import ServerMatch
from tilegames.play.lobby.people import News, Person
from tilegames.play.lobby.race import start_race
from tilegames.storage.matches import Holder, keep_match, read_match
from tilegames.ui.palette import TEXT
from tilegames.ui.timing import Timers

RESTART_RETURN_SECONDS = 900


class Offer(NamedTuple):
    """A match or a race that waits for a second player."""

    host: Person
    game: Game[Any]
    setup: Setup


class Lobby:
    def __init__(self, timers: Timers, folder: Path, complain: Callable[[str], None]) -> None:
        """`folder` keeps the matches that a shutdown interrupts."""
        self.people: list[Person] = []
        self.offers: list[Offer] = []
        self.matches: list[ServerMatch] = []
        self._timers, self._folder, self._complain = timers, folder, complain

    def accept(self, offer: Offer, person: Person) -> None:
        if offer not in self.offers:
            person.tell(News("That offer has just gone.", TEXT))
            return
        self.offers.remove(offer)
        if not offer.game.about.versus:
            start_race(offer.game, offer.setup, (offer.host, person))
            return
        seats = list(offer.game.seats(offer.setup))
        if offer.game.own_seat(offer.setup.options) == seats[1]:
            seats.reverse()
        people = dict(zip(seats, (offer.host, person), strict=True))
        holders = {seat: Holder(each.key, each.name) for seat, each in people.items()}
        match = self._open(Match(offer.game, offer.setup), holders)
        for seat, each in people.items():
            match.seat(each, seat)

    def seat_kept_for(self, key: str, empty: bool = False) -> tuple[ServerMatch, str] | None:
        """A seat of this player's in a match that goes on; an `empty` one, for choice."""
        theirs = [
            (match, seat)
            for match in self.matches
            for seat, holder in match.holders.items()
            if key and holder.key == key and not match.table.match.finished
        ]
        vacant = [(match, seat) for match, seat in theirs if seat in match.table.away]
        return next(iter(vacant if empty else vacant or theirs), None)

    def shut(self) -> None:
        for each in list(self.matches):
            each.stop("The server is shutting down.")
            if not each.table.match.finished and all(key for key, _ in each.holders.values()):
                try:
                    keep_match(self._folder, each.table.match, each.holders)
                except InputError as error:
                    self._complain(str(error))

    def reopen(self, find_game: FindGame) -> None:
        for path in sorted(self._folder.glob("*.match")):
            try:
                self._open(*read_match(path, find_game)).wait_for_absent(RESTART_RETURN_SECONDS)
            except InputError as error:
                self._complain(str(error))

    def _open(self, match: Match[Any], holders: dict[str, Holder]) -> ServerMatch:
        self.matches.append(ServerMatch(match, holders, self._timers, self._forget))
        return self.matches[-1]

    def _forget(self, match: ServerMatch, bug: Exception | None) -> None:
        self.matches.remove(match)
        if bug:
            self._complain(f"in a match: {bug!r}")
        with suppress(OSError):
            (self._folder / f"{match.table.match.id}.match").unlink()
