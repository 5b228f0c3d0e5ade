"""The definition of the command line. Help, completion and the man page all come from it."""

import sys
from argparse import Action, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, NoReturn

from tilegames import __version__
from tilegames.cli.abbreviations import older_flags, spell_out
from tilegames.cli.arguments import add_display_options, define_game, game_parsers
from tilegames.cli.commands import COMMANDS, ForGame
from tilegames.engine.errors import Finished, InputError
from tilegames.engine.text import did_you_mean, quoted
from tilegames.games import catalog

_DESCRIPTION = "An arcade of tile games for the terminal.\nWith no command, it opens the launcher."
_EXAMPLES = ("", "vertigo", "lode --board 2", "solve vertigo --seed lucky")

AddParser = Callable[..., "Parser"]


class Parser(ArgumentParser):
    """Never prints or exits, since it also parses for remote players."""

    def __init__(
        self, examples: Sequence[str] = (), older: Collection[str] = (), **settings: Any
    ) -> None:
        lines = "".join(f"\n  tilegames {example}".rstrip() for example in examples)
        if sys.version_info >= (3, 14):
            settings["color"] = False  # Help is printed as text, perhaps to another's terminal.
        super().__init__(
            epilog=f"example{'s' * (len(examples) > 1)}:{lines}",
            formatter_class=partial(RawDescriptionHelpFormatter, width=79, max_help_position=26),
            **settings,
        )
        self._older = older
        self.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        older = [flag for flag in self._older if flag in self._option_string_actions]
        return super().parse_known_args(spell_out(args, older), namespace)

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
    arguments = build(argv).parse_args(argv)
    # These two draw nothing, so they are spared the time that importing blessed takes.
    if arguments.run == "interactive:play" and (arguments.script is not None or arguments.json):
        arguments.run = "scripting:script"
    elif arguments.command == "replay" and arguments.json and not arguments.cast:
        arguments.run = "scripting:replay_json"
    return arguments


def build(argv: Sequence[str] | None = None) -> Parser:
    """The whole definition, or just enough to parse `argv`, which loads far less."""
    parser = Parser(_EXAMPLES, prog="tilegames", description=_DESCRIPTION)
    parser.set_defaults(run="interactive:launcher", command=None)
    add_display_options(parser, default=None)
    add = parser.add_subparsers(
        title="games and commands", metavar="COMMAND", dest="command"
    ).add_parser
    for name in _names_to_offer(argv):
        in_full = argv is None or name in argv
        if _is_game(name):
            _add_game(add, name, in_full)
        else:
            _add_command(add, name, in_full, argv)
    return parser


def _names_to_offer(argv: Sequence[str] | None) -> list[str]:
    if argv is None or (argv and argv[0].startswith("-")):
        return list(dict.fromkeys([*catalog.names(), *COMMANDS]))
    if argv and argv[0] not in COMMANDS:
        _require_game(argv[0], COMMANDS)
    return list(argv[:1])


def _is_game(name: str) -> bool:
    """A plug-in keeps its name, even if a later release has given that to a command."""
    if name in catalog.RESERVED_NAMES:
        return name in catalog.BUILT_IN
    return name in catalog.names()


def _add_game(add: AddParser, name: str, in_full: bool) -> None:
    about = catalog.about(name)
    summary = f"{about.title}: {about.summary}"
    parser = add(
        name,
        help=summary.replace("%", "%%"),
        description=f"{summary}\n{about.credit}",
        examples=[f"{name} {about.example}"],
        usage=f"tilegames {name} [options]",
        older=older_flags("play", about),
    )
    parser.set_defaults(run="interactive:play", game=name)
    if in_full:
        define_game(parser, about)


def _add_command(add: AddParser, name: str, in_full: bool, argv: Sequence[str] | None) -> None:
    command = COMMANDS[name]
    older = () if command.for_game else older_flags(name)  # Or it would spell out the game's.
    parser = add(
        name, help=command.help, description=command.help, examples=[command.example], older=older
    )
    parser.set_defaults(run=command.run)
    if not in_full:
        return
    command.define(parser)
    if for_game := command.for_game:
        add_game = game_parsers(parser, name, for_game.example, for_game.usage)
        for about in map(catalog.about, _games_to_offer(name, for_game, argv)):
            description = f"{about.title}: {command.help}"
            game = add_game(about, description=description, older=older_flags(name, about))
            for_game.define(game, about)


def _games_to_offer(command: str, for_game: ForGame, argv: Sequence[str] | None) -> list[str]:
    game = argv[1] if argv and argv[0] == command and argv[1:] else "-"
    if game.startswith("-"):
        return list(filter(for_game.offered, catalog.names()))
    _require_game(game)
    if not for_game.offered(game):
        raise InputError(f"{catalog.about(game).title} has no {for_game.needs}")
    return [game]


def _require_game(word: str, others: Collection[str] = ()) -> None:
    if word in catalog.BUILT_IN or word in catalog.names():
        return
    failures = [failure for failure in catalog.plugins().failures if quoted(word) in failure]
    advice = did_you_mean(word, [*catalog.names(), *others]) or " See: tilegames --help"
    raise InputError(failures[0] if failures else f"there is no game {quoted(word)}.{advice}")
