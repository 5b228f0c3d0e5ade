"""Small boxes that open over another screen."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tilegames.engine.text import pad
from tilegames.engine.text import width as cells_wide
from tilegames.screens.screen import Screen, Ui
from tilegames.screens.widgets.chrome import ON_PANEL, QUIET_ON_PANEL, wrap
from tilegames.screens.widgets.menu import CHOSEN, MENU_KEYS, Item, Menu
from tilegames.session.notices import Notice
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.lineedit import LineEdit
from tilegames.ui.palette import ACCENT, BRIGHT, PANEL, RAISED, Ink, Style


def paint_box(
    canvas: Canvas, x: int, y: int, width: int, height: int, title: str, ink: Ink = ACCENT
) -> None:
    canvas.fill(x, y, width, height, ON_PANEL)
    canvas.box(x, y, width, height, Style(ink, PANEL))
    canvas.text(
        x + (width - cells_wide(title) - 2) // 2, y, f" {title} ", Style(ink, PANEL, bold=True)
    )


def paint_line(canvas: Canvas, x: int, y: int, width: int, line: LineEdit) -> None:
    """Draw a line being typed, scrolled so that its caret shows."""
    start = canvas.text(x, y, line.prompt, Style(ACCENT, RAISED, bold=True))
    room = width - (start - x)
    text, caret = line.shown(room)
    canvas.text(start, y, pad(text, room), Style(BRIGHT, RAISED))
    canvas.text(start + caret, y, line.under_caret, CHOSEN)


class MenuScreen(Screen):
    """A screen whose keys and mouse events go to one menu."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.menu = Menu(self.items)

    @abstractmethod
    def items(self) -> Sequence[Item]: ...

    @property
    def uses_hover(self) -> bool:
        return True

    def press(self, key: Key, action: str) -> None:
        if not self.menu.press(key, action):
            super().press(key, action)

    def point(self, mouse: Mouse) -> None:
        self.menu.point(mouse)


class Dialog(MenuScreen):
    """A box with a title, a few lines of text and a menu."""

    overlay = True
    title = ""
    ink = ACCENT
    width = 32

    def lines(self) -> Sequence[Notice]:
        return ()

    def keys(self) -> Sequence[tuple[str, str]]:
        return (*MENU_KEYS, ("=esc", "back"))

    def place(self, canvas: Canvas, height: int) -> tuple[int, int]:
        return (canvas.width - self.width) // 2, max(1, (canvas.height - height) // 2)

    def picture(self, rows: int) -> Canvas | None:
        """A picture to show above the text, at most `rows` high."""
        return None

    def paint(self, canvas: Canvas) -> None:
        inset = 2 if self.width > 24 else 1
        room = self.width - 2 * inset
        lines = [(part, ink) for text, ink in self.lines() for part in wrap(text, room)]
        head = 2 + len(lines) + bool(lines)
        picture = self.picture(canvas.height - head - 4 - min(len(self.items()), 5))
        top = 2 + (picture.height + (picture.height > 1) if picture else 0)
        head += top - 2
        rows = min(len(self.items()), canvas.height - head - 4)
        x, y = self.place(canvas, head + rows + 2)
        paint_box(canvas, x, y, self.width, head + rows + 2, self.title, self.ink)
        if picture:
            canvas.blit(x + (self.width - picture.width) // 2, y + 2, picture)
        for row, (text, ink) in enumerate(lines, y + top):
            canvas.text(
                x + (self.width - cells_wide(text)) // 2, row, text, Style(ink, PANEL, bold=True)
            )
        self.menu.paint(canvas, x + inset, y + head, room, rows, PANEL)
        self.paint_keys(canvas, self.keys())


class Question(Dialog):
    """A dialog with a menu of answers. It closes, and then calls the chosen answer's function."""

    width = 44

    def __init__(
        self, ui: Ui, title: str, text: str, answers: Mapping[str, Callable[[], object]]
    ) -> None:
        super().__init__(ui)
        self.title, self._text, self._answers = title, text, answers

    def lines(self) -> Sequence[Notice]:
        return [Notice(self._text)]

    def items(self) -> Sequence[Item]:
        return [Item(label, partial(self._answer, label)) for label in self._answers]

    def _answer(self, label: str) -> None:
        self.dismiss()
        self._answers[label]()


class Prompt(Screen):
    """A box that asks for a line of text."""

    overlay = True
    more_keys: Sequence[tuple[str, str]] = ()

    def __init__(
        self,
        ui: Ui,
        title: str,
        help: str,
        then: Callable[[str], object],
        text: str = "",
        limit: int = 400,
    ) -> None:
        super().__init__(ui)
        self._title, self.help, self._then = title, help, then
        self.line = LineEdit(" ", limit)
        self.line.set(text)

    @property
    def takes_text(self) -> bool:
        return True

    def press(self, key: Key, action: str) -> None:
        if key.name in ("enter", "esc"):
            self.dismiss()
        if key.name == "enter":
            self._then(self.line.take())
        self.line.press(key)

    def paint(self, canvas: Canvas) -> None:
        width = min(56, canvas.width)
        help = wrap(self.help, width - 6)[:8]
        x, y = (canvas.width - width) // 2, (canvas.height - len(help) - 6) // 2
        paint_box(canvas, x, y, width, len(help) + 6, self._title)
        paint_line(canvas, x + 3, y + 2, width - 6, self.line)
        for row, text in enumerate(help, y + 4):
            canvas.text(x + 3, row, text, QUIET_ON_PANEL)
        self.paint_keys(
            canvas,
            (*self.more_keys, ("=enter", "accept"), ("=ctrl-u", "clear"), ("=esc", "cancel")),
        )
