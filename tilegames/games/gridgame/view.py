"""Grid Game on screen. All that it shows of the board comes through `seen_by`."""

from collections.abc import Sequence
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
    printable,
)
from tilegames.games.gridgame import letters, macros, rules, scene
from tilegames.games.gridgame.cursor import Cursor
from tilegames.games.gridgame.rules import (
    BLUE,
    NAMES,
    RED,
    SEATS,
    SIDES,
    Seen,
    State,
    is_foggy,
    seen_by,
)
from tilegames.games.gridgame.scene import Layout, Plate
from tilegames.games.gridgame.squares import HUES, Marks, Sign

HURRY = 15 * TICKS_PER_SECOND
WAYS = {"n": "up", "s": "down", "w": "left", "e": "right"}
_DIRECTIONS = {way: direction for direction, way in WAYS.items()}
_WASD = "wasd-up wasd-left wasd-down wasd-right"
_MOVE_SECONDS, _CAPTURE_SECONDS, _WIN_SECONDS = 0.1, 0.36, 0.9
_TIP_MOVES = 6
"""A board's tip is shown until the player has made this many."""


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
        self._clicked = 0
        self._untouched_at: rules.Pair | None = self.state.made
        self._begin()

    def _begin(self) -> None:
        """Meet a new match, which over a shared file may even have another board."""
        self._match_id = self.player.match_id
        self.cursors = [Cursor(self.player, side) for side in self._sides]
        self._tip = printable(self.player.setup.boards[0].note("tip"))
        self._mouse: Cursor | None = None
        self._sight = seen_by(self.state, self._sides)
        self.stop_all_animations()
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
            doubled = self.repeats_click(x, y) and square == self._clicked
            self._clicked = square
            if doubled:
                return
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
        # By undo, or in a replay.
        jumped = not 0 <= sum(state.made) - sum(before.made) <= 4
        for cursor in self.cursors:
            if jumped:
                cursor.stop()
            cursor.follow(before)
        if jumped:
            self.stop_all_animations()
            return
        for side, last in enumerate(state.last):
            if last and last != before.last[side]:
                self._show(side, last, was)
        if state.winner is not None and not before.end:
            self.animate("win", _WIN_SECONDS)

    def hinted(self) -> None:
        """Pick the piece, so that one arrow plays the move."""
        cursor = self.cursors[0]
        cursor.stop()
        cursor.square, cursor.picked = self._hinted_move()[0], True

    def draw(self) -> Canvas:
        plates = (self._plate(RED), self._plate(BLUE))
        scenery = (self._layout, self.look, self._sight, plates, self._marks().squares)
        return self.layer("board", scenery, lambda: scene.paint(*scenery))

    def stats(self) -> Sequence[Stat]:
        return _stats(self.state, self.tick, self._sight, self._sides)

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
        if left <= HURRY and not (state.terms.turns or state.terms.fog):
            return (
                f"The game ends in {clock(left + TICKS_PER_SECOND - 1)} unless land changes hands"
            )
        if len(self.cursors) > 1:
            news = state.terms.turns and _last_move(state, self._sight)
            return news or "Pick a piece each, and race for the open ground"
        return self._advice(self.cursors[0])

    def subtitle(self) -> str:
        terms = self.state.terms
        parts = [super().subtitle(), "turns" if terms.turns else "", "fog" if terms.fog else ""]
        return ", ".join(filter(None, parts))

    def keys(self) -> Sequence[tuple[str, str]]:
        if len(self.cursors) > 1:
            first, second = (NAMES[cursor.side] for cursor in self.cursors)
            return ((_WASD, second), ("wasd-act", "pick"), (MOVE, first), ("act", "pick"))
        verb = "drop" if any(cursor.picked for cursor in self.cursors) else "pick"
        keys = ((MOVE, "move"), ("wasd-act", verb), ("wasd-next", "next"))
        return keys if self.state.terms.turns else (*keys, ("command", "macro"))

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

    def _marks(self) -> Marks:
        state = self.state
        marks = Marks(state, self._sight)
        if state.terms.turns and not state.end:
            marks.add_last_move()
        for number, cursor in enumerate(self._shown_cursors):
            marks.add_cursor(cursor, number)
        if self.hint:
            marks.add(self._hinted_move()[1], sign=Sign.GOAL)
        for side, (path, taken) in enumerate(self._effects):
            if self.progress(f"move {side}") is not None:
                marks.add(path, lit=True)
            if (progress := self.progress(f"capture {side}")) is not None:
                stage = min(2, int(3 * progress))
                marks.add(taken & ~sum(self._sight.pieces), burst=(1 - side, stage))
        if (progress := self.progress("win")) is not None and state.winner is not None:
            marks.add_victory(state.winner, progress)
        return marks

    def _hinted_move(self) -> tuple[int, int]:
        verb, x, y, direction = self.hint.split()
        source = self.state.terms.grid.at(int(x), int(y))
        return source, rules.landing(self.state, source, direction, verb == "hop")

    def _advice(self, cursor: Cursor) -> str:
        state = self.state
        if self.hint:
            verb, x, y, direction = self.hint.split()
            return f"Hint: {verb} the piece on {x},{y} {WAYS[direction]}"
        if self._tip and state.made[cursor.side] < _TIP_MOVES:
            return self._tip
        if state.terms.turns and (news := _last_move(state, self._sight)):
            return news
        if cursor.picked:
            return "Steer to new ground; hop an enemy to take it"
        return f"You are {NAMES[cursor.side]}: pick a piece"

    def _keys_of(self, side: int) -> str:
        """What tells two cursors apart: their brackets, or with discs their colours."""
        number = self._sides.index(side)
        if isinstance(self._layout.art, letters.Letters):
            return " ".join(letters.BRACKETS[number])
        return ("right hand", "left hand")[number]

    def _plate(self, side: int) -> Plate:
        state, company, seat = self.state, self.player.company, SEATS[side]
        if seat in company.bots:
            named = len(company.bots) == 1 and self._layout.size[0] >= 40
            who = f"{self.options['opponent']} computer" if named else "computer"
        elif len(self._sides) > 1:
            who = self._keys_of(side) if self._shown_cursors else ""
        else:
            who = "you" if side in self._sides else "away" if seat in company.away else ""
        if state.end:
            return Plate(who, "wins" if state.winner == side else "")
        return Plate(who, "to move" if state.terms.turns and rules.turn(state) == side else "")


