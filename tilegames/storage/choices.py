"""What a player last chose in the menus. The command line never reads this."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from tilegames.engine.about import About
from tilegames.engine.errors import InputError
from tilegames.engine.files import BOARD_LIMIT, read_text
from tilegames.engine.options import Option, Options, Value
from tilegames.storage.atomic import make_folder, write_atomically

FORMAT_VERSION = 1


class Choice(NamedTuple):
    """The pack and the options that were last chosen for one game."""

    pack: str
    options: Options
    """Only the options that differ from the defaults."""

    def usable(self, about: About) -> "Choice":
        """This choice without options that name files, or that the game no longer accepts."""
        kept = {}
        for option in about.options:
            try:
                if option.name in self.options and not option.path:
                    kept[option.name] = option.check(self.options[option.name])
            except InputError:
                continue
        return self._replace(options=kept)


class Choices:
    """Reads and writes `choices.json`. With no path, as for a guest, it keeps them in memory."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._games: dict[str, Choice] = {}

    def read(self) -> dict[str, Choice]:
        """Each game's choice, ending with the game that was chosen most recently."""
        if self._path and self._path.is_file():
            try:
                data: Any = json.loads(read_text(self._path, BOARD_LIMIT))
                if data["version"] > FORMAT_VERSION:
                    raise InputError(f"{self._path} is from a newer tilegames; upgrade to use it")
                self._games = {
                    game: Choice(str(each["pack"]), dict(each["options"]))
                    for game, each in data["games"].items()
                }
            except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
                raise InputError(f"{self._path} is damaged; mend or delete it") from None
        return dict(self._games)

    def of(self, about: About) -> Choice:
        return self.read().get(about.name, Choice("", {})).usable(about)

    def change(self, game: str, option: Option, value: Value) -> None:
        options = {**self.read().get(game, Choice("", {})).options, option.name: value}
        if value == option.default or option.path:
            del options[option.name]
        self.remember(game, options=options)

    def remember(self, game: str, pack: str | None = None, options: Options | None = None) -> None:
        games = self.read()
        old = games.pop(game, Choice("", {}))
        new = Choice(
            old.pack if pack is None else pack, old.options if options is None else options
        )
        if list(self._games.items())[-1:] == [(game, new)]:
            return
        self._games = games | {game: new}
        if self._path:
            stored = {name: each._asdict() for name, each in self._games.items()}
            make_folder(self._path.parent)
            text = json.dumps({"version": FORMAT_VERSION, "games": stored}, indent=1)
            write_atomically(self._path, f"{text}\n")
