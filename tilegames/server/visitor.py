"""Someone who is connected."""

from dataclasses import dataclass

from tilegames.screens.arcade import Arcade
from tilegames.screens.play.screen import Play


@dataclass(eq=False)
class Visitor:
    key: str
    """Empty for a guest."""
    name: str
    arcade: Arcade
    cut_off: bool = False
    """They are going, and not by their own choice."""

    @property
    def playing(self) -> Play | None:
        return self.arcade.find(Play)
