"""Saves the editor's work or keeps it as a draft, and asks before discarding any changes."""

import os
import shlex
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tilegames.engine.game import Game
from tilegames.screens.editor.buffer import EditBuffer
from tilegames.screens.editor.document import Document
from tilegames.screens.screen import Screen
from tilegames.session.jobs import Jobs
from tilegames.storage.drafts import EditedFile, Obstacle
from tilegames.ui.palette import ACCENT, GOOD

Step = Callable[[], object]

_QUESTIONS = {
    Obstacle.CHANGED: ("Something else has changed {} since you began.", "Save over those changes"),
    Obstacle.READ_ONLY: ("{} is read-only.", "Save over it all the same"),
}


class Saver:
    """Saves the file, writes drafts and quits the editor, asking the user where necessary."""

    def __init__(
        self, editor: Screen, game: Game[Any], buffer: EditBuffer, file: EditedFile, jobs: Jobs
    ) -> None:
        self.trouble = ""
        """Why the last draft could not be written."""
        self._editor, self._game, self._buffer, self._file = editor, game, buffer, file
        self._jobs = jobs
        self._saved = buffer.document
        self._restored: Document | None = None
        """The draft restored at the start. It is kept, even if undone, until saved or discarded."""
        if file.found:
            self._restore(buffer.parse(file.found[0].text))
        self._drafted: list[Document] | None = self._unsaved

    @property
    def is_unsaved(self) -> bool:
        return self._buffer.document != self._saved

    @property
    def needs_draft(self) -> bool:
        return self._unsaved != self._drafted

    def keep_draft(self, then: Step = lambda: None) -> None:
        def kept(_: None) -> None:
            self.trouble = ""
            then()

        def failed(error: Exception) -> None:
            self._drafted, self.trouble = None, f"No draft could be kept: {error}"

        self._drafted = self._unsaved
        self._jobs.run(
            partial(self._file.write_drafts, *map(Document.text, self._drafted)), kept, failed
        )

    def save(self, then: Step = lambda: None, *despite: Obstacle) -> None:
        document, finish = self._buffer.document, self._on_saving(then)

        def tried(obstacle: Obstacle | None) -> None:
            if obstacle is None:
                finish(None)
                return
            text, insist = _QUESTIONS[obstacle]
            answers: dict[str, Step] = {
                "Leave the file as it is": lambda: None,
                "Save under another name": partial(self._ask_for_name, then),
                insist: partial(self.save, then, *despite, obstacle),
            }
            self._ask("Save", text.format(self._file.path.name), answers)

        job = partial(self._file.save, document.text(), despite)
        self._jobs.run(job, tried, self._editor.notices.refuse)

    def quit(self) -> None:
        leave = partial(self.keep_draft, self._editor.dismiss)
        if self.is_unsaved:
            answers: dict[str, Step] = {
                "Save and quit": partial(self.save, self.quit),
                "Quit, keeping a draft": leave,
                "Throw the changes away": self._discard_changes,
            }
            text = "There are unsaved changes."
        elif self._unsaved:
            answers = {
                "Quit, keeping the draft": leave,
                "Throw the draft away": self._discard_draft,
            }
            text = "You have undone the draft that came back, and it is not in the file."
        else:
            self._editor.dismiss()
            return
        self._ask("Quit", text, answers | {"Keep editing": lambda: None})

    def close(self) -> None:
        """Write the draft again, since the last write may have failed or been removed."""
        self.keep_draft()
        self._editor.notices.farewell = self._farewell

    @property
    def _unsaved(self) -> list[Document]:
        restored, document = self._restored, self._buffer.document
        undone = [restored] if restored and not self._buffer.descends_from(restored) else []
        return [each for each in dict.fromkeys([*undone, document]) if each != self._saved]

    def _restore(self, draft: Document) -> None:
        file, undo = self._file, self._editor.keymap.name("undo")
        if draft == self._saved:
            return
        self._buffer.change(draft)
        self._restored = draft
        changed = ", but the file has changed since" if file.is_behind else ""
        shows = "" if file.text is None else f" {undo} shows the file."
        older = " An older draft will come back after this one." if file.found[1:] else ""
        ink = ACCENT if changed else GOOD
        self._editor.notices.say(f"Your unsaved work is back{changed}.{shows}{older}", ink)

    def _on_saving(self, then: Step) -> Callable[[None], None]:
        document = self._buffer.document
        holds_draft = self._restored is not None and self._buffer.descends_from(self._restored)

        def saved(_: None) -> None:
            self._saved, self._restored = document, None if holds_draft else self._restored
            self._editor.notices.say(f"Saved {self._file.path.name}.", GOOD)
            self.keep_draft()
            then()

        return saved

    def _ask(self, title: str, text: str, answers: dict[str, Step]) -> None:
        if self._editor.is_open:
            self._editor.go.question(title, text, answers)

    def _ask_for_name(self, then: Step) -> None:
        def save_as(name: str) -> None:
            path = self._file.path.parent / os.path.expanduser(name)
            job = partial(self._file.save_as, path, self._buffer.document.text())
            self._jobs.run(job, self._on_saving(then), self._editor.notices.refuse)

        path = self._file.path
        help, name = "A new file in the same folder, or a path.", f"{path.stem}-2{path.suffix}"
        self._editor.go.prompt("Save as", help, save_as, name)

    def _discard_changes(self) -> None:
        if self._restored and self._buffer.descends_from(self._restored):
            self._restored = None
        self._buffer.change(self._saved)
        self.quit()

    def _discard_draft(self) -> None:
        self._restored = None
        self.quit()

    def _farewell(self) -> str:
        """The message to print at exit. It says whether the work was saved, drafted or lost."""
        file, about = self._file, self._game.about
        path = self._as_argument(file.path)
        if file.lost:
            self._editor.notices.share["edit"] = "\n".join(file.lost).splitlines()
            return "Your unsaved work could not be written anywhere, so here it is to copy:"
        if file.kept:
            command = shlex.join(["tilegames", "edit", about.name, path])
            return f"Unsaved work is kept as a draft. To carry on: {command}"
        if file.text is None:
            return "Nothing was saved."
        return (
            f"To play it: {shlex.join(['tilegames', about.name, f'--{about.board_option}', path])}"
        )

    def _as_argument(self, path: Path) -> str:
        """Format `path` so that the command line cannot mistake it for a flag or bundled board."""
        text = str(path)
        return f"./{text}" if text.startswith("-") or self._game.shelf.find(text) else text
