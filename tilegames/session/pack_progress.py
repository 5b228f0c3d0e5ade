"""A player's progress in one game: the chosen pack, the boards won, and those left unfinished."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from tilegames.engine.comments import layered_options, own_options, own_seed
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.identity import ByBoard, layout_part
from tilegames.engine.match import Match
from tilegames.engine.options import Options
from tilegames.engine.packs.bundled import bundled_names, bundled_pack
from tilegames.engine.packs.pack import Pack, PackedBoard
from tilegames.engine.stars import MOST_STARS
from tilegames.session.dealing import BoardsLeft, run_from
from tilegames.session.jobs import Jobs
from tilegames.session.starter import Starter
from tilegames.storage.choices import Choice
from tilegames.storage.progress import Mark
from tilegames.storage.saves import Save
from tilegames.storage.store import Store
from tilegames.storage.worker import Lane


class _PackOnDisk(NamedTuple):
    names: list[str]
    pack: Pack | None
    options: Options
    left: BoardsLeft
    troubles: list[InputError]


class PackProgress:
    """The data for a game's menu page and its map of boards. It is empty until `load` finishes."""

    def __init__(self, game: Game[Any], store: Store, jobs: Jobs, remote: bool) -> None:
        self.game = game
        self.pack_names: list[str] = []
        self.pack: Pack | None = None
        self.options: dict[str, Any] = {}
        """The options chosen in the menus, where they differ from the defaults."""
        self.marks: Mapping[str, Mark] = {}
        self.stars: Mapping[str, int] = {}
        self._left = BoardsLeft(game, None)
        self._store, self._jobs, self._remote = store, jobs, remote
        self._unread = 0
        self._waiting: Callable[[], object] | None = None

    def load(self, pack: str = "") -> None:
        """Start reading a pack and the player's stars. The default is the pack last chosen."""
        self._unread += 2
        marks = partial(self._store.progress.marks, self.game)
        self._jobs.run(marks, self._found_marks, self._failed, Lane.SCORES)
        # Read after pending saves, so that the game that was just left is included.
        self._jobs.run(
            lambda: self._jobs.run(
                partial(self._read, pack), self._found, self._failed, Lane.READING
            )
        )

    def when_loaded(self, action: Callable[[], object]) -> None:
        """Run an action now, or as soon as `load` has finished."""
        self._waiting = action
        self._count_read(0)

    def remember(self, pack: str | None = None) -> None:
        """Store the options, and the pack if one is given, as the player's choice."""
        name, options = self.game.about.name, dict(self.options)
        self._jobs.run(partial(self._store.choices.remember, name, pack, options))

    def options_of(self, packed: PackedBoard) -> Options:
        """The options that a board sets for itself."""
        with suppress(InputError):  # The error is reported when the board is played.
            return {} if packed.is_slow else own_options(self.game.about, packed.board)
        return {}

    def save_of(self, packed: PackedBoard) -> Save | None:
        options = layered_options(self.game.about, self.options_of(packed), self._for_packs())
        return self._left.save_of(packed.key, options)

    def play(self, starter: Starter, pack: Pack, number: int, seed: str) -> None:
        """Resume a board's saved game, or else start the board with its preview's `seed`."""
        if not starter.has_bots and (save := self.save_of(pack.boards[number])):
            starter.resume(save)
        else:
            starter.start(self.dealer(pack, number, seed))

    def run(self, starter: Starter, pack: Pack, number: int) -> None:
        """Start a campaign at one board."""
        starter.start(partial(run_from, self.game, pack, number, self._for_packs(), None))

    def dealer(self, pack: Pack, number: int, seed: str) -> Callable[[], Match[Any]]:
        """A function, to be run off the loop, that deals one board with the chosen options."""
        chosen = self._for_packs()

        def deal() -> Match[Any]:
            fixed = own_seed(pack.boards[number].board)
            return pack.match(self.game, number, chosen, seed=fixed or seed)

        return deal

    def _for_packs(self) -> Options:
        about = self.game.about
        unfit = {about.board_option, *(option.name for option in about.options if option.path)}
        return {name: value for name, value in self.options.items() if name not in unfit}

    def _read(self, wanted: str) -> _PackOnDisk:
        game, store = self.game, self._store
        found = _PackOnDisk(store.library.names(game), None, {}, BoardsLeft(game, store.saves), [])
        choice = Choice("", {})
        try:
            choice = store.choices.of(game.about)
        except InputError as error:
            found.troubles.append(error)
        for name in filter(None, (wanted or choice.pack, *found.names[:1])):
            try:
                found = found._replace(pack=store.library.open(game, name, not self._remote))
                break
            except InputError as error:
                # If the remembered pack has been removed, use the default without an error.
                if wanted or name in found.names:
                    found.troubles.append(error)
        return found._replace(options=choice.options)

    def _found(self, found: _PackOnDisk) -> None:
        self.pack_names, self.pack, self._left = found.names, found.pack, found.left
        self.options = self.options or dict(found.options)
        for trouble in found.troubles:
            self._jobs.report(trouble)
        self._count_read(1)

    def _found_marks(self, marks: ByBoard[Mark]) -> None:
        self.marks, self.stars = marks, marks.map(lambda mark: mark.stars)
        self._count_read(1)

    def _failed(self, error: Exception) -> None:
        self._jobs.report(error)
        self._count_read(1)

    def _count_read(self, read: int) -> None:
        self._unread -= read
        if self._waiting and not self._unread:
            action, self._waiting = self._waiting, None
            action()


def stars_on_offer(game: Game[Any], store: Store) -> int:
    """The most stars for the bundled packs and any other boards won. This reads those packs."""
    keys = {each.key for name in bundled_names(game) for each in bundled_pack(game, name).boards}
    others = set(store.progress.stars(game)) - keys - set(map(layout_part, keys))
    return MOST_STARS * (len(keys) + len(others))
