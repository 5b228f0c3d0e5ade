"""`tilegames GAME --script` and `tilegames replay --json`, which print the same object."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from tilegames.cli.output import complain
from tilegames.cli.request import deal, last_saved, local_store, record_path
from tilegames.engine.daily import daily_match
from tilegames.engine.errors import InputError
from tilegames.engine.files import RECORD_LIMIT, read_stream, read_text
from tilegames.engine.match import NO_ORIGIN, Match
from tilegames.engine.record import record_of
from tilegames.engine.restore import replay
from tilegames.games import catalog
from tilegames.play.script import play_script
from tilegames.play.seating import seat_for
from tilegames.storage.records import read_record, write_record
from tilegames.storage.store import today


def script(arguments: Namespace) -> int:
    record = record_path(arguments)
    match = _match(arguments)
    if arguments.script == "-":
        source, text = "stdin", read_stream(sys.stdin.buffer, "stdin", RECORD_LIMIT)
    else:
        source, text = arguments.script, read_text(Path(arguments.script), RECORD_LIMIT)
    player = seat_for(match)
    try:
        match = play_script(player, text, source, complain)
    finally:
        player.table.leave(player)
    if record:
        write_record(record, record_of(match))
    print(json.dumps(match.report()))
    return 0


def replay_json(arguments: Namespace) -> int:
    record = read_record(Path(arguments.file))
    print(json.dumps(replay(record, catalog.find, arguments.file).report()))
    return 0


def _match(arguments: Namespace) -> Match[Any]:
    if arguments.game is None:
        raise InputError("--script needs a game; for example: tilegames daily vertigo --script -")
    game = catalog.find(arguments.game)
    if arguments.command != game.about.name:
        match = daily_match(game, today())
        match.origin = NO_ORIGIN
        return match
    if arguments.auto:
        raise InputError("--auto is for watching; for a script, see: tilegames solve --help")
    if arguments.resume:
        resumed = last_saved(arguments, local_store(), _fail)
        assert resumed
        return resumed[1]
    scripted = {each.name: each.script_default for each in game.about.options}
    usual = {name: value for name, value in scripted.items() if value is not None}
    return deal(arguments, game, local_store(), usual)


def _fail(error: InputError) -> None:
    raise error
