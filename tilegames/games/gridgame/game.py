"""Grid Game's hooks for the engine, with its stars, difficulty levels and dailies."""

from collections.abc import Mapping, Sequence
from typing import Any

from tilegames.api import (
    TICKS_PER_SECOND,
    Board,
    Bot,
    Daily,
    Dice,
    EditorKit,
    Finding,
    Game,
    Options,
    Preset,
    Rating,
    Refused,
    Search,
    Seat,
    Setup,
    Status,
    Verdict,
    View,
)
from tilegames.games.gridgame import boards, computer, macros, master, rules
from tilegames.games.gridgame.about import ABOUT, STRENGTHS, help_for
from tilegames.games.gridgame.rules import (
    BLUE,
    NAMES,
    RED,
    SEATS,
    SIDES,
    End,
    Move,
    State,
    Terms,
    is_foggy,
    seen_by,
)

_PAIRS = ("pieces", "land", "recalled", "made", "spent")
_HINT_POSITIONS = 10 * master.POSITIONS


_PRESETS = (
    Preset("A slow, careless opponent", {"opponent": "easy", "pace": 4}),
    Preset("An opponent that moves as fast as you can", {}),
    Preset("An opponent that misses nothing", {"opponent": "hard"}),
)
_OPTION_WORDS = {
    "pace": "Ticks between moves",
    "time": "Clock (seconds)",
    "turns": "Take turns",
    "moves": "Turns each",
    "increment": "Seconds a turn",
    "shared": "Shared file",
    "scatter": "Scattered start",
}


def _daily(opponent: str, board: str, **more: object) -> Daily:
    return Daily({"opponent": opponent, "board": board, "scatter": True, **more})


_DAILIES_BY_WEEKDAY = (
    _daily("gentle", "tussle", time=45),
    _daily("easy", "wedges", time=90, pace=4),
    _daily("easy", "swirl", time=90, fog=True),
    _daily("normal", "wedges", time=0, turns=True, moves=50),
    _daily("normal", "standard", time=120, pace=5),
    _daily("hard", "tussle", time=0, turns=True, moves=30),
    _daily("master", "tussle", time=0, turns=True, moves=30),
)


