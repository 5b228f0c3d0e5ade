"""Distortion's picture, cursor and animations."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from tilegames.api import MOVE, STEPS, Canvas, Seat, Stat, View, clock, numbers, palette, printable
from tilegames.games.distortion import marks
from tilegames.games.distortion.frames import Rect, frame_at, scaled, step
from tilegames.games.distortion.painter import Painter
from tilegames.games.distortion.picture import read_sharp
from tilegames.games.distortion.rules import Puzzle

SWAP_SECONDS = 0.24


class PuzzleView(View[Puzzle]):
    wide = stays_clear = True

    def __init__(self, player: Seat[Puzzle]) -> None:
        super().__init__(player)
        self.selected: int | None = None
        self.peeking = False
        self._aim((self.state.picture.width // 2, self.state.picture.height // 2))
        self._placed = self.state.placed
        self._sharp = read_sharp(player.setup.boards[0])
        self._tip = printable(player.setup.boards[0].note("tip"))
        self._lay_out((1, 1))
        self._swapped: Sequence[int] = ()
        self._pressed = False
        """The drawing that answers a key does not stop to sharpen."""
        self._slices = 0
        """Goes up while the board is coarse, so that it is painted again."""
        self._last_sharp: tuple[object, Sequence[int], Canvas] = (None, (), Canvas(0, 0))
        """How it was shown, its pieces and its board. A swap paints only two pieces over it."""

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
        """A clean peek ends at any key. With a piece picked, play goes on over the peek."""
        self._pressed = True
        if action == "peek":
            self.peeking = not self.peeking
            self.stop("swap")
            return
        was_clean = self._clean
        self.peeking = self.peeking and not was_clean
        if action in STEPS:
            self._aim(step(self.state.frames, self._point, STEPS[action]))
        elif action == "act" and not was_clean:
            self._choose(self.cursor)

    def point(self, x: int, y: int, click: bool) -> None:
        frame = frame_at(self._places, x, y)
        if frame is not None:
            self._aim(self.state.frames[frame].centre)
            if click and not self.repeats_click(x, y):
                self.press("act")

    def changed(self, before: Puzzle) -> None:
        self.selected, self.peeking, self._placed = None, False, self.state.placed
        pairs = enumerate(zip(before.pieces, self.state.pieces, strict=True))
        self._swapped = [frame for frame, (was, now) in pairs if was != now]
        self.stop("swap")
        self.stop("shine")
        if len(self._swapped) == 2 and self._has_frames_to_spare:
            self.animate("swap", SWAP_SECONDS)
        if self.state.whole:
            self.animate("shine", 2.0)

    def hinted(self) -> None:
        self.selected, home = numbers(self.hint)
        self._aim(self.state.frames[home].centre)
        self.peeking = False

    @property
    def animating(self) -> bool:
        """Sharpening needs frames even when animation is off."""
        return super().animating or self._painter.blurred

    def draw(self) -> Canvas:
        sharpen, self._pressed = self._painter.blurred and not self._pressed, False
        self._slices += sharpen
        shown = (self._painter, self._slices, self.state.pieces, self.peeking, self._clean)
        canvas = self.layer("board", shown, partial(self._paint_board, sharpen))
        if self.selected is not None:
            picked = partial(self._with_selection, canvas, self._places[self.selected])
            canvas = self.layer("picked", (shown, self.selected), picked)
        canvas = canvas.copy()
        if (progress := self.progress("swap")) is not None:
            self._fly(canvas, progress)
        elif (progress := self.progress("shine")) is not None:
            marks.shine(canvas, progress)
        if self.player.seats and not self._clean:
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
                f"{self._placed}/{len(state.frames)}",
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
            return "This is the whole picture" if self._clean else "Pick where your piece belongs"
        if self._on_hint:
            return "Hint: the lit piece belongs here"
        if self.selected is None:
            home = self.state.is_right(self.cursor)
            return "This piece is home" if home else self._tip or "Pick a piece to move"
        return "Now pick where it goes, or pick it again to let go"

    def keys(self) -> Sequence[tuple[str, str]]:
        word = "pick" if self.selected is None else "swap"
        return ((MOVE, "move"), ("act", word), ("peek", "back" if self.peeking else "peek"))

    def _lay_out(self, size: tuple[int, int]) -> None:
        self._size = size
        self._painter = Painter(self._sharp, size, self.look)
        pixels = self.state.picture.width, self.state.picture.height
        self._places = [scaled(frame, pixels, size) for frame in self.state.frames]
        """The cells of each frame."""

    def _aim(self, point: tuple[int, int]) -> None:
        """The cursor is a point in the picture, so that a step back returns the way it came."""
        self._point = point
        self.cursor = frame_at(self.state.frames, *point) or 0

    def _choose(self, frame: int) -> None:
        first, self.selected, self.peeking = self.selected, None, False
        if first is None:
            self.selected = frame
        elif first != frame:
            self.player.play(f"swap {first} {frame}")

    @property
    def _has_frames_to_spare(self) -> bool:
        """At a server's few frames a second, a flight would be a costly flicker."""
        return 4 * self.look.frame_seconds <= SWAP_SECONDS

    @property
    def _clean(self) -> bool:
        """Is the picture shown whole, with nothing over it?"""
        return self.selected is None if self.peeking else self.state.whole

    @property
    def _on_hint(self) -> bool:
        return self.hint == f"swap {self.selected} {self.cursor}"

    def _paint_board(self, sharpen: bool) -> Canvas:
        state, places, look = self.state, self._places, self.look
        home = [self.peeking or state.is_right(frame) for frame in range(len(places))]
        pieces = [
            (place if home[frame] else places[state.pieces[frame]], place)
            for frame, place in enumerate(places)
        ]
        painter, manner = self._painter, (self._painter, self.peeking, self._clean)
        painter.prepare(pieces, sharpen, promptly=not self._has_frames_to_spare)
        last_manner, last_pieces, last = self._last_sharp
        is_alike = manner == last_manner
        canvas = last.copy() if is_alike else Canvas(*self._size)
        for frame, (source, place) in enumerate(pieces):
            if is_alike and state.pieces[frame] == last_pieces[frame]:
                continue
            painter.draw(canvas, source, place)
            if not self._clean and (self.peeking or not home[frame]):
                marks.edge(canvas, place, look)
            if not self._clean and state.is_right(frame):
                marks.tick(canvas, place, look)
        if not painter.blurred:
            self._last_sharp = (manner, state.pieces, canvas)
        return canvas

    def _with_selection(self, board: Canvas, place: Rect) -> Canvas:
        canvas = board.copy()
        if not self.peeking:
            marks.light(canvas, place)
        marks.outline(canvas, place, marks.SELECTED, self.look)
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
            self._painter.sketch(canvas, places[self.state.pieces[frame]], at)
