"""The editor's screen, with its keys and its help."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tilegames.engine.about import About, Control
from tilegames.engine.board import Board
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.match import new_seed
from tilegames.engine.text import count, shorten
from tilegames.screens.editor.buffer import EditBuffer
from tilegames.screens.editor.checker import Checker, fault_in, match_on
from tilegames.screens.editor.document import Document
from tilegames.screens.editor.grid import EditorGrid
from tilegames.screens.editor.saver import Saver
from tilegames.screens.screen import Screen, Ui
from tilegames.screens.widgets.chrome import paint_notice, paint_title
from tilegames.session.jobs import Jobs
from tilegames.session.notices import Notice
from tilegames.storage.drafts import EditedFile
from tilegames.ui.canvas import Canvas
from tilegames.ui.editing import EditorKit
from tilegames.ui.events import Key, Mouse
from tilegames.ui.keymap import STEPS
from tilegames.ui.palette import ACCENT, BAD, GOOD, MUTED

_TICK_SECONDS = 0.3
"""How often changes are written to a draft. The solver starts after a tick with no change."""

_PAINTING = (
    "Type a tile's character to place it, and hold the key for a line. Space and Backspace erase.",
    "{act} starts a straight line of the brush: move, and press it again. With the mouse, click to "
    "paint, drag for a line, and use the right button to erase.",
)
_SWAPPING = ("{act} or a click picks a tile, and a second swaps the two. Dragging does the same.",)
_ALWAYS = (
    "Red marks what is wrong; {flaw} goes to each in turn. When you pause, the solver looks for a "
    "win.",
    "Work that you have not saved is kept as a draft, and comes back when you next edit the file.",
)
_CONTROLS = (
    Control("act", ("enter",), "start or end a line"),
    Control("save", ("s", "ctrl-s"), "save"),
    Control("test", ("t", "ctrl-t"), "test-play"),
    Control("redo", ("r", "ctrl-r"), "redo"),
    Control("title", ("n", "ctrl-n"), "name the board"),
    Control("setting", ("#",), "par, options or a tip"),
    Control("flaw", ("tab",), "next flaw"),
    Control("last-brush", ("[",), "the brush before"),
    Control("next-brush", ("]",), "the next brush"),
    Control("insert-row", ("o", "ctrl-o", "insert"), "insert a row"),
    Control("delete-row", ("d", "ctrl-d"), "delete the row"),
    Control("insert-column", ("i",), "insert a column"),
    Control("delete-column", ("x", "ctrl-x"), "delete the column"),
)
_KIND = Control("kind", ("b",), "begin another kind of board")


class Editor(Screen):
    """The screen on which a board is drawn, checked, test-played and saved."""

    about: About

    def __init__(
        self, ui: Ui, game: Game[Any], buffer: EditBuffer, file: EditedFile, jobs: Jobs
    ) -> None:
        super().__init__(ui)
        self._game, self._buffer, self._file = game, buffer, file
        self._kinds = game.editor_kit().variants
        self.about = _about_editing(buffer.kit, bool(self._kinds))
        self._grid, self._checker = EditorGrid(buffer), Checker(game, self.work)
        self._saver = Saver(self, game, buffer, file, jobs)
        self._checked: Document | None = None
        self._at_last_tick = buffer.document
        self._brush_before_erasing = buffer.brush
        is_template = file.text is None and buffer.document == buffer.parse(buffer.kit.template)
        self._must_ask_for_kind = is_template and bool(self._kinds) and not file.found
        if file.text and not file.found:
            self._point_out_repair(file.text)

    @property
    def tick_seconds(self) -> float | None:
        return _TICK_SECONDS if self._saver.needs_draft or self._checker.waiting else None

    def tick(self) -> None:
        if self._saver.needs_draft:
            self._saver.keep_draft()
        if self._checker.waiting and self._buffer.document is self._at_last_tick:
            self._checker.solve(self._board())
        self._at_last_tick = self._buffer.document

    def update(self) -> None:
        if self._must_ask_for_kind:
            self._must_ask_for_kind = False
            self._ask_for_kind("Which rules is it for?")
        document = self._buffer.document
        if document != self._checked:
            self._checked = document
            self._checker.restart(document.kit.survey(document.rows))

    def press(self, key: Key, action: str) -> None:
        buffer, tiles = self._buffer, self._buffer.kit.tiles
        if tile := buffer.tile_for(key.char):
            buffer.brush = buffer.brush if tile is buffer.blank else tile
            buffer.type(tile)
        elif key.char.isdecimal() and int(key.char) < len(tiles) and not buffer.tile_for("1"):
            buffer.brush = tiles[int(key.char)]
        elif key.name in ("backspace", "delete"):
            buffer.step(-1 if key.name == "backspace" else 0, 0)
            buffer.type(buffer.blank._replace(run=(0, 0)))
        elif step := STEPS.get(action) or self._leaps().get(key.name):
            buffer.step(*step)
        elif change := self._changes().get(action):
            buffer.change(change())
        elif command := self._commands().get(action):
            if action in ("test", "help", "quit", "title", "setting") and self._saver.needs_draft:
                # The editor gets no ticks while another screen covers it, so write now.
                self._saver.keep_draft()
            command()

    def point(self, mouse: Mouse) -> None:
        buffer = self._buffer
        place, brush = self._grid.place_at(*mouse[1:]), self._grid.brush_at(*mouse[1:])
        if mouse.kind in ("up", "down"):
            buffer.step(*STEPS[mouse.kind])
        elif mouse.kind == "click" and brush and buffer.kit.swaps:
            buffer.type(brush)
        elif mouse.kind == "click" and brush:
            buffer.brush = brush
        elif mouse.kind == "release":
            self._end_drag()
        elif place and mouse.kind.endswith(("click", "drag")):
            buffer.go(place)
            if mouse.kind.endswith("click") and not (buffer.kit.swaps and buffer.anchor):
                buffer.anchor, self._brush_before_erasing = buffer.cursor, buffer.brush
                buffer.brush = buffer.blank if mouse.kind == "right-click" else buffer.brush

    def paint(self, canvas: Canvas) -> None:
        col, row = self._buffer.cursor
        name = self._file.path.name + (" (unsaved)" if self._saver.is_unsaved else "")
        paint_title(canvas, "Editor", f"{name}  {self._board().title}", f"row {row}, column {col}")
        self._grid.paint(canvas, self._checker.flaws, self.prefs.look)
        paint_notice(canvas, self._caption())
        self.paint_keys(canvas, _key_line(self._buffer.kit))

    def close(self) -> None:
        self._saver.close()

    def _point_out_repair(self, text: str) -> None:
        """Tell the user if the game rejects the file's `text`, but saving would repair it."""
        board = self._board()
        if not fault_in(self._game, board) and (
            fault := fault_in(self._game, Board(board.name, text))
        ):
            self.notices.say(f"Saving will mend this: {fault}", ACCENT)

    def _board(self) -> Board:
        return Board(self._file.path.name, self._buffer.document.text())

    def _leaps(self) -> dict[str, tuple[int, int]]:
        (col, row), rows = self._buffer.cursor, self._buffer.document.rows
        end = len(rows[row]) if row < len(rows) else 0
        return {"home": (-col, 0), "end": (end - col, 0), "pgup": (0, -10), "pgdown": (0, 10)}

    def _changes(self) -> dict[str, Callable[[], Document]]:
        document, (col, row) = self._buffer.document, self._buffer.cursor
        return {
            "insert-row": partial(document.insert_row, row),
            "delete-row": partial(document.delete_row, row),
            "insert-column": partial(document.insert_column, col),
            "delete-column": partial(document.delete_column, col),
        }

    def _commands(self) -> dict[str, Callable[[], object]]:
        buffer = self._buffer
        return {
            "act": self._mark_run,
            "pause": self._cancel_run,
            "undo": buffer.undo,
            "redo": buffer.redo,
            "last-brush": partial(buffer.turn_brush, -1),
            "next-brush": partial(buffer.turn_brush, 1),
            "flaw": self._go_to_next_flaw,
            "title": self._ask_for_title,
            "setting": self._ask_for_setting,
            "kind": partial(
                self._ask_for_kind, f"{self.keymap.name('undo')} brings this one back."
            ),
            "test": self._test,
            "save": self._saver.save,
            "help": lambda: self.go.help(self.about),
            "quit": self._saver.quit,
        }

    def _caption(self) -> Notice:
        buffer, key = self._buffer, self.keymap.name
        flaws, verdict = self._checker.flaws, self._checker.verdict or Notice("", GOOD)
        if self._saver.trouble:
            return Notice(self._saver.trouble, BAD)
        if buffer.anchor:
            goal = "the tile to swap with" if buffer.kit.swaps else "the line's other end"
            return Notice(f"Move to {goal}; {key('act')} finishes, Esc cancels.", MUTED)
        for flaw in flaws:
            if (flaw.col, flaw.row) == buffer.cursor:
                return Notice(flaw.cause, BAD)
        if flaws:
            text = f"{count(len(flaws), 'flaw')}; {key('flaw')} goes there."
            return Notice(text if self._checker.is_refused else f"{text} {verdict.text}", BAD)
        if self._checker.is_refused:
            return verdict
        return Notice(f"No flaws found. {verdict.text}".rstrip(), verdict.ink)

    def _end_drag(self) -> None:
        """Finish the dragged line or swap. A click on a tile to swap leaves that tile picked."""
        buffer = self._buffer
        if buffer.anchor and not (buffer.kit.swaps and buffer.anchor == buffer.cursor):
            buffer.finish_run()
            if self._brush_before_erasing in buffer.kit.tiles:
                buffer.brush = self._brush_before_erasing

    def _mark_run(self) -> None:
        if self._buffer.anchor:
            self._buffer.finish_run()
        else:
            self._buffer.anchor = self._buffer.cursor

    def _cancel_run(self) -> None:
        self._buffer.anchor = None

    def _go_to_next_flaw(self) -> None:
        places = sorted((flaw.row, flaw.col) for flaw in self._checker.flaws)
        onward = [place for place in places if place > self._buffer.cursor[::-1]]
        for row, col in (onward or places)[:1]:
            self._buffer.go((col, row))

    def _ask_for_title(self) -> None:
        help = "It shows in the title bar while the board is played."
        rename = partial(self._buffer.note, "title")
        self.go.prompt("Title", help, rename, self._board().title, 60)

    def _ask_for_setting(self) -> None:
        def note(line: str) -> None:
            key, colon, value = (part.strip() for part in line.lstrip("# ").partition(":"))
            if key and colon:
                self._buffer.note(key.lower(), value)
            elif line:
                self.notices.say("Write a setting's name, a colon and its value.", BAD)

        present = [shorten(line.lstrip("# \t"), 40) for _, line in self._buffer.document.comments]
        help = "Such as 'par: 12' or 'tip: Go left'. With no value, it is removed."
        self.go.prompt("Setting", " • ".join([help, *present]), note)

    def _ask_for_kind(self, text: str) -> None:
        buffer = self._buffer
        answers = {
            kind: partial(buffer.change, buffer.parse(template))
            for kind, template in self._kinds.items()
        }
        self.go.question("A new board", text, answers)

    def _test(self) -> None:
        try:
            match = match_on(self._game, self._board(), new_seed())
        except InputError as error:
            self.notices.refuse(error)
        else:
            self.go.trial(match)


