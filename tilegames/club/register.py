"""The admin's listings of members, progress, contests and scores, as rows of plain values."""

import hashlib
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from tilegames.club.club import deal_of
from tilegames.club.club_file import ClubFile
from tilegames.club.club_snapshot import Account, ClubSnapshot, Contest, KnownKey
from tilegames.club.folder import ClubFolder
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.packs.pack import Pack
from tilegames.engine.parts.real_time import TICK_SECONDS
from tilegames.games import catalog
from tilegames.storage.progress import games_with_stars, marks_by_player
from tilegames.storage.scores import Result, Scores
from tilegames.storage.tables import tick_seconds_in

Row = dict[str, Any]


class ScoreRow(NamedTuple):
    """A row of the list of scores, and the result that it shows."""

    match: str
    player: str
    shown: Row


class Register:
    """Builds the listings from a server's folder, as it was when this object was made."""

    def __init__(self, folder: ClubFolder) -> None:
        self._folder = folder
        self._club = folder.club() if folder.path.is_dir() else ClubFile(folder.path)
        self.snapshot: ClubSnapshot = self._club.read()

    def members(self) -> list[Row]:
        stars: Counter[str] = Counter()
        for game in games_with_stars(self._folder.scores) & set(catalog.names()):
            for key, marks in marks_by_player(self._folder.scores, catalog.find(game)).items():
                stars[key] += sum(mark.stars for mark in marks.values())
        # A plug-in can have ratings too. Give that of the game that the member has played most.
        ranks = sorted(self.snapshot.ranks, key=lambda rank: rank.won + rank.drawn + rank.lost)
        ratings = {rank.key: round(rank.points) for rank in ranks}
        return [
            {
                "name": account.name or None,
                "keys": [each.fingerprint for each in keys if each.fingerprint],
                "comment": _comment(keys),
                "last_seen": self._last_seen(key, keys),
                "banned": bool(account.banned),
                "stars": stars[key],
                "rating": ratings.get(key),
            }
            for key, account, keys in self._everyone()
        ]

    def progress(self, game: Game[Any], pack: Pack) -> list[Row]:
        everyone, rows = marks_by_player(self._folder.scores, game), []
        uses = Counter(each.name for each in pack.boards)
        labels = [
            each.name if uses[each.name] == 1 else f"{each.name} ({number})"
            for number, each in enumerate(pack.boards)
        ]
        for key, account, keys in self._everyone():
            marks = everyone.get(key)
            found = [marks.get(each.key) if marks else None for each in pack.boards]
            stars = [mark.stars if mark else 0 for mark in found]
            boards = dict(zip(labels, stars, strict=True))
            name, comment = account.name or None, _comment(keys)
            rows.append({"name": name, "comment": comment, "stars": sum(stars), "boards": boards})
        return rows

    def contests(self) -> list[Row]:
        return [
            {
                "id": contest.number,
                "title": title_of(contest),
                "game": contest.game,
                "open": contest.ends > time.time(),
                "entries": len(contest.ranked()),
                "board": contest.place or contest.terms,
                "ends": _timestamp(contest.ends),
            }
            for contest in self.snapshot.contests
        ]

    def standings(self, contest: Contest) -> list[ScoreRow]:
        state = "ends" if contest.ends > time.time() else "ended"
        day, tick = _timestamp(contest.ends)[:10], TICK_SECONDS
        with suppress(InputError):  # The contest's game may have been uninstalled.
            tick = catalog.find(contest.game).tick_seconds(deal_of(contest.deal).setup.options)
        title = f": {contest.title}" if contest.title else ""
        settings = f"contest {contest.number}{title} ({contest.terms}), {state} {day}"
        rows = []
        for place, (key, match, status, score, ticks) in enumerate(contest.ranked(), 1):
            name = self.snapshot.accounts.get(key, Account(key[:8])).name
            who = (match, key, name, contest.game)
            result = Result(*who, settings, status, score, ticks, False, day, "")
            rows.append(_score_row(result, tick, contest.number, place, None))
        return rows

    def scores(self) -> Iterator[ScoreRow]:
        """The standings of every contest, the newest first, and then all other results."""
        contests = self.snapshot.contests
        for contest in reversed(contests):
            yield from self.standings(contest)
        attempts = {each.id for contest in contests for each in contest.standings}
        places = self._club.race_places()
        for game in catalog.names():
            results = Scores(self._folder.scores).results(game)
            # A match between two people has two results with the same ID.
            first = {each.id: each for each in reversed(results)}
            last = {each.id: each for each in results}
            for result in results:
                if result.id not in attempts:
                    other = last[result.id] if first[result.id] is result else first[result.id]
                    opponent = None if other is result else other.name
                    tick = _tick_seconds(game, result.settings)
                    yield _score_row(result, tick, None, places.get(result.id), opponent)

    def _everyone(self) -> list[tuple[str, Account, list[KnownKey]]]:
        """Each member's ID, account and SSH keys, sorted by name. Those never seen come last."""
        accounts = self.snapshot.accounts
        keys: dict[str, list[KnownKey]] = {key: [] for key in accounts}
        for key, known in self._club.known_keys().items():
            keys.setdefault(self.snapshot.member_of(key), []).append(known)
        everyone = [(key, accounts.get(key, Account("")), own) for key, own in keys.items()]
        return sorted(everyone, key=lambda each: (not each[1].name, each[1].name.casefold()))

    def _last_seen(self, key: str, keys: list[KnownKey]) -> str | None:
        seen = max((each.last_seen for each in keys), default=0.0)
        if not seen:
            # Release 1.1 recorded a visit only as the modification time of the player's folder.
            with suppress(OSError):
                seen = (self._folder.players / key).stat().st_mtime
        return _timestamp(seen) if seen else None


def title_of(contest: Contest) -> str:
    is_installed = contest.game in catalog.names()
    return contest.heading(catalog.about(contest.game).title if is_installed else contest.game)


def _score_row(
    result: Result, tick: float, contest: int | None, place: int | None, opponent: str | None
) -> ScoreRow:
    shown = {
        "id": hashlib.sha256(f"{result.id} {result.player}".encode()).hexdigest()[:10],
        "name": result.name,
        "game": result.game,
        "settings": result.settings,
        "status": result.status,
        "score": result.score,
        "ticks": result.ticks,
        "seconds": round(result.ticks * tick, 2),
        "assisted": result.assisted,
        "date": result.date,
        "contest": contest,
        "place": place,
        "opponent": opponent,
    }
    return ScoreRow(result.id, result.player, shown)


@cache
def _tick_seconds(game: str, table: str) -> float:
    return tick_seconds_in(catalog.find(game), table)


def _comment(keys: list[KnownKey]) -> str:
    return "; ".join(dict.fromkeys(each.comment for each in keys if each.comment))


def _timestamp(seconds: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))
