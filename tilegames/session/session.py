"""A game in progress, shared by its play, pause and ending screens."""

import shlex
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tilegames.engine.about import About
from tilegames.engine.commands import ASSISTS, REWIND, SLOW
from tilegames.engine.core import Status
from tilegames.engine.daily import PRACTICE
from tilegames.engine.errors import InputError
from tilegames.engine.game import about_in_play
from tilegames.engine.match import Match
from tilegames.engine.packs.bundled import bundled_names
from tilegames.engine.stars import board_key, help_used
from tilegames.engine.text import clock
from tilegames.play.table import Player, Table
from tilegames.session.autosaver import Autosaver
from tilegames.session.dealing import is_free_deal
from tilegames.session.ghost import Ghost
from tilegames.session.jobs import Jobs
from tilegames.session.notices import Notice
from tilegames.session.practice import PracticeControls
from tilegames.session.results import Results
from tilegames.session.stakes import Stakes
from tilegames.storage.saves import Save
from tilegames.storage.store import Store
from tilegames.storage.tables import table_of
from tilegames.storage.worker import Lane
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
    """One player's game in progress: its live match, its automatic save and its results."""

    closed = False

    def __init__(
        self, player: Player[Any], viewer: Viewer, record_to: Path | None, resumed: Save | None
    ) -> None:
        self.player = player
        self.table: Table[Any] = player.table
        self.game = self.match.game
        self.about = about_in_play(self.game, self.match.setup.options)
        self.paused = False
        """Whether another screen, such as the pause menu, covers the game."""
        self.hidden = False
        """Whether the board must be hidden, because it is a paused puzzle."""
        self.paused_by_focus = False
        """Whether the pause menu opened because the window lost the focus."""
        self.wait_on_return = False
        """Whether a real-time game must wait for a key when the screen that covers it closes."""
        self.suggests_lessons = False
        """Whether to suggest the lessons: the player is new to this game, and not in a pack."""
        self.practice = PracticeControls(player)
        self.stakes = Stakes(self.table, viewer.store.pars, viewer.jobs)
        self.ghost: Ghost | None = None
        self._viewer = viewer
        self._saved_up_to, self._save_due = (0, 0), 0.0
        self._begin(record_to, resumed)
        if self.table.policy.saved and is_free_deal(self.match):
            viewer.jobs.run(
                self._is_new_to_game, self._suggest_lessons, lambda _: None, Lane.SCORES
            )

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

    def about_for_help(self) -> About:
        """The game's description, with the rules of the mode that is being played."""
        return self.about._replace(rules=tuple(self.game.rules_in_words(self.match.setup)))

    def start_ghost(self) -> None:
        """Show the player's fastest win on each board, and keep any faster one."""
        self.ghost = Ghost(self.table, self._viewer.store, self._viewer.jobs)
        self.player.find_ghosts = self.ghost.states
        self.ghost.follow()

    def follow(self) -> bool:
        """Save the match if a save is due. Return whether a restart has replaced the match."""
        afresh = self.match is not self.results.match
        if afresh and self.match.origin.free_retries:
            self.autosaver.discard()
            self._begin(self.autosaver.record_to, None)
        elif afresh:
            self.save()
            self.results.end_daily(Status.OVER)
            self._begin(None, None)
        if self.ghost:
            self.ghost.follow()
        if self.match.finished or self._viewer.clock() >= self._save_due:
            self.save()
        return afresh

    def save(self) -> None:
        """Store the save and the results if they changed. A puzzle with no moves is not saved."""
        match = self.results.match
        reached = (match.tick, len(match.log) + bool(match.halt))
        if reached == self._saved_up_to:
            return
        self._saved_up_to = reached
        counts = self.table.policy.scored
        touched = counts and (bool(match.log) or match.can.real_time)
        self.autosaver.write(save=touched)
        if touched:
            self.results.store_progress()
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
        """The text at the right of the title bar, such as the seed or the pack and board number."""
        origin = self.match.origin
        if self.table.policy.label:
            return self.table.policy.label
        if origin.pack:
            title = origin.title or origin.pack.rpartition("/")[2].capitalize()
            return f"{title}, {'board' if origin.key else 'from board'} {origin.number}"
        if origin.table == PRACTICE:
            return PRACTICE
        return f"daily {origin.daily}" if origin.daily else f"seed {self.match.setup.seed}"

    def stars_at_stake(self, cells: int) -> Sequence[Stat]:
        return self.stakes.stats(cells) if self.results.earns_stars else ()

    def tries_and_best(self) -> Sequence[Stat]:
        """The player's tries at this board since the arcade opened, and their best result."""
        stats = [Stat("Tries", str(self.tries), MUTED)]
        if self.player.retries_are_free and self.ghost:
            seconds = self.game.tick_seconds(self.match.setup.options)
            best = clock(self.ghost.best_ticks, seconds) if self.ghost.best_ticks else ""
        else:
            is_known = self.results.best is not None and not self.game.scores_follow_par
            best = str(self.results.best) if is_known else ""
        return [*stats, Stat("Best", best, ACCENT)] if best else stats

    def tries_and_best_in_words(self) -> str:
        return ", ".join(f"{stat.label} {stat.value}" for stat in self.tries_and_best())

    def remarks(self) -> Sequence[Notice]:
        """Lines to show with the result."""
        results, remarks = self.results, []
        if self.ghost and (comparison := self.ghost.comparison()):
            remarks.append(Notice(comparison, ACCENT))
        if results.is_new_best and not (
            self.game.scores_follow_par or self.player.retries_are_free
        ):
            remarks.append(Notice("* A new best! *", ACCENT))
        if results.daily.remark:
            remarks.append(Notice(results.daily.remark, ACCENT))
        if capped_by := help_used(self.match) or (results.award and results.award.capped_by):
            remarks.append(Notice(f"with {capped_by}", MUTED))
        return remarks

    def offers(self, action: str) -> bool:
        policy = self.table.policy
        is_help = action in (*ASSISTS, REWIND, SLOW)
        if is_help and not (self.match.is_assist(action) and policy.lists_help):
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
        day = match.origin.daily
        words += ["daily", name, "--date", day] if day else [name, "--resume"]
        words += ["--record", str(path)] if (path := self.autosaver.record_to) else []
        advice = f" To carry on: {shlex.join(words)}" if self.autosaver.is_saved else ""
        return f"{title}: {self.results.summary}.{advice}"

    def _is_new_to_game(self) -> bool:
        store = self._viewer.store
        played, _ = store.scores.counts(store.player, self.about.name)
        # A game without a pack folder has one pack under its own name, which has no lessons.
        return not played and bundled_names(self.game) not in ([], [self.about.name])

    def _suggest_lessons(self, is_new: bool) -> None:
        self.suggests_lessons = is_new

    def _begin(self, record_to: Path | None, resumed: Save | None) -> None:
        match, viewer = self.match, self._viewer
        saves = viewer.store.saves if self.table.private else None
        self.autosaver = Autosaver(match, saves, viewer.jobs, record_to, resumed)
        self.results = Results(self.player, self.stakes, viewer.store, viewer.jobs, viewer.share)
        tried = (self.about.name, board_key(match, 0) or table_of(self.game, match.setup))
        viewer.tries[tried] += 1
        self.tries = viewer.tries[tried]
        self._saved_up_to, self._save_due = (0, 0), 0.0
