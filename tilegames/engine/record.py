"""The record of a match, as readable text. A save is a record too."""

import json
import zlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from tilegames.engine.board import Board
from tilegames.engine.core import Setup, Status
from tilegames.engine.errors import InputError
from tilegames.engine.match import NO_ORIGIN, Entry, Halt, Match, Origin
from tilegames.engine.text import quoted

FORMAT_VERSION = 1
MAGIC = "tilegames record"
MAX_TICKS = 10_000_000
"""This is 23 days of play. A larger number must be a mistake, and would take long to replay."""

_FIELDS = {"game": str, "rules": int, "id": str, "seed": str}
_FIELDS |= {"ticks": int, "rejected": int, "score": int, "options": dict}


class Record(NamedTuple):
    """Everything needed to replay a match: its setup and its log of commands."""

    game: str
    rules: int
    id: str
    setup: Setup
    log: list[Entry]
    ticks: int
    rejected: int
    score: int
    """Stored only so that lists of saves can show it without a replay."""
    frozen: Any = None
    """The last state, from `Game.freeze`, so that resuming need not replay the log."""
    origin: Origin = NO_ORIGIN
    halt: Halt | None = None
    bot_names: Mapping[str, str] = {}
    """The name of the bot in each seat that had one."""
    history: Any = None
    """The `LifeHistory` leading up to `frozen`, so that a resumed game can be rewound at once."""
    edited: bool = False
    """Whether the file has a checksum that does not match."""
    intact: bool = True
    """Whether the file's checksum matches. If not, only the setup and the moves are trusted."""


def record_of(match: Match[Any], resumable: bool = False) -> Record:
    """Record a match as it stands. Only a `resumable` record keeps boards not yet reached."""
    game, setup = match.game, match.setup
    if not resumable:
        setup = setup._replace(boards=setup.boards[: game.boards_needed(match.state)])
    return Record(
        game=game.about.name,
        rules=game.rules_version,
        id=match.id,
        setup=setup,
        log=match.log.copy(),
        ticks=match.tick,
        rejected=match.rejected,
        score=match.score,
        frozen=game.freeze(match.state) if resumable else None,
        history=match.history.freeze(match.state) if resumable and match.history else None,
        origin=match.origin,
        halt=match.halt,
        bot_names=match.bot_names,
    )


def dumps(record: Record) -> str:
    fields = record._asdict() | {"seed": record.setup.seed, "options": dict(record.setup.options)}
    lines = [f"{MAGIC} {FORMAT_VERSION}"]
    lines += [f"{name} {json.dumps(fields[name])}" for name in _FIELDS]
    if record.origin != NO_ORIGIN:
        lines.append(f"origin {json.dumps(record.origin._asdict())}")
    if record.halt:
        lines.append(f"halt {json.dumps(record.halt)}")
    if record.bot_names:
        lines.append(f"bots {json.dumps(record.bot_names)}")
    if record.frozen is not None:
        lines.append(f"state {json.dumps(record.frozen, separators=(',', ':'))}")
        if record.history:
            lines.append(f"history {json.dumps(record.history, separators=(',', ':'))}")
    for board in record.setup.boards:
        lines += [f"board {json.dumps(board.name)}", ":" + board.text.replace("\n", "\n:")]
    lines += ["moves", *(f"{tick} {command}" for tick, command in record.log), "end"]
    lines.insert(1, _check_line(lines))
    return "\n".join([*lines, ""])


def _check_line(others: list[str]) -> str:
    """The checksum line. It ignores spaces at the ends of lines, since editors strip them."""
    text = "\n".join(line.rstrip(" ") for line in "\n".join(others).split("\n"))
    crc = zlib.crc32(text.encode(errors="backslashreplace"))
    return f'check "{crc:08x}"'


def loads(text: str, source: str) -> Record:
    """Read a record, or raise `InputError` naming `source` and the cause."""
    lines = text.strip().split("\n")
    _check_frame(lines, source)
    numbered = enumerate(lines[1:-1], 2)
    fields, boards = _read_head(numbered, source)
    intact = lines[1] == _check_line([lines[0], *lines[2:]])
    return Record(
        **{name: fields[name] for name in ("game", "rules", "id", "ticks", "rejected", "score")},
        setup=Setup(fields["options"], fields["seed"], boards),
        log=_read_log(numbered, fields["ticks"], source),
        frozen=fields.get("state"),
        history=fields.get("history"),
        origin=_origin(fields.get("origin", {}), source),
        halt=_halt(fields["halt"], source) if "halt" in fields else None,
        bot_names=_bot_names(fields.get("bots")),
        edited="check" in fields and not intact,
        intact=intact,
    )


def _origin(given: Any, source: str) -> Origin:
    if isinstance(given, dict):
        origin = NO_ORIGIN._replace(
            **{name: given[name] for name in Origin._fields if name in given}
        )
        if list(map(type, origin)) == list(map(type, NO_ORIGIN)):
            return origin
    raise InputError(f"{source} is damaged: its 'origin' line is wrong")


def _bot_names(given: Any) -> dict[str, str]:
    """Read the `bots` field. The names are only for display, so a damaged field is ignored."""
    return {seat: str(name) for seat, name in given.items()} if isinstance(given, dict) else {}


def _halt(given: Any, source: str) -> Halt:
    try:
        status, reason, is_fault = given
        return Halt(Status(status), str(reason), bool(is_fault))
    except (TypeError, ValueError):
        raise InputError(f"{source} is damaged: its 'halt' line is wrong") from None


def _check_frame(lines: list[str], source: str) -> None:
    version = lines[0].removeprefix(MAGIC).strip()
    if lines == [""]:
        raise InputError(f"{source} is empty")
    if not lines[0].startswith(MAGIC) or not version.isdecimal() or len(version) > 9:
        raise InputError(f"{source} is not a tilegames record")
    if int(version) > FORMAT_VERSION:
        raise InputError(f"{source} is from a newer tilegames; upgrade to open it")
    if lines[-1] != "end":
        raise InputError(f"{source} is cut short")


def _read_head(
    lines: Iterator[tuple[int, str]], source: str
) -> tuple[dict[str, Any], tuple[Board, ...]]:
    fields: dict[str, Any] = {}
    boards: list[tuple[str, list[str]]] = []
    for number, line in lines:
        if line.rstrip() == "moves":
            break
        if line.startswith(":") and boards:
            boards[-1][1].append(line[1:])
            continue
        name, _, value = line.partition(" ")
        try:
            fields[name] = json.loads(value)
        except (ValueError, RecursionError):
            raise InputError(f"{source}:{number}: cannot make sense of {quoted(line)}") from None
        if name == "board":
            boards.append((str(fields[name]), []))
    for name, kind in (_FIELDS | {"board": str}).items():
        if type(fields.get(name)) is not kind:
            raise InputError(f"{source} is damaged: its '{name}' line is missing or wrong")
    if not (fields["id"].isalnum() and 0 <= fields["ticks"] <= MAX_TICKS):
        raise InputError(f"{source} is damaged: its 'id' or 'ticks' line is wrong")
    return fields, tuple(Board(name, "\n".join(rows)) for name, rows in boards)


def _read_log(lines: Iterator[tuple[int, str]], ticks: int, source: str) -> list[Entry]:
    log: list[Entry] = []
    earliest = 0
    for number, line in lines:
        tick, _, command = line.rstrip().partition(" ")
        if not (tick.isdecimal() and len(tick) < 10 and earliest <= int(tick) <= ticks):
            raise InputError(f"{source}:{number}: {quoted(line)} is not a move in time order")
        earliest = int(tick)
        log.append((earliest, command))
    return log
