"""One game's boards and options: all that its command line can choose."""

from collections.abc import Callable, Sequence
from functools import partial
from os.path import expanduser
from pathlib import Path
from typing import Any

from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game, abilities_of, about_in_play
from tilegames.engine.match import Match, new_seed
from tilegames.engine.options import Option, Options, Value
from tilegames.screens.router import To
from tilegames.screens.screen import Ui
from tilegames.screens.services.starter import Starter
from tilegames.screens.widgets.menu import GAP, Item, cycle
from tilegames.screens.widgets.page import PreviewPage
from tilegames.screens.widgets.preview import Subject
from tilegames.storage.records import check_destination

_SEED, _RECORD = "Seed", "Record to"


class GamePage(PreviewPage):
    menu_width = 31

    def __init__(
        self,
        ui: Ui,
        game: Game[Any],
        options: dict[str, Any],
        under_way: Match[Any] | None = None,
        *,
        starter: Starter,
        remote: bool,
    ) -> None:
        """It changes `options` in place, and the look of a match `under_way` at once."""
        super().__init__(ui, starter)
        self.game, self.options, self._under_way, self._remote = game, options, under_way, remote
        self.title, self.subtitle = game.about.title, game.about.summary
        self._texts = {_SEED: "", _RECORD: ""}
        self.fixed: Options = {}
        """The options that are not the player's to change."""
        self._sample_seed = new_seed()

    @property
    def seed(self) -> str:
        return self._texts[_SEED]

    def items(self) -> Sequence[Item]:
        about = self.game.about
        label = "Start a new game" if self._under_way else "Play"
        items = [Item(label, self.start, help=about.credit), GAP, *self.option_items()]
        items.append(self._text_item(_SEED, "random", "The same seed deals the same game"))
        if not self._remote:
            help = "A file to record the game in, for: tilegames replay"
            items.append(self._text_item(_RECORD, "none", help))
        items += [
            GAP,
            Item("Rules and keys", lambda: self.router.go(To.HELP, about_in_play(self.game))),
        ]
        items.append(Item("Saved games", lambda: self.router.go(To.SAVES, about.name)))
        if abilities_of(self.game).solver:
            items.append(Item("Watch the computer play", self._watch))
        return items

    def option_items(self) -> list[Item]:
        options = [each for each in self.game.about.options if each.name not in self.fixed]
        return [self._item(each) for each in options if not (each.path and self._remote)]

    def preview(self) -> Subject:
        shown = {
            each.name: self.options[each.name] for each in self.game.about.options if not each.path
        }
        return Subject(self.game.about.name, shown, self.seed or self._sample_seed)

    def start(self) -> None:
        record = Path(expanduser(self._texts[_RECORD])) if self._texts[_RECORD] else None
        try:
            if record:
                check_destination(record)
        except InputError as error:
            self.notices.refuse(error)
            return
        self._texts[_RECORD] = ""  # Or the next game would be recorded over this one.
        self.starter.start(self.game, dict(self.options), self.seed, record)

    def _watch(self) -> None:
        def show(setup: Setup) -> None:
            if self.is_open:
                self.router.go(To.DEMO, Match(self.game, setup))

        seed = self.seed or self._sample_seed
        self.starter.deal(self.game, dict(self.options), seed, show)

    def _item(self, option: Option) -> Item:
        value = self.options[option.name]
        label = option.name.replace("-", " ").capitalize()
        help = option.help[:1].upper() + option.help[1:]
        adjust = partial(self._adjust, option)
        if option.name == self.game.about.board_option:
            shown = "default" if value is None else Path(value).name
            return Item(f"{label}...", partial(self._pick, option), shown, adjust, help)
        if option.is_flag:
            return Item(label, None, "on" if value else "off", adjust, help)
        if isinstance(option.values, tuple) and option.values:
            return Item(label, None, str(value), adjust, help)
        ask = partial(self._ask, label, help, str(value or ""), partial(self._typed, option))
        if option.values:
            return Item(label, ask, str(value), adjust, f"{help} ({option.allowed})")
        return Item(f"{label}...", ask, value or "none", help=help)

    def _text_item(self, label: str, blank: str, help: str) -> Item:
        text = self._texts[label]
        ask = partial(self._ask, label, help, text, partial(self._texts.__setitem__, label))
        return Item(f"{label}...", ask, text or blank, help=help)

    def _ask(self, label: str, help: str, text: str, then: Callable[[str], None]) -> None:
        self.router.go(To.PROMPT, label, help, then, text)

    def _typed(self, option: Option, text: str) -> None:
        try:
            text = expanduser(text) if option.path else text
            self._set(option, option.parse(text) if text else option.default)
        except InputError as error:
            self.notices.refuse(error)

    def _pick(self, option: Option) -> None:
        def chosen(board: str | None) -> None:
            self._set(option, board)
            self.menu.index = 0

        self.router.go(To.PICKER, self.game, self.options, chosen)

    def _adjust(self, option: Option, step: int) -> None:
        value, values = self.options[option.name], option.values
        if option.is_flag:
            self._set(option, not value)
        elif isinstance(values, range):
            self._set(option, min(max(value + step * option.step, values[0]), values[-1]))
        else:
            self._set(option, cycle(values or [None, *self.game.shelf.names], value, step))

    def _set(self, option: Option, value: Value) -> None:
        self.options[option.name] = value
        if option.cosmetic and (match := self._under_way):
            match.setup = match.setup._replace(options={**match.setup.options, option.name: value})
