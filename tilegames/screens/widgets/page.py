"""Full-screen menus, some with a preview beside them."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from tilegames.engine.parts.real_time import TICK_SECONDS
from tilegames.screens.screen import Ui
from tilegames.screens.services.notices import Notice
from tilegames.screens.services.starter import Starter
from tilegames.screens.widgets.chrome import paint_notice, paint_title
from tilegames.screens.widgets.menu import MENU_KEYS, MenuScreen
from tilegames.screens.widgets.preview import Preview, Subject
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.palette import FAINT, MUTED, Style

_LARGEST_PREVIEW = (100, 34)
_SETTLING_SECONDS = 0.02
"""A preview loads just after the menu has answered its key."""


class Page(MenuScreen):
    """A menu in the middle of the screen, with the chosen item's help below."""

    title = ""
    subtitle = ""
    menu_width = 60

    def keys(self) -> Sequence[tuple[str, str]]:
        adjust = [("left right", "change")] if self.menu.current.adjust else []
        return (*MENU_KEYS, *adjust, ("=esc", "back"), ("quit", "quit"))

    def paint(self, canvas: Canvas) -> None:
        self.paint_body(canvas, self.paint_head(canvas), canvas.height - 2)
        paint_notice(canvas, Notice(self.menu.current.help, MUTED))
        self.paint_keys(canvas, self.keys())

    def paint_head(self, canvas: Canvas) -> int:
        """Returns the first row left for the body."""
        paint_title(canvas, self.title, self.subtitle)
        return 1

    def paint_body(self, canvas: Canvas, top: int, bottom: int) -> None:
        width = min(self.menu_width, canvas.width - 4)
        height = min(len(self.items()), bottom - top - 2)
        y = top + (bottom - top - height) // 2
        self.menu.paint(canvas, (canvas.width - width) // 2, y, width, height)


class PreviewPage(Page):
    menu_width = 29

    def __init__(self, ui: Ui, starter: Starter) -> None:
        super().__init__(ui)
        self.starter = starter
        self._new_preview = partial(Preview, ui, starter)
        self._preview: Preview | None = None

    @abstractmethod
    def preview(self) -> Subject:
        """What should be on show now."""

    def preview_title(self) -> str:
        return ""

    @property
    def tick_seconds(self) -> float | None:
        if self._preview and not self._preview.prepared:
            return _SETTLING_SECONDS
        return TICK_SECONDS if self._preview and self._preview.running else None

    @property
    def animating(self) -> bool:
        return bool(self._preview and self._preview.animating)

    def tick(self) -> None:
        if self._preview and self._preview.prepared:
            self._preview.tick()
        elif self._preview:
            self._preview.prepare()

    def press(self, key: Key, action: str) -> None:
        if self._preview:
            self._preview.rouse()
        super().press(key, action)

    def paint_body(self, canvas: Canvas, top: int, bottom: int) -> None:
        wanted = self.preview()
        if not self._preview or self._preview.subject != wanted:
            self._preview = self._new_preview(wanted)
        width = min(canvas.width - self.menu_width - 3, _LARGEST_PREVIEW[0])
        height = min(bottom - top, _LARGEST_PREVIEW[1])
        left = (canvas.width - self.menu_width - width - 1) // 2
        x, y = left + self.menu_width + 1, top + (bottom - top - height) // 2
        rows = min(len(self.items()), height - 2)
        self.menu.paint(canvas, left, y + (height - rows) // 2, self.menu_width, rows)
        self._preview.paint(canvas, x + 1, y + 1, width - 2, height - 2)
        canvas.box(x, y, width, height, Style(FAINT))
        if title := self.preview_title()[: width - 6]:
            canvas.text(x + 2, y, f" {title} ", Style(MUTED))
