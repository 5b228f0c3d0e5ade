"""Records as files."""

from pathlib import Path

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.files import RECORD_LIMIT, read_text
from tilegames.engine.record import MAGIC, Record, dumps, loads
from tilegames.storage.atomic import write_atomically


def read_record(path: Path) -> Record:
    return loads(read_text(path, RECORD_LIMIT), str(path))


def write_record(path: Path, record: Record) -> None:
    write_atomically(path, dumps(record))


def check_destination(path: Path, kind: str = "record", starts_with: str = MAGIC) -> None:
    """Refuse now a file that could not be written, or that is something else of value."""
    try:
        if path.is_dir() or not path.parent.is_dir():
            problem = "it is a folder" if path.is_dir() else "there is no such folder"
            raise InputError(f"cannot write {path}: {problem}")
        if path.is_file():
            with path.open("rb") as stream:
                if stream.read(len(starts_with)) not in (b"", starts_with.encode()):
                    raise InputError(f"{path} exists and is not a {kind}; choose another name")
    except OSError as error:
        raise InputError(f"cannot write {path}: {cause_of(error)}") from error
