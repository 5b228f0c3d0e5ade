"""One game's menu page, which leads to its next board, its packs and its options."""

from collections.abc import Sequence
from functools import partial
from os.path import expanduser
from pathlib import Path
from typing import Any

from tilegames.engine.about import About
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game, abilities_of, about_in_play
from tilegames.engine.match import NO_ORIGIN, Match, Origin, new_seed
from tilegames.engine.packs.bundled import bundled_names
from tilegames.engine.packs.pack import Pack
from tilegames.engine.stars import MOST_STARS
from tilegames.engine.text import count
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.menu import GAP, Item, cycle
from tilegames.screens.widgets.page import PreviewPage
from tilegames.screens.widgets.preview import PreviewRequest
from tilegames.session.dealing import file_options, follows_pack, unplayed_setup
from tilegames.session.jobs import Jobs
from tilegames.session.pack_progress import PackProgress
from tilegames.session.starter import Starter
from tilegames.storage.store import Store
from tilegames.ui.palette import ACCENT, GOOD

_LEVELS = ("Easy", "Normal", "Hard")
_FREE_PLAY, _OPTIONS, _WATCH = "Free play", "Options", "Watch the computer play"


class GamePage(PreviewPage):
    """The menu of one game: Play, the map, the pack, the difficulty, and the rest."""

    menu_width = 31

    def __init__(
        self,
        ui: Ui,
        game: Game[Any],
        starter: Starter,
        store: Store,
        jobs: Jobs,
    ) -> None:
        super().__init__(ui, jobs)
        self.title, self.subtitle = game.about.title, game.about.summary
        self._game, self._starter, self._library = game, starter, store.library
        self._remote = starter.remote
        self._sample_seed, self._has_own_packs = new_seed(), bool(bundled_names(game))
        self._progress = PackProgress(game, store, jobs, starter.remote)
        self._progress.load()

    def items(self) -> Sequence[Item]:
        go, game, pack = self.go, self._game, self._progress.pack
        later = self._progress.when_loaded
        items = self._pack_items(pack) if pack else self._items_without_pack()
        items += [self._difficulty_item()] if game.difficulty_presets else []
        items.append(GAP)
        if pack or self._has_own_packs:
            help = "A game outside the packs, dealt as your options say."
            if follows_pack(game, self._progress.options):
                help = "From this board to the end of the pack, on one set of lives."
            items.append(Item(_FREE_PLAY, partial(later, self._play_freely), help=help))
        if game.slow_suffixes and not self._remote:
            browse = partial(later, lambda: go.files(game, self._progress.options))
            items.append(
                Item(f"{game.own_board_words}...", browse, help="Choose one of your files.")
            )
        items.append(Item(_OPTIONS, self._open_options, help="Every single option, and the seed."))
        if not self._remote:
            ask = partial(
                go.path_prompt, "Add a pack", "A folder, a zip or a file.", self._add_pack
            )
            items.append(Item("Add a pack...", ask, help="Boards that someone has made."))
        items += [
            Item("Rules and keys", partial(later, self._show_help), help=game.about.credit),
            Item("Saved games", partial(go.saves, game.about.name)),
        ]
        if abilities_of(game).solver:
            items.append(
                Item(_WATCH, partial(later, self._watch), help="It solves the board shown.")
            )
        return items

    def preview_request(self) -> PreviewRequest:
        return self._request_for(self.menu.current.label)

    def update(self) -> None:
        stars = sum(self._progress.stars.values())
        self.aside = f"★ {stars}" if stars else ""

    def uncovered(self) -> None:
        self._progress.load()

    @property
    def _place(self) -> Origin:
        """The pack and the board that Play would open."""
        pack = self._progress.pack
        return Origin(pack.source, pack.first_to_play(self._progress.stars)) if pack else NO_ORIGIN

    def _request_for(self, label: str) -> PreviewRequest:
        """The preview for the menu entry `label`. Most entries show the pack's next board."""
        game, progress, seed = self._game, self._progress, self._sample_seed
        options, number = dict(progress.options), self._place.number
        deals_another = label in (_FREE_PLAY, _OPTIONS) and not follows_pack(game, options)
        if (pack := progress.pack) and not deals_another:
            title = f"{number}. {pack.boards[number].title}"
            deal = progress.dealer(pack, number, seed)
            return PreviewRequest((pack.source, number, options), deal, title)
        setup = self._starter.setup
        return PreviewRequest((options,), lambda: Match(game, setup(game, options, seed)))

    def _items_without_pack(self) -> list[Item]:
        """The top rows while no pack is loaded. They match `_pack_items`, so no row moves later."""
        later = self._progress.when_loaded
        play = Item("Play", partial(later, self._play), help=self._game.about.credit)
        pack_rows = [
            Item("Map", partial(later, self._open_map)),
            Item("Pack", adjust=lambda step: later(partial(self._turn_pack, step))),
        ]
        return [play, *pack_rows] if self._has_own_packs else [play]

    def _pack_items(self, pack: Pack) -> list[Item]:
        progress = self._progress
        packed, total = pack.boards[pack.first_to_play(progress.stars)], len(pack.boards)
        stars = pack.earned(progress.stars)
        help = "The next board to win."
        if progress.save_of(packed):
            help = "Carry on where you left off."
        elif packed.key in progress.stars:
            help = "Every board is won."
            if stars < MOST_STARS * total:
                help += " This one has stars left."
        credit = "".join(
            f", {words}" for words in (pack.author and f"by {pack.author}", pack.licence) if words
        )
        return [
            Item(
                "Play",
                partial(progress.when_loaded, self._play),
                packed.title,
                help=help,
                ink=GOOD,
            ),
            Item(
                "Map",
                self._open_map,
                f"{pack.won(progress.stars)} of {total} won",
                help=f"Every board is open. {pack.title}: {stars} of {MOST_STARS * total} stars.",
                ink=ACCENT,
            ),
            Item("Pack", None, pack.title, self._turn_pack, f"{count(total, 'board')}{credit}."),
        ]

    def _difficulty_item(self) -> Item:
        about, presets = self._game.about, self._game.difficulty_presets
        options = self._progress.options
        kept = {
            each.name: options[each.name]
            for each in about.options
            if (each.cosmetic or each.name == about.board_option) and each.name in options
        }
        choices = [about.complete({**kept, **preset.options}) for preset in presets]
        chosen = about.complete(options)

        def adjust(step: int) -> None:
            options.clear()
            options.update(about.differences(cycle(choices, chosen, step)))
            self._progress.remember()

        if chosen not in choices:
            return Item("Difficulty", None, "Custom", adjust, "As you have set it in Options.")
        level = choices.index(chosen)
        eased = self._game.is_eased(chosen, about.complete({}))
        help = f"{presets[level].words.rstrip('.')}.{' One star at most.' if eased else ''}"
        progress, pack = self._progress, self._progress.pack
        own = progress.options_of(pack.boards[pack.first_to_play(progress.stars)]) if pack else {}
        if any(name in own for preset in presets for name in preset.options):
            help += " The next board has its own."
        return Item("Difficulty", None, _LEVELS[level % len(_LEVELS)], adjust, help)

    def _play(self) -> None:
        progress = self._progress
        if not self.is_open:
            return
        if not progress.pack:
            self._play_freely()
            return
        number = progress.pack.first_to_play(progress.stars)
        progress.play(self._starter, progress.pack, number, self._sample_seed)

    def _play_freely(self) -> None:
        if not self.is_open:
            return
        game, options, won = self._game, dict(self._progress.options), self._progress.stars
        self._progress.remember()
        if file_options(game, options) or (self._place.pack and follows_pack(game, options)):
            self._starter.start(partial(self._starter.free_deal, game, options, None, self._place))
        else:
            self._starter.start(lambda: Match(game, unplayed_setup(game, options, won)))

    def _watch(self) -> None:
        if self.is_open:
            self._starter.fetch(self._request_for(_WATCH).deal, self.go.demo)

    def _show_help(self) -> None:
        """Open the help, with the rules of the board that Play would open."""
        game, deal = self._game, self._request_for("Play").deal

        def read() -> About:
            try:
                setup = deal().setup
            except InputError:  # Ignore this error, since the preview already shows it.
                return about_in_play(game)
            about = about_in_play(game, setup.options)
            return about._replace(rules=tuple(game.rules_in_words(setup)))

        if self.is_open:
            self._starter.fetch(read, self.go.help)

    def _open_map(self) -> None:
        if self.is_open and (pack := self._progress.pack):
            self.go.map(self._game, pack.source)

    def _open_options(self) -> None:
        self._progress.when_loaded(
            lambda: self.go.options(self._game, self._progress.options, place=self._place)
        )

    def _turn_pack(self, step: int) -> None:
        names, pack = self._progress.pack_names, self._progress.pack
        self._choose_pack(cycle(names, pack.source if pack else "", step))

    def _choose_pack(self, name: str) -> None:
        self._progress.remember(name)
        self._progress.load(name)

    def _add_pack(self, path: str) -> None:
        def added(pack: Pack) -> None:
            self.menu.index = 0
            self._choose_pack(pack.name)
            self.notices.say(f"Added {pack.title}: {count(len(pack.boards), 'board')}.", GOOD)

        if path:
            self._starter.fetch(
                partial(self._library.add, self._game, Path(expanduser(path))), added
            )
