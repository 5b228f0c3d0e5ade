"""Searches for a solution to the current board, and shows it in the replay viewer."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tilegames.engine.commands import HINT
from tilegames.engine.match import Match
from tilegames.engine.record import Record, record_of
from tilegames.engine.search import SOLVE_SECONDS, TimedSearch, Verdict
from tilegames.play.script import play_script
from tilegames.play.table import Table
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.dialog import Dialog
from tilegames.screens.widgets.menu import Item
from tilegames.session.notices import Notice
from tilegames.session.session import Session
from tilegames.session.stakes import board_in_play
from tilegames.session.starter import Starter
from tilegames.ui.palette import BAD
from tilegames.ui.work import in_slices


class SolutionSearch(Dialog):
    """The dialog shown while the solver runs. Seeing the solution counts as a hint."""

    title = "Solution"
    width = 44

    def __init__(self, ui: Ui, session: Session, starter: Starter) -> None:
        super().__init__(ui)
        self._session, self._starter = session, starter
        self._status = Notice("Looking for a solution...")
        session.wait_on_return = True
        setup = session.match.setup
        board = setup.boards[board_in_play(session.match)]
        setup = setup._replace(boards=(board,))
        match = Match(session.game, setup._replace(seed=session.game.seed_of_solution(setup)))
        self.work.start("search", self._search(match))

    def lines(self) -> Sequence[Notice]:
        return [self._status]

    def items(self) -> Sequence[Item]:
        return [Item("Back to the game", self.dismiss)]

    def _search(self, match: Match[Any]) -> Iterator[None]:
        search = TimedSearch(match.game.solve(match.state, 0), SOLVE_SECONDS)
        yield from in_slices(search)
        if search.best.verdict is Verdict.WINS:
            if not self._session.match.finished:
                self._session.player.play(HINT)
            self.dismiss()
            self._starter.replay(partial(_record, match, search.best.script), "the solution", True)
        elif search.best.verdict is Verdict.IMPOSSIBLE:
            self._status = Notice("This board cannot be won.", BAD)
        else:
            self._status = Notice("No solution was found, though there may be one.", BAD)


def _record(match: Match[Any], script: Sequence[str]) -> Record:
    return record_of(play_script(Table(match).join(), "\n".join(script)))
