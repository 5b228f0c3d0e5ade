"""Turns a player's keys into commands on a catwalk board."""

from tilegames.games.lode.catwalk import rules
from tilegames.games.lode.catwalk.life import Life
from tilegames.games.lode.cells import DOWN, UP, Cell, Step
from tilegames.games.lode.commands import BURNS, DIRECTIONS, STOP, VERBS
from tilegames.games.lode.steering import Steering


class CatwalkSteering(Steering[Life]):
    """Turns one player's keys into commands. The catwalk rules queue Up or Down until a ladder."""

    def ladder_key(self, life: Life) -> str:
        is_waiting = life.key in (UP, DOWN) and not self.can_climb(life, life.key)
        return VERBS[life.key] if life.key and is_waiting and life.heading else ""

    def next_command(self, life: Life, frame: int) -> str | None:
        """The command to send, if any. Away from a ladder, a held Up or Down stops the runner."""
        command = super().next_command(life, frame)
        way, is_tapped = DIRECTIONS.get(command or ""), not (self._step or self._follows_held_keys)
        if way in (UP, DOWN) and not (is_tapped or self.can_climb(life, way)):
            command = STOP
        is_news = command in BURNS or (command and rules.obey(life, command) is not life)
        return command if is_news else None

    def is_digging(self, life: Life) -> bool:
        return bool(life.burns)

    def why_no_dig(self, life: Life, command: str) -> str:
        if command not in BURNS:
            return ""
        cell = life.runner + BURNS[command]
        if not self.is_standing(life):
            return "You cannot dig from inside a hole" if life.trapped else "Land first, then dig"
        if life.can_burn(cell):
            return ""
        if cell in life.lodes:
            return "You cannot dig under gold"
        if cell in life.stage.terrain.ladders:
            return "A ladder cannot be dug"
        return "There is no floor there to dig"

    def is_standing(self, life: Life) -> bool:
        return life.holds(life.runner)

    def is_floor(self, life: Life, side: Step) -> bool:
        return life.holds(life.runner + side)

    def leads(self, life: Life, cell: Cell, way: Step) -> bool:
        return life.stage.terrain.climbs(cell, way)
