"""MatchWalker's support for the board editor."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from tilegames.api import Board, Canvas, EditorKit, EditorScene, Flaw, Style, Tile, palette
from tilegames.games.matchwalker import painter
from tilegames.games.matchwalker.grid import (
    COLOURS,
    LETTERS,
    SHAPES,
    SIDE,
    SPOTS,
    TILES,
    Grid,
    in_line,
)

_MISSING, _STRAY = ".", "?"
_TILES = {chr(0x100 + number): tile for number, tile in enumerate(TILES)}
"""The editor holds one character for each cell, so each tile is given a character."""
_CHARS = {tile: char for char, tile in _TILES.items()}
_CODES = {char: tile.code for char, tile in _TILES.items()} | {_MISSING: "..", _STRAY: "??"}
_BY_CODE = {code: char for char, code in _CODES.items()}
_STILL = (0, 0)


class WalkKit(EditorKit):
    """MatchWalker's tiles, checks and drawing for the board editor."""

    tiles = (
        Tile(_MISSING, "no tile", Style(palette.MUTED), run=_STILL),
        *(
            Tile(letter, name, Style(palette.BLACK, ink), run=_STILL)
            for letter, name, ink in zip(LETTERS, COLOURS, painter.INKS, strict=True)
        ),
        *(
            Tile(str(number), name, Style(palette.BRIGHT, bold=True), run=_STILL)
            for number, name in enumerate(SHAPES, 1)
        ),
    )
    max_size = (SIDE, SIDE)
    template = "# title: My walk\n" + "".join(
        " ".join(f"{letter}{shape + 1}" for shape in range(SIDE)) + "\n" for letter in LETTERS
    )
    cell_sizes = ((19, 7), (13, 5), (11, 4), (9, 3), (7, 3), (7, 2))
    swaps = True
    advice = (
        "Every tile appears once, so a board is made by swapping. The lit tiles are those that one "
        "move from the cursor leads to.",
        "A letter from A to F, or a digit from 1 to 6, fetches the tile of that colour or shape.",
    )

    def knows(self, char: str) -> bool:
        return char in _TILES or char == _MISSING

    def cells_of(self, board: Board) -> Sequence[str]:
        lines = (row.text.upper().split() for row in board.rows() if row.text)
        return ["".join(_BY_CODE.get(word, _STRAY) for word in words) for words in lines]

    def lines_of(self, rows: Sequence[str]) -> Sequence[str]:
        return [" ".join(map(_CODES.__getitem__, row)) for row in rows]

    def changes_for(
        self, rows: Sequence[str], place: tuple[int, int], tile: Tile
    ) -> Mapping[tuple[int, int], str]:
        """Swap this cell with the one that holds the chosen tile.

        If this cell is a duplicate, replace it.
        """
        if tile.char == _MISSING:
            return {place: _MISSING}
        cells = _cells(rows)
        old = cells.get(place, _MISSING)
        unused = [each for char, each in _TILES.items() if char not in cells.values()]
        was = _TILES.get(old) or [*unused, TILES[0]][0]
        if tile.char in LETTERS:
            new = _CHARS[was._replace(colour=LETTERS.index(tile.char))]
        else:
            new = _CHARS[was._replace(shape=int(tile.char) - 1)]
        is_unique = old in _TILES and list(cells.values()).count(old) == 1
        sources = [other for other, char in cells.items() if char == new and is_unique]
        return {**dict.fromkeys(sources[:1], old), place: new}

    def survey(self, rows: Sequence[str]) -> Iterator[Sequence[Flaw] | None]:
        cells = _cells(rows)
        flaws = [Flaw(row, col, cause) for (col, row), cause in _faults(cells)]
        if not flaws:
            grid = Grid(tuple(_TILES[char] for char in cells.values()))
            largest_group = max(map(grid.distances, SPOTS), key=len)
            cause = "this tile is cut off; every tile must be reachable from every other"
            flaws = [Flaw(SIDE - 1 - y, x, cause) for x, y in SPOTS if (x, y) not in largest_group]
        yield flaws

    def draw_cell(self, scene: EditorScene, place: tuple[int, int]) -> Canvas | None:
        tile, under_cursor = _TILES.get(scene.at(place)), _TILES.get(scene.at(scene.cursor))
        if tile is None:
            return None
        is_exit = under_cursor and in_line(place, scene.cursor) and tile.matches(under_cursor)
        card = painter.Card(tile, painter.IN_LINE, sides="··") if is_exit else painter.Card(tile)
        # Show letters, since a colour is chosen by typing one.
        look = scene.look._replace(symbols=True)
        return painter.sprite(card, painter.Size(*scene.size), look)


def _cells(rows: Sequence[str]) -> dict[tuple[int, int], str]:
    return {(col, row): char for row, line in enumerate(rows) for col, char in enumerate(line)}


def _faults(cells: Mapping[tuple[int, int], str]) -> Iterator[tuple[tuple[int, int], str]]:
    counts = Counter(cells.values())
    unused = [tile.code for char, tile in _TILES.items() if char not in counts]
    verb = "is" if len(unused) == 1 else "are"
    advice = f"; {' '.join(unused[:6])} {verb} unused" if unused else ""
    for place in sorted({*cells, *SPOTS}):
        char = cells.get(place, _MISSING)
        if max(place) >= SIDE:
            yield place, f"a board has only {SIDE} rows and {SIDE} columns"
        elif char not in _TILES:
            yield place, f"there is no tile here{advice}"
        elif counts[char] > 1:
            yield place, f"{_CODES[char]} is on the board more than once{advice}"
