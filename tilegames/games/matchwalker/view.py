"""MatchWalker's controls, stats and captions."""

from collections.abc import Sequence

from tilegames.api import (
    MOVE,
    STEPS,
    TICKS_PER_SECOND,
    Canvas,
    Seat,
    Stat,
    View,
    clock,
    count,
    palette,
)
from tilegames.games.matchwalker.about import LABELS
from tilegames.games.matchwalker.grid import COLOURS, LETTERS, SHAPES, SIDE, SPOTS, Spot, spot_of
from tilegames.games.matchwalker.painter import INKS, SIZES, Painter, shows_letters
from tilegames.games.matchwalker.rules import Leg, Round

_SHORT_OF_TIME = 6 * TICKS_PER_SECOND
_MODE_TITLES = {"free": "", "budget": "Limited moves", "clock": "Against the clock"}


class WalkView(View[Round]):
    """One player's view of MatchWalker: the cursor, animations, stats and captions."""

    def __init__(self, player: Seat[Round]) -> None:
        super().__init__(player)
        self.cursor = self.state.you
        self.numbered = True
        """Whether each legal move shows the number that hops to it."""
        self.reviewed: Leg | None = None
        """The finished leg whose shortest route is being shown."""
        self._has_used_cursor = False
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
        reviewed, self.reviewed = self.reviewed, None
        if action in STEPS:
            (x, y), (right, down) = self.cursor, STEPS[action]
            self.cursor = (x + right) % SIDE, (y - down) % SIDE
        elif action in ("next", "previous"):
            self._jump(1 if action == "next" else -1)
        elif action == "new-target":
            self.player.play("new-target")
        elif action == "marks":
            self.numbered = not self.numbered
        elif reviewed:
            return  # The shortest route was hiding the board, so this key only closes it.
        elif action == "act":
            self._go(self.cursor)
        elif action.startswith("hop-"):
            self._go_by_label(action.removeprefix("hop-"))
        elif action == "best-path":
            self.reviewed = self.state.last
            if not self.reviewed:
                self.player.refusal = "Reach or skip a target first"

    def point(self, x: int, y: int, click: bool) -> None:
        if (spot := self._painter.spot_at(x, y)) in SPOTS:
            self.cursor = spot
            if click and not self.repeats_click(x, y):
                self.press("act")

    def changed(self, before: Round) -> None:
        state = self.state
        self.cursor, self.reviewed = state.you, None
        self.stop_all_animations()
        if state.total_moves == before.total_moves + 1:
            self._hop = (before.you, state.you)
            self.animate("hop", 0.16)
            if state.reached > before.reached:
                self.animate("points", 0.9)
        if state.leg.target != before.leg.target:
            self.animate("target", 0.5)

    def hinted(self) -> None:
        self.cursor, self.reviewed = self._hint or self.cursor, None

    def sync(self, now: float) -> None:
        super().sync(now)
        self._has_used_cursor |= self.cursor != self.state.you

    def draw(self) -> Canvas:
        painter, state = self._painter, self.state
        shown = (self._size, state, self.numbered, self.reviewed, self.hint)
        canvas = self.layer("board", shown, self._paint_board).copy()
        if self.player.seats and self.cursor != state.you and not self.reviewed and self._in_play:
            painter.cursor(canvas, self.cursor)
        if (progress := self.progress("target")) is not None and not self.reviewed:
            painter.home_in(canvas, state.leg.target, progress)
        if (progress := self.progress("hop")) is not None:
            painter.streak(canvas, self._hop, INKS[state.grid.at(state.you).colour], progress)
        if (progress := self.progress("points")) is not None and state.last:
            painter.cheer(canvas, state.last, progress)
        return canvas

    def stats(self) -> Sequence[Stat]:
        state, leg, limit = self.state, self.state.leg, self._limit()
        number = state.reached if state.won else state.reached + 1
        return (
            Stat("Target", f"{number} of {state.targets}" if state.targets else str(number)),
            *([limit] if limit else []),
            Stat("Shortest", str(leg.par)),
            Stat("Moves", str(leg.moves), palette.BAD if leg.over_par else palette.BRIGHT),
            Stat("Score", str(state.score), palette.ACCENT),
        )

    def caption(self) -> str:
        state, last = self.state, self.state.last
        if leg := self.reviewed:
            took = f"you took {leg.moves}" if leg.arrived else "you skipped it"
            return f"The shortest way, from 0 to {leg.par}; {took}"
        if self._hint:
            return "Hint: hop to the {} {}".format(*self._words_for(self._hint))
        if self.hint:
            return "Hint: skip this target"
        if state.lost:
            return f"The shortest way to this target, from 0 to {state.leg.par}"
        tip = self.player.setup.boards[0].note("tip")
        if tip and self.player.seats and not state.spent:
            return tip
        if last and last.arrived and (state.won or not state.leg.moves):
            extra = f"{count(last.over_par, 'move')} more than the shortest way"
            return f"{extra if last.over_par else 'The shortest way!'} (+{last.points})"
        colour, shape = self._words_for(state.you)
        where = " along your row or column" if self._size.width > SIZES[-1].width else ""
        return f"Hop{where} to any {colour} tile or any {shape}"

    def subtitle(self) -> str:
        return super().subtitle() or _MODE_TITLES[self.options["mode"]]

    def shows_symbols(self) -> bool | None:
        """Whether letters are shown. Without colour they cannot be turned off, so this is None."""
        return shows_letters(self.look) if self.look.colors else None

    def keys(self) -> Sequence[tuple[str, str]]:
        state, last = self.state, self.state.last
        keys = [(MOVE, "move"), ("act", "hop"), ("marks", "numbers")]
        if self.numbered:
            keys = [(" ".join(f"hop-{label}" for label in self._labels()), "hop")]
            if self._has_used_cursor:
                keys.append(("act", "hop here"))
        keys.append(("new-target", "skip"))
        if last and not state.leg.moves and (last.over_par or not last.arrived):
            keys.append(("best-path", "shortest way"))
        return keys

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
        exits = self.state.grid.exits(self.state.you) if self.numbered and self._in_play else ()
        return dict(zip(LABELS, exits, strict=False))

    def _limit(self) -> Stat | None:
        """What is left of the budget or the clock."""
        state = self.state
        if (moves := state.moves_left) is not None:
            tight = state.wasted == state.spare and not state.won
            return Stat("Moves left", str(moves), palette.BAD if tight else palette.GOOD)
        if state.deadline is not None:
            ticks = max(0, state.deadline - self.tick)
            ink = palette.BAD if ticks <= _SHORT_OF_TIME else palette.GOOD
            return Stat("Time left", clock(ticks + TICKS_PER_SECOND - 1), ink)
        return None

    def _go(self, spot: Spot) -> None:
        self.player.play("go {} {}".format(*spot))

    def _go_by_label(self, label: str) -> None:
        if spot := self._labels().get(label):
            self._go(spot)
        else:
            self.player.refusal = f"No tile is numbered {label}"

    def _jump(self, step: int) -> None:
        """Move the cursor to the next legal move, or if `step` is -1, the previous one."""
        exits = self.state.grid.exits(self.state.you)
        at = exits.index(self.cursor) + step if self.cursor in exits else min(0, step)
        self.cursor = exits[at % len(exits)]

    def _words_for(self, spot: Spot) -> tuple[str, str]:
        colour, shape = self.state.grid.at(spot)
        return COLOURS[colour] if self.look.colors else LETTERS[colour], SHAPES[shape]

    def _paint_board(self) -> Canvas:
        state = self.state
        if leg := state.leg if state.lost else self.reviewed:
            return self._painter.best_path(state.grid, leg)
        return self._painter.board(state, self._labels(), self._hint)
