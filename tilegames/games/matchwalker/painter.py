"""Paints the tiles, the cursor and the animations, at one size."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Canvas, Ink, Look, Style, cell, palette
from tilegames.games.matchwalker.grid import LETTERS, SIDE, SPOTS, Grid, Spot, Tile, in_line
from tilegames.games.matchwalker.rules import Leg, Round
from tilegames.games.matchwalker.shapes import line_art, stencil


def _always(number: int, basic: int, colorblind: int | None = None) -> Ink:
    """An ink that is the same in every theme. The board must stay dark, as some tiles are white."""
    return Ink(number, number, (basic, basic), colorblind, eight=basic % 8)


INKS = (
    palette.WHITE.solid,
    _always(208, 3, colorblind=214),
    palette.BLUE.solid,
    palette.GREEN.solid,
    _always(197, 9, colorblind=166),
    _always(135, 13, colorblind=175),
)
GROUND = _always(234, 0)
IN_LINE = _always(238, 8)
"""The background of the tiles in the player's row and column."""
DIMMED = _always(239, 8)
GOLD = _always(220, 11, colorblind=227)
MINT = _always(121, 10, colorblind=123)


class Size(NamedTuple):
    """The width and height of one tile, in cells."""

    width: int
    height: int

    @property
    def margin(self) -> int:
        """The columns on each side of a tile for the bars that mark the player, target or hint."""
        return 1 + self.height // 7


class Card(NamedTuple):
    """A tile, with all that is drawn on and around it."""

    tile: Tile
    ground: Ink = GROUND
    label: str = ""
    """Text for the middle of the shape: the key that hops here, or `YOU`."""
    bars: Ink | None = None
    """The colour of a bar on each side of the shape."""
    sides: str = ""
    """A character for each side of the shape, on the bars if there are any."""
    dim: bool = False


def shows_letters(look: Look) -> bool:
    """Whether tiles show their colour's letter: if the player asks, or if there is no colour."""
    return bool(look.symbols) or not look.colors


@lru_cache(maxsize=1024)
def sprite(card: Card, size: Size, look: Look) -> Canvas:
    ink = DIMMED if card.dim else INKS[card.tile.colour]
    plain = Style(ink, card.ground)
    canvas = Canvas(*size, plain)
    middle = size.height // 2
    if look.ascii or not look.fine_blocks:
        _outline(canvas, card.tile, plain._replace(bold=True))
        on_shape = plain._replace(bold=True)
    else:
        _solid(canvas, card.tile, plain)
        on_shape = Style(palette.BLACK, ink, standout=True)
    beside = Style(palette.MUTED, card.ground)
    if card.bars:
        beside = Style(palette.BLACK, card.bars, standout=True)
    if card.sides:
        right = size.width - size.margin
        for x in (0, right):
            canvas.fill(x, 0, size.margin, size.height, beside)
        canvas.text(size.margin - 1, middle, card.sides[0], beside)
        canvas.text(right, middle, card.sides[1], beside)
    letter = LETTERS[card.tile.colour] if shows_letters(look) else ""
    if card.label:
        # When tiles show letters, a label needs its own background to stand out from them.
        style = on_shape._replace(bold=True)
        if letter or on_shape.bg is not ink:
            style = Style(palette.BLACK, palette.SNOW, bold=True, standout=not on_shape.standout)
        canvas.centre(middle, card.label, style)
        canvas.text(size.width - 1, 0, letter, beside if card.bars else plain)
    else:
        canvas.centre(middle, letter, on_shape)
    return canvas


def _solid(canvas: Canvas, tile: Tile, plain: Style) -> None:
    reverse = Style(plain.bg, plain.fg, standout=not plain.standout)
    for y, row in enumerate(stencil(tile.shape, canvas.width, canvas.height)):
        canvas.rows[y] = [cell(char, reverse if flipped else plain) for char, flipped in row]


