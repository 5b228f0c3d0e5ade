"""The arrangement of a game on the screen."""

from collections.abc import Sequence
from itertools import compress, count
from operator import ne
from typing import Any, NamedTuple

from tilegames.engine.text import width as cells_wide
from tilegames.play.table import Player
from tilegames.screens.widgets.chrome import (
    PANEL_WIDTH,
    paint_notice,
    paint_title,
    stat_panel,
    stat_strip,
    wrap,
)
from tilegames.session.notices import Notice
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Mouse
from tilegames.ui.palette import BAD, BRIGHT, MUTED, TEXT, Style
from tilegames.ui.view import Look, Stat, View

_GAP = 2
_NOTHING = Canvas(0, 0)
_NARROWEST = 44
"""The narrowest terminal in which the key line and the dialogs fit."""
_NARROWEST_WITH_PANEL = 64
_USUAL_SIZE = (80, 24)


class Extras(NamedTuple):
    """What a screen shows of a game, besides the view's own stats and caption."""

    stars: Sequence[Stat] = ()
    """The targets for earning stars. If space is short, the view's stats are left out first."""
    stats: Sequence[Stat] = ()
    """Further stats, which are the first to be left out."""
    intro: Sequence[str] = ()
    """Sentences for the start of a game, such as its goal."""


_NO_EXTRAS = Extras()


class _Collage:
    """Combines several canvases into one, copying only the rows that changed since last time."""

    def __init__(self) -> None:
        self._layout: object = None
        self._canvas = Canvas(0, 0)
        self._sources: list[Canvas] = []

    def of(self, width: int, height: int, parts: Sequence[tuple[int, int, Canvas]]) -> Canvas:
        layout = (width, height, [(x, y, part.width, part.height) for x, y, part in parts])
        if layout != self._layout:
            self._layout, self._canvas = layout, Canvas(width, height)
            for x, y, part in parts:
                self._canvas.blit(x, y, part)
        else:
            for (x, y, part), source in zip(parts, self._sources, strict=True):
                for down in compress(count(), map(ne, part.rows, source.rows)):
                    self._canvas.put(x, y + down, part.rows[down])
        self._sources = [part.copy() for _, _, part in parts]
        return self._canvas


