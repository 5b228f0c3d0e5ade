"""Turns a record back into a match."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from tilegames.engine.commands import HINT, REDO, UNDO
from tilegames.engine.errors import InputError, Refused
from tilegames.engine.game import Game
from tilegames.engine.history import LifeHistory
from tilegames.engine.match import Entry, Match, kind_of_assist
from tilegames.engine.record import Record
from tilegames.engine.text import quoted

FindGame = Callable[[str], Game[Any]]


def replay(record: Record, find_game: FindGame, source: str) -> Match[Any]:
    """Rebuild a match by playing every move and tick of its record."""
    with blaming(source):
        return _played(opening(record, find_game), record)


def restore(record: Record, find_game: FindGame, source: str) -> Match[Any]:
    """Rebuild the same match as `replay`, but faster, from a snapshot if there is one."""
    if not record.intact:
        return replay(record, find_game, source)
    with blaming(source):
        match = opening(record, find_game)
    try:
        if not match.can.real_time:
            _play_surviving_moves(match, record.log)
        # A game with undo needs its earlier states, so it is replayed.
        elif record.frozen is None or match.can.undo:
            return _played(match, record)
        else:
            match.state = match.game.thaw(match.setup, record.frozen)
            match.game.report(match.state, record.ticks)  # This raises if the snapshot is damaged.
            if match.can.rewind:
                match.history = _history(match, record.history)
    except Exception:
        # The snapshot is unusable, so replay the whole record.
        return replay(record, find_game, source)
    match.tick, match.log, match.halt = record.ticks, record.log.copy(), record.halt
    commands = {command for _, command in record.log}
    match.assists = frozenset(map(kind_of_assist, filter(match.is_assist, commands)))
    return match


@contextmanager
def blaming(source: str) -> Iterator[None]:
    """Add the name of the record's file to any `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"cannot play {source}: {error}") from error
    except MemoryError:
        raise InputError(f"there is not enough memory to play {source}") from None


def opening(record: Record, find_game: FindGame) -> Match[Any]:
    """The match that a record describes, as it was before its first move."""
    game = find_game(record.game)
    if record.rules > game.rules_version:
        raise InputError(f"it needs a newer {game.about.title}; upgrade to open it")
    if record.rules < game.rules_version:
        game = game.rules_for(record.rules)
    match = Match(game, record.setup._replace(options=game.about.complete(record.setup.options)))
    for command in {command for _, command in record.log}:
        if not match.is_assist(command) and list(game.parse(command)) != [command]:
            raise InputError(f"{quoted(command)} is not a single move")
    match.id, match.rejected, match.origin = record.id, record.rejected, record.origin
    match.bot_names = dict(record.bot_names)
    return match


def play_entry(match: Match[Any], entry: Entry) -> None:
    tick, command = entry
    match.wait(tick - match.tick)
    try:
        match.play(command)
    except Refused as refusal:
        raise InputError(f"its move {quoted(command)} on tick {tick} fails: {refusal}") from None


def _history(match: Match[Any], frozen: Any) -> LifeHistory[Any]:
    """Rebuild a save's rewind history. An older save has none, so rewinding replays its log."""
    game, state = match.game, match.state
    if frozen is None:
        return LifeHistory(game, state, earliest=game.ticks_in_life(state) + 1)
    return LifeHistory.thaw(game, match.setup, frozen, state)


def _played(match: Match[Any], record: Record) -> Match[Any]:
    for entry in record.log:
        play_entry(match, entry)
    match.wait(record.ticks - match.tick)
    match.halt = record.halt
    return match


def _play_surviving_moves(match: Match[Any], log: list[Entry]) -> None:
    """Replay a puzzle quickly, by skipping the moves that were undone and never redone."""
    made: list[Entry] = []
    undone: list[Entry] = []
    for entry in log:
        if entry[1] == UNDO:
            undone.append(made.pop())
        elif entry[1] == REDO:
            made.append(undone.pop())
        elif entry[1] != HINT:
            made.append(entry)
            undone.clear()
    for tick, command in [*made, *reversed(undone)]:
        match.tick = tick
        match.play(command)
    for _ in undone:
        match.play(UNDO)
