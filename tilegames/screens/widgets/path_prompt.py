"""A prompt for a path, which Tab completes as a shell does."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tilegames.screens.screen import Ui
from tilegames.screens.widgets.dialog import Prompt
from tilegames.session.jobs import Jobs
from tilegames.storage.worker import Lane
from tilegames.ui.events import Key

_MOST_SHOWN = 12


class PathPrompt(Prompt):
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
        super().__init__(ui, title, help, lambda path: then(_unquoted(path)), text)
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
        common = os.path.commonprefix(names)  # noqa: RUF071 (of names, not of paths)
        if len(common) >= len(begun):
            self.line.set(folder + slash + common)
        if len(names) != 1:
            more = f" and {len(names) - _MOST_SHOWN} more" * (len(names) > _MOST_SHOWN)
            self.help = "  ".join(names[:_MOST_SHOWN]) + more or "Nothing there begins like that."


def _completions(typed: str) -> list[str]:
    """Folders end in a slash. Letter case counts only if it has to."""
    folder, slash, begun = typed.rpartition("/")
    names: list[str] = []
    with suppress(OSError, ValueError), os.scandir(os.path.expanduser(folder + slash or ".")) as it:
        names += (entry.name + "/" * entry.is_dir() for entry in it)
    names = sorted(name for name in names if begun or not name.startswith("."))
    exact = [name for name in names if name.startswith(begun)]
    return exact or [name for name in names if name.lower().startswith(begun.lower())]


def _unquoted(path: str) -> str:
    """A terminal quotes the path of a file that is dropped on it, or escapes its spaces."""
    if len(path) > 2 and path[0] == path[-1] in "'\"":
        return path[1:-1]
    return re.sub(r"\\(\W)", r"\1", path)
