"""Matches and races under way on a server, kept so that they outlast a restart or a crash."""

import json
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.files import RECORD_LIMIT, read_text
from tilegames.engine.match import Match
from tilegames.engine.record import Record, dumps, loads
from tilegames.engine.restore import FindGame, restore
from tilegames.storage.atomic import make_folder, write_atomically
from tilegames.storage.locking import Lock

_MATCH, _RACE = "tilegames match 1", "tilegames race 1"
_LONGEST_HEAD = 8192


class Holder(NamedTuple):
    """The player whom a seat belongs to."""

    key: str
    name: str


class Racer(NamedTuple):
    """A player in a race, as stored in its file."""

    key: str
    name: str
    place: int
    """The racer's place among those who have won, or 0."""
    out: bool
    """Whether the racer has forfeited."""


def match_text(record: Record, holders: Mapping[str, Holder]) -> str:
    return f"{_MATCH}\n{json.dumps(holders)}\n{dumps(record)}"


def race_text(records: Sequence[Record], racers: Sequence[Racer]) -> str:
    return f"{_RACE}\n{json.dumps(racers)}\n{json.dumps(list(map(dumps, records)))}\n"


def read_match(path: Path, find_game: FindGame) -> tuple[Match[Any], dict[str, Holder]]:
    with _reading(path, _MATCH) as (seats, save):
        holders = {seat: Holder(*map(str, holder)) for seat, holder in seats.items()}
        match = restore(loads(save, str(path)), find_game, str(path))
        if set(holders) != set(match.game.seats(match.setup)):
            raise ValueError
        return match, holders


def read_race(path: Path, find_game: FindGame) -> list[tuple[Match[Any], Racer]]:
    with _reading(path, _RACE) as (racers, saves):
        return [
            (
                restore(loads(save, str(path)), find_game, str(path)),
                Racer(str(key), str(name), int(place), bool(out)),
            )
            for (key, name, place, out), save in zip(racers, json.loads(saves), strict=True)
        ]


@contextmanager
def _reading(path: Path, first_line: str) -> Iterator[tuple[Any, str]]:
    try:
        first, people, rest = read_text(path, RECORD_LIMIT).split("\n", 2)
        if first != first_line:
            raise InputError(f"{path} is not a {path.suffix[1:]} that this tilegames can open")
        yield json.loads(people), rest
    except (ValueError, TypeError, AttributeError):
        raise InputError(f"{path} is damaged") from None


class MatchFolder:
    """The folder of matches and races. Several servers may share it, so each file has a lock."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks: dict[str, Lock] = {}

    def claim(self, name: str) -> bool:
        """Take a file's lock unless another server has it, and return whether we hold it."""
        if name not in self._locks:
            make_folder(self._folder)
            lock = Lock(self._folder / f".{name}.lock")
            try:
                if lock.take():
                    self._locks[name] = lock
            except OSError as error:
                raise InputError(f"cannot write in {self._folder}: {cause_of(error)}") from error
        return name in self._locks

    def release(self, name: str) -> None:
        if lock := self._locks.pop(name, None):
            lock.release()

    def write(self, name: str, text: str) -> None:
        if self.claim(name):
            write_atomically(self._folder / name, text)

    def drop(self, name: str) -> None:
        if name in self._locks:
            with suppress(OSError):
                (self._folder / name).unlink()
            self.release(name)

    def unclaimed(self, keys: Container[str]) -> list[Path]:
        """The files with a player who has one of these SSH keys, unless this server holds them."""
        paths = [path for path in _files(self._folder) if path.name not in self._locks]
        return [path for path in paths if any(holder.key in keys for holder in _holders(path))]


def holders_in(folder: Path) -> list[Holder]:
    return [holder for path in _files(folder) for holder in _holders(path) if holder.key]


def _files(folder: Path) -> list[Path]:
    return sorted(filter(Path.is_file, [*folder.glob("*.match"), *folder.glob("*.race")]))


def _holders(path: Path) -> list[Holder]:
    with suppress(OSError, ValueError, TypeError, LookupError), path.open("rb") as stream:
        stream.readline(_LONGEST_HEAD)
        people = json.loads(stream.readline(_LONGEST_HEAD))
        listed = people.values() if isinstance(people, dict) else people
        return [Holder(str(each[0]), str(each[1])) for each in listed]
    return []
