"""Lode Runner on the screen: the keys, the status strip, and the frame that is drawn."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tilegames.api import MOVE, Canvas, Seat, Stat, View, palette, printable, shorten
from tilegames.games.lode import campaign
from tilegames.games.lode.campaign import Campaign
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP
from tilegames.games.lode.commands import BURNS, DIRECTIONS, GIVE_UP, STOP, on_frame
from tilegames.games.lode.drawing.inks import SCHEMES
from tilegames.games.lode.drawing.scene import Scene, miniature, paint_banner, time_taken
from tilegames.games.lode.mines.rules import play_frame
from tilegames.games.lode.mines.state import Mine, is_blocked
from tilegames.games.lode.mines.steering import Steering

SMALLEST = (30, 10)
ROOM_FOR_THE_TIME = 72
TRAPPED = "Trapped! The hole will close over you."


class LodeView(View[Campaign]):
    wide = True

    def __init__(self, player: Seat[Campaign]) -> None:
        super().__init__(player)
        self._size = SMALLEST
        self._steering = Steering()
        self._shown, self._shown_for = self.state, (self.state, 0)
        self._meet_board()
        self._scene = Scene(self, self.state, self._scheme, self._size)

    def fit(self, width: int, height: int) -> tuple[int, int]:
        """All the room, since the boards of a campaign differ in size."""
        self._size = (max(width, SMALLEST[0]), max(height, SMALLEST[1]))
        return self._size

    def press(self, action: str) -> None:
        verb, life = STOP if action == "act" else action, self.shown.life
        if life.fate or verb not in (*DIRECTIONS, *BURNS, GIVE_UP):
            return
        if isinstance(life, Mine) and verb != GIVE_UP:
            self._send(self._steering.press(self._with_latest_command(life), verb))
        else:
            self._send(verb)

    def sync(self, now: float) -> None:
        """The screen calls this on every frame, which is when a held key may fall due."""
        super().sync(now)
        shown = self.shown
        if shown.board is not self._board:
            self._meet_board()
        if shown.life.fate:
            self._steering.waiting.clear()
        elif self._steering.waiting:
            self._send(self._steering.next_command(self._with_latest_command(shown.life)))
        self._scene.show(shown, self._scheme, self._size)

    @property
    def shown(self) -> Campaign:
        """The state after the frames of the coming tick that have passed."""
        state, frame = self.state, self.player.frame
        base, played = self._shown_for
        if state is not base or frame != played:
            life = self._shown.life
            if state is base and frame == played + 1 and isinstance(life, Mine) and not life.fate:
                life = life.copy()
                play_frame(life, state.life.pending[played])
                self._shown = state._replace(life=life)
            else:
                self._shown = campaign.after_frames(state, frame)
            self._shown_for = (state, frame)
        return self._shown

    def draw(self) -> Canvas:
        self._scene.show(self.shown, self._scheme, self._size)
        canvas = self._scene.draw()
        if self.state.life.fate and not self.state.finished:
            paint_banner(canvas, self.state, self.state.life.fate, self._scene.runner_y)
        return canvas

    def draw_for_menu(self, width: int, height: int) -> Canvas | None:
        return miniature(self.state.life, self._scheme, self.look, width, height)

    def appearance(self) -> object:
        return self._scene.appearance(), self.state.life.fate

    def stats(self) -> Sequence[Stat]:
        state, life = self.shown, self.shown.life
        if isinstance(life, Mine):
            held = "".join(verb for verb in self._steering.waiting if verb in DIRECTIONS)
            time = time_taken(state) if self._size[0] >= ROOM_FOR_THE_TIME else ""
            return _stats(state.score, "Gold", life.gold_left, state.lives_left, held, time)
        key = {UP: "up", DOWN: "down"}.get(life.key, "")
        return _stats(state.score, "Lodes", len(life.lodes), state.lives_left, key, "")

    def caption(self) -> str:
        life = self.shown.life
        if life.fate:
            return ""
        if isinstance(life, Mine):
            if life.runner.cell in life.holes and _is_walled_in(life):
                return TRAPPED
            if not life.gold_left:
                return "That is all the gold. Now climb to the top!"
            if not life.gold:
                return "A robot has the last of the gold. Trap it!"
            # A tip that runs to several lines would cover the bottom of the board.
            return shorten(self._tip, self._size[0]) if life.frame else self._tip
        if life.trapped:
            return TRAPPED
        return self._tip if life.lodes else "That is every lode. Now climb to the top!"

    def subtitle(self) -> str:
        return self._title

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (MOVE, "run"),
            ("burn-left burn-right", "dig" if isinstance(self.state.life, Mine) else "burn"),
            ("act", "stop"),
            ("give-up", "give up"),
        )

    def _send(self, verb: str | None) -> None:
        if verb:
            self.player.play(on_frame(verb, self.player.frame))

    def _with_latest_command(self, mine: Mine) -> Mine:
        """One may have been sent for this frame already."""
        mine = mine.copy()
        sent = self.state.life.pending[self.player.frame]
        mine.command = sent if sent and sent != GIVE_UP else mine.command
        return mine

    def _meet_board(self) -> None:
        """Work out once what is the same all through a board."""
        self._board = board = self.state.board
        numbered = re.fullmatch(r"board(\d{1,4})", board.name)
        name = f"Board {numbered[1]}" if numbered else printable(board.name.rpartition("/")[2])
        self._title = f"{name}: {board.title}" if numbered and board.title else board.title or name
        arcade = not isinstance(self.state.life, Mine) and self.state.life.stage.arcade
        self._tip = printable((arcade and board.note("arcade tip")) or board.note("tip"))
        number = int(numbered[1]) if numbered else sum(map(ord, self._title))
        self._scheme = SCHEMES[number % len(SCHEMES)]


def _is_walled_in(mine: Mine) -> bool:
    """A ladder above is out of reach, and no brick beside him can be dug."""
    return all(is_blocked(mine, mine.runner.cell, way) for way in (LEFT, RIGHT, DOWN))


@lru_cache(maxsize=512)
def _stats(score: int, goal: str, left: int, lives: int, held: str, time: str) -> Sequence[Stat]:
    return (
        Stat("Score", str(score)),
        Stat(goal, str(left)),
        Stat("Lives", str(lives), palette.BRIGHT if lives > 1 else palette.BAD),
        *([Stat("Time", time)] if time else []),
        Stat("Held", (held or "-").ljust(4), palette.GOOD if held else palette.BRIGHT),
    )
