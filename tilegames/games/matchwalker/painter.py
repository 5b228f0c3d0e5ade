"""Paints the board, the cursor and the animations, at one size."""

from collections.abc import Mapping
from typing import NamedTuple

from tilegames.api import Canvas, Ink, Look, Style, palette
from tilegames.games.matchwalker import cards
from tilegames.games.matchwalker.cards import Card, Size
from tilegames.games.matchwalker.grid import SIDE, SPOTS, Grid, Spot
from tilegames.games.matchwalker.rules import Leg, Round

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
        special = {target: Card(at(target), palette.BLACK, "><" if ascii else "►◄", cards.GOLD)}
        if hint and hint != target:
            special[hint] = Card(at(hint), cards.REACHABLE, "!!", cards.MINT)
        dots = "" if self.look.colors >= 256 else "**" if ascii else "••"
        for label, spot in labels.items():
            card = special.get(spot, Card(at(spot), cards.REACHABLE, dots))
            special[spot] = card._replace(ground=cards.REACHABLE, label=label)
        special[state.you] = _plain(state.grid, state.you)._replace(you=True)
        self._lay(canvas, special)

    def best_path(self, canvas: Canvas, grid: Grid, leg: Leg) -> None:
        special = {spot: _plain(grid, spot)._replace(dim=True) for spot in SPOTS}
        for step, spot in enumerate(grid.route(leg.trail[0], leg.target)):
            ink = cards.GOLD if spot == leg.target else cards.MINT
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
        style = Style(cards.GOLD, cards.SQUARES[0], bold=True)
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
        style = Style(palette.BLACK, cards.GOLD if leg.over_par else cards.MINT, standout=True)
        canvas.text(x - len(words) // 2, max(0, y - 1 - int(2 * progress)), words, style)

    def _lay(self, canvas: Canvas, laid: Mapping[Spot, Card]) -> None:
        for spot, card in laid.items():
            canvas.blit(*self._origin(spot), cards.sprite(card, self.size, self.look))

    def _origin(self, spot: Spot) -> tuple[int, int]:
        return 1 + spot[0] * self.size.width, 1 + (SIDE - 1 - spot[1]) * self.size.height

    def _centre(self, spot: Spot) -> tuple[int, int]:
        x, y = self._origin(spot)
        return x + self.size.width // 2, y + self.size.height // 2


def _plain(grid: Grid, spot: Spot) -> Card:
    return Card(grid.at(spot), cards.SQUARES[sum(spot) % 2])
