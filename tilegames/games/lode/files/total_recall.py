"""Reads the level sets of Simon Hung's Lode Runner Total Recall: one JavaScript array."""

import re
from collections.abc import Iterator

from tilegames.api import Board, BoardError, quoted
from tilegames.games.lode.files.foreign import WIDTH, Strip, convert
from tilegames.games.lode.files.places import error_at

HEIGHT = 16
_TILES = "#@H-XS$&0"

# A comment or string that is never closed still matches, which keeps the scan linear.
_TOKEN = re.compile(
    r"""(?P<skip> \s+ | //.* | /\*[\s\S]*?\*/ ) | /\*[\s\S]*
      | (?P<string> "[^"\n]*" | '[^'\n]*' ) | ["'].*
      | (?P<word> [\w$.]+ ) | . | \Z""",
    re.VERBOSE,
)

Token = re.Match[str]


def read_levels(file: Board) -> Iterator[Board]:
    tokens = (token for token in _TOKEN.finditer(file.text) if token.lastgroup != "skip")
    token = next(tokens)
    while token.lastgroup == "word" or token[0] == "=":
        token = next(tokens)
    if token[0] != "[":
        raise _unexpected(file, token, "an array of levels")
    number, token = 0, next(tokens)
    while token[0] != "]" or not number:
        number += 1
        strips = [_strip(file, token)]
        while (token := next(tokens))[0] == "+":
            strips.append(_strip(file, next(tokens)))
        if token[0] not in (",", "]"):
            raise _unexpected(file, token, "+ or a comma")
        if len(strips) != HEIGHT:
            cause = f"level {number} has {len(strips)} rows, and needs {HEIGHT}"
            raise error_at(file, strips[0].offset - 1, cause)
        yield convert(file, number, strips, _TILES, {"title": f"Level {number}"})
        token = next(tokens) if token[0] == "," else token
    for token in tokens:
        if token[0] not in (";", ""):
            raise _unexpected(file, token, "nothing after the array")


def _strip(file: Board, token: Token) -> Strip:
    if token.lastgroup != "string":
        raise _unexpected(file, token, "a row in quotes")
    row = token[0][1:-1]
    if len(row) != WIDTH:
        raise error_at(file, token.start(), f"this row has {len(row)} tiles, and needs {WIDTH}")
    return Strip(token.start() + 1, row)


def _unexpected(file: Board, token: Token, wanted: str) -> BoardError:
    if not token[0]:
        return error_at(file, len(file.text.rstrip()), f"the file is cut short; expected {wanted}")
    if token.lastgroup is None and token[0].startswith(("/*", '"', "'")):
        return error_at(file, token.start(), "this is never closed; is the file cut short?")
    return error_at(file, token.start(), f"expected {wanted}, not {quoted(token[0])}")
