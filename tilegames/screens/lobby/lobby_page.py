"""The lobby: who is playing what, and the ways to join in."""

from collections.abc import Sequence
from functools import partial

from tilegames.club.club_snapshot import Contest
from tilegames.club.lobby import Lobby, Offer
from tilegames.club.people import Person
from tilegames.engine.game import abilities_of
from tilegames.engine.text import count, shorten
from tilegames.games import catalog
from tilegames.screens.lobby.navigator import LobbyNavigator
from tilegames.screens.lobby.offering import Offering
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.menu import GAP, Item
from tilegames.screens.widgets.page import Page
from tilegames.session.starter import Starter
from tilegames.storage.store import Store
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import ACCENT, GOOD, MUTED

_USUAL_ROWS = 16


class LobbyPage(Page):
    """A menu of offers and contests, things to start, and players to watch."""

    title = "Lobby"
    home = True
    menu_width = 66

    def __init__(
        self,
        ui: Ui,
        go_lobby: LobbyNavigator,
        lobby: Lobby,
        me: Person,
        starter: Starter,
        store: Store,
    ) -> None:
        super().__init__(ui)
        self._go_lobby, self._lobby, self._me = go_lobby, lobby, me
        self._offering = partial(Offering, starter, store.library, self.go, self._post)
        self._items: list[Item] = []
        self._fixed = self._activities()
        self.tick()

    @property
    def tick_seconds(self) -> float | None:
        return 1.0

    def items(self) -> Sequence[Item]:
        return self._items

    def tick(self) -> None:
        chosen = self.menu.current.label
        self.subtitle = f"{count(len(self._lobby.people), 'player')} here"
        self._items = [*self._invitations(), *self._fixed, GAP, *self._company()]
        labels = [item.label for item in self._items]
        if labels[self.menu.index :][:1] != [chosen] and chosen and chosen in labels:
            # Keep the same entry selected when rows are added or removed.
            self.menu.index = labels.index(chosen)

    def uncovered(self) -> None:
        self.tick()

    def paint_body(self, canvas: Canvas, top: int, bottom: int) -> None:
        """Draw the menu from a fixed row. A centred menu would move whenever a player arrived."""
        width = min(self.menu_width, canvas.width - 4)
        y = top + max(1, (bottom - top - _USUAL_ROWS) // 2)
        self.menu.paint(canvas, (canvas.width - width) // 2, y, width, bottom - y - 1)

    def _invitations(self) -> list[Item]:
        lobby, items = self._lobby, []
        if place := lobby.place_of(self._me.key):
            label, rejoin = f"Rejoin your {place[0].noun}", partial(lobby.rejoin, self._me)
            items.append(Item(label, rejoin, place[1].match.game.about.title, ink=GOOD))
        for offer in lobby.offers:
            verb, title = "Race" if offer.is_race else "Join", offer.deal.game.about.title
            label = f"{verb} {offer.people[0].name} at {title}"
            room = f"{len(offer.people)} of {offer.places}, " if offer.places > 2 else ""
            items.append(Item(label, partial(self._accept, offer), room + offer.terms, ink=GOOD))
        newest_first, now = reversed(lobby.club.snapshot.contests), lobby.club.now()
        for contest in sorted(newest_first, key=lambda contest: contest.ends <= now):
            if contest.game in catalog.names():
                items.append(self._contest(contest))
        return [*items, GAP] if items else []

    def _contest(self, contest: Contest) -> Item:
        club, game = self._lobby.club, catalog.about(contest.game).title
        board, left = contest.place or contest.terms, contest.time_left(club.now())
        help = f"{game}: {board}."
        for leader in contest.ranked()[:1]:
            help += f" Best so far: {club.name_of(leader.key)}, {leader.score}."
        return Item(
            shorten(contest.heading(game), 28),
            partial(self._go_lobby.contest, contest),
            f"{shorten(board, 20)}, {left}",
            help=help,
            ink=GOOD if contest.ends > club.now() else MUTED,
            brief=(contest.heading(game), left),
        )

    def _activities(self) -> list[Item]:
        go, games = self.go, [catalog.find(name) for name in catalog.names()]
        versus = [game.about for game in games if game.about.versus]
        alone = [game for game in games if not game.about.versus]
        moving = [game.about for game in alone if abilities_of(game).real_time]
        puzzles = {
            game.about.title: partial(self._propose, game.about.name)
            for game in alone
            if game.about not in moving
        }
        help = "Two to eight players, the same board, and no hints or undo."
        return [
            *(
                Item(f"Start a {each.title} match", partial(self._propose, each.name))
                for each in versus
            ),
            Item(
                "Start a puzzle race",
                partial(go.question, "Race", "Which puzzle?", puzzles),
                help=help,
            ),
            *(
                Item(f"Start a {each.title} race", partial(self._propose, each.name), help=help)
                for each in moving
            ),
            Item("Today's daily boards", go.daily),
            Item("Scores", partial(go.scores, catalog.names()[0])),
            *(
                Item(f"{each.title} ratings", partial(self._go_lobby.ratings, each.name))
                for each in versus
            ),
        ]

    def _company(self) -> list[Item]:
        people = self._lobby.people
        tables = {each.name: each.table for each in self._lobby.absent()}
        tables |= {each.name: each.playing.table for each in people if each.playing}
        playing = [
            Item(
                f"Watch {name}",
                partial(self._go_lobby.watch, name),
                f"{table.match.game.about.title} {getattr(table.host, 'noun', '')}".strip(),
                ink=ACCENT,
            )
            for name, table in tables.items()
        ]
        resting = [each.name for each in people if each.name not in tables and each is not self._me]
        items = [*playing, *(Item(name, value="not playing") for name in resting)]
        return items or [Item("No one else is here yet.")]

    def _accept(self, offer: Offer) -> None:
        self._lobby.accept(offer, self._me)
        if offer in self._lobby.offers:
            self._go_lobby.waiting(offer)

    def _propose(self, name: str) -> None:
        self._offering(catalog.find(name), self._me).open()

    def _post(self, offer: Offer) -> None:
        self.router.uncover(self)
        self._lobby.offers.append(offer)
        self._go_lobby.waiting(offer)
