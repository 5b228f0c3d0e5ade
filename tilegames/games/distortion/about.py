"""Distortion's name, help, options and keys."""

from tilegames.api import About, Control, Option, board_option

ABOUT = About(
    name="distortion",
    title="Distortion",
    summary="Mend a picture of stretched pieces",
    credit="After Billy Spelchan",
    goal="Swap the stretched pieces to mend the picture.",
    rules=(
        "A picture has been cut into frames of unequal size, and its pieces mixed up. Each piece "
        "is stretched or squeezed to fill the frame that it is in.",
        "Pick one piece with {act} or a click, then another, and they change places. You can also "
        "drag one onto the other. Pick the same piece again to let it go. A piece in its right "
        "place gets a tick.",
        "{peek} shows the whole picture, and costs nothing. If you have picked a piece, you can "
        "choose its place on that picture.",
        "Three stars need par, which is the fewest swaps that mend the picture. You reach par if "
        "every swap puts a piece in its place.",
    ),
    commands=("swap I J",),
    options=(
        board_option("a bundled picture, or a photo of your own", name="picture"),
        Option("splits", "times that every frame is cut in two", 4, range(1, 8)),
    ),
    controls=(
        Control("act", ("space", "enter"), "pick or swap"),
        Control("peek", ("v",), "peek at the whole picture"),
    ),
    board_option="picture",
    example="--picture holiday.jpg --splits 5",
)
