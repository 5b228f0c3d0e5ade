"""Grid Game's controls and screen. It draws only what `seen_by` returns, so fog hides the rest."""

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
    count,
    printable,
)
from tilegames.games.gridgame import letters, macros, rules, scene, words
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
from tilegames.games.gridgame.scene import Heading, Layout
from tilegames.games.gridgame.squares import Marks, Sign

_DIRECTIONS = {way: direction for direction, way in words.WAYS.items()}
_WASD = "wasd-up wasd-left wasd-down wasd-right"
_MOVE_SECONDS, _CAPTURE_SECONDS, _WIN_SECONDS = 0.1, 0.36, 0.9
_TIP_MOVES = 6
"""Without turns, a board's tip is shown until the player has made this many moves."""
_NEWS_TICKS = 3 * TICKS_PER_SECOND
"""How long the caption that announces a capture is shown."""
_ROOM_AT_80_COLUMNS, _ROOM_AT_100_COLUMNS = 58, 78
"""The width left for the board beside the status panel, on terminals of 80 and of 100 columns."""


class _Effect(NamedTuple):
    """The visible squares of a side's latest move, and of the piece it captured, to be animated."""

    path: int = 0
    taken: int = 0


class GridView(View[State]):
    """The cursors, command line and animations of one player, or of two at one keyboard."""

    def __init__(self, player: Seat[State]) -> None:
        super().__init__(player)
        # The first cursor has the arrows. With two players, the second has w, a, s and d.
        own = self.state.terms.side
        self._sides = [side for side in (own, 1 - own) if SEATS[side] in player.seats]
        self._commands = LineEdit(":")
        self._effects = [_Effect(), _Effect()]
        self._room = (0, 0)
        self._clicked_square = 0
        self._moves_before_input: rules.Pair | None = self.state.made
        """`State.made` when this view opened, or None once a key or the mouse has been used."""
        self._reset_for_match()

    def _reset_for_match(self) -> None:
        """Reset for a new match. With a shared file, it can have a different board."""
        self._match_id = self.player.match_id
        self.cursors = [Cursor(self.player, side) for side in self._sides]
        self._tip = printable(self.player.setup.boards[0].note("tip"))
        self._clicking_cursor: Cursor | None = None
        self._sight = seen_by(self.state, self._sides)
        self._news, self._news_until = "", 0
        self.stop_all_animations()
        self.fit(*self._room)

    def fit(self, width: int, height: int) -> tuple[int, int]:
        self._room = (width, height)
        self._layout = Layout.fitting(self.state.terms.grid, self.look, width, height)
        return self._layout.width, self._layout.height

    def press(self, action: str) -> None:
        self._note_input()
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
        self._note_input()
        square = self._shown_layout.square_at(x, y)
        if not (square and self.cursors):
            return
        if click:
            doubled = self.repeats_click(x, y) and square == self._clicked_square
            self._clicked_square = square
            if doubled:
                return
            # A mouse that two players share acts for the side whose piece it last picked.
            owners = [cursor for cursor in self.cursors if square & self.state.pieces[cursor.side]]
            cursor = owners[0] if owners else self._clicking_cursor or self.cursors[0]
            self._clicking_cursor = cursor
            cursor.interrupt()
            cursor.click(square)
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
            self._reset_for_match()
            return
        was, self._sight = self._sight, seen_by(state, self._sides)
        # Undo, or seeking in a replay, jumps to a state that did not follow from the last one.
        jumped = not 0 <= sum(state.made) - sum(before.made) <= 4
        for cursor in self.cursors:
            if jumped:
                cursor.stop()
            cursor.follow(before)
        if jumped:
            self._news_until = 0
            for cursor in self.cursors:
                cursor.lost_piece = False
            self.stop_all_animations()
            return
        for side in (*self._sides, *(side for side in SIDES if side not in self._sides)):
            if (last := state.last[side]) and last != before.last[side]:
                self._show_move(side, last, was)
        if state.winner is not None and not before.end:
            self.animate("win", _WIN_SECONDS)

    def hinted(self) -> None:
        """Pick the hinted piece, so that one arrow key plays the hinted move."""
        cursor = self.cursors[0]
        cursor.stop()
        cursor.square, cursor.picked, cursor.lost_piece = self._hinted_move()[0], True, False

    def draw(self) -> Canvas:
        shown = (self._shown_layout, self.look, self._sight, self._heading(), self._marks().squares)
        return self.layer("board", shown, lambda: scene.paint(*shown))

    def stats(self) -> Sequence[Stat]:
        return words.stats(self.state, self.tick, self._sides)

    def shows_symbols(self) -> bool | None:
        """Whether symbols are shown. Without colour they cannot be turned off, so this is None."""
        return letters.shows_symbols(self.look) if self.look.colors else None

    def caption(self) -> str:
        state, art = self.state, self._layout.art
        if self.player.company.asked_to_restart:
            return self._restart_request()
        if state.end:
            return ""
        if self.hint:
            return words.hint(self.hint, art)
        if self.tick < self._news_until:
            return self._news
        last_move = words.last_move(state, self._sight, art)
        if not self.cursors and is_foggy(state):
            return "In fog, you see only where the two sides meet"
        if not self._shown_cursors:
            return last_move
        if queued := sum(cursor.macro_moves for cursor in self.cursors):
            return f"{count(queued, 'typed move')} to go; any key stops them"
        if warning := words.quiet_warning(state, self.tick):
            return warning
        if len(self.cursors) > 1:
            return last_move or "Pick a piece each, and race for land"
        return self._advice(self.cursors[0], last_move)

    def subtitle(self) -> str:
        parts = [super().subtitle()]
        if len(self.player.company.bots) == 1 and self.options["opponent"] != "human":
            parts.append(f"against {self.options['opponent'].capitalize()}")
        if self.state.terms.fog:
            parts.append("in fog")
        return ", ".join(filter(None, parts))

    def keys(self) -> Sequence[tuple[str, str]]:
        if len(self.cursors) > 1:
            first, second = (NAMES[cursor.side] for cursor in self.cursors)
            return ((_WASD, second), ("wasd-act", "pick"), (MOVE, first), ("act", "pick"))
        keys = [(MOVE, "choose"), ("wasd-act", "pick")]
        if any(cursor.picked for cursor in self.cursors):
            keys = [(MOVE, "move"), ("wasd-act", "let go")]
        is_wide = self._room[0] >= _ROOM_AT_100_COLUMNS
        # With turns, a narrow key line needs the room for undo and hint.
        if is_wide or not self.state.terms.turns:
            keys.append(("wasd-next", "next piece"))
        return [*keys, ("command", "type moves")] if is_wide else keys

    @property
    def _shown_layout(self) -> Layout:
        return self._layout.with_rulers(self.look) if self.line else self._layout

    def _note_input(self) -> None:
        self._moves_before_input = None
        self.sync(self.now)

    @property
    def _shown_cursors(self) -> Sequence[Cursor]:
        """The cursors to draw.

        There are none in a replay, in which both sides move with no input.
        """
        replay = len(self.cursors) > 1 and self._moves_before_input not in (None, self.state.made)
        return () if replay or self.state.end else self.cursors

    def _show_move(self, side: int, move: rules.Move, was: Seen) -> None:
        """Animate the visible part of a move. If it captures, announce that in the caption."""
        path = move.source & was.visible | move.target & self._sight.visible
        taken = move.taken & was.visible
        self._effects[side] = _Effect(path, taken or self._effects[side].taken)
        if path:
            self.animate(f"move {side}", _MOVE_SECONDS)
        if taken:
            self.animate(f"capture {side}", _CAPTURE_SECONDS)
            self._news = words.capture(side, self._shown_cursors)
            self._news_until = self.tick + _NEWS_TICKS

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

    def _restart_request(self) -> str:
        asked = self.player.company.asked_to_restart
        asker, other = NAMES if SEATS[RED] in asked else reversed(NAMES)
        if any(seat in asked for seat in self.player.seats):
            return f"You have asked for a new game; it starts when {other} asks too"
        request = f"{asker} asks for a new game"
        return f"{request}; ask for one too, to agree" if self.cursors else request

    def _advice(self, cursor: Cursor, last_move: str) -> str:
        """A caption for a single player: what to do next, or what the board's marks mean."""
        state, art, made = self.state, self._layout.art, self.state.made[cursor.side]
        if cursor.lost_piece:
            return words.capture(1 - cursor.side, [cursor])
        if capture := words.how_to_capture(cursor, state, self._sight, art):
            return capture
        if cursor.picked and not made:
            return words.how_to_move(art)
        if self._tip and made < (1 if state.terms.turns else _TIP_MOVES):
            return self._tip
        if last_move or cursor.picked:
            return last_move or words.how_to_move(art)
        if not self.tick and self._room[0] < _ROOM_AT_80_COLUMNS:
            # Leave the caption empty, since a narrow screen shows the goal on this line.
            return ""
        advice = f"You are {NAMES[cursor.side]}. Pick a piece and move it"
        return advice if state.terms.turns else f"{advice}: no turns!"

    def _heading(self) -> Heading:
        state, title = self.state, "Most land wins"
        if state.end:
            title = "A draw" if state.winner is None else f"{NAMES[state.winner]} wins"
        elif self.line:
            title = words.example_command(state, self._sides[0])
        elif state.terms.turns and not self.player.company.bots:
            title = f"{NAMES[rules.turn(state)]} to move"
        players = (self._player_of(RED), self._player_of(BLUE))
        return Heading(players, title, words.land_figures(state, self._sight, self._sides))

    def _player_of(self, side: int) -> str:
        company, seat = self.player.company, SEATS[side]
        if seat in company.bots:
            return "computer"
        if side not in self._sides:
            return "away" if seat in company.away else ""
        if len(self._sides) == 1:
            return "you"
        if not self._shown_cursors:
            return ""
        number = self._sides.index(side)
        if isinstance(self._layout.art, letters.Letters):
            return " ".join(letters.BRACKETS[number])
        return ("right hand", "left hand")[number]