class GridGame(Game[State]):
    """The game as the engine sees it: two seats, which move in real time or take turns."""

    about = ABOUT
    rules_version = 2
    difficulty_presets = _PRESETS
    options_read_as_comments = ()
    board_settings = boards.SETTINGS
    comments_that_change_play = ("size",)
    option_words = _OPTION_WORDS

    def rules_for(self, version: int) -> Game[Any]:
        return _FirstRules()

    def rules_in_words(self, setup: Setup) -> Sequence[str]:
        return help_for(setup.options)

    def deal(self, options: Options, seed: str) -> Sequence[Board]:
        return [self.shelf.load("0" if options["board"] is None else options["board"])]

    def board_notice(self, board: Board) -> str:
        return boards.notice(board)

    def start(self, setup: Setup) -> State:
        grid, pieces = boards.read(setup.boards[0])
        options = setup.options
        terms = Terms(
            grid,
            pace=options["pace"],
            limit=options["time"] * TICKS_PER_SECOND,
            turns=options["turns"],
            fog=options["fog"],
            side=SEATS.index(options["side"]),
            moves=options["moves"],
            increment=options["increment"] * TICKS_PER_SECOND,
        )
        if options["scatter"]:
            pieces = boards.scattered(grid, pieces, Dice(setup.seed, "scatter"))
        return rules.start(terms, pieces)

    def parse(self, line: str) -> Sequence[str]:
        return macros.expand(line)

    def apply(self, state: State, command: str, tick: int) -> State:
        if command == macros.RESTART:
            raise Refused("A new game is not a move")
        verb, x, y, direction = command.split()
        source = state.terms.grid.at(int(x), int(y))
        return rules.move(state, source, direction, verb == "hop", tick)

    def advance(self, state: State, tick: int) -> State:
        return rules.advance(state, tick)

    def moves(self, state: State) -> Sequence[str]:
        grid, occupied = state.terms.grid, state.pieces[RED] | state.pieces[BLUE]
        movers = state.pieces[rules.turn(state)] if state.terms.turns else occupied
        legal = () if state.end else rules.legal_moves(grid, movers, occupied)
        return [rules.command_for(grid, source, target) for source, target in legal]

    def status(self, state: State) -> Status:
        return _status(state, state.terms.side)

    def finished(self, state: State) -> bool:
        return state.end is not None

    def score(self, state: State, tick: int) -> int:
        return self.standing(state, tick, SEATS[state.terms.side])[1]

    def standing(self, state: State, tick: int, seat: str) -> tuple[Status, int]:
        # In fog, the true count would reveal land that was lost out of sight.
        side, land = SEATS.index(seat), state.recalled if is_foggy(state) else state.land
        return _status(state, side), land[side].bit_count()

    def ending(self, state: State, seats: Sequence[str]) -> str:
        if not state.end:
            return "Game over"
        if state.winner is None:
            return f"A draw, {state.land[RED].bit_count()} each"
        won, lost = (state.land[side].bit_count() for side in (state.winner, 1 - state.winner))
        ways = {End.WIPED_OUT: "by a wipe-out", End.OUT_OF_TIME: "on time"}
        how = ways.get(state.end, f"by {won} to {lost}")
        if list(seats) == [SEATS[state.winner]]:
            return f"You won {how}!"
        return f"{NAMES[state.winner]} won {how}"

    def report(self, state: State, tick: int) -> dict[str, Any]:
        winner = "draw" if state.winner is None else SEATS[state.winner]
        return {
            "board": boards.as_letters(state.terms.grid, state.pieces),
            "area": {SEATS[side]: state.land[side].bit_count() for side in SIDES},
            "pieces": {SEATS[side]: state.pieces[side].bit_count() for side in SIDES},
            "winner": winner if state.end else None,
            "end": state.end and state.end.value,
            "turn": SEATS[rules.turn(state)] if state.terms.turns and not state.end else None,
        }

    def report_for_seat(self, state: State, tick: int, seat: str) -> dict[str, Any]:
        """The report as one seat sees it. In fog, `?` is a hidden square, and is not counted."""
        if not is_foggy(state):
            return self.report(state, tick)
        grid, seen = state.terms.grid, seen_by(state, [SEATS.index(seat)])
        report = self.report(state._replace(pieces=seen.pieces, land=seen.land), tick)
        report["board"] = [
            "".join(char if grid.at(x, y) & seen.visible else "?" for x, char in enumerate(row))
            for y, row in zip(reversed(range(grid.height)), report["board"], strict=True)
        ]
        return report

    def view(self, player: Seat[State]) -> View[State]:
        # Imported late, because a game played by a script needs no view.
        from tilegames.games.gridgame.view import GridView

        return GridView(player)

    def seats(self, setup: Setup) -> Sequence[str]:
        return SEATS

    def seat_of(self, state: State, command: str) -> str | None:
        if command == macros.RESTART:
            return None
        _, x, y, _ = command.split()
        side = rules.owner(state, state.terms.grid.at(int(x), int(y)))
        return None if side is None else SEATS[side]

    def can_move(self, state: State, seat: str, tick: int) -> bool:
        return rules.may_move(state, SEATS.index(seat), tick)

    def bots(self, setup: Setup) -> Mapping[str, Bot[State]]:
        if not _has_computer(setup.options):
            return {}
        side = 1 - SEATS.index(setup.options["side"])
        return {SEATS[side]: computer.opponent(setup.options["opponent"], side, setup.seed)}

    def allows_takebacks(self, options: Options) -> bool:
        return options["turns"] and _has_computer(options)

    def undo_stops_at(self, state: State) -> bool:
        return rules.turn(state) == state.terms.side

    def taken_up_again(self, state: State, tick: int) -> State:
        return state._replace(resumed=tick)

    def hint(self, state: State, tick: int) -> Search:
        """Suggest the "master" opponent's move, found with ten times its usual search."""
        if not state.end and rules.may_move(state, state.terms.side, tick):
            search = master.find_move(state, state.terms.side, tick, Dice("hint"), _HINT_POSITIONS)
            move = yield from search
            yield Finding(Verdict.WINS, (move,)) if move else None

    def star_rating(self, setup: Setup, state: State, tick: int, board: int) -> Rating:
        return _rating(setup.boards[0], state)

    def star_heading(self, state: State) -> str:
        return f"{NAMES[1 - state.terms.side]} must own"

    def is_eased(self, options: Options, usual: Options) -> bool:
        return not _has_computer(options) or _is_eased(options, usual)

    def daily_deal(self, weekday: int) -> Daily:
        return _DAILIES_BY_WEEKDAY[weekday]

    def workshop(self) -> EditorKit:
        from tilegames.games.gridgame.editing import GridKit

        return GridKit()

    def preview(self, setup: Setup) -> Mapping[str, Bot[State]]:
        return {SEATS[side]: computer.bot("normal", side, setup.seed) for side in SIDES}

    def preview_options(self) -> Options:
        return {"pace": 1, "time": 40}

    def own_seat(self, options: Options) -> str:
        return str(options["side"])

    def shared_path(self, options: Options) -> str | None:
        return options["shared"] or None

    def asks_for_restart(self, command: str) -> bool:
        return command == macros.RESTART

    def shared_lines(self, state: State) -> str:
        return boards.as_numbers(state.terms.grid, state.pieces)

    def freeze(self, state: State) -> Any:
        return {name: value for name, value in state._asdict().items() if name != "terms"}

    def thaw(self, setup: Setup, frozen: Any) -> State:
        start = self.start(setup)
        pairs: dict[str, Any] = {name: _two_numbers(frozen[name]) for name in _PAIRS}
        red, blue = (last and Move(*map(int, last)) for last in frozen["last"])
        state = start._replace(
            **pairs,
            last=(red or None, blue or None),
            stirred=None if frozen["stirred"] is None else int(frozen["stirred"]),
            end=None if frozen["end"] is None else End(frozen["end"]),
            winner=None if frozen["winner"] is None else SIDES.index(frozen["winner"]),
        )
        if any(squares & ~start.terms.grid.squares for squares in state.pieces + state.land):
            raise ValueError("a square is off the board")
        return state


