"""Hooks for a game that can play itself. It gets `tilegames solve`, `--auto` and hints."""

from tilegames.engine.core import Core, State
from tilegames.engine.search import Search


class Solver(Core[State]):
    """Hooks for a game that can find its own wins."""

    def solve(self, state: State, tick: int) -> Search:
        """Search for a winning script. Implementing this adds hints, `solve` and `--auto`."""
        return iter(())

    def hint(self, state: State, tick: int) -> Search:
        """Search as `solve` does, for a hint. Only the script's first command is shown."""
        return self.solve(state, tick)
