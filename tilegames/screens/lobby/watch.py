"""Watching someone else's game."""

from tilegames.screens.lobby.broadcast import Broadcast, Broadcasts
from tilegames.screens.screen import Screen, Ui
from tilegames.ui.canvas import Canvas


class Watch(Screen):
    activity = True

    def __init__(self, ui: Ui, name: str, broadcasts: Broadcasts) -> None:
        super().__init__(ui)
        self._name, self._broadcasts = name, broadcasts
        self._broadcast: Broadcast | None = None

    @property
    def is_live(self) -> bool:
        return self._broadcast is not None and self._broadcast.is_live

    def update(self) -> None:
        if self._broadcast and self._broadcast.has_ended:
            self.dismiss()
            self.notices.say(f"{self._name} has stopped playing.")

    def minimum(self, width: int, height: int) -> tuple[int, int]:
        subject = (self._name, (width, height), self.prefs.look)
        if not self._broadcast or self._broadcast.subject != subject:
            self.close()
            self._broadcast = self._broadcasts.join(subject, self.wake)
        return self._broadcast.needs

    def paint(self, canvas: Canvas) -> None:
        assert self._broadcast
        if self._broadcast.bug:
            raise self._broadcast.bug
        canvas.blit(0, 0, self._broadcast.canvas)
        canvas.is_shared = len(self._broadcast.spectators) > 1
        self.paint_keys(canvas, (("quit", "stop watching"),))

    def close(self) -> None:
        if self._broadcast:
            self._broadcasts.leave(self._broadcast, self.wake)
            self._broadcast = None
