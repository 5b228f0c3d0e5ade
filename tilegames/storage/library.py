"""The packs that can be opened by name: bundled ones, added ones, and other programs' levels."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tilegames.engine.errors import BoardError, InputError, cause_of
from tilegames.engine.game import Game
from tilegames.engine.packs.bundled import bundled_names, bundled_pack
from tilegames.engine.packs.contents import MAX_UNPACKED, composed
from tilegames.engine.packs.pack import Pack
from tilegames.engine.packs.reading import name_of_pack, pack_files, read_pack
from tilegames.engine.shelf import natural_order
from tilegames.engine.text import did_you_mean, quoted
from tilegames.storage.atomic import make_folder
from tilegames.storage.locking import Lock

_OLD = ".old"
"""While a pack is being replaced, its old copy is kept as `.NAME.old`."""


class Library:
    """Finds packs by name, and stores a copy of each added pack in its own folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def names(self, game: Game[Any]) -> list[str]:
        return list(self._places(game))

    def open(self, game: Game[Any], choice: str, paths: bool = True) -> Pack:
        """Open a pack by name or, if `paths` allows, by path. `./name` always means a path."""
        places = self._places(game)
        if name := _name_in(places, choice):
            place = places[name]
            return read_pack(game, _source_in(place), name) if place else bundled_pack(game, name)
        looks_like_a_path = "/" in choice or Path(choice).suffix
        if looks_like_a_path and not paths:
            raise InputError("files are not allowed in remote play: --pack takes a pack's name")
        if paths and (looks_like_a_path or os.path.lexists(choice)):
            return read_pack(game, Path(choice))
        advice = did_you_mean(choice, list(places)) or f" It has: {', '.join(places) or 'none'}."
        raise InputError(f"{game.about.title} has no pack {quoted(choice)}.{advice}")

    def add(self, game: Game[Any], path: Path, replace: bool = False) -> Pack:
        """Check a pack and copy it in. If this fails, the library is as it was."""
        name, files = name_of_pack(path), pack_files(game, path)
        if not name or name.startswith(".") or not name.isprintable():
            raise InputError(f"a pack cannot be called {quoted(name)}; rename {path}")
        if sum(file.size for file in files) > MAX_UNPACKED:
            raise InputError(f"{path} is too large to copy; play it where it is, with --pack")
        self._place_for(game, name, replace)
        pack = read_pack(game, path)
        try:
            for number in range(len(pack.boards)):
                pack.match(game, number, seed="check")
        except BoardError as error:
            cause = str(error).rstrip(".")
            raise BoardError(f"{cause} (it was read as a board of {game.about.title})") from None
        with self._changing(game) as draft:
            place = self._place_for(game, name, replace)
            for file in files:
                make_folder((draft / file.name).parent)
                (draft / file.name).write_bytes(file.read(MAX_UNPACKED))
            read_pack(game, _source_in(draft), name)
            if os.path.lexists(place):
                place.rename(place.with_name(f".{name}{_OLD}"))
            draft.rename(place.with_name(name))
        return self.open(game, name)

    def remove(self, game: Game[Any], choice: str) -> None:
        """Delete an added pack. Its stars stay, since they are stored by each board's content."""
        with self._changing(game) as doomed:
            added = self._added(game)
            if not (name := _name_in(added, choice)):
                have = f"these were: {', '.join(added)}" if added else "none was"
                title = game.about.title
                raise InputError(f"no pack {quoted(choice)} was added to {title}; {have}")
            added[name].rename(doomed)

    def _place_for(self, game: Game[Any], name: str, replace: bool) -> Path:
        """Where a pack of this name is to be copied, or `InputError` if the name is taken."""
        added, title = self._added(game), game.about.title
        if not (taken := _name_in(self._places(game), name)):
            return self._folder / game.about.name / name
        if taken not in added:
            raise InputError(f"{title} has a pack called {quoted(taken)} already; rename this one")
        if not replace:
            raise InputError(
                f"{title} has a pack called {quoted(taken)} already; "
                f"to update it, run: tilegames packs add {game.about.name} FILE --replace"
            )
        return added[taken]

    @contextmanager
    def _changing(self, game: Game[Any]) -> Iterator[Path]:
        """Lock a game's folder, and yield an unused path there that is deleted afterwards."""
        folder = self._folder / game.about.name
        make_folder(folder)
        lock = Lock(folder / ".lock")
        try:
            if not lock.take():
                raise InputError(f"another command is changing {folder}; try again when it ends")
            try:
                _tidy(folder)
                yield folder / ".draft.tmp"
            finally:
                _tidy(folder)
                lock.release()
        except OSError as error:
            raise InputError(f"cannot change {folder}: {cause_of(error)}") from error

    def _places(self, game: Game[Any]) -> dict[str, Path | None]:
        """Each pack's path, by name. A bundled pack's is None."""
        places: dict[str, Path | None] = dict.fromkeys(bundled_names(game))
        others = {name_of_pack(path): path for path in game.system_packs()}
        for name, place in (*self._added(game).items(), *others.items()):
            places.setdefault(name, place)
        return places

    def _added(self, game: Game[Any]) -> dict[str, Path]:
        folder, found = self._folder / game.about.name, {}
        with suppress(OSError):
            # A command that was killed halfway through a replacement leaves only the old copy.
            found = {composed(_name_of_old(path)): path for path in folder.glob(f".*{_OLD}")}
            found |= {name_of_pack(path): path for path in folder.glob("[!.]*")}
        return {name: found[name] for name in sorted(found, key=natural_order)}


def _name_in(packs: dict[str, Any], choice: str) -> str | None:
    return next((name for name in packs if name.casefold() == composed(choice).casefold()), None)


def _name_of_old(path: Path) -> str:
    return path.name[1:].removesuffix(_OLD)


def _source_in(place: Path) -> Path:
    """The path to read an added pack from: its only file if it has just one, or its folder."""
    with suppress(OSError, ValueError):
        (only,) = place.glob("[!.]*")
        if only.is_file():
            return only
    return place


def _tidy(folder: Path) -> None:
    """Delete unfinished copies, and restore any old pack whose replacement was interrupted."""
    for old in folder.glob(f".*{_OLD}"):
        if not os.path.lexists(place := folder / _name_of_old(old)):
            old.rename(place)
    for path in (*folder.glob(".*.tmp"), *folder.glob(f".*{_OLD}")):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path, ignore_errors=True)
        else:
            path.unlink()
