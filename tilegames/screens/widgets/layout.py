"""The arrangement of a game on the screen."""

from collections.abc import Sequence
from itertools import compress, count
from operator import ne
from typing import Any

from tilegames.play.table import Player
from tilegames.screens.widgets.chrome import (
    PANEL_WIDTH,
    paint_notice,
    paint_title,
    stat_panel,
    stat_strip,
)
from tilegames.session.notices import Notice
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Mouse
from tilegames.ui.palette import BAD, MUTED
from tilegames.ui.view import Look, Stat, View

_GAP = 2
_NOTHING = Canvas(0, 0)
_NARROWEST = 44
"""Below this, the key line and the dialogs do not fit."""
_NARROWEST_WITH_PANEL = 64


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
        """The stats are in a panel beside the board. If not, they are in a strip under it."""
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

    def _fit(self, width: int, height: int) -> tuple[int, int]:
        across, down = (PANEL_WIDTH + _GAP, 3) if self.has_panel else (0, 4)
        board_width, board_height = self.view.fit(max(1, width - across), max(1, height - down))
        return max(_NARROWEST, board_width + across), max(14, board_height + down)

    def paint(
        self, canvas: Canvas, aside: str, more_stats: Sequence[Stat] = (), hidden: bool = False
    ) -> None:
        """Paint on a canvas of the size last given to `fit`."""
        view, room = self.view, canvas.height - 4 + self.has_panel
        board = view.draw()
        self._appearance, self._stats = view.appearance(), view.stats()
        stats = (*self._stats, *more_stats)
        gap = min(2 * _GAP, max(_GAP, canvas.width - board.width - PANEL_WIDTH - 2))
        beside = (gap + PANEL_WIDTH) * self.has_panel
        x = (canvas.width - board.width - beside) // 2
        y = 1 + (room - board.height) // 2
        self._board, self.panel_x = (x, y, board.width, board.height), x + board.width + gap
        self.board_right = x + board.width
        paint_title(canvas, self.player.table.match.game.about.title, view.subtitle(), aside)
        if not self.has_panel:
            strip = stat_strip(stats, canvas.width, 1 + (room - board.height > 1))
            parts = [(x, y - 1, _NOTHING if hidden else board)]
            canvas.blit(0, 1, self._collage.of(canvas.width, room + 1 - strip.height, parts))
            canvas.blit(0, canvas.height - 2 - strip.height, strip)
        else:
            panel = stat_panel(stats, room) if stats else _NOTHING
            panel_at = (self.panel_x, (room - panel.height) // 2, panel)
            parts = [(x, y - 1, _NOTHING if hidden else board), panel_at]
            canvas.blit(0, 1, self._collage.of(canvas.width, room, parts))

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
        """Draw the caption, unless it is `covered` by a notice, which may have fewer lines."""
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
        return Notice(self.player.table.waiting or self.view.caption(), MUTED)
