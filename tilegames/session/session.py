"""A game in progress, shared by its play, pause and ending screens."""

import shlex
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tilegames.engine.commands import ASSISTS
from tilegames.engine.core import Status
from tilegames.engine.daily import PRACTICE
from tilegames.engine.errors import InputError
from tilegames.engine.game import about_in_play
from tilegames.engine.match import Match
from tilegames.engine.stars import board_key
from tilegames.engine.text import count
from tilegames.play.table import Player, Table
from tilegames.session.autosaver import Autosaver
from tilegames.session.jobs import Jobs
from tilegames.session.notices import Notice
from tilegames.session.results import Results
from tilegames.storage.saves import Save
from tilegames.storage.store import Store
from tilegames.storage.tables import table_of
from tilegames.ui.palette import ACCENT, MUTED
from tilegames.ui.view import Stat


class Viewer(NamedTuple):
    """The services and counts that all of one viewer's sessions share."""

    store: Store
    jobs: Jobs
    clock: Callable[[], float]
    save_seconds: float
    remote: bool
    tries: Counter[tuple[str, str]]
    share: dict[str, list[str]]


class Session:
    """One player's game in progress: its table, its save and its results."""

    closed = False

    def __init__(
        self, player: Player[Any], viewer: Viewer, record_to: Path | None, resumed: Save | None
    ) -> None:
        self.player = player
        self.table: Table[Any] = player.table
        self.game = self.match.game
        self.about = about_in_play(self.game, self.match.setup.options)
        self.paused = False
        """Another screen, such as the pause menu, covers the game."""
        self.hidden = False
        """The board must not be drawn, because it is a paused puzzle."""
        self._viewer = viewer
        self._saved_up_to, self._save_due = (0, 0), 0.0
        self._begin(record_to, resumed)

    @property
    def match(self) -> Match[Any]:
        return self.table.match

    @property
    def waits_for_player(self) -> bool:
        """Whether the game moves by itself and can stand still until the player presses a key."""
        return (
            self.match.can.real_time
            and self.table.private
            and self.table.policy.viewer_keeps_time
            and bool(self.player.seats)
        )

    def follow(self) -> bool:
        """Save the match if that is due. Return whether the table has begun a new match."""
        afresh = self.match is not self.results.match
        if afresh:
            self.save()
            self.results.end_daily(Status.OVER)
            self._begin(None, None)
        if self.match.finished or self._viewer.clock() >= self._save_due:
            self.save()
        return afresh

    def save(self) -> None:
        """Store the save and the results, if they have changed. An untouched deal is not saved."""
        match = self.results.match
        reached = (match.tick, len(match.log) + bool(match.halt))
        if reached == self._saved_up_to:
            return
        self._saved_up_to = reached
        counts = self.table.policy.scored
        touched = counts and (bool(match.log) or match.can.real_time)
        self.autosaver.write(save=touched)
        if touched:
            self.results.keep()
        if match.halt and match.halt.is_fault:
            self._viewer.jobs.report(InputError(match.halt.reason))
        if match.finished and counts:
            self.results.finish(self.autosaver)
        elif touched or self.autosaver.record_to:
            self._save_due = self._viewer.clock() + self._viewer.save_seconds

    def take_back(self, earlier: Match[Any]) -> None:
        """Remove the moves made since the copy `earlier`, from the match and from its save."""
        if self.table.private:
            self.match.go_back_to(earlier)
            if self.match.log or self.match.origin.daily:
                self.autosaver.write(save=True)
            else:
                self.autosaver.discard()

    def abandon(self) -> None:
        """Delete an unfinished game's save. If the game is a daily, that counts as giving up."""
        self.save()
        if not self.match.finished:
            self.autosaver.discard()
            self.results.end_daily(Status.OVER)

    def aside(self) -> str:
        """The text for the right-hand end of the title bar: the seed, or the board's place."""
        origin = self.match.origin
        if self.table.policy.label:
            return self.table.policy.label
        if origin.pack:
            return f"{origin.pack.rpartition('/')[2]} {origin.number}"
        if origin.table == PRACTICE:
            return PRACTICE
        return f"daily {origin.daily}" if origin.daily else f"seed {self.match.setup.seed}"

    def stats(self, wide: bool) -> Sequence[Stat]:
        best = Stat("Best", "-" if self.results.best is None else str(self.results.best), ACCENT)
        tries = [] if wide else [Stat("Tries", str(self.tries), MUTED)]
        return tries if self.match.game.scores_follow_par else [*tries, best]

    def remarks(self) -> Sequence[Notice]:
        """Lines to show with the result."""
        results = self.results
        is_best = results.is_new_best and not self.match.game.scores_follow_par
        remarks = [Notice("* A new best! *", ACCENT)] * is_best
        remarks += [Notice(f"Streak: {count(results.streak, 'day')}", ACCENT)] * bool(
            results.streak
        )
        help = "undo or a hint" * self.match.assisted or (results.award and results.award.capped_by)
        return [*remarks, Notice(f"with {help}", MUTED)] if help else remarks

    def offers(self, action: str) -> bool:
        policy = self.table.policy
        if action in ASSISTS and not (self.match.is_assist(action) and policy.lists_help):
            return False
        return not policy.why_not(action)

    def close(self) -> None:
        self.closed = True
        self.follow()
        if not self.autosaver.is_saved and not self.match.finished:
            self._saved_up_to = (0, 0)  # The last save may have failed.
        self.save()
        self.table.leave(self.player)

    def farewell(self) -> str:
        match, title, name = self.match, self.about.title, self.about.name
        if match.finished:
            ending = match.ending(self.player.seats)
            return f"{title}: {ending.rstrip('.')} ({self.results.summary})"
        words = [] if self._viewer.remote else ["tilegames"]
        words += ["daily", name] if match.origin.daily else [name, "--resume"]
        words += ["--record", str(path)] if (path := self.autosaver.record_to) else []
        advice = f" To carry on: {shlex.join(words)}" if self.autosaver.is_saved else ""
        return f"{title}: {self.results.summary}.{advice}"

    def _begin(self, record_to: Path | None, resumed: Save | None) -> None:
        match, viewer = self.match, self._viewer
        saves = viewer.store.saves if self.table.private else None
        self.autosaver = Autosaver(match, saves, viewer.jobs, record_to, resumed)
        self.results = Results(self.player, viewer.store, viewer.jobs, viewer.share)
        tried = (self.about.name, board_key(match, 0) or table_of(self.game, match.setup))
        viewer.tries[tried] += 1
        self.tries = viewer.tries[tried]
        self._saved_up_to, self._save_due = (0, 0), 0.0
