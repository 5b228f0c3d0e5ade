"""`tilegames scores` and `tilegames stats`."""

import json
from argparse import Namespace
from itertools import groupby

from tilegames.cli.output import say
from tilegames.cli.request import local_store, report_damage
from tilegames.engine.text import pad
from tilegames.games import catalog
from tilegames.storage.scores import TABLE_LENGTH, Result
from tilegames.storage.tables import headings_of, tick_seconds_in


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
    report_damage(store)
    return 0


def stats(arguments: Namespace) -> int:
    store = local_store()
    figures = {name: store.statistics(catalog.find(name)) for name in catalog.names()}
    report_damage(store)
    if arguments.json:
        print(json.dumps({name: each._asdict() for name, each in figures.items()}))
        return 0
    rows = {catalog.about(name).title: each for name, each in figures.items()}
    for title, values in {"": ("Played", "Won", "Stars", "Streak", "Best streak"), **rows}.items():
        columns = zip(values, (7, 6, 7, 8, 13), strict=True)
        say(pad(title, 13) + "".join(f"{value:>{room}}" for value, room in columns))
    return 0


def _print_tables(results: list[Result]) -> None:
    by_game = groupby(results, key=lambda row: row.game)
    headings = {game: headings_of(row.settings for row in rows) for game, rows in by_game}
    for (game, settings), table in groupby(results, key=lambda row: (row.game, row.settings)):
        say(f"{catalog.about(game).title}: {headings[game][settings]}")
        for place, result in enumerate(table, 1):
            say(result.line(place, tick_seconds_in(catalog.find(game), settings)))
        say()
    if any(result.assisted for result in results):
        say("* played with help: undo, rewind, a hint or slow motion")
    if not results:
        say("No game has been finished yet.")
