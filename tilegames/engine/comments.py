"""The comments that set a board's options and seed in any game, and how they combine with flags."""

import re
import shlex
from typing import Any

from tilegames.engine.about import About
from tilegames.engine.board import Board, Setting
from tilegames.engine.core import Setup
from tilegames.engine.errors import BoardError, InputError
from tilegames.engine.game import Game
from tilegames.engine.options import Option, Options, Value
from tilegames.engine.text import did_you_mean, quoted

_SEED = Setting("seed", ".*", "any text")
_OPTIONS = Setting("options", ".*", "flags")
_SLIPS = {
    **{key: rf"# *{key} *=|##+ *{key} *[:=]" for key in ("title", "tip")},
    "par": r"# *par(?: *=| (?=\d+ *$))|##+ *par *[:=]",
    "options": r"#+ *(?:option *[:=]|options? (?=--))",
}
"""For each comment key, a regular expression that matches common typing mistakes."""


def own_seed(board: Board) -> str:
    return _SEED.read(board)


def own_options(about: About, board: Board) -> Options:
    """The options in a board's `# options:` comment, or `BoardError`."""
    known = {f"--{option.name}": option for option in _settable(about)}
    comment = board.setting(*_OPTIONS)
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
    """Like `own_options`, but return no options if the comment cannot be parsed.

    Release 1.0 ignored these comments outside packs, so a bad one must not make such a board fail.
    """
    try:
        return own_options(about, board)
    except BoardError:
        return {}


def layered_options(
    about: About, own: Options, chosen: Options | None = None, given: Options | None = None
) -> Options:
    """Combine options. Later ones win: defaults, `chosen`, the board's `own`, then `given`."""
    return about.complete({**(chosen or {}), **own, **(given or {})})


def notice_of(game: Game[Any], setup: Setup) -> str:
    """A warning for whoever loads these boards, such as that a comment is ignored, or ""."""
    about, (first, *later) = game.about, setup.boards
    own = options_in_file(about, first)
    for board in later:
        if options_in_file(about, board) not in ({}, own):
            return f"{board.name}: a campaign keeps its first board's options; try --pack"
    if problem := _problem_with_options(about, first):
        return problem
    for setting in (_SEED, *game.board_settings):
        if problem := setting.problem(first):
            return problem
    return _slip_in(game, first) or game.board_notice(first)


def _problem_with_options(about: About, board: Board) -> str:
    if problem := _OPTIONS.problem(board):
        return problem
    comment = _OPTIONS.read(board)
    if comment and not comment.startswith("-"):
        return "'# options:' does nothing unless flags follow it, each starting with --"
    try:
        own_options(about, board)
    except BoardError as error:
        return f"{str(error).rstrip('.')}; the comment is ignored"
    return ""


def _slip_in(game: Game[Any], board: Board) -> str:
    if (read := game.options_read_as_comments) is None:
        return ""  # The game does not list the comments it reads, so we cannot spot mistakes.
    for name in (option.name for option in _settable(game.about)):
        if name not in read and board.note(name):
            return f"'# {name}:' does nothing; write '# options: --{name} ...'"
    for key, slip in _SLIPS.items():
        if found := re.search(rf"^[ \t]*({slip})", board.text, re.IGNORECASE | re.MULTILINE):
            return f"{quoted(found[1])} should read '# {key}:'"
    return ""


def _settable(about: About) -> list[Option]:
    """The options that a board may set, which are those that name no file."""
    return [each for each in about.options if not each.path and each.name != about.board_option]
