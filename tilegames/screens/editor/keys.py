"""The editor's keys and help."""

from tilegames.engine.about import About, Control
from tilegames.ui.editing import EditorKit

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


def about_editing(kit: EditorKit, has_kinds: bool) -> About:
    """The editor's help and keys. A key that is also a tile's character is left to the tile."""
    taken = {tile.char.lower() for tile in kit.tiles}
    return About(
        name="edit",
        title="Board editor",
        summary="",
        rules=(*kit.advice, *(_SWAPPING if kit.swaps else _PAINTING), *_ALWAYS),
        spare_controls=tuple(  # These give way to any key that the player has bound.
            control._replace(keys=tuple(key for key in control.keys if key not in taken))
            for control in (*_CONTROLS, *([_KIND] if has_kinds else []))
        ),
        omits=("wasd-up", "wasd-down", "wasd-left", "wasd-right", "new", "hint", "pause"),
    )


def key_line(kit: EditorKit) -> tuple[tuple[str, str], ...]:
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
