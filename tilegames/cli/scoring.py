"""`tilegames scores`."""

import json
from argparse import Namespace
from itertools import groupby

from tilegames.cli.output import say
from tilegames.cli.request import local_store
from tilegames.games import catalog
from tilegames.storage.scores import TABLE_LENGTH, Result


def scores(arguments: Namespace) -> int:
    store = local_store()
    games = [catalog.about(arguments.game).name] if arguments.game else catalog.names()
    each = -1 if arguments.json else TABLE_LENGTH
    results = [result for game in games for result in store.scores.results(game, each)]
    if arguments.json:
        rows = [row._replace(replay=str(store.records / row.replay))._asdict() for row in results]
        print(json.dumps(rows))
    else:
        _print_tables(results)
    return 0


def _print_tables(results: list[Result]) -> None:
    for (game, settings), table in groupby(results, key=lambda row: (row.game, row.settings)):
        say(f"{catalog.about(game).title}: {settings}")
        for place, result in enumerate(table, 1):
            say(result.line(place))
        say()
    if any(result.assisted for result in results):
        say("* used undo or a hint")
    if not results:
        say("No game has been finished yet.")
