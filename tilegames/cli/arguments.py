"""The flags for playing a game, and those that several subcommands share."""

from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from tilegames.engine.about import About
from tilegames.engine.game import abilities_of
from tilegames.engine.options import Option, Options
from tilegames.engine.search import SOLVE_SECONDS
from tilegames.engine.text import quoted
from tilegames.games import catalog
from tilegames.play.bots.entrants import MOVE_SECONDS
from tilegames.ui.palette import COLOR_DEPTHS, THEMES

DISPLAY_OPTIONS = ("ascii", "color", "theme", "controls", "mouse")

Define = Callable[[ArgumentParser], None]
AddGameParser = Callable[..., ArgumentParser]


def game_parsers(parser: ArgumentParser, command: str, example: str, usage: str) -> AddGameParser:
    """Require a game's name after `command`. Returns a function that adds one game's parser."""
    games = parser.add_subparsers(title="games", metavar="GAME", dest="game", required=True)

    def add(about: About, **details: Any) -> ArgumentParser:
        line = f"{command} {about.name}"
        return games.add_parser(
            about.name,
            help=about.title.replace("%", "%%"),
            examples=[f"{line} {example}"],
            usage=f"tilegames {line} {usage}",
            **details,
        )

    return add


def has_solver(game: str) -> bool:
    return abilities_of(catalog.find(game)).solver


def given_options(arguments: Namespace, about: About) -> Options:
    """The values of the game's own options that were given on the command line."""
    typed = {option: getattr(arguments, f"option:{option.name}", None) for option in about.options}
    return {
        option.name: text if option.is_flag else option.parse(text)
        for option, text in typed.items()
        if text is not None
    }


def add_game_options(
    parser: ArgumentParser, about: About, options: Iterable[Option], *common: Define
) -> None:
    """Add the `common` flags, then the game's options, which replace flags of the same name."""
    group = parser.add_argument_group(f"options of {about.title}", conflict_handler="resolve")
    for define in common:
        define(parser)
    for option in options:
        replaced = parser._option_string_actions.get(f"--{option.name}")
        if replaced and replaced.default is not SUPPRESS:
            parser.set_defaults(**{replaced.dest: replaced.default})
        settings: dict[str, Any] = {"dest": f"option:{option.name}", "help": _help(option)}
        if option.is_flag:
            settings |= {"action": "store_true", "default": None}
        elif isinstance(option.values, tuple) and option.values:
            settings |= {"choices": option.values, "type": str.lower}
        else:
            settings["metavar"] = option.metavar
        action = group.add_argument(f"--{option.name}", **settings)
        if option.path or option.name == about.board_option:
            completes_files(action)


def define_game(parser: ArgumentParser, about: About) -> None:
    play = partial(add_play_options, about=about)
    add_game_options(parser, about, about.options, add_deal_options, play, add_display_options)


def add_deal_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the deal")
    seeds = group.add_mutually_exclusive_group()
    seeds.add_argument(
        "--seed", metavar="TEXT", help="the same seed and options deal the same game"
    )
    seeds.add_argument("--daily", action="store_true", help="use today's UTC date as the seed")
    add_pack(group, "play a board of this pack; the board's number then counts within it")


def add_play_options(parser: ArgumentParser, about: About) -> None:
    group = parser.add_argument_group("ways to play")
    group.add_argument("--resume", action="store_true", help="carry on with the last game you left")
    add_file(group, "--record", "write the game to FILE, for `tilegames replay`")
    add_file(group, "--script", "play the commands in FILE (- is stdin), and print JSON")
    parser.set_defaults(auto=False)
    if has_solver(about.name):
        group.add_argument("--auto", action="store_true", help="watch the computer play")
    group = parser.add_argument_group("bots")
    add_bot(group, "--bot", "let a Python file, or a command, play")
    parser.set_defaults(opponent_bot=None)
    if about.versus:
        add_bot(group, "--opponent-bot", "let a bot take the other side")
    group.add_argument("--json", action="store_true", help="play at full speed, and print JSON")
    add_bot_seconds(group)


def add_bot(parser: Any, name: str, help: str, **settings: Any) -> None:
    completes_files(parser.add_argument(name, metavar="BOT", help=help, **settings))


def add_bot_seconds(parser: Any) -> None:
    help = f"the time for each move (default {MOVE_SECONDS:g})"
    seconds = number(0.01, 3600, float)
    parser.add_argument("--bot-seconds", type=seconds, default=MOVE_SECONDS, metavar="S", help=help)


def add_display_options(parser: ArgumentParser, default: object = SUPPRESS) -> None:
    """Add the display flags. `SUPPRESS` keeps any value given before the command's name."""
    add = parser.add_argument_group("display options").add_argument
    add(
        "--ascii",
        action="store_true",
        default=default,
        help="ASCII only; cures a scrambled board",
    )
    add("--color", choices=("auto", *COLOR_DEPTHS), default=default, help="how many colours to use")
    add("--theme", choices=THEMES, default=default, help="the palette")
    help = "hold: run only while a key is down; tap: run on until stopped"
    add("--controls", choices=("auto", "hold", "tap"), default=default, help=help)
    add("--mouse", choices=("on", "off"), default=default, help="off leaves it to the terminal")


def _help(option: Option) -> str:
    facts = [option.allowed] if isinstance(option.values, range) else []
    facts += [f"default {option.default}"] if option.values and option.default is not None else []
    return (f"{option.help} ({'; '.join(facts)})" if facts else option.help).replace("%", "%%")


def add_file(parser: Any, name: str, help: str, **settings: Any) -> None:
    completes_files(parser.add_argument(name, metavar="FILE", help=help, **settings))


def add_pack(parser: Any, help: str) -> None:
    completes_files(parser.add_argument("--pack", metavar="NAME|PATH", help=help))


def add_json(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--json", action="store_true", help=f"print {what} as JSON")


def completes_files(action: Action) -> None:
    """Mark an argument so that shell completion offers file names for it."""
    vars(action)["takes_file"] = True


def add_game(parser: ArgumentParser, **settings: Any) -> None:
    action = parser.add_argument("game", metavar="GAME", help="the name of a game", **settings)
    vars(action)["takes_game"] = True


def number(low: float, high: float, kind: type = int) -> Callable[[str], float]:
    """An argparse `type` that accepts a number from `low` to `high`."""

    def convert(text: str) -> float:
        try:
            if low <= (number := kind(text)) <= high:
                return number  # type: ignore[no-any-return]
        except ValueError:
            pass
        raise ArgumentTypeError(f"{quoted(text)} is not a number from {low} to {high}")

    return convert


def add_limit(parser: ArgumentParser, default: object = SOLVE_SECONDS) -> None:
    parser.add_argument(
        "--limit",
        type=number(0, 86400, float),
        default=default,
        metavar="SECONDS",
        help=f"how long to search (default {SOLVE_SECONDS:g})",
    )
