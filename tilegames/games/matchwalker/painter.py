"""Paints the tiles, the cursor and the animations, at one size."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tilegames.api import Canvas, Ink, Look, Style, cell, palette
from tilegames.games.matchwalker.grid import LETTERS, SIDE, SPOTS, Grid, Spot, Tile
from tilegames.games.matchwalker.rules import Leg, Round
from tilegames.games.matchwalker.shapes import line_art, stencil


def _always(number: int, basic: int, colorblind: int | None = None) -> Ink:
    """The board is dark in every theme, because one of the six colours is white."""
    return Ink(number, number, (basic, basic), colorblind, eight=basic % 8)


INKS = (
    palette.WHITE.solid,
    _always(208, 3, colorblind=214),
    palette.BLUE.solid,
    palette.GREEN.solid,
    _always(197, 9, colorblind=166),
    _always(135, 13, colorblind=175),
)
SQUARES = (_always(234, 0), _always(235, 0))
REACHABLE = _always(238, 0)
DIMMED = _always(239, 8)
GOLD = _always(220, 11, colorblind=227)
MINT = _always(121, 10, colorblind=123)
_LABEL = Style(palette.BLACK, MINT, standout=True)


class Size(NamedTuple):
    width: int
    height: int

    @property
    def margin(self) -> int:
        """The columns on each side that are kept for marks."""
        return 1 + self.height // 7


class Card(NamedTuple):
    tile: Tile
    ground: Ink
    sides: str = ""
    """A mark for each side of the shape."""
    posts: Ink | None = None
    """The colour of a bar behind each mark."""
    label: str = ""
    """The key that goes here. It takes the place of the left mark."""
    you: bool = False
    """The card takes the tile's colour, and the shape is cut out of it."""
    dim: bool = False


@lru_cache(maxsize=1024)
def sprite(card: Card, size: Size, look: Look) -> Canvas:
    ink, ground = DIMMED if card.dim else INKS[card.tile.colour], card.ground
    if card.you:
        ink, ground = palette.BLACK, ink
    plain = Style(ink, ground, standout=card.you)
    canvas = Canvas(*size, plain)
    in_lines = look.ascii or not look.fine_blocks
    if in_lines:
        _outline(canvas, card.tile, plain._replace(bold=not card.you))
    else:
        _solid(canvas, card.tile, plain)
    style = plain._replace(fg=palette.BLACK if card.you else palette.SNOW)
    if card.posts:
        style = Style(palette.BLACK, card.posts, standout=True)
    middle, right = size.height // 2, size.width - size.margin
    if sides := "@@" if card.you and (in_lines or size.height < 3) else card.sides:
        for x in (0, right):
            canvas.fill(x, 0, size.margin, size.height, style)
        canvas.text(size.margin - 1, middle, sides[0], style)
        canvas.text(right, middle, sides[1], style)
    if card.label:
        canvas.text(0, middle, card.label.rjust(size.margin), _LABEL)
    if in_lines:
        return canvas
    letter = LETTERS[card.tile.colour]
    if size.height > 2:
        on_shape = Style(palette.SNOW if card.you else palette.BLACK, ink, bold=card.you)
        canvas.centre(
            middle, "YOU" if card.you else letter, on_shape._replace(standout=not card.you)
        )
    if size.height < 3 or card.you:  # There is no room for it in the shape.
        canvas.text(size.width - 1, 0, letter, style if card.posts else plain)
    return canvas


def _solid(canvas: Canvas, tile: Tile, plain: Style) -> None:
    reverse = Style(plain.bg, plain.fg, standout=not plain.standout)
    for y, row in enumerate(stencil(tile.shape, canvas.width, canvas.height)):
        canvas.rows[y] = [cell(char, reverse if flipped else plain) for char, flipped in row]


