"""The original game's commands: `slide`, `hop`, `setup` and `repeat N [ ... ]`."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tilegames.api import BadCommand, quoted

RESTART = "setup"
MAX_MOVES = 1000
MAX_DEPTH = 50

_WORD = re.compile(r"[\[\]]|[^\s\[\]]+")
_NUMBER = re.compile(r"[+-]?[0-9]{1,30}")
_DIRECTION = re.compile(r'"?(n|s|e|w|north|south|east|west)"?')
_REPCOUNT = "repcount"


class _Repeat(NamedTuple):
    """A parsed `repeat`. `times` is a number or the word "repcount"."""

    times: str
    body: list["_Repeat | str"]


def expand(line: str) -> list[str]:
    """Expand a typed line into single commands, each of the form `slide 2 3 n`."""
    words = (found[0] for found in _WORD.finditer(line.lower()))
    commands = list(islice(_commands_in(_read_block(words, depth=0), repcount=0), MAX_MOVES + 1))
    if len(commands) > MAX_MOVES:
        raise BadCommand(f"a macro may make at most {MAX_MOVES:,} moves")
    return commands


def _read_block(words: Iterator[str], depth: int) -> list[_Repeat | str]:
    """Read up to the bracket that closes this depth, or at depth 0 to the end."""
    block: list[_Repeat | str] = []
    for word in words:
        if word == "]" and depth:
            return block
        if word in ("slide", "hop"):
            block.append(_read_move(word, words, depth))
        elif word == "repeat":
            repeat = _read_repeat(words, depth)
            # Drop loops that make no moves, so that `MAX_MOVES` also limits the time taken.
            block += [repeat] if repeat.body and repeat.times != "0" else []
        elif word == RESTART:
            block.append(word)
        else:
            raise BadCommand(f"{quoted(word)} is not a command; try: slide, hop, repeat, setup")
    if depth:
        raise BadCommand("a '[' is never closed; add ']'")
    return block


def _read_move(verb: str, words: Iterator[str], depth: int) -> str:
    form = f"{verb} X Y n|s|e|w"
    x, y = _read_number(words, depth, form), _read_number(words, depth, form)
    direction = _DIRECTION.fullmatch(next(words, ""))
    if not direction:
        raise BadCommand(f"a direction is missing or wrong; write: {form}")
    return f"{verb} {x} {y} {direction[1][0]}"


def _read_repeat(words: Iterator[str], depth: int) -> _Repeat:
    form = "repeat N [ commands ]"
    times = _read_number(words, depth, form)
    if times.startswith("-") or next(words, "") != "[":
        raise BadCommand(f"repeat takes 0 or more, then brackets; write: {form}")
    if depth == MAX_DEPTH:
        raise BadCommand(f"repeats nest at most {MAX_DEPTH} deep")
    return _Repeat(times, _read_block(words, depth + 1))


def _read_number(words: Iterator[str], depth: int, form: str) -> str:
    word = next(words, "")
    if word == _REPCOUNT:
        if not depth:
            raise BadCommand("repcount only counts inside a repeat")
        return word
    if not _NUMBER.fullmatch(word):
        cause = f"{quoted(word)} is not a whole number" if word else "a number is missing"
        raise BadCommand(f"{cause}; write: {form}")
    return str(int(word))


def _commands_in(block: list[_Repeat | str], repcount: int) -> Iterator[str]:
    for item in block:
        if isinstance(item, str):
            yield item.replace(_REPCOUNT, str(repcount))
        else:
            for lap in range(repcount if item.times == _REPCOUNT else int(item.times)):
                yield from _commands_in(item.body, lap + 1)
