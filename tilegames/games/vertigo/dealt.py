"""A win that needs no search: what is left of the deal's own solution."""

from collections.abc import Generator
from typing import NamedTuple

from tilegames.games.vertigo import rules
from tilegames.games.vertigo.rules import Columns, Position, Spot

Line = tuple[Spot, ...]
"""Blasts, one after another."""


class _Tagged(NamedTuple):
    """A table in which each brick has a character of its own, to find it by as it moves."""

    columns: Columns
    tags: Columns

    @classmethod
    def of(cls, columns: Columns) -> "_Tagged":
        rows = max(map(len, columns))
        tags = (range(x * rows, x * rows + len(column)) for x, column in enumerate(columns))
        return cls(columns, tuple("".join(map(chr, codes)) for codes in tags))

    def find(self, tag: str) -> Spot:
        places = ((x, column.index(tag)) for x, column in enumerate(self.tags) if tag in column)
        return next(places, (-1, -1))

    def without(self, bloc: frozenset[Spot]) -> "_Tagged":
        fallen = [rules.fall(columns, bloc) for columns in self]
        return _Tagged(*(tuple(filter(None, columns)) for columns in fallen))


def dealt_line(position: Position) -> Generator[None, None, Line]:
    """What is left of the board's solution, if it still wins.

    It follows bricks, not places, so it survives blasts made early or in another order.
    """
    layout = position.layout
    table = opening = _Tagged.of(layout.columns)
    targets = []
    for spot in layout.solution:
        bloc = rules.bloc_at(table.columns, spot)
        if not bloc:
            return ()
        targets += [table.tags[x][y] for x, y in sorted(bloc)]
        table = table.without(bloc)
        yield None
    table = opening
    for spot in position.blasts if targets else ():
        table = table.without(rules.bloc_at(table.columns, spot))
        yield None
    made = len(position.blasts)
    for tag in targets:
        spot = table.find(tag)
        if bloc := rules.bloc_at(table.columns, spot):
            position, table = rules.blast(position, spot), table.without(bloc)
            if rules.is_won(position):
                return position.blasts[made:]
            yield None
    return ()