class GameLayout:
    """Places a game's view, its stats and its caption on the screen."""

    def __init__(self, player: Player[Any]) -> None:
        self.player = player
        self.view: View[Any] = player.table.match.game.view(player)
        self.panel_x = self.board_right = 0
        self.has_panel = False
        """Whether the stats are in a panel beside the board, rather than in a strip under it."""
        self.alert = Notice("")
        """A message that takes the place of the view's caption."""
        self._intro_as_caption = ""
        self._board = (0, 0, 0, 0)
        self._fitted_for: tuple[object, ...] = ()
        self._needs = (0, 0)
        self._collage = _Collage()
        self._appearance: object = None
        self._stats: Sequence[Stat] = ()
        self._caption = Notice("")

    def sync(self, look: Look, now: float) -> None:
        self.view.look = look
        self.view.sync(now)

    def fit(self, width: int, height: int) -> tuple[int, int]:
        """Lay out for a terminal of this size, and return the size that is needed."""
        view = self.view
        fitting = (width, height, view.look, view.options)
        if fitting != self._fitted_for:
            self._fitted_for = fitting
            self.has_panel = not view.wide and width >= _NARROWEST_WITH_PANEL
            self._needs = self._fit(width, height)
            if self.has_panel and self._needs[0] > width:
                self.has_panel = False
                self._needs = self._fit(width, height)
        return self._needs

    def ensure_fitted(self) -> None:
        """Call `fit` if it has not run yet. A view needs that, and a key may precede any frame."""
        if not self._fitted_for:
            self.fit(*_USUAL_SIZE)

    def _fit(self, width: int, height: int) -> tuple[int, int]:
        across, down = (PANEL_WIDTH + _GAP, 3) if self.has_panel else (0, 4)
        board_width, board_height = self.view.fit(max(1, width - across), max(1, height - down))
        return max(_NARROWEST, board_width + across), max(14, board_height + down)

    def paint(
        self, canvas: Canvas, aside: str, extras: Extras = _NO_EXTRAS, hidden: bool = False
    ) -> None:
        """Paint on a canvas of the size last given to `fit`."""
        view, room = self.view, canvas.height - (3 if self.has_panel else 4)
        board = view.draw()
        self._appearance, self._stats = view.appearance(), view.stats()
        stats, stars = (*self._stats, *extras.stats), tuple(extras.stars)
        gap = min(2 * _GAP, max(_GAP, canvas.width - board.width - PANEL_WIDTH - 2))
        beside = gap + PANEL_WIDTH if self.has_panel else 0
        x, y = (canvas.width - board.width - beside) // 2, (room - board.height) // 2
        self._board = (x, y + 1, board.width, board.height)
        self.board_right, self.panel_x = x + board.width, x + board.width + gap
        paint_title(canvas, self.player.table.match.game.about.title, view.subtitle(), aside)
        parts = [(x, y, _NOTHING if hidden else board)]
        if self.has_panel:
            panel = stat_panel(stats, stars, room) if stats or stars else _NOTHING
            panel_y = (room - panel.height) // 2
            parts.append((self.panel_x, panel_y, panel))
            canvas.blit(0, 1, self._collage.of(canvas.width, room, parts))
            spaces = [(self.panel_x, 1, PANEL_WIDTH, panel_y)]
            spaces.append((self.panel_x, 1 + panel_y + panel.height, PANEL_WIDTH, panel_y))
        else:
            strip = stat_strip(stats, stars, canvas.width, 2 if room - board.height > 1 else 1)
            canvas.blit(0, 1, self._collage.of(canvas.width, room + 1 - strip.height, parts))
            canvas.blit(0, canvas.height - 2 - strip.height, strip)
            spaces = [(0, 1, canvas.width, y)]
        self._intro_as_caption = " ".join(_paint_intro(canvas, extras.intro, spaces))

    def point(self, mouse: Mouse) -> None:
        left, top, width, height = self._board
        x, y = mouse.x - left, mouse.y - top
        if not (0 <= x < width and 0 <= y < height):
            return
        if mouse.kind == "release":
            self.view.mouse_released(x, y)
        else:
            self.view.point(x, y, mouse.kind == "click")

    def paint_caption(self, canvas: Canvas, covered: bool = False) -> None:
        """Draw the caption, unless `covered` by a notice, which might hide only part of it."""
        self._caption = self._present_caption()
        if not covered:
            paint_notice(canvas, self._caption)

    @property
    def unchanged(self) -> bool:
        """Whether the board, the stats and the caption are as they were last painted."""
        return (
            self.view.appearance() == self._appearance
            and self.view.stats() == self._stats
            and self._present_caption() == self._caption
        )

    def _present_caption(self) -> Notice:
        if self.player.refusal:
            return Notice(self.player.refusal, BAD)
        if self.alert.text:
            return self.alert
        caption = self.player.table.waiting or self.view.caption()
        return Notice(caption, TEXT) if caption else Notice(self._intro_as_caption, BRIGHT)


def _paint_intro(
    canvas: Canvas, sentences: Sequence[str], spaces: Sequence[tuple[int, int, int, int]]
) -> Sequence[str]:
    """Write sentences into empty boxes (x, y, width, height), and return those that did not fit."""
    left = list(sentences)
    for x, top, cells, rows in spaces:
        lines: list[tuple[str, Style]] = []
        while left and len(lines) + len(wrap(left[0], cells)) <= rows:
            style = Style(BRIGHT, bold=True) if len(left) == len(sentences) else Style(MUTED)
            lines += [(line, style) for line in wrap(left.pop(0), cells)]
            if len(spaces) > 1:
                break  # One sentence goes above the panel, and the next below it.
        for y, (line, style) in enumerate(lines, top + (rows - len(lines) + 1) // 2):
            canvas.text(x + (cells - cells_wide(line)) // 2, y, line, style)
    return left
