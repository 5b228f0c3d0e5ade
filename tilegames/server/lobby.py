"""The lobby: who is playing what, and the ways to join in."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tilegames.engine.core import Setup
from tilegames.engine.game import Game, abilities_of
from tilegames.engine.match import new_seed
from tilegames.engine.text import count
from tilegames.games import catalog
from tilegames.screens.menus.daily import DailyPage
from tilegames.screens.menus.game import GamePage
from tilegames.screens.menus.launcher import Launcher
from tilegames.screens.menus.scores import ScoresPage
from tilegames.screens.services.notices import Notice
from tilegames.screens.services.starter import deal
from tilegames.screens.widgets.dialog import Dialog, Question
from tilegames.screens.widgets.menu import GAP, Item
from tilegames.screens.widgets.page import Page
from tilegames.server.hall import Hall, Offer
from tilegames.server.visitor import Visitor
from tilegames.server.watch import Watch
from tilegames.storage.store import comparable_settings
from tilegames.ui.palette import ACCENT, GOOD, MUTED


def open_launcher(hall: Hall, visitor: Visitor) -> None:
    arcade = visitor.arcade
    help = "Play, race or watch the others who are here."
    lobby = Item("Lobby", lambda: arcade.push(Lobby(hall, visitor)), help=help)
    arcade.push(Launcher(arcade, [lobby]))
    if not visitor.key:
        arcade.say("You are a guest. Connect with an SSH key, and your games will be kept.")
    kept = hall.seat_kept_for(visitor.key)
    if kept and kept[1] in kept[0].away:
        kept[0].seat(visitor, kept[1])


class Lobby(Page):
    title = "Lobby"
    home = True
    menu_width = 66

    def __init__(self, hall: Hall, visitor: Visitor) -> None:
        super().__init__(visitor.arcade)
        self._hall, self._me = hall, visitor
        self._items: list[Item] = []
        self.tick()

    @property
    def tick_seconds(self) -> float | None:
        return 1.0

    def items(self) -> Sequence[Item]:
        return self._items

    def tick(self) -> None:
        chosen = self.menu.current.label
        self.subtitle = f"{count(len(self._hall.visitors), 'player')} here"
        self._items = [*self._invitations(), *self._activities(), GAP, *self._company()]
        labels = [item.label for item in self._items]
        if labels[self.menu.index :][:1] != [chosen] and chosen and chosen in labels:
            self.menu.index = labels.index(chosen)  # Arrivals must not move the choice.

    def uncovered(self) -> None:
        self.tick()

    def _invitations(self) -> list[Item]:
        items = []
        if kept := self._hall.seat_kept_for(self._me.key):
            items.append(Item("Rejoin your match", self._rejoin, kept[1], ink=GOOD))
        for offer in self._hall.offers:
            about = offer.game.about
            label = f"{'Join' if about.versus else 'Race'} {offer.host.name} at {about.title}"
            accept = partial(self._hall.accept, offer, self._me)
            items.append(Item(label, accept, _terms(offer), ink=GOOD))
        return [*items, GAP] if items else []

    def _activities(self) -> list[Item]:
        arcade = self.arcade
        matches = [
            Item(f"Start a {about.title} match", partial(self._propose, about.name))
            for about in catalog.abouts()
            if about.versus
        ]
        return [
            *matches,
            Item("Start a puzzle race", self._choose_puzzle, help="Both get the same deal."),
            Item("Today's daily boards", lambda: arcade.push(DailyPage(arcade))),
            Item("Scores", lambda: arcade.push(ScoresPage(arcade, catalog.names()[0]))),
        ]

    def _company(self) -> list[Item]:
        playing, resting = [], []
        for visitor in self._hall.visitors:
            if play := visitor.playing:
                label, watch = f"Watch {visitor.name}", partial(self._watch, visitor)
                playing.append(Item(label, watch, play.game.about.title, ink=ACCENT))
            elif visitor is not self._me:
                resting.append(Item(visitor.name, value="not playing"))
        return [*playing, *resting] or [Item("No one else is here yet.")]

    def _rejoin(self) -> None:
        if kept := self._hall.seat_kept_for(self._me.key):
            kept[0].seat(self._me, kept[1])

    def _watch(self, visitor: Visitor) -> None:
        if play := visitor.playing:
            self.arcade.push(Watch(self.arcade, visitor, play))
        else:
            self.arcade.say(f"{visitor.name} has stopped playing.")

    def _choose_puzzle(self) -> None:
        puzzles = [
            game.about
            for game in map(catalog.find, catalog.names())
            if not abilities_of(game).real_time and not game.about.versus
        ]
        answers = {about.title: partial(self._propose, about.name) for about in puzzles}
        self.arcade.push(Question(self.arcade, "Race", "Which puzzle?", answers))

    def _propose(self, name: str) -> None:
        self.arcade.push(OfferPage(self._hall, self._me, catalog.find(name)))


def _terms(offer: Offer) -> str:
    """The options that differ from the usual ones for two players."""
    usual = offer.game.about.complete({})
    implied = {name: usual[name] for name, _ in offer.game.about.versus}
    setup = offer.setup._replace(options={**offer.setup.options, **implied})
    return comparable_settings(offer.game, setup)


class OfferPage(GamePage):
    def __init__(self, hall: Hall, visitor: Visitor, game: Game[Any]) -> None:
        super().__init__(visitor.arcade, game)
        self._hall, self._me = hall, visitor
        self.fixed = dict(game.about.versus)
        self.options.update(self.fixed)

    def items(self) -> Sequence[Item]:
        label = "Offer this match" if self.game.about.versus else "Offer this race"
        return [Item(label, self.start), GAP, *self.option_items()]

    def start(self) -> None:
        def wait(setup: Setup) -> None:
            self.dismiss()
            self.arcade.push(Waiting(self._hall, Offer(self._me, self.game, setup)))

        deal(self.arcade, self.game, dict(self.options), new_seed(), wait, self.arcade.refuse)


class Waiting(Dialog):
    """The offer stands for as long as this is open."""

    width = 44

    def __init__(self, hall: Hall, offer: Offer) -> None:
        super().__init__(offer.host.arcade)
        self.title = offer.game.about.title
        self._hall, self._offer = hall, offer
        hall.offers.append(offer)

    def lines(self) -> Sequence[Notice]:
        return [Notice("Waiting for someone to join..."), Notice(_terms(self._offer), MUTED)]

    def items(self) -> Sequence[Item]:
        return [Item("Withdraw the offer", self.dismiss)]

    def close(self) -> None:
        if self._offer in self._hall.offers:
            self._hall.offers.remove(self._offer)
