"""Draws the pieces in their frames, with the seams between them and check marks, but no cursor."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilegames.api import Canvas, Look
from tilegames.games.distortion import marks
from tilegames.games.distortion.frames import Rect, scaled
from tilegames.games.distortion.painter import Painter, Piece
from tilegames.games.distortion.picture import Picture
from tilegames.games.distortion.rules import Puzzle

_CELLS_BETWEEN_DRAWINGS = 4000
"""A very large board is redrawn each time that this many more cells have been sharpened."""


class Scene(NamedTuple):
    """What to draw: a puzzle, and whether to show it solved or without marks."""

    puzzle: Puzzle
    whole: bool = False
    """If true, every piece is shown in its right place, wherever it really is."""
    clean: bool = False
    """If true, no seams or check marks are drawn."""


class BoardArt:
    """Draws one puzzle at one size: roughly at first, and then "sharpened" step by step."""

    def __init__(
        self, puzzle: Puzzle, sharp_copy: Picture, size: tuple[int, int], look: Look
    ) -> None:
        self.size = size
        pixels = puzzle.picture.width, puzzle.picture.height
        self.places = [scaled(frame, pixels, size) for frame in puzzle.frames]
        """The rectangle that each piece's frame covers on the canvas, in cells."""
        self.version = 0
        """A counter that rises as more of the board is sharpened, so that the view repaints."""
        self._look = look
        self._painter = Painter(sharp_copy, size, look)
        self._is_dark = marks.is_dark(puzzle.picture)
        self._last_sharp: tuple[Scene, Canvas] | None = None
        """The last fully sharpened drawing.

        After a swap, only the changed pieces are drawn on it.
        """

    def prepare(self, scenes: Sequence[Scene]) -> int:
        """Drop cached cells that `scenes` do not use, and return how many still need sharpening."""
        pieces = [piece for scene in scenes for piece in self._pieces(scene)]
        self._painter.keep_only(pieces)
        return self._painter.coarse_cells(pieces)

    def sharpen(self, scenes: Sequence[Scene]) -> Iterator[bool]:
        """Sharpen scenes in turn, in steps for `View.work`."""
        for scene in scenes:
            undrawn = 0
            for cells in self._painter.sharpen(self._pieces(scene)):
                undrawn += cells
                if should_draw := undrawn >= _CELLS_BETWEEN_DRAWINGS:
                    undrawn = 0
                    self.version += 1
                yield should_draw
            self.version += 1
            if scene is not scenes[-1]:
                yield True

    def paint(self, scene: Scene) -> Canvas:
        pieces = self._pieces(scene)
        canvas, frames = self._starting_point(scene)
        for frame in frames:
            self._painter.draw(canvas, pieces[frame])
            if not scene.clean:
                self._mark(canvas, scene, frame)
        if not self._painter.coarse_cells(pieces):
            self._last_sharp = (scene, canvas)
        return canvas

    def draw_flights(
        self, canvas: Canvas, puzzle: Puzzle, flights: Sequence[tuple[int, int]], progress: float
    ) -> None:
        """Draw pieces that are flying from one frame to another, and changing shape as they go."""
        places, eased = self.places, 1 - (1 - progress) ** 2
        for _, target in flights:
            canvas.fill(*places[target], marks.HOLE)
        for source, target in flights:
            ends = zip(places[source], places[target], strict=True)
            place = Rect(*(round(start + (end - start) * eased) for start, end in ends))
            self._painter.draw(canvas, Piece(places[puzzle.pieces[target]], place))

    def _pieces(self, scene: Scene) -> list[Piece]:
        """For each frame, the piece that it holds, with its source and target rectangles."""
        puzzle, places = scene.puzzle, self.places
        return [
            Piece(place if scene.whole or puzzle.is_right(frame) else places[piece], place)
            for frame, (place, piece) in enumerate(zip(places, puzzle.pieces, strict=True))
        ]

    def _starting_point(self, scene: Scene) -> tuple[Canvas, Sequence[int]]:
        """A canvas to draw the scene on, and the frames whose pieces must be drawn on it."""
        frames, puzzle = range(len(self.places)), scene.puzzle
        if not self._last_sharp or self._last_sharp[0]._replace(puzzle=puzzle) != scene:
            return Canvas(*self.size), frames
        last, canvas = self._last_sharp
        moved = [frame for frame in frames if last.puzzle.pieces[frame] != puzzle.pieces[frame]]
        # The seam of a piece that is in place depends on its neighbours.
        affected = [
            frame
            for frame in filter(puzzle.is_right, frames)
            if any(self.places[frame].comes_just_before(self.places[other]) for other in moved)
        ]
        return canvas.copy(), [*moved, *affected]

    def _mark(self, canvas: Canvas, scene: Scene, frame: int) -> None:
        """Draw a frame's seam and check mark. Two pieces that are both in place have no seam."""
        is_right, place = scene.puzzle.is_right, self.places[frame]
        if scene.whole or not is_right(frame):
            marks.seam(canvas, place, self._look, self._is_dark)
        elif wrong_neighbours := [
            rect
            for other, rect in enumerate(self.places)
            if place.comes_just_before(rect) and not is_right(other)
        ]:
            marks.seam(canvas, place, self._look, self._is_dark, apart_from=wrong_neighbours)
        if is_right(frame):
            marks.tick(canvas, place, self._look)
