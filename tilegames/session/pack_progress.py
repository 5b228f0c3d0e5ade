"""Where a player stands in one game: the pack in hand, what is won, and what was left."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from tilegames.engine.comments import own_options, own_seed
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Match
from tilegames.engine.options import Options
from tilegames.engine.packs.pack import Pack, PackedBoard
from tilegames.session.dealing import BoardsLeft
from tilegames.session.jobs import Jobs
from tilegames.session.starter import Starter
from tilegames.storage.choices import Choice
from tilegames.storage.progress import Mark
from tilegames.storage.saves import Save
from tilegames.storage.store import Store
from tilegames.storage.worker import Lane


class _Found(NamedTuple):
    names: list[str]
    pack: Pack | None
    options: Options
    left: BoardsLeft
    troubles: list[InputError]


class PackProgress:
    """It is read off the loop. Until `load` has finished, it is empty."""

    def __init__(self, game: Game[Any], store: Store, jobs: Jobs, remote: bool) -> None:
        self.game = game
        self.pack_names: list[str] = []
        self.pack: Pack | None = None
        self.options: dict[str, Any] = {}
        """The chosen ones that differ from the defaults."""
        self.marks: dict[str, Mark] = {}
        self.stars: dict[str, int] = {}
        self._left = BoardsLeft(game, None)
        self._store, self._jobs, self._remote = store, jobs, remote
        self._unread = 0
        self._waiting: Callable[[], object] | None = None

    def load(self, pack: str = "") -> None:
        """With no `pack`, take the one last chosen."""
        self._unread += 2
        marks = partial(self._store.progress.marks, self.game)
        self._jobs.run(marks, self._found_marks, self._failed, Lane.SCORES)
        self._jobs.run(  # In the lane of saves, so as to find the game that was just left.
            lambda: self._jobs.run(
                partial(self._read, pack), self._found, self._failed, Lane.READING
            )
        )

    def when_loaded(self, action: Callable[[], object]) -> None:
        """For a key that came before the disk's answer."""
        self._waiting = action
        self._settle(0)

    def remember(self, pack: str | None = None) -> None:
        name, options = self.game.about.name, dict(self.options)
        self._jobs.run(partial(self._store.choices.remember, name, pack, options))

    def options_of(self, packed: PackedBoard) -> Options:
        """Those that a board sets for itself."""
        with suppress(InputError):  # Playing it says what is wrong.
            return {} if packed.is_slow else own_options(self.game.about, packed.board)
        return {}

    def save_of(self, packed: PackedBoard) -> Save | None:
        return self._left.save_of(packed.key, {**self._for_packs(), **self.options_of(packed)})

    def play(self, starter: Starter, pack: Pack, number: int, seed: str) -> None:
        """Carry on with a board that was left, or else deal it as its preview showed it."""
        if not starter.has_bots and (save := self.save_of(pack.boards[number])):
            starter.resume(save)
        else:
            starter.start(self.dealer(pack, number, seed))

    def dealer(self, pack: Pack, number: int, seed: str) -> Callable[[], Match[Any]]:
        chosen = self._for_packs()

        def deal() -> Match[Any]:
            fixed = own_seed(pack.boards[number].board)
            return pack.match(self.game, number, chosen, seed=fixed or seed)

        return deal

    def _for_packs(self) -> Options:
        about = self.game.about
        unfit = {about.board_option, *(option.name for option in about.options if option.path)}
        return {name: value for name, value in self.options.items() if name not in unfit}

    def _read(self, wanted: str) -> _Found:
        game, store = self.game, self._store
        found = _Found(store.library.names(game), None, {}, BoardsLeft(game, store.saves), [])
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
                if wanted or name in found.names:  # A pack that has been removed is no trouble.
                    found.troubles.append(error)
        return found._replace(options=choice.options)

    def _found(self, found: _Found) -> None:
        self.pack_names, self.pack, self._left = found.names, found.pack, found.left
        self.options = self.options or dict(found.options)
        for trouble in found.troubles:
            self._jobs.report(trouble)
        self._settle(1)

    def _found_marks(self, marks: dict[str, Mark]) -> None:
        self.marks, self.stars = marks, {key: mark.stars for key, mark in marks.items()}
        self._settle(1)

    def _failed(self, error: Exception) -> None:
        self._jobs.report(error)
        self._settle(1)

    def _settle(self, read: int) -> None:
        self._unread -= read
        if self._waiting and not self._unread:
            action, self._waiting = self._waiting, None
            action()
