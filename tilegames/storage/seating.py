"""Seats a local player at a match: alone, or at the file that `--shared` names."""

from pathlib import Path
from typing import Any

from tilegames.engine.match import Match
from tilegames.engine.table import Player, Table


def seat_for(match: Match[Any]) -> Player[Any]:
    options = match.setup.options
    if shared := options.get("shared"):
        from tilegames.storage.shared import join_shared

        return join_shared(match.game, match.setup, Path(shared), options["side"])
    return Table(match).join()
