"""Reads KGoldrunner's `game_*.txt`, whose data stands in C++ comments and translation calls."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tilegames.api import Board, count, quoted
from tilegames.games.lode.files.foreign import WIDTH, Strip, convert
from tilegames.games.lode.files.places import error_at

INSTALLED = Path("/usr/share/kgoldrunner/system")

HEIGHT = 20
_SIZE = WIDTH * HEIGHT
_TILES = "MXHTFZNRE"
_NOTICES = {
    "T": "Made for KGoldrunner, whose physics differ a little",
    "K": "Made for KGoldrunner's own rules, which differ a lot: a win may be impossible",
}

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_ENTRY = re.compile(
    rf"""// \ G (?P<total>[0-9]{{3}}) \ + (?P<rules>\S*) .*
       | // \ L (?P<level>[0-9]{{3}}) \ * $
       | // \ \ (?P<layout>.*)
       | // \ \.dwf \ (?:true|false) \ * $
       | (?:NOT)?i18n \( (?P<text>(?:\s*+{_STRING})++) \s* \);
       | i18nc \( (?:[\s,]*+{_STRING})++ \s* \);
       | /\*[\s\S]*?\*/ | \s+ | (?P<stray>.+)""",
    re.VERBOSE | re.MULTILINE,
)

Entry = re.Match[str]


@dataclass
class _Level:
    heading: Entry
    layout: Entry | None = None
    texts: list[str] = field(default_factory=list)
    """A name, then a hint."""


def installed_sets() -> list[Path]:
    """`game_ende.txt` is only the picture that ends a game."""
    return sorted(set(INSTALLED.glob("game_*.txt")) - {INSTALLED / "game_ende.txt"})


def read_levels(file: Board) -> Iterator[Board]:
    heading, levels = _scan(file)
    notice = _NOTICES[heading["rules"] if heading else "T"]
    layouts = [_layout(file, level) for level in levels]
    _check_sizes(file, layouts)
    if heading and len(levels) != int(heading["total"]):
        found, wanted = count(len(levels), "level"), int(heading["total"])
        cut = "the file is cut short: it" if len(levels) < wanted else "the file"
        cause = f"{cut} has {found}, and its '// G' line says {wanted}"
        raise error_at(file, len(file.text.rstrip()), cause)
    for level, layout in zip(levels, layouts, strict=True):
        number, start = int(level.heading["level"]), layout.start("layout")
        tiles = layout["layout"].ljust(_SIZE)
        strips = [Strip(start + at, tiles[at : at + WIDTH]) for at in range(0, _SIZE, WIDTH)]
        name, hint, *_ = *level.texts, "", ""
        notes = {"title": name.strip() or f"Level {number}", "tip": hint, "notice": notice}
        yield convert(file, number, strips, _TILES, notes)


def _scan(file: Board) -> tuple[Entry | None, list[_Level]]:
    heading = None
    levels: list[_Level] = []
    for entry in _ENTRY.finditer(file.text):
        if entry["total"] and not (heading or levels):
            if entry["rules"] not in _NOTICES:
                raise error_at(file, entry.start("rules"), "expected T or K, for the rules")
            heading = entry
        elif entry["level"]:
            levels.append(_Level(entry))
        elif entry["layout"] is not None and levels and not levels[-1].layout:
            levels[-1].layout = entry
        elif entry["text"] and levels:
            levels[-1].texts.append(_unquote(entry["text"]))
        elif entry["stray"] or entry["total"] or entry["layout"] is not None:
            cause = f"cannot make sense of {quoted(entry[0])}; is the file damaged or cut short?"
            raise error_at(file, entry.start(), cause)
    if not levels:
        raise error_at(file, len(file.text.rstrip()), "the file is cut short: it has no levels")
    return heading, levels


def _layout(file: Board, level: _Level) -> Entry:
    if not level.layout:
        raise error_at(file, level.heading.start(), "this level has no layout; is it cut short?")
    return level.layout


def _check_sizes(file: Board, layouts: list[Entry]) -> None:
    """An editor may have stripped trailing spaces, but then from all layouts and not just one."""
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
