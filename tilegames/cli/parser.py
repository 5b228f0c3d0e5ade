"""The definition of the command line. Help, completion and the man page all come from it."""

import sys
from argparse import Action, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, NoReturn

from tilegames import __version__
from tilegames.cli.arguments import add_display_options, define_game, game_parsers
from tilegames.cli.subcommands import COMMANDS, ForGame
from tilegames.engine.about import About
from tilegames.engine.errors import Finished, InputError
from tilegames.engine.text import did_you_mean, quoted
from tilegames.games import catalog

_DESCRIPTION = "An arcade of tile games for the terminal.\nWith no command, it opens the launcher."
_EXAMPLES = ("", "vertigo", "lode --board 2", "solve vertigo --seed lucky")
_DISPLAY = "ascii color theme"
_FIRST_FLAGS = {
    "play": f"seed daily resume record script auto {_DISPLAY}",
    "solve": "seed daily limit",
    "check": "limit",
    "scores": "json",
    "replay": f"json cast {_DISPLAY}",
    "edit": _DISPLAY,
    "serve": "host port authorized-keys max-players max-per-address idle-minutes",
}
"""Each command's flags in release 1.0, apart from the games' own options. Never add to these.

An abbreviation that worked in 1.0 must keep its meaning when a newer flag starts the same way.
"""
_NEWEST_FLAGS = ("controls", "mouse", "date", "contest_title")
"""The newest flags. An abbreviation that also fits an older flag means the older flag."""

AddParser = Callable[..., "Parser"]


class Parser(ArgumentParser):
    """A parser that raises instead of printing or exiting, as it also serves remote players."""

    def __init__(
        self, examples: Sequence[str] = (), older: Collection[str] = (), **settings: Any
    ) -> None:
        lines = "".join(f"\n  tilegames {example}".rstrip() for example in examples)
        if sys.version_info >= (3, 14):
            settings["color"] = False  # Help may go to a remote terminal, so keep it plain.
        super().__init__(
            epilog=f"examples:{lines}" if len(examples) > 1 else f"example:{lines}",
            formatter_class=partial(RawDescriptionHelpFormatter, width=79, max_help_position=26),
            **settings,
        )
        self._older = older
        self.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        older = [flag for flag in self._older if flag in self._option_string_actions]
        return super().parse_known_args(_expand_abbreviations(args, older), namespace)

    def _get_option_tuples(self, option_string: str) -> Any:
        """argparse calls this to find the flags that an abbreviation fits."""
        fitting = super()._get_option_tuples(option_string)
        return [each for each in fitting if each[0].dest not in _NEWEST_FLAGS] or fitting

    def print_help(self, file: Any = None) -> None:
        raise Finished(self.format_help())

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[:300]}; see: {self.prog} --help")


class _Version(Action):
    def __call__(self, *_: Any, **__: Any) -> None:
        raise Finished(f"tilegames {__version__}\n")


def parse(argv: Sequence[str]) -> Namespace:
    """Parse a command line. In the result, `is_game` says whether `command` names a game."""
    if argv and argv[0] == "help":
        argv = [*argv[1:], "--help"]
    return build(argv).parse_args(argv)


def build(argv: Sequence[str] | None = None) -> Parser:
    """Build the whole parser, or only the part that `argv` needs, which imports far less."""
    parser = Parser(_EXAMPLES, prog="tilegames", description=_DESCRIPTION)
    parser.set_defaults(is_game=False, command=None)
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
    """Whether a name is a game's. If a plug-in and a newer command share it, it is the game's."""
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
        older=_older_flags("play", about),
    )
    parser.set_defaults(is_game=True, game=name)
    if in_full:
        define_game(parser, about)


def _add_command(add: AddParser, name: str, in_full: bool, argv: Sequence[str] | None) -> None:
    command = COMMANDS[name]
    # If a game follows the command, only that game's parser may expand abbreviations.
    older = () if command.for_game else _older_flags(name)
    parser = add(
        name, help=command.help, description=command.help, examples=[command.example], older=older
    )
    if not in_full:
        return
    command.define(parser)
    if for_game := command.for_game:
        add_game = game_parsers(parser, name, for_game.example, for_game.usage)
        for about in map(catalog.about, _games_to_offer(name, for_game, argv)):
            description = f"{about.title}: {command.help}"
            game = add_game(about, description=description, older=_older_flags(name, about))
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


def _older_flags(command: str, about: About | None = None) -> set[str]:
    """The flags that a command had in release 1.0."""
    names = ["help", "version", *_FIRST_FLAGS.get(command, "").split()]
    if about and command in ("play", "solve"):
        names += [option.name for option in about.options if not option.added_later]
    return {f"--{name}" for name in names}


def _expand_abbreviations(words: Sequence[str], older: Collection[str]) -> list[str]:
    """Expand each word that abbreviates exactly one of the `older` flags."""
    end = words.index("--") if "--" in words else len(words)
    return [*(_expanded(word, older) for word in words[:end]), *words[end:]]


def _expanded(word: str, older: Collection[str]) -> str:
    start, equals, value = word.partition("=")
    flags = [flag for flag in older if start[2:] and flag.startswith(start)]
    return flags[0] + equals + value if len(flags) == 1 else word
