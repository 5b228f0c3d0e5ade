"""The pause menu."""

from collections.abc import Sequence

from tilegames.engine.record import record_of
from tilegames.engine.text import quoted
from tilegames.screens.chrome import Notice
from tilegames.screens.dialog import Dialog, Prompt, Question
from tilegames.screens.gamepage import GamePage
from tilegames.screens.menu import MENU_KEYS, Item
from tilegames.screens.play import Play
from tilegames.screens.saves import SavesPage
from tilegames.screens.settings import SettingsPage
from tilegames.storage.saves import NAME_LENGTH, Saves
from tilegames.ui.events import Key
from tilegames.ui.palette import GOOD, MUTED


class Pause(Dialog):
    def __init__(self, play: Play) -> None:
        super().__init__(play.arcade)
        self._play = play
        self._private = play.table.private
        self.title = "Paused" if self._private else "Menu"

    def lines(self) -> Sequence[Notice]:
        return () if self._private else [Notice("The game goes on.", MUTED)]

    def items(self) -> Sequence[Item]:
        play, arcade, key = self._play, self.arcade, self._play.keymap.name
        items = [
            Item("Resume", self.dismiss, key("pause")),
            Item("New game", self._new_game, key("new")),
        ]
        if self._private:
            items.append(Item("Boards and options", lambda: arcade.push(GamePage.over(play))))
        if self._private and arcade.store.saves:
            items.append(Item("Save", self._ask_name))
            items.append(Item("Load", lambda: arcade.push(SavesPage(arcade, play.game.about.name))))
        return [
            *items,
            Item("Rules and keys", play.show_help, key("help")),
            Item("Settings", lambda: arcade.push(SettingsPage(arcade))),
            Item("Quit", arcade.quit, self.keymap.name("quit")),
        ]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("pause", "resume"), ("quit", "quit"))

    def press(self, key: Key, action: str) -> None:
        if action == "new":
            self._new_game()
        elif action == "help":
            self._play.show_help()
        else:
            super().press(key, action)

    def _new_game(self) -> None:
        self.dismiss()
        self._play.new_game()

    def _ask_name(self) -> None:
        help = "A name for this save. Load lists it for as long as you like."
        self.arcade.push(Prompt(self.arcade, "Save", help, self._named, limit=NAME_LENGTH))

    def _named(self, name: str) -> None:
        saves = self.arcade.store.saves
        if not name or not saves:
            self.arcade.say("Not saved: a save needs a name.")
            return

        def save_unless_taken(taken: list[str]) -> None:
            if name not in taken:
                self._save(saves, name)
            elif self in self.arcade.stack:
                answers = {"Keep the old one": lambda: None}
                answers["Replace it"] = lambda: self._save(saves, name)
                text = f"There is a save called {quoted(name)}."
                self.arcade.push(Question(self.arcade, "Save", text, answers))

        game = self._play.game.about.name
        self.arcade.later(lambda: [save.name for save in saves.listed(game)], save_unless_taken)

    def _save(self, saves: Saves, name: str) -> None:
        record = record_of(self._play.match, resumable=True)
        self.arcade.later(
            lambda: saves.keep_as(name, record),
            lambda _: self.arcade.say(f"Saved as {quoted(name)}.", GOOD),
            self.arcade.refuse,
        )
