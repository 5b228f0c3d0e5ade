"""Grid Game's tiles, checks and drawing for the board editor."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from tilegames.api import (
    Board,
    BoardError,
    Canvas,
    EditorKit,
    EditorScene,
    Flaw,
    Style,
    Tile,
    palette,
)
from tilegames.games.gridgame import boards
from tilegames.games.gridgame.discs import Discs
from tilegames.games.gridgame.rules import NAMES
from tilegames.games.gridgame.squares import HUES, Square

_OWNERS = {name[0]: side for side, name in enumerate(NAMES)}


class GridKit(EditorKit):
    """The tiles, checks and drawing with which the editor edits a Grid Game board."""

    tiles = (
        Tile(".", "open ground", Style(palette.MUTED)),
        Tile("R", "Red piece", Style(palette.RED.text, bold=True)),
        Tile("B", "Blue piece", Style(palette.BLUE.text, bold=True)),
    )
    max_size = (boards.MAX_WIDTH, boards.MAX_HEIGHT)
    template = "# title: Untitled\n.BBBBBB.\n" + "........\n" * 6 + ".RRRRRR.\n"
    cell_sizes = ((11, 4), (8, 3), (6, 2), (5, 2), (3, 1), (2, 1))
    advice = ("Test play is against the computer. Choose it as in 'options: --opponent hard'.",)

    def cells_of(self, board: Board) -> Sequence[str]:
        """The rows as letters. A file of numbers is converted, unless it holds a shared game."""
        if "tilegames shared" not in board.text:
            with suppress(BoardError):
                return boards.as_letters(*boards.read(board))
        return [row.text.strip().upper() for row in board.rows() if row.text]

    def survey(self, rows: Sequence[str]) -> Iterator[Sequence[Flaw] | None]:
        letters = "".join(rows)
        flaws = [Flaw(0, 0, f"{name} has no pieces") for name in NAMES if name[0] not in letters]
        for row, line in enumerate(rows):
            strays = (col for col, char in enumerate(line) if not self.knows(char))
            flaws += [Flaw(row, col, "this is not a square") for col in strays]
        yield flaws

    def draw_cell(self, scene: EditorScene, place: tuple[int, int]) -> Canvas:
        (width, height), look = scene.size, scene.look
        owner = _OWNERS.get(scene.at(place))
        square = Square(owner, dark=sum(place) % 2 == 1, piece=owner is not None)
        sprite = Canvas(width, height, Style(bg=square.ground))
        is_fancy = look.colors >= 256 and not look.ascii
        if is_fancy and look.fine_blocks and height > 1:
            for y in range(height):
                sprite.put(0, y, Discs(width, 2 * height).band([square], [square], 2 * y))
        elif owner is not None:
            style = Style(HUES[owner].text if is_fancy else palette.SNOW, square.ground, bold=True)
            sprite.centre((height - 1) // 2, scene.at(place), style)
        elif not is_fancy:
            sprite.centre((height - 1) // 2, ".", Style(palette.MUTED, square.ground))
        return sprite
