"""The sprites of bricks, sparks and people, for every size and kind of terminal."""

from enum import Enum, IntEnum
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Canvas, Hue, Ink, Look, Style, half_blocks, palette


class Paint(NamedTuple):
    """A colour of brick, with the symbol that tells it apart without colour."""

    name: str
    hue: Hue
    symbol: str
    ascii_symbol: str

    def symbol_for(self, look: Look) -> str:
        return self.ascii_symbol if look.ascii else self.symbol


PAINTS = (
    Paint("red", palette.RED, "●", "#"),
    Paint("blue", palette.BLUE, "◆", "o"),
    Paint("green", palette.GREEN, "▲", "+"),
    Paint("yellow", palette.YELLOW, "■", ":"),
    Paint("orange", palette.ORANGE, "×", "x"),
    Paint("dark blue", palette.NAVY, "○", "@"),
    Paint("purple", palette.PURPLE, "▼", "="),
    Paint("cyan", palette.CYAN, "◇", "~"),
)
"""The colours, in the order of `rules.LETTERS`."""

ON_GLOW = Ink(16, 16, (0, 15))


class Brush(NamedTuple):
    """The size and manner in which bricks and people are drawn."""

    width: int
    height: int
    border: bool
    look: Look

    @property
    def symbols(self) -> bool:
        """Whether bricks show symbols. By default they do only if they are over one row tall."""
        if not self.look.colors:
            return True
        return self.height > 1 if self.look.symbols is None else self.look.symbols


class Light(Enum):
    """How a brick is highlighted."""

    PLAIN = "plain"
    LIT = "in the bloc under the cursor"
    CURSOR = "under the cursor"
    LONE_CURSOR = "under the cursor, and in no bloc"
    HINT = "the one that a hint names"


class Joins(NamedTuple):
    """Which neighbours share a brick's colour. No gap is drawn between bricks of one colour."""

    right: bool
    below: bool
    corner: bool

    @classmethod
    def at(cls, column: str, beside: str, y: int) -> "Joins":
        letter = column[y]
        right, below = beside[y : y + 1] == letter, y > 0 and column[y - 1] == letter
        return cls(right, below, right and below and beside[y - 1] == letter)


@lru_cache(maxsize=2048)
def brick(color: int, joins: Joins, light: Light, brush: Brush) -> Canvas:
    # A brick with no matching neighbour cannot be blasted, so only the cursor's row is lit.
    if light is Light.LONE_CURSOR:
        sprite, row = brick(color, joins, Light.PLAIN, brush).copy(), (brush.height - 1) // 2
        sprite.put(0, row, brick(color, joins, Light.CURSOR, brush).rows[row])
        return sprite
    paint = PAINTS[color]
    lit = light is not Light.PLAIN
    if brush.look.colors:
        fill = paint.hue.glow if lit else paint.hue.solid
        style = Style(ON_GLOW if lit else paint.hue.shade, fill)
        sprite = Canvas(brush.width, brush.height, style)
        if brush.border:
            _cut_mortar(sprite, style, joins, brush)
    else:
        style = Style(standout=lit)
        sprite = _patterned(paint.symbol_for(brush.look), style, joins, brush)
    x, y = (brush.width - 1) // 2, (brush.height - 1) // 2
    if brush.symbols:
        sprite.text(x, y, paint.symbol_for(brush.look), style)
    if light in (Light.CURSOR, Light.HINT):
        left, right = "[", "]"
        if light is Light.HINT:
            left, right = tuple("><" if brush.look.ascii else "►◄")
        if x:
            if not brush.symbols:
                sprite.text(x, y, " ", style)
            reach = 1 if brush.width < 7 else 2
            style = style._replace(bold=True)
            sprite.text(x - reach, y, left, style)
            sprite.text(x + reach, y, right, style)
        # There is no room for the cursor's brackets, so show the cursor by darkening the brick.
        else:
            pointer = paint.symbol_for(brush.look) + ("<" if brush.look.ascii else "◄")
            sprite.text(0, y, pointer, Style(palette.SNOW, palette.BLACK, bold=True, standout=True))
    return sprite


