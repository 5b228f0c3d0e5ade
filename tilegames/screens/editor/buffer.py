"""The state of the editor, and the tools that change its document."""

from collections.abc import Iterable

from tilegames.screens.editor.document import Document, run_between
from tilegames.ui.editing import EditorKit, Place, Tile


class EditBuffer:
    """The document being edited, with its undo history, the cursor and the brush."""

    def __init__(self, kit: EditorKit, text: str) -> None:
        self._game_kit = kit
        self.document = self.parse(text)
        self.cursor: Place = (0, 0)
        self.anchor: Place | None = None
        """The start of the line that is being drawn, or the first of two cells to swap."""
        self._past: list[Document] = []
        self._future: list[Document] = []
        self.brush = self.kit.tiles[1]

    @property
    def kit(self) -> EditorKit:
        return self.document.kit

    @property
    def blank(self) -> Tile:
        return self.kit.tiles[0]

    @property
    def looks_like_a_board(self) -> bool:
        """Whether at least half of the characters are ones that this game's boards may contain."""
        chars = "".join(self.document.rows)
        return sum(not self.kit.knows(char) for char in chars) <= len(chars) // 2

    @property
    def reach(self) -> tuple[int, int]:
        """How many columns and rows the cursor may visit.

        It can go past an edge to grow the board.
        """
        (width, height), (widest, tallest) = self.document.size, self.kit.max_size
        if self.document.is_solid:
            widest, tallest = min(widest, width + 1), min(tallest, height + 1)
        return max(width, widest), max(height, tallest)

    def parse(self, text: str) -> Document:
        return Document.parse(text, self._game_kit.for_text(text))

    def tile_for(self, char: str) -> Tile | None:
        """The tile that a key places, if any. Either case works, and a space always erases."""
        tiles = {tile.char: tile for tile in self.kit.tiles}
        return self.blank if char == " " else tiles.get(char) or tiles.get(char.swapcase())

    def descends_from(self, document: Document) -> bool:
        """Whether the current document is `document`, or was made by editing `document`."""
        return any(each is document for each in (self.document, *self._past))

    def change(self, document: Document) -> None:
        if document != self.document:
            self._past.append(self.document)
            self._future.clear()
            self._show(document)

    def note(self, key: str, value: str) -> None:
        """Set a `# key: value` comment, and parse again in case the kind of board has changed."""
        self.change(self.parse(self.document.noted(key, value).text()))

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def go(self, place: Place) -> None:
        width, height = self.reach
        self.cursor = (min(max(place[0], 0), width - 1), min(max(place[1], 0), height - 1))

    def step(self, across: int, down: int) -> None:
        self.go((self.cursor[0] + across, self.cursor[1] + down))

    def turn_brush(self, by: int) -> None:
        tiles = self.kit.tiles
        self.brush = tiles[(tiles.index(self.brush) + by) % len(tiles)]

    def type(self, tile: Tile) -> None:
        """Place a tile and advance the cursor, so that holding the tile's key draws a line."""
        self.anchor = None
        self.change(self._painted([self.cursor], tile))
        self.step(*tile.run)

    def with_run(self) -> Document:
        """The document as it will be once the line or the swap in progress is finished."""
        document, start, end = self.document, self.anchor, self.cursor
        if start is None:
            return document
        if self.kit.swaps:
            return document.put(start, document.at(end)).put(end, document.at(start))
        return self._painted([end] if self.brush.unique else run_between(start, end), self.brush)

    def finish_run(self) -> None:
        self.change(self.with_run())
        self.anchor = None

    def _painted(self, places: Iterable[Place], tile: Tile) -> Document:
        document = self.document
        for place in self.document.places_of(tile.char) if tile.unique else ():
            document = document.put(place, self.blank.char)
        for place in places:
            for changed, char in self.kit.changes_for(document.rows, place, tile).items():
                document = document.put(changed, char)
        return document

    def _travel(self, source: list[Document], sink: list[Document]) -> None:
        if source:
            sink.append(self.document)
            self._show(source.pop())

    def _show(self, document: Document) -> None:
        self.document = document
        if self.brush not in self.kit.tiles:
            self.brush = self.kit.tiles[1]
        self.go(self.cursor)
        if self.anchor and not (self.anchor[0] < self.reach[0] and self.anchor[1] < self.reach[1]):
            self.anchor = None
