"""Stores each board's fastest win, and the pars that the solver has found."""

import json
from contextlib import suppress
from pathlib import Path

from tilegames.engine.record import Record
from tilegames.storage.atomic import make_folder, write_atomically
from tilegames.storage.records import write_record

PAR_FORMAT_VERSION = 1


class GhostFiles:
    """One player's fastest wins. Each is a record, in a file named `GAME-BOARD-TICKS.record`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def fastest(self, game: str, board: str) -> Path | None:
        wins = self._wins(game, board)
        return wins[min(wins)] if wins else None

    def add(self, board: str, ticks: int, record: Record) -> None:
        """Keep a win if it is the fastest, and delete the one that it beats."""
        earlier = self._wins(record.game, board)
        if all(ticks < other for other in earlier):
            make_folder(self._folder)
            write_record(self._folder / f"{record.game}-{board}-{ticks}.record", record)
            for path in earlier.values():
                path.unlink(missing_ok=True)

    def _wins(self, game: str, board: str) -> dict[int, Path]:
        paths = self._folder.glob(f"{game}-{board}-*.record")
        by_ticks = {path.stem.rpartition("-")[2]: path for path in paths}
        return {int(ticks): path for ticks, path in by_ticks.items() if ticks.isdecimal()}


class ParFiles:
    """The pars found for boards that have none of their own, in a small JSON file each."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, game: str, board: str) -> int | None:
        """The par, 0 if the solver found no win, or None if it has not been tried."""
        # Treat an unreadable file as missing, since the par can be found again.
        with suppress(OSError, ValueError, LookupError, TypeError):
            return max(0, int(json.loads(self._path(game, board).read_bytes())["par"]))
        return None

    def write(self, game: str, board: str, par: int) -> None:
        make_folder(self._folder)
        write_atomically(
            self._path(game, board), json.dumps({"version": PAR_FORMAT_VERSION, "par": par})
        )

    def _path(self, game: str, board: str) -> Path:
        return self._folder / f"{game}-{board}.json"
