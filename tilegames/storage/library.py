"""The packs that can be asked for by name: bundled, added, and other programs' own."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.game import Game
from tilegames.engine.packs.bundled import bundled_names, bundled_pack
from tilegames.engine.packs.contents import MAX_UNPACKED
from tilegames.engine.packs.pack import Pack
from tilegames.engine.packs.reading import name_of_pack, pack_files, read_pack
from tilegames.engine.shelf import natural_order
from tilegames.engine.text import did_you_mean, quoted
from tilegames.storage.atomic import make_folder


class Library:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def names(self, game: Game[Any]) -> list[str]:
        return list(self._places(game))

    def open(self, game: Game[Any], choice: str, paths: bool = True) -> Pack:
        """Names come first, so `./name` is the way to say a folder. Remote play has no `paths`."""
        places = self._places(game)
        for name, place in places.items():
            if name.casefold() == choice.casefold():
                return read_pack(game, place, name) if place else bundled_pack(game, name)
        looks_like_a_path = "/" in choice or Path(choice).suffix
        if looks_like_a_path and not paths:
            raise InputError("files are not allowed in remote play: --pack takes a pack's name")
        if paths and (looks_like_a_path or os.path.lexists(choice)):
            return read_pack(game, Path(choice))
        advice = did_you_mean(choice, list(places)) or f" It has: {', '.join(places) or 'none'}."
        raise InputError(f"{game.about.title} has no pack {quoted(choice)}.{advice}")

    def add(self, game: Game[Any], path: Path) -> Pack:
        """Copy a pack in, whole or not at all. What is checked is the copy."""
        name, files = name_of_pack(path), pack_files(game, path)
        if not name or name.startswith(".") or not name.isprintable():
            raise InputError(f"a pack cannot be called {quoted(name)}; rename {path}")
        if name.casefold() in map(str.casefold, self.names(game)):
            raise InputError(
                f"{game.about.title} has a pack called {quoted(name)} already; "
                "rename this one, or remove that one first"
            )
        if sum(file.size for file in files) > MAX_UNPACKED:
            raise InputError(f"{path} is too large to copy; play it where it is, with --pack")
        pack = read_pack(game, path)
        for number in range(len(pack.boards)):
            pack.match(game, number, seed="check")
        folder = self._folder / game.about.name
        draft = folder / f".{os.urandom(6).hex()}.tmp"
        try:
            for file in files:
                copy = draft / file.name
                if copy.suffix.lower() not in (*game.board_suffixes, *game.slow_suffixes, ".toml"):
                    copy = copy.with_name(copy.name + game.board_suffixes[0])
                make_folder(copy.parent)
                copy.write_bytes(file.read(MAX_UNPACKED))
            read_pack(game, draft, name)
            draft.rename(folder / name)
        except OSError as error:
            raise InputError(f"cannot copy {path} to {folder}: {cause_of(error)}") from error
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        return self.open(game, name)

    def remove(self, game: Game[Any], choice: str) -> None:
        """Progress stays, since it follows the boards."""
        added = {name.casefold(): place for name, place in self._added(game).items()}
        if not (place := added.get(choice.casefold())):
            have = f"these were: {', '.join(self._added(game))}" if added else "none was"
            raise InputError(f"no pack {quoted(choice)} was added to {game.about.title}; {have}")
        gone = place.with_name(f".{os.urandom(6).hex()}.tmp")
        place.rename(gone)
        shutil.rmtree(gone) if gone.is_dir() and not gone.is_symlink() else gone.unlink()

    def _places(self, game: Game[Any]) -> dict[str, Path | None]:
        """A bundled pack has no place."""
        places: dict[str, Path | None] = dict.fromkeys(bundled_names(game))
        others = {name_of_pack(path): path for path in game.system_packs()}
        for name, place in (*self._added(game).items(), *others.items()):
            places.setdefault(name, place)
        return places

    def _added(self, game: Game[Any]) -> dict[str, Path]:
        found: list[Path] = []
        with suppress(OSError):
            found += (self._folder / game.about.name).glob("[!.]*")
        found.sort(key=lambda path: natural_order(path.name))
        return {name_of_pack(path): path for path in found}
