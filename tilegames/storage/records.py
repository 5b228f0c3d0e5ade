"""Records as files."""

from pathlib import Path

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.files import MEGABYTE, RECORD_LIMIT, decode, read_text
from tilegames.engine.match import NO_ORIGIN
from tilegames.engine.record import MAGIC, MAX_TICKS, Record, dumps, loads
from tilegames.engine.text import count
from tilegames.storage.atomic import check_writable, write_atomically


def read_record(path: Path) -> Record:
    """Read a record. If its checksum is wrong, drop the fields that a replay cannot verify."""
    record = loads(read_text(path, RECORD_LIMIT), str(path))
    return record if record.intact else record._replace(origin=NO_ORIGIN, halt=None)


def write_record(path: Path, record: Record) -> None:
    write_atomically(path, readable_text(record, path))


def readable_text(record: Record, path: Path) -> str:
    """The text to write, or `InputError` if `read_record` would refuse it."""
    text = dumps(record)
    if len(text.encode(errors="backslashreplace")) > RECORD_LIMIT:
        moves = count(len(record.log), "move")
        problem = f"with {moves} and its boards, it is over {RECORD_LIMIT // MEGABYTE} MB"
    elif record.ticks > MAX_TICKS:
        problem = f"the game has lasted over {MAX_TICKS} ticks"
    else:
        return text
    raise InputError(f"cannot write {path}: {problem}, which is more than a record can hold")


def check_destination(path: Path, kind: str = "record", starts_with: str = MAGIC) -> None:
    """Raise `InputError` if a file could not be written, or exists and is of another kind."""
    try:
        if path.is_dir() or not path.parent.is_dir():
            problem = "it is a folder" if path.is_dir() else "there is no such folder"
            raise InputError(f"cannot write {path}: {problem}")
        if path.is_file():
            with path.open("rb") as stream:
                start = decode(stream.read(256))
            if start and not start.startswith(starts_with):
                raise InputError(f"{path} exists and is not a {kind}; choose another name")
        check_writable(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {cause_of(error)}") from error
