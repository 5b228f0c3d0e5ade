"""The club's data as plain values: accounts, keys, ratings and contests."""

from collections.abc import Sequence
from typing import NamedTuple

from tilegames.club.names import folded
from tilegames.engine.text import count

FIRST_RATING = 1200
DROPPED = "dropped"
"""The status of an attempt that the server's admin has removed from the standings."""


class Account(NamedTuple):
    """A member's name, and whether the server's admin has renamed or banned them."""

    name: str
    renamed: bool = False
    """Whether the server's admin chose the name, so that the login name no longer changes it."""
    banned: bool = False


class KnownKey(NamedTuple):
    """A public key that has logged in, or is listed in the members' file."""

    fingerprint: str
    """The key's fingerprint. Release 1.1 stored none, so it is "" until the key is seen again."""
    comment: str
    """The text after the key in the members' file."""
    last_seen: float


class Rank(NamedTuple):
    """A member's Elo rating and match results in one game."""

    game: str
    key: str
    points: float = FIRST_RATING
    won: int = 0
    drawn: int = 0
    lost: int = 0


class Standing(NamedTuple):
    """One member's attempt at a contest."""

    key: str
    id: str
    """The ID of the attempt's match."""
    status: str
    """It is "playing" until the attempt is finished."""
    score: int
    ticks: int


class Contest(NamedTuple):
    """A board that every member may attempt once, with the same seed, until a deadline."""

    number: int
    game: str
    terms: str
    """The board and the options, in words."""
    ends: float
    deal: str
    """The record of a match not yet begun. It holds the secret seed."""
    title: str
    """The contest's name in the lobby, or "" if the admin gave none."""
    place: str
    """The pack and the board's number in it, or "" if the board is from no pack."""
    standings: Sequence[Standing] = ()
    """Every attempt, the best first."""

    def heading(self, game_title: str) -> str:
        return self.title or f"{game_title} contest"

    def time_left(self, now: float) -> str:
        seconds = self.ends - now
        for unit, length in (("day", 86400), ("hour", 3600)):
            if seconds >= 2 * length:
                return f"{count(round(seconds / length), unit)} left"
        return f"{count(int(seconds // 60) + 1, 'minute')} left" if seconds > 0 else "ended"

    def ranked(self) -> list[Standing]:
        return [each for each in self.standings if each.status != DROPPED]


class ClubSnapshot(NamedTuple):
    """The contents of the club's file at one moment.

    A `key` here is the digest of a public key. A member's data is stored under one of their keys.
    """

    accounts: dict[str, Account]
    owners: dict[str, str]
    """Each name in use, normalised by `folded`, with the key of the member who owns it."""
    ranks: list[Rank]
    contests: list[Contest]
    joined: dict[str, str]
    """For each extra SSH key that the admin has merged into a member, that member's main key."""

    def member_of(self, key: str) -> str:
        """The main key of the member who owns this SSH key. Their data is stored under it."""
        return self.joined.get(key, key)

    def contest(self, number: int) -> Contest | None:
        return next((each for each in self.contests if each.number == number), None)

    def own_name(self, player: str, name: str) -> str:
        """The name to show on a result: the one stored with it, unless that is someone else's."""
        if player.startswith("guest-"):
            return "~" + name.removeprefix("~")
        member = self.member_of(player)
        if member not in self.accounts or self.owners.get(folded(name)) == member:
            return name
        return self.accounts[member].name
