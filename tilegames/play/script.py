"""Plays text commands without a terminal, at full speed."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tilegames.engine.commands import REWIND, normalise, numbers, ticks_to_rewind
from tilegames.engine.core import Status
from tilegames.engine.errors import BadCommand, Refused
from tilegames.engine.match import Match
from tilegames.engine.record import MAX_TICKS
from tilegames.play.table import Player, Table


def play_script(
    player: Player[Any],
    text: str,
    source: str = "script",
    on_refusal: Callable[[str], None] = lambda message: None,
) -> Match[Any]:
    """Play until the script or board ends. Return the last match, as `setup` starts a new one."""
    table: Table[Any] = player.table
    for number, step in _steps(table.match, text, source):
        if table.match.status is not Status.PLAYING:
            continue  # Keep parsing, so that a malformed later line is still reported.
        if isinstance(step, int):
            if table.match.tick + step > MAX_TICKS:
                raise BadCommand(f"{source}:{number}: a game lasts at most {MAX_TICKS} ticks")
            _wait(table, step)
            continue
        try:
            table.make(player, step)
        except Refused as refusal:
            on_refusal(f"{source}:{number}: {step}: {refusal}")
    return table.match


def parse_line(match: Match[Any], line: str) -> Sequence[str | int]:
    """The commands of one line, with a wait as its number of ticks."""
    verb = line.split()[0].lower()
    if verb == "wait":
        (ticks,) = numbers(normalise(line, ["wait N"]))
        if ticks < 0:
            raise BadCommand("time only runs forward: wait takes 0 or more")
        return [ticks]
    if verb == REWIND and match.can.rewind:
        return [f"{REWIND} {ticks_to_rewind(line)}"]
    if match.is_assist(verb):
        return [normalise(line, [verb])]
    return match.game.parse(line)


def _steps(match: Match[Any], text: str, source: str) -> Iterator[tuple[int, str | int]]:
    for number, raw in enumerate(text.split("\n"), 1):
        line = raw.partition("#")[0].strip()
        try:
            steps = parse_line(match, line) if line else ()
        except BadCommand as error:
            raise BadCommand(f"{source}:{number}: {error}") from None
        for step in steps:
            yield number, step


def _wait(table: Table[Any], ticks: int) -> None:
    if not table.match.can.real_time:
        table.match.wait(ticks)
        return
    for _ in range(ticks):
        if table.match.status is not Status.PLAYING:
            return
        table.tick()
