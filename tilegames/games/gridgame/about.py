"""Grid Game's name, rules, options and keys."""

from tilegames.api import SYMBOLS, About, Control, Option, Options, board_option

STRENGTHS = ("gentle", "easy", "normal", "hard", "master")

_RACE = (
    "There are no turns, so keep moving. The side with more land wins when time is up, or after "
    "a minute with no gain. Taking every enemy piece wins at once."
)
_TURNS = (
    "The sides take turns. The side with more land wins when the moves run out. "
    "Taking every enemy piece wins at once."
)
_CLOCKS = " A side whose clock runs out loses."
_MOVING = (
    "{wasd-act} picks a piece. An arrow then slides it, or hops it over a neighbour to the empty "
    "square behind. Hopping an enemy takes it. Or click a piece, then a square."
)
_TWO_PLAYERS = (
    "One of you uses {left up down right} and {act}. "
    "The other uses {wasd-up wasd-left wasd-down wasd-right} and {wasd-act}."
)
_STARS = "For three stars, win and leave the other side no more land than the board's par."
_FOG = "Fog hides every square that is more than two steps from your pieces."
_TYPING = (
    "Press {command} to type a move by its column, row and compass direction, as in slide 2 1 n or "
    "hop 2 0 n. To slide three squares up: repeat 3 [ slide 4 repcount n ]."
)


def help_for(options: Options) -> list[str]:
    """The paragraphs of help that apply to a game with these options."""
    ending = _RACE
    if options["turns"]:
        ending = _TURNS + _CLOCKS if options["time"] else _TURNS
    paragraphs = [ending, _MOVING]
    if not options["shared"]:
        paragraphs.append(_TWO_PLAYERS if options["opponent"] == "human" else _STARS)
    if options["fog"]:
        paragraphs.append(_FOG)
    return [*paragraphs, _TYPING]


ABOUT = About(
    name="gridgame",
    title="Grid Game",
    summary="Slide, hop and grab land, with no turns",
    credit="After a classroom game written in Logo",
    goal="Step on squares to own them. Hop over a piece to take it.",
    rules=(_RACE, _MOVING, _TYPING),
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
        Option(
            "pace", "fifths of a second between a side's moves", 3, range(1, 51), metavar="TICKS"
        ),
        Option("time", "seconds to play; 0 is no limit", 180, range(86_401), 30, "SECONDS"),
        Option("turns", "take turns; against the computer, with undo and hints", False),
        Option(
            "moves",
            "with turns, the moves that each side has",
            100,
            range(1, 1001),
            10,
            added_later=True,
        ),
        Option(
            "increment",
            "with turns, seconds gained for each move",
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
        Control("wasd-act", ("space",), "pick or let go (left hand)"),
        Control("act", ("enter",), "pick or let go"),
        Control("wasd-next", ("tab", "e"), "pick the next piece (left hand)"),
        Control("next", (".",), "pick the next piece"),
        Control("command", (":",), "type moves"),
    ),
    example="--opponent hard --fog",
    versus=(("opponent", "human"),),
    spare_controls=(
        Control("undo", ("u",), "undo"),
        Control("redo", ("r",), "redo"),
        Control("hint", ("i",), "hint"),
        SYMBOLS,
    ),
)
