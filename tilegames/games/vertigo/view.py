"""Vertigo on screen: the cursor, what it would blast, and the animations."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from tilegames.api import MOVE, STEPS, Canvas, Seat, Stat, View, count, palette
from tilegames.games.vertigo import rules, scenes
from tilegames.games.vertigo.art import PAINTS, Light, Pose
from tilegames.games.vertigo.painter import Painter
from tilegames.games.vertigo.rules import Position, Spot, spot_of
from tilegames.games.vertigo.scenes import Blast, Escape

FIREWORKS_SECONDS = 1.5
WAVE_TICKS, WAVING_TICKS = 6, 30
"""How long each person waves, and how long after a move the waving stops."""


class VertigoView(View[Position]):
    """One player's view of Vertigo: the cursor, animations, stats and captions."""

    def __init__(self, player: Seat[Position]) -> None:
        super().__init__(player)
        self._room = (0, 0)
        self._aim = self._first_aim = _central_bloc(self.state)
        """Where the player put the cursor. It may be in the air above a short column."""
        self._by_mouse = False
        self._cached_blast: tuple[Spot, Blast] | None = None
        self._last: Blast | None = None
        self._escapes: dict[str, Escape] = {}
        """The freed people who are leaving, keyed by the name of each one's animation."""
        self._last_move_tick = self.tick
        if not self.state.layout.par:
            self.work("rating", _find_par(self.state.layout))

    @property
    def cursor(self) -> Spot:
        """The cursor's position. Keys keep it on a brick, but the mouse can move it off them."""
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
            if click and not self.repeats_click(x, y):
                self.press("act")

    def hinted(self) -> None:
        self._aim, self._by_mouse = spot_of(self.hint), False

    def changed(self, before: Position) -> None:
        blasts = self.state.blasts
        self._last_move_tick = self.tick
        if not blasts or blasts[:-1] != before.blasts:
            self.stop_all_animations()
            return
        self._last = Blast.at(before, blasts[-1])
        if not self._by_mouse:
            # Move the cursor to the blast, so that it also follows the moves of a replay.
            self._aim = blasts[-1]
        self.animate("blast", scenes.BLAST_SECONDS)
        for number, escape in enumerate(self._last.escapes(), len(before.freed)):
            self._escapes[f"escape {number}"] = escape
            self.animate(f"escape {number}", escape.seconds)
        if rules.is_won(self.state):
            self.animate("fireworks", FIREWORKS_SECONDS)

    def appearance(self) -> object:
        return self.state, self._waving()

    def draw(self) -> Canvas:
        painter = self._painter()
        if self._last and (blasting := self.progress("blast")) is not None:
            canvas = self._last.paint(painter, blasting)
            self._draw_cursor(canvas, painter, steady_in=self._last)
        else:
            scene = (painter, self.state, self.cursor, self.hint, self._waving())
            canvas = self.layer("aimed", scene, lambda: self._paint_with_cursor(painter))
        if self.animating or rules.is_won(self.state):
            canvas = canvas.copy()
            self._draw_freed(canvas, painter)
        return canvas

    def stats(self) -> Sequence[Stat]:
        state, bonus = self.state, rules.bonus(self.tick)
        stats = []
        if everyone := state.stranded + len(state.freed):
            ink = palette.BRIGHT if state.stranded else palette.GOOD
            stats.append(Stat("Freed", f"{len(state.freed)}/{everyone}", ink))
        stats += [
            Stat("Blasts", str(len(state.blasts))),
            Stat("Score", str(rules.score(state, self.tick)), palette.ACCENT),
            Stat("Time bonus", str(bonus), palette.BRIGHT if bonus else palette.MUTED),
        ]
        return stats if state.layout.rescue else [*stats, Stat("Bricks", str(state.bricks))]

    def caption(self) -> str:
        if self._has_cursor and not self.state.blasts and not self.hint:
            if tip := self.player.setup.boards[0].note("tip"):
                return tip
            if self._aim == self._first_aim:
                return "Blast a group of one colour, like the pale one."
        letter = rules.brick_at(self.state.columns, self.cursor)
        if not letter or not self._has_cursor:
            return ""
        color = PAINTS[self.state.layout.letters.index(letter)].name
        _, bloc, _, leaving = self._blast_at_cursor()
        if not bloc:
            return f"A lone {color} brick"
        words = f"{len(bloc)} {color} bricks"
        if leaving:
            words += f": frees {count(len(leaving), 'person', 'people')}"
        return f"Hint: blast these {words}" if self.hint and spot_of(self.hint) in bloc else words

    def subtitle(self) -> str:
        words = super().subtitle()
        if not self.player.setup.boards[0].name:
            words = "{cols}x{rows}, {colors} colours".format_map(self.options)
            if self.options["deal"] == "random":
                words += ", may have no win"
        return f"Rescue: {words}".removesuffix(": ") if self.state.layout.rescue else words

    def shows_symbols(self) -> bool | None:
        """Whether symbols are shown. Without colour they cannot be turned off, so this is None."""
        return self._painter().brush.symbols if self.look.colors else None

    def keys(self) -> Sequence[tuple[str, str]]:
        return ((MOVE, "move"), ("act", "blast"))

    @property
    def _has_cursor(self) -> bool:
        return bool(self.player.seats) and not rules.is_over(self.state)

    def _painter(self) -> Painter:
        size, border = self.options["brick-size"], not self.options["no-border"]
        return Painter.fitting(self.state.layout.columns, self._room, size, border, self.look)

    def _waving(self) -> tuple[int, int] | None:
        """The column and pose of the person who is waving now, or None."""
        ticks = self.tick - self._last_move_tick - WAVE_TICKS
        if not self.look.animation or not 0 <= ticks < WAVING_TICKS:
            return None
        waiting = [x for x, quality in enumerate(self.state.people) if quality is not None]
        if not waiting or rules.is_over(self.state):
            return None
        # Multiplying by a prime makes the people wave in a mixed order.
        turn = (self._last_move_tick + ticks // WAVE_TICKS) * 17
        return waiting[turn % len(waiting)], Pose.WAVE + ticks // 2 % 2

    def _blast_at_cursor(self) -> Blast:
        """What a blast at the cursor would do."""
        cursor, known = self.cursor, self._cached_blast
        if not known or known[0] != cursor or known[1].before is not self.state:
            known = self._cached_blast = (cursor, Blast.at(self.state, cursor))
        return known[1]

    def _paint_table(self, painter: Painter) -> Canvas:
        """Draw the board, with the goal above it until the player has freed someone."""
        canvas = painter.at_rest(self.state)
        if self._has_cursor and self.state.stranded and not self.state.freed:
            goal = "Free everyone." if self.state.layout.rescue else "Clear all bricks."
            painter.banner(canvas, goal, "Lower each person to their number to free them.")
        return canvas

    def _paint_with_cursor(self, painter: Painter) -> Canvas:
        state = self.state
        canvas = self.layer("table", (painter, state), lambda: self._paint_table(painter)).copy()
        poses = dict([waving] if (waving := self._waving()) else [])
        if self._has_cursor:
            _, bloc, _, leaving = self._blast_at_cursor()
            painter.light(canvas, state, bloc, Light.LIT)
            poses |= dict.fromkeys(leaving, Pose.CHEER)
        for x, pose in poses.items():
            painter.person(canvas, state.people[x], x, len(state.columns[x]), pose)
        hinted = rules.bloc_at(state.columns, spot_of(self.hint)) if self.hint else ()
        painter.light(canvas, state, hinted, Light.LIT)
        self._draw_cursor(canvas, painter)
        if hinted:
            painter.light(canvas, state, [spot_of(self.hint)], Light.HINT)
        return canvas

    def _draw_freed(self, canvas: Canvas, painter: Painter) -> None:
        """Draw the freed people leaving, or after a win, cheering under fireworks."""
        all_gone = self.progress("blast") is None
        for name, escape in self._escapes.items():
            if (progress := self.progress(name)) is not None:
                escape.paint(canvas, painter, progress * escape.seconds)
                all_gone = False
        if all_gone and rules.is_won(self.state):
            scenes.crowd(canvas, painter, self.state.freed)
        if (progress := self.progress("fireworks")) is not None:
            scenes.fireworks(canvas, painter, progress)

    def _draw_cursor(
        self, canvas: Canvas, painter: Painter, steady_in: Blast | None = None
    ) -> None:
        """Draw the cursor, except while the animation of the blast `steady_in` moves its brick."""
        x, y = self.cursor
        columns = self.state.columns
        if steady_in and steady_in.before.columns[x][: y + 1] != columns[x][: y + 1]:
            return
        if self._has_cursor and rules.brick_at(columns, (x, y)):
            how = Light.CURSOR if self._blast_at_cursor().bloc else Light.LONE_CURSOR
            painter.light(canvas, self.state, [(x, y)], how)

    def _step(self, right: int, down: int) -> None:
        """Move the cursor. Sideways moves remember its height when they pass a short column."""
        x, y = self.cursor
        columns = self.state.columns
        if down:
            self._aim = (x, max(0, min(y - down, len(columns[x]) - 1)))
        else:
            onward = range(x + right, len(columns) if right > 0 else -1, right)
            self._aim = (next((at for at in onward if columns[at]), x), self._aim[1])

    def _jump(self, forward: bool) -> None:
        spots = rules.blocs(self.state.columns)
        here = min(self._blast_at_cursor().bloc, default=self.cursor)
        if spots:
            at = bisect_right(spots, here) if forward else bisect_left(spots, here) - 1
            self._aim, self._by_mouse = spots[at % len(spots)], False


class WideView(VertigoView):
    """The view of a board that needs the whole width of the screen."""

    wide = True


def view_for(player: Seat[Position]) -> VertigoView:
    """Choose the view. At 80x24, a side panel suits up to 13 columns, and a wide view 16 rows."""
    columns = player.state.layout.columns
    is_wide = len(columns) > 13 and max(map(len, columns)) <= 16
    return WideView(player) if is_wide else VertigoView(player)


def _find_par(layout: rules.Layout) -> Iterator[None]:
    """Search for the par. The solver is imported here so that it does not delay the first frame."""
    from tilegames.games.vertigo.par import search_for

    yield from search_for(layout).steps()


def _central_bloc(position: Position) -> Spot:
    x, y = len(position.columns) // 2, position.layout.height // 2
    return min(
        rules.matches(position.columns),
        key=lambda spot: abs(spot[0] - x) + abs(spot[1] - y),
        default=(0, 0),
    )
