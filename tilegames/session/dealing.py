"""Creates the match that a player asks for: a new game, another try, or the next board.

Most of these functions read files, so call them off the event loop.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from tilegames.engine.board import Board
from tilegames.engine.comments import layered_options, options_in_file, own_options, own_seed
from tilegames.engine.core import Setup, Status
from tilegames.engine.daily import PRACTICE
from tilegames.engine.errors import InputError
from tilegames.engine.game import Game, abilities_of
from tilegames.engine.identity import ByBoard, key_of, key_of_origin, layout_part
from tilegames.engine.match import NO_ORIGIN, Match, Origin, new_seed
from tilegames.engine.options import Options
from tilegames.engine.packs.bundled import bundled_names
from tilegames.engine.packs.pack import Pack
from tilegames.storage.records import read_record
from tilegames.storage.saves import Save, Saves
from tilegames.storage.store import Store

_TRIES_FOR_A_NEW_BOARD = 40


def file_options(game: Game[Any], options: Options) -> list[str]:
    """The names of the options, among those given, whose values name a file."""
    board = game.about.board_option
    paths = [option.name for option in game.about.options if option.path and option.name != board]
    named = [name for name in paths if options.get(name) is not None]
    if options.get(board) is not None and game.shelf.find(options[board]) is None:
        named.append(board)
    return named


def refuse_files(game: Game[Any], options: Options) -> None:
    """Raise `InputError` if an option names a file, which a remote player may not do."""
    for name in file_options(game, options):
        if name == game.about.board_option:
            last = len(game.shelf.names) - 1
            raise InputError(
                f"files are not allowed in remote play: --{name} takes a number "
                f"from 0 to {last}, or the name of a bundled {name}"
            )
        raise InputError(f"--{name} is not allowed in remote play, because it names a file")


def setup_of(
    game: Game[Any],
    given: Options,
    seed: str | None = None,
    under: Options | None = None,
    usual_seed: str = "",
) -> Setup:
    """Choose the options, seed and boards for a new game.

    Options in `given` replace the board file's own, which replace those in `under`. The seed is
    `seed`, or else the board file's, or else `usual_seed`, or else random.
    """
    if (name := str(given.get(game.about.board_option))).lower().endswith(".zip"):
        raise InputError(f"{name} is not one board; for a zip, use --pack")
    fresh = usual_seed or new_seed() if seed is None else seed
    try:
        setup = game.new_setup(layered_options(game.about, {}, under, given), fresh)
    except InputError as error:
        if isinstance(error.__cause__, IsADirectoryError):
            raise InputError(f"{error}; for a folder of boards, use --pack") from None
        raise
    board = setup.boards[0]
    if game.about.board_option not in file_options(game, given):
        return setup
    own = options_in_file(game.about, board)
    seed = own_seed(board) or setup.seed if seed is None else seed
    return Setup(layered_options(game.about, own, under, given), seed, setup.boards)


def setup_on(game: Game[Any], board: Board, usual_seed: str) -> Setup:
    """Set up a board that is not in a file yet, with its own options and seed."""
    options = layered_options(game.about, options_in_file(game.about, board))
    return Setup(options, own_seed(board) or usual_seed, (board,))


def unplayed_setup(game: Game[Any], options: Options, won: Collection[str]) -> Setup:
    """Deal a game. If the seed picks a bundled board, try seeds until one is not in `won`."""
    picks = options.get(game.about.board_option) is None
    for _ in range(_TRIES_FOR_A_NEW_BOARD):
        setup = setup_of(game, options)
        board, *more = setup.boards
        if more or not (picks and board.name and key_of(game, board) in won):
            break
    return setup


def follows_pack(game: Game[Any], options: Options) -> bool:
    """Whether Free play goes through a pack in order: true for a campaign with no board chosen."""
    return abilities_of(game).campaign and options.get(game.about.board_option) is None


def run_from(
    game: Game[Any], pack: Pack, number: int, options: Options, seed: str | None
) -> Match[Any]:
    """A campaign of a pack's boards from `number` on. Its `Origin.key` is left empty."""
    number = min(number, len(pack.boards) - 1)
    boards = tuple(each.board for each in pack.boards[number:])
    setup = Setup(game.about.complete(options), new_seed() if seed is None else seed, boards)
    table = f"{pack.title} from board {number}"
    return Match(game, setup, Origin(pack.source, number, table=table, title=pack.title))


