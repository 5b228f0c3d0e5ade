"""`tilegames GAME --script` and `tilegames replay --json`, which print the same object."""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from tilegames.cli.output import complain, say
from tilegames.cli.request import deal, entrants, last_saved, local_store, record_path
from tilegames.engine.daily import daily_match
from tilegames.engine.errors import InputError
from tilegames.engine.files import RECORD_LIMIT, read_stream, read_text
from tilegames.engine.match import NO_ORIGIN, Match
from tilegames.engine.record import record_of
from tilegames.engine.restore import replay
from tilegames.games import catalog
from tilegames.play.script import play_script
from tilegames.play.seating import seat_for
from tilegames.session.daily import check_day
from tilegames.storage.records import read_record, write_record


def script(arguments: Namespace) -> int:
    """Play a script or a bot at full speed, and print JSON. Returns 1 if a bot made a fault."""
    if arguments.script is None and arguments.bot is None:
        raise InputError("--json needs --bot or --script; it prints how their game ended")
    if arguments.script is not None and arguments.bot is not None:
        raise InputError("--script and --bot would both play your side; give one of them")
    record = record_path(arguments)
    match = _match(arguments)
    source, text = _read_script(arguments.script)
    bots = entrants(arguments, match)._replace(printed=_print_bot_output)
    if arguments.script != "-" and os.isatty(0):
        bots = bots._replace(terminal=os.dup(0))
    player = seat_for(match, entrants=bots)
    if arguments.bot is not None:
        from tilegames.play.bots.arena import play_out
        from tilegames.play.bots.host import BotHost

        match = play_out(player)
        if match.halt and isinstance(host := player.table.host, BotHost) and host.gave_up:
            complain(f"{match.halt.reason}; is a return missing?")
    else:
        try:
            match = play_script(player, text, source, complain)
        finally:
            player.table.leave(player)
    if record:
        write_record(record, record_of(match))
    print(json.dumps(match.report()))
    if match.halt and match.halt.is_fault:
        complain(match.halt.reason)
        return 1
    return 0


def replay_json(arguments: Namespace) -> int:
    record = read_record(Path(arguments.file))
    print(json.dumps(replay(record, catalog.find, arguments.file).report()))
    return 0


def _read_script(name: str | None) -> tuple[str, str]:
    if name == "-":
        return "stdin", read_stream(sys.stdin.buffer, "stdin", RECORD_LIMIT)
    return ("", "") if name is None else (name, read_text(Path(name), RECORD_LIMIT))


def _print_bot_output(printed: str) -> None:
    for line in printed.splitlines():
        if line:
            say(line, sys.stderr)


def _match(arguments: Namespace) -> Match[Any]:
    if arguments.game is None:
        raise InputError("--script needs a game; for example: tilegames daily vertigo --script -")
    game = catalog.find(arguments.game)
    if arguments.command != game.about.name:
        match = daily_match(game, check_day(arguments.date))
        match.origin = NO_ORIGIN
        return match
    if arguments.auto:
        raise InputError("--auto is for watching; for a script, see: tilegames solve --help")
    if arguments.resume:
        resumed = last_saved(arguments, local_store(), _raise, lambda error: complain(str(error)))
        assert resumed
        return resumed[1]
    scripted = {each.name: each.script_default for each in game.about.options}
    usual = {name: value for name, value in scripted.items() if value is not None}
    return deal(arguments, game, local_store(), usual if arguments.bot is None else {})


def _raise(error: InputError) -> None:
    raise error
