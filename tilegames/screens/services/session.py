"""One viewer's game under way, as its screens share it."""

from collections.abc import Callable, Sequence
from typing import Any

from tilegames.engine.game import about_in_play
from tilegames.engine.match import Match
from tilegames.play.player import Player
from tilegames.play.table import Table
from tilegames.screens.services.autosaver import Autosaver
from tilegames.screens.services.notices import Notice
from tilegames.ui.palette import ACCENT, MUTED
from tilegames.ui.view import Stat


class Session:
    keeps_time = True
    """False if the table's host ticks it, and wakes the screen."""
    closed = False

    def __init__(
        self, player: Player[Any], autosaver: Autosaver, next_autosaver: Callable[[], Autosaver]
    ) -> None:
        self.player = player
        self.table: Table[Any] = player.table
        self.game = self.match.game
        self.about = about_in_play(self.game, self.match.setup.options)
        self.autosaver = autosaver
        self.paused = False
        """Another screen is over the game's."""
        self.hidden = False
        """A paused puzzle is not shown, or a pause would be free time to think."""
        self._next_autosaver = next_autosaver

    @property
    def match(self) -> Match[Any]:
        return self.table.match

    def follow(self) -> bool:
        """Call after anything that may have changed the match. Says if it has begun afresh."""
        afresh = self.match is not self.autosaver.match
        if afresh:
            self.autosaver.keep()
            self.autosaver = self._next_autosaver()
        self.autosaver.follow()
        return afresh

    def aside(self) -> str:
        """The right-hand end of the title bar."""
        return f"seed {self.match.setup.seed}"

    def stats(self, wide: bool) -> Sequence[Stat]:
        saver = self.autosaver
        best = Stat("Best", "-" if saver.best is None else str(saver.best), ACCENT)
        return (best,) if wide else (Stat("Tries", str(saver.tries), MUTED), best)

    def remarks(self) -> Sequence[Notice]:
        """Lines to show with the result."""
        best = [Notice("* A new best! *", ACCENT)] if self.autosaver.is_new_best else []
        return [*best, Notice("with undo or a hint", MUTED)] if self.match.assisted else best

    def called_off(self) -> str:
        """Why the game cannot go on, if it cannot."""
        return ""

    def close(self) -> None:
        self.closed = True
        self.follow()
        self.autosaver.close()
        self.table.leave(self.player)
