"""The options page, which offers every option that a game has on the command line."""

from collections.abc import Callable, Sequence
from functools import partial
from os.path import expanduser
from pathlib import Path
from typing import Any

from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import NO_ORIGIN, Match, Origin, new_seed
from tilegames.engine.options import Option, Value
from tilegames.screens.navigator import TakeText
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.menu import GAP, FormAction, Item, cycle
from tilegames.screens.widgets.page import PreviewPage
from tilegames.screens.widgets.preview import PreviewRequest
from tilegames.session.dealing import follows_pack, refuse_files
from tilegames.session.jobs import Jobs
from tilegames.session.starter import Starter
from tilegames.storage.records import check_destination
from tilegames.storage.store import Store

_SEED, _RECORD = "Seed", "Record to"


class OptionsPage(PreviewPage):
    """A menu of every option of one game, with a preview of the board that they produce."""

    menu_width = 35

    def __init__(
        self,
        ui: Ui,
        game: Game[Any],
        options: dict[str, Any],
        under_way: Match[Any] | None,
        action: FormAction | None,
        place: Origin | None,
        starter: Starter,
        store: Store,
        jobs: Jobs,
    ) -> None:
        """The page edits `options` in place. Cosmetic ones apply at once to the match `under_way`.

        `place` is the board of a pack from which a new campaign starts.
        """
        super().__init__(ui, jobs)
        self.title, self.subtitle = game.about.title, "Options"
        self._game, self._options, self._action = game, options, action
        self._under_way = under_way
        self._place = place or (under_way.origin if under_way else NO_ORIGIN)
        self._starter, self._choices, self._jobs = starter, store.choices, jobs
        self._remote = starter.remote
        self._texts = {_SEED: "", _RECORD: ""}
        self._sample_seed = new_seed()

    def items(self) -> Sequence[Item]:
        action = self._action
        hidden = action.fixed if action else ()
        options = [each for each in self._game.about.options if each.name not in hidden]
        items = [self._item(each) for each in options if not (each.path and self._remote)]
        if action:
            return [Item(action.label, action.then), GAP, *action.extras(), *items]
        items.append(
            self._text_item(_SEED, "random", "The same seed deals the same game", self.go.prompt)
        )
        if not self._remote:
            help = "A file to record the game in, for: tilegames replay"
            items.append(self._text_item(_RECORD, "none", help, self.go.path_prompt))
        help = "Free play with these. They apply in packs too, unless a board has its own."
        return [Item("Start a new game", self._start, help=help), GAP, *items]

    def preview_request(self) -> PreviewRequest:
        game, seed = self._game, self._texts[_SEED] or self._sample_seed
        paths = {each.name for each in game.about.options if each.path}
        shown = {name: value for name, value in self._options.items() if name not in paths}
        deal = partial(self._starter.free_deal, game, shown, seed, self._place)
        return PreviewRequest((shown, seed), deal)

    def _start(self) -> None:
        game, options, seed = self._game, dict(self._options), self._texts[_SEED] or None
        record = Path(expanduser(self._texts[_RECORD])) if self._texts[_RECORD] else None

        def deal() -> Match[Any]:
            if record:
                check_destination(record)
            return self._starter.free_deal(game, options, seed, self._place)

        self._starter.start(deal, record)

    def _item(self, option: Option) -> Item:
        value = self._options.get(option.name, option.default)
        label = self._game.option_words.get(option.name, option.name.replace("-", " ").capitalize())
        help = option.help[:1].upper() + option.help[1:]
        adjust = partial(self._adjust, option, value)
        is_board = option.name == self._game.about.board_option
        is_path = (is_board or option.path) and not self._remote
        prompt = self.go.path_prompt if is_path else self.go.prompt
        text = "" if value is None else str(value)
        ask = partial(prompt, label, help, partial(self._typed, option), text)
        if is_board:
            in_pack = self._place.pack and follows_pack(self._game, self._options)
            usual = f"the pack's {self._place.number}" if in_pack else "default"
            return Item(f"{label}...", ask, Path(text).name or usual, adjust, help)
        if option.is_flag:
            return Item(label, None, "yes" if value else "no", adjust, help)
        if isinstance(option.values, range):
            return Item(label, ask, text or "auto", adjust, f"{help} ({option.allowed})")
        if option.values:
            return Item(label, None, text or "auto", adjust, help)
        return Item(f"{label}...", ask, text or "none", help=help)

    def _text_item(
        self, label: str, blank: str, help: str, prompt: Callable[[str, str, TakeText, str], None]
    ) -> Item:
        text, store = self._texts[label], partial(self._texts.__setitem__, label)
        ask = partial(prompt, label, help, store, text)
        return Item(f"{label}...", ask, text or blank, help=help)

    def _typed(self, option: Option, text: str) -> None:
        names_a_file = option.path or option.name == self._game.about.board_option
        try:
            text = expanduser(text) if names_a_file and not self._remote else text
            value = option.parse(text) if text else option.default
            if self._remote:
                refuse_files(self._game, {option.name: value})
            self._set(option, value)
        except InputError as error:
            self.notices.refuse(error)

    def _adjust(self, option: Option, value: Any, step: int) -> None:
        values = option.values
        if option.is_flag:
            self._set(option, not value)
        elif not isinstance(values, range):
            unset = [None] if option.default is None else []
            self._set(option, cycle([*unset, *(values or self._game.shelf.names)], value, step))
        elif value is None:
            self._set(option, values[0] if step > 0 else None)
        elif option.default is None and step < 0 and value == values[0]:
            self._set(option, None)
        else:
            self._set(option, min(max(value + step * option.step, values[0]), values[-1]))

    def _set(self, option: Option, value: Value) -> None:
        about = self._game.about
        self._options[option.name] = value
        if value == option.default:
            del self._options[option.name]
        if option.cosmetic and (match := self._under_way):
            match.setup = match.setup._replace(options={**match.setup.options, option.name: value})
        if not self._action:
            self._jobs.run(partial(self._choices.change, about.name, option, value))
