"""A game's bundled boards, with a preview, what has been won, and best times."""

from collections.abc import Callable, Sequence
from functools import partial
from os.path import expanduser
from typing import Any

from tilegames.engine.game import Game
from tilegames.engine.match import new_seed
from tilegames.engine.options import Options
from tilegames.engine.text import clock
from tilegames.screens.router import To
from tilegames.screens.screen import Ui
from tilegames.screens.services.jobs import Jobs
from tilegames.screens.services.starter import Starter
from tilegames.screens.widgets.menu import Item
from tilegames.screens.widgets.page import PreviewPage
from tilegames.screens.widgets.preview import Subject
from tilegames.storage.store import Store
from tilegames.ui.palette import GOOD


class Picker(PreviewPage):
    menu_width = 35

    def __init__(
        self,
        ui: Ui,
        game: Game[Any],
        options: Options,
        then: Callable[[str | None], None],
        *,
        starter: Starter,
        store: Store,
        jobs: Jobs,
        remote: bool,
    ) -> None:
        super().__init__(ui, starter)
        self._remote = remote
        self.title = game.about.title
        self._game, self._then = game, then
        self._kind = game.about.board_option
        self._names = game.shelf.names
        self._titles = [game.shelf.read(name).title or name for name in self._names]
        self._wins: dict[str, int] = {}
        self._seed = new_seed()
        self._chosen = game.shelf.find(options[self._kind] or "")
        self.menu.index = self._names.index(self._chosen) if self._chosen else 0
        jobs.run(lambda: store.scores.wins(store.player, game.about.name), self._found_wins)

    def items(self) -> Sequence[Item]:
        items = [
            Item(
                f"{number:>2} {title}",
                partial(self._choose, name),
                f"won {clock(self._wins[name])}" if name in self._wins else "",
                help=f"{title}: --{self._kind} {number}",
                ink=GOOD,
            )
            for number, (name, title) in enumerate(zip(self._names, self._titles, strict=True))
        ]
        items.append(Item("   The default", partial(self._choose, None)))
        if not self._remote:
            items.append(Item("   A file of your own...", self._ask_for_file))
        return items

    def preview(self) -> Subject:
        name = self._names[self.menu.index] if self.menu.index < len(self._names) else None
        return Subject(self._game.about.name, {self._kind: name}, self._seed)

    def _found_wins(self, wins: dict[str, int]) -> None:
        self._wins = wins
        to_win = [index for index, name in enumerate(self._names) if name not in wins]
        self.subtitle = f"{len(self._names) - len(to_win)} of {len(self._names)} won"
        if to_win and not self._chosen and self.menu.index == 0:
            self.menu.index = to_win[0]

    def _choose(self, board: str | None) -> None:
        self.dismiss()
        self._then(board)

    def _ask_for_file(self) -> None:
        def typed(path: str) -> None:
            if path:
                self._choose(expanduser(path))

        help = f"The path of a {self._kind} file."
        self.router.go(To.PROMPT, "Your own file", help, typed)
