"""A whole board in the little room that a menu has for it."""

from typing import Any

from tilegames.api import Canvas, Ink, Look, Style, half_blocks, palette
from tilegames.games.lode.cells import place_of
from tilegames.games.lode.drawing import inks
from tilegames.games.lode.drawing.inks import Scheme
from tilegames.games.lode.drawing.scene import painter_for

_BY_IMPORTANCE = "^*|-@=v_"


def miniature(life: Any, scheme: Scheme, look: Look, width: int, height: int) -> Canvas | None:
    """None if the board fits as it is played. Else a map, where the more telling tile wins."""
    painter = painter_for(life)(life, scheme, look, (width, height))
    columns, rows = painter.columns, painter.rows
    if len(columns) <= width and len(rows) <= height:
        return None
    across = -(-len(columns) // max(1, width))
    down = -(-len(rows) // max(1, height * (2 if painter.pixels else 1)))
    tiles = [list(row.ljust(columns.stop)) for row in [*life.rows(), *[""] * len(rows)]]
    row, col = place_of(painter.runner_cell(life))
    tiles[row][col] = "^"
    chars = [
        [
            _most_telling({char for row in tiles[y : y + down] for char in row[x : x + across]})
            for x in columns[::across]
        ]
        for y in rows[::down]
    ]
    colours = _colours(scheme)
    if painter.pixels:
        chars += [[" "] * len(chars[0])] * (len(chars) % 2)
        return half_blocks([[colours[char] for char in line] for line in chars])
    canvas = Canvas(len(chars[0]), len(chars))
    for y, line in enumerate(chars):
        for x, char in enumerate(line):
            canvas.text(x, y, "=" if char == "v" else char, Style(colours[char]))
    return canvas


def _most_telling(chars: set[str]) -> str:
    return next((char for char in _BY_IMPORTANCE if char in chars), " ")


def _colours(scheme: Scheme) -> dict[str, Ink]:
    plain = {"^": inks.WHITE, "*": inks.GOLD, "-": inks.RIM, "@": inks.STONE}
    return plain | dict.fromkeys("=v_", scheme.lit) | {"|": scheme.ladder, " ": palette.PAGE}
