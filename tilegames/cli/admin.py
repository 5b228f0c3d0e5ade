"""`tilegames admin`: the host's commands, which work whether or not a server is running."""

import hashlib
import json
import os
import time
from argparse import Namespace
from itertools import groupby
from pathlib import Path
from typing import Any

from tilegames.cli.output import say
from tilegames.cli.request import deal, local_store
from tilegames.engine.errors import InputError
from tilegames.engine.match import Origin
from tilegames.engine.record import record_of
from tilegames.engine.text import count, did_you_mean, pad, quoted
from tilegames.games import catalog
from tilegames.server import control
from tilegames.storage.club import NAME_CELLS, ClubFile, Roll, folded, tidy_name
from tilegames.storage.club_folder import ClubFolder
from tilegames.storage.home import Home
from tilegames.storage.scores import Scores
from tilegames.storage.tables import table_of


def admin(arguments: Namespace) -> int:
    folder = ClubFolder(Home().data / "server")
    if arguments.action not in ("who", "scores", "contest") and not folder.path.is_dir():
        raise InputError(
            f"no server has run in {folder.path.parent}; set TILEGAMES_HOME as it is for the server"
        )
    _ACTIONS[arguments.action](folder, arguments)
    return 0


def _who(folder: ClubFolder, arguments: Namespace) -> None:
    people = control.ask(folder.path, "who")
    if arguments.json:
        print(json.dumps(people))
        return
    for each in people:
        name, key = pad(each["name"], NAME_CELLS + 1), each["key"] or "guest"
        say(f"{name} {each['playing'] or '-':<12} {key:<50} {each['address']}")
    say(f"{count(len(people), 'player')} connected to the server in {folder.path}")


def _kick(folder: ClubFolder, arguments: Namespace) -> None:
    for name in (arguments.name, f"~{arguments.name}"):
        if kicked := control.ask(folder.path, "kick", name):
            say(f"Disconnected {kicked[0]}.")
            return
    raise InputError(
        f"no one called {quoted(arguments.name)} is connected; see: tilegames admin who"
    )


def _ban(folder: ClubFolder, arguments: Namespace) -> None:
    club, roll = _club(folder)
    key = _key_of(arguments.name, roll)
    club.ban(key, arguments.action == "ban")
    control.ask(folder.path, "reload")
    say(f"{roll.accounts[key].name} is {'' if arguments.action == 'ban' else 'not '}banned.")


def _rename(folder: ClubFolder, arguments: Namespace) -> None:
    (club, roll), old, new = _club(folder), arguments.old, arguments.new
    if old.startswith("~"):
        new = new.removeprefix("~")
    if tidy_name(new) != new:
        raise InputError(
            f"{quoted(new)} cannot be a name: it needs 1 to {NAME_CELLS} cells of plain text, "
            "and no ~ at the start"
        )
    if old.startswith("~"):
        if not folder.rename_scores("", old, f"~{new}"):
            raise InputError(f"no guest called {quoted(old)} has a score")
        say(f"The scores of {old} are now ~{new}'s.")
        return
    key = _key_of(old, roll)
    if roll.owners.get(folded(new), key) != key:
        raise InputError(f"{quoted(new)} belongs to another key; choose another name")
    club.rename(key, old, new)
    control.ask(folder.path, "reload")
    folder.rename_scores(key, old, new)
    say(f"{old} is now {new}, whatever name they log in with.")


def _scores(folder: ClubFolder, arguments: Namespace) -> None:
    rows = _score_rows(folder)
    if arguments.json:
        print(json.dumps([row for row, _ in rows]))
        return
    for (game, settings), table in groupby(rows, lambda row: (row[0]["game"], row[0]["settings"])):
        say(f"{game}: {settings}")
        for place, (row, _) in enumerate(table, 1):
            score, name = f"{row['score']}{'*' if row['assisted'] else ' '}", row["name"]
            say(
                f"{place:>3}. {score:>7} {pad(name, NAME_CELLS + 1)} {row['status']:<8} {row['id']}"
            )
        say()
    if any(row["assisted"] for row, _ in rows):
        say("* used undo or a hint")
    say("The last column is the ID for drop-score." if rows else "No game has been finished yet.")


