"""Vertigo on screen: the cursor, what it would blast, and the animations."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from tilegames.api import MOVE, STEPS, Canvas, Seat, Stat, View, count, palette
from tilegames.games.vertigo import rules
from tilegames.games.vertigo.art import PAINTS, Light
from tilegames.games.vertigo.painter import LANDED, Blast, Painter
from tilegames.games.vertigo.rules import Position, Spot, spot_of

BLAST_SECONDS = 0.36
FAREWELL_SECONDS = 0.9
FIREWORKS_SECONDS = 1.5


class VertigoView(View[Position]):
    def __init__(self, player: Seat[Position]) -> None:
        super().__init__(player)
        self._room = (0, 0)
        self._aim = _central_bloc(self.state)
        """Where the player put the cursor. It may be in the air above a short column."""
        self._by_mouse = False
        self._foreseen: tuple[Spot, Blast] | None = None
        self._last: Blast | None = None

    @property
    def cursor(self) -> Spot:
        """Keys keep it on a brick. The mouse may also point at nothing."""
        x, y = self._aim
        columns = self.state.columns
        if self._by_mouse or not any(columns):
            return x, y
        if not columns[x]:
            x = min((at for at, column in enumerate(columns) if column), key=lambda at: abs(at - x))
        return x, min(y, len(columns[x]) - 1)

    def fit(self, width: int, height: int) -> tuple[int, int]:
        self._room = (width, height)
        painter = self._painter()
        return painter.width, painter.height

    def press(self, action: str) -> None:
        if action == "act":
            self.player.play(rules.command(self.cursor))
        elif action in STEPS:
            self._by_mouse = False
            self._step(*STEPS[action])
        elif action in ("next", "previous"):
            self._jump(forward=action == "next")

    def point(self, x: int, y: int, click: bool) -> None:
        column, row = spot = self._painter().spot_at(x, y)
        if 0 <= column < len(self.state.columns) and row >= 0:
            self._aim, self._by_mouse = spot, True
            if click:
                self.press("act")

    def hinted(self) -> None:
        self._aim, self._by_mouse = spot_of(self.hint), False

    def changed(self, before: Position) -> None:
        self.stop()
        blasts = self.state.blasts
        if not blasts or blasts[:-1] != before.blasts:
            return
        self._last = Blast.at(before, blasts[-1])
        if not self._by_mouse:
            self._aim = blasts[-1]  # In a replay too, the cursor is where the move was made.
        self.animate("blast", BLAST_SECONDS)
        if self._last.leaving:
            self.animate("farewell", FAREWELL_SECONDS)
        if rules.is_cleared(self.state):
            self.animate("fireworks", FIREWORKS_SECONDS)

    def draw(self) -> Canvas:
        painter = self._painter()
        blasting, farewell = self.progress("blast"), self.progress("farewell")
        fireworks = self.progress("fireworks")
        if self._last and blasting is not None:
            canvas = painter.blasting(self._last, blasting)
            self._draw_cursor(canvas, painter, steady_in=self._last)
        else:
            scene = (painter, self.state, self.cursor, self.hint)
            canvas = self.layer("aimed", scene, lambda: self._aimed(painter))
            if self.animating:
                canvas = canvas.copy()
        if self._last and farewell is not None:
            landing = LANDED * BLAST_SECONDS / FAREWELL_SECONDS
            if farewell >= landing:
                painter.farewell(canvas, self._last, (farewell - landing) / (1 - landing))
        if fireworks is not None:
            painter.fireworks(canvas, fireworks)
        return canvas

    def stats(self) -> Sequence[Stat]:
        state, bonus = self.state, rules.bonus(self.tick)
        stats = [
            Stat("Points", str(rules.score(state, self.tick)), palette.ACCENT),
            Stat("Bonus", str(bonus), palette.BRIGHT if bonus else palette.MUTED),
            Stat("Bricks", str(state.bricks)),
        ]
        if everyone := state.stranded + len(state.freed):
            ink = palette.BRIGHT if state.stranded else palette.GOOD
            stats.append(Stat("Freed", f"{len(state.freed)}/{everyone}", ink))
        return stats

    def caption(self) -> str:
        letter = rules.brick_at(self.state.columns, self.cursor)
        if not letter or not self._has_cursor:
            return ""
        color = PAINTS[self.state.layout.letters.index(letter)].name
        _, bloc, _, leaving = self._foresee()
        if not bloc:
            return f"A lone {color} brick"
        words = f"{len(bloc)} {color} bricks"
        if leaving:
            whom = " ".join(map(str, leaving.values()))
            words += f": frees {count(len(leaving), 'person', 'people')} ({whom})"
        return f"Hint: blast these {words}" if self.hint and spot_of(self.hint) in bloc else words

    def subtitle(self) -> str:
        if self.player.setup.boards[0].name:
            return super().subtitle()
        return "{cols}x{rows}, {colors} colours, {deal}".format_map(self.options)

    def keys(self) -> Sequence[tuple[str, str]]:
        return ((MOVE, "move"), ("act", "blast"))

    @property
    def _has_cursor(self) -> bool:
        return bool(self.player.seats) and not rules.is_over(self.state)

    def _painter(self) -> Painter:
        size, border = self.options["brick-size"], not self.options["no-border"]
        return Painter.fitting(self.state.layout.columns, self._room, size, border, self.look)

    def _foresee(self) -> Blast:
        """What a blast at the cursor would do."""
        cursor, known = self.cursor, self._foreseen
        if not known or known[0] != cursor or known[1].before is not self.state:
            known = self._foreseen = (cursor, Blast.at(self.state, cursor))
        return known[1]

    def _aimed(self, painter: Painter) -> Canvas:
        state = self.state
        canvas = self.layer("table", (painter, state), lambda: painter.at_rest(state)).copy()
        if self._has_cursor:
            _, bloc, _, leaving = self._foresee()
            painter.light(canvas, state, bloc, Light.LIT)
            for x, quality in leaving.items():
                painter.person(canvas, quality, x, len(state.columns[x]), cheering=True)
        hinted = rules.bloc_at(state.columns, spot_of(self.hint)) if self.hint else ()
        painter.light(canvas, state, hinted, Light.LIT)
        self._draw_cursor(canvas, painter)
        if hinted:
            painter.light(canvas, state, [spot_of(self.hint)], Light.HINT)
        return canvas

    def _draw_cursor(
        self, canvas: Canvas, painter: Painter, steady_in: Blast | None = None
    ) -> None:
        """During a blast the cursor shows only on bricks that keep still."""
        x, y = self.cursor
        columns = self.state.columns
        if steady_in and steady_in.before.columns[x][: y + 1] != columns[x][: y + 1]:
            return
        if self._has_cursor and rules.brick_at(columns, (x, y)):
            how = Light.CURSOR if self._foresee().bloc else Light.LONE_CURSOR
            painter.light(canvas, self.state, [(x, y)], how)

    def _step(self, right: int, down: int) -> None:
        """Sideways steps keep their height, so passing a short column does not lose it."""
        x, y = self.cursor
        columns = self.state.columns
        if down:
            self._aim = (x, max(0, min(y - down, len(columns[x]) - 1)))
        else:
            onward = range(x + right, len(columns) if right > 0 else -1, right)
            self._aim = (next((at for at in onward if columns[at]), x), self._aim[1])

    def _jump(self, forward: bool) -> None:
        spots = rules.blocs(self.state.columns)
        here = min(self._foresee().bloc, default=self.cursor)
        if spots:
            at = bisect_right(spots, here) if forward else bisect_left(spots, here) - 1
            self._aim, self._by_mouse = spots[at % len(spots)], False


def _central_bloc(position: Position) -> Spot:
    x, y = len(position.columns) // 2, position.layout.height // 2
    return min(
        rules.matches(position.columns),
        key=lambda spot: abs(spot[0] - x) + abs(spot[1] - y),
        default=(0, 0),
    )
