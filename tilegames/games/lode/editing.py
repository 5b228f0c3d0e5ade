"""What the board editor needs, for either kind of board."""

from collections.abc import Iterator, Sequence

from tilegames.api import EditorKit, Flaw, Tile, palette
from tilegames.games.lode import sprites
from tilegames.games.lode.catwalk.flaws import find_flaws
from tilegames.games.lode.catwalk.terrain import AIR, CATWALK, LADDER, LODE, ROBOT, RUNNER, survey
from tilegames.games.lode.cells import MAX_HEIGHT, MAX_WIDTH

_TEMPLATE = """\
# title: My board


                              &

                    ____*_____________|____
                                      |
                                      |
              ______^_________*_______|__________
"""


class LodeKit(EditorKit):
    tiles = (
        Tile(AIR, "air", palette.PLAIN),
        Tile(CATWALK, "catwalk", sprites.SCHEMES[0].catwalk),
        Tile(LADDER, "ladder", sprites.SCHEMES[0].ladder, run=(0, 1)),
        Tile(LODE, "lode", sprites.GOLD),
        Tile(RUNNER, "runner", sprites.HERO, unique=True),
        Tile(ROBOT, "robots", sprites.FOE),
    )
    max_size = (MAX_WIDTH, MAX_HEIGHT)
    template = _TEMPLATE

    def survey(self, rows: Sequence[str]) -> Iterator[Sequence[Flaw] | None]:
        flaws = yield from find_flaws(survey(rows), arcade=False)
        yield flaws
