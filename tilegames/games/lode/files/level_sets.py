"""Reads other programs' levels as boards of the 1983 rules.

A text file may hold one level in `_USUAL_TILES`. Total Recall keeps a set in one JavaScript
array. KGoldrunner keeps one in the C++ comments and translation calls of a `game_*.txt`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tilegames.api import Board, BoardError, count, quoted
from tilegames.games.lode.mines.level import RUNNER
from tilegames.games.lode.notes import bad_character_message, error_at

WIDTH = 28
OUR_TILES = "=@|-v:*^&"
_USUAL_TILES = "#@H-XS$&0"
"""The letters that most Lode Runner programs use for `OUR_TILES`."""
_WORDY_COMMENT = re.compile(r"\s*#.*[^\W\d_hxs]{2}", re.IGNORECASE)
"""In `_USUAL_TILES` # is a brick, so a line starting with # is a comment only if it has a word."""


class Strip(NamedTuple):
    """A row of a level, and the offset in the file at which it starts."""

    offset: int
    text: str


def _translate(file: Board, name: str, strips: Sequence[Strip], tiles: str) -> list[str]:
    """Translate rows into `OUR_TILES`. `tiles` are the other program's, in the same order."""
    ours = dict(zip(tiles + tiles.lower(), OUR_TILES * 2, strict=True)) | {" ": " "}
    runner = tiles[OUR_TILES.index(RUNNER)]
    rows, starts = [], []
    for offset, text in strips:
        for place, char in enumerate(text, offset):
            if char not in ours:
                raise error_at(file, place, bad_character_message(char, " ".join(tiles)))
            if ours[char] == RUNNER:
                starts.append(place)
        rows.append("".join(map(ours.__getitem__, text)).rstrip())
    if not starts:
        raise error_at(file, strips[0].offset, f"{name} has no runner ({runner})")
    if len(starts) > 1:
        raise error_at(file, starts[1], f"{name} has a second runner ({runner})")
    return rows


def convert(
    file: Board, number: int, strips: Sequence[Strip], tiles: str, notes: Mapping[str, str]
) -> Board:
    """Convert one level of a set into a board, with `notes` as its `# key: value` comments."""
    rows = _translate(file, f"level {number}", strips, tiles)
    notes = {"rules": "1983", "size": f"{WIDTH}x{len(rows)}", **notes}
    comments = [f"# {key}: {' '.join(value.split())}" for key, value in notes.items() if value]
    # Put the comments last, so that a line number in an error is also the row's number.
    return Board(f"{file.name}[level{number}]", "\n".join([*rows, *comments, ""]))


def lettered_level(file: Board) -> Board | None:
    """Convert a file written with other programs' usual letters into a board, or return None."""
    if any(not set(row.text).isdisjoint("*^_|=") for row in file.rows()):
        return None  # Our own boards always have one of these characters.
    lines = list(re.finditer(r"^.*", file.text, re.MULTILINE))
    rows = [line for line in lines if not _WORDY_COMMENT.match(line[0])]
    tiles = set("".join(row[0] for row in rows))
    if tiles.isdisjoint("H$") and not tiles.issuperset("#&"):
        return None
    strips = [Strip(row.start(), row[0].rstrip()) for row in rows]
    ours = dict(zip(rows, _translate(file, "the level", strips, _USUAL_TILES), strict=True))
    text = "\n".join(ours.get(line, line[0]) for line in lines)
    return file._replace(text=f"{text.rstrip()}\n# rules: 1983\n")


_RECALL_HEIGHT = 16

# An unclosed comment or string matches to the end of the text, so that scanning stays fast.
_JS_TOKEN = re.compile(
    r"""(?P<skip> \s+ | //.* | /\*[\s\S]*?\*/ ) | /\*[\s\S]*
      | (?P<string> "[^"\n]*" | '[^'\n]*' ) | ["'].*
      | (?P<word> [\w$.]+ ) | . | \Z""",
    re.VERBOSE,
)

Token = re.Match[str]


def total_recall_levels(file: Board) -> Iterator[Board]:
    tokens = (token for token in _JS_TOKEN.finditer(file.text) if token.lastgroup != "skip")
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
        if len(strips) != _RECALL_HEIGHT:
            cause = f"level {number} has {len(strips)} rows, and needs {_RECALL_HEIGHT}"
            raise error_at(file, strips[0].offset - 1, cause)
        yield convert(file, number, strips, _USUAL_TILES, {"title": f"Level {number}"})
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


KGOLDRUNNER_MARK = re.compile(r"^// [GL][0-9]{3}", re.MULTILINE)
INSTALLED = Path("/usr/share/kgoldrunner/system")

_KGOLDRUNNER_HEIGHT = 20
_SIZE = WIDTH * _KGOLDRUNNER_HEIGHT
_KGOLDRUNNER_TILES = "MXHTFZNRE"
_NOTICES = {
    "T": "Made for KGoldrunner, whose physics differ a little",
    "K": "Made for KGoldrunner's own rules, which differ a lot: a win may be impossible",
}

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_ENTRY = re.compile(
    rf"""// \ G (?P<total>[0-9]{{3}}) \ + (?P<rules>\S*) (?P<rest>.*)
       | // \ L (?P<level>[0-9]{{3}}) \ * $
       | // \ \ (?P<layout>.*)
       | // \ \.dwf \ (?P<digs_falling>true|false) \ * $
       | (?:NOT)?i18n \( (?P<text>(?:\s*+{_STRING})++) \s* \);
       | i18nc \( (?:[\s,]*+{_STRING})++ \s* \);
       | /\*[\s\S]*?\*/ | \s+ | (?P<stray>.+)""",
    re.VERBOSE | re.MULTILINE,
)

