"""Connects Lode Runner to the engine."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from tilegames.api import (
    SOLO,
    Board,
    Bot,
    Brain,
    Daily,
    EditorKit,
    Finding,
    Game,
    InputError,
    Options,
    Rating,
    Refused,
    Search,
    Seat,
    Setup,
    Status,
    Verdict,
    View,
    decode,
    printable,
)
from tilegames.games.lode import campaign, wins
from tilegames.games.lode.about import ABOUT, STEERING_HELP
from tilegames.games.lode.campaign import MINES, Campaign, rulebook_of
from tilegames.games.lode.catwalk import robots
from tilegames.games.lode.catwalk.book import FirstCatwalkRules
from tilegames.games.lode.catwalk.life import Life
from tilegames.games.lode.cells import MAX_HEIGHT
from tilegames.games.lode.commands import BURNS, DIRECTIONS, GIVE_UP, STEER, frame_in, on_frame
from tilegames.games.lode.files.sources import boards_in, campaign_boards
from tilegames.games.lode.notes import par_of
from tilegames.games.lode.rulebook import Rulebook

PREVIEW_BOARD = "mines/iceberg.txt"


class LodeRunner(Game[Campaign]):
    """Lode Runner's `Game`. It delegates to the campaign, or to the current board's rule set."""

    about = ABOUT
    rules_version = 2
    choose_rules = staticmethod(rulebook_of)
    board_suffixes = (".txt", ".js")
    pack_order = ("mines", "depths", "catwalks")
    difficulty_presets = campaign.PRESETS
    options_read_as_comments = ("rules",)
    comments_that_change_play = ("rules", "size", "carries", "respawns", "dig")
    option_words = campaign.OPTION_WORDS
    retry_command = GIVE_UP

    def rules_for(self, version: int) -> Game[Any]:
        return FirstLodeRunner()

    def new_setup(self, given: Options, seed: str) -> Setup:
        """Treat `lives` or `robots` at its default as unset, so such games share a score table."""
        setup = super().new_setup(given, seed)
        options, books = dict(setup.options), set(map(rulebook_of, setup.boards))
        for name in ("lives", "robots"):
            if all(getattr(book, name) == options[name] for book in books):
                options[name] = None
        return setup._replace(options=options)

    def deal(self, options: Options, seed: str) -> Sequence[Board]:
        return campaign_boards(self, options["board"])

    def boards_from_bytes(self, name: str, data: bytes) -> Sequence[Board]:
        return boards_in(Board(name, decode(data)))

    def board_notice(self, board: Board) -> str:
        return self.choose_rules(board).notice(board)

    def title_of_set(self, name: str, data: bytes) -> str:
        from tilegames.games.lode.files.level_sets import title_of_set

        return title_of_set(Board(name, decode(data)))

    def system_packs(self) -> Sequence[Path]:
        from tilegames.games.lode.files.level_sets import installed_sets

        return installed_sets()

    def start(self, setup: Setup) -> Campaign:
        for board in setup.boards if setup.options["robot-brain"] else ():
            if self.choose_rules(board) is MINES:
                raise InputError(
                    f"--robot-brain is for catwalk boards, and {board.name} is not one"
                )
        return campaign.start(setup, self.choose_rules)

    def parse(self, line: str) -> Sequence[str]:
        verb, *ways = line.lower().split() or [""]
        if verb == STEER and ways and set(ways) <= DIRECTIONS.keys():
            return [" ".join([verb, *ways])]
        words, plus, frame = line.partition("+")
        (verb,) = super().parse(words)
        return [on_frame(verb, frame_in(plus + frame.rstrip())) if plus else verb]

    def apply(self, state: Campaign, command: str, tick: int) -> Campaign:
        if not command.startswith(STEER):
            return campaign.obey(state, command)
        if not (state.setup.options["robot-brain"] and isinstance(state.life, Life)):
            raise Refused("These robots steer themselves")
        return state._replace(life=robots.give_orders(state.life, command.split()[1:]))

    def brain_named_by(self, options: Options) -> Brain | None:
        return Brain(options["robot-brain"], "steer") if options["robot-brain"] else None

    def brain_calls(self, state: Campaign) -> Sequence[Sequence[Any]]:
        return robots.brain_calls(state.life) if isinstance(state.life, Life) else ()

    def brain_command(self, answers: Sequence[Any]) -> str:
        return robots.brain_command(answers)

    def advance(self, state: Campaign, tick: int) -> Campaign:
        return campaign.advance(state)

    def tick_seconds(self, options: Options) -> float:
        return int(options["tick"]) / 1000

    def frames_per_tick(self, state: Campaign) -> int:
        return state.rules.frames

    def status(self, state: Campaign) -> Status:
        return state.status

    def finished(self, state: Campaign) -> bool:
        return state.finished

    def score(self, state: Campaign, tick: int) -> int:
        return state.score

    def ending(self, state: Campaign, seats: Sequence[str]) -> str:
        if state.status is not Status.WON:
            return "Game over"
        return "Every board cleared!" if state.level else "Board cleared!"

    def moves(self, state: Campaign) -> Sequence[str]:
        """The legal commands, except giving up, which would soon end a game of random moves."""
        return () if state.finished else (*DIRECTIONS, *BURNS)

    def report(self, state: Campaign, tick: int) -> dict[str, Any]:
        return {
            "board": state.life.rows(),
            **state.rules.report(state.life),
            "lives": state.lives_left,
            "cleared": len(self.boards_won(state, tick)),
        }

    def boards_needed(self, state: Campaign) -> int:
        """How many boards a record must hold.

        After a win it must hold the next board too, or the campaign would seem finished.
        """
        return state.level + 1 + (state.status is Status.WON and not state.finished)

    def boards_won(self, state: Campaign, tick: int) -> Mapping[int, int]:
        latest = [state.life.clock] if state.status is Status.WON else []
        return dict(enumerate([*state.times, *latest]))

    def star_rating(self, setup: Setup, state: Campaign, tick: int, board: int) -> Rating | None:
        return campaign.rating(state, setup.boards[board], board)

    def race_progress(self, state: Campaign, tick: int) -> str:
        return f"{state.life.gold_left} left"

    def rules_in_words(self, setup: Setup) -> Sequence[str]:
        return (*self.choose_rules(setup.boards[0]).in_words(setup.options), *STEERING_HELP)

    def ticks_in_life(self, state: Campaign) -> int:
        return state.life.clock

    def has_free_retries(self, setup: Setup) -> bool:
        return len(setup.boards) == 1 and setup.options["lives"] is None

    def is_stranded(self, state: Campaign) -> bool:
        return not state.life.fate and state.rules.is_stranded(state.life)

    def hidden_tip(self, state: Campaign) -> str:
        is_shown = state.rules.tip(state.board, state.life)
        return "" if is_shown else printable(state.board.note("tip"))

    def seed_of_solution(self, setup: Setup) -> str:
        stored = wins.wins_for(self.shelf.folder, setup.boards[0], setup.options)
        return stored[0].seed if stored else setup.seed

    def find_par(self, setup: Setup) -> Iterator[int | None]:
        """Search for a par if the board has none. It uses default robots, whatever the options."""
        if par_of(setup.boards[0]):
            return iter(())
        options = self.about.complete({"rules": setup.options["rules"]})
        state = self.start(Setup(options, wins.PAR_SEED, setup.boards[:1]))
        return wins.find_par(self.solve(state, 0))

    def daily_deal(self, weekday: int) -> Daily:
        return Daily({}, "mines")

    def is_eased(self, options: Options, usual: Options) -> bool:
        return campaign.is_eased(options, usual)

    def freeze(self, state: Campaign) -> Any:
        return campaign.freeze(state)

    def thaw(self, setup: Setup, frozen: Any) -> Campaign:
        return campaign.thaw(setup, self.choose_rules, frozen)

    def view(self, player: Seat[Campaign]) -> View[Campaign]:
        from tilegames.games.lode.view import LodeView

        return LodeView(player)

    def preview(self, setup: Setup) -> Mapping[str, Bot[Campaign]]:
        player_for = cache(lambda rules: rules.player(setup.seed))
        return {SOLO: lambda state, tick: player_for(state.rules)(state.life, tick)}

    def preview_options(self) -> Options:
        return {"board": str(self.shelf.folder / PREVIEW_BOARD)}

    def solve(self, state: Campaign, tick: int) -> Search:
        if state.status is Status.PLAYING:
            return wins.solve(self.shelf.folder, state)
        if state.status is Status.WON:
            return iter([Finding(Verdict.WINS)])
        return iter([Finding(Verdict.IMPOSSIBLE, note="the life is lost")])

    def inspect(self, setup: Setup) -> Sequence[str]:
        state = self.start(setup)
        lines = [row.line for row in state.board.rows()]
        # `# size:` can make a board taller than its rows of text.
        lines += range(lines[-1] + 1, lines[-1] + MAX_HEIGHT)
        flaws = state.rules.flaws(state.life)
        return [state.board.at(lines[row], col + 1, cause) for row, col, cause in flaws]

    def workshop(self) -> EditorKit:
        from tilegames.games.lode.editing import CatwalkKit

        return CatwalkKit()


class FirstLodeRunner(LodeRunner):
    """Plays the records of rules version 1, when every board was a catwalk board."""

    about = ABOUT._replace(
        options=tuple(
            option._replace(default={"lives": 3, "robots": 2}.get(option.name, option.default))
            for option in ABOUT.options
        )
    )
    rules_version = 1

    @staticmethod
    def choose_rules(board: Board) -> Rulebook[Any]:
        return _FIRST_RULES


_FIRST_RULES = FirstCatwalkRules()
GAME = LodeRunner()
