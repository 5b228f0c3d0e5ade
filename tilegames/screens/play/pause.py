"""The pause menu."""

from collections.abc import Sequence
from functools import partial

from tilegames.engine.commands import HINT
from tilegames.engine.record import record_of
from tilegames.engine.text import quoted
from tilegames.play.policy import NEW_GAME
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.dialog import Dialog
from tilegames.screens.widgets.menu import MENU_KEYS, Item
from tilegames.session.jobs import Jobs
from tilegames.session.notices import Notice
from tilegames.session.session import Session
from tilegames.session.starter import Starter
from tilegames.storage.saves import NAME_LENGTH, Saves
from tilegames.storage.store import Store
from tilegames.ui.events import Key
from tilegames.ui.palette import GOOD, MUTED


class Pause(Dialog):
    """The menu that opens over a game. A game with other people in it keeps running."""

    def __init__(
        self, ui: Ui, session: Session, starter: Starter, store: Store, jobs: Jobs
    ) -> None:
        super().__init__(ui)
        self._session, self._starter, self._saves, self._jobs = session, starter, store.saves, jobs
        self._private = session.table.private
        self.title = "Paused" if self._private else "Menu"

    def lines(self) -> Sequence[Notice]:
        if not self._private:
            return [Notice("The game goes on.", MUTED)]
        return [Notice(self._session.tries_and_best_in_words(), MUTED)]

    def items(self) -> Sequence[Item]:
        go, session, match = self.go, self._session, self._session.match
        key, origin = self.prefs.keymap(session.about).name, match.origin
        items = [Item("Resume", self.dismiss, key("pause"))]
        if session.suggests_lessons:
            items.append(Item("Lessons", partial(self._starter.lessons, match.game)))
        if self._private:
            items.append(Item("Retry", self._retry))
        if session.offers(NEW_GAME) and not (self._private and (origin.pack or origin.daily)):
            items.append(Item("New game", self._new_game, key(NEW_GAME)))
        if match.can.rewind and session.offers(HINT):
            items.append(Item("Watch a solution", self._watch_solution))
        if self._private and origin.pack:
            items.append(Item("Map", partial(go.map, match.game, origin.pack, origin.number)))
        if self._private:
            options = match.game.about.differences(match.setup.options)
            items.append(Item("Options", partial(go.options, match.game, options, match)))
        # A game with a bot cannot be saved: after loading, the bot's moves would count as human.
        if session.table.policy.saved and self._saves and not origin.daily:
            items.append(Item("Save", self._ask_name))
            items.append(Item("Load", partial(go.saves, match.game.about.name)))
        return [
            *items,
            Item("Rules and keys", partial(go.help, session.about_for_help()), key("help")),
            Item("Settings", go.settings),
            Item("Quit", self.router.quit, self.keymap.name("quit")),
        ]

    def gain_focus(self) -> None:
        if self._session.paused_by_focus and not self._session.match.can.real_time:
            self.dismiss()

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("pause", "resume"), ("quit", "quit"))

    def press(self, key: Key, action: str) -> None:
        if action == NEW_GAME:
            self._new_game()
        elif action == "help":
            self.go.help(self._session.about_for_help())
        else:
            super().press(key, action)

    def _new_game(self) -> None:
        self.dismiss()
        self._starter.again(self._session)

    def _retry(self) -> None:
        self.dismiss()
        self._starter.retry(self._session)

    def _watch_solution(self) -> None:
        if reason := self._starter.spoilers.why_no_solver(self._session.match):
            self.notices.say(reason)
        else:
            self.dismiss()
            self.go.solution(self._session)

    def _ask_name(self) -> None:
        help = "A name for this save. Load lists it for as long as you like."
        self.go.prompt("Save", help, self._named, "", NAME_LENGTH)

    def _named(self, name: str) -> None:
        saves = self._saves
        if not name or not saves:
            self.notices.say("Not saved: a save needs a name.")
            return

        def save_unless_taken(taken: list[str]) -> None:
            if name not in taken:
                self._save(saves, name)
            elif self.is_open:
                answers = {"Keep the old one": lambda: None}
                answers["Replace it"] = lambda: self._save(saves, name)
                text = f"There is a save called {quoted(name)}."
                self.go.question("Save", text, answers)

        game = self._session.game.about.name
        self._jobs.run(lambda: [save.name for save in saves.listed(game)], save_unless_taken)

    def _save(self, saves: Saves, name: str) -> None:
        record = record_of(self._session.match, resumable=True)
        self._jobs.run(
            lambda: saves.write_named(name, record),
            lambda _: self.notices.say(f"Saved as {quoted(name)}.", GOOD),
            self.notices.refuse,
        )
