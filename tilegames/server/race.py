"""Two visitors, one puzzle, a game each. The first to win it wins; failing that, the score does."""

from collections.abc import Sequence
from typing import Any

from tilegames.engine.core import Setup, Status
from tilegames.engine.game import Game
from tilegames.engine.match import Match
from tilegames.engine.text import shorten
from tilegames.play.table import Table
from tilegames.screens.play.screen import Play
from tilegames.screens.services.notices import Notice
from tilegames.screens.services.starter import enter
from tilegames.server.visitor import Visitor
from tilegames.ui.palette import ACCENT, BAD, GOOD, MUTED
from tilegames.ui.view import Stat


def start_race(game: Game[Any], setup: Setup, first: Visitor, second: Visitor) -> None:
    one, other = RacePlay(first, Match(game, setup)), RacePlay(second, Match(game, setup))
    one.rival, other.rival = other, one
    enter(one)
    enter(other)


class RacePlay(Play):
    rival: "RacePlay"

    def __init__(self, visitor: Visitor, match: Match[Any]) -> None:
        super().__init__(visitor.arcade, Table(match).join())
        self.name = visitor.name
        self.was_first = False
        self.has_left = False
        self.table.watchers.add(self._moved)
        self._shown = match.state

    @property
    def aside(self) -> str:
        return f"racing {self.rival.name}"

    def stats(self) -> Sequence[Stat]:
        rival = self.rival
        news = "won" if rival.was_first else "left" if rival.has_left else str(rival.match.score)
        return (Stat(shorten(rival.name, 10), news, BAD), *super().stats()[1:])

    def remarks(self) -> Sequence[Notice]:
        return [self._verdict(), *super().remarks()]

    def close(self) -> None:
        super().close()
        self.has_left = True
        if not self.match.finished:
            self.rival.arcade.say(f"{self.name} has left the race.", MUTED)

    def _moved(self) -> None:
        if self.match.state is self._shown:
            return
        self._shown = self.match.state
        if self.match.status is Status.WON and not self.rival.was_first:
            self.was_first = True
            how = ", with undo or a hint" if self.match.assisted else ""
            self.rival.arcade.say(f"{self.name} got there first{how}!", ACCENT)
        self.rival.arcade.wake()

    def _verdict(self) -> Notice:
        rival = self.rival
        lead = self.was_first - rival.was_first
        if not lead and not rival.match.finished and not rival.has_left:
            return Notice(f"{rival.name} is still playing", MUTED)
        lead = lead or self.match.score - rival.match.score
        if lead > 0:
            return Notice("You win the race!", GOOD)
        return Notice(f"{rival.name} wins the race" if lead else "The race is a tie", BAD)
