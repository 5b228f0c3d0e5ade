"""Distortion on screen: the picture, the cursor, dragging and the animations."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from tilegames.api import MOVE, STEPS, Canvas, Seat, Stat, View, clock, numbers, palette, printable
from tilegames.games.distortion import marks, rules
from tilegames.games.distortion.board import BoardArt, Scene
from tilegames.games.distortion.frames import Rect, frame_at, step
from tilegames.games.distortion.picture import read_sharp
from tilegames.games.distortion.rules import Puzzle

WHOLE_SECONDS, SCRAMBLE_SECONDS = 1.0, 0.4
"""How long a new board shows the whole picture, and how long its pieces then take to scatter."""
SWAP_SECONDS = 0.24
SHINE_SECONDS = 2.0
FEW_CELLS = 600
"""The most cells that can be drawn in full detail at once, without a noticeable delay."""


class PuzzleView(View[Puzzle]):
    """One player's view of Distortion: the cursor, picked piece, animations and captions."""

    wide = stays_clear = True

    def __init__(self, player: Seat[Puzzle]) -> None:
        super().__init__(player)
        self.selected: int | None = None
        """The index of the frame whose piece the player has picked, or None."""
        self.peeking = False
        self._move_cursor((self.state.picture.width // 2, self.state.picture.height // 2))
        self._placed = self.state.placed
        self._sharp_copy = read_sharp(player.setup.boards[0])
        self._tip = printable(player.setup.boards[0].note("tip"))
        self._art = BoardArt(self.state, self._sharp_copy, (1, 1), self.look)
        self._is_new = bool(player.seats) and not (self.tick or self.state.swaps)
        """True until the opening animation starts."""
        self._swapped: Sequence[int] = ()
        self._drag_start: tuple[int, int] | None = None
        """The cell at which the mouse button went down, while it is held."""

    def fit(self, width: int, height: int) -> tuple[int, int]:
        picture, frames = self.state.picture, self.state.frames
        scale = min(width / picture.width, 2 * height / picture.height)
        # Every piece needs at least one cell of the screen.
        columns = ceil(picture.width / min(frame.width for frame in frames))
        rows = ceil(picture.height / min(frame.height for frame in frames))
        columns = max(columns, min(width, 4), round(picture.width * scale))
        rows = max(rows, min(height, 2), round(picture.height * scale / 2))
        self._art = BoardArt(self.state, self._sharp_copy, (columns, rows), self.look)
        if self._is_new:
            self._is_new = False
            self.animate("opening", WHOLE_SECONDS + self._scramble_seconds)
        self._start_sharpening()
        return columns, rows

    def press(self, action: str) -> None:
        """Handle a key.

        If the solved picture is being shown, a key hides it, unless a piece is picked.
        """
        self.stop("opening")
        self._drag_start = None
        if action == "peek":
            self.stop("swap")
            self._set_peeking(not self.peeking)
            return
        was_bare = self._shows_bare_picture
        if was_bare:
            self._set_peeking(False)
        if action in STEPS:
            self._move_cursor(step(self.state.frames, self._point, STEPS[action]))
        elif action == "act" and not was_bare:
            self._choose(self.cursor)

    def point(self, x: int, y: int, click: bool) -> None:
        frame = frame_at(self._art.places, x, y)
        if frame is None:
            return
        self._move_cursor(self.state.frames[frame].centre)
        if click:
            can_drag = self.selected in (None, frame) and not self._shows_bare_picture
            if not self.repeats_click(x, y):
                self.press("act")
            self._drag_start = (x, y) if can_drag else None

    def mouse_released(self, x: int, y: int) -> None:
        start, self._drag_start = self._drag_start, None
        # Treat a movement of one cell as a click, so that a slip does not cost a swap.
        if start is None or abs(x - start[0]) + abs(y - start[1]) <= 1:
            return
        source, target = frame_at(self._art.places, *start), frame_at(self._art.places, x, y)
        if source is not None and target is not None and source != target:
            self._move_cursor(self.state.frames[target].centre)
            self.player.play(rules.command(source, target))

    def changed(self, before: Puzzle) -> None:
        self.selected, self.peeking, self._drag_start = None, False, None
        self._placed = self.state.placed
        pairs = enumerate(zip(before.pieces, self.state.pieces, strict=True))
        self._swapped = [frame for frame, (was, now) in pairs if was != now]
        self.stop_all_animations()
        if len(self._swapped) == 2 and self._has_fast_frames:
            self.animate("swap", SWAP_SECONDS)
        if self.state.whole:
            self.animate("shine", SHINE_SECONDS)
        self._start_sharpening()

    def hinted(self) -> None:
        self.stop("opening")
        self.selected, home = numbers(self.hint)
        self._move_cursor(self.state.frames[home].centre)
        self._set_peeking(False)

    def draw(self) -> Canvas:
        if (progress := self.progress("opening")) is not None:
            return self._draw_opening(progress * (WHOLE_SECONDS + self._scramble_seconds))
        canvas = self._board(self.peeking, self._shows_bare_picture)
        if self.selected is not None:
            picked = partial(self._with_selection, canvas, self._art.places[self.selected])
            canvas = self.layer("picked", (canvas, self.selected), picked)
        canvas = canvas.copy()
        if (progress := self.progress("swap")) is not None:
            one, other = self._swapped
            self._art.draw_flights(canvas, self.state, [(one, other), (other, one)], progress)
        elif (progress := self.progress("shine")) is not None:
            marks.shine(canvas, progress)
        if self.player.seats and not self._shows_bare_picture and self.cursor != self.selected:
            place = self._art.places[self.cursor]
            if self._is_on_hint:
                marks.outline(canvas, place, marks.HINT, self.look)
            marks.brackets(canvas, place, self.look)
        return canvas

    def stats(self) -> Sequence[Stat]:
        state = self.state
        ink = palette.GOOD if state.whole else palette.ACCENT
        in_place = f"In place ({marks.tick_sign(self.look)})"
        return (
            Stat(in_place, f"{self._placed}/{len(state.frames)}", ink),
            Stat("Swaps", str(state.swaps)),
            Stat("Time", clock(self.tick)),
        )

    def caption(self) -> str:
        if self.state.whole or not self.player.seats:
            return ""
        if self._shows_bare_picture:
            return "This is the whole picture. Any key goes back."
        if self.peeking:
            return "Pick the place where your piece belongs."
        if self._is_on_hint:
            return "Hint: the picked piece belongs at the cursor."
        if self.selected is not None:
            return "Now pick the piece to swap it with."
        if not self.state.swaps:
            return self._tip  # If the tip is "", the screen shows the game's goal instead.
        if self._placed:
            return f"Pick a piece to move. {marks.tick_sign(self.look)} means it is in place."
        return "Pick a piece to move."

    def keys(self) -> Sequence[tuple[str, str]]:
        if self._shows_bare_picture:
            return (("peek", "back"),) if self.peeking else ()
        act = {None: "pick", self.cursor: "let go"}.get(self.selected, "swap")
        return ((MOVE, "move"), ("act", act), ("peek", "back" if self.peeking else "peek"))

    @property
    def _has_fast_frames(self) -> bool:
        """Whether the screen redraws often enough to animate a swap. On a server it does not."""
        return 4 * self.look.frame_seconds <= SWAP_SECONDS

    @property
    def _scramble_seconds(self) -> float:
        return SCRAMBLE_SECONDS if self._has_fast_frames else 0

    @property
    def _shows_bare_picture(self) -> bool:
        """Whether a peek or a win shows the picture whole, with no marks on it."""
        return self.selected is None if self.peeking else self.state.whole

    @property
    def _is_on_hint(self) -> bool:
        return self.selected is not None and self.hint == rules.command(self.selected, self.cursor)

    def _move_cursor(self, point: tuple[int, int]) -> None:
        """Move the cursor. It is stored as a point, so that a step back returns the same way."""
        self._point = point
        self.cursor = frame_at(self.state.frames, *point) or 0

    def _choose(self, frame: int) -> None:
        first, self.selected = self.selected, None
        self._set_peeking(False)
        if first is None:
            self.selected = frame
        elif first != frame:
            self.player.play(rules.command(first, frame))

    def _set_peeking(self, peeking: bool) -> None:
        if peeking != self.peeking:
            self.peeking = peeking
            self._start_sharpening()

    def _start_sharpening(self) -> None:
        """Start drawing in detail: first the whole picture if shown, then the mixed pieces."""
        art, scenes = self._art, [Scene(self.state)]
        if self.peeking or self.progress("opening") is not None:
            scenes.insert(0, Scene(self.state, whole=True))
        cells, steps = art.prepare(scenes), art.sharpen(scenes)
        # Finish at once for a small preview, and on a server, to avoid sending each swap twice.
        is_urgent = art.size[0] * art.size[1] <= FEW_CELLS or not self._has_fast_frames
        is_done = not cells or (is_urgent and cells <= FEW_CELLS)
        if is_done:
            list(steps)
        # Replace any unfinished sharpening of the previous position.
        if not is_done or self.working("sharpen"):
            self.work("sharpen", steps)

    def _board(self, whole: bool, clean: bool) -> Canvas:
        art, scene = self._art, Scene(self.state, whole, clean)
        return self.layer("board", (art, art.version, scene), partial(art.paint, scene))

    def _with_selection(self, board: Canvas, place: Rect) -> Canvas:
        canvas = board.copy()
        if not self.peeking:
            marks.lighten(canvas, place)
        marks.outline(canvas, place, marks.SELECTED, self.look)
        return canvas

    def _draw_opening(self, seconds: float) -> Canvas:
        if seconds <= WHOLE_SECONDS or not self._scramble_seconds:
            return self._board(whole=True, clean=True)
        canvas, progress = Canvas(*self._art.size), (seconds - WHOLE_SECONDS) / SCRAMBLE_SECONDS
        flights = [(piece, frame) for frame, piece in enumerate(self.state.pieces)]
        self._art.draw_flights(canvas, self.state, flights, progress)
        return canvas
