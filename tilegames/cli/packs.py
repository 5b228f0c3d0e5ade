"""`tilegames packs`, and `tilegames list --pack`."""

import json
import shlex
from argparse import Namespace
from pathlib import Path
from typing import Any

from tilegames.cli.output import complain, say
from tilegames.cli.request import local_store, report_damage
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game
from tilegames.engine.text import count, pad, quoted, width
from tilegames.games import catalog
from tilegames.storage.store import Store


def packs(arguments: Namespace) -> int:
    store = local_store()
    if not arguments.action:
        rows = [row for name in catalog.names() for row in _rows(catalog.find(name), store)]
        print(json.dumps(rows)) if arguments.json else _print_table(rows)
        report_damage(store)
        return 0
    game = catalog.find(arguments.game)
    if arguments.action == "add":
        before = len(store.library.names(game))
        pack = store.library.add(game, Path(arguments.path), arguments.replace)
        is_new = len(store.library.names(game)) > before
        if arguments.replace and is_new:
            complain(f"there was no pack called {quoted(pack.name)} to replace, so this one is new")
        for file in pack.passed_over:
            complain(f"passed over {quoted(file)}, which is not a board")
        play = shlex.join(["tilegames", game.about.name, f"--pack={pack.name}"])
        done = "Added" if is_new else "Updated"
        say(f"{done} {pack.title}, of {count(len(pack.boards), 'board')}. To play it: {play}")
    else:
        store.library.remove(game, arguments.name)
        say(f"Removed {arguments.name}. Its stars are kept, should you add it again.")
    return 0


def boards_of(game: str | None, choice: str, paths: bool) -> list[str]:
    if game is None:
        raise InputError("--pack needs a game; for the packs of all games, see: tilegames packs")
    boards = local_store().library.open(catalog.find(game), choice, paths).boards
    widest = max(width(each.name) for each in boards)
    titles = ["" if each.title == each.name else each.title for each in boards]
    return [
        f"{number:>2}  {pad(each.name, widest)}  {title}".rstrip()
        for number, (each, title) in enumerate(zip(boards, titles, strict=True))
    ]


def _rows(game: Game[Any], store: Store) -> list[dict[str, Any]]:
    rows, stars = [], store.progress.stars(game)
    for name in store.library.names(game):
        try:
            pack = store.library.open(game, name)
        except InputError as error:
            complain(str(error))
            continue
        rows.append(
            {
                "game": game.about.name,
                "name": name,
                "title": pack.title,
                "boards": len(pack.boards),
                "won": pack.won(stars),
                "stars": pack.earned(stars),
                "author": pack.author,
                "licence": pack.licence,
            }
        )
    return rows


def _print_table(rows: list[dict[str, Any]]) -> None:
    widest = max(width(row["name"]) for row in rows)
    for row in rows:
        won = f"{row['won']:>3} of {row['boards']:<3} won"
        say(f"{row['game']:<12} {pad(row['name'], widest)}  {won}  {row['title']}")
