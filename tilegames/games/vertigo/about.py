"""Vertigo's name, rules and options."""

from tilegames.api import SYMBOLS, About, Control, Option, board_option

_BLASTING = (
    "Two or more touching bricks of one colour are a bloc, and {act} or a click blasts it. What "
    "stood above falls, and empty columns close up to the left.",
    "A person's number is how many bricks they dare to climb down. A blast that leaves them no "
    "higher than that sets them free, and scores 1.",
)
_STARS = "Win in few enough blasts for three stars."
RESCUE_RULES = ("This is a rescue: you win as soon as everyone is free.", *_BLASTING, _STARS)

ABOUT = About(
    name="vertigo",
    title="Vertigo",
    summary="Blast bricks to bring stranded people down",
    credit="After Frédéric Limouzin",
    rules=(
        "Free everyone, then clear all the bricks.",
        *_BLASTING,
        "When no bloc is left and everyone is free, each empty column scores 1. An empty table "
        "wins. It scores 50 more, and up to 100 for being quick.",
        _STARS,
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
    spare_controls=(SYMBOLS,),
    example="--cols 20 --rows 12 --colors 5",
)
