"""Connects one viewer's screens to the main loop, and creates the services that they use."""

from collections.abc import Callable
from typing import Any

from tilegames.engine.errors import InputError
from tilegames.screens.screen import Screen
from tilegames.screens.widgets.chrome import paint_notice
from tilegames.screens.wiring import Wiring
from tilegames.session.jobs import Jobs
from tilegames.session.notices import Notices
from tilegames.session.preferences import Preferences
from tilegames.storage.settings import Settings
from tilegames.storage.store import Store
from tilegames.storage.worker import IoWorker
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import (
    HAS_RELEASES,
    UNESC,
    WIDE_LINES,
    Event,
    Focus,
    InputModes,
    Key,
    Mouse,
    Release,
)
from tilegames.ui.loop import LoopCallbacks
from tilegames.ui.palette import ACCENT, TEXT, Style
from tilegames.ui.view import DOUBLE_CLICK_SECONDS, Look

_LONGEST_REPEAT_SECONDS = 0.12


class Arcade:
    """One viewer's stack of screens. It passes them events and ticks, and paints them."""

    def __init__(
        self,
        store: Store,
        worker: IoWorker,
        terminal: Look,
        clock: Callable[[], float],
        remote: bool = False,
    ) -> None:
        """A `remote` viewer is connected to a server, and may not open the server's files."""
        self.driver, self.post = LoopCallbacks(), worker.post
        self.notices = Notices(clock, self._wake)
        jobs = Jobs(worker, lambda step: self.driver.attempt(step), self.notices.report)
        self.prefs = Preferences(terminal, store.settings, jobs, over_ssh=remote)
        self.go = Wiring(
            store, jobs, self.prefs, self.notices, clock, self._wake, self._copy, remote
        )
        self.ui, self.router, self.starter = self.go.ui, self.go.ui.router, self.go.starter
        self.store, self._stack = store, self.router.stack
        self._cramped = False
        self._height = 0
        self._reports_releases = False
        """Whether the last frame asked the terminal to report key releases."""
        self._around_escape: tuple[list[Screen], list[Screen]] | None = None
        """The stack of screens before and after the last key press, if that key was Esc."""
        self._clock = clock
        self._last_key = ("", 0.0)
        self._last_click: tuple[Mouse, float, Screen] | None = None

    def load_settings(self, overrides: dict[str, Any]) -> None:
        """Read the player's settings. `overrides` come from flags, and are not stored."""
        settings = Settings()
        try:
            settings = self.store.settings.read() if self.store.settings else settings
        except (InputError, OSError) as error:
            self.notices.report(error)
        self.prefs.use(settings._replace(**overrides))

    @property
    def look(self) -> Look:
        return self.prefs.look

    @property
    def theme(self) -> str:
        return self.prefs.settings.theme

    @property
    def closed(self) -> bool:
        return not self._stack

    @property
    def tick_seconds(self) -> float | None:
        ticking = self._ticking()
        return ticking.tick_seconds if ticking else None

    @property
    def game_name(self) -> str:
        return about.name if self._stack and (about := self._stack[-1].about) else ""

    @property
    def input_modes(self) -> InputModes:
        prefs = self.prefs
        return InputModes(
            mouse=prefs.settings.mouse == "on",
            hover=bool(self._stack) and self._stack[-1].uses_hover,
            focus=any(screen.activity for screen in self._stack),
            releases=self._reports_releases,
            asks_for_releases=prefs.wants_hold,
        )

    @property
    def animating(self) -> bool:
        return not self._cramped and any(screen.animating for screen in self._visible())

    @property
    def thinking(self) -> bool:
        return any(screen.work.busy for screen in self._visible())

    def handle(self, event: Event) -> None:
        top = self._stack[-1]
        if event == UNESC:
            self._take_back_escape()
        elif event == WIDE_LINES:
            self.prefs.require_ascii()
            self.notices.say("This terminal draws lines double width, so --ascii is on.")
        elif event == HAS_RELEASES:
            self.prefs.allow_hold()
        elif isinstance(event, Release):
            top.release(top.keymap.action(event.name))
        elif isinstance(event, Focus):
            if event.gained:
                top.gain_focus()
            else:
                top.lose_focus()
        elif isinstance(event, Key):
            self._press(top, event)
        elif not (self._cramped or self._is_stray_double_click(event, top)):
            self._point(top, event)

    def _point(self, top: Screen, mouse: Mouse) -> None:
        if mouse.kind == "click":
            self.notices.clear()
        if mouse.kind == "click" and mouse.y == self._height - 1 and top.key_line:
            self._click_key_line(top.key_line.keys.get(mouse.x, ""))
        else:
            top.point(mouse)

    def _is_stray_double_click(self, mouse: Mouse, top: Screen) -> bool:
        """Whether `mouse` ends a double-click whose first click opened another screen."""
        last, now = self._last_click, self._clock()
        if mouse.kind != "release":
            self._last_click = (mouse, now, top) if mouse.kind == "click" else None
        if not last or last[0] != mouse:
            return False
        return last[2] is not top and now - last[1] < DOUBLE_CLICK_SECONDS

    def tick(self) -> bool:
        ticking = self._ticking()
        if ticking:
            ticking.tick()
        return not (ticking and ticking.unchanged)

    def think(self) -> None:
        busy = [screen.work for screen in self._visible() if screen.work.busy]
        if busy[-1].step():
            self._wake()

    def paint(self, canvas: Canvas) -> None:
        self._height = canvas.height
        self._stack[-1].update()
        visible = self._visible()
        if not visible:
            return
        width, height = visible[0].minimum(canvas.width, canvas.height)
        was_cramped, self._cramped = self._cramped, width > canvas.width or height > canvas.height
        self._reports_releases = self._wants_releases(self._stack[-1])
        if self._cramped:
            if not was_cramped:
                self._stack[-1].too_small()
            _paint_too_small(canvas, width, height)
            return
        for screen in visible:
            screen.paint(canvas)
        if self.notices.shown:
            paint_notice(canvas, self.notices.shown)

    def interrupt(self) -> None:
        self._stack[-1].interrupt()

    def close(self) -> None:
        while self._stack:
            self._stack.pop().close()

    def _wake(self) -> None:
        self.driver.wake()  # Look up `self.driver` on each call, because the main loop replaces it.

    def _copy(self, text: str) -> None:
        self.driver.copy(text)

    def _wants_releases(self, top: Screen) -> bool:
        return self.look.hold and top.wants_releases and not (top.takes_text or self._cramped)

    def _press(self, top: Screen, key: Key) -> None:
        action, before = top.keymap.action(key.name), self._stack.copy()
        key = self._with_repeat_marked(key)
        if self._cramped:
            if action == "quit":
                self.router.quit()
        elif top.takes_text or not key.pasted:
            self.notices.clear()
            if key.is_unplaced and not (action or top.takes_text):
                self.notices.say("For the letter keys, switch to a Latin keyboard layout.")
            top.press(key, action)
            if self._wants_releases(top) and not self._reports_releases:
                # The key went down before releases were turned on, so none will arrive for it.
                top.release(action)
        self._around_escape = (before, self._stack.copy()) if key.name == "esc" else None

    def _with_repeat_marked(self, key: Key) -> Key:
        """Set `key.repeat` from the key's timing, unless the terminal reports repeats itself."""
        now = self._clock()
        (last_name, then), self._last_key = self._last_key, (key.name, now)
        if self._reports_releases or key.name != last_name or now - then > _LONGEST_REPEAT_SECONDS:
            return key
        return key._replace(repeat=True)

    def _take_back_escape(self) -> None:
        before, after = self._around_escape or ([], [])
        self._around_escape = None
        if not after or after != self._stack:
            return
        if after == before:
            after[-1].take_back_escape()
        elif after[:-1] == before:
            self.router.remove(after[-1])
        elif after == before[:-1] and before[-1].can_reopen:
            self._stack.append(before[-1])
            after[-1].covered_again()

    def _visible(self) -> list[Screen]:
        first = len(self._stack) - 1
        while first > 0 and self._stack[first].overlay:
            first -= 1
        return self._stack[first:]

    def _ticking(self) -> Screen | None:
        for screen in self._stack:
            if screen.ticks_unseen:
                return screen
        return self._stack[-1] if self._stack and not self._cramped else None

    def _click_key_line(self, key: str) -> None:
        if key == "ctrl-c":
            self.close()
        elif key:
            self.handle(Key(key))


Opening = Callable[[Arcade], None]
"""A function that opens the first screen of an `Arcade`."""


def _paint_too_small(canvas: Canvas, width: int, height: int) -> None:
    lines = ("Paused: too small", f"Needs {width}x{height}", f"Now {canvas.width}x{canvas.height}")
    if canvas.height < len(lines):
        lines = (lines[1], "", "")
    for y, line in enumerate(lines, max(0, (canvas.height - 3) // 2)):
        canvas.centre(y, line, Style(ACCENT if line.startswith("Needs") else TEXT))
