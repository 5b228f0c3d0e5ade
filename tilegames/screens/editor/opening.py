"""Reads what the editor is to open, before there is a loop to hold up."""

import os
import shlex
from pathlib import Path
from typing import Any

from tilegames.engine.board import Board
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.games import catalog
from tilegames.screens.editor.buffer import EditBuffer
from tilegames.screens.editor.checker import fault_in
from tilegames.storage.drafts import EditedFile
from tilegames.storage.store import Store
from tilegames.ui.editing import EditorKit

_MOST_CELLS = 1_000_000
"""Short rows may be filled out to the longest, so a small file could still make a vast board."""


def prepare_editor(
    path: Path, store: Store, name: str | None = None
) -> tuple[Game[Any], EditBuffer, EditedFile]:
    """With no game's `name`, the file says which it is; a new file is the first game's."""
    if not path.name or path.suffix.lower() == ".py":
        raise InputError(f"cannot edit {path}: the editor takes one text board, such as mine.txt")
    file = EditedFile(path, store.drafts)
    file.open()
    texts = [text for text in (file.text, *(draft.text for draft in file.found[:1])) if text]
    for rows in (Board("", text).rows() for text in texts):
        if len(rows) * max((len(row.text) for row in rows), default=0) > _MOST_CELLS:
            raise InputError(f"cannot edit {path}: it is far larger than any board")
    game = _game_for(path, texts[0] if texts else "") if name is None else catalog.find(name)
    if not isinstance(kit := game.workshop(), EditorKit):
        games = ", ".join(each.about.name for each in _editable())
        raise InputError(f"{game.about.title} has no editor; these have: {games}")
    if not all(EditBuffer(kit, text).looks_like_a_board for text in texts):
        what = "it does not" if file.text else "its draft does not"
        raise InputError(f"cannot edit {path}: {what} look like a board of {game.about.title}")
    is_blank = file.text is None or (not file.text.strip() and kit.tiles[0].char != " ")
    return game, EditBuffer(kit, kit.template if is_blank else file.text or ""), file


def require_a_file(word: str) -> None:
    """A game's name alone is far more likely a slip than the name of a new board."""
    if word in catalog.names() and not os.path.lexists(word):
        raise InputError(f"say which file to edit, as in: tilegames edit {word} mine.txt")


def _editable() -> list[Game[Any]]:
    """A plug-in for release 1.0 had no `EditorKit` to offer, whatever its `workshop` returns."""
    games = map(catalog.find, catalog.names())
    return [game for game in games if isinstance(game.workshop(), EditorKit)]


def _game_for(path: Path, text: str) -> Game[Any]:
    first = next(game for game in map(catalog.find, catalog.names()) if game.workshop())
    board = Board("", text)
    if not (text and fault_in(first, board)):
        return first
    readers = [game for game in _editable() if not fault_in(game, board)]
    if len(readers) > 1:
        names = " or ".join(game.about.name for game in readers)
        command = shlex.join(["tilegames", "edit", readers[0].about.name, str(path)])
        raise InputError(f"{path} could be a board of {names}; say which, as in: {command}")
    return readers[0] if readers else first
