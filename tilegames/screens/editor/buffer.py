"""The editor's work: the document, its history, and the tools that change it."""

from collections.abc import Iterable

from tilegames.screens.editor.document import Document, Place, run_between
from tilegames.ui.editing import EditorKit, Tile


class EditBuffer:
    def __init__(self, kit: EditorKit, document: Document) -> None:
        self.kit = kit
        self.document = document
        self.tiles = {tile.char: tile for tile in kit.tiles}
        self.blank, self.brush = kit.tiles[:2]
        self.cursor: Place = (0, 0)
        self.anchor: Place | None = None
        """Where the run that is being drawn began."""
        self._past: list[Document] = []
        self._future: list[Document] = []

    def change(self, document: Document) -> None:
        if document != self.document:
            self._past.append(self.document)
            self._future.clear()
            self.document = document

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def go(self, place: Place) -> None:
        width, height = self.kit.max_size
        self.cursor = (min(max(place[0], 0), width - 1), min(max(place[1], 0), height - 1))

    def step(self, across: int, down: int) -> None:
        self.go((self.cursor[0] + across, self.cursor[1] + down))

    def type(self, tile: Tile) -> None:
        """Place a tile and move on, so that holding its key draws a run."""
        self.change(self._painted([self.cursor], tile))
        self.step(*tile.run)

    def with_run(self) -> Document:
        """The document as it will be once the run under way is finished."""
        if self.anchor is None:
            return self.document
        places = [self.cursor] if self.brush.unique else run_between(self.anchor, self.cursor)
        return self._painted(places, self.brush)

    def finish_run(self) -> None:
        self.change(self.with_run())
        self.anchor = None

    def _painted(self, places: Iterable[Place], tile: Tile) -> Document:
        document = self.document
        for place in self.document.places_of(tile.char) if tile.unique else ():
            document = document.put(place, self.blank.char)
        for place in places:
            document = document.put(place, tile.char)
        return document

    def _travel(self, source: list[Document], sink: list[Document]) -> None:
        if source:
            sink.append(self.document)
            self.document = source.pop()
