"""Vertigo's support for the board editor."""

from collections.abc import Iterator, Sequence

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
from tilegames.games.vertigo import art, boards
from tilegames.games.vertigo.boards import EMPTY, MAX_SIDE
from tilegames.games.vertigo.rules import LETTERS, MAX_QUALITY

_TEMPLATE = """\
# title: My tower
........
........
...2....
.1.R..0.
.BGRYYG.
RBGBBYGR
RRYYBGGR
"""


class VertigoKit(EditorKit):
    """Vertigo's tiles, checks and drawing for the board editor."""

    tiles = (
        Tile(EMPTY, "empty", Style(palette.MUTED)),
        *(
            Tile(letter, paint.name, Style(paint.hue.shade, paint.hue.solid, bold=True))
            for letter, paint in zip(LETTERS, art.PAINTS, strict=True)
        ),
        *(
            Tile(str(quality), f"person with number {quality}", Style(palette.BRIGHT, bold=True))
            for quality in range(MAX_QUALITY + 1)
        ),
    )
    max_size = (MAX_SIDE, MAX_SIDE)
    template = _TEMPLATE
    cell_sizes = ((8, 4), (6, 3), (5, 2), (4, 2), (3, 1), (2, 1))
    advice = ("A letter is a brick, and a digit is a person, who stands on top of a column.",)

    def cells_of(self, board: Board) -> Sequence[str]:
        rows = ["".join(row.text.split()).upper() for row in board.rows() if row.text]
        try:
            letters = boards.read(board).layout.letters
        except BoardError:
            letters = LETTERS
        usual = str.maketrans(f"{letters}-", LETTERS + EMPTY)
        return [row.translate(usual) for row in rows]

    def survey(self, rows: Sequence[str]) -> Iterator[Sequence[Flaw] | None]:
        flaws = []
        for col, column in enumerate(map("".join, zip(*rows, strict=True))):
            for row, char in enumerate(column):
                if cause := self._fault(char, column[row + 1 :]):
                    flaws.append(Flaw(row, col, cause))
            yield None
        yield flaws

    def draw_cell(self, scene: EditorScene, place: tuple[int, int]) -> Canvas | None:
        col, row = place
        char, brush = scene.at(place), art.Brush(*scene.size, True, scene.look)
        if char in LETTERS:
            near = ((col + 1, row), (col, row + 1), (col + 1, row + 1))
            right, below, corner = (scene.at(other) == char for other in near)
            joins = art.Joins(right, below, right and below and corner)
            return art.brick(LETTERS.index(char), joins, art.Light.PLAIN, brush)
        if char == EMPTY:
            return None
        sprite = Canvas(*scene.size)
        figure = art.figure(int(char), art.Pose.WAIT, sprite.height, brush)
        sprite.blit((sprite.width - figure.width) // 2, sprite.height - figure.height, figure)
        return sprite

    def _fault(self, char: str, below: str) -> str:
        if not self.knows(char):
            return "this is neither a brick nor a person"
        if char != EMPTY and below.lstrip(EMPTY)[:1].isdigit():
            return "this is above a person, who must be on top"
        return "this brick has nothing under it" if char in LETTERS and below[:1] == EMPTY else ""
