"""The stars that a won board earns."""

from typing import Any, NamedTuple

from tilegames.engine.commands import HINT, REWIND, SLOW, UNDO
from tilegames.engine.comments import layered_options, options_in_file
from tilegames.engine.core import Setup
from tilegames.engine.daily import PRACTICE
from tilegames.engine.identity import key_of, key_of_origin
from tilegames.engine.match import Match
from tilegames.engine.parts.progress import Rating

MOST_STARS = 3


class Award(NamedTuple):
    """The stars that one board earns, and the reasons."""

    stars: int
    rating: Rating | None
    capped_by: str
    """Why the award is limited to one star, such as "undo", or ""."""


_HELP_IN_WORDS = {UNDO: "undo", REWIND: "rewind", HINT: "a hint", SLOW: "slow motion"}


def help_used(match: Match[Any]) -> str:
    """The kinds of help that the player has used, such as "undo and a hint", or ""."""
    return " and ".join(words for kind, words in _HELP_IN_WORDS.items() if kind in match.assists)


def rating_of(match: Match[Any], board: int, setup: Setup | None = None) -> Rating | None:
    """The `Rating` so far of one of the match's boards. Pass `setup` to supply a computed par."""
    rating = match.game.star_rating(setup or match.setup, match.state, match.tick, board)
    return rating or _stated_par(match, board)


def award(match: Match[Any], board: int, rated_setup: Setup | None = None) -> Award:
    """What one of the match's boards earns, if it is won."""
    game, setup, rating = match.game, match.setup, rating_of(match, board, rated_setup)
    usual = layered_options(game.about, options_in_file(game.about, setup.boards[board]))
    if match.assisted:
        return Award(1, rating, help_used(match))
    # Do not limit the stars for an easy daily, since the player did not choose its options.
    is_daily = match.origin.daily or match.origin.table == PRACTICE
    if not is_daily and game.is_eased(setup.options, usual):
        return Award(1, rating, "easier options")
    return Award(rating.stars if rating else 1, rating, "")


def board_key(match: Match[Any], board: int) -> str:
    """The key for storing a board's stars, or "" for a generated board, which has no key."""
    played = match.setup.boards[board]
    if board == 0 and match.origin.key:
        return key_of_origin(match.game, match.origin, played)
    return key_of(match.game, played) if played.name else ""


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


def _stated_par(match: Match[Any], board: int) -> Rating | None:
    """Rate a puzzle that has no `star_rating` by its moves, against a `# par:` comment."""
    par = match.setup.boards[board].note("par")
    if match.can.real_time or not (par.isdecimal() and len(par) < 7):
        return None
    return Rating(len(match.past), int(par), int(par) * 3 // 2, "move")
