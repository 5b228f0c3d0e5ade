"""Builds a match, its bots and the player's store from parsed arguments."""

import os
from argparse import Namespace
from pathlib import Path
from typing import Any

from tilegames.cli.arguments import DISPLAY_OPTIONS, given_options
from tilegames.cli.output import complain
from tilegames.engine.comments import notice_of
from tilegames.engine.errors import InputError
from tilegames.engine.files import decode
from tilegames.engine.game import Game
from tilegames.engine.match import Match
from tilegames.engine.options import Options
from tilegames.engine.packs.pack import Pack
from tilegames.engine.text import printable
from tilegames.games import catalog
from tilegames.play.bots.entrants import Entrants, seats_in_order
from tilegames.session.dealing import known_stars, setup_of
from tilegames.storage.home import Home
from tilegames.storage.records import check_destination
from tilegames.storage.saves import Save, Warn
from tilegames.storage.store import Store, today


def local_store() -> Store:
    home = Home()
    login = os.environb.get(b"USER") or os.environb.get(b"LOGNAME") or b"player"
    name = printable(decode(login))
    return Store(home, home, catalog.abouts_in_play, player="", name=name)


def report_damage(store: Store) -> None:
    for damage in store.database.damage:
        complain(str(damage))


def display_overrides(arguments: Namespace) -> dict[str, Any]:
    chosen = {name: getattr(arguments, name) for name in DISPLAY_OPTIONS}
    return {name: value for name, value in chosen.items() if value}


def deal(
    arguments: Namespace,
    game: Game[Any],
    store: Store,
    usual: Options | None = None,
    progress: bool = False,
    remote: bool = False,
    pack: Pack | None = None,
) -> Match[Any]:
    """Start the match that the arguments describe. `usual` replaces the options' defaults.

    A pack opens at its first board, or with `progress` at the first that has not been won.
    Give `pack` if the one that the arguments name is already open.
    """
    given = dict(given_options(arguments, game.about))
    if getattr(arguments, "opponent_bot", None) is not None:
        given.update(game.about.versus)
    seed = str(today()) if arguments.daily else arguments.seed
    if arguments.pack is None:
        match = Match(game, setup_of(game, given, seed, usual))
    else:
        pack = pack or store.library.open(game, arguments.pack, paths=not remote)
        if (choice := given.pop(game.about.board_option, None)) is not None:
            number = pack.find(choice)
        else:
            number = pack.first_to_play(known_stars(game, store) if progress else {})
        match = pack.match(game, number, usual, given, seed)
    if arguments.daily:
        match.origin = match.origin._replace(table=f"daily {seed}")
    if not remote and (notice := notice_of(game, match.setup)):
        complain(notice)
    return match


def entrants(arguments: Namespace, match: Match[Any]) -> Entrants:
    """The programs that `--bot` and `--opponent-bot` name, by seat."""
    named = [arguments.bot, arguments.opponent_bot]
    if named == [None, None]:
        return Entrants({}, arguments.bot_seconds)
    from tilegames.play.bots.finding import find_program

    for flag in ("resume", "auto"):
        if getattr(arguments, flag):
            raise InputError(f"a bot starts a game of its own, so it cannot go with --{flag}")
    if match.game.shared_path(match.setup.options):
        raise InputError("a bot cannot play through a shared file")
    seats = zip(seats_in_order(match), named, strict=False)
    programs = {seat: find_program(name) for seat, name in seats if name is not None}
    return Entrants(programs, arguments.bot_seconds)


def record_path(arguments: Namespace) -> Path | None:
    if arguments.record is None:
        return None
    check_destination(Path(arguments.record))
    return Path(arguments.record)


def last_saved(
    arguments: Namespace, store: Store, skipped: Warn, warn: Warn
) -> tuple[Save, Match[Any]] | None:
    """The newest save that can be loaded, or None if all are damaged. Raises if there is none."""
    about = catalog.about(arguments.game)
    given = given_options(arguments, about)
    cosmetic = {option.name for option in about.options if option.cosmetic}
    others = [name for name in ("seed", "daily", "pack", "auto") if getattr(arguments, name)]
    for name in [*(given.keys() - cosmetic), *others]:
        raise InputError(f"--resume carries on as the game was saved, so it cannot take --{name}")
    saves = store.saves.automatic(about.name) if store.saves else []
    if not saves:
        raise InputError(f"there is no saved game of {about.title}; start one without --resume")
    for save in saves:
        try:
            match = save.load(catalog.find, warn)
        except InputError as error:
            skipped(error)
        else:
            match.setup = match.setup._replace(options={**match.setup.options, **given})
            return save, match
    return None
