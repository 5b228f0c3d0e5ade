"""The choice of a level to copy, when `tilegames edit` is given a level set."""

import os
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from tilegames.engine.board import Board
from tilegames.engine.game import Game
from tilegames.screens.editor.buffer import EditBuffer
from tilegames.screens.editor.checker import match_on
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.menu import MENU_KEYS, Item
from tilegames.screens.widgets.page import PreviewPage
from tilegames.screens.widgets.preview import PreviewRequest
from tilegames.session.jobs import Jobs
from tilegames.storage.drafts import EditedFile
from tilegames.storage.store import Store


class LevelsPage(PreviewPage):
    """Lists the levels of a set. Choosing one edits a copy of it, in the current folder."""

    title = "Editor"

    def __init__(
        self,
        ui: Ui,
        path: Path,
        game: Game[Any],
        levels: Sequence[Board],
        store: Store,
        jobs: Jobs,
    ) -> None:
        super().__init__(ui, jobs)
        self.subtitle = f"{path.name}: choose a level to copy"
        self._path, self._game, self._levels = path, game, levels
        self._drafts, self._jobs = store.drafts, jobs
        help = "You edit a copy, so the set stays as it is."
        self._items = [
            Item(f"{number:>3}  {level.title}", partial(self._copy, number), help=help)
            for number, level in enumerate(levels)
        ]

    def items(self) -> Sequence[Item]:
        return self._items

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("quit", "quit"))

    def preview_request(self) -> PreviewRequest:
        level = self._levels[self.menu.index]
        return PreviewRequest(self.menu.index, partial(match_on, self._game, level, "preview"))

    def _copy(self, number: int) -> None:
        def open_new_file() -> EditedFile:
            stem = f"{self._path.stem}-{number}"
            names = (f"{stem}-{copy}.txt" if copy > 1 else f"{stem}.txt" for copy in count(1))
            file = EditedFile(Path(next(n for n in names if not os.path.lexists(n))), self._drafts)
            file.open()
            return file

        def edit(file: EditedFile) -> None:
            if self.is_open:
                self.dismiss()
                self.notices.say(f"This is a copy. Saving it makes the file {file.path}.")
                buffer = EditBuffer(self._game.editor_kit(), self._levels[number].text)
                self.go.editor(self._game, buffer, file)

        self._jobs.run(open_new_file, edit, self.notices.refuse)
