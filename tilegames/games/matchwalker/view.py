"""MatchWalker's board, cursor and animations."""

from collections.abc import Sequence

from tilegames.api import MOVE, STEPS, Canvas, Seat, Stat, Style, View, clock, count, palette
from tilegames.games.matchwalker import cards
from tilegames.games.matchwalker.cards import Card, Size
from tilegames.games.matchwalker.grid import COLOURS, LETTERS, SHAPES, SIDE, SPOTS, Spot, spot_of
from tilegames.games.matchwalker.rules import Leg, Round

SIZES = [Size(width, height) for width, height in [(25, 9), (19, 7), (17, 6), (13, 5), (11, 4)]]
SIZES += [Size(9, 3), Size(7, 2)]


class WalkView(View[Round]):
    def __init__(self, player: Seat[Round]) -> None:
        super().__init__(player)
        self.cursor = self.state.you
        self.marks = True
        self.lesson: Leg | None = None
        """The finished leg whose best path is on show."""
        self._size = SIZES[-1]
        self._hop = (self.cursor, self.cursor)

    def fit(self, width: int, height: int) -> tuple[int, int]:
        fitting = (s for s in SIZES if _extent(s)[0] <= width and _extent(s)[1] <= height)
        self._size = next(fitting, SIZES[-1])
        return _extent(self._size)

    def press(self, action: str) -> None:
        lesson, self.lesson = self.lesson, None
        if action in STEPS:
            (x, y), (right, down) = self.cursor, STEPS[action]
            self.cursor = (x + right) % SIDE, (y - down) % SIDE
        elif action == "act" and not lesson:
            self.player.play("go {} {}".format(*self.cursor))
        elif action == "new-target":
            self.player.play("new-target")
        elif action == "marks":
            self.marks = not self.marks
        elif action == "best-path" and not lesson:
            self.lesson = self.state.last
            if not self.lesson:
                self.player.refusal = "Reach or skip a target first"

    def point(self, x: int, y: int, click: bool) -> None:
        spot = (x - 1) // self._size.width, SIDE - 1 - (y - 1) // self._size.height
        if spot in SPOTS:
            self.cursor = spot
            if click:
                self.press("act")

    def changed(self, before: Round) -> None:
        state = self.state
        self.cursor, self.lesson = state.you, None
        self.stop()
        if state.total_moves == before.total_moves + 1:
            self._hop = (before.you, state.you)
            self.animate("hop", 0.16)
            if state.reached > before.reached:
                self.animate("points", 0.9)
        if state.leg.target != before.leg.target:
            self.animate("target", 0.5)

    def hinted(self) -> None:
        self.cursor, self.lesson = self._hint or self.cursor, None

    def draw(self) -> Canvas:
        shown = (self._size, self.state, self.marks, self.lesson, self.hint)
        canvas = self.layer("board", shown, self._paint_board).copy()
        if self.player.seats and not self.lesson and not self.state.won:
            self._corners(canvas, self.cursor)
        if (progress := self.progress("target")) is not None and not self.lesson:
            self._home_in(canvas, progress)
        if (progress := self.progress("hop")) is not None:
            self._streak(canvas, progress)
        if (progress := self.progress("points")) is not None and self.state.last:
            self._cheer(canvas, self.state.last, progress)
        return canvas

    def stats(self) -> Sequence[Stat]:
        state, leg = self.state, self.state.leg
        return (
            Stat("Score", str(state.score), palette.ACCENT),
            Stat("Reached", f"{state.reached}/{state.targets or ''}".rstrip("/")),
            Stat("Par", str(leg.par)),
            Stat("Moves", str(leg.moves), palette.BAD if leg.over_par else palette.BRIGHT),
            Stat("Time", clock(self.tick)),
        )

    def caption(self) -> str:
        state, last = self.state, self.state.last
        if self.lesson:
            took = f"you took {self.lesson.moves}" if self.lesson.arrived else "you skipped it"
            return f"The best path, from 0 to {self.lesson.par}; {took}"
        if self._hint:
            return f"Hint: go to the {self._name(self._hint)}"
        walk = f"{self._name(state.you)} to {self._name(state.leg.target)}"
        if last and last.arrived and (state.won or not state.leg.moves):
            verdict = f"{count(last.over_par, 'move')} over par" if last.over_par else "Par!"
            return f"{verdict} (+{last.points})" + ("" if state.won else f"  Next: {walk}")
        return f"From {walk}"

    def subtitle(self) -> str:
        dealt = self.options["board"] is None
        return super().subtitle() or (self.options["layout"].capitalize() if dealt else "")

    def keys(self) -> Sequence[tuple[str, str]]:
        last = self.state.last
        missed = last and not self.state.leg.moves and (last.over_par or not last.arrived)
        extra = ("best-path", "best path") if missed else ("marks", "marks")
        return ((MOVE, "move"), ("act", "go"), ("new-target", "skip"), extra)

    @property
    def _hint(self) -> Spot | None:
        return spot_of(self.hint) if self.hint else None

    def _name(self, spot: Spot) -> str:
        colour, shape = self.state.grid.at(spot)
        return f"{COLOURS[colour] if self.look.colors else LETTERS[colour]} {SHAPES[shape]}"

    def _origin(self, spot: Spot) -> tuple[int, int]:
        return 1 + spot[0] * self._size.width, 1 + (SIDE - 1 - spot[1]) * self._size.height

    def _centre(self, spot: Spot) -> tuple[int, int]:
        x, y = self._origin(spot)
        return x + self._size.width // 2, y + self._size.height // 2

    def _paint_board(self) -> Canvas:
        canvas = self.layer("tiles", (self._size, self.state.grid), self._paint_tiles).copy()
        special = self._lesson_cards(self.lesson) if self.lesson else self._play_cards()
        for spot, card in special.items():
            canvas.blit(*self._origin(spot), cards.sprite(card, self._size, self.look.ascii))
        self._paint_progress(canvas)
        return canvas

    def _paint_tiles(self) -> Canvas:
        canvas = Canvas(*_extent(self._size))
        canvas.box(0, 0, canvas.width, canvas.height - 1, Style(palette.FAINT))
        for spot in SPOTS:
            sprite = cards.sprite(self._card(spot), self._size, self.look.ascii)
            canvas.blit(*self._origin(spot), sprite)
        return canvas

    def _card(self, spot: Spot) -> Card:
        return Card(self.state.grid.at(spot), cards.SQUARES[sum(spot) % 2])

    def _play_cards(self) -> dict[Spot, Card]:
        state, ascii = self.state, self.look.ascii
        at, target = state.grid.at, state.leg.target
        exits = state.grid.exits(state.you) if self.marks and not state.won else ()
        special = {spot: Card(at(spot), cards.REACHABLE, "**" if ascii else "••") for spot in exits}
        special[target] = Card(
            at(target),
            cards.REACHABLE if target in exits else palette.BLACK,
            "><" if ascii else "►◄",
            cards.GOLD,
        )
        if self._hint and self._hint != target:
            special[self._hint] = Card(at(self._hint), cards.REACHABLE, "!!", cards.MINT)
        special[state.you] = self._card(state.you)._replace(sides="@@", lit=True)
        return special

    def _lesson_cards(self, leg: Leg) -> dict[Spot, Card]:
        grid = self.state.grid
        special = {spot: self._card(spot)._replace(dim=True) for spot in SPOTS}
        for step, spot in enumerate(grid.route(leg.trail[0], leg.target)):
            ink = cards.GOLD if spot == leg.target else cards.MINT
            special[spot] = Card(grid.at(spot), palette.BLACK, str(step) * 2, ink)
        return special

    def _paint_progress(self, canvas: Canvas) -> None:
        """A pip for each target of the round, if they fit."""
        done, targets = self.state.reached, self.state.targets
        if 0 < 2 * targets <= canvas.width:
            full, empty = ("* ", ". ") if self.look.ascii else ("● ", "○ ")
            x, y = canvas.width // 2 - targets, canvas.height - 1
            x = canvas.text(x, y, full * done, Style(palette.GOOD))
            canvas.text(x, y, empty * (targets - done), Style(palette.FAINT))

    def _corners(self, canvas: Canvas, spot: Spot) -> None:
        (left, top), size = self._origin(spot), self._size
        left, right = left + size.margin, left + size.width - size.margin
        bottom, arm = top + size.height - 1, size.height // 3 - 1
        style = canvas.rows[top][left][1]._replace(
            fg=palette.BLACK if spot == self.state.you else palette.SNOW
        )
        edges = [(top, "▛", "▀", "▜"), (bottom, "▙", "▄", "▟")]
        if self.look.ascii:
            style = Style(style.bg, style.fg, standout=not style.standout)
            edges = [(y, "#", "#", "#") for y in (top, bottom)]
        for y, first, line, last in edges:
            canvas.text(left, y, first + line * arm, style)
            canvas.text(right - len(line * arm + last), y, line * arm + last, style)

    def _home_in(self, canvas: Canvas, progress: float) -> None:
        """A frame closes in on a new target."""
        x, y = self._origin(self.state.leg.target)
        gap = int(4 * (1 - progress))
        width, height = self._size.width + 4 * gap, self._size.height + 2 * gap
        style = Style(cards.GOLD, cards.SQUARES[0], bold=True)
        canvas.box(x - 2 * gap, y - gap, width, height, style)

    def _streak(self, canvas: Canvas, progress: float) -> None:
        """A trail that runs from the tile left to the one reached."""
        (x, y), (to_x, to_y) = map(self._centre, self._hop)
        x, y = round(x + (to_x - x) * progress), round(y + (to_y - y) * progress)
        style = Style(bg=cards.INKS[self.state.grid.at(self._hop[1]).colour], standout=True)
        canvas.fill(min(x, to_x), min(y, to_y), abs(to_x - x) + 1, abs(to_y - y) + 1, style)

    def _cheer(self, canvas: Canvas, leg: Leg, progress: float) -> None:
        x, y = self._centre(leg.target)
        words = f" +{leg.points} " if leg.over_par else f" PAR +{leg.points} "
        style = Style(palette.BLACK, cards.GOLD if leg.over_par else cards.MINT, standout=True)
        canvas.text(x - len(words) // 2, max(0, y - 1 - int(2 * progress)), words, style)


def _extent(size: Size) -> tuple[int, int]:
    """The tiles, a border, and a row for the round's progress."""
    return SIDE * size.width + 2, SIDE * size.height + 3
