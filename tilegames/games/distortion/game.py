"""Connects Distortion's rules, pictures and view to the engine."""

from collections.abc import Mapping, Sequence
from io import BufferedReader, BytesIO
from itertools import combinations, islice
from typing import Any, ClassVar

from tilegames.api import (
    SOLO,
    Board,
    Bot,
    Daily,
    Dice,
    Finding,
    Game,
    Options,
    Preset,
    Rating,
    Search,
    Seat,
    Setup,
    Status,
    Verdict,
    View,
    count,
    numbers,
)
from tilegames.games.distortion import files, picture, rules
from tilegames.games.distortion.about import ABOUT
from tilegames.games.distortion.rules import Puzzle


class Distortion(Game[Puzzle]):
    """A puzzle in which the stretched pieces of a picture are swapped until it is whole."""

    about = ABOUT
    pack_order = ("gallery",)
    scores_follow_par = True
    slow_suffixes = files.PHOTO_SUFFIXES
    own_board_words = "Your own photo"
    previews_solution = True
    difficulty_presets = (
        Preset("8 large pieces", {"splits": 3}),
        Preset("16 pieces", {}),
        Preset("About 32 small pieces", {"splits": 5}),
    )
    options_read_as_comments = comments_that_change_play = ()
    board_settings = picture.SETTINGS
    option_words: ClassVar[Mapping[str, str]] = {"splits": "Rounds of cuts"}

    def deal(self, options: Options, seed: str) -> Sequence[Board]:
        choice = options["picture"]
        if choice is None:
            choice = Dice(seed, "picture").choice(self.shelf.names)
        name = self.shelf.find(choice)
        return [self.shelf.read(name) if name else files.load(self.shelf.path(choice))]

    def boards_from_bytes(self, name: str, data: bytes) -> Sequence[Board]:
        return [files.read(BufferedReader(BytesIO(data)), name)]

    def start(self, setup: Setup) -> Puzzle:
        board = setup.boards[0]
        # Read the high-resolution copy now, so that any damage is reported before play starts.
        picture.read_sharp(board)
        puzzle = rules.deal(picture.read(board), setup.options["splits"], setup.seed)
        if puzzle is None:
            raise board.error(1, 1, "the picture cuts into pieces that are all alike")
        return puzzle

    def apply(self, state: Puzzle, command: str, tick: int) -> Puzzle:
        return rules.swap(state, *numbers(command))

    def status(self, state: Puzzle) -> Status:
        return Status.WON if state.whole else Status.PLAYING

    def score(self, state: Puzzle, tick: int) -> int:
        return state.score

    def board_notice(self, board: Board) -> str:
        return board.note("par") and "'# par:' does nothing; par is worked out from the deal"

    def star_rating(self, setup: Setup, state: Puzzle, tick: int, board: int) -> Rating:
        good = state.par + max(2, state.par // 4)
        return Rating(state.swaps, state.par, good, "swap")

    def still_needed(self, state: Puzzle) -> int:
        return state.fewest_swaps_left

    def is_eased(self, options: Options, usual: Options) -> bool:
        return bool(options["splits"] < usual["splits"])

    def daily_deal(self, weekday: int) -> Daily:
        return Daily({}, "gallery")

    def race_progress(self, state: Puzzle, tick: int) -> str:
        return f"{state.placed}/{len(state.frames)}"

    def view(self, player: Seat[Puzzle]) -> View[Puzzle]:
        from tilegames.games.distortion.view import PuzzleView

        return PuzzleView(player)

    def report(self, state: Puzzle, tick: int) -> dict[str, Any]:
        frames = zip(state.frames, state.pieces, strict=True)
        return {
            "size": [state.picture.width, state.picture.height],
            "frames": [{"rect": list(rect), "piece": piece} for rect, piece in frames],
            "swaps": state.swaps,
            "par": state.par,
        }

    def ending(self, state: Puzzle, seats: Sequence[str]) -> str:
        extra = state.swaps - state.par
        return f"Whole, with {count(extra, 'extra swap')}" if extra > 0 else "Picture perfect!"

    def moves(self, state: Puzzle) -> Sequence[str]:
        pairs = () if state.whole else combinations(range(len(state.frames)), 2)
        return [rules.command(*pair) for pair in pairs]

    def preview(self, setup: Setup) -> Mapping[str, Bot[Puzzle]]:
        return {SOLO: lambda state, tick: None if tick % 4 else _next_swap(state)[0]}

    def preview_options(self) -> Options:
        return {"splits": 3}

    def solve(self, state: Puzzle, tick: int) -> Search:
        script = []
        for pair in rules.solution(state):
            script.append(rules.command(*pair))
            yield None
        yield Finding(Verdict.WINS, tuple(script))

    def hint(self, state: Puzzle, tick: int) -> Search:
        yield Finding(Verdict.WINS, _next_swap(state))


def _next_swap(state: Puzzle) -> tuple[str, ...]:
    """The first command of a solution, or nothing if the picture is whole."""
    return tuple(rules.command(*pair) for pair in islice(rules.solution(state), 1))


GAME = Distortion()
