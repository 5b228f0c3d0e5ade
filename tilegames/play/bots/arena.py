"""Sets bots against the same deals, or against each other, on every core."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from tilegames.engine.core import Bot, Setup, Status
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Halt, Match
from tilegames.engine.record import Record, record_of
from tilegames.engine.restore import FindGame
from tilegames.play.bots.entrants import Entrants, Program, seats_in_order
from tilegames.play.bots.host import BotHost
from tilegames.play.table import Player

MOST_TICKS = 200_000
"""A game in which no one is ever asked to move ends too."""

Contestant = Program | str
"""A string names one of the game's own opponents."""


class Fixture(NamedTuple):
    game: str
    setup: Setup
    deal: int
    numbers: Sequence[int]
    """Of the contestants, seat by seat."""
    contestants: Sequence[Contestant]
    seconds: float


class Outcome(NamedTuple):
    fixture: Fixture
    results: Sequence[tuple[bool, int, str]]
    """For each seat: whether it won, its score, and its fault if it had one."""
    record: Record


def play_out(player: Player[Any]) -> Match[Any]:
    """At full speed. Like a script, it is one board and one life."""
    table = player.table
    try:
        for _ in range(MOST_TICKS):
            if table.match.status is not Status.PLAYING:
                break
            table.tick()
        else:
            table.match.halt = Halt(Status.OVER, f"Stopped after {MOST_TICKS:,} ticks")
    finally:
        table.leave(player)
    match: Match[Any] = table.match
    return match


def own_opponents(game: Game[Any]) -> dict[str, str]:
    """The names of the computer's players, each with the option that picks it."""
    people = dict(game.about.versus)
    return {
        value: option.name
        for option in game.about.options
        if option.name in people and isinstance(option.values, tuple)
        for value in option.values
        if value != people[option.name]
    }


def fixtures(
    game: Game[Any], deals: Sequence[Setup], contestants: Sequence[Contestant], seconds: float
) -> list[Fixture]:
    """In a game for two, each pair meets on every deal, and they change sides each time."""
    sides = 2 if game.about.versus else 1
    return [
        Fixture(game.about.name, setup, deal, order, [contestants[n] for n in order], seconds)
        for group in combinations(range(len(contestants)), sides)
        for deal, setup in enumerate(deals)
        for order in [group[::-1] if deal % 2 else group]
    ]


def outcomes(games: Sequence[Fixture], find_game: FindGame) -> Iterator[Outcome]:
    """As they finish."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # A worker spends half its time waiting for its bots, and all of it for one that hangs.
    workers = min(len(games), 2 * (cores or 1))
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.Pool(workers, signal.signal, ignore_ctrl_c) as pool:
        yield from pool.imap_unordered(partial(_play, find_game), games)


def _play(find_game: FindGame, fixture: Fixture) -> Outcome:
    game = find_game(fixture.game)
    match = Match(game, fixture.setup)
    seated = dict(zip(seats_in_order(match), fixture.contestants, strict=False))
    programs = {seat: each for seat, each in seated.items() if isinstance(each, Program)}
    bots = dict(game.bots(match.setup))
    for seat, name in seated.items():
        if isinstance(name, str):
            bots[seat] = _own_opponent(game, match.setup, name, seat)
    host = BotHost(match, Entrants(programs, fixture.seconds), None)
    match = play_out(host.seat(match, bots))
    results = []
    for seat in seated:
        status, score = game.standing(match.state, match.tick, seat)
        if match.halt and seat == host.at_fault:
            results.append((False, 0, match.halt.reason))
        else:
            results.append((status is Status.WON or bool(host.at_fault), score, ""))
    return Outcome(fixture, results, record_of(match))


def _own_opponent(game: Game[Any], setup: Setup, name: str, seat: str) -> Bot[Any]:
    """The computer takes the seat that the player does not ask for, so try asking for each."""
    seats = tuple(game.seats(setup))
    asking = [{each.name: s} for each in game.about.options if each.values == seats for s in seats]
    for choice in [{}, *asking]:
        options = {**setup.options, own_opponents(game)[name]: name, **choice}
        if bot := game.bots(setup._replace(options=options)).get(seat):
            return bot
    raise InputError(f"{game.about.title}'s {name} opponent cannot play {seat}")


def standings(names: Sequence[str], finished: Sequence[Outcome]) -> list[dict[str, Any]]:
    """The best first. Of two that are level, the one entered first."""
    rows: list[dict[str, Any]] = [
        {"bot": name, "played": 0, "won": 0, "score": 0, "faults": 0} for name in names
    ]
    for fixture, results, _ in finished:
        for number, (won, score, fault) in zip(fixture.numbers, results, strict=True):
            gained = {"played": 1, "won": won, "score": score, "faults": bool(fault)}
            rows[number].update({name: rows[number][name] + more for name, more in gained.items()})
    return sorted(rows, key=lambda row: (-row["won"], -row["score"], row["faults"]))
