"""A prompt for a path, which Tab completes as a shell does."""

import os
import re
import shlex
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from urllib.parse import unquote

from tilegames.screens.screen import Ui
from tilegames.screens.widgets.dialog import Prompt
from tilegames.session.jobs import Jobs
from tilegames.storage.worker import Lane
from tilegames.ui.events import Key

_MOST_SHOWN = 12


class PathPrompt(Prompt):
    """Asks for a path, which may be typed, completed with Tab, or dropped on the terminal."""

    more_keys = (("=tab", "complete"),)

    def __init__(
        self,
        ui: Ui,
        title: str,
        help: str,
        then: Callable[[str], object],
        text: str,
        jobs: Jobs,
    ) -> None:
        super().__init__(ui, title, help, lambda path: then(dropped_path(path)), text)
        self._jobs, self._usual_help = jobs, help

    def press(self, key: Key, action: str) -> None:
        self.help = self._usual_help
        if key.name == "tab":
            typed = self.line.text
            found = partial(self._complete, typed)
            self._jobs.run(partial(_completions, typed), found, lane=Lane.READING)
        else:
            super().press(key, action)

    def _complete(self, typed: str, names: list[str]) -> None:
        if typed != self.line.text:
            return
        folder, slash, begun = typed.rpartition("/")
        common = _common_start(names)
        if len(common) >= len(begun):
            self.line.set(folder + slash + common)
        if len(names) != 1:
            more = f" and {len(names) - _MOST_SHOWN} more" if names[_MOST_SHOWN:] else ""
            self.help = "  ".join(names[:_MOST_SHOWN]) + more or "Nothing there begins like that."


def _common_start(names: list[str]) -> str:
    """The text that all the names begin with. Python 3.15 deprecates `os.path.commonprefix`."""
    start = min(names, key=len, default="")
    while not all(name.startswith(start) for name in names):
        start = start[:-1]
    return start


def _completions(typed: str) -> list[str]:
    """The file names that complete `typed`, ignoring case if none match. Folders end in "/"."""
    folder, slash, begun = typed.rpartition("/")
    names: list[str] = []
    with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder + slash or ".")) as it:
        names += (f"{entry.name}/" if entry.is_dir() else entry.name for entry in it)
    names = sorted(name for name in names if begun or not name.startswith("."))
    exact = [name for name in names if name.startswith(begun)]
    return exact or [name for name in names if name.lower().startswith(begun.lower())]


def dropped_path(path: str) -> str:
    """The path of a dropped file, which a terminal types as a shell word or as a `file:` URL."""
    is_quoted = path.startswith(("'", '"'))
    if is_quoted or "\\" in path:
        with suppress(ValueError):
            if len(words := shlex.split(path)) == 1 and (is_quoted or re.search(r"\\\W", path)):
                path = words[0]
    if url := re.match(r"file:(?://[^/]*)?(/.*)", path, re.IGNORECASE):
        return unquote(url[1], errors="surrogateescape")
    return path
