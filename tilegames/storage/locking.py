"""A file that several processes take turns to read and replace."""

import fcntl
import os
import shlex
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.files import RECORD_LIMIT, read_text


class Lock:
    """A lock file. The system releases it when its process dies, for any reason."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._descriptor: int | None = None

    def take(self) -> bool:
        while self._descriptor is None:
            descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
            try:
                with suppress(OSError):
                    # Let everyone open the lock file, since the other player may be another user.
                    os.fchmod(descriptor, 0o666)
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                # The previous holder may have deleted the lock file since we opened it.
                with suppress(FileNotFoundError):
                    if os.path.samestat(os.fstat(descriptor), self._path.stat()):
                        self._descriptor = descriptor
            except BlockingIOError:
                return False
            finally:
                if self._descriptor is None:
                    os.close(descriptor)
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            with suppress(OSError):
                self._path.unlink()
            with suppress(OSError):
                os.close(self._descriptor)
            self._descriptor = None

    def is_free(self) -> bool:
        free = self.take()
        self.release()
        return free


class LockedFile:
    """A shared file. Its lock files and its temporary copy are hidden files beside it."""

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._path = Path(os.path.realpath(path))

    def lock(self, seat: str = "") -> Lock:
        return Lock(self._beside(f"{seat}.lock" if seat else "lock"))

    @contextmanager
    def locked(self, seconds: float) -> Iterator[None]:
        """Hold the lock, waiting up to `seconds` for it. An `OSError` becomes an `InputError`."""
        lock, deadline = self.lock(), time.monotonic() + seconds
        try:
            if self._path.exists() and not self._path.is_file():
                raise InputError(f"{self.name} is not a plain file, so it cannot be shared")
            while not lock.take():
                if time.monotonic() >= deadline:
                    raise InputError(f"{self.name} is held by a game that does not answer")
                time.sleep(0.001)
            yield
        except OSError as error:
            raise InputError(f"cannot share {self.name}: {self._cause_of(error)}") from error
        finally:
            lock.release()

    def read(self) -> str:
        return read_text(self._path, RECORD_LIMIT) if self._path.exists() else ""

    def write(self, text: str) -> None:
        # This runs on every tick, so it skips fsync. The temporary file has a fixed name, so that
        # killed processes leave at most one behind.
        draft = self._beside("tmp")
        try:
            draft.unlink(missing_ok=True)
            with draft.open("xb") as stream:
                stream.write(text.encode(errors="backslashreplace"))
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(self._path.stat().st_mode))
            draft.replace(self._path)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise

    def _cause_of(self, error: OSError) -> str:
        """Explain an error. In a sticky folder, also say how two users can share a file."""
        folder = self._path.parent
        with suppress(OSError):
            if isinstance(error, PermissionError) and folder.stat().st_mode & stat.S_ISVTX:
                return (
                    f"in a sticky folder such as {folder}, no user may replace another's file; "
                    f"run mkdir -m 777 {shlex.quote(str(folder / 'tilegames'))} "
                    "and both name a file in there"
                )
        return cause_of(error)

    def _beside(self, suffix: str) -> Path:
        return self._path.parent / f".{self._path.name}.{suffix}"