def _cut_mortar(sprite: Canvas, fill: Style, joins: Joins, brush: Brush) -> None:
    """Leave a gap along a brick's right side and bottom, except beside a matching brick."""
    right, bottom = sprite.width - 1, sprite.height - 1
    style = Style(palette.BLACK if brush.look.ascii else palette.PAGE, fill.bg)
    # The corner's character depends on what the brick joins: nothing, right, below, or both.
    if brush.look.ascii:
        side, base, corners = "|", "_", "|_| "
    elif bottom:
        side, base, corners = "▐", "▄", "▟▄▐▗"
    else:
        thick = sprite.width == 4 and brush.look.fine_blocks and not brush.symbols
        base = "▂" if thick else "▁"
        side, corners = "▕", f"▕{base}▕{base}"
    if not joins.right:
        sprite.fill(right, 0, 1, sprite.height, style, side)
    if not joins.below:
        sprite.fill(0, bottom, right, 1, style, base)
    if not joins.corner:
        sprite.text(right, bottom, corners[joins.right + 2 * joins.below], style)
    if sprite.width == 4 and not joins.right:
        # No character has both a thin side and a thin base, so the gap takes a whole cell.
        sprite.fill(right, 0, 1, sprite.height, palette.PLAIN)


def _patterned(symbol: str, style: Style, joins: Joins, brush: Brush) -> Canvas:
    """Draw a brick without colour, filled with its symbol so that a bloc has one texture."""
    width, height, border, _ = brush
    sprite = Canvas(width, height, style)
    width -= border and not joins.right
    height -= border and not joins.below and height > 2
    sprite.fill(0, 0, width, height, style, symbol)
    return sprite


SPARK_STAGES = 4


@lru_cache(maxsize=256)
def sparks(color: int, stage: int, brush: Brush) -> Canvas:
    """Draw a blasted brick at one `stage` of its crumbling animation."""
    style = Style(PAINTS[color].hue.text if stage else palette.BRIGHT, bold=True)
    sprite = Canvas(brush.width, brush.height)
    glyph = ("#%*." if brush.look.ascii else "▓▒░·")[stage]
    sprite.fill(0, 0, brush.width, brush.height, style, glyph)
    return sprite


SHIRT = Ink(255, 255, (7, 7))
"""The colour of a shirt. It is light in every theme, so that its black digit can be read."""
SKINS = (Ink(223, 173, (11, 3)), Ink(180, 137, (3, 3)), Ink(173, 94, (3, 3)))
HAIR = (Ink(178, 136, (3, 0)), Ink(130, 52, (1, 1)), Ink(244, 236, (8, 0)), Ink(166, 166, (9, 9)))
TROUSERS = Ink(68, 25, (12, 4))


class Pose(IntEnum):
    """A person's pose. An animated pose alternates between its own value and that value plus 1."""

    WAIT = 0
    CHEER = 1
    WAVE = 2
    CLIMB = 4
    WALK = 6


# Each drawing has a column for each of the eight poses. `#` is the digit on the shirt.
_STICKS = (
    r" ☻ !\☻/! ☻/! ☻ !\☻ ! ☻/! ☻ ! ☻ ",
    r"╭#╮! # !╭# !╭#╯! #╮!╭# !/#\! # ",
    r" Λ ! Λ ! Λ ! Λ ! |\!/| !/ \! ║ ",
)
_ASCII_STICKS = (
    r" o !\o/! o/! o_!\o ! o/! o ! o ",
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
    """Draw a person to suit the brick size, using at most `headroom` rows."""
    height, ascii = max(1, min(headroom, full_height(brush))), brush.look.ascii
    glad = pose == Pose.CHEER
    shirt = Style(palette.BLACK, SHIRT, bold=True, standout=glad)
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
        "c": SHIRT,
        "#": SHIRT,
        "t": TROUSERS,
    }
    sprite = half_blocks([[inks[char] for char in line.split("!")[pose]] for line in _PIXELS])
    for y, row in enumerate(sprite.rows):
        for x, (_, style) in enumerate(row):
            # Only a background can be transparent, so swap the two colours.
            if style.fg is palette.PAGE:
                sprite.text(x, y, "▄", Style(style.bg))
    sprite.text(3, 2, str(quality), shirt)
    return sprite
