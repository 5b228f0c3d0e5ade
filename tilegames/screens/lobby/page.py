"""The lobby: who is playing what, and the ways to join in."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tilegames.engine.core import Setup
from tilegames.engine.game import Game, abilities_of
from tilegames.engine.match import new_seed
from tilegames.engine.text import count
from tilegames.games import catalog
from tilegames.play.lobby.lobby import Lobby, Offer
from tilegames.play.lobby.people import Person
from tilegames.screens.router import To
from tilegames.screens.screen import Ui
from tilegames.screens.services.notices import Notice
from tilegames.screens.services.starter import Starter
from tilegames.screens.widgets.dialog import Dialog
from tilegames.screens.widgets.menu import GAP, Item, Purpose
from tilegames.screens.widgets.page import Page
from tilegames.storage.tables import table_of
from tilegames.ui.palette import ACCENT, GOOD, MUTED


class LobbyPage(Page):
    title = "Lobby"
    home = True
    menu_width = 66

    def __init__(self, ui: Ui, *, lobby: Lobby, me: Person, starter: Starter) -> None:
        super().__init__(ui)
        self._starter = starter
        self._lobby, self._me = lobby, me
        self._items: list[Item] = []
        self.tick()

    @property
    def tick_seconds(self) -> float | None:
        return 1.0

    def items(self) -> Sequence[Item]:
        return self._items

    def tick(self) -> None:
        chosen = self.menu.current.label
        self.subtitle = f"{count(len(self._lobby.people), 'player')} here"
        self._items = [*self._invitations(), *self._activities(), GAP, *self._company()]
        labels = [item.label for item in self._items]
        if labels[self.menu.index :][:1] != [chosen] and chosen and chosen in labels:
            self.menu.index = labels.index(chosen)  # Arrivals must not move the choice.

    def uncovered(self) -> None:
        self.tick()

    def _invitations(self) -> list[Item]:
        items = []
        if kept := self._lobby.seat_kept_for(self._me.key):
            items.append(Item("Rejoin your match", self._rejoin, kept[1], ink=GOOD))
        for offer in self._lobby.offers:
            about = offer.game.about
            label = f"{'Join' if about.versus else 'Race'} {offer.host.name} at {about.title}"
            accept = partial(self._lobby.accept, offer, self._me)
            items.append(Item(label, accept, _terms(offer), ink=GOOD))
        return [*items, GAP] if items else []

    def _activities(self) -> list[Item]:
        matches = [
            Item(f"Start a {about.title} match", partial(self._propose, about.name))
            for about in catalog.abouts()
            if about.versus
        ]
        return [
            *matches,
            Item("Start a puzzle race", self._choose_puzzle, help="Both get the same deal."),
            Item("Today's daily boards", partial(self.router.go, To.DAILY)),
            Item("Scores", partial(self.router.go, To.SCORES, catalog.names()[0])),
        ]

    def _company(self) -> list[Item]:
        playing, resting = [], []
        for person in self._lobby.people:
            if play := person.playing:
                label, watch = f"Watch {person.name}", partial(self._watch, person)
                playing.append(Item(label, watch, play.table.match.game.about.title, ink=ACCENT))
            elif person is not self._me:
                resting.append(Item(person.name, value="not playing"))
        return [*playing, *resting] or [Item("No one else is here yet.")]

    def _rejoin(self) -> None:
        if kept := self._lobby.seat_kept_for(self._me.key):
            kept[0].seat(self._me, kept[1])

    def _watch(self, person: Person) -> None:
        if play := person.playing:
            self.router.go(To.WATCH, person, play)
        else:
            self.notices.say(f"{person.name} has stopped playing.")

    def _choose_puzzle(self) -> None:
        puzzles = [
            game.about
            for game in map(catalog.find, catalog.names())
            if not abilities_of(game).real_time and not game.about.versus
        ]
        answers = {about.title: partial(self._propose, about.name) for about in puzzles}
        self.router.go(To.QUESTION, "Race", "Which puzzle?", answers)

    def _propose(self, name: str) -> None:
        game = catalog.find(name)
        options: dict[str, Any] = dict(game.about.versus)

        def wait(setup: Setup) -> None:
            self.router.uncover(self)
            self.router.go(To.WAITING, game, setup)

        def offer() -> None:
            self._starter.deal(game, dict(options), new_seed(), wait)

        label = "Offer this match" if game.about.versus else "Offer this race"
        self.router.go(To.OPTIONS, game, options, None, Purpose(label, offer, list(options)))


def _terms(offer: Offer) -> str:
    """The options that differ from the usual ones for two players."""
    usual = offer.game.about.complete({})
    implied = {name: usual[name] for name, _ in offer.game.about.versus}
    setup = offer.setup._replace(options={**offer.setup.options, **implied})
    return table_of(offer.game, setup)


class Waiting(Dialog):
    """The offer stands for as long as this is open."""

    width = 44

    def __init__(self, ui: Ui, game: Game[Any], setup: Setup, *, lobby: Lobby, me: Person) -> None:
        super().__init__(ui)
        self.title, self._lobby, self._offer = game.about.title, lobby, Offer(me, game, setup)
        lobby.offers.append(self._offer)

    def lines(self) -> Sequence[Notice]:
        return [Notice("Waiting for someone to join..."), Notice(_terms(self._offer), MUTED)]

    def items(self) -> Sequence[Item]:
        return [Item("Withdraw the offer", self.dismiss)]

    def close(self) -> None:
        if self._offer in self._lobby.offers:
            self._lobby.offers.remove(self._offer)
