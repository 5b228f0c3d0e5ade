"""The editor's tiles, templates and checks for catwalk boards and for 1983 boards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from types import MappingProxyType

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
from tilegames.games.lode.catwalk import routes
from tilegames.games.lode.catwalk.terrain import CATWALK, terrain_of
from tilegames.games.lode.cells import MAX_HEIGHT, MAX_WIDTH
from tilegames.games.lode.drawing import inks, tiles
from tilegames.games.lode.drawing.figures import has_pixels
from tilegames.games.lode.mines import flaws as mine_flaws
from tilegames.games.lode.mines.level import (
    AIR,
    BAR,
    BRICK,
    GOLD,
    HIDDEN,
    LADDER,
    ROBOT,
    RUNNER,
    SOLID,
    TRAPDOOR,
    digs_falling,
    is_mine,
    level_of,
    size_of,
)
from tilegames.games.lode.mines.rules import begin

_CATWALK_TEMPLATE = """\
# title: My board


                              &

                    ____*_____________|____
                                      |
                                      |
              ______^_________*_______|__________
"""

_MINE_TEMPLATE = """\
# title: My mine
# rules: 1983
# size: 28x16
                     :
                     :
                     :
                     :
                     :
                     :
                     :
                     :
                     :
                     :
     *  &  ------    :
   |=======      =======
   |
   |
   |       ^        *
============================
"""

_DOWNWARD = (0, 1)
_SCHEME = inks.SCHEMES[0]


class CatwalkKit(EditorKit):
    """The editor's tiles and checks for a catwalk board."""

    tiles: Sequence[Tile] = (
        Tile(AIR, "air", palette.PLAIN),
        Tile(CATWALK, "catwalk", Style(_SCHEME.lit, bold=True)),
        Tile(LADDER, "ladder", Style(_SCHEME.ladder, bold=True), run=_DOWNWARD),
        Tile(GOLD, "gold", inks.LODE),
        Tile(RUNNER, "runner", inks.HERO, unique=True),
        Tile(ROBOT, "robots", inks.FOE),
    )
    max_size = (MAX_WIDTH, MAX_HEIGHT)
    template = _CATWALK_TEMPLATE
    variants = MappingProxyType(
        {"Bricks to dig (the 1983 game)": _MINE_TEMPLATE, "Catwalks and ladders": _CATWALK_TEMPLATE}
    )

    def for_text(self, text: str) -> EditorKit:
        board = Board("", text)
        return MineKit(board) if is_mine(board) else self

    def survey(self, rows: Sequence[str]) -> Iterator[Sequence[Flaw] | None]:
        flaws = yield from routes.find_flaws(terrain_of(rows), arcade=False)
        yield flaws


class MineKit(EditorKit):
    """The editor's tiles and checks for a board of the 1983 rules."""

    tiles = (
        Tile(AIR, "air", palette.PLAIN),
        Tile(BRICK, "brick", Style(_SCHEME.mortar, _SCHEME.lit)),
        Tile(SOLID, "solid rock", Style(inks.STONE_EDGE, inks.STONE)),
        Tile(LADDER, "ladder", Style(_SCHEME.ladder, bold=True), run=_DOWNWARD),
        Tile(BAR, "bar", Style(inks.BAR)),
        Tile(TRAPDOOR, "trapdoor", Style(palette.SNOW, _SCHEME.brick)),
        Tile(HIDDEN, "hidden ladder", Style(inks.WAY_OUT, bold=True), run=_DOWNWARD),
        Tile(GOLD, "gold", inks.LODE),
        Tile(RUNNER, "runner", inks.HERO, unique=True),
        Tile(ROBOT, "robot", inks.FOE),
    )
    template = _MINE_TEMPLATE
    cell_sizes = ((6, 3), (4, 2), (2, 1), (1, 1))

    def __init__(self, board: Board) -> None:
        try:
            self._size = size_of(board)
        except BoardError:
            self._size = None  # Ignore a bad comment here, since test play and `check` report it.
        self._digs_falling = digs_falling(board)
        self.max_size = self._size or (MAX_WIDTH, MAX_HEIGHT)

    def survey(self, rows: Sequence[str]) -> Iterator[Sequence[Flaw] | None]:
        width, height = self.max_size
        if not any(RUNNER in row for row in rows):
            yield [Flaw(0, 0, f"the board has no runner; put a {RUNNER} where he starts")]
        elif len(rows) > height or max(map(len, rows)) > width:
            yield [Flaw(0, 0, f"the board is larger than {width}x{height}")]
        else:
            level = replace(level_of(rows, self._size), digs_falling=self._digs_falling)
            flaws = yield from mine_flaws.find_doubts(begin(level, seed=""))
            yield flaws

    def draw_cell(self, scene: EditorScene, place: tuple[int, int]) -> Canvas | None:
        """Draw brick, rock and ladders as in the game, and any other tile as its character."""
        char, (wide, tall) = scene.at(place), scene.size
        if has_pixels(scene.look) and wide > 1:
            if char == BRICK:
                return tiles.brick(_SCHEME, wide, tall, place[1] * tall % 2, lit=False)
            if char == SOLID:
                return tiles.stone(wide, tall, 0, lit=False)
            if char == LADDER:
                return tiles.ladder(_SCHEME.ladder, palette.PAGE, wide, tall)
        style = next(tile.style for tile in self.tiles if tile.char == char)
        if char not in (GOLD, RUNNER, ROBOT):
            return tiles.filled(char, style, wide, 1 if char == BAR else tall)
        sprite = Canvas(wide, tall, style)
        sprite.centre((tall - 1) // 2, char, style)
        return sprite
