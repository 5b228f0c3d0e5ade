"""Lode Runner's name, keys and options."""

from tilegames.api import About, Control, Option, board_option

STEERING_HELP = (
    "tap: Tap a direction and you keep running until you turn, or stop with {act}. Press {up} or "
    "{down} early: you take the next ladder that goes that way.",
    "hold: You run for as long as you hold a direction. Hold {up} or {down} together with {left} "
    "or {right} to take the next ladder.",
)

ABOUT = About(
    name="lode",
    title="Lode Runner",
    summary="Gather the gold, outrun the robots",
    credit="After Chris Meyers and Fred Obermann's version of Doug Smith's game",
    goal="Gather all the gold. Avoid the robots.",
    rules=(
        "Robots are slower than you, but a touch costs a life. In plain text you are ^, gold is * "
        "and a robot is &.",
        "Among bricks, {burn-left} and {burn-right} dig down beside you. A hole traps a robot, "
        "which drops any gold it carries: run over its head. Holes grow back, and bury whoever "
        "is inside. After the last gold, climb to the top.",
        "On catwalks they dig a hole that everyone drops through. Do not fall off the bottom. "
        "Under arcade rules holes are traps, and you finish at the top.",
        *STEERING_HELP,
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
        Option(
            "robot-brain",
            "a Python file whose steer() drives catwalk robots",
            metavar="FILE",
            path=True,
            added_later=True,
        ),
    ),
    controls=(
        Control("act", ("space", "enter"), "stop"),
        Control("burn-left", ("a", "z"), "dig left"),
        Control("burn-right", ("s", "x"), "dig right"),
        Control("give-up", ("r",), "give up, and retry"),
    ),
    spare_controls=(
        Control("step-left", (",", "shift-left"), "one tile left"),
        Control("step-right", (".", "shift-right"), "one tile right"),
        Control("step-up", ("shift-up",), "one tile up"),
        Control("step-down", ("shift-down",), "one tile down"),
    ),
    omits=("wasd-up", "wasd-down", "wasd-left", "wasd-right"),
    example="--board 2 --rules arcade",
)
