"""`tilegames admin`: the host's commands, which work whether or not a server is running."""

import json
import os
import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tilegames.cli import admin_lists
from tilegames.cli.admin_lists import contest_called
from tilegames.cli.output import complain, say
from tilegames.cli.request import deal, local_store
from tilegames.club.backup import back_up
from tilegames.club.club_file import ClubFile
from tilegames.club.club_snapshot import ClubSnapshot
from tilegames.club.folder import ClubFolder
from tilegames.club.names import NAME_CELLS, folded, tidy_name
from tilegames.club.register import Register, title_of
from tilegames.engine.errors import InputError
from tilegames.engine.match import Origin
from tilegames.engine.record import record_of
from tilegames.engine.text import count, did_you_mean, pad, printable, quoted, width
from tilegames.games import catalog
from tilegames.server import control
from tilegames.storage.home import Home
from tilegames.storage.tables import table_of

_LONGEST_TITLE, _LONGEST_NOTICE = 40, 150
_INCOMPLETE = 1
"""The exit status of a backup that has left something out."""


def admin(arguments: Namespace) -> int:
    folder, action = ClubFolder(Home().data / "server"), arguments.action
    if action not in ("who", "scores", "contest", "contests") and not folder.path.is_dir():
        raise InputError(
            f"no server has run in {folder.path.parent}; set TILEGAMES_HOME as it is for the server"
        )
    if action in _LISTS:
        _catch_up(folder)
        _LISTS[action](Register(folder), arguments)
        return 0
    return _ACTIONS[action](folder, arguments) or 0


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
    club, snapshot = _club(folder)
    key = _key_of(arguments.name, snapshot)
    club.ban(key, arguments.action == "ban")
    control.ask(folder.path, "reload")
    say(f"{snapshot.accounts[key].name} is {'' if arguments.action == 'ban' else 'not '}banned.")


def _rename(folder: ClubFolder, arguments: Namespace) -> None:
    (club, snapshot), old, new = _club(folder), arguments.old, arguments.new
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
    key = _key_of(old, snapshot)
    if snapshot.owners.get(folded(new), key) != key:
        raise InputError(f"{quoted(new)} belongs to another key; choose another name")
    club.rename(key, old, new)
    control.ask(folder.path, "reload")
    folder.rename_scores(key, old, new)
    say(f"{old} is now {new}, whatever name they log in with.")


def _join(folder: ClubFolder, arguments: Namespace) -> None:
    club, snapshot = _club(folder)
    member, other = _key_of(arguments.name, snapshot), _key_of(arguments.other, snapshot)
    if member == other:
        raise InputError(
            f"{quoted(arguments.name)} and {quoted(arguments.other)} are already one member"
        )
    name = snapshot.accounts[member].name
    name = name if folded(name) == folded(arguments.name) else tidy_name(arguments.name)
    club.join(member, other, name)
    _catch_up(folder)
    say(f"{arguments.other} is now part of {name}, with all their saves, stars and scores.")


def _say(folder: ClubFolder, arguments: Namespace) -> None:
    text = _one_line(" ".join(arguments.text), "a notice", _LONGEST_NOTICE)
    shown = control.ask(folder.path, "say", text)
    if not shown:
        raise InputError(f"no server is running in {folder.path.parent} to show a notice")
    say(f"Shown to {count(sum(shown), 'player')}.")


def _drop_score(folder: ClubFolder, arguments: Namespace) -> None:
    _catch_up(folder)
    for match, player, row in Register(folder).scores():
        if row["id"] == arguments.id.lower():
            folder.drop_scores([(match, player)])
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


def _backup(folder: ClubFolder, arguments: Namespace) -> int:
    files, left_out = back_up([folder.path, folder.path.parent / "packs"], Path(arguments.file))
    say(
        f"Wrote {count(files, 'file')} to {arguments.file}. It holds the host key: keep it private."
    )
    for each in left_out:
        complain(f"the backup leaves out {each}")
    return _INCOMPLETE if left_out else 0


