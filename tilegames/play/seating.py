"""Seats a local player at a match: alone, or at a shared file."""

from pathlib import Path
from typing import Any

from tilegames.engine.match import Match
from tilegames.play.table import Player, Table


def seat_for(match: Match[Any]) -> Player[Any]:
    options = match.setup.options
    if shared := match.game.shared_path(options):
        from tilegames.play.shared import join_shared

        return join_shared(match.game, match.setup, Path(shared), str(match.game.own_seat(options)))
    return Table(match).join()
