"""For a game that can play itself. It gets `tilegames solve`, `--auto` and hints."""

from tilegames.engine.core import Core, State
from tilegames.engine.search import Search


class Solver(Core[State]):
    def solve(self, state: State, tick: int) -> Search:
        """Look for a script that wins the board in play from here."""
        return iter(())

    def hint(self, state: State, tick: int) -> Search:
        """Like `solve`, but only the script's first command is shown. This alone gives hints."""
        return self.solve(state, tick)
