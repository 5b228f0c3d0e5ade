"""MatchWalker's name, help, options and keys."""

from tilegames.api import SYMBOLS, About, Control, Option, board_option

LABELS = "1234567890"
"""The keys that choose a legal move. A row and a column together hold at most ten moves."""

WALKING_RULES = (
    "One move takes you any distance along your row or column, to a tile of your own colour or "
    "your own shape. Each tile that you can go to has a number: type it.",
    "A target scores 10 for each move of the shortest way, less 5 for each extra move, but never "
    "under 5. Always take the shortest way for three stars.",
    "{new-target} skips a target, and counts as 2 extra moves.",
)
LIMIT_RULES = {
    "budget": "On a budget, you lose if your moves run out. Each target brings as many moves as "
    "its shortest way takes.",
    "clock": "Against the clock, you lose if your time runs out. Each target brings more time, "
    "and a skip costs 5 seconds.",
}

ABOUT = About(
    name="matchwalker",
    title="MatchWalker",
    summary="Hop to the target by colour and shape",
    credit="After Rodrigo Girão Serrão",
    goal="Use few moves. You can hop only in your row or column.",
    rules=(*WALKING_RULES, *LIMIT_RULES.values()),
    commands=("go X Y", "new-target"),
    options=(
        board_option("a fixed board in place of a fresh deal"),
        Option("layout", "how the tiles are dealt", "shuffle", ("shuffle", "quadrants")),
        Option("targets", "targets in a round; 0 is endless", 10, range(1001)),
        Option("longest", "the fewest moves to the last target", 6, range(2, 13), added_later=True),
        Option(
            "mode", "what you can run out of", "free", ("free", "budget", "clock"), added_later=True
        ),
        Option(
            "spare", "on a budget, the moves that you may waste", 6, range(31), added_later=True
        ),
        Option(
            "seconds", "against the clock, the time for a move", 4, range(1, 21), added_later=True
        ),
    ),
    controls=(
        Control("act", ("space", "enter"), "go to the cursor"),
        Control("new-target", ("q",), "skip the target"),
        Control("marks", ("m",), "number the legal moves"),
        Control("best-path", ("b",), "show the last shortest way"),
    ),
    spare_controls=(
        *(Control(f"hop-{label}", (label,), "go to that number") for label in LABELS),
        Control("next", ("tab",), "next legal move"),
        Control("previous", ("shift-tab",), "previous legal move"),
        SYMBOLS,
    ),
    omits=("quit",),
    example="--mode budget --targets 5",
)
