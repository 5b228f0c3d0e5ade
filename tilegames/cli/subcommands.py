"""The commands other than the games, each with its arguments."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from tilegames.cli.admin_arguments import define_admin
from tilegames.cli.arguments import (
    Define,
    add_bot,
    add_bot_seconds,
    add_deal_options,
    add_display_options,
    add_file,
    add_game,
    add_game_options,
    add_json,
    add_limit,
    add_pack,
    completes_files,
    has_solver,
    number,
)
from tilegames.engine.about import About
from tilegames.engine.text import quoted
from tilegames.play.bots.entrants import MOVE_SECONDS


def _list(parser: ArgumentParser) -> None:
    add_game(parser, nargs="?")
    add_pack(parser, "list the boards of this pack")


def _packs(parser: ArgumentParser) -> None:
    add_json(parser, "the packs")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action")

    def action(name: str, help: str, example: str) -> ArgumentParser:
        examples = [f"packs {name} {example}"]
        sub: ArgumentParser = actions.add_parser(
            name, help=help, description=help, examples=examples
        )
        add_game(sub)
        return sub

    add = action("add", "copy a folder, a zip or a file of boards in", "lode friends.zip")
    completes_files(add.add_argument("path", metavar="PATH", help="its stem names the pack"))
    help = "update the added pack of that name; unchanged boards keep their stars"
    add.add_argument("--replace", action="store_true", help=help)
    remove = action("remove", "remove a pack that was added", "lode friends")
    remove.add_argument("name", metavar="NAME", help="as `tilegames packs` shows it")


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a date such as 2027-03-01") from None


def _daily(parser: ArgumentParser) -> None:
    add_game(parser, nargs="?")
    help = "an earlier day's daily; it does not mend a streak"
    parser.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help=help)
    add_file(parser, "--record", "write the game to FILE, for `tilegames replay`")
    add_file(parser, "--script", "play the commands in FILE (- is stdin); this does not count")
    add_display_options(parser)
    parser.set_defaults(bot=None, opponent_bot=None, json=False, bot_seconds=MOVE_SECONDS)


def _scores(parser: ArgumentParser) -> None:
    add_game(parser, nargs="?")
    add_json(parser, "every result")


def _replay(parser: ArgumentParser) -> None:
    add_file(parser, "file", "a record or a save")
    parser.add_argument("--json", action="store_true", help="print how the game ended, as JSON")
    add_file(parser, "--cast", "export an asciinema recording to FILE")
    add_display_options(parser)


def _solve(parser: ArgumentParser, about: About) -> None:
    add_game_options(parser, about, about.options, add_deal_options, add_limit)


def _check(parser: ArgumentParser, about: About) -> None:
    rules = [
        option
        for option in about.options
        if not (option.cosmetic or option.path or option.name == about.board_option)
    ]
    add_file(parser, "files", "the boards or packs to check", nargs="+")
    add_game_options(parser, about, rules, partial(add_limit, default=SUPPRESS))


def _arena(parser: ArgumentParser, about: About) -> None:
    def add_arena_options(parser: ArgumentParser) -> None:
        help = "how many deals each bot, or each pair, plays (default 2)"
        parser.add_argument("--games", type=number(1, 10_000), default=2, metavar="N", help=help)
        add_json(parser, "the standings")
        records = parser.add_argument(
            "--records",
            metavar="FOLDER",
            help="keep every game's record there, and what its bots printed",
        )
        completes_files(records)
        add_bot_seconds(parser)

    add_bot(
        parser,
        "bots",
        "Python files, commands, folders of bots, or the game's own opponents",
        nargs="+",
    )
    options = [each for each in about.options if each.name not in dict(about.versus)]
    add_game_options(parser, about, options, add_arena_options, add_deal_options)


def _edit(parser: ArgumentParser) -> None:
    help = "the board's game; by default, worked out from the file, or else the first game"
    completes_files(parser.add_argument("game", metavar="GAME", nargs="?", help=help))
    add_file(parser, "file", "the board to edit or create")
    add_display_options(parser)


def _serve(parser: ArgumentParser) -> None:
    def add(name: str, low: int, high: int, default: int, help: str) -> None:
        help = f"{help} (default {default})"
        parser.add_argument(name, type=number(low, high), default=default, metavar="N", help=help)

    parser.add_argument(
        "--host", default="127.0.0.1", metavar="ADDR", help="where to listen (default 127.0.0.1)"
    )
    add("--port", 0, 65535, 2222, "the port to listen on; 0 takes any free one")
    add_file(parser, "--authorized-keys", "admit only the public keys in FILE")
    add_file(parser, "--motd", "show the text in FILE to each player on arrival")
    add("--max-players", 1, 100_000, 200, "how many may play at once")
    add("--max-per-address", 1, 100_000, 10, "how many connections one address may have")
    add("--idle-minutes", 0, 100_000, 15, "disconnect after this long without a key; 0 is never")


def _completion(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish"), help="the shell to complete in")


class ForGame(NamedTuple):
    """The arguments of a command that takes a game's name and then that game's options."""

    define: Callable[[ArgumentParser, About], None]
    usage: str
    example: str
    offered: Callable[[str], bool] = lambda game: True
    needs: str = ""
    """What a game must have to be offered, for the message "GAME has no ..."."""


class Command(NamedTuple):
    """A command's help and arguments. `main.py` chooses the function that runs it."""

    help: str
    example: str
    define: Define = lambda parser: None
    for_game: ForGame | None = None


COMMANDS = {
    "list": Command("list the games, or one game's boards", "list lode", _list),
    "scores": Command("show the best results", "scores vertigo", _scores),
    "packs": Command("list, add or remove packs of boards", "packs add lode friends.zip", _packs),
    "daily": Command("play today's daily", "daily vertigo", _daily),
    "stats": Command(
        "show what you have played and won",
        "stats --json",
        partial(add_json, what="the figures"),
    ),
    "replay": Command("play a record back", "replay game.record", _replay),
    "solve": Command(
        "print a script that wins",
        "solve vertigo --seed lucky",
        for_game=ForGame(_solve, "[options]", "--seed lucky", has_solver, "solver"),
    ),
    "check": Command(
        "say whether boards are well formed and can be won",
        "check lode mine.txt",
        add_limit,
        ForGame(_check, "FILE... [options]", "mine.txt"),
    ),
    "arena": Command(
        "set bots against each other",
        "arena gridgame mine.py yours.py hard --games 10",
        for_game=ForGame(_arena, "BOT... [options]", "mine.py yours.py --games 10"),
    ),
    "edit": Command("edit or create a board", "edit vertigo mine.txt", _edit),
    "serve": Command("host the arcade over SSH", "serve --port 2222", _serve),
    "admin": Command("look after a server and its players", "admin who", define_admin),
    "kiosk": Command(
        "offer only the games, as OpenSSH's ForceCommand",
        "kiosk    # in sshd_config, after ForceCommand",
    ),
    "completion": Command("print a shell completion script", "completion bash", _completion),
    "man": Command(
        "print the man page",
        "man > tilegames.6 && man ./tilegames.6",
    ),
}
