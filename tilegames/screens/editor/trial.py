"""Test play of the board that is being edited."""

from collections.abc import Callable

from tilegames.engine.commands import HINT
from tilegames.engine.core import Status
from tilegames.play.policy import NEW_GAME
from tilegames.screens.play.live import LiveGame


class Trial(LiveGame):
    """A game that is neither saved nor scored, and that returns to the editor when it ends."""

    def commands(self) -> dict[str, Callable[[], object]]:
        return {
            **super().commands(),
            **dict.fromkeys(("pause", "quit"), self.dismiss),
            **dict.fromkeys((HINT, NEW_GAME), lambda: None),
            "help": self._show_help,
        }

    def screen_keys(self) -> list[tuple[str, str]]:
        return [*super().screen_keys(), ("help", "help"), ("=esc", "back to editor")]

    def update(self) -> None:
        match = self.match
        self.sync()
        if match.finished and not self.animating:
            self.dismiss()
            result = {Status.WON: "Won", Status.LOST: "Lost"}.get(match.status, "Over")
            self.notices.say(f"{result} after {match.clock}. {match.ending(self.player.seats)}")

    def interrupt(self) -> None:
        self.dismiss()

    def _show_help(self) -> None:
        about = self.session.about_for_help()
        self.before_covering()
        self.go.help(about._replace(omits=(*about.omits, HINT, NEW_GAME)))
