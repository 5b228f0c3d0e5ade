"""`tilegames serve` and `tilegames kiosk`, and the check on what a remote player may ask for."""

import os
import shlex
import warnings
from argparse import Namespace
from pathlib import Path

from tilegames.cli import interactive
from tilegames.cli.arguments import given_options
from tilegames.cli.listing import listing
from tilegames.cli.opening import prepare_game
from tilegames.cli.parser import parse
from tilegames.cli.request import display_overrides
from tilegames.engine.errors import Finished, InputError, missing_extra
from tilegames.engine.text import printable
from tilegames.games import catalog
from tilegames.server.config import Config, Request
from tilegames.session.dealing import refuse_files

_LONGEST_COMMAND = 1000


def kiosk(_: Namespace) -> int:
    arguments = remote_arguments(os.environ.get("SSH_ORIGINAL_COMMAND", ""))
    command = interactive.play if arguments.command else interactive.launcher
    return command(arguments, remote=True)


def serve(arguments: Namespace) -> int:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # asyncssh's import warns of ciphers that we never use.
            from tilegames.server.listener import run_server
    except ModuleNotFoundError as error:
        raise missing_extra("serve", "server") from error
    keys = arguments.authorized_keys
    run_server(
        Config(
            host=arguments.host,
            port=arguments.port,
            authorized_keys=None if keys is None else Path(keys),
            motd=None if arguments.motd is None else Path(arguments.motd),
            max_players=arguments.max_players,
            max_per_address=arguments.max_per_address,
            idle_minutes=arguments.idle_minutes,
            interpret=_request,
        )
    )
    return 0


def remote_arguments(command: str) -> Namespace:
    """Parse a remote command, and refuse whatever reads or writes a file, edits, scripts or serves.

    The check is on parsed arguments, so no way of spelling an option gets round it.
    """
    if len(command) > _LONGEST_COMMAND:
        raise InputError("that command is too long")
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise InputError(f"cannot read that command: {error}") from None
    arguments = parse(words[1:] if words[:1] == ["tilegames"] else words)
    if arguments.command == "list":
        raise Finished(
            "".join(
                f"{printable(line)}\n"
                for line in listing(arguments.game, arguments.pack, paths=False)
            )
        )
    if arguments.command in (*catalog.names(), "daily"):
        _refuse_files_and_programs(arguments)
    elif arguments.command:
        raise InputError(
            f"'{arguments.command}' is not allowed in remote play; "
            f"give no command, or one of: {', '.join(catalog.names())}"
        )
    return arguments


def _refuse_files_and_programs(arguments: Namespace) -> None:
    for name in ("script", "record"):
        if getattr(arguments, name) is not None:
            raise InputError(f"--{name} is not allowed in remote play, because it names a file")
    if (arguments.bot, arguments.opponent_bot, arguments.json) != (None, None, False):
        raise InputError("bots are not allowed in remote play, because they name programs")
    if arguments.command == arguments.game:
        game = catalog.find(arguments.game)
        given = dict(given_options(arguments, game.about))
        if arguments.pack is not None:
            # With --pack, this option names a board of the pack and not a file.
            given.pop(game.about.board_option, None)
        refuse_files(game, given)


def _request(command: str) -> Request:
    arguments = remote_arguments(command)
    prepare = (
        (lambda store: prepare_game(arguments, store, remote=True)) if arguments.command else None
    )
    return Request(arguments.command, display_overrides(arguments), prepare)