def retry(game: Game[Any], last: Match[Any], seed: str | None = None) -> Match[Any]:
    """Start the last match again. An unfinished campaign starts at the board that it reached."""
    setup = last.setup._replace(seed=seed or last.setup.seed)
    reached = 0 if last.finished and last.status is Status.WON else _reached(last)
    if reached:
        board, options = setup.boards[reached], dict(setup.options)
        if board.name in game.shelf.names and not last.origin.pack:
            options[game.about.board_option] = board.name
        setup = Setup(options, setup.seed, setup.boards[reached:])
    origin = Origin(key=last.origin.key, table=PRACTICE) if last.origin.daily else last.origin
    if reached and origin.pack:
        number = origin.number + reached
        table = f"{origin.table.removesuffix(str(origin.number))}{number}"
        origin = origin._replace(number=number, table=table)
    return Match(game, setup, origin)


def following(game: Game[Any], last: Match[Any], store: Store, paths: bool) -> Match[Any] | None:
    """A match on the next pack board or bundled board, or a new deal. None if the pack is won."""
    if last.origin.pack:
        return _next_in_pack(game, last, store, store.library.open(game, last.origin.pack, paths))
    options, names = dict(last.setup.options), game.shelf.names
    if options.get(game.about.board_option) is not None:
        name = last.setup.boards[_reached(last)].name
        later = names[names.index(name) + 1 :] if name in names else []
        options[game.about.board_option] = later[0] if later else None
    return Match(game, unplayed_setup(game, options, known_stars(game, store)))


class BoardsLeft:
    """The saves of packs' boards that were left unfinished. Creating this reads the saves."""

    def __init__(self, game: Game[Any], saves: Saves | None) -> None:
        self._about = game.about
        self._saves: dict[tuple[object, ...], Save] = {}
        for save in reversed(saves.automatic(game.about.name) if saves else []):
            # Skip an unreadable save here, since the Saved games page reports it.
            with suppress(InputError):
                if (record := read_record(save.path)).origin.pack:
                    key = key_of_origin(game, record.origin, record.setup.boards[0])
                    self._saves[self._identity(key, record.setup.options)] = save

    def save_of(self, key: str, options: Options) -> Save | None:
        """The latest save of this board that was begun with these options."""
        saves = (self._saves.get(self._identity(each, options)) for each in (key, layout_part(key)))
        return next(filter(None, saves), None)

    def _identity(self, key: str, options: Options) -> tuple[object, ...]:
        played = (each for each in self._about.options if not each.cosmetic)
        return (key, *(options.get(each.name, each.default) for each in played))


def is_free_deal(match: Match[Any]) -> bool:
    """Whether the match was dealt from its options alone, and not from a pack or a daily."""
    return match.origin._replace(table="") == NO_ORIGIN


def _reached(match: Match[Any]) -> int:
    return min(match.game.boards_needed(match.state), len(match.setup.boards)) - 1


def known_stars(game: Game[Any], store: Store) -> ByBoard[int]:
    try:
        return store.progress.stars(game)
    except InputError:
        # Ignore the error here. The player is told of it when a result cannot be stored.
        return ByBoard({})


def _next_in_pack(game: Game[Any], last: Match[Any], store: Store, pack: Pack) -> Match[Any] | None:
    keys, origin = [each.key for each in pack.boards], last.origin
    moved = origin.key in keys and keys[origin.number : origin.number + 1] != [origin.key]
    number = (keys.index(origin.key) if moved else origin.number) + _reached(last) + 1
    if number >= len(keys):
        stars = known_stars(game, store)
        # Count the board just won as well, since its result may not be stored yet.
        if last.status is Status.WON:
            stars = stars.adding(origin.key, 1)
        bundled = bundled_names(game)
        others = bundled if pack.source in bundled else []
        packs = [pack, *(store.library.open(game, name) for name in others)]
        unfinished = [each for each in packs if each.won(stars) < len(each.boards)]
        if not unfinished:
            return None
        pack, number = unfinished[0], unfinished[0].first_to_play(stars)
    own, options = own_options(game.about, last.setup.boards[0]), last.setup.options
    chosen = {name: value for name, value in options.items() if name not in own}
    overruled = {name: options[name] for name, value in own.items() if value != options[name]}
    return pack.match(game, number, {**store.choices.of(game.about).options, **chosen}, overruled)
