"""The stars that a won board earns."""

from typing import Any, NamedTuple

from tilegames.engine.commands import HINT, REWIND, SLOW, UNDO
from tilegames.engine.comments import own_options
from tilegames.engine.core import Setup
from tilegames.engine.daily import PRACTICE
from tilegames.engine.errors import InputError
from tilegames.engine.match import Match
from tilegames.engine.packs.pack import key_of
from tilegames.engine.parts.progress import Rating

MOST_STARS = 3


class Award(NamedTuple):
    stars: int
    rating: Rating | None
    capped_by: str
    """Why it could earn only one star, if that is so."""


_HELP_IN_WORDS = {UNDO: "undo", REWIND: "rewind", HINT: "a hint", SLOW: "slow motion"}


def help_used(match: Match[Any]) -> str:
    """The kinds of help that the player has used, such as "undo and a hint", or ""."""
    return " and ".join(words for kind, words in _HELP_IN_WORDS.items() if kind in match.assists)


def rating_of(match: Match[Any], board: int, setup: Setup | None = None) -> Rating | None:
    """What one of the match's boards has cost so far. A `setup` can supply a par that it lacks."""
    rating = match.game.star_rating(setup or match.setup, match.state, match.tick, board)
    return rating or _stated_par(match, board)


def award(match: Match[Any], board: int, rated_setup: Setup | None = None) -> Award:
    """What one of the match's boards earns, if it is won."""
    game, setup, rating = match.game, match.setup, rating_of(match, board, rated_setup)
    try:
        usual = game.about.complete(own_options(game.about, setup.boards[board]))
    except InputError:
        usual = game.about.complete({})  # Outside a pack, that comment was only a comment.
    if match.assisted:
        return Award(1, rating, help_used(match))
    is_as_set = match.origin.daily or match.origin.table == PRACTICE  # However easy the day is.
    if not is_as_set and game.is_eased(setup.options, usual):
        return Award(1, rating, "easier options")
    return Award(rating.stars if rating else 1, rating, "")


def board_key(match: Match[Any], board: int) -> str:
    """Nothing for a fresh deal, which no one will meet again."""
    named = match.setup.boards[board]
    return (not board and match.origin.key) or (named.name and key_of(named))


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


def _stated_par(match: Match[Any], board: int) -> Rating | None:
    """A puzzle with no rating of its own is held to a `# par:` comment, in moves."""
    par = match.setup.boards[board].note("par")
    if match.can.real_time or not (par.isdecimal() and len(par) < 7):
        return None
    return Rating(len(match.past), int(par), int(par) * 3 // 2, "move")
