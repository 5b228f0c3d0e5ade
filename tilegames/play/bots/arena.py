"""Runs a tournament of bots, alone on the same boards or against each other, on all CPU cores."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Sequence
from itertools import combinations
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, NamedTuple

from tilegames.engine.core import Bot, Setup, Status
from tilegames.engine.errors import InputError, describe
from tilegames.engine.game import Game
from tilegames.engine.match import Halt, Match
from tilegames.engine.record import Record, record_of
from tilegames.play.bots.entrants import Entrants, Program, seats_in_order
from tilegames.play.bots.host import BotHost
from tilegames.play.table import Player

MOST_TICKS = 200_000
"""The tick limit for a game, so that it ends even if no bot is ever asked to move."""
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

Contestant = Program | str
"""A user's bot, or the name of one of the game's built-in opponents."""


class Fixture(NamedTuple):
    """One game that the arena is to play."""

    game: Game[Any]
    setup: Setup
    deal: int
    numbers: Sequence[int]
    """Each contestant's place in the list of entries, in the order of the seats."""
    contestants: Sequence[Contestant]
    seconds: float


class SeatResult(NamedTuple):
    """How one contestant did in one game."""

    status: Status
    score: int
    fault: bool = False
    gave_up: bool = False


class Outcome(NamedTuple):
    """How a fixture ended."""

    results: Sequence[SeatResult]
    """Each contestant's result, in the order of the seats."""
    record: Record
    log: str = ""
    """What the bots printed, with their tracebacks."""


Played = Sequence[tuple[Fixture, Sequence[SeatResult]]]


def play_out(player: Player[Any]) -> Match[Any]:
    """Play a match at full speed, until its first board is won or the first life is lost."""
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
    """The games to play. With two sides, each pair of bots plays every deal, alternating sides."""
    sides = 2 if game.about.versus else 1
    return [
        Fixture(game, setup, deal, order, [contestants[n] for n in order], seconds)
        for group in combinations(range(len(contestants)), sides)
        for deal, setup in enumerate(deals)
        for order in [group[::-1] if deal % 2 else group]
    ]


def outcomes(games: Sequence[Fixture]) -> Generator[tuple[Fixture, Outcome], None, None]:
    """Play each game in a process of its own, and yield the outcomes as they come.

    A game whose process is killed is played once more. Closing the iterator ends every process.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    waiting = deque((fixture, False) for fixture in games)
    running: dict[Connection, tuple[BaseProcess, Fixture, bool]] = {}
    try:
        while waiting or running:
            # Run two games on each core, because a game spends half its time waiting for its bots.
            while waiting and len(running) < 2 * (cores or 1):
                fixture, is_retry = waiting.popleft()
                pipe, worker = _start_worker(fixture)
                running[pipe] = (worker, fixture, is_retry)
            ready = wait(list(running))
            for pipe in [each for each in running if each in ready]:
                worker, fixture, is_retry = running[pipe]
                outcome = _receive(pipe, worker)
                del running[pipe]
                if outcome or is_retry:
                    yield fixture, outcome or _abandoned(fixture)
                else:
                    waiting.appendleft((fixture, True))
    finally:
        for worker, _, _ in running.values():
            worker.kill()
            worker.join()


def _start_worker(fixture: Fixture) -> tuple[Connection, BaseProcess]:
    # A forked worker already has the game and its boards, so it costs almost nothing to start.
    context = multiprocessing.get_context("fork")
    pipe, workers_end = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(fixture, workers_end), daemon=True)
    # Hold signals back until the worker has dropped our handlers, or it would print a traceback.
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        with workers_end:
            worker.start()
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    return pipe, worker


def _receive(pipe: Connection, worker: BaseProcess) -> Outcome | None:
    """A worker's outcome, or None if it was killed."""
    try:
        with pipe:
            outcome: Outcome | Exception = pipe.recv()
    except (EOFError, OSError):
        return None
    finally:
        worker.kill()
        worker.join()
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _work(fixture: Fixture, pipe: Connection) -> None:
    for number in STOP_SIGNALS:
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, STOP_SIGNALS)
    Thread(target=_exit_with_the_arena, daemon=True).start()
    try:
        pipe.send(_play(fixture))
    except InputError as error:
        pipe.send(InputError(str(error)))
    except Exception as bug:
        pipe.send(RuntimeError(describe(bug)))


def _exit_with_the_arena() -> None:
    if arena := multiprocessing.parent_process():
        arena.join()
        os._exit(1)


def _play(fixture: Fixture) -> Outcome:
    game, match = fixture.game, Match(fixture.game, fixture.setup)
    seated = dict(zip(seats_in_order(match), fixture.contestants, strict=False))
    programs = {seat: each for seat, each in seated.items() if isinstance(each, Program)}
    opponents = {seat: each for seat, each in seated.items() if isinstance(each, str)}
    bots = dict(game.bots(match.setup))
    bots |= {seat: _own_opponent(game, match.setup, name, seat) for seat, name in opponents.items()}
    host = BotHost(match, Entrants(programs, fixture.seconds), None)
    match.bot_names |= opponents
    match = play_out(host.seat(match, bots))
    results = []
    for seat in seated:
        status, score = game.standing(match.state, match.tick, seat)
        if seat == host.at_fault:
            results.append(SeatResult(Status.LOST, 0, fault=True))
        elif host.at_fault:
            results.append(SeatResult(Status.WON, score))
        else:
            results.append(SeatResult(status, score, gave_up=host.gave_up))
    return Outcome(results, record_of(match), host.log)


def _abandoned(fixture: Fixture) -> Outcome:
    """The outcome of a game whose process was killed twice. No one wins it."""
    match = Match(fixture.game, fixture.setup)
    names = " and ".join(each.name for each in fixture.contestants if isinstance(each, Program))
    reason = f"the process that ran {names or 'the game'} was killed twice, so no one wins"
    match.halt = Halt(Status.OVER, reason, is_fault=True)
    results = [SeatResult(Status.OVER, 0, isinstance(c, Program)) for c in fixture.contestants]
    return Outcome(results, record_of(match))


def _own_opponent(game: Game[Any], setup: Setup, name: str, seat: str) -> Bot[Any]:
    """The built-in opponent `name`, playing the given seat.

    The options choose only the human's seat, so try each seat for the human until this one is free.
    """
    seats = tuple(game.seats(setup))
    asking = [{each.name: s} for each in game.about.options if each.values == seats for s in seats]
    for choice in [{}, *asking]:
        options = {**setup.options, own_opponents(game)[name]: name, **choice}
        if bot := game.bots(setup._replace(options=options)).get(seat):
            return bot
    raise InputError(f"{game.about.title}'s {name} opponent cannot play {seat}")


def standings(names: Sequence[str], played: Played) -> dict[int, dict[str, Any]]:
    """The totals for each contestant's number, best first. A tie goes to the earlier entry."""
    rows: list[dict[str, Any]] = [
        {"bot": name, "played": 0, "won": 0, "score": 0, "faults": 0} for name in names
    ]
    for fixture, results in played:
        for number, result in zip(fixture.numbers, results, strict=True):
            row = rows[number]
            row["played"] += 1
            row["won"] += result.status is Status.WON
            row["score"] += result.score
            row["faults"] += result.fault
    ranks = [(-row["won"], -row["score"], row["faults"]) for row in rows]
    return {number: rows[number] for number in sorted(range(len(rows)), key=ranks.__getitem__)}
