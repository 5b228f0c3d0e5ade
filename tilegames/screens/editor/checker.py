"""What `tilegames check` would say of the board under edit, worked out a slice at a time."""

from collections.abc import Iterator, Sequence
from typing import Any

from tilegames.engine.board import Board
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game, abilities_of
from tilegames.engine.match import Match
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.session.dealing import setup_on
from tilegames.session.notices import Notice
from tilegames.ui.editing import Flaw
from tilegames.ui.palette import ACCENT, BAD, GOOD, MUTED

SOLVE_SECONDS = 10.0


def match_on(game: Game[Any], board: Board, seed: str) -> Match[Any]:
    """As `--board FILE` would play it, or `InputError`."""
    game.boards_from_bytes(board.name, board.text.encode(errors="replace"))
    return Match(game, setup_on(game, board, seed))


def fault_in(game: Game[Any], board: Board) -> str:
    """Why the game would not read a board, if it would not."""
    try:
        match_on(game, board, "check")
    except InputError as error:
        return str(error)
    return ""


class Checker:
    """Flaws are looked for at every change, and a win only once the changes pause."""

    def __init__(self, game: Game[Any]) -> None:
        self.flaws: Sequence[Flaw] = ()
        self.verdict: Notice | None = None
        self.waiting = False
        """For `solve` to be called."""
        self.is_refused = False
        """The game will not read the board, and the verdict says why."""
        self._game = game
        self._survey: Iterator[Sequence[Flaw] | None] | None = None
        self._search: TimedSearch | None = None

    @property
    def thinking(self) -> bool:
        return self._survey is not None or self._search is not None

    def restart(self, survey: Iterator[Sequence[Flaw] | None]) -> None:
        self._survey, self._search, self.verdict, self.waiting = survey, None, None, True
        self.is_refused = False

    def solve(self, board: Board) -> None:
        self.waiting = False
        try:
            match = match_on(self._game, board, "check")
        except InputError as error:
            self.verdict, self.is_refused = Notice(str(error), BAD), True
            return
        if abilities_of(self._game).solver:
            self._search = TimedSearch(self._game.solve(match.state, 0), SOLVE_SECONDS)
            self.verdict = Notice("Looking for a win...", MUTED)

    def think(self, seconds: float) -> bool:
        """Returns whether there is news."""
        if self._survey is not None:
            if (flaws := next(self._survey, ())) is not None:
                self.flaws, self._survey = flaws, None
            return flaws is not None
        assert self._search
        self._search.think(seconds)
        if not self._search.done:
            return False
        self.verdict, self._search = _in_words(self._search.best.verdict), None
        return True


def _in_words(verdict: Verdict) -> Notice:
    if verdict is Verdict.WINS:
        return Notice("It can be won.", GOOD)
    if verdict is Verdict.IMPOSSIBLE:
        return Notice("It cannot be won.", BAD)
    return Notice("No win was found, though there may be one.", ACCENT)
