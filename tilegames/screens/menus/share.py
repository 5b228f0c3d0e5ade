"""The dialog that shows a daily result as text to share, and copies it to the clipboard."""

from collections.abc import Callable, Sequence

from tilegames.engine.text import width
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.chrome import ON_PANEL, QUIET_ON_PANEL, wrap
from tilegames.screens.widgets.dialog import Dialog
from tilegames.screens.widgets.menu import Item
from tilegames.session.notices import Notice
from tilegames.session.share import SQUARES, Share
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import BLUE, GREEN, MUTED, PANEL, RED, WHITE, YELLOW, Style

_DRAWN_AS = {
    "g": (GREEN, "#"),
    "w": (WHITE, "."),
    "y": (YELLOW, "+"),
    "b": (BLUE, "?"),
    "r": (RED, "x"),
}
"""For each kind of square, its colour and the symbol drawn when the symbols setting is on."""
_COPIED = "Copied, if your terminal allows it. It is also printed when you quit."


class ShareDialog(Dialog):
    """Shows the text to share, with a legend for its squares, and copies it to the clipboard."""

    title = "Share"

    def __init__(self, ui: Ui, share: Share, copy: Callable[[str], None]) -> None:
        super().__init__(ui)
        self._share = share
        copy("\n".join(share.lines()))

    def lines(self) -> Sequence[Notice]:
        return [Notice(_COPIED, MUTED)]

    def items(self) -> Sequence[Item]:
        return [Item("Done", self.dismiss)]

    def paint(self, canvas: Canvas) -> None:
        self.width = min(60, canvas.width)
        super().paint(canvas)

    def picture(self, rows: int) -> Canvas:
        room, squares = self.width - 4, self._share.squares
        heading, *rest = self._share.lines(emoji=False)
        lines = [heading, *([""] if squares else []), *(p for x in rest for p in wrap(x, room))]
        legend = [letter for letter in SQUARES if letter in squares]
        per_row = max(1, room // 16)
        top = len(lines) + 1 if legend else len(lines)
        page = Canvas(room, top - (-len(legend) // per_row), ON_PANEL)
        for y, line in enumerate(lines):
            page.text(0, y, line, ON_PANEL)
        for place, letter in enumerate(squares):
            self._paint_square(page, 3 * place, 1, letter)
        x = 0
        for place, letter in enumerate(legend):
            row, column = divmod(place, per_row)
            x, words = x if column else 0, SQUARES[letter][1]
            self._paint_square(page, x, top + row, letter)
            page.text(x + 3, top + row, words, QUIET_ON_PANEL)
            x += width(words) + 5
        return page

    def _paint_square(self, page: Canvas, x: int, y: int, letter: str) -> None:
        hue, symbol = _DRAWN_AS[letter]
        page.text(x, y, 2 * (symbol if self.prefs.look.symbols else "▇"), Style(hue.text, PANEL))
