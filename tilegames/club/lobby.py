"""Who is on the server, what they offer each other, and their matches, races and contests."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from tilegames.club.club import Club
from tilegames.club.club_snapshot import Contest
from tilegames.club.competition import Competition, ContestAttempt, attempt_name
from tilegames.club.competition_saver import CompetitionSaver
from tilegames.club.match_files import Holder, Racer
from tilegames.club.people import Entrant, News, OfferChanged, Person, Playing, Unattended
from tilegames.club.race import Race
from tilegames.club.server_match import ServerMatch
from tilegames.club.spoilers import ServerSpoilerPolicy
from tilegames.engine.errors import InputError
from tilegames.engine.match import Match
from tilegames.storage.tables import table_of
from tilegames.ui.palette import BAD
from tilegames.ui.timing import Ticker, Timers

SAVE_SECONDS = 3
"""How often a competition is saved, and so about the most that a crash can cost it."""


@dataclass(eq=False)
class Offer:
    """A match or a race that is waiting for players. The first of `people` made the offer."""

    deal: Match[Any]
    people: list[Person]
    places: int = 2

    @property
    def is_race(self) -> bool:
        return not self.deal.game.about.versus

    @property
    def terms(self) -> str:
        """The board and options in words, without the options that are the same in every match."""
        game, setup = self.deal.game, self.deal.setup
        usual = game.about.complete({})
        implied = {name: usual[name] for name, _ in game.about.versus}
        setup = setup._replace(options={**setup.options, **implied})
        return table_of(game, setup, self.deal.origin)


class Lobby:
    """The state that a server's players share. It has no screens and does no I/O itself."""

    def __init__(self, timers: Timers, club: Club, saver: CompetitionSaver) -> None:
        self.people: list[Person] = []
        self.offers: list[Offer] = []
        self.competitions: dict[Competition, tuple[float, object]] = {}
        """Each running competition, with the time of its last save and its `progress` then."""
        self.club = club
        self.spoilers = ServerSpoilerPolicy(club, self.competitions)
        self._timers, self._saver = timers, saver
        self._ticker = Ticker(timers, self._tick)
        self._ticker.run(0.5)
        club.watchers.append(self._follow_club)

    def depart(self, person: Person) -> None:
        person.gone = True
        self.people.remove(person)

    def game_of(self, name: str) -> Playing | None:
        """The game to show to a player's spectators, even while that player is disconnected."""
        for person in self.people:
            if person.name == name and person.playing:
                return person.playing
        return next((Unattended(each.table) for each in self.absent() if each.name == name), None)

    def absent(self) -> list[Entrant]:
        entrants = (each for competition in self.competitions for each in competition.entrants)
        return [each for each in entrants if each.in_play and not each.person]

    def rename(self, person: Person, name: str) -> None:
        person.name = name
        for competition in self.competitions:
            for entrant in competition.entrants:
                entrant.name = name if entrant.person is person else entrant.name

    def _follow_club(self) -> None:
        """Apply the admin's latest changes to the competitions under way."""
        snapshot = self.club.snapshot
        for competition in list(self.competitions):
            if isinstance(competition, ContestAttempt):
                competition.follow(snapshot.contest(competition.contest.number))
                self._end_if_time_is_up(competition)
            for entrant in competition.entrants:
                entrant.key = snapshot.member_of(entrant.key)

    # Offers

    def accept(self, offer: Offer, person: Person) -> None:
        if offer not in self.offers:
            person.tell(News("That offer has just gone."))
            return
        offer.people.append(person)
        if len(offer.people) >= offer.places:
            self.start(offer)
        else:
            self._tell_waiting(offer)

    def withdraw(self, offer: Offer, person: Person) -> None:
        if offer in self.offers and person in offer.people:
            if person is offer.people[0]:
                self.offers.remove(offer)
            offer.people.remove(person)
            self._tell_waiting(offer)

    def start(self, offer: Offer) -> None:
        if offer not in self.offers or len(offer.people) < 2:
            return
        self.offers.remove(offer)
        game, setup, people = offer.deal.game, offer.deal.setup, offer.people
        competition: Competition
        if offer.is_race:
            setup = setup._replace(boards=setup.boards[:1])
            racers = [Racer(each.key, each.name, 0, False) for each in people]
            games = [(Match(game, setup, offer.deal.origin), racer) for racer in racers]
            competition = Race(games, self._timers)
        else:
            seats = list(game.seats(setup))
            if game.own_seat(setup.options) == seats[1]:
                seats.reverse()
            holders = [Holder(each.key, each.name) for each in people]
            seating = dict(zip(seats, holders, strict=True))
            competition = ServerMatch(Match(game, setup), seating, self._timers)
        self._open(competition)
        for person, entrant in zip(people, competition.entrants, strict=True):
            competition.seat(person, entrant)

    # Rejoining and resuming competitions

    def place_of(self, key: str, vacant: bool = False) -> tuple[Competition, Entrant] | None:
        """A competition that this member is playing in, and their `Entrant` in it, or None.

        If there are several, prefer one from which the member is disconnected. With `vacant`,
        consider only those.
        """
        theirs = [
            (competition, entrant)
            for competition in self.competitions
            for entrant in competition.entrants
            if key and entrant.key == key and entrant.in_play and not (vacant and entrant.person)
        ]
        return min(theirs, key=lambda place: place[1].person is not None, default=None)

    def rejoin(self, person: Person, vacant: bool = False) -> bool:
        if place := self.place_of(person.key, vacant):
            place[0].seat(person, place[1])
        return place is not None

    def reopen(self, key: str, then: Callable[[], None]) -> None:
        """Load from disk the competitions that this member was in when a server stopped."""

        def opened(competitions: list[Competition]) -> None:
            for competition in competitions:
                for entrant in competition.entrants:
                    entrant.key = self.club.snapshot.member_of(entrant.key)
                    entrant.name = self.club.name_of(entrant.key) or entrant.name
                self._open(competition)
            then()

        self._saver.reopen(key, self._timers, opened) if key else then()

    def enter(self, contest: Contest, person: Person) -> None:
        """Begin or resume a person's attempt at a contest."""

        def sit(match: Match[Any] | None = None) -> bool:
            name = attempt_name(contest, person.key)
            attempt = next((each for each in self.competitions if each.name == name), None)
            if match and not attempt:
                self._open(attempt := ContestAttempt(contest, person, match, self._timers))
                attempt.wait_for_absent(0)
            if attempt and not (person.gone or person.playing):
                attempt.seat(person, attempt.entrants[0])
            return attempt is not None

        def refuse(error: Exception) -> None:
            if not isinstance(error, InputError):
                self._saver.complain(error)
            person.tell(News(f"You cannot enter: {error}.", BAD))

        if not person.key:
            refuse(InputError("each key has one attempt, so connect with an SSH key"))
        elif contest.number not in (each.number for each in self.club.live_contests()):
            refuse(InputError("the contest has ended"))
        elif not sit():
            self.club.run(partial(self._saver.open_attempt, contest, person.key), sit, refuse)

    def shut(self) -> None:
        """Save and stop every competition, so that the shutdown causes no forfeits."""
        self._ticker.run(None)
        for competition in list(self.competitions):
            self._saver.save(competition)
            competition.on_change, competition.is_kept = (lambda: None), True
            competition.stop("The server is shutting down.")
        self.competitions.clear()

    def _open(self, competition: Competition) -> None:
        competition.on_change = partial(self._changed, competition)
        self._changed(competition)

    def _changed(self, competition: Competition) -> None:
        self.competitions[competition] = (self._timers.time(), competition.progress)
        if competition.over:
            del self.competitions[competition]
        if isinstance(competition, ServerMatch):
            while competition.results:
                self._saver.store_result(competition, competition.results.pop())
            if competition.bug:
                self._saver.complain(competition.bug)
        self._saver.save(competition)

    def _tick(self) -> None:
        for competition in list(self.competitions):
            try:
                self._check_and_save(competition, *self.competitions[competition])
            except Exception as bug:
                self._saver.complain(bug)
                competition.stop(f"Sorry, a bug ended this {competition.noun}.")

    def _check_and_save(self, competition: Competition, saved_at: float, saved: object) -> None:
        competition.check()
        if isinstance(competition, ContestAttempt):
            self._end_if_time_is_up(competition)
        now = self._timers.time()
        is_due = not competition.over and now - saved_at >= SAVE_SECONDS
        if (
            is_due
            and competition.progress != saved
            and self._saver.save(competition, urgently=False)
        ):
            self.competitions[competition] = (now, competition.progress)

    def _end_if_time_is_up(self, attempt: ContestAttempt) -> None:
        if attempt.contest.ends <= self.club.now():
            attempt.stop("The contest has ended. Your score so far stands.")

    def _tell_waiting(self, offer: Offer) -> None:
        for person in list(offer.people):
            person.tell(OfferChanged())