def _outline(canvas: Canvas, tile: Tile, style: Style) -> None:
    rows = line_art(tile.shape, canvas.width, canvas.height)
    for y, row in enumerate(rows, canvas.height // 2 - len(rows) // 2):
        canvas.centre(y, row, style)


SIZES = [
    Size(*size) for size in [(25, 9), (19, 7), (17, 6), (13, 5), (11, 4), (9, 3), (7, 3), (7, 2)]
]


class Painter(NamedTuple):
    """Paints a board with tiles of one size."""

    size: Size
    look: Look

    @property
    def extent(self) -> tuple[int, int]:
        """The canvas size: all the tiles, and a line above them for the goal."""
        return SIDE * self.size.width, 1 + SIDE * self.size.height

    def spot_at(self, x: int, y: int) -> Spot:
        return x // self.size.width, SIDE - 1 - (y - 1) // self.size.height

    def board(self, state: Round, labels: Mapping[str, Spot], hint: Spot | None) -> Canvas:
        """The tiles, with the player's row and column, the legal moves, the target and a hint."""
        cards = {spot: Card(state.grid.at(spot)) for spot in SPOTS}
        dots = "" if self.look.colors >= 16 else "::"  # With fewer colours, the tint does not show.
        for spot in SPOTS:
            if in_line(spot, state.you):
                cards[spot] = cards[spot]._replace(ground=IN_LINE, sides=dots)
        for label, spot in labels.items():
            cards[spot] = cards[spot]._replace(label=label)
        if hint:
            cards[hint] = cards[hint]._replace(bars=MINT, sides="!!")
        cards[state.leg.target] = cards[state.leg.target]._replace(bars=GOLD, sides=self._arrows)
        cards[state.you] = cards[state.you]._replace(label="YOU", bars=palette.SNOW, sides="  ")
        return self._lay(cards)

    def best_path(self, grid: Grid, leg: Leg) -> Canvas:
        """Draw the shortest route to one target, numbered from 0, with every other tile dimmed."""
        cards = {spot: Card(grid.at(spot), dim=True) for spot in SPOTS}
        for step, spot in enumerate(grid.route(leg.trail[0], leg.target)):
            cards[spot] = Card(grid.at(spot), IN_LINE, label=str(step))
        cards[leg.target] = cards[leg.target]._replace(bars=GOLD, sides=self._arrows)
        return self._lay(cards)

    def cursor(self, canvas: Canvas, spot: Spot) -> None:
        """Draw the cursor as four corners, which avoid the shape and a letter in the top right."""
        (left, top), (width, height) = self._origin(spot), self.size
        for number, corner in enumerate("++++" if self.look.ascii else "┏┓┗┛"):
            x, y = left + number % 2 * (width - 1), top + number // 2 * (height - 1)
            char, behind = canvas.rows[y][x]
            if char == " ":
                style = behind if behind.standout else Style(palette.SNOW, behind.bg)
                canvas.text(x, y, corner, style)

    def home_in(self, canvas: Canvas, target: Spot, progress: float) -> None:
        """Draw one step of the box that shrinks onto a new target."""
        x, y = self._origin(target)
        gap = int(4 * (1 - progress))
        width, height = self.size.width + 4 * gap, self.size.height + 2 * gap
        style = Style(GOLD, GROUND, bold=True)
        canvas.box(x - 2 * gap, y - gap, width, height, style)

    def streak(self, canvas: Canvas, hop: tuple[Spot, Spot], ink: Ink, progress: float) -> None:
        """Draw one step of the trail that runs from the start of a hop to its end."""
        (x, y), (to_x, to_y) = map(self._centre, hop)
        x, y = round(x + (to_x - x) * progress), round(y + (to_y - y) * progress)
        style = Style(bg=ink, standout=True)
        canvas.fill(min(x, to_x), min(y, to_y), abs(to_x - x) + 1, abs(to_y - y) + 1, style)

    def cheer(self, canvas: Canvas, leg: Leg, progress: float) -> None:
        x, y = self._centre(leg.target)
        words = f" +{leg.points} "
        style = Style(palette.BLACK, GOLD if leg.over_par else MINT, standout=True)
        canvas.text(x - len(words) // 2, max(0, y - 1 - int(2 * progress)), words, style)

    @property
    def _arrows(self) -> str:
        return "><" if self.look.ascii else "►◄"

    def _lay(self, cards: Mapping[Spot, Card]) -> Canvas:
        canvas = Canvas(*self.extent)
        start, target, end = "Hop to the ", "target".join(self._arrows), " by colour or by shape"
        x = canvas.text((canvas.width - len(start + target + end)) // 2, 0, start)
        x = canvas.text(x, 0, target, Style(palette.BLACK, GOLD, standout=True))
        canvas.text(x, 0, end)
        for spot, card in cards.items():
            canvas.blit(*self._origin(spot), sprite(card, self.size, self.look))
        return canvas

    def _origin(self, spot: Spot) -> tuple[int, int]:
        return spot[0] * self.size.width, 1 + (SIDE - 1 - spot[1]) * self.size.height

    def _centre(self, spot: Spot) -> tuple[int, int]:
        x, y = self._origin(spot)
        return x + self.size.width // 2, y + self.size.height // 2
