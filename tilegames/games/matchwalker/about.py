"""MatchWalker's name, help, options and keys."""

from tilegames.api import About, Control, Option, board_option

ABOUT = About(
    name="matchwalker",
    title="MatchWalker",
    summary="Hop to the target by colour and shape",
    credit="After Rodrigo Girão Serrão",
    rules=(
        "Walk to the gold target. One move takes you any distance along your row or column, "
        "to a tile of your own colour (its letter) or your own shape.",
        "Par, the fewest moves that get there, climbs from 2 to 6. A target scores 10 times "
        "its par, less 5 for each extra move, but never under 5.",
        "Dots mark where you can go, and {marks} hides them. {new-target} skips a target, and "
        "{best-path} shows the best way to the last one.",
    ),
    commands=("go X Y", "new-target"),
    options=(
        board_option("a fixed board in place of a fresh deal"),
        Option("layout", "how the tiles are dealt", "shuffle", ("shuffle", "quadrants")),
        Option("targets", "targets in a round; 0 is endless", 10, range(1001)),
    ),
    controls=(
        Control("new-target", ("q",), "new target"),
        Control("marks", ("m",), "mark the legal moves"),
        Control("best-path", ("b",), "show the last best path"),
    ),
    omits=("quit",),
    example="--layout quadrants --targets 5",
)
