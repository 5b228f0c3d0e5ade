"""The name of the arcade, in block letters."""

from functools import cache

from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import BLACK, BLUE, CYAN, GREEN, ORANGE, PURPLE, RED, YELLOW, Style

_NAME = "TILEGAMES"
_HUES = (RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, PURPLE, RED, ORANGE)
_LETTERS = (
    "▀▀██▀▀ ██ ██    ██▀▀▀ ▄█▀▀▀▀ ▄█▀▀█▄ ██▄ ▄██ ██▀▀▀ ▄█▀▀▀▀",
    "  ██   ██ ██    ██▀▀  ██ ▀██ ██▄▄██ ██▀█▀██ ██▀▀   ▀▀▀█▄",
    "  ██   ██ ██▄▄▄ ██▄▄▄ ▀█▄▄█▀ ██  ██ ██   ██ ██▄▄▄ ▄▄▄▄█▀",
)
_WIDTHS = (7, 3, 6, 6, 7, 7, 8, 6, 6)


@cache
def logo(ascii: bool) -> Canvas:
    canvas = Canvas(len(_LETTERS[0]), len(_LETTERS))
    x = 0
    for number, (letter, hue, width) in enumerate(zip(_NAME, _HUES, _WIDTHS, strict=True)):
        if ascii:
            tile = Style(BLACK, hue.solid, bold=True)
            canvas.fill(1 + 6 * number, 0, 5, 3, tile)
            canvas.box(1 + 6 * number, 0, 5, 3, tile)
            canvas.text(3 + 6 * number, 1, letter, tile)
        else:
            for y, line in enumerate(_LETTERS):
                canvas.text(x, y, line[x : x + width], Style(hue.text))
        x += width
    return canvas
