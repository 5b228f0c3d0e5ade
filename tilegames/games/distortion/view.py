"""Distortion's picture, cursor and animations."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from tilegames.api import MOVE, STEPS, Canvas, Seat, Stat, View, clock, numbers, palette
from tilegames.games.distortion import marks
from tilegames.games.distortion.frames import Rect, frame_at, step
from tilegames.games.distortion.painter import Painter
from tilegames.games.distortion.rules import Puzzle


class PuzzleView(View[Puzzle]):
    wide = True

    def __init__(self, player: Seat[Puzzle]) -> None:
        super().__init__(player)
        self.selected: int | None = None
        self.peeking = False
        self._point = self.state.picture.width // 2, self.state.picture.height // 2
        """The cursor is a point in the picture, so that a step back returns the way it came."""
        self._lay_out((1, 1))
        self._swapped: Sequence[int] = ()

    @property
    def cursor(self) -> int:
        return frame_at(self.state.frames, *self._point) or 0

    def fit(self, width: int, height: int) -> tuple[int, int]:
        picture, frames = self.state.picture, self.state.frames
        scale = min(width / picture.width, 2 * height / picture.height)
        # Every frame needs a cell of its own.
        columns = ceil(picture.width / min(frame.width for frame in frames))
        rows = ceil(picture.height / min(frame.height for frame in frames))
        columns = max(columns, min(width, 4), round(picture.width * scale))
        rows = max(rows, min(height, 2), round(picture.height * scale / 2))
        self._lay_out((columns, rows))
        return self._size

    def press(self, action: str) -> None:
        peeked, self.peeking = self.peeking, False
        if action in STEPS:
            self._point = step(self.state.frames, self._point, STEPS[action])
        elif action == "peek":
            self.peeking = not peeked
        elif action == "act" and not peeked and not self.state.whole:
            self._choose(self.cursor)

    def point(self, x: int, y: int, click: bool) -> None:
        frame = frame_at(self._places, x, y)
        if frame is not None:
            self._point = self.state.frames[frame].centre
            if click:
                self.press("act")

    def changed(self, before: Puzzle) -> None:
        self.selected, self.peeking = None, False
        pairs = enumerate(zip(before.pieces, self.state.pieces, strict=True))
        self._swapped = [frame for frame, (was, now) in pairs if was != now]
        self.stop("swap")
        self.stop("shine")
        if len(self._swapped) == 2:
            self.animate("swap", 0.24)
        if self.state.whole:
            self.animate("shine", 2.0)

    def hinted(self) -> None:
        self.selected, home = numbers(self.hint)
        self._point = self.state.frames[home].centre
        self.peeking = False

    def draw(self) -> Canvas:
        if self.peeking:
            return self._whole(lit=False)
        shown = (self._size, self.state.pieces, self.selected)
        canvas = self.layer("board", shown, self._paint_board).copy()
        if (progress := self.progress("swap")) is not None:
            self._fly(canvas, progress)
        elif (progress := self.progress("shine")) is not None:
            marks.shine(canvas, self._whole(lit=True), progress)
        if self.player.seats and not self.state.whole:
            place = self._places[self.cursor]
            if self._on_hint:
                marks.outline(canvas, place, marks.HINT, self.look)
            marks.brackets(canvas, place, self.look)
        return canvas

    def stats(self) -> Sequence[Stat]:
        state = self.state
        return (
            Stat(
                "Placed",
                f"{state.placed}/{len(state.frames)}",
                palette.GOOD if state.whole else palette.ACCENT,
            ),
            Stat(
                "Swaps",
                str(state.swaps),
                palette.BAD if state.swaps > state.par else palette.BRIGHT,
            ),
            Stat("Par", str(state.par)),
            Stat("Time", clock(self.tick)),
        )

    def caption(self) -> str:
        if self.state.whole or not self.player.seats:
            return ""
        if self.peeking:
            return "This is the whole picture"
        if self._on_hint:
            return "Hint: the lit piece belongs here"
        if self.selected is None:
            return "Pick a piece to move"
        return "Now pick where it goes, or pick it again to let go"

    def keys(self) -> Sequence[tuple[str, str]]:
        word = "pick" if self.selected is None else "swap"
        return ((MOVE, "move"), ("act", word), ("peek", "back" if self.peeking else "peek"))

    def _lay_out(self, size: tuple[int, int]) -> None:
        self._size = size
        self._painter = Painter(self.state.picture, size, self.look)
        self._places = [self._painter.place(frame) for frame in self.state.frames]
        """The cells of each frame."""

    def _choose(self, frame: int) -> None:
        first, self.selected = self.selected, None
        if first is None:
            self.selected = frame
        elif first != frame:
            self.player.play(f"swap {first} {frame}")

    @property
    def _on_hint(self) -> bool:
        return self.hint == f"swap {self.selected} {self.cursor}"

    def _whole(self, lit: bool) -> Canvas:
        return self.layer(f"whole {lit}", self._size, partial(self._painter.whole, lit))

    def _paint_board(self) -> Canvas:
        state, painter, places = self.state, self._painter, self._places
        canvas = Canvas(*self._size)
        for frame, place in enumerate(places):
            right = state.is_right(frame)
            piece = places[frame if right else state.pieces[frame]], place, not right
            paint = partial(painter.piece, *piece, lit=frame == self.selected)
            name = "lit" if frame == self.selected else f"frame {frame}"
            canvas.blit(place.x, place.y, self.layer(name, (self._size, piece), paint))
        if self.selected is not None:
            marks.outline(canvas, places[self.selected], marks.SELECTED, self.look)
        return canvas

    def _fly(self, canvas: Canvas, progress: float) -> None:
        """The two pieces cross, each changing shape on the way."""
        places = self._places
        eased = 1 - (1 - progress) ** 2
        for frame in self._swapped:
            canvas.fill(*places[frame], marks.HOLE)
        for source, frame in (self._swapped, self._swapped[::-1]):
            ends = zip(places[source], places[frame], strict=True)
            at = Rect(*(round(start + (end - start) * eased) for start, end in ends))
            canvas.blit(at.x, at.y, self._painter.piece(places[self.state.pieces[frame]], at))
