"""Asks users' programs for their moves between the ticks of a match."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from tilegames.engine.core import Status
from tilegames.engine.errors import BadCommand, InputError, Refused
from tilegames.engine.match import Halt, Match
from tilegames.engine.text import printable, quoted
from tilegames.play.bots.entrants import Entrants, Program, seats_in_order
from tilegames.play.bots.program import BotFault, RunningProgram
from tilegames.play.policy import WITH_BOTS
from tilegames.play.table import Host, Player, Table
from tilegames.storage.worker import IoWorker, Lane, Post

MOST_QUESTIONS = 10_000
_TICKS_TO_SEE_A_MOVE = 3
_BRAIN = ""
"""The dict key for the user's program that steers robots. A bot's key is the name of its seat."""


class BotHost(Host):
    """The host of a match in which users' programs play seats or steer the game's robots.

    With `post`, programs are called from a worker thread. Without it, each call blocks.
    """

    policy = WITH_BOTS

    def __init__(self, match: Match[Any], entrants: Entrants, post: Post | None) -> None:
        self.at_fault: str | None = None
        """The seat whose program was stopped for a fault."""
        self.gave_up = False
        """Whether a bot ended a puzzle by answering `None`."""
        self._worker, self._is_live = IoWorker(post), post is not None
        self._programs: dict[str, RunningProgram] = {}
        for seat, program in entrants.programs.items():
            self._programs[seat] = RunningProgram(program, f"{match.setup.seed}/{seat}", entrants)
        match.bot_names = {seat: program.name for seat, program in entrants.programs.items()}
        if brain := match.game.brain_named_by(match.setup.options):
            if not os.path.isfile(brain.path):  # noqa: PTH113 (Path.is_file can raise)
                raise InputError(f"cannot read {brain.path}: there is no such file")
            program = Program(brain.path, (), brain.function)
            self._programs[_BRAIN] = RunningProgram(
                program, match.setup.seed, entrants, as_objects=True
            )
        self._order = list(entrants.programs)
        self._questions: Counter[str] = Counter()
        self._to_ask: list[str] = []
        self._movers = self._ticks_seen = 0
        self._awaited: str | None = None
        self._only_bots = False
        """True if no person has a seat, so that the game can wait for a slow program."""

    def seat(self, match: Match[Any], bots: Mapping[str, Any] | None = None) -> Player[Any]:
        """Create the `Table`, and give the viewer every seat that no bot or computer player has."""
        own = match.game.bots(match.setup) if bots is None else bots
        table = Table(match, {s: bot for s, bot in own.items() if s not in self._programs}, self)
        player = table.join(seat for seat in table.human_seats if seat not in self._programs)
        self._only_bots = not player.seats
        return player

    @property
    def log(self) -> str:
        """What each program printed, and its traceback, under its name."""
        programs = self._programs.values()
        return "\n\n".join(f"=== {each.name} ===\n{each.log}" for each in programs if each.log)

    def tick(self, table: Table[Any]) -> None:
        if self._awaited is None or not (self._only_bots or self._awaited == _BRAIN):
            self._tick(table)

    def left(self, player: Player[Any]) -> None:
        for program in self._programs.values():
            program.process.kill()
            self._worker.run(program.process.close, _ignore, _ignore, Lane.READING)

    def _tick(self, table: Table[Any]) -> None:
        if self._only_bots and not self._ticks_seen:
            self._ticks_seen = 1
            self._begin_round(table)  # As in a script, a move can come before the first tick.
            return
        self._ticks_seen += 1
        if table.match.can.real_time or not self._only_bots:
            table.pass_tick()
        elif self._is_live and self._ticks_seen % _TICKS_TO_SEE_A_MOVE:
            return
        self._begin_round(table)

    def _begin_round(self, table: Table[Any]) -> None:
        if self._awaited is None:
            if self._movers > 1:
                self._order.reverse()  # Seats that move on one tick take it in turn to go first.
            self._movers = 0
            self._to_ask = [*self._order, _BRAIN] if _BRAIN in self._programs else [*self._order]
            self._ask_next(table)

    def _ask_next(self, table: Table[Any]) -> None:
        match = table.match
        while self._to_ask and match.status is Status.PLAYING:
            seat = self._to_ask.pop(0)
            calls = _calls(match, seat)
            # Load the robot program before it is needed, so that an error in it shows at once.
            if calls or (seat == _BRAIN and not self._questions[seat]):
                self._awaited = seat
                self._questions[seat] += 1
                job = partial(self._programs[seat].call, calls)
                answered = partial(self._answered, table, seat, match.state)
                self._worker.run(job, answered, partial(self._failed, table, seat), Lane.READING)
                return

    def _answered(self, table: Table[Any], seat: str, asked_of: object, answers: list[Any]) -> None:
        match, self._awaited = table.match, None
        try:
            if answers and match.status is Status.PLAYING:
                self._play(table, seat, answers, is_stale=match.state is not asked_of)
        except BotFault as fault:
            self._failed(table, seat, fault)
            return
        if seat != _BRAIN and self._questions[seat] >= MOST_QUESTIONS and not match.finished:
            match.halt = Halt(Status.OVER, f"Stopped after {MOST_QUESTIONS:,} questions")
        table.announce()
        self._ask_next(table)

    def _play(self, table: Table[Any], seat: str, answers: Sequence[Any], is_stale: bool) -> None:
        match, answer = table.match, answers[0]
        if seat != _BRAIN and answer is None:
            if not match.can.real_time:
                name = self._programs[seat].name
                match.halt = Halt(Status.OVER, f"{name} returned no move, and so gave up")
                self.gave_up = True
            return
        shown = answer if isinstance(answer, str) else repr(answer)
        try:
            if seat == _BRAIN:
                answer = match.game.brain_command(answers)
            if not isinstance(answer, str):
                raise BadCommand("an answer is one move, as text, or None")
            match.play(table.checked_move([seat], answer))
            if seat != _BRAIN:
                self._movers += 1
        except (BadCommand, Refused) as error:
            # A person may have moved while the bot was thinking.
            if isinstance(error, BadCommand) or not is_stale:
                what = "" if seat == _BRAIN else f" {quoted(shown)}"
                raise BotFault(f"answered{what} wrongly: {error}") from None

    def _failed(self, table: Table[Any], seat: str, fault: Exception) -> None:
        if not isinstance(fault, BotFault):
            raise fault
        match, program = table.match, self._programs[seat]
        self._awaited, self._to_ask = None, []
        program.process.kill()
        if match.finished:
            return
        status = {_BRAIN: Status.OVER, seats_in_order(match)[0]: Status.LOST}.get(seat, Status.WON)
        self.at_fault = seat
        match.halt = Halt(status, printable(f"{program.name} {fault}"), is_fault=True)
        table.announce()


def _calls(match: Match[Any], seat: str) -> Sequence[Sequence[Any]]:
    """The arguments of each call that a program must answer now. Empty if it may not move."""
    game, state, tick = match.game, match.state, match.tick
    if seat == _BRAIN:
        return game.brain_calls(state)
    if not game.can_move(state, seat, tick):
        return ()
    status, score = game.standing(state, tick, seat)
    legal, side = list(game.moves(state)), {}
    if len(game.seats(match.setup)) > 1:
        legal = [move for move in legal if game.seat_of(state, move) in (None, seat)]
        side = {"side": seat}
    seen = game.report_for_seat(state, tick, seat)
    common = {"game": game.about.name, "status": status.value, "score": score, "tick": tick}
    return [[{**common, "rejected": match.rejected, **seen, "legal": legal, **side}]]


def _ignore(_: object) -> None:
    pass
