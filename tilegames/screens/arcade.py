"""One viewer's visit: a stack of screens, and what they share."""

import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from tilegames.engine.about import About
from tilegames.engine.errors import InputError
from tilegames.screens.chrome import Notice, paint_notice
from tilegames.screens.screen import Screen
from tilegames.storage.settings import Settings
from tilegames.storage.store import Store
from tilegames.storage.worker import IoWorker
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Event, Key
from tilegames.ui.keymap import Keymap
from tilegames.ui.palette import ACCENT, BAD, COLOR_DEPTHS, TEXT, Ink, Style
from tilegames.ui.view import Look

T = TypeVar("T")
S = TypeVar("S", bound=Screen)

_PROBLEM_SECONDS = 3.0
"""A problem outlasts keys for this long, since the player may be pressing them as it appears."""

_usual_keymap = lru_cache(maxsize=64)(Keymap)


class Arcade:
    def __init__(
        self,
        store: Store,
        worker: IoWorker,
        terminal: Look,
        clock: Callable[[], float],
        remote: bool = False,
    ) -> None:
        """A `remote` viewer may not name files."""
        self.store = store
        self.clock = clock
        self.remote = remote
        self.stack: list[Screen] = []
        self.wake: Callable[[], None] = lambda: None
        self.save_seconds = 4.0
        self.tries: Counter[str] = Counter()
        self.farewell: Callable[[], str] = lambda: "Thanks for playing."
        """The line to print on leaving. It is asked for last, once saving has worked or not."""
        self.problems: list[str] = []
        """What could not be stored or read, to be said again on leaving."""
        self.notice: Notice | None = None
        self._worker = worker
        self.post = worker.post
        self._terminal = terminal
        self._notice_stays_until = 0.0
        self._cramped = False
        self._height = 0
        self.use(Settings())

    # Settings

    def use(self, settings: Settings) -> None:
        self.settings = settings
        self.theme = settings.theme
        self.look = self._terminal._replace(
            ascii=settings.ascii or self._terminal.ascii,
            colors=COLOR_DEPTHS.get(settings.color, self._terminal.colors),
            animation=settings.animation,
        )
        self._keymaps: dict[str, Keymap] = {}

    def load_settings(self, overrides: dict[str, Any]) -> None:
        """Read the player's settings. `overrides` come from flags, and are not stored."""
        settings = Settings()
        try:
            settings = self.store.settings.read() if self.store.settings else settings
        except (InputError, OSError) as error:
            self.report(error)
        self.use(settings._replace(**overrides))

    def keymap(self, about: About | None) -> Keymap:
        name = about.name if about else ""
        if name not in self._keymaps:
            if self.settings.keys:
                self._keymaps[name] = self.settings.keymap(about)
            else:
                self._keymaps[name] = _usual_keymap(about, self.settings.keyboard)
        return self._keymaps[name]

    # The stack

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)

    def remove(self, screen: Screen) -> None:
        """Close a screen, and all that are above it."""
        if screen not in self.stack:
            return
        while screen in self.stack:
            self.stack.pop().close()
        if self.stack:
            self.stack[-1].uncovered()

    def uncover(self, screen: Screen) -> None:
        if screen in self.stack[:-1]:
            self.remove(self.stack[self.stack.index(screen) + 1])

    def find(self, kind: type[S]) -> S | None:
        return next((screen for screen in reversed(self.stack) if isinstance(screen, kind)), None)

    def quit(self) -> None:
        """Leave the game or replay that is open, or else the program."""
        activities = [screen for screen in self.stack if screen.activity]
        self.remove((activities or self.stack[:1])[-1])

    # Messages and slow work

    def say(self, text: str, ink: Ink = TEXT) -> None:
        """Show a line until the next key."""
        if self.clock() >= self._notice_stays_until:
            self.notice = Notice(text, ink)
        self.wake()

    def refuse(self, error: Exception) -> None:
        self.say(_sentence(error), BAD)

    def report(self, error: Exception) -> None:
        """Tell of trouble with stored data, once, and play on."""
        if not isinstance(error, InputError | OSError):
            raise error
        if str(error) not in self.problems[-20:]:
            self.problems = [*self.problems[-19:], str(error)]
            self.notice = Notice(_sentence(error), BAD)
            self._notice_stays_until = self.clock() + _PROBLEM_SECONDS
            self.wake()

    def later(
        self,
        job: Callable[[], T],
        then: Callable[[T], object] = lambda _: None,
        failed: Callable[[Exception], None] | None = None,
    ) -> None:
        """Do `job` off the loop, and hand its result to `then` on it."""

        def on_loop(step: Callable[[Any], object]) -> Callable[[Any], None]:
            def run(outcome: Any) -> None:
                try:
                    step(outcome)
                except Exception as bug:
                    self.push(_Bug(self, bug))
                self.wake()

            return run

        self._worker.run(job, on_loop(then), on_loop(failed or self.report))

    # What the main loop drives

    @property
    def closed(self) -> bool:
        return not self.stack

    @property
    def tick_seconds(self) -> float | None:
        ticking = self._ticking()
        return ticking.tick_seconds if ticking else None

    @property
    def animating(self) -> bool:
        return not self._cramped and any(screen.animating for screen in self._visible())

    @property
    def thinking(self) -> bool:
        return bool(self.stack) and self.stack[-1].thinking

    def handle(self, event: Event) -> None:
        top = self.stack[-1]
        if isinstance(event, Key):
            action = top.keymap.action(event.name)
            if not self._cramped:
                self._clear_notice()
                top.press(event, action)
            elif action == "quit":
                self.quit()
        elif not self._cramped:
            if event.kind == "click":
                self._clear_notice()
            if event.kind == "click" and event.y == self._height - 1 and top.key_line:
                self._click_key_line(top.key_line.keys.get(event.x, ""))
            else:
                top.point(event)

    def tick(self) -> bool:
        ticking = self._ticking()
        if ticking:
            ticking.tick()
        return not (ticking and ticking.unchanged)

    def think(self, seconds: float) -> None:
        self.stack[-1].think(seconds)

    def paint(self, canvas: Canvas) -> None:
        self._height = canvas.height
        self.stack[-1].update()
        visible = self._visible()
        if not visible:
            return
        width, height = visible[0].minimum(canvas.width, canvas.height)
        was_cramped, self._cramped = self._cramped, width > canvas.width or height > canvas.height
        if self._cramped:
            if not was_cramped:
                self.stack[-1].lose_sight()
            _paint_too_small(canvas, width, height)
            return
        for screen in visible:
            screen.paint(canvas)
        if self.notice:
            paint_notice(canvas, self.notice)

    def interrupt(self) -> None:
        self.stack[-1].interrupt()

    def close(self) -> None:
        while self.stack:
            self.stack.pop().close()

    def _visible(self) -> list[Screen]:
        first = len(self.stack) - 1
        while first > 0 and self.stack[first].overlay:
            first -= 1
        return self.stack[first:]

    def _ticking(self) -> Screen | None:
        for screen in self.stack:
            if screen.ticks_unseen:
                return screen
        return self.stack[-1] if self.stack and not self._cramped else None

    def _click_key_line(self, key: str) -> None:
        if key == "ctrl-c":
            self.close()
        elif key:
            self.handle(Key(key))

    def _clear_notice(self) -> None:
        if self.notice and self.clock() >= self._notice_stays_until:
            self.notice = None


Opening = Callable[[Arcade], None]
"""Puts the first screen on an arcade."""


class _Bug(Screen):
    """Carries a bug from a callback into this viewer's own loop, so that it ends no other's."""

    def __init__(self, arcade: Arcade, bug: Exception) -> None:
        super().__init__(arcade)
        self._bug = bug

    def paint(self, canvas: Canvas) -> None:
        raise self._bug


def _sentence(error: Exception) -> str:
    text = re.sub(r"(\S{20})\S{10,}(\S{40})", r"\1..\2", str(error)[:2000])  # A long path.
    starts_with_a_word = text.split(" ")[0].isalpha()
    return text[:1].upper() + text[1:] if starts_with_a_word else text


def _paint_too_small(canvas: Canvas, width: int, height: int) -> None:
    lines = ("Paused: too small", f"Needs {width}x{height}", f"Now {canvas.width}x{canvas.height}")
    if canvas.height < len(lines):
        lines = (lines[1], "", "")
    for y, line in enumerate(lines, max(0, (canvas.height - 3) // 2)):
        canvas.centre(y, line, Style(ACCENT if line.startswith("Needs") else TEXT))
