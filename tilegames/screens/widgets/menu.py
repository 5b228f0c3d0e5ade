"""A list to choose from, by keys or mouse."""

from bisect import bisect
from collections.abc import Callable, Collection, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

from tilegames.engine.text import pad, shorten
from tilegames.engine.text import width as cells_wide
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.keymap import STEPS
from tilegames.ui.palette import ACCENT, MUTED, PAGE, TEXT, Ink, Style

T = TypeVar("T")

CHOSEN = Style(PAGE, ACCENT, bold=True, standout=True)
MENU_KEYS = (("up down", "choose"), ("=enter", "select"))
_JUMPS = {"pgup": -10, "pgdown": 10, "home": -10_000, "end": 10_000}


class Item(NamedTuple):
    """One row of a menu. A row with neither `choose` nor `adjust` is a heading or a gap."""

    label: str = ""
    choose: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    help: str = ""
    ink: Ink = MUTED
    """The colour of the value."""
    brief: tuple[str, str] | None = None
    """A shorter label and value, used if the full ones do not fit."""

    @property
    def selectable(self) -> bool:
        return bool(self.choose or self.adjust)


GAP = Item()


class FormAction(NamedTuple):
    """An entry, such as "Offer this race", that replaces "Start a new game" on the options page."""

    label: str
    then: Callable[[], object]
    fixed: Collection[str] = ()
    """The names of the options that the page hides, so that the player cannot change them."""
    extras: Callable[[], Sequence[Item]] = tuple


def cycle(values: Sequence[T], value: T, step: int) -> T:
    """The value that is `step` places after `value` in `values`, wrapping round at the ends."""
    return values[(values.index(value) + step) % len(values)] if value in values else values[0]


class Menu:
    """A scrolling list of items, one of which is chosen."""

    def __init__(self, items: Callable[[], Sequence[Item]], index: int = 0) -> None:
        """`items` is called for every key and frame, so the menu always shows present values."""
        self.items = items
        self.index = index
        self._top = 0
        self._place = (0, 0, 0, 0)
        self._across: dict[int, int] = {}
        """After `paint_across`, the index of the item in each screen column. Otherwise empty."""

    @property
    def current(self) -> Item:
        items = self.items()
        self._move(items, 0)
        return items[self.index] if items else GAP

    def press(self, key: Key, action: str) -> bool:
        """Handle a key, and return whether the menu used it."""
        across, down = STEPS.get(action, (0, _JUMPS.get(key.name, 0)))
        item = self.current
        if down or (across and self._across):
            self._move(self.items(), down or across)
        elif across:
            if item.adjust:
                item.adjust(across)
        elif action == "act" or key.name == "enter":
            self._activate(item)
        else:
            return False
        return True

    def point(self, mouse: Mouse) -> None:
        x, y, width, height = self._place
        items = self.items()
        index = self._across.get(mouse.x, len(items)) if self._across else self._top + mouse.y - y
        inside = x <= mouse.x < x + width and y <= mouse.y < y + height and index < len(items)
        if mouse.kind in ("up", "down"):
            self._move(items, -1 if mouse.kind == "up" else 1, wrap=False)
        elif inside and items[index].selectable and mouse.kind in ("hover", "click"):
            self.index, item = index, items[index]
            if mouse.kind == "click":
                self._click(item, x + width - 1 - mouse.x)

    def paint(
        self, canvas: Canvas, x: int, y: int, width: int, height: int, bg: Ink = PAGE
    ) -> None:
        items = self.items()
        self._move(items, 0)
        self._place, self._across, margin = (x, y, width, height), {}, 1 if height > 2 else 0
        self._top = min(max(self._top, self.index - height + 1 + margin), self.index - margin)
        self._top = max(0, min(self._top, len(items) - height))
        has_arrows = any(item.adjust for item in items)
        for row, item in enumerate(items[self._top : self._top + height]):
            chosen = self._top + row == self.index and item.selectable
            if has_arrows and not item.adjust:
                item = item._replace(value=f"{item.value}  ")
            _paint_item(canvas, x, y + row, width, item, chosen, bg)
        if self._top:
            canvas.text(x + width, y, "↑", Style(ACCENT, bg))
        if self._top + height < len(items):
            canvas.text(x + width, y + height - 1, "↓", Style(ACCENT, bg))

    def paint_across(self, canvas: Canvas, y: int) -> None:
        """Paint the labels in one line, which scrolls sideways."""
        items = self.items()
        self._move(items, 0)
        ends = list(accumulate((cells_wide(item.label) + 3 for item in items), initial=0))
        room, self._top = canvas.width - 4, min(self._top, self.index)
        while self._top < self.index and ends[self.index + 1] - ends[self._top] > room:
            self._top += 1
        last = bisect(ends, ends[self._top] + room) - 1
        left = (canvas.width - ends[last] - ends[self._top]) // 2
        self._place, self._across = (0, y, canvas.width, 1), {}
        for index in range(self._top, last):
            mark, style = ("›", CHOSEN) if index == self.index else (" ", Style(TEXT))
            end = canvas.text(left + ends[index], y, f"{mark} {items[index].label} ", style)
            self._across.update(dict.fromkeys(range(left + ends[index], end), index))
        if self._top:
            canvas.text(0, y, "←", Style(ACCENT))
        if last < len(items):
            canvas.text(canvas.width - 1, y, "→", Style(ACCENT))

    def _move(self, items: Sequence[Item], step: int, wrap: bool = True) -> None:
        choices = [index for index, item in enumerate(items) if item.selectable]
        if not choices:
            self.index = 0
            return
        place = min(sum(index < self.index for index in choices), len(choices) - 1) + step
        if wrap and abs(step) == 1:
            place %= len(choices)
        self.index = choices[min(max(place, 0), len(choices) - 1)]

    def _click(self, item: Item, from_right: int) -> None:
        on_left_arrow = abs(from_right - cells_wide(item.value) - 4) <= 1
        if item.adjust and (on_left_arrow or from_right <= 2):
            item.adjust(-1 if on_left_arrow else 1)
        else:
            self._activate(item)

    @staticmethod
    def _activate(item: Item) -> None:
        if item.choose:
            item.choose()
        elif item.adjust:
            item.adjust(1)


def _paint_item(
    canvas: Canvas, x: int, y: int, width: int, item: Item, chosen: bool, bg: Ink
) -> None:
    if item.brief and cells_wide(item.label + item.value) + 4 > width:
        item = item._replace(label=item.brief[0], value=item.brief[1])
    room = width - cells_wide(item.label) - (8 if item.adjust else 4)
    value = shorten(item.value, max(width // 2, room))
    if item.adjust:
        value = f"‹ {value} ›" if chosen else f"{value}  "
    label = shorten(item.label, width - cells_wide(value) - 4)
    if chosen:
        canvas.text(x, y, pad(f"› {label}", width - cells_wide(value) - 1) + f"{value} ", CHOSEN)
    else:
        canvas.text(x + 2, y, label, Style(TEXT if item.selectable else MUTED, bg))
        canvas.text(x + width - cells_wide(value) - 1, y, value, Style(item.ink, bg))