def _stats(state: State, tick: int, seen: Seen, sides: Sequence[int]) -> list[Stat]:
    """As the holder of `sides` may know them."""
    terms = state.terms
    if terms.turns:
        lines = [Stat("Move", f"{min(state.made[BLUE] + 1, terms.moves)}/{terms.moves}")]
        if terms.limit:
            lines += [_clock(f"{NAMES[side]} time", state, side, tick) for side in SIDES]
    else:
        lines = [_clock("Time", state, RED, tick)]
    for side in SIDES:
        area, pieces = str(seen.land[side].bit_count()), str(state.pieces[side].bit_count())
        if is_foggy(state):
            area, pieces = (f"~{area}", pieces) if side in sides else ("?", "?")
        lines.append(Stat(f"{NAMES[side]} area", area, HUES[side].text))
        lines.append(Stat(f"{NAMES[side]} pieces", pieces, HUES[side].text))
    return lines


def _last_move(state: State, seen: Seen) -> str:
    """Such as "Blue slid down to 3,8", if all of the move was in sight."""
    side = rules.last_mover(state)
    move = None if side is None else state.last[side]
    if side is None or not move:
        return ""
    if (move.source | move.target) & ~seen.visible:
        return f"{NAMES[side]} moved in the fog"
    grid = state.terms.grid
    verb, _, _, direction = rules.command_for(grid, move.source, move.target).split()
    x, y = grid.place(move.taken or move.target)
    if move.taken:
        return f"{NAMES[side]} took the piece on {x},{y}"
    return f"{NAMES[side]} {'slid' if verb == 'slide' else 'hopped'} {WAYS[direction]} to {x},{y}"


def _clock(label: str, state: State, side: int, tick: int) -> Stat:
    left = rules.ticks_left(state, side, tick)
    if left is None:
        return Stat(label, clock(tick))
    ink = palette.BAD if left <= HURRY else palette.BRIGHT
    return Stat(label, clock(left + TICKS_PER_SECOND - 1), ink)
