"""The lobby's dialogs: the server's welcome, waiting for players, forfeiting and cancellation."""

from collections.abc import Sequence
from functools import partial

from tilegames.club.competition import Competition
from tilegames.club.lobby import Lobby, Offer
from tilegames.club.people import Entrant, Person
from tilegames.engine.text import width
from tilegames.screens.lobby.sessions import CompetitionSession
from tilegames.screens.screen import Screen, Ui
from tilegames.screens.widgets.chrome import ON_PANEL, wrap
from tilegames.screens.widgets.dialog import Dialog, paint_box
from tilegames.screens.widgets.menu import MENU_KEYS, Item
from tilegames.session.notices import Notice
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.palette import BAD, GOOD, MUTED

_MOTD_CHARACTERS = 8000


class Motd(Screen):
    """The host's welcome message. It keeps its line breaks, and a long one has pages."""

    overlay = True

    def __init__(self, ui: Ui, text: str) -> None:
        super().__init__(ui)
        self._lines = text[:_MOTD_CHARACTERS].expandtabs().rstrip().lstrip("\n").split("\n")
        self._first = self._next = 0
        self._beneath = self.router.stack[-1]

    @property
    def tick_seconds(self) -> float | None:
        """A menu under the message keeps animating, but a game under it is paused."""
        return None if self._beneath.activity else self._beneath.tick_seconds

    def tick(self) -> None:
        self._beneath.tick()

    def paint(self, canvas: Canvas) -> None:
        room = min(canvas.width - 6, 76)
        lines = [part for line in self._lines for part in wrap(line.rstrip(), room) or [""]]
        shown = lines[self._first :][: canvas.height - 6]
        self._next = self._first + len(shown) if self._first + len(shown) < len(lines) else 0
        across, down = max(24, *map(width, lines)) + 6, len(shown) + 4
        x, y = (canvas.width - across) // 2, (canvas.height - down) // 2
        paint_box(canvas, x, y, across, down, "Welcome")
        for row, line in enumerate(shown, y + 2):
            canvas.text(x + 3, row, line, ON_PANEL)
        self.paint_keys(canvas, (("=enter", "more" if self._next else "play"), ("quit", "quit")))

    def press(self, key: Key, action: str) -> None:
        if action == "quit":
            self.router.quit()
        elif self._next and action != "pause":
            self._first = self._next
        else:
            self.dismiss()

    def point(self, mouse: Mouse) -> None:
        if mouse.kind == "click":
            self.press(Key("enter"), "act")


class Waiting(Dialog):
    """Shown while an offered match or race waits for players. Closing it withdraws this player."""

    width = 44

    def __init__(self, ui: Ui, offer: Offer, lobby: Lobby, me: Person) -> None:
        super().__init__(ui)
        self.title = offer.deal.game.about.title
        self._offer, self._lobby, self._me, self._maker = offer, lobby, me, offer.people[0]

    def lines(self) -> Sequence[Notice]:
        offer = self._offer
        if offer.places == 2:
            return [Notice("Waiting for someone to join..."), Notice(offer.terms, MUTED)]
        return [
            Notice(f"Waiting for racers: {len(offer.people)} of {offer.places}"),
            Notice(", ".join(person.name for person in offer.people), GOOD),
            Notice(offer.terms, MUTED),
        ]

    def items(self) -> Sequence[Item]:
        if self._me is not self._maker:
            return [Item("Leave the race", self.dismiss)]
        withdraw = Item("Withdraw the offer", self.dismiss)
        if len(self._offer.people) == 1:
            return [withdraw]
        return [Item("Start now", partial(self._lobby.start, self._offer)), withdraw]

    def update(self) -> None:
        if self._offer not in self._lobby.offers:
            self.dismiss()
            self.notices.say(f"{self._maker.name} has withdrawn the offer.")

    def close(self) -> None:
        self._lobby.withdraw(self._offer, self._me)


class Forfeit(Dialog):
    """Asks before a player forfeits. It ignores the quit key, which may still be held down."""

    width = 44
    ink = BAD

    def __init__(self, ui: Ui, competition: Competition, entrant: Entrant) -> None:
        super().__init__(ui)
        self.title = f"Leave the {competition.noun}?"
        self._competition, self._entrant = competition, entrant

    def lines(self) -> Sequence[Notice]:
        return [Notice("Leaving is a forfeit: you lose."), Notice("The game goes on.", MUTED)]

    def items(self) -> Sequence[Item]:
        return [
            Item("Keep playing", self.dismiss, "n"),
            Item("Forfeit and leave", self._leave, "y"),
        ]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("=y", "forfeit"), ("=esc", "keep playing"))

    def press(self, key: Key, action: str) -> None:
        if key.latin == "y":
            self._leave()
        elif key.latin == "n":
            self.dismiss()
        elif action != "quit":
            super().press(key, action)

    def update(self) -> None:
        if self._competition.over or not self._entrant.in_play:
            self.dismiss()

    def _leave(self) -> None:
        if self._entrant.in_play:
            self._competition.forfeit([self._entrant], "left")
        self.router.quit()


class CalledOff(Dialog):
    """Says why a competition has ended before this player's game did."""

    width = 44

    def __init__(self, ui: Ui, session: CompetitionSession) -> None:
        super().__init__(ui)
        self.title, self._session = session.about.title, session

    def lines(self) -> Sequence[Notice]:
        reason, rating = Notice(self._session.competition.reason), self._session.entrant.rating
        return [reason, Notice(rating, GOOD)] if rating else [reason]

    def items(self) -> Sequence[Item]:
        return [Item("Leave", self.router.quit)]

    def keys(self) -> Sequence[tuple[str, str]]:
        return (("=enter", "leave"), ("quit", "leave"))
