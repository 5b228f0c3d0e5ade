"""Runs the checks of `tilegames check` on the board being edited, in steps between frames."""

from collections.abc import Iterator, Sequence
from typing import Any

from tilegames.engine.board import Board
from tilegames.engine.comments import notice_of
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game, abilities_of
from tilegames.engine.match import Match
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.session.dealing import setup_on
from tilegames.session.notices import Notice
from tilegames.ui.editing import Flaw
from tilegames.ui.palette import ACCENT, BAD, GOOD, MUTED
from tilegames.ui.work import SlicedWork, in_slices

SOLVE_SECONDS = 10.0


def match_on(game: Game[Any], board: Board, seed: str) -> Match[Any]:
    """Start a match on a board as `--board FILE` would, or raise `InputError`."""
    game.boards_from_bytes(board.name, board.text.encode(errors="replace"))
    return Match(game, setup_on(game, board, seed))


def fault_in(game: Game[Any], board: Board) -> str:
    """Why the game refuses a board, or "" if it accepts it."""
    try:
        match_on(game, board, "check")
    except InputError as error:
        return str(error)
    return ""


class Checker:
    """Looks for flaws after every edit, and runs the solver once the edits pause."""

    def __init__(self, game: Game[Any], work: SlicedWork) -> None:
        self.flaws: Sequence[Flaw] = ()
        self.verdict: Notice | None = None
        self.waiting = False
        """The board has changed, and `solve` has not been called since."""
        self.is_refused = False
        """The game cannot read the board, and `verdict` says why."""
        self._game, self._work = game, work

    def restart(self, survey: Iterator[Sequence[Flaw] | None]) -> None:
        self.verdict, self.waiting, self.is_refused = None, True, False
        self._work.cancel("win")
        self._work.start("flaws", self._find_flaws(survey))

    def solve(self, board: Board) -> None:
        self.waiting = False
        try:
            match = match_on(self._game, board, "check")
        except InputError as error:
            self.verdict, self.is_refused = Notice(str(error), BAD), True
            return
        if notice := notice_of(self._game, match.setup):
            self.verdict = Notice(notice, ACCENT)
        elif abilities_of(self._game).solver:
            self.verdict = Notice("Looking for a win...", MUTED)
            self._work.start("win", self._find_win(match))

    def _find_flaws(self, survey: Iterator[Sequence[Flaw] | None]) -> Iterator[None]:
        while (flaws := next(survey, ())) is None:
            yield None
        self.flaws = flaws

    def _find_win(self, match: Match[Any]) -> Iterator[None]:
        search = TimedSearch(self._game.solve(match.state, 0), SOLVE_SECONDS)
        yield from in_slices(search)
        self.verdict = _in_words(search.best.verdict)


def _in_words(verdict: Verdict) -> Notice:
    if verdict is Verdict.WINS:
        return Notice("It can be won.", GOOD)
    if verdict is Verdict.IMPOSSIBLE:
        return Notice("It cannot be won.", BAD)
    return Notice("No win was found, though there may be one.", ACCENT)
