"""Works out which stars the player can still earn on the current board."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tilegames.engine.core import Setup, Status
from tilegames.engine.match import Match
from tilegames.engine.parts.progress import Rating
from tilegames.engine.stars import award, board_key, rating_of
from tilegames.engine.text import count
from tilegames.play.table import Table
from tilegames.session.jobs import Jobs
from tilegames.storage.practice import ParFiles
from tilegames.storage.worker import Lane
from tilegames.ui.palette import MUTED
from tilegames.ui.view import Stat

_ONE_STAR = "★ only:"


def board_in_play(match: Match[Any]) -> int:
    """The number, within the match, of the board that is being played or has just been won."""
    if len(match.setup.boards) == 1:
        return 0
    return len(match.game.boards_won(match.state, match.tick)) - (match.status is Status.WON)


class Stakes:
    """Says what two and three stars need, and has the solver find a par for a board without one."""

    def __init__(self, table: Table[Any], pars: ParFiles, jobs: Jobs) -> None:
        self.par_search: Iterator[None] | None = None
        """A search for a par that the play screen should run in the background, or None."""
        self._table, self._par_files, self._jobs = table, pars, jobs
        self._pars: dict[int, int | None] = {}
        """By board number: None while a par is being looked for, and 0 if none was found."""
        self._rated_setups: dict[int, Setup] = {}
        self._cap: tuple[object, str] = (None, "")
        """A cache of why the board is limited to one star, keyed by the board and the help used."""

    def rated_setup(self, board: int) -> Setup:
        """The match's setup, with any par that was found written into the board."""
        return self._rated_setups.get(board) or self._table.match.setup

    def stats(self, cells: int) -> Sequence[Stat]:
        """The stars that can still be earned, as stats of about `cells` cells at most."""
        match, board = self._table.match, board_in_play(self._table.match)
        rating = rating_of(match, board, self.rated_setup(board))
        if not rating and not self._needs_par(match, board):
            return ()
        depends_on = (board, len(match.assists))
        if depends_on != self._cap[0]:
            self._cap = (depends_on, award(match, board).capped_by)
        if capped_by := self._cap[1]:
            if not match.assisted and len(f"{_ONE_STAR} you used {capped_by}") > cells:
                return [Stat(_ONE_STAR, ""), Stat("", capped_by)]
            return [_fitted(_ONE_STAR, f"you used {capped_by}", "had help", cells)]
        if rating:
            return _targets(rating, match, cells)
        self._look_for_par(match, board)
        why = "finding a time to beat" if self._pars[board] is None else "no time to beat is known"
        return [_fitted(_ONE_STAR, why, "no time set", cells)]

    @staticmethod
    def _needs_par(match: Match[Any], board: int) -> bool:
        return match.can.rewind and match.setup.boards[board].name not in match.game.shelf.names

    def _look_for_par(self, match: Match[Any], board: int) -> None:
        if board not in self._pars:
            self._pars[board] = None
            read = partial(self._par_files.read, match.game.about.name, board_key(match, board))
            self._jobs.run(read, partial(self._use_par, match, board), lane=Lane.READING)

    def _use_par(self, match: Match[Any], board: int, par: int | None) -> None:
        self._pars[board], boards = par, list(match.setup.boards)
        if par is None:
            self.par_search = self._search_for_par(match, board)
        elif par:
            boards[board] = boards[board]._replace(text=f"# par: {par}\n{boards[board].text}")
            self._rated_setups[board] = match.setup._replace(boards=tuple(boards))

    def _search_for_par(self, match: Match[Any], board: int) -> Iterator[None]:
        game, par = match.game, 0
        for found in game.find_par(match.setup._replace(boards=(match.setup.boards[board],))):
            par = found or par
            yield None
        self._use_par(match, board, par)
        self._jobs.run(
            partial(self._par_files.write, game.about.name, board_key(match, board), par)
        )


def _targets(rating: Rating, match: Match[Any], cells: int) -> list[Stat]:
    """The limits for three and two stars. Only the first that is still possible shows its unit."""
    limits = ((3, rating.par), (2, rating.good))
    if heading := match.game.star_heading(match.state):
        maxima = [Stat("★" * stars, f"<{limit + 1}") for stars, limit in limits]
        return [Stat(heading, ""), *maxima]
    stats, has_named_unit = [], False
    best_possible = rating.spent + match.game.still_needed(match.state)
    for stars, limit in limits:
        if best_possible > limit:
            stats.append(Stat("☆" * stars, "missed", MUTED))
            continue
        full = f"in {limit}" if has_named_unit else f"in {count(limit, rating.unit)}"
        stats.append(_fitted("★" * stars, full, f"in {limit}", cells))
        has_named_unit = True
    return stats


def _fitted(label: str, value: str, brief_value: str, cells: int) -> Stat:
    return Stat(label, value if len(label) + 1 + len(value) <= cells else brief_value)
