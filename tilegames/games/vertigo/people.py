"""The people, in every pose and at every size."""

from enum import IntEnum
from functools import lru_cache

from tilegames.api import Canvas, Ink, Style, half_blocks, palette
from tilegames.games.vertigo.art import Brush

SHIRTS = tuple(
    Ink(grey, grey, (basic, basic))
    for grey, basic in zip((238, 240, 242, 246, 249, 252, 254), (8, 8, 8, 7, 7, 7, 7), strict=True)
)
"""By quality."""
SKINS = (Ink(223, 173, (11, 3)), Ink(180, 137, (3, 3)), Ink(173, 94, (3, 3)))
HAIR = (Ink(178, 136, (3, 0)), Ink(130, 52, (1, 1)), Ink(244, 236, (8, 0)), Ink(166, 166, (9, 9)))
TROUSERS = Ink(68, 25, (12, 4))


class Pose(IntEnum):
    """A movement has two, one after the other."""

    WAIT = 0
    CHEER = 1
    WAVE = 2
    CLIMB = 4
    WALK = 6


# Each drawing has a column for each of the eight poses. `#` is the digit on the shirt.
_STICKS = (
    r" ☻ !\☻/! ☻/! ☻│!\☻ ! ☻/! ☻ ! ☻ ",
    r"╭#╮! # !╭# !╭#╯! #╮!╭# !/#\! # ",
    r" Λ ! Λ ! Λ ! Λ ! |\!/| !/ \! ║ ",
)
_ASCII_STICKS = (
    r" o !\o/! o/! o|!\o ! o/! o ! o ",
    r"/#\! # !/# !/# ! #\!/# !/#\! # ",
    r"/ \!/ \!/ \!/ \! |\!/| !/ \! | ",
)
_BUSTS = ("╭#╮!╰#╯!╭#╯!╭#─!╰#╮!╭#╯!╭#╮! # ",)
_ASCII_BUSTS = (r"/#\!\#/!/#/!/#-!\#\!/#/!/#\! # ",)
_SLIM = (r"# !#^!#/!#-!#\!#/!# !# ",)
_PIXELS = (  # Hair, skin, shirt and trousers.
    "  hhh  !  hhh  !  hhh  !  hhh  !  hhh  !  hhh  !  hhh  !  hhh  ",
    "  sss  !s sss s!  sss s!  sss  ! shhh  !  hhhs !  sss  !  sss  ",
    "   s   !s  s  s!   s  s!   s ss! s s   !   s s !   s   !   s   ",
    " ccccc ! ccccc ! ccccc ! ccccc ! ccccc ! ccccc ! ccccc !  ccc  ",
    " sc#cs !  c#c  ! sc#c  ! sc#c  !  c#cs ! sc#c  !s c#c s!  c#c  ",
    "  c#c  !  c#c  !  c#c  !  c#c  !  c#c  !  c#c  !  c#c  !  c#c  ",
    "  t t  !  t t  !  t t  !  t t  !  t tt ! tt t  !  t t  !   t   ",
    "  t t  !  t t  !  t t  !  t t  !  t    !    t  ! t   t !   t   ",
)


def full_height(brush: Brush) -> int:
    if brush.width >= 7 and brush.look.colors >= 256 and not brush.look.ascii:
        return len(_PIXELS) // 2
    return len(_STICKS) if brush.width > 2 else 1


@lru_cache(maxsize=1024)
def figure(quality: int, pose: int, headroom: int, brush: Brush) -> Canvas:
    """As tall as suits the bricks, or ducking if there is less headroom than that."""
    height, ascii = max(1, min(headroom, full_height(brush))), brush.look.ascii
    glad = pose == Pose.CHEER
    digit = palette.SNOW if quality < 3 else palette.BLACK
    shirt = Style(digit, SHIRTS[quality], bold=True, standout=glad)
    if height > len(_STICKS):
        return _painted(quality, pose, shirt)
    drawing: tuple[str, ...] = (_ASCII_STICKS if ascii else _STICKS)[:height]
    if height == 1:
        drawing = _SLIM if brush.width < 3 else _ASCII_BUSTS if ascii else _BUSTS
    lines = [line.split("!")[pose] for line in drawing]
    sprite = Canvas(len(lines[0]), height)
    for y, line in enumerate(lines):
        ink = palette.GOOD if glad else SKINS[quality % len(SKINS)]
        for x, char in enumerate(line):
            if char == "#":
                sprite.text(x, y, str(quality), shirt)
            elif char != " ":
                sprite.text(x, y, char, Style(TROUSERS if y == 2 else ink))
    return sprite


def _painted(quality: int, pose: int, shirt: Style) -> Canvas:
    inks = {
        " ": palette.PAGE,
        "h": HAIR[quality % len(HAIR)],
        "s": SKINS[quality % len(SKINS)],
        "c": SHIRTS[quality],
        "#": SHIRTS[quality],
        "t": TROUSERS,
    }
    sprite = half_blocks([[inks[char] for char in line.split("!")[pose]] for line in _PIXELS])
    for y, row in enumerate(sprite.rows):
        for x, (_, style) in enumerate(row):
            if style.fg is palette.PAGE:  # Only a cell's background can be seen through.
                sprite.text(x, y, "▄", Style(style.bg))
    sprite.text(3, 2, str(quality), shirt)
    return sprite
