"""Who is on the server, what they offer each other, and their matches."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Match
from tilegames.games import catalog
from tilegames.server.config import RESTART_RETURN_SECONDS
from tilegames.server.duel import Duel
from tilegames.server.log import log
from tilegames.server.race import start_race
from tilegames.server.visitor import Visitor
from tilegames.storage.matches import Holder, keep_match, read_match
from tilegames.ui.timing import Timers


@dataclass(eq=False)
class Offer:
    """A match or a race that waits for a second player."""

    host: Visitor
    game: Game[Any]
    setup: Setup


class Hall:
    def __init__(self, timers: Timers, folder: Path) -> None:
        """`folder` keeps the matches that a shutdown interrupts."""
        self.visitors: list[Visitor] = []
        self.offers: list[Offer] = []
        self.duels: list[Duel] = []
        self._timers = timers
        self._folder = folder

    def arrive(self, visitor: Visitor) -> None:
        self.visitors.append(visitor)

    def depart(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)

    def accept(self, offer: Offer, visitor: Visitor) -> None:
        if offer not in self.offers:
            visitor.arcade.say("That offer has just gone.")
            return
        self.offers.remove(offer)
        if offer.game.about.versus:
            self._start_duel(offer, visitor)
        else:
            start_race(offer.game, offer.setup, offer.host, visitor)
        offer.host.arcade.wake()

    def seat_kept_for(self, key: str) -> tuple[Duel, str] | None:
        """A seat of this player's in a match that goes on; an empty one, for choice."""
        theirs = [
            (duel, seat)
            for duel in self.duels
            for seat, holder in duel.holders.items()
            if key and holder.key == key and not duel.match.finished
        ]
        return max(theirs, key=lambda found: found[1] in found[0].away, default=None)

    def shut(self) -> None:
        for duel in list(self.duels):
            duel.stop("The server is shutting down.")
            if not duel.match.finished and all(holder.key for holder in duel.holders.values()):
                try:
                    keep_match(self._folder, duel.match, duel.holders)
                except InputError as error:
                    log("error", str(error))

    def reopen(self) -> None:
        for path in sorted(self._folder.glob("*.match")):
            try:
                match, holders = read_match(path, catalog.find)
            except InputError as error:
                log("error", str(error))
            else:
                duel = Duel(match, holders, self._timers, self._forget)
                duel.wait_for_absent(RESTART_RETURN_SECONDS)
                self.duels.append(duel)

    def _forget(self, duel: Duel) -> None:
        self.duels.remove(duel)
        with suppress(OSError):
            (self._folder / f"{duel.match.id}.match").unlink()

    def _start_duel(self, offer: Offer, challenger: Visitor) -> None:
        seats = list(offer.game.seats(offer.setup))
        if offer.game.own_seat(offer.setup.options) == seats[1]:
            seats.reverse()
        visitors = dict(zip(seats, (offer.host, challenger), strict=True))
        holders = {seat: Holder(each.key, each.name) for seat, each in visitors.items()}
        duel = Duel(Match(offer.game, offer.setup), holders, self._timers, self._forget)
        self.duels.append(duel)
        for seat, visitor in visitors.items():
            duel.seat(visitor, seat)
