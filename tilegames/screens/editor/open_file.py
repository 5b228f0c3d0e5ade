"""Reads the file that `tilegames edit` names, before the terminal is taken over."""

import os
import shlex
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from tilegames.engine.board import Board
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.games import catalog
from tilegames.screens.editor.buffer import EditBuffer
from tilegames.screens.editor.checker import fault_in
from tilegames.screens.navigator import Navigator
from tilegames.storage.drafts import EditedFile
from tilegames.storage.store import Store
from tilegames.ui.editing import EditorKit

_MOST_CELLS = 1_000_000
"""The largest board to open. Short rows may be padded, so a small file can make a huge board."""


def prepare_editor(
    path: Path, store: Store, name: str | None = None
) -> Callable[[Navigator], None]:
    """Return a function that opens the editor, or for a level set a list of levels to copy.

    If `name` is None, use the game that can read the file, or else the first game with an editor.
    """
    not_a_board = InputError(
        f"cannot edit {path}: the editor takes one text board, such as mine.txt"
    )
    if not path.name:
        raise not_a_board
    file = EditedFile(path, store.drafts)
    file.open()
    if found := _level_set(path, file.text or "", name):
        return lambda go: go.levels(path, *found)
    if path.suffix.lower() == ".py":
        raise not_a_board
    texts = [text for text in (file.text, *(draft.text for draft in file.found[:1])) if text]
    for rows in (Board("", text).rows() for text in texts):
        if len(rows) * max((len(row.text) for row in rows), default=0) > _MOST_CELLS:
            raise InputError(f"cannot edit {path}: it is far larger than any board")
    game = _game_for(path, texts[0] if texts else "") if name is None else catalog.find(name)
    if not isinstance(kit := game.editor_kit(), EditorKit):
        games = ", ".join(each.about.name for each in _editable())
        raise InputError(f"{game.about.title} has no editor; these have: {games}")
    if not all(EditBuffer(kit, text).looks_like_a_board for text in texts):
        what = "it does not" if file.text else "its draft does not"
        raise InputError(f"cannot edit {path}: {what} look like a board of {game.about.title}")
    is_blank = file.text is None or (not file.text.strip() and kit.tiles[0].char != " ")
    buffer = EditBuffer(kit, kit.template if is_blank else file.text or "")
    return lambda go: go.editor(game, buffer, file)


def require_a_file(word: str) -> None:
    """Refuse `tilegames edit GAME`, which is more likely a slip than the name of a new board."""
    if word in catalog.names() and not os.path.lexists(word):
        raise InputError(f"say which file to edit, as in: tilegames edit {word} mine.txt")


def _editable() -> list[Game[Any]]:
    """The games that have an editor. A plug-in for release 1.0 may not return an `EditorKit`."""
    games = map(catalog.find, catalog.names())
    return [game for game in games if isinstance(game.editor_kit(), EditorKit)]


def _level_set(path: Path, text: str, name: str | None) -> tuple[Game[Any], Sequence[Board]] | None:
    """The game and its levels, if the file holds several levels or needs converting; else None."""
    for game in _editable() if text else ():
        if name in (None, game.about.name):
            with suppress(InputError):
                levels = game.boards_from_bytes(path.name, text.encode(errors="replace"))
                is_converted = any(level.text != text for level in levels)
                if len(levels) > 1 or (is_converted and fault_in(game, Board(path.name, text))):
                    return game, levels
    return None


def _game_for(path: Path, text: str) -> Game[Any]:
    first = next(game for game in map(catalog.find, catalog.names()) if game.editor_kit())
    board = Board("", text)
    if not (text and fault_in(first, board)):
        return first
    readers = [game for game in _editable() if not fault_in(game, board)]
    if len(readers) > 1:
        names = " or ".join(game.about.name for game in readers)
        command = shlex.join(["tilegames", "edit", readers[0].about.name, str(path)])
        raise InputError(f"{path} could be a board of {names}; say which, as in: {command}")
    return readers[0] if readers else first