def _outline(canvas: Canvas, tile: Tile, style: Style) -> None:
    rows = line_art(tile.shape, canvas.width, canvas.height)
    for y, row in enumerate(rows, canvas.height // 2 - len(rows) // 2):
        canvas.centre(y, row.replace("?", LETTERS[tile.colour]), style)


SIZES = [
    Size(*size) for size in [(25, 9), (19, 7), (17, 6), (13, 5), (11, 4), (9, 3), (7, 3), (7, 2)]
]


class Painter(NamedTuple):
    size: Size
    look: Look

    @property
    def extent(self) -> tuple[int, int]:
        """The tiles and a border."""
        return SIDE * self.size.width + 2, SIDE * self.size.height + 2

    def spot_at(self, x: int, y: int) -> Spot:
        return (x - 1) // self.size.width, SIDE - 1 - (y - 1) // self.size.height

    def tiles(self, grid: Grid) -> Canvas:
        canvas = Canvas(*self.extent)
        canvas.box(0, 0, *self.extent, Style(palette.FAINT))
        self._lay(canvas, {spot: _plain(grid, spot) for spot in SPOTS})
        return canvas

    def parts(
        self, canvas: Canvas, state: Round, labels: Mapping[str, Spot], hint: Spot | None
    ) -> None:
        """Mark the legal moves, the target, a hint and you."""
        at, target, ascii = state.grid.at, state.leg.target, self.look.ascii
        special = {target: Card(at(target), palette.BLACK, "><" if ascii else "►◄", GOLD)}
        if hint and hint != target:
            special[hint] = Card(at(hint), REACHABLE, "!!", MINT)
        dots = "" if self.look.colors >= 256 else "**" if ascii else "••"
        for label, spot in labels.items():
            card = special.get(spot, Card(at(spot), REACHABLE, dots))
            special[spot] = card._replace(ground=REACHABLE, label=label)
        special[state.you] = _plain(state.grid, state.you)._replace(you=True)
        self._lay(canvas, special)

    def best_path(self, canvas: Canvas, grid: Grid, leg: Leg) -> None:
        special = {spot: _plain(grid, spot)._replace(dim=True) for spot in SPOTS}
        for step, spot in enumerate(grid.route(leg.trail[0], leg.target)):
            ink = GOLD if spot == leg.target else MINT
            special[spot] = Card(grid.at(spot), palette.BLACK, str(step)[-1] * 2, ink)
        self._lay(canvas, special)

    def pips(self, canvas: Canvas, done: int, targets: int) -> None:
        """One for each target of the round, if they fit."""
        if 0 < 2 * targets < canvas.width - 4:
            full, empty = (" *", " .") if self.look.ascii else (" ●", " ○")
            x, y = canvas.width // 2 - targets, canvas.height - 1
            x = canvas.text(x, y, full * done, Style(palette.GOOD))
            canvas.text(x, y, empty * (targets - done) + " ", Style(palette.MUTED))

    def cursor(self, canvas: Canvas, spot: Spot) -> None:
        """Four corners, which keep clear of the shape."""
        (left, top), (width, height) = self._origin(spot), self.size
        corners = "####" if self.look.ascii else "▛▜▙▟"
        behind = canvas.rows[top][left][1]
        style = behind if behind.standout else Style(palette.SNOW, behind.bg)
        for number, corner in enumerate(corners):
            x, y = left + number % 2 * (width - 1), top + number // 2 * (height - 1)
            if height > 2 or number in (0, 3):  # The others hold a label and a letter.
                canvas.text(x, y, corner, style)

    def home_in(self, canvas: Canvas, target: Spot, progress: float) -> None:
        """A frame closes in on a new target."""
        x, y = self._origin(target)
        gap = int(4 * (1 - progress))
        width, height = self.size.width + 4 * gap, self.size.height + 2 * gap
        style = Style(GOLD, SQUARES[0], bold=True)
        canvas.box(x - 2 * gap, y - gap, width, height, style)

    def streak(self, canvas: Canvas, hop: tuple[Spot, Spot], ink: Ink, progress: float) -> None:
        """A trail that runs from the tile left to the one reached."""
        (x, y), (to_x, to_y) = map(self._centre, hop)
        x, y = round(x + (to_x - x) * progress), round(y + (to_y - y) * progress)
        style = Style(bg=ink, standout=True)
        canvas.fill(min(x, to_x), min(y, to_y), abs(to_x - x) + 1, abs(to_y - y) + 1, style)

    def cheer(self, canvas: Canvas, leg: Leg, progress: float) -> None:
        x, y = self._centre(leg.target)
        words = f" +{leg.points} " if leg.over_par else f" PAR +{leg.points} "
        style = Style(palette.BLACK, GOLD if leg.over_par else MINT, standout=True)
        canvas.text(x - len(words) // 2, max(0, y - 1 - int(2 * progress)), words, style)

    def _lay(self, canvas: Canvas, laid: Mapping[Spot, Card]) -> None:
        for spot, card in laid.items():
            canvas.blit(*self._origin(spot), sprite(card, self.size, self.look))

    def _origin(self, spot: Spot) -> tuple[int, int]:
        return 1 + spot[0] * self.size.width, 1 + (SIDE - 1 - spot[1]) * self.size.height

    def _centre(self, spot: Spot) -> tuple[int, int]:
        x, y = self._origin(spot)
        return x + self.size.width // 2, y + self.size.height // 2


def _plain(grid: Grid, spot: Spot) -> Card:
    return Card(grid.at(spot), SQUARES[sum(spot) % 2])
