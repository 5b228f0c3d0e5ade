"""The definition of the command line. Help, completion and the man page all come from it."""

from argparse import SUPPRESS, Action, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from tilegames import __version__
from tilegames.cli.arguments import (
    COMMANDS,
    add_board_options,
    add_display_options,
    add_play_options,
    has_solver,
)
from tilegames.engine.errors import Finished, InputError
from tilegames.engine.text import did_you_mean, quoted
from tilegames.games import catalog

_DESCRIPTION = "An arcade of tile games for the terminal.\nWith no command, it opens the launcher."
_EXAMPLES = ("", "vertigo", "lode --board 2", "solve vertigo --seed lucky")


class Parser(ArgumentParser):
    """Never prints or exits, since it also parses for remote players."""

    def __init__(self, examples: Sequence[str] = (), **settings: Any) -> None:
        lines = "".join(f"\n  tilegames {example}".rstrip() for example in examples)
        super().__init__(
            epilog=f"example{'s' * (len(examples) > 1)}:{lines}",
            formatter_class=partial(RawDescriptionHelpFormatter, width=79, max_help_position=26),
            **settings,
        )
        self.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")

    def print_help(self, file: Any = None) -> None:
        raise Finished(self.format_help())

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[:300]}; see: {self.prog} --help")


class _Version(Action):
    def __call__(self, *_: Any, **__: Any) -> None:
        raise Finished(f"tilegames {__version__}\n")


def parse(argv: Sequence[str]) -> Namespace:
    """The result's `run` names the function in this package that carries the command out."""
    if argv and argv[0] == "help":
        argv = [*argv[1:], "--help"]
    words = [word for word in argv if not word.startswith("-")]
    if argv and argv[0] in words and argv[0] not in COMMANDS:
        _require_game(argv[0])
    if argv[:1] == ["solve"] and argv[1:2] and argv[1] in words:
        _require_game(argv[1])
        if not has_solver(argv[1]):
            raise InputError(f"{catalog.about(argv[1]).title} has no solver")
    arguments = build(only=argv[0] if argv and argv[0] in words else None).parse_args(argv)
    # These two draw nothing, so they are spared the time that importing blessed takes.
    if getattr(arguments, "script", None) is not None:
        arguments.run = "scripting:script"
    elif arguments.command == "replay" and arguments.json and not arguments.cast:
        arguments.run = "scripting:replay_json"
    return arguments


def build(only: str | None = None) -> Parser:
    """The whole definition, or just enough to parse one command."""
    parser = Parser(_EXAMPLES, prog="tilegames", description=_DESCRIPTION)
    parser.set_defaults(run="interactive:launcher", command=None)
    add_display_options(parser, default=None)
    commands = parser.add_subparsers(title="games and commands", metavar="COMMAND", dest="command")
    add: Callable[..., Parser] = commands.add_parser
    for name in catalog.names() if only is None else [only] * (only not in COMMANDS):
        about = catalog.about(name)
        summary = f"{about.title}: {about.summary}".replace("%", "%%")
        game = add(
            name,
            help=summary,
            description=f"{summary}\n{about.credit}",
            examples=[f"{name} {about.example}"],
            usage=f"tilegames {name} [options]",
        )
        game.set_defaults(run="interactive:play", game=name)
        add_board_options(game, about)
        add_play_options(game, about)
        add_display_options(game, default=SUPPRESS)
    for name, command in COMMANDS.items():
        if only in (None, name):
            sub = add(name, help=command.help, description=command.help, examples=[command.example])
            sub.set_defaults(run=command.run)
            command.define(sub)
    return parser


def _require_game(word: str) -> None:
    if word in catalog.BUILT_IN or word in catalog.names():
        return
    failures = [failure for failure in catalog.plugins().failures if quoted(word) in failure]
    advice = did_you_mean(word, [*catalog.names(), *COMMANDS]) or " See: tilegames --help"
    raise InputError(failures[0] if failures else f"there is no game {quoted(word)}.{advice}")