def _drop_score(folder: ClubFolder, arguments: Namespace) -> None:
    for row, (match, player) in _score_rows(folder):
        if row["id"] == arguments.id.lower():
            folder.drop_score(match, player)
            folder.club().drop_attempt(match)
            control.ask(folder.path, "reload")
            say(f"Dropped {row['name']}'s {row['score']} at {row['game']}.")
            return
    raise InputError(f"no score has the ID {quoted(arguments.id)}; see: tilegames admin scores")


def _prune(folder: ClubFolder, arguments: Namespace) -> None:
    here = {folded(each["name"]) for each in control.ask(folder.path, "who")}
    present = {key for name, key in _club(folder)[1].owners.items() if name in here}
    players, replays = folder.prune(arguments.days, present)
    control.ask(folder.path, "reload")
    say(f"Removed the saves of {count(players, 'player')}, and {count(replays, 'replay')}.")


def _backup(folder: ClubFolder, arguments: Namespace) -> None:
    files = folder.back_up(Path(arguments.file), [folder.path.parent / "packs"])
    say(
        f"Wrote {count(files, 'file')} to {arguments.file}. It holds the host key: keep it private."
    )


def _contest(folder: ClubFolder, arguments: Namespace) -> None:
    game = catalog.find(arguments.game)
    if arguments.daily:
        raise InputError("a contest's seed is secret, so it cannot take --daily")
    if arguments.seed is None:
        arguments.seed = os.urandom(16).hex()  # The usual six digits could be found by trying.
    match = deal(arguments, game, local_store())
    if game.shared_path(match.setup.options) or (
        len(game.seats(match.setup)) - len(game.bots(match.setup)) != 1
    ):
        raise InputError("a contest is for one player at a time; choose the computer as opponent")
    ends, terms = time.time() + arguments.days * 86400, table_of(game, match.setup, match.origin)
    until = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(ends))
    match.origin = Origin(table=f"the contest until {until}")
    number = folder.club().add_contest(record_of(match, resumable=True), terms, ends)
    control.ask(folder.path, "reload")
    say(f"Contest {number}: {game.about.title} ({terms}), until {until}.")


def _club(folder: ClubFolder) -> tuple[ClubFile, Roll]:
    control.ask(folder.path, "reload")  # Which waits until a newcomer's name has been written.
    club = folder.club()
    return club, club.read()


def _key_of(name: str, roll: Roll) -> str:
    if key := roll.owners.get(folded(name)):
        return key
    if name.startswith("~"):
        raise InputError("a guest has no key to ban; use kick, or serve with --authorized-keys")
    advice = did_you_mean(name, list(roll.owners))
    raise InputError(f"no player with a key is called {quoted(name)}.{advice}")


def _score_rows(folder: ClubFolder) -> list[tuple[dict[str, Any], tuple[str, str]]]:
    """Contests' standings, then all other results; each with its match and its player."""
    if not folder.path.is_dir():
        return []
    (_, roll), rows = _club(folder), {}
    for contest in reversed(roll.contests):
        state = "ends" if contest.ends > time.time() else "ended"
        day = time.strftime("%Y-%m-%d", time.gmtime(contest.ends))
        for key, match, status, score, ticks in contest.ranked():
            rows[match, key] = {
                "name": roll.accounts[key].name if key in roll.accounts else key[:8],
                "game": contest.game,
                "settings": f"contest {contest.number} ({contest.terms}), {state} {day}",
                **{"status": status, "score": score, "ticks": ticks, "assisted": False},
                **{"date": day, "contest": contest.number},
            }
    for game in catalog.names():
        for result in Scores(folder.scores).results(game):
            fields = {**result._asdict(), "contest": None}
            shown = {
                name: fields[name] for name in fields if name not in ("id", "player", "replay")
            }
            rows.setdefault((result.id, result.player), shown)
    return [
        ({"id": hashlib.sha256(" ".join(which).encode()).hexdigest()[:10], **row}, which)
        for which, row in rows.items()
    ]


_ACTIONS = {
    **{"who": _who, "kick": _kick, "ban": _ban, "unban": _ban, "rename": _rename},
    **{"scores": _scores, "drop-score": _drop_score, "prune": _prune, "backup": _backup},
    "contest": _contest,
}
