"""Test play of the board that is being edited."""

from collections.abc import Callable, Mapping, Sequence

from tilegames.engine.commands import HINT, UNDO
from tilegames.engine.core import Status
from tilegames.play.policy import NEW_GAME
from tilegames.screens.play.live import LiveGame


class Trial(LiveGame):
    """A game that is neither saved nor scored, and that returns to the editor when it ends."""

    def commands(self) -> Mapping[str, Callable[[], object]]:
        about = self.session.about
        return {
            **super().commands(),
            **dict.fromkeys(("pause", "quit"), self.dismiss),
            **dict.fromkeys((HINT, NEW_GAME), lambda: None),
            "help": lambda: self.go.help(about._replace(omits=(*about.omits, HINT, NEW_GAME))),
        }

    def screen_keys(self) -> Sequence[tuple[str, str]]:
        return ((UNDO, "undo"), ("help", "help"), ("=esc", "back to editor"))

    def update(self) -> None:
        match = self.match
        self.sync()
        if match.finished and not self.animating:
            self.dismiss()
            result = {Status.WON: "Won", Status.LOST: "Lost"}.get(match.status, "Over")
            self.notices.say(f"{result} after {match.clock}. {match.ending(self.player.seats)}")

    def interrupt(self) -> None:
        self.dismiss()
