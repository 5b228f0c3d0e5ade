"""The editor's screen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tilegames.engine.board import Board
from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import Match, new_seed
from tilegames.engine.text import count
from tilegames.games import catalog
from tilegames.screens.editor.buffer import EditBuffer
from tilegames.screens.editor.document import Document
from tilegames.screens.editor.grid import EditorGrid
from tilegames.screens.editor.keys import EDITOR, KEY_LINE
from tilegames.screens.router import Destination, To
from tilegames.screens.screen import Screen, Ui
from tilegames.screens.services.jobs import Jobs
from tilegames.screens.services.notices import Notice
from tilegames.screens.widgets.chrome import paint_notice, paint_title
from tilegames.storage.drafts import EditedFile
from tilegames.storage.store import Store
from tilegames.ui.canvas import Canvas
from tilegames.ui.editing import EditorKit, Flaw
from tilegames.ui.events import Key, Mouse
from tilegames.ui.keymap import STEPS
from tilegames.ui.palette import BAD, GOOD, MUTED

_DRAFT_SECONDS = 1.0


def prepare_editor(path: Path, store: Store) -> Destination:
    game, kit = next(
        (game, kit) for game in map(catalog.find, catalog.names()) if (kit := game.workshop())
    )
    if not path.name or path.suffix.lower() == ".py":
        raise InputError(f"cannot edit {path}: the editor takes one text board, such as mine.txt")
    file = EditedFile(path, store.drafts)
    text = file.read()
    saved = Document.parse(kit.template if text is None else text)
    _require_a_board(saved, kit, path)
    return To.EDITOR, game, EditBuffer(kit, saved), file


def _require_a_board(document: Document, kit: EditorKit, path: Path) -> None:
    """A few strays are marked for mending; a file of mostly strays is something else."""
    chars = "".join(document.rows)
    strays = len(chars) - sum(chars.count(tile.char) for tile in kit.tiles)
    if strays > len(chars) // 2:
        raise InputError(f"cannot edit {path}: it does not look like a board")


class Editor(Screen):
    about = EDITOR

    def __init__(
        self, ui: Ui, game: Game[Any], buffer: EditBuffer, file: EditedFile, *, jobs: Jobs
    ) -> None:
        super().__init__(ui)
        self._jobs = jobs
        self._game, self._buffer, self._file = game, buffer, file
        self._grid = EditorGrid(buffer)
        self._saved = self._drafted = self._surveyed = buffer.document
        self._survey: Iterator[Sequence[Flaw] | None] | None = buffer.kit.survey(self._saved.rows)
        self._flaws: Sequence[Flaw] = ()
        self._brush_before_erasing = buffer.brush
        if (draft := file.read_draft()) is not None and Document.parse(draft) != self._saved:
            buffer.change(Document.parse(draft))
            self._drafted = buffer.document
            self.notices.say(
                f"Your unsaved work is back. {self.keymap.name('undo')} shows the file.", GOOD
            )

    @property
    def tick_seconds(self) -> float | None:
        return None if self._buffer.document == self._drafted else _DRAFT_SECONDS

    @property
    def thinking(self) -> bool:
        return self._survey is not None

    def tick(self) -> None:
        self._keep_draft()

    def think(self, seconds: float) -> None:
        assert self._survey
        flaws = next(self._survey, ())
        if flaws is not None:
            self._flaws, self._survey = flaws, None
            self.wake()

    def update(self) -> None:
        document = self._buffer.document
        if document.rows != self._surveyed.rows:
            self._surveyed, self._survey = document, self._buffer.kit.survey(document.rows)

    def press(self, key: Key, action: str) -> None:
        buffer, tiles = self._buffer, self._buffer.kit.tiles
        if key.char in buffer.tiles:
            buffer.anchor = None
            buffer.brush = buffer.brush if key.char == buffer.blank.char else buffer.tiles[key.char]
            buffer.type(buffer.tiles[key.char])
        elif key.char.isdecimal() and int(key.char) < len(tiles):
            buffer.brush = tiles[int(key.char)]
        elif key.name in ("backspace", "delete"):
            buffer.step(-(key.name == "backspace"), 0)
            buffer.type(buffer.blank._replace(run=(0, 0)))
        elif step := STEPS.get(action) or self._leaps().get(key.name):
            buffer.step(*step)
        elif command := self._commands().get(action):
            command()

    def point(self, mouse: Mouse) -> None:
        buffer = self._buffer
        place, brush = self._grid.place_at(*mouse[1:]), self._grid.brush_at(*mouse[1:])
        if mouse.kind == "release" and buffer.anchor:
            buffer.finish_run()
            buffer.brush = self._brush_before_erasing
        elif mouse.kind in ("up", "down"):
            buffer.step(*STEPS[mouse.kind])
        elif mouse.kind == "click" and brush is not None:
            buffer.brush = buffer.kit.tiles[brush]
        elif place and mouse.kind.endswith(("click", "drag")):
            buffer.go(place)
            if mouse.kind.endswith("click"):
                buffer.anchor, self._brush_before_erasing = buffer.cursor, buffer.brush
                buffer.brush = buffer.blank if mouse.kind == "right-click" else buffer.brush

    def paint(self, canvas: Canvas) -> None:
        col, row = self._buffer.cursor
        name = self._file.path.name + (" (unsaved)" if self._is_unsaved else "")
        paint_title(canvas, "Editor", f"{name}  {self._board().title}", f"row {row}, column {col}")
        self._grid.paint(canvas, self._flaws)
        paint_notice(canvas, self._caption())
        self.paint_keys(canvas, KEY_LINE)

    def close(self) -> None:
        self._keep_draft()
        self.notices.farewell = self._farewell

    @property
    def _is_unsaved(self) -> bool:
        return self._buffer.document != self._saved

    def _board(self) -> Board:
        return Board(self._file.path.name, self._buffer.document.text())

    def _leaps(self) -> dict[str, tuple[int, int]]:
        (col, row), rows = self._buffer.cursor, self._buffer.document.rows
        end = len(rows[row]) if row < len(rows) else 0
        return {"home": (-col, 0), "end": (end - col, 0), "pgup": (0, -10), "pgdown": (0, 10)}

    def _commands(self) -> dict[str, Callable[[], object]]:
        buffer, row = self._buffer, self._buffer.cursor[1]
        return {
            "act": self._mark_run,
            "pause": self._cancel_run,
            "undo": buffer.undo,
            "redo": buffer.redo,
            "insert-row": lambda: buffer.change(buffer.document.insert_row(row)),
            "delete-row": lambda: buffer.change(buffer.document.delete_row(row)),
            "flaw": self._go_to_next_flaw,
            "title": self._ask_for_title,
            "test": self._test,
            "save": self._save,
            "help": lambda: self.router.go(To.HELP, EDITOR),
            "quit": self._quit,
        }

    def _caption(self) -> Notice:
        buffer, key = self._buffer, self.keymap.name
        if buffer.anchor:
            return Notice(
                f"Move to the run's other end; {key('act')} draws it, Esc cancels.", MUTED
            )
        for flaw in self._flaws:
            if (flaw.col, flaw.row) == buffer.cursor:
                return Notice(flaw.cause, BAD)
        if self._flaws:
            return Notice(f"{count(len(self._flaws), 'flaw')}; {key('flaw')} goes there.", BAD)
        return Notice("No flaws found.", GOOD)

    def _mark_run(self) -> None:
        if self._buffer.anchor:
            self._buffer.finish_run()
        else:
            self._buffer.anchor = self._buffer.cursor

    def _cancel_run(self) -> None:
        self._buffer.anchor = None

    def _go_to_next_flaw(self) -> None:
        places = sorted((flaw.row, flaw.col) for flaw in self._flaws)
        onward = [place for place in places if place > self._buffer.cursor[::-1]]
        for row, col in (onward or places)[:1]:
            self._buffer.go((col, row))

    def _ask_for_title(self) -> None:
        def rename(title: str) -> None:
            self._buffer.change(self._buffer.document.titled(title))

        help = "It shows in the title bar while the board is played."
        self.router.go(To.PROMPT, "Title", help, rename, self._board().title, 60)

    def _test(self) -> None:
        self._keep_draft()
        try:
            match = Match(
                self._game, Setup(self._game.about.complete({}), new_seed(), (self._board(),))
            )
        except InputError as error:
            self.notices.refuse(error)
        else:
            self.router.go(To.TRIAL, match)

    def _save(self, then: Callable[[], None] = lambda: None, force: bool = False) -> None:
        document = self._buffer.document

        def saved(written: bool) -> None:
            if not written:
                self._ask_to_overwrite(partial(self._save, then, force=True))
                return
            self._saved = self._drafted = document
            self.notices.say(f"Saved {self._file.path.name}.", GOOD)
            then()

        self._jobs.run(partial(self._file.save, document.text(), force), saved, self.notices.refuse)

    def _ask_to_overwrite(self, overwrite: Callable[[], None]) -> None:
        text = f"Something else has changed {self._file.path.name} since you began."
        answers = {"Leave the file as it is": lambda: None, "Save over those changes": overwrite}
        if self.is_open:
            self.router.go(To.QUESTION, "Save", text, answers)

    def _keep_draft(self) -> None:
        document = self._buffer.document
        if document != self._drafted:
            self._drafted = document
            keep = partial(self._file.keep_draft, document.text())
            self._jobs.run(keep if self._is_unsaved else self._file.drop_draft)

    def _quit(self) -> None:
        if not self._is_unsaved:
            self.dismiss()
            return
        self._keep_draft()
        answers: dict[str, Callable[[], object]] = {
            "Save and quit": partial(self._save, self.dismiss),
            "Quit, keeping a draft": self.dismiss,
            "Throw the changes away": self._discard,
            "Keep editing": lambda: None,
        }
        self.router.go(To.QUESTION, "Quit", "There are unsaved changes.", answers)

    def _discard(self) -> None:
        self._buffer.change(self._saved)
        self.dismiss()

    def _farewell(self) -> str:
        path = self._file.path
        if self._is_unsaved:
            return f"Unsaved work is kept as a draft. To carry on: tilegames edit {path}"
        if not path.exists():
            return "Nothing was saved."
        return f"To play it: tilegames {self._game.about.name} --board {path}"
