"""A file browser for games that use a whole file, such as a photo, as the board."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from platformdirs import user_pictures_dir

from tilegames.engine.errors import InputError, cause_of
from tilegames.engine.game import Game
from tilegames.engine.match import Match, new_seed
from tilegames.engine.options import Options
from tilegames.engine.shelf import natural_order
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.menu import Item
from tilegames.screens.widgets.page import PreviewPage
from tilegames.screens.widgets.path_prompt import dropped_path
from tilegames.screens.widgets.preview import PreviewRequest
from tilegames.session.jobs import Jobs
from tilegames.session.starter import Starter
from tilegames.storage.worker import Lane
from tilegames.ui.events import Key

_MOST_LISTED = 2000


class FilesPage(PreviewPage):
    """Lists the files whose suffix is in the game's `slow_suffixes`. Choosing a file plays it."""

    menu_width = 31

    def __init__(
        self, ui: Ui, game: Game[Any], options: Options, starter: Starter, jobs: Jobs
    ) -> None:
        """The file is played with `options`, which are not changed."""
        super().__init__(ui, jobs)
        self.title = game.own_board_words
        self._game, self._options, self._starter, self._jobs = game, options, starter, jobs
        self._folder, self._seed = Path(), new_seed()
        self._files: list[Path] = []
        self._items: list[Item] = []
        self._jobs.run(self._first_listing, self._show, self.notices.refuse, Lane.READING)

    def items(self) -> Sequence[Item]:
        ask = partial(self.go.path_prompt, "Open", "A file or a folder. You can drop one here.")
        help = "Type a path, or drop a file on this window."
        return [*self._items, Item("Type a path...", partial(ask, self._typed), help=help)]

    @property
    def takes_text(self) -> bool:
        return True

    def press(self, key: Key, action: str) -> None:
        if key.pasted:
            self._typed(dropped_path(key.char))
        else:
            super().press(key, action)

    def preview_request(self) -> PreviewRequest | None:
        if self.menu.index >= len(self._files):
            return None
        path = self._files[self.menu.index]
        return PreviewRequest(path, partial(self._deal, path), path.name, solved=True)

    def _deal(self, path: Path) -> Match[Any]:
        options = {**self._options, self._game.about.board_option: str(path)}
        return Match(self._game, self._starter.setup(self._game, options, self._seed))

    def _play(self, path: Path) -> None:
        self._starter.start(partial(self._deal, path))

    def _typed(self, text: str) -> None:
        path = self._folder / os.path.expanduser(text)
        self._starter.fetch(
            partial(os.path.isdir, path),
            lambda is_folder: self._enter(path) if is_folder else self._play(path),
        )

    def _enter(self, folder: Path) -> None:
        self._starter.fetch(partial(self._listing, folder), self._show)

    def _first_listing(self) -> tuple[Path, list[Path], list[Path]]:
        """List the current or the pictures folder if either has playable files, or else home."""
        for place in (os.curdir, user_pictures_dir()):
            with suppress(InputError):
                if (listing := self._listing(Path(place)))[1]:
                    return listing
        return self._listing(Path(os.path.expanduser("~")))

    def _listing(self, folder: Path) -> tuple[Path, list[Path], list[Path]]:
        """A folder's full path, the files in it that can be played, and the folders in it."""
        try:
            folder = Path(os.path.abspath(folder))  # noqa: PTH100 (resolve would follow links)
            names = sorted((path.name for path in folder.iterdir()), key=natural_order)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot read {folder}: {cause_of(error)}") from error
        paths = [folder / name for name in names if not name.startswith(".")]
        files = [path for path in paths if path.suffix.lower() in self._game.slow_suffixes]
        # Only plain files, since previewing a pipe would wait for ever.
        return folder, list(filter(os.path.isfile, files)), list(filter(os.path.isdir, paths))

    def _show(self, listing: tuple[Path, list[Path], list[Path]]) -> None:
        self._folder, files, folders = listing
        self._files, self.menu.index = files[:_MOST_LISTED], 0
        self.subtitle = str(self._folder)
        play, enter = "Enter plays this one.", "Enter opens this folder."
        self._items = [
            *(Item(path.name, partial(self._play, path), help=play) for path in self._files),
            *(
                Item(f"{path.name}/", partial(self._enter, path), help=enter)
                for path in folders[:_MOST_LISTED]
            ),
            Item("../", partial(self._enter, self._folder.parent), help="The folder above."),
        ]
        if len(files) > _MOST_LISTED or len(folders) > _MOST_LISTED:
            self.notices.say(f"Only the first {_MOST_LISTED} are listed. Type a path for others.")
