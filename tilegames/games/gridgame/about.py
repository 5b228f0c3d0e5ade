"""Grid Game's name, rules, options and keys."""

from tilegames.api import About, Control, Option, board_option

STRENGTHS = ("gentle", "easy", "normal", "hard", "master")

ABOUT = About(
    name="gridgame",
    title="Grid Game",
    summary="Slide, hop and grab land, with no turns",
    credit="After a classroom game written in Logo",
    rules=(
        "A square is yours if you stood on it last. Own the most squares when time is up, "
        "or take every enemy piece. There are no turns: keep moving!",
        "{wasd-act} picks a piece, and each arrow then slides it on, or hops it over a "
        "neighbour onto the empty square behind. An enemy you hop over is taken. "
        "With the mouse, click a piece and then where it should go.",
        "{command} opens a command line: slide 2 1 n, hop 2 0 n, setup, or a macro such as "
        "repeat 3 [ slide 4 repcount n ]. Any key stops a macro.",
        "With the turns option the sides alternate, and speed no longer counts. Against the "
        "computer you can then undo a move, or ask for a hint.",
    ),
    commands=("slide X Y n|s|e|w", "hop X Y n|s|e|w", "repeat N [ ... ]", "setup"),
    options=(
        board_option("the starting position"),
        Option(
            "opponent",
            "a computer, or a friend beside you",
            "normal",
            (*STRENGTHS, "human"),
            script_default="human",
        ),
        Option("side", "the side you play", "red", ("red", "blue")),
        Option("pace", "ticks between a side's moves", 3, range(1, 51), metavar="TICKS"),
        Option("time", "seconds to play; 0 is no limit", 180, range(86_401), 30, "SECONDS"),
        Option("turns", "take turns; against the computer, with undo and hints", False),
        Option(
            "moves", "with turns, how many each side has", 100, range(1, 1001), 10, added_later=True
        ),
        Option(
            "increment",
            "with turns, seconds gained by each",
            0,
            range(601),
            1,
            "SECONDS",
            added_later=True,
        ),
        Option("fog", "see only near your own pieces", False),
        Option(
            "scatter",
            "start from a fresh position, the same for both sides",
            False,
            added_later=True,
        ),
        Option("shared", "play another terminal through a file", metavar="FILE", path=True),
    ),
    controls=(
        Control("wasd-act", ("space",), "pick or drop (left hand)"),
        Control("act", ("enter",), "pick or drop"),
        Control("wasd-next", ("tab", "e"), "pick the next piece (left hand)"),
        Control("next", (".",), "pick the next piece"),
        Control("command", (":",), "command line"),
    ),
    example="--opponent hard --fog",
    versus=(("opponent", "human"),),
    spare_controls=(
        Control("undo", ("u",), "undo"),
        Control("redo", ("r",), "redo"),
        Control("hint", ("i",), "hint"),
    ),
)
