"""The runner, the robots and the gold as pixel art, for tiles one, two and three cells tall.

The letters are h for a hat or head, f a face, e an eye, b a body, l a leg, t the drill, and g and
y gold. Figures face right, and are a pixel taller than their tile. Their rows share cells in pairs
from the feet up, and a cell has only two colours, so colours change between the pairs.
"""

from functools import cache

_RUNNER = (
    """
    stand  run0   run1   run2   run3   climb  hang0  hang1  fall   dig
    .ff.   ..ff   .ff.   ..ff   .ff.   .fff   b..b   .bb.   f..f   .ff.
    bbbb   .bb.   bbbb   .bb.   bbbb   bbb.   bbbb   bbbb   .bb.   .bbb
    .bb.   b..b   .bb.   b..b   .bb.   ..b.   .b..   ..b.   b..b   b.b.
    """,
    """
    stand     run0      run1      run2      run3
    ...ff...  ....ff..  ....ff..  ....ff..  ....ff..
    ..bbbb..  .bbbbb.b  ..bbbb..  .bbbbb.b  ...bbb..
    .b.bb.b.  b..bb.b.  ..bbbbb.  b..bb.b.  ...bbbb.
    ...ll...  ..llll..  ...lll..  ..lllll.  ...ll...
    ..l..l..  ll....l.  .ll.l...  .l.....l  ..l.l...

    climb     hang0     hang1     fall      dig
    .b.ff...  .b....b.  ...bb...  b..ff..b  ...ff...
    .bbbbbb.  .b.ff.b.  ...ff...  .bbbbbb.  ..bbbb..
    ...bb.b.  ..bbbb..  ..bbbb..  ...bb...  ..bb.btt
    ..llll..  ...ll...  ...ll...  ..llll..  ..lll...
    .....l..  .ll.l...  ...l.ll.  .l....l.  .l..l...
    """,
    """
    stand         run0          run1          run2          run3
    ....hhhhh...  ....hhhhhh..  ....hhhhhh..  ....hhhhhh..  ....hhhhhh..
    ....ffff....  ....ffff....  ....ffff....  ....ffff....  ....ffff....
    ...bbbbbb...  .bbbbbbb..bb  ...bbbbb....  ..bbbbbb..b.  ....bbbb....
    ..b.bbbb.b..  bb..bbbbbb..  ..b.bbbbbb..  .bb.bbbbbb..  ...bbbbbb...
    ..b.llll.b..  ....llll....  ....llll....  ....llll....  ....llll....
    ....l..l....  .llll..lll..  ..lll.ll....  ...ll..lll..  ....llll....
    ...ll..ll...  ll.......ll.  ..l...ll....  .lll....l...  ...ll.l.....

    climb         hang0         hang1         fall          dig
    ..b.hhhh....  ..b......b..  ...b....b...  b...hhhh...b  ....hhhhhh..
    ..b.ffff....  ..b.hhhh.b..  ...bhhhhb...  bb..ffff..bb  ....ffff....
    ..bbbbbbbb..  ..b.ffff.b..  ...bffffb...  ..bbbbbbbb..  ..bbbbbb....
    ....bbbb.b..  ...bbbbbb...  ...bbbbbb...  ....bbbb....  ..bbbbbbbbtt
    ....llll....  ....bbbb....  ....bbbb....  ....llll....  ..llll....tt
    ...ll..ll...  ...lllll....  ....lllll...  ..lll..lll..  ..ll.lll....
    .......ll...  .lll..l.....  .....l..lll.  ..l......l..  lll...ll....
    """,
)

_ROBOT = (
    """
    stand  run0   run1   run2   run3   climb  hang0  hang1  fall
    hhhh   hhhh   hhhh   hhhh   hhhh   hhhh   h..h   .hh.   h..h
    bbbb   bbbb   bbbb   bbbb   bbbb   bbbb   bbbb   bbbb   bbbb
    b..b   b..b   .bb.   b..b   .bb.   b...   .bb.   b..b   .bb.
    """,
    """
    stand     run0      run1      run2      run3
    ..hhhh..  ..hhhh..  ..hhhh..  ..hhhh..  ..hhhh..
    bbbbbbbb  .bbbbbbb  .bbbbbbb  .bbbbbbb  .bbbbbbb
    b.bbbb.b  ..bbbb..  ..bbbb..  ..bbbb..  ..bbbb..
    ..l..l..  ..l..l..  ...ll...  ..l..l..  ...ll...
    .ll..ll.  .l....ll  ...lll..  ll...ll.  ..l.ll..

    climb     hang0     hang1     fall
    b.hhhh..  b......b  .b....b.  b.hhhh.b
    bbbbbbbb  b.hhhh.b  .bhhhhb.  bbbbbbbb
    ..bbbb.b  .bbbbbb.  .bbbbbb.  ..bbbb..
    .ll..l..  ..bbbb..  ..bbbb..  ..l..l..
    .....ll.  .l..l...  ...l..l.  .l....l.
    """,
    """
    stand         run0          run1          run2          run3
    ...hhhhhh...  ....hhhhh...  ....hhhhh...  ....hhhhh...  ....hhhhh...
    ..hheeeehh..  ....hheeee..  ....hheeee..  ....hheeee..  ....hheeee..
    ..bbhhhhbb..  ....hhhhhh..  ....hhhhhh..  ....hhhhhh..  ....hhhhhh..
    bbbbbbbbbbbb  .bbbbbbbbbbb  ...bbbbbbbbb  .bbbbbbbbbbb  ...bbbbbbbbb
    b..bbbbbb..b  .b.bbbbbb..b  ...bbbbbb..b  .b.bbbbbb..b  ...bbbbbb..b
    ...l....l...  ..ll...ll...  ....l.l.....  ...l...l....  ....lll.....
    ..lll..lll..  lll.....lll.  ...ll.lll...  .lll...lll..  ....llll....

    climb         hang0         hang1         fall
    b..hhhhhh...  b..........b  .b........b.  b..hhhhhh..b
    b.hheeeehh..  b.hheeeehh.b  .bhheeeehhb.  b.hheeeehh.b
    bbbbhhhhbb..  bbbbhhhhbbbb  .bbbhhhhbbb.  bbbbhhhhbbbb
    ..bbbbbbbbbb  ..bbbbbbbb..  ..bbbbbbbb..  ..bbbbbbbb..
    ...bbbbbb..b  ...bbbbbb...  ...bbbbbb...  ...bbbbbb...
    ..lll...l...  ...l...l....  ....l...l...  ..l......l..
    ........ll..  .lll.lll....  ....lll.lll.  lll......lll
    """,
)

GOLD = (
    (".gg.", "gggg"),
    ("..yyyy..", ".gggggg.", "gggggggg"),
    ("....yyyy....", "..yyyyyyyy..", "..gggggggg..", "gggggggggggg"),
)
LOADS = (GOLD[0], ("...gg...",), ("....gggg....",))
"""What a robot carries on its head. The smallest takes the place of the head."""


@cache
def poses(robot: bool, tall: int) -> dict[str, list[str]]:
    """The rows of each pose, by its name."""
    found = {}
    for block in (_ROBOT if robot else _RUNNER)[tall - 1].strip().split("\n\n"):
        for name, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            found[name] = rows
    return found
