"""Full-screen menus, some with a preview beside them."""

from abc import abstractmethod
from collections.abc import Sequence

from tilegames.screens.screen import Ui
from tilegames.screens.widgets.chrome import paint_notice, paint_title
from tilegames.screens.widgets.dialog import MenuScreen
from tilegames.screens.widgets.menu import MENU_KEYS
from tilegames.screens.widgets.preview import BoardPreview, PreviewRequest
from tilegames.session.jobs import Jobs
from tilegames.session.notices import Notice
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.palette import MUTED

_LARGEST_PREVIEW = (100, 34)
_NARROWEST_PREVIEW = 28
_ROOM_FOR_HELP = 70
"""The least screen width at which an item's help takes one row instead of two."""


class Page(MenuScreen):
    """A menu in the middle of the screen, with the chosen item's help below."""

    title = ""
    subtitle = ""
    aside = ""
    """The text at the right-hand end of the title bar."""
    menu_width = 60

    def keys(self) -> Sequence[tuple[str, str]]:
        adjust = [("left right", "change")] if self.menu.current.adjust else []
        return (*MENU_KEYS, *adjust, ("=esc", "back"), ("quit", "quit"))

    def paint(self, canvas: Canvas) -> None:
        help_rows = 1 if canvas.width >= _ROOM_FOR_HELP else 2
        self.paint_body(canvas, self.paint_head(canvas), canvas.height - 1 - help_rows)
        paint_notice(canvas, Notice(self.menu.current.help, MUTED))
        self.paint_keys(canvas, self.keys())

    def paint_head(self, canvas: Canvas) -> int:
        """Paint the title bar, and return the first row that is left for the body."""
        paint_title(canvas, self.title, self.subtitle, self.aside)
        return 1

    def paint_body(self, canvas: Canvas, top: int, bottom: int) -> None:
        width = min(self.menu_width, canvas.width - 4)
        height = min(len(self.items()), bottom - top - 2)
        y = top + (bottom - top - height) // 2
        self.menu.paint(canvas, (canvas.width - width) // 2, y, width, height)


class PreviewPage(Page):
    """A page with its menu on the left and, if there is room, a game's board on the right."""

    menu_width = 29

    def __init__(self, ui: Ui, jobs: Jobs) -> None:
        super().__init__(ui)
        self.preview = BoardPreview(ui, jobs, self.work)
        self._has_room = True

    @abstractmethod
    def preview_request(self) -> PreviewRequest | None:
        """What the preview should show now."""

    @property
    def tick_seconds(self) -> float | None:
        return self.preview.tick_seconds

    @property
    def animating(self) -> bool:
        return self._has_room and self.preview.animating

    def tick(self) -> None:
        self.preview.tick()

    def press(self, key: Key, action: str) -> None:
        self.preview.restart_autoplay()
        super().press(key, action)

    def paint_menu(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        rows = min(len(self.items()), height - 2)
        self.menu.paint(canvas, x, y + (height - rows) // 2, width, rows)

    def paint_body(self, canvas: Canvas, top: int, bottom: int) -> None:
        width = min(canvas.width - self.menu_width - 3, _LARGEST_PREVIEW[0])
        height = min(bottom - top, _LARGEST_PREVIEW[1])
        y = top + (bottom - top - height) // 2
        self._has_room, request = width >= _NARROWEST_PREVIEW, self.preview_request()
        # Load a still preview even with no room to draw it, because the map shows that board's par.
        self.preview.show(None if request and request.live and not self._has_room else request)
        if not self._has_room:
            alone = min(canvas.width - 4, self.menu_width + 10)
            self.paint_menu(canvas, (canvas.width - alone) // 2, y, alone, height)
            return
        left = (canvas.width - self.menu_width - width - 1) // 2
        self.paint_menu(canvas, left, y, self.menu_width, height)
        self.paint_preview(canvas, left + self.menu_width + 1, y, width, height)

    def paint_preview(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        self.preview.paint(canvas, x, y, width, height)
