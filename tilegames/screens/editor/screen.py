"""The editor's screen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tilegames.engine.board import Board
from tilegames.engine.canvas import Canvas
from tilegames.engine.editing import Flaw, Workshop
from tilegames.engine.errors import InputError
from tilegames.engine.events import Key, Mouse
from tilegames.engine.game import Game, Setup
from tilegames.engine.keymap import STEPS
from tilegames.engine.match import Match, new_seed
from tilegames.engine.palette import BAD, GOOD, MUTED
from tilegames.engine.text import count
from tilegames.games import catalog
from tilegames.screens.arcade import Arcade, Opening
from tilegames.screens.chrome import Notice, paint_notice, paint_title
from tilegames.screens.dialog import Prompt, Question
from tilegames.screens.editor.desk import Desk
from tilegames.screens.editor.document import Document
from tilegames.screens.editor.keys import EDITOR, KEY_LINE
from tilegames.screens.editor.sheet import Sheet
from tilegames.screens.editor.trial import Trial
from tilegames.screens.help import Help
from tilegames.screens.screen import Screen
from tilegames.storage.drafts import EditedFile
from tilegames.storage.store import Store

_DRAFT_SECONDS = 1.0


def prepare_editor(path: Path, store: Store) -> Opening:
    game, workshop = next(
        (game, workshop)
        for game in map(catalog.find, catalog.names())
        if (workshop := game.workshop())
    )
    if not path.name or path.suffix.lower() == ".py":
        raise InputError(f"cannot edit {path}: the editor takes one text board, such as mine.txt")
    file = EditedFile(path, store.drafts)
    text = file.read()
    saved = Document.parse(workshop.template if text is None else text)
    _require_a_board(saved, workshop, path)
    return lambda arcade: arcade.push(Editor(arcade, game, Desk(workshop, saved), file))


def _require_a_board(document: Document, workshop: Workshop, path: Path) -> None:
    """A few strays are marked for mending; a file of mostly strays is something else."""
    chars = "".join(document.rows)
    strays = len(chars) - sum(chars.count(tile.char) for tile in workshop.tiles)
    if strays > len(chars) // 2:
        raise InputError(f"cannot edit {path}: it does not look like a board")


class Editor(Screen):
    about = EDITOR

    def __init__(self, arcade: Arcade, game: Game[Any], desk: Desk, file: EditedFile) -> None:
        super().__init__(arcade)
        self._game, self._desk, self._file = game, desk, file
        self._sheet = Sheet(desk)
        self._saved = self._drafted = self._surveyed = desk.document
        self._survey: Iterator[Sequence[Flaw] | None] | None = desk.workshop.survey(
            self._saved.rows
        )
        self._flaws: Sequence[Flaw] = ()
        self._brush_before_erasing = desk.brush
        if (draft := file.read_draft()) is not None and Document.parse(draft) != self._saved:
            desk.change(Document.parse(draft))
            self._drafted = desk.document
            arcade.say(
                f"Your unsaved work is back. {self.keymap.name('undo')} shows the file.", GOOD
            )

    @property
    def tick_seconds(self) -> float | None:
        return None if self._desk.document == self._drafted else _DRAFT_SECONDS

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
            self.arcade.wake()

    def update(self) -> None:
        document = self._desk.document
        if document.rows != self._surveyed.rows:
            self._surveyed, self._survey = document, self._desk.workshop.survey(document.rows)

    def press(self, key: Key, action: str) -> None:
        desk, tiles = self._desk, self._desk.workshop.tiles
        if key.char in desk.tiles:
            desk.anchor = None
            desk.brush = desk.brush if key.char == desk.blank.char else desk.tiles[key.char]
            desk.type(desk.tiles[key.char])
        elif key.char.isdecimal() and int(key.char) < len(tiles):
            desk.brush = tiles[int(key.char)]
        elif key.name in ("backspace", "delete"):
            desk.step(-(key.name == "backspace"), 0)
            desk.type(desk.blank._replace(run=(0, 0)))
        elif step := STEPS.get(action) or self._leaps().get(key.name):
            desk.step(*step)
        elif command := self._commands().get(action):
            command()

    def point(self, mouse: Mouse) -> None:
        desk = self._desk
        place, brush = self._sheet.place_at(*mouse[1:]), self._sheet.brush_at(*mouse[1:])
        if mouse.kind == "release" and desk.anchor:
            desk.finish_run()
            desk.brush = self._brush_before_erasing
        elif mouse.kind in ("up", "down"):
            desk.step(*STEPS[mouse.kind])
        elif mouse.kind == "click" and brush is not None:
            desk.brush = desk.workshop.tiles[brush]
        elif place and mouse.kind.endswith(("click", "drag")):
            desk.go(place)
            if mouse.kind.endswith("click"):
                desk.anchor, self._brush_before_erasing = desk.cursor, desk.brush
                desk.brush = desk.blank if mouse.kind == "right-click" else desk.brush

    def paint(self, canvas: Canvas) -> None:
        col, row = self._desk.cursor
        name = self._file.path.name + (" (unsaved)" if self._is_unsaved else "")
        paint_title(canvas, "Editor", f"{name}  {self._board().title}", f"row {row}, column {col}")
        self._sheet.paint(canvas, self._flaws)
        paint_notice(canvas, self._caption())
        self.paint_keys(canvas, KEY_LINE)

    def close(self) -> None:
        self._keep_draft()
        self.arcade.farewell = self._farewell

    @property
    def _is_unsaved(self) -> bool:
        return self._desk.document != self._saved

    def _board(self) -> Board:
        return Board(self._file.path.name, self._desk.document.text())

    def _leaps(self) -> dict[str, tuple[int, int]]:
        (col, row), rows = self._desk.cursor, self._desk.document.rows
        end = len(rows[row]) if row < len(rows) else 0
        return {"home": (-col, 0), "end": (end - col, 0), "pgup": (0, -10), "pgdown": (0, 10)}

    def _commands(self) -> dict[str, Callable[[], object]]:
        desk, arcade, row = self._desk, self.arcade, self._desk.cursor[1]
        return {
            "act": self._mark_run,
            "pause": self._cancel_run,
            "undo": desk.undo,
            "redo": desk.redo,
            "insert-row": lambda: desk.change(desk.document.insert_row(row)),
            "delete-row": lambda: desk.change(desk.document.delete_row(row)),
            "flaw": self._go_to_next_flaw,
            "title": self._ask_for_title,
            "test": self._test,
            "save": self._save,
            "help": lambda: arcade.push(Help(arcade, EDITOR)),
            "quit": self._quit,
        }

    def _caption(self) -> Notice:
        desk, key = self._desk, self.keymap.name
        if desk.anchor:
            return Notice(
                f"Move to the run's other end; {key('act')} draws it, Esc cancels.", MUTED
            )
        for flaw in self._flaws:
            if (flaw.col, flaw.row) == desk.cursor:
                return Notice(flaw.cause, BAD)
        if self._flaws:
            return Notice(f"{count(len(self._flaws), 'flaw')}; {key('flaw')} goes there.", BAD)
        return Notice("No flaws found.", GOOD)

    def _mark_run(self) -> None:
        if self._desk.anchor:
            self._desk.finish_run()
        else:
            self._desk.anchor = self._desk.cursor

    def _cancel_run(self) -> None:
        self._desk.anchor = None

    def _go_to_next_flaw(self) -> None:
        places = sorted((flaw.row, flaw.col) for flaw in self._flaws)
        onward = [place for place in places if place > self._desk.cursor[::-1]]
        for row, col in (onward or places)[:1]:
            self._desk.go((col, row))

    def _ask_for_title(self) -> None:
        def rename(title: str) -> None:
            self._desk.change(self._desk.document.titled(title))

        help = "It shows in the title bar while the board is played."
        self.arcade.push(Prompt(self.arcade, "Title", help, rename, self._board().title, limit=60))

    def _test(self) -> None:
        self._keep_draft()
        try:
            match = Match(
                self._game, Setup(self._game.about.complete({}), new_seed(), (self._board(),))
            )
        except InputError as error:
            self.arcade.refuse(error)
        else:
            self.arcade.push(Trial(self.arcade, match))

    def _save(self, then: Callable[[], None] = lambda: None, force: bool = False) -> None:
        document = self._desk.document

        def saved(written: bool) -> None:
            if not written:
                self._ask_to_overwrite(partial(self._save, then, force=True))
                return
            self._saved = self._drafted = document
            self.arcade.say(f"Saved {self._file.path.name}.", GOOD)
            then()

        self.arcade.later(
            partial(self._file.save, document.text(), force), saved, self.arcade.refuse
        )

    def _ask_to_overwrite(self, overwrite: Callable[[], None]) -> None:
        text = f"Something else has changed {self._file.path.name} since you began."
        answers = {"Leave the file as it is": lambda: None, "Save over those changes": overwrite}
        if self in self.arcade.stack:
            self.arcade.push(Question(self.arcade, "Save", text, answers))

    def _keep_draft(self) -> None:
        document = self._desk.document
        if document != self._drafted:
            self._drafted = document
            keep = partial(self._file.keep_draft, document.text())
            self.arcade.later(keep if self._is_unsaved else self._file.drop_draft)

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
        self.arcade.push(Question(self.arcade, "Quit", "There are unsaved changes.", answers))

    def _discard(self) -> None:
        self._desk.change(self._saved)
        self.dismiss()

    def _farewell(self) -> str:
        path = self._file.path
        if self._is_unsaved:
            return f"Unsaved work is kept as a draft. To carry on: tilegames edit {path}"
        if not path.exists():
            return "Nothing was saved."
        return f"To play it: tilegames {self._game.about.name} --board {path}"
