"""The comments that set a board's options and seed, in any game."""

import re
import shlex
from typing import Any

from tilegames.engine.about import About
from tilegames.engine.board import Board
from tilegames.engine.core import Setup
from tilegames.engine.errors import BoardError, InputError
from tilegames.engine.game import Game
from tilegames.engine.options import Option, Options, Value
from tilegames.engine.text import did_you_mean, quoted

_SLIPS = {
    **{key: rf"# *{key} *=|##+ *{key} *[:=]" for key in ("title", "tip")},
    "par": r"# *par(?: *=| (?=\d+ *$))|##+ *par *[:=]",
    "options": r"#+ *(?:option *[:=]|options? (?=--))",
}
"""The ways in which each comment is often miswritten."""


def own_seed(board: Board) -> str:
    return board.setting("seed", ".*", "any text")


def own_options(about: About, board: Board) -> Options:
    """Those of a board's `# options:` comment."""
    known = {f"--{option.name}": option for option in _settable(about)}
    comment = _options_comment(board)
    options: dict[str, Value] = {}
    try:
        words = shlex.split(comment)
        while words:
            flag, equals, text = words.pop(0).partition("=")
            if not (option := known.get(flag.lower())):
                advice = did_you_mean(flag, list(known))
                raise InputError(f"a board cannot set {quoted(flag)}.{advice}")
            if not option.is_flag:
                text = text if equals or not words else words.pop(0)
            options[option.name] = (
                option.check(text or True) if option.is_flag else option.parse(text)
            )
    except (InputError, ValueError) as error:
        raise BoardError(f"{board.name}: in '# options:', {error}") from None
    return options


def options_in_file(about: About, board: Board) -> Options:
    """Outside a pack, `# options:` with no flags is free text, as it was in release 1.0."""
    return own_options(about, board) if _options_comment(board).startswith("-") else {}


def notice_of(game: Game[Any], setup: Setup) -> str:
    """What whoever loads these boards should know, such as that a comment sets nothing."""
    about, (first, *later) = game.about, setup.boards
    try:
        own = options_in_file(about, first)
        for board in later:
            if options_in_file(about, board) not in ({}, own):
                return f"{board.name}: a campaign keeps its first board's options; try --pack"
    except BoardError as error:
        return str(error)
    if _options_comment(first) and not own:
        return "'# options:' does nothing unless flags follow it, each starting with --"
    return _slip_in(game, first) or game.board_notice(first)


def _slip_in(game: Game[Any], board: Board) -> str:
    if (read := game.options_read_as_comments) is None:
        return ""  # It may read any comment, in any form.
    for name in (option.name for option in _settable(game.about)):
        if name not in read and board.note(name):
            return f"'# {name}:' does nothing; write '# options: --{name} ...'"
    for key, slip in _SLIPS.items():
        if found := re.search(rf"^[ \t]*({slip})", board.text, re.IGNORECASE | re.MULTILINE):
            return f"{quoted(found[1])} should read '# {key}:'"
    return ""


def _options_comment(board: Board) -> str:
    return board.setting("options", ".*", "flags")


def _settable(about: About) -> list[Option]:
    """A board may not name a file."""
    return [each for each in about.options if not each.path and each.name != about.board_option]
