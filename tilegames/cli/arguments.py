"""The arguments of each command."""

from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from tilegames.engine.about import About
from tilegames.engine.game import abilities_of
from tilegames.engine.options import Option, Options
from tilegames.engine.search import SOLVE_SECONDS
from tilegames.engine.text import quoted
from tilegames.games import catalog
from tilegames.play.bots.entrants import MOVE_SECONDS
from tilegames.ui.palette import COLOR_DEPTHS, THEMES

DISPLAY_OPTIONS = ("ascii", "color", "theme")

Define = Callable[[ArgumentParser], None]


def has_solver(game: str) -> bool:
    return abilities_of(catalog.find(game)).solver


def given_options(arguments: Namespace, about: About) -> Options:
    """The game's own options that were typed."""
    typed = {option: getattr(arguments, f"option:{option.name}", None) for option in about.options}
    return {
        option.name: text if option.is_flag else option.parse(text)
        for option, text in typed.items()
        if text is not None
    }


def add_game_options(
    parser: ArgumentParser, about: About, options: Iterable[Option], *common: Define
) -> None:
    """The game's own options go in last, so that each replaces a common flag of its name."""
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
            _completes_files(action)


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
    _add_pack(group, "play a board of this pack; the board's number then counts within it")


def add_play_options(parser: ArgumentParser, about: About) -> None:
    group = parser.add_argument_group("ways to play")
    group.add_argument("--resume", action="store_true", help="carry on with the last game you left")
    _add_file(group, "--record", "write the game to FILE, for `tilegames replay`")
    _add_file(group, "--script", "play the commands in FILE (- is stdin), and print JSON")
    parser.set_defaults(auto=False)
    if has_solver(about.name):
        group.add_argument("--auto", action="store_true", help="watch the computer play")
    group = parser.add_argument_group("bots")
    _add_bot(group, "--bot", "let a Python file, or a command, play")
    parser.set_defaults(opponent_bot=None)
    if about.versus:
        _add_bot(group, "--opponent-bot", "let one take the other side")
    group.add_argument("--json", action="store_true", help="play at full speed, and print JSON")
    _add_bot_seconds(group)


def _add_bot(parser: Any, name: str, help: str, **settings: Any) -> None:
    _completes_files(parser.add_argument(name, metavar="BOT", help=help, **settings))


def _add_bot_seconds(parser: Any) -> None:
    help = f"the time for each move (default {MOVE_SECONDS:g})"
    seconds = _number(0.01, 3600, float)
    parser.add_argument("--bot-seconds", type=seconds, default=MOVE_SECONDS, metavar="S", help=help)


def add_display_options(parser: ArgumentParser, default: object = SUPPRESS) -> None:
    """A command leaves them unset, so that they can also come before it."""
    add = parser.add_argument_group("display options").add_argument
    add(
        "--ascii",
        action="store_true",
        default=default,
        help="ASCII only; cures a scrambled board",
    )
    add("--color", choices=("auto", *COLOR_DEPTHS), default=default, help="how many colours to use")
    add("--theme", choices=THEMES, default=default, help="the palette")


def _help(option: Option) -> str:
    facts = [option.allowed] if isinstance(option.values, range) else []
    facts += [f"default {option.default}"] if option.values and option.default is not None else []
    return (f"{option.help} ({'; '.join(facts)})" if facts else option.help).replace("%", "%%")


def _add_file(parser: Any, name: str, help: str, **settings: Any) -> None:
    _completes_files(parser.add_argument(name, metavar="FILE", help=help, **settings))


def _add_pack(parser: Any, help: str) -> None:
    _completes_files(parser.add_argument("--pack", metavar="NAME|PATH", help=help))


def _add_json(parser: ArgumentParser, what: str) -> None:
    parser.add_argument("--json", action="store_true", help=f"print {what} as JSON")


def _completes_files(action: Action) -> None:
    vars(action)["takes_file"] = True


def _add_game(parser: ArgumentParser, **settings: Any) -> None:
    action = parser.add_argument("game", metavar="GAME", help="the name of a game", **settings)
    vars(action)["takes_game"] = True


def _number(low: float, high: float, kind: type = int) -> Callable[[str], float]:
    def convert(text: str) -> float:
        try:
            if low <= (number := kind(text)) <= high:
                return number  # type: ignore[no-any-return]
        except ValueError:
            pass
        raise ArgumentTypeError(f"{quoted(text)} is not a number from {low} to {high}")

    return convert


