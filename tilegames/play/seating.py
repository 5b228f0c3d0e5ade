"""Seats a local player at a match: alone, with users' programs, or at a shared file."""

from pathlib import Path
from typing import Any

from tilegames.engine.match import Match
from tilegames.play.bots.entrants import Entrants
from tilegames.play.table import Player, Table
from tilegames.storage.worker import Post


def seat_for(
    match: Match[Any], post: Post | None = None, entrants: Entrants | None = None
) -> Player[Any]:
    """Create a `Table` for the match, and join it. This may read files.

    `post` runs a callback on the event loop. A script has no loop, and passes None.
    """
    game, options = match.game, match.setup.options
    if (entrants and entrants.programs) or match.game.brain_named_by(options):
        from tilegames.play.bots.host import BotHost

        return BotHost(match, entrants or Entrants({}), post).seat(match)
    seat = game.own_seat(options)
    if (shared := game.shared_path(options)) and seat and seat in game.seats(match.setup):
        from tilegames.play.shared import SharedHost
        from tilegames.storage.locking import LockedFile

        return SharedHost(match, LockedFile(Path(shared)), seat, post).player
    return Table(match).join()
