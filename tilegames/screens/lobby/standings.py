"""The pages that show a contest's standings and the players' match ratings."""

from collections.abc import Sequence
from functools import partial

from tilegames.club.club_snapshot import Contest
from tilegames.club.lobby import Lobby
from tilegames.club.people import Person
from tilegames.games import catalog
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.menu import GAP, Item
from tilegames.screens.widgets.page import Page
from tilegames.ui.palette import ACCENT, GOOD, MUTED


def _row(place: int, name: str, value: str, is_own: bool) -> Item:
    """A row of a ranking. Choosing it does nothing, but lets a long list scroll."""
    return Item(f"{place:>2}. {name}", lambda: None, value, ink=ACCENT if is_own else MUTED)


class ContestPage(Page):
    """A contest's standings, under the entry that starts or resumes the player's attempt."""

    home = True

    def __init__(self, ui: Ui, contest: Contest, lobby: Lobby, me: Person) -> None:
        super().__init__(ui)
        self._contest, self._lobby, self._me = contest, lobby, me
        self.title = contest.heading(catalog.about(contest.game).title)
        self.tick()

    @property
    def tick_seconds(self) -> float | None:
        return 1.0

    def tick(self) -> None:
        club, key = self._lobby.club, self._me.key
        cancelled = self._contest._replace(ends=0, standings=())
        self._contest = contest = club.snapshot.contest(self._contest.number) or cancelled
        self.subtitle = f"{contest.place or contest.terms}, {contest.time_left(club.now())}"
        own = next((each.status for each in contest.standings if each.key == key), "")
        label = "Carry on with your attempt" if own else "Start your one attempt"
        help = "The same board for everyone. No hints, no undo and no second try."
        action = Item(label, partial(self._lobby.enter, contest, self._me), help=help, ink=GOOD)
        has_ended = contest.ends <= club.now()
        if has_ended:
            action = Item("This contest has ended.")
        elif own not in ("", "playing"):
            action = Item("You have had your one attempt.")
        rows = []
        for place, each in enumerate(contest.ranked(), 1):
            status = "unfinished" if has_ended and each.status == "playing" else each.status
            result = f"{status}  {each.score:>6}"
            rows.append(_row(place, club.name_of(each.key), result, each.key == key))
        self._items = [action, GAP, *(rows or [Item("No one has played yet.")])]

    def items(self) -> Sequence[Item]:
        return self._items

    def uncovered(self) -> None:
        self.tick()


class RatingsPage(Page):
    """Everyone's rating in one game, the highest first."""

    def __init__(self, ui: Ui, game: str, lobby: Lobby, me: Person) -> None:
        super().__init__(ui)
        self.title, self.subtitle = f"{catalog.about(game).title} ratings", "won-drawn-lost"
        self._rows = [
            _row(
                place,
                lobby.club.name_of(rank.key),
                f"{rank.won}-{rank.drawn}-{rank.lost}  {round(rank.points):>5}",
                rank.key == me.key,
            )
            for place, rank in enumerate(lobby.club.ranks(game), 1)
        ]

    def items(self) -> Sequence[Item]:
        return self._rows or [Item("No two players with keys have finished a match yet.")]