def _add_limit(parser: ArgumentParser, default: object = SOLVE_SECONDS) -> None:
    parser.add_argument(
        "--limit",
        type=_number(0, 86400, float),
        default=default,
        metavar="SECONDS",
        help=f"how long to search (default {SOLVE_SECONDS:g})",
    )


def _list(parser: ArgumentParser) -> None:
    _add_game(parser, nargs="?")
    _add_pack(parser, "list the boards of this pack")


def _packs(parser: ArgumentParser) -> None:
    _add_json(parser, "the packs")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action")

    def action(name: str, help: str, example: str) -> ArgumentParser:
        examples = [f"packs {name} {example}"]
        sub: ArgumentParser = actions.add_parser(
            name, help=help, description=help, examples=examples
        )
        _add_game(sub)
        return sub

    add = action("add", "copy a folder, a zip or a file of boards in", "lode friends.zip")
    _completes_files(add.add_argument("path", metavar="PATH", help="its stem names the pack"))
    remove = action("remove", "remove a pack that was added", "lode friends")
    remove.add_argument("name", metavar="NAME", help="as `tilegames packs` shows it")


def _daily(parser: ArgumentParser) -> None:
    _add_game(parser, nargs="?")
    _add_file(parser, "--record", "write the game to FILE, for `tilegames replay`")
    _add_file(parser, "--script", "play the commands in FILE (- is stdin); this does not count")
    add_display_options(parser)
    parser.set_defaults(bot=None, opponent_bot=None, json=False, bot_seconds=MOVE_SECONDS)


def _scores(parser: ArgumentParser) -> None:
    _add_game(parser, nargs="?")
    _add_json(parser, "every result")


def _replay(parser: ArgumentParser) -> None:
    _add_file(parser, "file", "a record or a save")
    parser.add_argument("--json", action="store_true", help="print how the game ended, as JSON")
    _add_file(parser, "--cast", "export an asciinema recording to FILE")
    add_display_options(parser)


def _solve(parser: ArgumentParser, about: About) -> None:
    add_game_options(parser, about, about.options, add_deal_options, _add_limit)


def _check(parser: ArgumentParser, about: About) -> None:
    rules = [
        option
        for option in about.options
        if not (option.cosmetic or option.path or option.name == about.board_option)
    ]
    _add_file(parser, "files", "the boards or packs to check", nargs="+")
    add_game_options(parser, about, rules, partial(_add_limit, default=SUPPRESS))


def _arena(parser: ArgumentParser, about: About) -> None:
    def add_arena_options(parser: ArgumentParser) -> None:
        help = "how many deals each bot, or each pair, plays (default 2)"
        parser.add_argument("--games", type=_number(1, 10_000), default=2, metavar="N", help=help)
        _add_json(parser, "the standings")
        records = parser.add_argument("--records", metavar="FOLDER", help="keep every game there")
        _completes_files(records)
        _add_bot_seconds(parser)

    _add_bot(parser, "bots", "Python files, commands, or the game's own opponents", nargs="+")
    options = [each for each in about.options if each.name not in dict(about.versus)]
    add_game_options(parser, about, options, add_arena_options, add_deal_options)


def _edit(parser: ArgumentParser) -> None:
    help = "whose board it is; without one, the file shows it, and a new one is the first game's"
    _completes_files(parser.add_argument("game", metavar="GAME", nargs="?", help=help))
    _add_file(parser, "file", "the board to edit or create")
    add_display_options(parser)


def _serve(parser: ArgumentParser) -> None:
    def add(name: str, low: int, high: int, default: int, help: str) -> None:
        help = f"{help} (default {default})"
        parser.add_argument(name, type=_number(low, high), default=default, metavar="N", help=help)

    parser.add_argument(
        "--host", default="127.0.0.1", metavar="ADDR", help="where to listen (default 127.0.0.1)"
    )
    add("--port", 0, 65535, 2222, "the port to listen on; 0 takes any free one")
    _add_file(parser, "--authorized-keys", "admit only the public keys in FILE")
    _add_file(parser, "--motd", "show the text in FILE to each player on arrival")
    add("--max-players", 1, 100_000, 400, "how many may play at once")
    add("--max-per-address", 1, 100_000, 10, "how many connections one address may have")
    add("--idle-minutes", 0, 100_000, 15, "disconnect after this long without a key; 0 is never")


