"""Lode Runner on the screen: the keys, the status strip, and the frame that is drawn."""

import re
from collections.abc import Sequence
from math import inf

from tilegames.api import MOVE, Canvas, Seat, Stat, View, palette, printable, shorten
from tilegames.games.lode import campaign
from tilegames.games.lode.campaign import Campaign
from tilegames.games.lode.commands import BURNS, DIRECTIONS, GIVE_UP, STOP, on_frame
from tilegames.games.lode.drawing.inks import SCHEMES
from tilegames.games.lode.drawing.scene import Scene, miniature, paint_banner, time_taken
from tilegames.games.lode.steering import STEPS

SMALLEST = (30, 10)
ROOM_FOR_THE_TIME = 72
ROOM_FOR_THE_STEP_KEYS = 110
REFUSAL_SECONDS = 2


class RepeatDetector:
    """Tells a key that repeats because it is held down from one that is being typed quickly.

    A keyboard waits a moment after the press, and then repeats faster than a finger can.
    """

    def __init__(self) -> None:
        self._action, self._time = "", -inf
        self._may_repeat = False

    def is_repeat(self, action: str, now: float) -> bool:
        gap = now - self._time if action == self._action else inf
        is_repeat = self._may_repeat and 0.005 < gap < 0.06
        if gap > 0.005:
            self._may_repeat = is_repeat or 0.15 < gap < 0.8
        self._action, self._time = action, now
        return is_repeat


class LodeView(View[Campaign]):
    """One viewer's Lode Runner. The board's rule set supplies the steering and the captions."""

    wide = True
    draws_ghosts = True

    def __init__(self, player: Seat[Campaign]) -> None:
        super().__init__(player)
        self._size = SMALLEST
        self._rules = self.state.rules
        self._steering = self._rules.steering()
        self._repeats = RepeatDetector()
        self._has_pressed = False
        self._refusal = ("", 0.0)
        """Why the latest dig failed, and when to stop saying so."""
        self._shown, self._shown_for = self.state, (self.state, 0)
        self._meet_board()
        self._scene = Scene(self, self.state, self._scheme, self._size)

    def fit(self, width: int, height: int) -> tuple[int, int]:
        """Use all the available space, since the boards of a campaign differ in size."""
        self._size = (max(width, SMALLEST[0]), max(height, SMALLEST[1]))
        return self._size

    def press(self, action: str) -> None:
        action = STOP if action == "act" else action
        is_repeat = self._repeats.is_repeat(action, self.now)
        if action == GIVE_UP and not self.shown.life.fate:
            self.player.play(on_frame(GIVE_UP, self.player.frame))
        elif action in STEPS and is_repeat and self._steering.waiting:
            # Ignore auto-repeats, which would queue steps that go on after the key is released.
            return
        elif action in DIRECTIONS or action in BURNS or action in STEPS:
            self._has_pressed = True
            self._steering.press(action, self.look.hold)
            self._steer()

    def key_released(self, action: str) -> None:
        self._steering.release(action)
        self._steer()

    def changed(self, before: Campaign) -> None:
        if self.state.board is not self._board:
            self._meet_board()
        if self.state.life.clock < before.life.clock:
            self._steering.forget()

    def sync(self, now: float) -> None:
        """Update the view for this frame, and send any queued key that is now due."""
        super().sync(now)
        if self._has_pressed:
            self._steer()
        if self.player.refusal == self._refusal[0] and now > self._refusal[1]:
            self.player.refusal = ""
        self._show()

    @property
    def shown(self) -> Campaign:
        """The state to draw, which includes the frames already played of the coming tick."""
        state, frame = self.state, self.player.frame
        if state is not self._shown_for[0] or frame != self._shown_for[1]:
            self._shown, self._shown_for = campaign.after_frames(state, frame), (state, frame)
        return self._shown

    def draw(self) -> Canvas:
        self._show()
        canvas, state = self._scene.draw(), self.state
        if state.life.fate and not state.finished:
            counts_lives = not self.player.retries_are_free
            paint_banner(canvas, state, state.life.fate, self._scene.runner_y, counts_lives)
        return canvas

    def draw_for_menu(self, width: int, height: int) -> Canvas | None:
        return miniature(self.state.life, self._scheme, self.look, width, height)

    def appearance(self) -> object:
        return self._scene.appearance(), self.state.life.fate

    def stats(self) -> Sequence[Stat]:
        state = self.shown
        stats = [Stat("Gold left", str(state.life.gold_left))]
        if not self.player.retries_are_free:
            lives = state.lives_left
            stats.append(Stat("Lives", str(lives), palette.BRIGHT if lives > 1 else palette.BAD))
        if self._size[0] >= ROOM_FOR_THE_TIME and (state.rules.frames > 1 or self._has_par):
            stats.append(Stat("Time", time_taken(state)))
        return (*stats, Stat("Score", str(state.score)))

    def caption(self) -> str:
        life = self.shown.life
        if life.fate:
            return ""
        if key := self._steering.ladder_key(life):
            return f"Going {key} at the next ladder"
        # Once play begins, a tip of several lines would cover the bottom of the board.
        tip = shorten(self._tip, self._size[0]) if life.clock else self._tip or self._rules.goal
        return self._rules.caption(life) or tip

    def subtitle(self) -> str:
        return self._title

    def keys(self) -> Sequence[tuple[str, str]]:
        hold = self.look.hold
        keys = [(MOVE, "hold to run" if hold else "run"), ("burn-left burn-right", "dig")]
        if not hold:
            keys.append(("act", "stop"))
        if self._size[0] >= ROOM_FOR_THE_STEP_KEYS:
            keys.append(("step-left step-right", "one tile"))
        if not self.player.retries_are_free:
            keys.append((GIVE_UP, "give up"))
        elif self.state.life.clock:
            keys.append((GIVE_UP, "retry"))
        return keys

    def _steer(self) -> None:
        """Send the commands that are due, and say why if a dig is about to fail."""
        steering, frame = self._steering, self.player.frame
        if self.shown.life.fate:
            steering.forget()
            return
        for _ in range(2):  # One step can end and the next begin on the same frame.
            command = steering.next_command(self.state.life, frame)
            if reason := steering.why_no_dig(self.shown.life, command or ""):
                self.player.refusal, self._refusal = reason, (reason, self.now + REFUSAL_SECONDS)
            if not command:
                break
            self.player.play(on_frame(command, frame))

    def _show(self) -> None:
        frame = self.player.frame
        ghosts = [
            campaign.after_frames(ghost, frame).life
            for ghost in self.player.ghosts
            if ghost.level == self.state.level and ghost.rules is self._rules
        ]
        self._scene.show(self.shown, self._scheme, self._size, ghosts)

    def _meet_board(self) -> None:
        """Set up the title, tip, colours and steering for a new board."""
        self._board = board = self.state.board
        if self.state.rules is not self._rules:
            self._rules = self.state.rules
            self._steering = self._rules.steering()
        numbered = re.fullmatch(r"board(\d{1,4})", board.name)
        name = f"Board {numbered[1]}" if numbered else printable(board.name.rpartition("/")[2])
        self._title = board.title or name
        # In a pack, leave out the number, since the pack numbers its boards differently.
        if numbered and board.title and self.options["board"]:
            self._title = f"{name}: {board.title}"
        self._tip = printable(self._rules.tip(board, self.state.life))
        self._has_par = bool(board.note("par"))
        number = int(numbered[1]) if numbered else sum(map(ord, self._title))
        self._scheme = SCHEMES[number % len(SCHEMES)]
