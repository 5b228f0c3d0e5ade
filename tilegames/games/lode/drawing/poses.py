"""The runner, the robots and the gold as pixel art, for tiles one, two and three cells tall.

The letters are h for a hat or an aerial, f a face, e an eye, b a body, l a leg, t the drill, and g
and y gold. Figures face right, and are a pixel taller than their tile.
A cell shows two rows of pixels and only two colours. So rows are paired from the feet up, and
colours change only between pairs.
"""

from functools import cache

_RUNNER = (
    """
    stand  run0   run1   run2   run3   climb  hang0  hang1  fall   dig
    .ff.   ..ff   .ff.   ..ff   .ff.   .ff.   b..b   .bb.   f..f   .ff.
    bbbb   .bb.   bbbb   .bb.   bbbb   bbbb   bbbb   bbbb   .bb.   .bbb
    .bb.   b..b   .bb.   b..b   .bb.   ..b.   .b..   ..b.   b..b   b.b.
    """,
    """
    stand     run0      run1      run2      run3
    ...ff...  ....ff..  ....ff..  ....ff..  ....ff..
    ..bbbb..  ..bbbb.b  ...bbb..  .bbbbb..  ...bb...
    .b.bb.b.  .b.bb.b.  ..bbb.b.  b..bb.bb  ..bbbbb.
    ...ll...  ...lll..  ...lll..  ..llll..  ...ll...
    ..l..l..  .ll...l.  ..l.l...  ll....l.  ..ll.l..

    climb     hang0     hang1     fall      dig
    .f.ff...  .f....f.  ..f..f..  f..ff..f  ...ff...
    .bbbbb..  .f.ff.f.  ..ffff..  .bbbbbb.  ..bbbb..
    ...bb.b.  ..bbbb..  ..bbbb..  ...bb...  ..bb.bbb
    ..llll..  ...bb...  ...bb...  ..llll..  ..lll..t
    .....l..  .ll.l...  ...l.ll.  .l....l.  .l..l..t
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
    stand     run0      run1      run2      run3
    ..h..h..  ..h..h..  ..h..h..  ..h..h..  ..h..h..
    .bbbbbb.  .bbbbbb.  .bbbbbb.  .bbbbbb.  .bbbbbb.
    .bebbeb.  .bbebeb.  .bbebeb.  .bbebeb.  .bbebeb.
    ..bbbb..  ..bbbb..  ..bbbb..  ..bbbb..  ..bbbb..
    .bb..bb.  bb....bb  ..b.bb..  .bb..bb.  ..bb.b..

    climb     hang0     hang1     fall
    h.......  h......h  .h....h.  h......h
    bbbbbbb.  bbbbbbbb  .bbbbbb.  bbbbbbbb
    .bebbebb  .bbebeb.  .bbebeb.  .bebbeb.
    ..bbbb..  ..bbbb..  ..bbbb..  ..bbbb..
    .....bb.  .b..b...  ...b..b.  .b....b.
    """,
    """
    stand         run0          run1          run2          run3
    ...h....h...  ...h....h...  ...h....h...  ...h....h...  ...h....h...
    ..bbbbbbbb..  ..bbbbbbbb..  ..bbbbbbbb..  ..bbbbbbbb..  ..bbbbbbbb..
    ..beebbeeb..  ..bbeebeeb..  ..bbeebeeb..  ..bbeebeeb..  ..bbeebeeb..
    bbbbbbbbbbbb  .bbbbbbbbbbb  ..bbbbbbbbbb  .bbbbbbbbbbb  ..bbbbbbbbbb
    b..bbbbbb..b  .b.bbbbbb...  ...bbbbbb..b  .b.bbbbbb...  ...bbbbbb..b
    ...l....l...  ..ll...ll...  ....l.l.....  ...l...l....  ....lll.....
    ..lll..lll..  lll.....lll.  ...ll.lll...  .lll...lll..  ....llll....

    climb         hang0         hang1         fall
    h...........  h..........h  .h........h.  h..h....h..h
    b.bbbbbbbb..  b.bbbbbbbb.b  .bbbbbbbbbb.  b.bbbbbbbb.b
    bbbeebbeeb..  bbbbeebeebbb  .bbbeebeebb.  bbbeebbeebbb
    ..bbbbbbbbbb  ..bbbbbbbb..  ..bbbbbbbb..  ..bbbbbbbb..
    ...bbbbbb..b  ...bbbbbb...  ...bbbbbb...  ...bbbbbb...
    ..lll...l...  ...l...l....  ....l...l...  ..l......l..
    ........ll..  .lll.lll....  ....lll.lll.  lll......lll
    """,
)

_SYMBOLS = r"""
    stand  run0  run1  run2  run3  climb  hang0  hang1  fall  dig  duck
    .●.    .●.   .●.   .●.   .●.   .●.    \●.    .●/    \●/   .●.  ...
    ▝█▘    ▗▀▖   ▗▛.   ▗▀▖   ▗▛.   .▜.    .▜.    .▛.    ▗▀▖   ▐▀▖  ▗●▖
    """
"""The runner for tiles of one cell, drawn in characters because four pixels are too few."""

GOLD = {
    2: ("..yyyy..", ".gggggg.", "gggggggg"),
    3: ("....yyyy....", "..yyyyyyyy..", "..gggggggg..", "gggggggggggg"),
}
LOADS = {2: ("..gggg..", "gggggggg"), 3: ("....gggg....", "..gggggggg..")}
"""The gold on the head of a robot that carries some. It replaces the top row of a pose."""


def poses(robot: bool, tall: int) -> dict[str, list[str]]:
    """The rows of each pose, by its name."""
    return _read(_ROBOT[tall - 2] if robot else _RUNNER[tall - 1])


def symbols() -> dict[str, list[str]]:
    return _read(_SYMBOLS)


@cache
def _read(sheet: str) -> dict[str, list[str]]:
    found = {}
    for block in sheet.strip().split("\n\n"):
        for name, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            found[name] = rows
    return found
