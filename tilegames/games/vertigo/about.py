"""Vertigo's name, rules and options."""

from tilegames.api import About, Control, Option, board_option

ABOUT = About(
    name="vertigo",
    title="Vertigo",
    summary="Blast bricks to bring stranded people down",
    credit="After Frédéric Limouzin",
    rules=(
        "Free everyone, then clear the table. Two or more touching bricks of one colour are a "
        "bloc, and {act} or a click blasts it. What stood above falls, and empty columns close "
        "up to the left.",
        "A person's digit is how many bricks they dare climb down. A blast that leaves them no "
        "higher than that sets them free, for 1 point.",
        "When no bloc is left and everyone is free, each empty column scores 1. A bare table "
        "adds 50, and a bonus that counts down from 100.",
        "Win in par blasts for three stars. In a rescue, freeing everyone is the win.",
    ),
    commands=("blast X Y",),
    options=(
        board_option("play a bundled board or a file, not a deal"),
        Option("cols", "columns of bricks", 16, range(5, 21)),
        Option("rows", "rows of bricks", 10, range(5, 21)),
        Option("colors", "colours of brick", 4, range(3, 9)),
        Option("quality-min", "the lowest number that a person has", 0, range(7)),
        Option("quality-max", "the highest number that a person has", 6, range(7)),
        Option(
            "deal",
            "a clearable deal can be won; a random one may not",
            "clearable",
            ("clearable", "random"),
        ),
        Option("rescue", "win by freeing everyone; bricks may stay", False, added_later=True),
        Option(
            "brick-size",
            "the most rows that a brick may take",
            "auto",
            ("auto", "1", "2", "3"),
            cosmetic=True,
        ),
        Option("no-border", "draw bricks without gaps", False, cosmetic=True),
    ),
    controls=(
        Control("act", ("space", "enter"), "blast the bloc"),
        Control("next", ("tab",), "next bloc"),
        Control("previous", ("shift-tab",), "previous bloc"),
    ),
    example="--cols 20 --rows 12 --colors 5",
)
