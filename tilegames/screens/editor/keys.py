"""The editor's keys and help."""

from tilegames.engine.about import About, Control

EDITOR = About(
    name="edit",
    title="Board editor",
    summary="",
    rules=(
        "Type a tile's character to place it, and hold the key for a run. Space and Backspace "
        "erase. The digits choose a brush.",
        "{act} starts a straight run of the brush: move, and press it again. With the mouse, "
        "click to paint, drag for a run, and use the right button to erase.",
        "Red marks what is wrong, such as a lode out of reach; {flaw} goes to each in turn.",
        "Work that you have not saved is kept as a draft, and comes back when you next edit "
        "the file.",
    ),
    controls=(
        Control("act", ("enter",), "start or end a run"),
        Control("save", ("s", "ctrl-s"), "save"),
        Control("test", ("t",), "test-play"),
        Control("title", ("n",), "name the board"),
        Control("flaw", ("tab",), "next flaw"),
        Control("insert-row", ("o", "insert"), "insert a row"),
        Control("delete-row", ("d",), "delete the row"),
    ),
    omits=("wasd-up", "wasd-down", "wasd-left", "wasd-right", "new"),
)

KEY_LINE = (
    *(("act", "run"), ("undo", "undo"), ("test", "test"), ("save", "save"), ("title", "name")),
    *(("redo", "redo"), ("help", "help"), ("quit", "quit")),
)
