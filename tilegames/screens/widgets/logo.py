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
def logo(ascii: bool, room: int) -> Canvas:
    if ascii or room < len(_LETTERS[0]):
        return _tiles(pitch=min(6, room // len(_NAME)))
    canvas, x = Canvas(len(_LETTERS[0]), len(_LETTERS)), 0
    for hue, width in zip(_HUES, _WIDTHS, strict=True):
        for y, line in enumerate(_LETTERS):
            canvas.text(x, y, line[x : x + width], Style(hue.text))
        x += width
    return canvas


def _tiles(pitch: int) -> Canvas:
    canvas, width = Canvas(pitch * len(_NAME), 3), 5 if pitch >= 5 else 3
    for number, (letter, hue) in enumerate(zip(_NAME, _HUES, strict=True)):
        tile = Style(BLACK, hue.solid, bold=True)
        canvas.fill(pitch * number, 0, width, 3, tile)
        canvas.box(pitch * number, 0, width, 3, tile)
        canvas.text(pitch * number + width // 2, 1, letter, tile)
    return canvas
