"""Grid Game on screen. All that it shows of the board comes through `seen_by`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilegames.api import (
    MOVE,
    TICKS_PER_SECOND,
    BadCommand,
    Canvas,
    LineEdit,
    Seat,
    Stat,
    View,
    clock,
    count,
    palette,
)
from tilegames.games.gridgame import macros, rules, scene, tiles
from tilegames.games.gridgame.cursor import Cursor
from tilegames.games.gridgame.fog import Seen, is_foggy, seen_by
from tilegames.games.gridgame.grid import each
from tilegames.games.gridgame.rules import BLUE, NAMES, RED, SEATS, SIDES, State
from tilegames.games.gridgame.scene import Layout, Plate
from tilegames.games.gridgame.tiles import HUES

_DIRECTIONS = {"up": "n", "down": "s", "left": "w", "right": "e"}
_WASD = "wasd-up wasd-left wasd-down wasd-right"
_MOVE_SECONDS, _CAPTURE_SECONDS, _WIN_SECONDS = 0.1, 0.36, 0.9
_HURRY = 15 * TICKS_PER_SECOND


class _Effect(NamedTuple):
    """The squares that a side's latest move was seen to touch."""

    path: int = 0
    taken: int = 0


class GridView(View[State]):
    def __init__(self, player: Seat[State]) -> None:
        super().__init__(player)
        # The first cursor has the arrows. Beside a friend, the second has w, a, s and d.
        own = self.state.terms.side
        self._sides = [side for side in (own, 1 - own) if SEATS[side] in player.seats]
        self._commands = LineEdit(":")
        self._effects = [_Effect(), _Effect()]
        self._room = (0, 0)
        self._untouched_at: rules.Pair | None = self.state.made
        self._begin()

    def _begin(self) -> None:
        """Meet a new match, which over a shared file may even have another board."""
        self._match_id = self.player.match_id
        self.cursors = [Cursor(self.player, side) for side in self._sides]
        self._mouse: Cursor | None = None
        self._sight = seen_by(self.state, self._sides)
        self.stop()
        self.fit(*self._room)

    def fit(self, width: int, height: int) -> tuple[int, int]:
        self._room = (width, height)
        self._layout = Layout.fitting(self.state.terms.grid, self.look, width, height)
        return self._layout.size

    def press(self, action: str) -> None:
        self._touch()
        if not self.cursors:
            return
        for each_cursor in self.cursors:
            if each_cursor.macro_moves:
                each_cursor.stop()
        cursor = self.cursors[-1 if action.startswith("wasd-") else 0]
        cursor.interrupt()
        match action.removeprefix("wasd-"):
            case "command":
                self.line = self._commands
            case "act":
                cursor.pick_or_drop()
            case "next":
                cursor.pick_next()
            case way if way in _DIRECTIONS:
                cursor.steer(_DIRECTIONS[way])

    def point(self, x: int, y: int, click: bool) -> None:
        self._touch()
        square = self._layout.square_at(x, y)
        if not (square and self.cursors):
            return
        if click:
            # Two at one mouse: it goes with whichever side's piece it last picked.
            owners = [cursor for cursor in self.cursors if square & self.state.pieces[cursor.side]]
            self._mouse = owners[0] if owners else self._mouse or self.cursors[0]
            self._mouse.interrupt()
            self._mouse.click(square)
        elif len(self.cursors) == 1 and not self.cursors[0].picked:
            self.cursors[0].square = square

    def entered(self, text: str) -> None:
        self.line = None
        try:
            commands = macros.expand(text)
        except BadCommand as error:
            self.player.refusal = str(error)
            return
        if commands:
            for cursor in self.cursors:
                cursor.stop()
            self.player.play(*commands)

    def changed(self, before: State) -> None:
        state = self.state
        if self.player.match_id != self._match_id:
            self._begin()
            return
        was, self._sight = self._sight, seen_by(state, self._sides)
        for cursor in self.cursors:
            cursor.follow(before)
        if not 0 <= sum(state.made) - sum(before.made) <= 4:
            return  # A replay has jumped.
        for side, last in enumerate(state.last):
            if last and last != before.last[side]:
                self._show(side, last, was)
        if state.winner is not None and not before.end:
            self.animate("win", _WIN_SECONDS)

    def draw(self) -> Canvas:
        layout, look, seen = self._layout, self.look, self._sight
        plates = (self._plate(RED), self._plate(BLUE))
        board = self.layer(
            "board", (layout, seen, plates), lambda: scene.paint(layout, look, seen, plates)
        )
        canvas = board.copy()
        lit = self._lit()
        signs = dict(self._signs())
        cursors = {cursor.square: number for number, cursor in enumerate(self._shown_cursors)}
        for square in {*each(lit), *signs, *cursors}:
            x, y = layout.grid.place(square)
            plain = scene.square_of(seen, square, (x + y) % 2 == 0)
            marks = (bool(square & lit), signs.get(square, ""), cursors.get(square))
            sprite = tiles.sprite(layout.art, look, tiles.Square(*plain[:4], *marks))
            canvas.blit(*layout.corner(x, y), sprite)
        for side in SIDES:
            taken, progress = self._effects[side].taken, self.progress(f"capture {side}")
            if progress is not None and not taken & sum(seen.pieces):
                burst = tiles.burst(layout.art, look, 1 - side, min(2, int(3 * progress)))
                canvas.blit(*layout.corner(*layout.grid.place(taken)), burst)
        return canvas

    def stats(self) -> Sequence[Stat]:
        state = self.state
        if state.terms.turns:
            move = min(state.made[BLUE] + 1, rules.MOVES_EACH)
            stats = [Stat("Move", f"{move}/{rules.MOVES_EACH}")]
            if state.terms.limit:
                stats += [self._clock(f"{NAMES[side]} time", side) for side in SIDES]
        else:
            stats = [self._clock("Time", RED)]
        for side in SIDES:
            area = str(self._sight.land[side].bit_count())
            pieces = str(state.pieces[side].bit_count())
            if is_foggy(state):
                area, pieces = (f"~{area}", pieces) if side in self._sides else ("?", "?")
            stats.append(Stat(f"{NAMES[side]} area", area, HUES[side].text))
            stats.append(Stat(f"{NAMES[side]} pieces", pieces, HUES[side].text))
        return stats

    def caption(self) -> str:
        state, asked = self.state, self.player.company.asked_to_restart
        if asked:
            asker, other = NAMES if SEATS[RED] in asked else reversed(NAMES)
            if any(seat in asked for seat in self.player.seats):
                return f"You have asked for a new game; it starts when {other} asks too"
            return f"{asker} asks for a new game" + (
                "; ask for one too, to agree" if self.cursors else ""
            )
        if not self._shown_cursors:
            spectates = is_foggy(state) and not self.cursors
            return "In fog, you see only where the two sides meet" if spectates else ""
        if queued := sum(cursor.macro_moves for cursor in self.cursors):
            return f"{count(queued, 'move')} to go; any key stops the macro"
        left = rules.QUIET_TICKS - rules.quiet_ticks(state, self.tick)
        if left <= _HURRY and not (state.terms.turns or state.terms.fog):
            return (
                f"The game ends in {clock(left + TICKS_PER_SECOND - 1)} unless land changes hands"
            )
        if len(self.cursors) > 1:
            return "Pick a piece each, and race for the open ground"
        (cursor,) = self.cursors
        if cursor.picked:
            return "Steer it onto new ground, and hop over enemies to take them"
        return f"You are {NAMES[cursor.side]}: pick a piece"

    def subtitle(self) -> str:
        terms = self.state.terms
        parts = [super().subtitle(), "turns" if terms.turns else "", "fog" if terms.fog else ""]
        return ", ".join(filter(None, parts))

    def keys(self) -> Sequence[tuple[str, str]]:
        if len(self.cursors) > 1:
            first, second = (NAMES[cursor.side] for cursor in self.cursors)
            return ((_WASD, second), ("wasd-act", "pick"), (MOVE, first), ("act", "pick"))
        verb = "drop" if any(cursor.picked for cursor in self.cursors) else "pick"
        return ((MOVE, "move"), ("wasd-act", verb), ("wasd-next", "next"), ("command", "macro"))

    def _touch(self) -> None:
        self._untouched_at = None
        self.sync(self.now)

    @property
    def _shown_cursors(self) -> Sequence[Cursor]:
        """If we hold both sides and the pieces move with no key pressed, this is a replay."""
        replay = len(self.cursors) > 1 and self._untouched_at not in (None, self.state.made)
        return () if replay or self.state.end else self.cursors

    def _show(self, side: int, move: rules.Move, was: Seen) -> None:
        """Animate as much of a move as was in sight."""
        path = move.source & was.visible | move.target & self._sight.visible
        taken = move.taken & was.visible
        self._effects[side] = _Effect(path, taken or self._effects[side].taken)
        if path:
            self.animate(f"move {side}", _MOVE_SECONDS)
        if taken:
            self.animate(f"capture {side}", _CAPTURE_SECONDS)

    def _lit(self) -> int:
        """The squares that glow: picked pieces, moves just made, and a winner's land."""
        state, lit = self.state, 0
        for side in SIDES:
            if self.progress(f"move {side}") is not None:
                lit |= self._effects[side].path
        progress = self.progress("win")
        if progress is not None and state.winner is not None:
            grid = state.terms.grid
            row = int((progress if state.winner == RED else 1 - progress) * grid.height)
            lit |= state.land[state.winner] & ((1 << 2 * grid.stride) - 1) << row * grid.stride
        return lit | sum(cursor.square for cursor in self._shown_cursors if cursor.picked)

    def _signs(self) -> Iterator[tuple[int, str]]:
        """Where each picked piece can go, and where one is bound."""
        grid, pieces, ascii = self.state.terms.grid, self._sight.pieces, self.look.ascii
        for cursor in self._shown_cursors:
            if cursor.picked:
                captures = grid.hops(cursor.square, pieces[1 - cursor.side])
                for square in each(grid.reach(cursor.square, sum(pieces))):
                    yield square, ("+x" if ascii else "•×")[bool(square & captures)]
            if cursor.heading_for:
                yield cursor.heading_for, "*" if ascii else "◆"

    def _plate(self, side: int) -> Plate:
        state, company, seat = self.state, self.player.company, SEATS[side]
        if seat in company.bots:
            named = len(company.bots) == 1 and self._layout.size[0] >= 40
            who = f"{self.options['opponent']} computer" if named else "computer"
        elif len(self._sides) > 1:
            who = " ".join(tiles.BRACKETS[self._sides.index(side)]) if self._shown_cursors else ""
        else:
            who = "you" if side in self._sides else "away" if seat in company.away else ""
        if state.end:
            return Plate(who, "wins" if state.winner == side else "")
        return Plate(who, "to move" if state.terms.turns and rules.turn(state) == side else "")

    def _clock(self, label: str, side: int) -> Stat:
        left = rules.ticks_left(self.state, side, self.tick)
        if left is None:
            return Stat(label, clock(self.tick))
        ink = palette.BAD if left <= _HURRY else palette.BRIGHT
        return Stat(label, clock(left + TICKS_PER_SECOND - 1), ink)
