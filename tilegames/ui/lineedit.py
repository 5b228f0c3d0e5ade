"""One line of typing, with a history."""

from tilegames.ui.events import Key

_HISTORY_LENGTH = 100


class LineEdit:
    def __init__(self, prompt: str, limit: int = 400) -> None:
        self.prompt = prompt
        self.text = ""
        self.caret = 0
        self._limit = limit
        self._history: list[str] = []
        self._recalled = 0

    def set(self, text: str) -> None:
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
        before, after = self.text[: self.caret], self.text[self.caret :]
        match key.name:
            case "up" | "down":
                self._recall(-1 if key.name == "up" else 1)
                return
            case "left":
                before, after = before[:-1], before[-1:] + after
            case "right":
                before, after = before + after[:1], after[1:]
            case "home" | "ctrl-a":
                before, after = "", self.text
            case "end" | "ctrl-e":
                before, after = self.text, ""
            case "backspace":
                before = before[:-1]
            case "delete":
                after = after[1:]
            case "ctrl-u":
                before = ""
            case _:
                before += key.char if len(self.text) < self._limit else ""
        self.text, self.caret = before + after, len(before)

    def _recall(self, step: int) -> None:
        self._recalled = min(max(self._recalled + step, 0), len(self._history))
        self.set([*self._history, ""][self._recalled])
