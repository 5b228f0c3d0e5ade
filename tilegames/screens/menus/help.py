"""The help page: a game's rules, and its keys as the player has bound them."""

import re

from tilegames.engine.about import About
from tilegames.engine.text import shorten
from tilegames.engine.text import width as cells_wide
from tilegames.screens.screen import Screen, Ui
from tilegames.screens.widgets.chrome import paint_title, wrap
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.keymap import STEPS, key_name
from tilegames.ui.palette import ACCENT, BRIGHT, MUTED, TEXT, Style

_WIDEST = 76
_TWO_COLUMNS = 70


class Help(Screen):
    """A scrolling page with a game's goal, rules and keys."""

    def __init__(self, ui: Ui, about: About) -> None:
        super().__init__(ui)
        self._game = about
        self._scroll = 0

    def press(self, key: Key, action: str) -> None:
        if action in STEPS:
            self._scroll += STEPS[action][1]
        elif action == "quit" and "quit" not in self._game.omits:
            self.router.quit()
        else:
            self.dismiss()

    def point(self, mouse: Mouse) -> None:
        self._scroll += {"up": -1, "down": 1}.get(mouse.kind, 0)
        if mouse.kind == "click":
            self.dismiss()

    def minimum(self, width: int, height: int) -> tuple[int, int]:
        return (44, 14)

    def paint(self, canvas: Canvas) -> None:
        room = canvas.height - 2
        page = self._page(min(_WIDEST, canvas.width - 2), spaced=True)
        if page.height > room:
            page = self._page(page.width, spaced=False)
        self._scroll = max(0, min(self._scroll, page.height - room))
        top = 1 + max(0, room - page.height) // 2
        canvas.blit((canvas.width - page.width) // 2, top - self._scroll, page)
        paint_title(canvas, self._game.title, "Rules and keys")
        scroll = [("up down", "scroll")] if page.height > room else []
        self.paint_keys(canvas, [*scroll, ("=esc", "back")])

    def _page(self, width: int, spaced: bool) -> Canvas:
        keymap, ascii = self.prefs.keymap(self._game), self.prefs.look.ascii
        goal = wrap(self._game.goal, width) if self._game.goal else []
        lines = [*goal, ""] if goal and spaced else [*goal]
        in_force, other = ("hold: ", "tap: ") if self.prefs.look.hold else ("tap: ", "hold: ")
        for rule in self._game.rules:
            if rule.startswith(other):
                continue
            text = re.sub(
                r"\{([\w -]+)\}",
                lambda found: keymap.name(found[1], ascii),
                rule.removeprefix(in_force),
            )
            first, *rest = wrap(text, width - 2) or [""]
            lines += [f"• {first}", *(f"  {line}" for line in rest)]
            if spaced:
                lines.append("")
        keys = self._keys()
        name_width = max(cells_wide(name) for name, _ in keys)
        columns = 2 if width >= _TWO_COLUMNS else 1
        rows = -(-len(keys) // columns)
        top = len(lines) if spaced else len(lines) + 1
        credit = wrap(self._game.credit, width)
        page = Canvas(width, top + rows + 1 + len(credit))
        for y, line in enumerate(lines):
            page.text(0, y, line, Style(BRIGHT, bold=True) if y < len(goal) else Style())
        for index, (name, label) in enumerate(keys):
            x, y = index // rows * (width // columns), top + index % rows
            x = page.text(x + name_width - cells_wide(name), y, name, Style(ACCENT, bold=True))
            page.text(x + 2, y, shorten(label, width // columns - name_width - 2), Style(TEXT))
        for y, line in enumerate(credit, top + rows + 1):
            page.centre(y, line, Style(MUTED))
        return page

    def _keys(self) -> list[tuple[str, str]]:
        keymap, ascii = self.prefs.keymap(self._game), self.prefs.look.ascii
        names: dict[str, list[str]] = {}
        for control in keymap.controls.values():
            if not control.action.startswith("wasd-"):
                bound = [*control.keys]
                if twin := keymap.controls.get(f"wasd-{control.action}"):
                    bound += twin.keys
                row = " ".join(key_name(key, ascii) for key in bound)
                names.setdefault(control.label, []).append(row)
        keys = [  # Controls with the same label, such as the digits, share a line.
            (f"{rows[0]} to {rows[-1]}" if len(rows) > 2 else " ".join(rows), label)
            for label, rows in names.items()
        ]
        return [*keys, ("^C", "leave at once"), ("^Z ^L", "suspend, repaint")]