class _FirstRules(GridGame):
    """Rules version 1, for old records. It ignores comments such as `# size: 12 x 10`."""

    rules_version = 1

    def start(self, setup: Setup) -> State:
        return super().start(setup._replace(boards=(boards.as_first_released(setup.boards[0]),)))

    def star_rating(self, setup: Setup, state: State, tick: int, board: int) -> Rating:
        return _rating(boards.as_first_released(setup.boards[0]), state)


def _rating(board: Board, state: State) -> Rating:
    """Rate a game by the squares that the other side owns, or by 0 if it lost every piece."""
    side, par = state.terms.side, boards.par_of(board)
    if par is None:
        par = state.terms.grid.squares.bit_count() // 3
    wiped_out = state.end is End.WIPED_OUT and state.winner == side
    left = 0 if wiped_out else seen_by(state, [side]).land[1 - side].bit_count()
    return Rating(left, par, par + max(2, par // 4), "enemy square")


def _is_eased(options: Options, usual: Options) -> bool:
    """Whether the options make a board easier, or so different that its par does not apply."""
    weaker = STRENGTHS[: STRENGTHS.index(usual["opponent"])] if usual["opponent"] != "human" else ()
    clock = ("moves",) if usual["turns"] else ("time",)
    return bool(
        options["opponent"] in weaker
        or (options["pace"] > usual["pace"] and not usual["turns"])
        or (usual["fog"] and not options["fog"])
        or any(options[name] != usual[name] for name in ("turns", "side", "scatter", *clock))
    )


def _has_computer(options: Options) -> bool:
    return options["opponent"] != "human" and not options["shared"]


def _status(state: State, side: int) -> Status:
    if not state.end:
        return Status.PLAYING
    if state.winner is None:
        return Status.OVER
    return Status.WON if state.winner == side else Status.LOST


def _two_numbers(frozen: Any) -> rules.Pair:
    red, blue = frozen
    return int(red), int(blue)


GAME = GridGame()
