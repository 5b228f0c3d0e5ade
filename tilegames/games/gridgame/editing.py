"""What the board editor needs to know of Grid Game."""

from collections.abc import Iterator, Sequence

from tilegames.api import EditorKit, Flaw, Style, Tile, palette
from tilegames.games.gridgame.boards import MAX_HEIGHT, MAX_WIDTH
from tilegames.games.gridgame.rules import NAMES


class GridKit(EditorKit):
    tiles = (
        Tile(".", "open ground", Style(palette.MUTED)),
        Tile("R", "Red piece", Style(palette.RED.text, bold=True)),
        Tile("B", "Blue piece", Style(palette.BLUE.text, bold=True)),
    )
    max_size = (MAX_WIDTH, MAX_HEIGHT)
    template = "# title: Untitled\n.BBBBBB.\n" + "........\n" * 6 + ".RRRRRR.\n"

    def survey(self, rows: Sequence[str]) -> Iterator[Sequence[Flaw] | None]:
        letters = "".join(rows).upper()
        yield [Flaw(0, 0, f"{name} has no pieces") for name in NAMES if name[0] not in letters]