def _admin(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action", required=True)

    def add(name: str, help: str, example: str = "", *names: str) -> Any:
        examples = [f"admin {name} {example}"]
        action = actions.add_parser(name, help=help, description=help, examples=examples)
        for each in names:
            action.add_argument(each.lower(), metavar=each, help=_ADMIN_WORDS[each])
        return action

    _add_json(add("who", "list who is connected"), "the players")
    add("kick", "save a player's game and disconnect them", "ann", "NAME")
    add("ban", "refuse a player's key, under any name", "ann", "NAME")
    add("unban", "admit a banned key again", "ann", "NAME")
    add("rename", "change the name of a player and of their scores", "rude ann", "OLD", "NEW")
    _add_json(add("scores", "list contests' standings and all results"), "the results")
    add("drop-score", "remove a result", "3f2a9c01be", "ID")
    prune = add("prune", "remove absent players' saves, and old replays", "--days 90")
    _add_days(prune, 0, "how long they must have been untouched")
    backup = add("backup", "copy all the server's data, even as people play", "club.tar.gz")
    _add_file(backup, "file", "the .tar.gz to write")
    contest = add("contest", "open a contest: one deal, one attempt each", "vertigo --days 7")
    games = contest.add_subparsers(title="games", metavar="GAME", dest="game", required=True)
    for about in catalog.abouts():
        line = f"admin contest {about.name}"
        game = games.add_parser(
            about.name,
            help=about.title.replace("%", "%%"),
            description=f"Open a contest of {about.title}.",
            examples=[f"{line} --days 7"],
            usage=f"tilegames {line} [options] --days N",
        )
        _add_days(game, 0.00001, "how long it stays open")
        options = [option for option in about.options if option.name != "days"]
        add_game_options(game, about, options, add_deal_options)


_ADMIN_WORDS = {
    "NAME": "as `admin who` or `admin scores` shows it",
    "OLD": "the present name",
    "NEW": "the name to have from now on",
    "ID": "as `admin scores` shows it",
}


def _add_days(parser: ArgumentParser, least: float, help: str) -> None:
    parser.add_argument(
        "--days", type=_number(least, 36500, float), required=True, metavar="N", help=help
    )


def _completion(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish"), help="the shell to complete in")


class ForGame(NamedTuple):
    """The arguments of a command that takes a game's name and then that game's options."""

    define: Callable[[ArgumentParser, About], None]
    usage: str
    example: str
    offered: Callable[[str], bool] = lambda game: True
    needs: str = ""
    """What a game that is not offered lacks."""


class Command(NamedTuple):
    help: str
    example: str
    run: str
    define: Define = lambda parser: None
    for_game: ForGame | None = None


COMMANDS = {
    "list": Command("list the games, or one game's boards", "list lode", "listing:games", _list),
    "scores": Command("show the best results", "scores vertigo", "scoring:scores", _scores),
    "packs": Command(
        "list, add or remove packs of boards", "packs add lode friends.zip", "packs:packs", _packs
    ),
    "daily": Command("play today's daily", "daily vertigo", "interactive:play", _daily),
    "stats": Command(
        "show what you have played and won",
        "stats --json",
        "scoring:stats",
        partial(_add_json, what="the figures"),
    ),
    "replay": Command("play a record back", "replay game.record", "replaying:replay", _replay),
    "solve": Command(
        "print a script that wins",
        "solve vertigo --seed lucky",
        "solving:solve",
        for_game=ForGame(_solve, "[options]", "--seed lucky", has_solver, "solver"),
    ),
    "check": Command(
        "say whether boards are well formed and can be won",
        "check lode mine.txt",
        "solving:check",
        _add_limit,
        ForGame(_check, "FILE... [options]", "mine.txt"),
    ),
    "arena": Command(
        "set bots against each other",
        "arena gridgame mine.py yours.py hard --games 10",
        "arena:arena",
        for_game=ForGame(_arena, "BOT... [options]", "mine.py yours.py --games 10"),
    ),
    "edit": Command("edit or create a board", "edit vertigo mine.txt", "interactive:edit", _edit),
    "serve": Command("host the arcade over SSH", "serve --port 2222", "hosting:serve", _serve),
    "admin": Command("look after a server and its players", "admin who", "admin:admin", _admin),
    "kiosk": Command(
        "offer only the games, as OpenSSH's ForceCommand",
        "kiosk    # in sshd_config, after ForceCommand",
        "hosting:kiosk",
    ),
    "completion": Command(
        "print a shell completion script", "completion bash", "manuals:completion", _completion
    ),
    "man": Command("print the man page", "man > tilegames.6 && man ./tilegames.6", "manuals:man"),
}
