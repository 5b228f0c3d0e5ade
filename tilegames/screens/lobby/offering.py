"""Lets a player set up a match or a race on the game's options page."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tilegames.club.lobby import Offer
from tilegames.club.people import Person
from tilegames.club.race import RACERS
from tilegames.engine.dice import Dice
from tilegames.engine.game import Game
from tilegames.engine.match import Match, new_seed
from tilegames.screens.navigator import Navigator
from tilegames.screens.widgets.menu import FormAction, Item, cycle
from tilegames.session.starter import Starter
from tilegames.storage.library import Library


class Offering:
    """Adds the choices of a race or match to a game's options, and then posts the offer."""

    def __init__(
        self,
        starter: Starter,
        library: Library,
        go: Navigator,
        post: Callable[[Offer], None],
        game: Game[Any],
        maker: Person,
    ) -> None:
        self._starter, self._library, self._go, self._post = starter, library, go, post
        self._game, self._maker = game, maker
        self._options: dict[str, Any] = dict(game.about.versus)
        self._places, self._pack = RACERS[0], ""
        self._packs = [""]

    def open(self) -> None:
        label = "Offer this match" if self._game.about.versus else "Offer this race"
        action = FormAction(label, self._offer, list(self._options), self._extras)
        self._go.options(self._game, self._options, None, action)
        self._starter.fetch(partial(self._library.names, self._game), self._packs.extend)

    def _extras(self) -> list[Item]:
        help = "It starts when so many have joined, or sooner if you say."
        racers = Item("Racers", None, str(self._places), self._change_places, help)
        help = "Play a board of this pack: the one given under Board, or else any."
        pack = Item(
            "Pack",
            None,
            self._pack or ("none" if self._packs[1:] else "..."),
            self._change_pack,
            help,
        )
        return [pack] if self._game.about.versus else [racers, pack]

    def _change_places(self, step: int) -> None:
        self._places = cycle(RACERS, self._places, step)

    def _change_pack(self, step: int) -> None:
        self._pack = cycle(self._packs, self._pack, step)

    def _offer(self) -> None:
        game, options, name, seed = self._game, dict(self._options), self._pack, new_seed()

        def deal() -> Match[Any]:
            if not name:
                return Match(game, self._starter.setup(game, options, seed))
            board = options.pop(game.about.board_option, None)
            pack = self._library.open(game, name, paths=False)
            number = Dice(seed).below(len(pack.boards)) if board is None else pack.find(board)
            return pack.match(game, number, over=options)

        self._starter.fetch(
            deal, lambda match: self._post(Offer(match, [self._maker], self._places))
        )