def _contest(folder: ClubFolder, arguments: Namespace) -> None:
    game, title = catalog.find(arguments.game), ""
    if arguments.contest_title is not None:
        title = _one_line(arguments.contest_title, "a title", _LONGEST_TITLE)
    if arguments.daily:
        raise InputError("a contest's seed is secret, so it cannot take --daily")
    if arguments.seed is None:
        # Use a long seed, since players could guess the usual six digits.
        arguments.seed = os.urandom(16).hex()
    match = deal(arguments, game, local_store())
    if game.shared_path(match.setup.options) or (
        len(game.seats(match.setup)) - len(game.bots(match.setup)) != 1
    ):
        raise InputError("a contest is for one player at a time; choose the computer as opponent")
    ends, terms = time.time() + arguments.days * 86400, table_of(game, match.setup, match.origin)
    until = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(ends))
    origin, match.origin = match.origin, Origin(table=f"the contest until {until}")
    place = f"{origin.title}, board {origin.number}" if origin.pack else ""
    number = folder.club().add_contest(record_of(match, resumable=True), terms, ends, title, place)
    control.ask(folder.path, "reload")
    say(f"Contest {number}: {title or game.about.title} ({terms}), until {until}.")


def _end_contest(folder: ClubFolder, arguments: Namespace) -> None:
    club, snapshot = _club(folder)
    contest = contest_called(arguments.id, snapshot)
    club.end_contest(contest.number, min(contest.ends, time.time()))
    control.ask(folder.path, "reload")
    standings = f"tilegames admin scores --contest {contest.number}"
    say(f"{title_of(contest)} has ended. For its standings: {standings}")


def _cancel_contest(folder: ClubFolder, arguments: Namespace) -> None:
    club, snapshot = _club(folder)
    contest = contest_called(arguments.id, snapshot)
    folder.drop_scores((each.id, each.key) for each in contest.standings)
    club.remove_contest(contest.number)
    control.ask(folder.path, "reload")
    say(f"Removed {title_of(contest)} and its {count(len(contest.standings), 'entry', 'entries')}.")


def _one_line(text: str, what: str, most_cells: int) -> str:
    line = printable(" ".join(text.split()))
    if not 0 < width(line) <= most_cells:
        raise InputError(f"{what} needs 1 to {most_cells} characters, and this has {width(line)}")
    return line


def _catch_up(folder: ClubFolder) -> None:
    """Wait for running servers' pending writes, and finish any interrupted merge of SSH keys."""
    if folder.path.is_dir():
        control.ask(folder.path, "reload")
        with suppress(InputError):  # A ban must work even while the score file is damaged.
            folder.correct_names()
        folder.finish_joins()


def _club(folder: ClubFolder) -> tuple[ClubFile, ClubSnapshot]:
    _catch_up(folder)
    club = folder.club()
    return club, club.read()


def _key_of(name: str, snapshot: ClubSnapshot) -> str:
    if key := snapshot.owners.get(folded(name)):
        return key
    if name.startswith("~"):
        raise InputError("a guest has no key; use kick, or serve with --authorized-keys")
    advice = did_you_mean(name, list(snapshot.owners))
    raise InputError(f"no player with a key is called {quoted(name)}.{advice}")


_LISTS: dict[str, Callable[[Register, Namespace], None]] = {
    "members": admin_lists.members,
    "progress": admin_lists.progress,
    "contests": admin_lists.contests,
    "scores": admin_lists.scores,
}
_ACTIONS: dict[str, Callable[[ClubFolder, Namespace], int | None]] = {
    "who": _who,
    "say": _say,
    "kick": _kick,
    "ban": _ban,
    "unban": _ban,
    "rename": _rename,
    "join": _join,
    "drop-score": _drop_score,
    "prune": _prune,
    "backup": _backup,
    "contest": _contest,
    "end-contest": _end_contest,
    "cancel-contest": _cancel_contest,
}
