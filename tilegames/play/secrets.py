"""What the computer may give away of a deal."""

from typing import Any

from tilegames.engine.match import Match


class Secrets:
    """On one's own machine there are none. Each method gives the reason why not, or nothing."""

    def bar_solving(self, match: Match[Any]) -> str:
        """May the board in play be given hints, or be played by the computer?"""
        return ""

    def bar_showing(self, match: Match[Any], whole: bool = False) -> str:
        """May someone else's play be shown: so far, or in a replay the `whole` of it?"""
        return ""
