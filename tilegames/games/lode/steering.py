"""Turns keys into commands: tapped and held directions, digs, and steps of one tile.

This only chooses what to send, and when. The rules, scripts and records know nothing of it.
"""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, Cell, Step
from tilegames.games.lode.commands import BURNS, DIRECTIONS, STOP, VERBS, L

STEPS = {f"step-{verb}": way for verb, way in DIRECTIONS.items() if way}
"""The actions that move the runner exactly one tile."""
MOST_WAITING = 32


class StepUnderWay(NamedTuple):
    """A step of one tile that has begun: its direction, and the tile and time of its start."""

    way: Step
    start: Cell
    began: int


class Steering(ABC, Generic[L]):
    """Turns one player's keys into commands. Each rule set has a subclass that reads its state."""

    def __init__(self) -> None:
        self.waiting: list[str] = []
        """The queued actions: digs and steps in the order typed, then at most one direction."""
        self._is_fresh = False
        """Whether the direction in `waiting` was just pressed, and has not been tried yet."""
        self._is_flooded = False
        """Whether the queue was full at the last key press.

        If so, a direction clears queued steps.
        """
        self._step: StepUnderWay | None = None
        self._follows_held_keys = False
        self._held: list[Step] = []
        """The directions whose keys are down, the latest last."""
        self._latest: Step = STILL
        """The direction pressed last.

        Even if already released, it stays in force until it has acted.
        """
        self._latest_acts_at: int | None = None
        self._pressed_in: Cell | None = None
        """The runner's tile at the moment when the direction pressed last first took effect."""

    def press(self, action: str, hold: bool) -> None:
        """Handle a key press. With `hold`, a direction lasts only until `release`."""
        self._follows_held_keys = hold
        self.waiting = [each for each in self.waiting if each not in DIRECTIONS]
        if action == STOP or (action in DIRECTIONS and self._is_flooded):
            self._held, self._latest, self._step = [], STILL, None
            if not STEPS.keys().isdisjoint(self.waiting):
                self.waiting.clear()
        self._is_flooded = len(self.waiting) >= MOST_WAITING
        if hold and (way := DIRECTIONS.get(action)):
            self.release(action)
            self._held.append(way)
            self._latest, self._latest_acts_at = way, None
        elif not (self._is_flooded or self._repeats_a_dig(action)):
            self.waiting.append(action)
            self._is_fresh, self._latest = True, STILL

    def release(self, action: str) -> None:
        way = DIRECTIONS.get(action) or STEPS.get(action)
        self._held = [each for each in self._held if each != way]

    def forget(self) -> None:
        """Drop queued actions after a win, death or rewind. Held keys stay held."""
        self.waiting, self._step, self._latest = [], None, STILL

    def next_command(self, life: L, frame: int) -> str | None:
        """The command to send now, if any. `frame` frames have passed since the tick of `life`."""
        if not (self.waiting or self._step or self._follows_held_keys):
            return None
        life = self.at_frame(life, frame)
        if self._step:
            if not self.has_stepped(life, self._step):
                return None
            self._step = None
            return STOP
        return self._next(life)

    def ladder_key(self, life: L) -> str:
        """The word "up" or "down" if that key was tapped and is waiting for a ladder, or ""."""
        return next((each for each in self.waiting[:1] if each in ("up", "down")), "")

    def _repeats_a_dig(self, action: str) -> bool:
        """Whether the same dig is already waiting to be made from the same tile."""
        for each in reversed(self.waiting):
            if each not in BURNS or each == action:
                return each in BURNS
        return False

    def _next(self, life: L) -> str | None:
        if not self.waiting:
            is_free = self._follows_held_keys and not self.is_digging(life)
            return self._held_command(life) if is_free else None
        action = self.waiting[0]
        if action in STEPS:
            if self.is_digging(life) or not self.is_standing(life):
                return None
            del self.waiting[0]
            self._step = StepUnderWay(STEPS[action], life.runner_cell, self.time(life))
            return VERBS[STEPS[action]]
        command = self.tapped(life, action)
        if command == action:
            del self.waiting[0]
        return command

    def _held_command(self, life: L) -> str | None:
        if self._latest_acts_at is None:
            self._latest_acts_at, self._pressed_in = self.time(life), life.runner_cell
        elif self._latest_acts_at != self.time(life):
            self._latest = STILL
        keys = [way for way in (*self._held, self._latest) if way]
        across = next((way for way in reversed(keys) if way in (LEFT, RIGHT)), STILL)
        vertical = next((way for way in reversed(keys) if way in (UP, DOWN)), STILL)
        cell = life.runner_cell
        if across and vertical:
            # Prefer climbing, unless the player pressed Left or Right here to leave the ladder.
            gets_off = keys[-1] == across and cell == self._pressed_in
            if self.can_climb(life, vertical) and not (gets_off and self.is_floor(life, across)):
                return VERBS[vertical]
        elif vertical and not self.can_climb(life, vertical) and self.is_standing(life):
            for side in (LEFT, RIGHT):
                if self.is_floor(life, side) and self.leads(life, cell + side, vertical):
                    return VERBS[side]
        if self._latest == DOWN and self.is_hanging(life):
            return VERBS[DOWN]
        return self.tapped(life, VERBS[across]) if across else VERBS[vertical]

    # The 1983 rules override the methods below, as they have frames, bars and partial tiles.

    def at_frame(self, life: L, frame: int) -> L:
        """The state shown on the screen at `frame`, with the latest command in force."""
        return life

    def time(self, life: L) -> int:
        """A number that grows whenever the runner has had a turn."""
        return life.clock

    def tapped(self, life: L, verb: str) -> str | None:
        """The command to send now for a tapped key.

        Unless it returns `verb`, the key stays queued.
        """
        return verb

    def has_stepped(self, life: L, step: StepUnderWay) -> bool:
        """Whether a step is complete, or can go no further."""
        return self.time(life) > step.began

    def can_climb(self, life: L, way: Step) -> bool:
        """Whether Up or Down would move the runner along a ladder now."""
        return self.leads(life, life.runner_cell, way)

    def is_hanging(self, life: L) -> bool:
        return False

    # Every rule set implements these.

    @abstractmethod
    def is_digging(self, life: L) -> bool:
        """Whether a dig has been asked for and is not yet over."""

    @abstractmethod
    def why_no_dig(self, life: L, command: str) -> str:
        """Why a dig will fail on the runner's next turn, or "". `command` is about to be sent."""

    @abstractmethod
    def is_standing(self, life: L) -> bool: ...

    @abstractmethod
    def is_floor(self, life: L, side: Step) -> bool:
        """Whether the runner can step to that side without falling."""

    @abstractmethod
    def leads(self, life: L, cell: Cell, way: Step) -> bool:
        """Whether a ladder leads from `cell` in the direction `way`, which is UP or DOWN."""