def _about_editing(kit: EditorKit, has_kinds: bool) -> About:
    """The editor's help and keys. A key that types a tile is not also bound to a command."""
    taken = {tile.char.lower() for tile in kit.tiles}
    controls = [*_CONTROLS, *([_KIND] if has_kinds else [])]
    if kit.swaps:  # A board edited by swapping tiles has a fixed size, and no brush.
        unused = ("act", "last-brush", "next-brush", "insert-", "delete-")
        controls = [each for each in controls if not each.action.startswith(unused)]
        controls.insert(0, Control("act", ("enter",), "pick or swap a tile"))
    return About(
        name="edit",
        title="Board editor",
        summary="",
        rules=(*kit.advice, *(_SWAPPING if kit.swaps else _PAINTING), *_ALWAYS),
        spare_controls=tuple(  # A key that the player has bound overrides these.
            control._replace(keys=tuple(key for key in control.keys if key not in taken))
            for control in controls
        ),
        omits=("wasd-up", "wasd-down", "wasd-left", "wasd-right", "new", "hint", "pause"),
    )


def _key_line(kit: EditorKit) -> tuple[tuple[str, str], ...]:
    return (
        *(("act", "swap" if kit.swaps else "line"), ("undo", "undo"), ("test", "test")),
        *(
            ("title", "name"),
            ("redo", "redo"),
            ("save", "save"),
            ("help", "help"),
            ("quit", "quit"),
        ),
    )
