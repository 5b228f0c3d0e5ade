"""The `tilegames admin` commands that print a list, as text, JSON or CSV."""

import csv
import gc
import io
import json
import unicodedata
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from operator import itemgetter

from tilegames.cli.output import say_all
from tilegames.cli.request import local_store
from tilegames.club.club_snapshot import ClubSnapshot, Contest
from tilegames.club.names import NAME_CELLS
from tilegames.club.race import ordinal
from tilegames.club.register import Register, Row
from tilegames.engine.errors import InputError
from tilegames.engine.text import clock, count, pad, printable, quoted, width
from tilegames.games import catalog

_FORMULA_STARTS = ("=", "+", "-", "@")
_MEMBER_COLUMNS = ("name", "keys", "comment", "last_seen", "banned", "stars", "rating")
_SCORE_COLUMNS = (
    *("id", "name", "game", "settings", "status", "score", "ticks", "seconds", "assisted"),
    *("date", "contest", "place", "opponent"),
)
_NO_NAME = "(not seen yet)"


def members(register: Register, arguments: Namespace) -> None:
    rows = register.members()
    if arguments.csv:
        rows = [{**row, "keys": " ".join(row["keys"])} for row in rows]
    _print(arguments, rows, _members_as_text, _MEMBER_COLUMNS)


def progress(register: Register, arguments: Namespace) -> None:
    game = catalog.find(arguments.game)
    pack = local_store().library.open(game, arguments.pack)
    rows = register.progress(game, pack)
    if arguments.csv:
        boards = rows[0]["boards"] if rows else [each.name for each in pack.boards]
        cells = (
            [row["name"], row["comment"], row["stars"], *row["boards"].values()] for row in rows
        )
        _print_csv(["name", "comment", "stars", *boards], cells)
    else:
        _print(arguments, rows, _progress_as_text)


def contests(register: Register, arguments: Namespace) -> None:
    _print(arguments, register.contests(), _contests_as_text)


def scores(register: Register, arguments: Namespace) -> None:
    found = register.scores()
    if arguments.contest is not None:
        found = iter(register.standings(contest_called(arguments.contest, register.snapshot)))
    gc.disable()  # The rows make no garbage, and scanning 100,000 of them is slow.
    try:
        _print(arguments, [row.shown for row in found], _scores_as_text, _SCORE_COLUMNS)
    finally:
        gc.enable()


def contest_called(id: str, snapshot: ClubSnapshot) -> Contest:
    for contest in snapshot.contests:
        if str(contest.number) == id:
            return contest
    raise InputError(f"no contest has the ID {quoted(id)}; see: tilegames admin contests")


def _print(
    arguments: Namespace,
    rows: list[Row],
    as_text: Callable[[list[Row]], Iterable[str]],
    columns: Sequence[str] = (),
) -> None:
    if arguments.json:
        print(json.dumps(rows))
    elif columns and arguments.csv:
        _print_csv(columns, map(itemgetter(*columns), rows))
    else:
        say_all(as_text(rows))


def _print_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in chain([header], rows):
        writer.writerow([_cell(each) if isinstance(each, str) else each for each in row])
    say_all(text.getvalue().split("\n")[:-1])


@lru_cache(maxsize=4096)  # Most cells of a long listing repeat.
def _cell(text: str) -> str:
    """Text for a spreadsheet. If it would be run as a formula, it gets a `'` in front."""
    is_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(_FORMULA_STARTS)
    return printable(f"'{text}" if is_formula else text)


def _aligned(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    table = [["-" if each is None else printable(str(each)) for each in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*table, strict=True)]
    for row in table:
        yield "  ".join(map(pad, row, widths)).rstrip()


def _members_as_text(rows: list[Row]) -> Iterator[str]:
    table: list[Sequence[object]] = [("Name", "Last seen", "Stars", "Rating", "Keys", "Comment")]
    for row in rows:
        name = f"{row['name']} (banned)" if row["banned"] else row["name"] or _NO_NAME
        seen = row["last_seen"] and row["last_seen"][:10]
        table.append((name, seen, row["stars"], row["rating"], len(row["keys"]), row["comment"]))
    yield from _aligned(table)
    yield f"{count(len(rows), 'member')}. --json and --csv give each key's fingerprint."


def _progress_as_text(rows: list[Row]) -> Iterator[str]:
    table: list[Sequence[object]] = [("Name", "Stars", "On each board, from board 0")]
    for row in rows:
        marks = "".join(str(stars or ".") for stars in row["boards"].values())
        in_tens = " ".join(marks[start : start + 10] for start in range(0, len(marks), 10))
        table.append((row["name"] or f"{_NO_NAME} {row['comment']}", row["stars"], in_tens))
    yield from _aligned(table)
    yield "A dot is a board that has not been won. --json and --csv name the boards."


def _contests_as_text(rows: list[Row]) -> Iterator[str]:
    if not rows:
        yield "There is no contest yet. To open one: tilegames admin contest vertigo --days 7"
        return
    table: list[Sequence[object]] = [("ID", "Title", "Game", "Board", "Entries", "State")]
    for row in rows:
        state = f"open until {row['ends'][:10]}" if row["open"] else f"ended {row['ends'][:10]}"
        table.append((row["id"], row["title"], row["game"], row["board"], row["entries"], state))
    yield from _aligned(table)


def _scores_as_text(rows: list[Row]) -> Iterator[str]:
    for (game, settings), table in groupby(rows, lambda row: (row["game"], row["settings"])):
        yield f"{game}: {settings}"
        for number, row in enumerate(table, 1):
            score = f"{row['score']}{'*' if row['assisted'] else ' '}"
            name, played = pad(row["name"], NAME_CELLS + 1), clock(1, row["seconds"])
            if row["contest"]:
                detail = ""
            elif row["opponent"]:
                detail = f"{row['date'][:10]} against {row['opponent']}"
            elif row["place"]:
                detail = f"{row['date'][:10]} {ordinal(row['place'])} in a race"
            else:
                detail = row["date"][:10]
            result = f"{score:>7} {name} {row['status']:<8}{played:>6}"
            yield f"{number:>3}. {result}  {pad(detail, 25)} {row['id']}"
        yield ""
    if any(row["assisted"] for row in rows):
        yield "* played with help: undo, rewind, a hint or slow motion"
    yield "The last column is the ID for drop-score." if rows else "No game has been finished yet."
