"""MatchWalker's controls, and what the screen says of a round."""

from collections.abc import Sequence

from tilegames.api import (
    MOVE,
    STEPS,
    TICKS_PER_SECOND,
    Canvas,
    Seat,
    Stat,
    Style,
    View,
    clock,
    count,
    palette,
)
from tilegames.games.matchwalker.about import LABELS
from tilegames.games.matchwalker.grid import COLOURS, LETTERS, SHAPES, SIDE, SPOTS, Spot, spot_of
from tilegames.games.matchwalker.painter import INKS, SIZES, Painter
from tilegames.games.matchwalker.rules import Leg, Round

_SHORT_OF_TIME = 6 * TICKS_PER_SECOND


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
        for size in SIZES:
            self._size = size
            across, down = self._painter.extent
            if across <= width and down <= height:
                break
        return across, down

    def press(self, action: str) -> None:
        lesson, self.lesson = self.lesson, None
        if action in STEPS:
            (x, y), (right, down) = self.cursor, STEPS[action]
            self.cursor = (x + right) % SIDE, (y - down) % SIDE
        elif action in ("next", "previous"):
            self._jump(1 if action == "next" else -1)
        elif action == "new-target":
            self.player.play("new-target")
        elif action == "marks":
            self.marks = not self.marks
        elif lesson:
            return  # The key only puts the best path away, since it hid the board.
        elif action == "act":
            self._go(self.cursor)
        elif action.startswith("hop-"):
            self._go_by_label(action.removeprefix("hop-"))
        elif action == "best-path":
            self.lesson = self.state.last
            if not self.lesson:
                self.player.refusal = "Reach or skip a target first"

    def point(self, x: int, y: int, click: bool) -> None:
        if (spot := self._painter.spot_at(x, y)) in SPOTS:
            self.cursor = spot
            if click and not self.repeats_click(x, y):
                self.press("act")

    def changed(self, before: Round) -> None:
        state = self.state
        self.cursor, self.lesson = state.you, None
        self.stop_all_animations()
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
        painter, state = self._painter, self.state
        shown = (self._size, state, self.marks, self.lesson, self.hint)
        canvas = self.layer("board", shown, self._paint_board).copy()
        if limit := self._limit():
            canvas.centre(0, f" {limit.value} left ", Style(limit.ink, bold=True))
        if self.player.seats and self.cursor != state.you and not self.lesson and self._in_play:
            painter.cursor(canvas, self.cursor)
        if (progress := self.progress("target")) is not None and not self.lesson:
            painter.home_in(canvas, state.leg.target, progress)
        if (progress := self.progress("hop")) is not None:
            painter.streak(canvas, self._hop, INKS[state.grid.at(state.you).colour], progress)
        if (progress := self.progress("points")) is not None and state.last:
            painter.cheer(canvas, state.last, progress)
        return canvas

    def stats(self) -> Sequence[Stat]:
        state, leg = self.state, self.state.leg
        return (
            Stat("Score", str(state.score), palette.ACCENT),
            Stat("Reached", f"{state.reached}/{state.targets or ''}".rstrip("/")),
            Stat("Par", str(leg.par)),
            Stat("Moves", str(leg.moves), palette.BAD if leg.over_par else palette.BRIGHT),
            Stat("Wasted", str(state.wasted), palette.BAD if state.wasted else palette.BRIGHT),
            self._limit() or Stat("Time", clock(self.tick)),
        )

    def caption(self) -> str:
        state, last = self.state, self.state.last
        if self.lesson:
            took = f"you took {self.lesson.moves}" if self.lesson.arrived else "you skipped it"
            return f"The best path, from 0 to {self.lesson.par}; {took}"
        if self.hint:
            return f"Hint: go to the {self._name(self._hint)}" if self._hint else "Hint: skip it"
        if state.lost:
            return f"The best path to this target, from 0 to {state.leg.par}"
        tip = self.player.setup.boards[0].note("tip")
        if tip and self.player.seats and not state.spent:
            return tip
        walk = f"{self._name(state.you)} to {self._name(state.leg.target)}"
        if last and last.arrived and (state.won or not state.leg.moves):
            verdict = f"{count(last.over_par, 'move')} over par" if last.over_par else "Par!"
            return f"{verdict} (+{last.points})" + ("" if state.won else f"  Next: {walk}")
        return f"From {walk}"

    def subtitle(self) -> str:
        dealt = not self.player.setup.boards[0].name
        return super().subtitle() or (self.options["layout"].capitalize() if dealt else "")

    def keys(self) -> Sequence[tuple[str, str]]:
        last = self.state.last
        missed = last and not self.state.leg.moves and (last.over_par or not last.arrived)
        extra = ("best-path", "best path") if missed else ("marks", "marks")
        moving = [("hop-1 hop-2 hop-3", "hop")] if self.marks else [(MOVE, "move"), ("act", "go")]
        return (*moving, ("new-target", "skip"), extra)

    @property
    def _painter(self) -> Painter:
        return Painter(self._size, self.look)

    @property
    def _in_play(self) -> bool:
        return not self.state.won and not self.state.lost

    @property
    def _hint(self) -> Spot | None:
        return spot_of(self.hint) if self.hint.startswith("go ") else None

    def _labels(self) -> dict[str, Spot]:
        exits = self.state.grid.exits(self.state.you) if self.marks and self._in_play else ()
        return dict(zip(LABELS, exits, strict=False))

    def _limit(self) -> Stat | None:
        """What is left of the budget or the clock."""
        state = self.state
        if (moves := state.moves_left) is not None:
            tight = state.wasted == state.spare and not state.won
            return Stat("Left", count(moves, "move"), palette.BAD if tight else palette.GOOD)
        if state.deadline is not None:
            ticks = max(0, state.deadline - self.tick)
            ink = palette.BAD if ticks <= _SHORT_OF_TIME else palette.GOOD
            return Stat("Left", clock(ticks + TICKS_PER_SECOND - 1), ink)
        return None

    def _go(self, spot: Spot) -> None:
        self.player.play("go {} {}".format(*spot))

    def _go_by_label(self, label: str) -> None:
        if spot := self._labels().get(label):
            self._go(spot)
        else:
            self.player.refusal = f"No tile is numbered {label}"

    def _jump(self, step: int) -> None:
        """To the next legal move, or the one before."""
        exits = self.state.grid.exits(self.state.you)
        at = exits.index(self.cursor) + step if self.cursor in exits else min(0, step)
        self.cursor = exits[at % len(exits)]

    def _name(self, spot: Spot) -> str:
        colour, shape = self.state.grid.at(spot)
        return f"{COLOURS[colour] if self.look.colors else LETTERS[colour]} {SHAPES[shape]}"

    def _paint_board(self) -> Canvas:
        painter, state = self._painter, self.state
        canvas = self.layer("tiles", (self._size, state.grid), lambda: painter.tiles(state.grid))
        canvas = canvas.copy()
        if leg := state.leg if state.lost else self.lesson:
            painter.best_path(canvas, state.grid, leg)
        else:
            painter.parts(canvas, state, self._labels(), self._hint)
        painter.pips(canvas, state.reached, state.targets)
        return canvas
