"""Distortion's name, help, options and keys."""

from tilegames.api import About, Control, Option, board_option

ABOUT = About(
    name="distortion",
    title="Distortion",
    summary="Mend a picture of stretched pieces",
    credit="After Billy Spelchan",
    rules=(
        "A picture has been cut into unequal frames and its pieces mixed up. Each piece is "
        "stretched or squeezed to fill the frame that it landed in.",
        "Pick one frame with {act}, then another, and their pieces change places. Pick the "
        "same frame again to let go. A piece in its own frame loses its dark edge and gets a tick.",
        "Make the picture whole; {peek} shows how it should look, and you can aim on it once you "
        "have picked a piece. You finish at par if every "
        "swap brings a piece home.",
    ),
    commands=("swap I J",),
    options=(
        board_option("a bundled picture, or a photo of your own", name="picture"),
        Option("splits", "times that every frame is cut in two", 4, range(1, 8)),
    ),
    controls=(Control("peek", ("v",), "peek at the picture"),),
    board_option="picture",
    example="--picture holiday.jpg --splits 5",
)