Entry = re.Match[str]


@dataclass
class _Section:
    """The lines of a KGoldrunner file that belong to one level, or to the set as a whole."""

    number: int = 0
    offset: int = 0
    digs_falling: bool = True
    layout: Entry | None = None
    texts: list[str] = field(default_factory=list)
    """The section's strings: first its name, and then its hint."""


def installed_sets() -> list[Path]:
    """KGoldrunner's installed sets, except `game_ende.txt`, which is only its final picture."""
    return sorted(set(INSTALLED.glob("game_*.txt")) - {INSTALLED / "game_ende.txt"})


def kgoldrunner_levels(file: Board) -> Iterator[Board]:
    heading, (_, *levels) = _scan(file)
    is_tutorial = heading and heading["rest"].split()[1:] == ["T"]
    notice = _NOTICES[heading["rules"] if heading else "T"]
    layouts = [_layout(file, level) for level in levels]
    _check_sizes(file, layouts)
    if heading and len(levels) != int(heading["total"]):
        found, wanted = count(len(levels), "level"), int(heading["total"])
        cut = "the file is cut short: it" if len(levels) < wanted else "the file"
        cause = f"{cut} has {found}, and its '// G' line says {wanted}"
        raise error_at(file, len(file.text.rstrip()), cause)
    for level, layout in zip(levels, layouts, strict=True):
        number, start = level.number, layout.start("layout")
        tiles = layout["layout"].ljust(_SIZE)
        strips = [Strip(start + at, tiles[at : at + WIDTH]) for at in range(0, _SIZE, WIDTH)]
        name, hint, *_ = *level.texts, "", ""
        notes = {"title": name.strip() or f"Level {number}", "tip": hint, "notice": notice}
        notes["dig"] = "falling" if level.digs_falling else ""
        notes["lesson"] = "yes" if is_tutorial else ""
        yield convert(file, number, strips, _KGOLDRUNNER_TILES, notes)


def title_of_set(file: Board) -> str:
    """A readable title for a Total Recall or KGoldrunner file, or "" for any other file."""
    if found := re.search(r"lodeRunner\.v\.(\w+)\.js$", file.name, re.IGNORECASE):
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", found[1])
        return f"Lode Runner: {words.title()}"
    names = _scan(file)[1][0].texts if KGOLDRUNNER_MARK.search(file.text) else []
    return f"KGoldrunner: {names[0].strip()}" if names else ""


def _scan(file: Board) -> tuple[Entry | None, list[_Section]]:
    """The `// G` line, and the sections: first the set's own, and then one for each level."""
    heading, sections = None, [_Section()]
    for entry in _ENTRY.finditer(file.text):
        section, in_level = sections[-1], len(sections) > 1
        if entry["total"] and not (heading or in_level):
            if entry["rules"] not in _NOTICES:
                raise error_at(file, entry.start("rules"), "expected T or K, for the rules")
            heading = entry
        elif entry["level"]:
            sections.append(_Section(int(entry["level"]), entry.start(), sections[0].digs_falling))
        elif entry["layout"] is not None and in_level and not section.layout:
            section.layout = entry
        elif entry["digs_falling"]:
            section.digs_falling = entry["digs_falling"] == "true"
        elif entry["text"]:
            section.texts.append(_unquote(entry["text"]))
        elif entry["stray"] or entry["total"] or entry["layout"] is not None:
            cause = f"cannot make sense of {quoted(entry[0])}; is the file damaged or cut short?"
            raise error_at(file, entry.start(), cause)
    if len(sections) == 1:
        raise error_at(file, len(file.text.rstrip()), "the file is cut short: it has no levels")
    return heading, sections


def _layout(file: Board, level: _Section) -> Entry:
    if not level.layout:
        raise error_at(file, level.offset, "this level has no layout; is it cut short?")
    return level.layout


def _check_sizes(file: Board, layouts: list[Entry]) -> None:
    """Reject a level of the wrong size, unless every level is only missing its trailing spaces."""
    short = [layout for layout in layouts if len(layout["layout"]) < _SIZE]
    stripped = len(short) > 1 and not any(layout[0].endswith(" ") for layout in layouts)
    for layout in layouts:
        size = len(layout["layout"])
        cut = size < _SIZE and (not stripped or layout.end() == len(file.text))
        if cut or layout["layout"][_SIZE:].strip():
            cause = f"this layout has {size} tiles, and needs {_SIZE}, counting spaces at its end"
            raise error_at(file, layout.start("layout") + min(size, _SIZE), cause)


def _unquote(strings: str) -> str:
    text = "".join(string[1:-1] for string in re.findall(_STRING, strings))
    return re.sub(r"\\(.)", lambda escape: " " if escape[1] in "nt" else escape[1], text)
