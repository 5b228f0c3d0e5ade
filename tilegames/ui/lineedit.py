"""A one-line text editor with a history."""

from tilegames.engine.text import clusters, fitting, width
from tilegames.ui.events import Key

_HISTORY_LENGTH = 100


class LineEdit:
    """A line of text being typed after `prompt`, of at most `limit` characters."""

    def __init__(self, prompt: str, limit: int = 400) -> None:
        self.prompt = prompt
        self.text = ""
        self.caret = 0
        self._limit = limit
        self._history: list[str] = []
        self._recalled = 0

    def set(self, text: str) -> None:
        """Replace the text, and put the caret at its end."""
        self.text, self.caret = text, len(text)

    def take(self) -> str:
        """Return the line, remember it, and start a new one."""
        line = self.text.strip()
        if line and self._history[-1:] != [line]:
            self._history = [*self._history[-_HISTORY_LENGTH:], line]
        self._recalled = len(self._history)
        self.set("")
        return line

    def press(self, key: Key) -> None:
        """Type a character, edit, move the caret, or recall an earlier line."""
        before, after = self.text[: self.caret], self.text[self.caret :]
        last, first = ["", *_characters(before)][-1], [*_characters(after), ""][0]
        match key.name:
            case "up" | "down":
                self._recall(-1 if key.name == "up" else 1)
                return
            case "left":
                before, after = before.removesuffix(last), last + after
            case "right":
                before, after = before + first, after.removeprefix(first)
            case "home" | "ctrl-a":
                before, after = "", self.text
            case "end" | "ctrl-e":
                before, after = self.text, ""
            case "backspace":
                before = before.removesuffix(last)
            case "delete":
                after = after.removeprefix(first)
            case "ctrl-u":
                before = ""
            case _:
                before += key.char[: max(0, self._limit - len(self.text))]
        self.text, self.caret = before + after, len(before)

    @property
    def under_caret(self) -> str:
        """The character at the caret, or a space at the end of the line."""
        return [*_characters(self.text[self.caret :]), " "][0]

    def shown(self, cells: int) -> tuple[str, int]:
        """The part of the line that fits a width of `cells`, and the caret's column in it."""
        before, after = _characters(self.text[: self.caret]), self.text[self.caret :]
        room = cells - width(self.under_caret)
        start = ""
        while before and width(before[-1] + start) <= room:
            start = before.pop() + start
        return start + fitting(after, cells - width(start)), width(start)

    def _recall(self, step: int) -> None:
        self._recalled = min(max(self._recalled + step, 0), len(self._history))
        self.set([*self._history, ""][self._recalled])


def _characters(text: str) -> list[str]:
    """Split text so that each letter stays with its combining marks."""
    return [cluster for cluster, _ in clusters(text)]
