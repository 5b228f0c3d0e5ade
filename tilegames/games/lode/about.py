"""Lode Runner's name, keys and options."""

from tilegames.api import About, Control, Option, board_option

ABOUT = About(
    name="lode",
    title="Lode Runner",
    summary="Gather the gold, outrun the robots",
    credit="After Chris Meyers and Fred Obermann's version of Doug Smith's game",
    rules=(
        "You are ^. Gather every lode *, keep clear of the robots &, and do not fall off the "
        "bottom. You are twice as fast as they are.",
        "You keep running until you turn or stop. Press {up} or {down} early: the key is held "
        "until you reach a ladder that goes that way.",
        "{burn-left} and {burn-right} burn a hole beside you, which mends in five seconds. You "
        "and the robots drop through holes.",
        "Under arcade rules a hole is a trap: run across a stuck robot, and never step in "
        "yourself. After the last lode, climb to the top.",
    ),
    commands=("left", "right", "up", "down", "stop", "burn-left", "burn-right", "give-up"),
    options=(
        board_option("board to start on, or your own file or folder"),
        Option("rules", "holes are trapdoors, or traps", "catwalk", ("catwalk", "arcade")),
        Option("difficulty", "how clever the robots are", "normal", ("easy", "normal", "hard")),
        Option(
            "robots", "how many robots give chase: 2, or all that a 1983 board has", None, range(10)
        ),
        Option(
            "lives", "lives for the whole campaign: 3, or 5 on 1983 boards", None, range(1, 100)
        ),
        Option("tick", "milliseconds a step takes", 200, range(10, 2001), step=10, metavar="MS"),
    ),
    controls=(
        Control("act", ("space", "enter"), "stop"),
        Control("burn-left", ("a", "z"), "burn left"),
        Control("burn-right", ("s", "x"), "burn right"),
        Control("give-up", ("r",), "give up a life"),
    ),
    omits=("wasd-up", "wasd-down", "wasd-left", "wasd-right"),
    example="--board 2 --rules arcade",
)
