"""A board file being edited: rows of tiles, and the comments that stand among them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tilegames.engine.board import is_comment

Place = tuple[int, int]
"""A column and a row."""

_TITLE = re.compile(r"\s*#\s*title\s*:", re.IGNORECASE)


class Document(NamedTuple):
    rows: tuple[str, ...]
    comments: tuple[tuple[int, str], ...]
    """Each with the number of the row that it stands before."""

    @classmethod
    def parse(cls, text: str) -> "Document":
        rows: list[str] = []
        comments = []
        for line in text.split("\n"):
            if is_comment(line):
                comments.append((len(rows), line))
            else:
                rows.append(line)
        return cls((), tuple(comments))._with_rows(rows)

    def text(self) -> str:
        lines = list(self.rows)
        for row, comment in reversed(self.comments):
            lines.insert(min(row, len(self.rows)), comment)
        return "".join(f"{line}\n" for line in lines)

    def at(self, place: Place) -> str:
        col, row = place
        return (self.rows[row][col : col + 1] if row < len(self.rows) else "") or " "

    def places_of(self, char: str) -> Iterator[Place]:
        for row, line in enumerate(self.rows):
            yield from ((col, row) for col, found in enumerate(line) if found == char)

    def put(self, place: Place, char: str) -> "Document":
        col, row = place
        rows = [*self.rows, *[""] * (row + 1 - len(self.rows))]
        rows[row] = rows[row][:col].ljust(col) + char + rows[row][col + 1 :]
        return self._with_rows(rows)

    def insert_row(self, row: int) -> "Document":
        return self._shift_comments(row, 1)._with_rows([*self.rows[:row], "", *self.rows[row:]])

    def delete_row(self, row: int) -> "Document":
        return self._shift_comments(row, -1)._with_rows([*self.rows[:row], *self.rows[row + 1 :]])

    def titled(self, title: str) -> "Document":
        comments = list(self.comments)
        found = [index for index, (_, line) in enumerate(comments) if _TITLE.match(line)]
        index, row = (found[0], comments.pop(found[0])[0]) if found else (0, 0)
        if title:
            comments.insert(index, (row, f"# title: {title}"))
        return self._replace(comments=tuple(comments))

    def _shift_comments(self, below: int, by: int) -> "Document":
        moved = tuple((row + by * (row > below), line) for row, line in self.comments)
        return self._replace(comments=moved)

    def _with_rows(self, rows: list[str]) -> "Document":
        rows = [row.rstrip(" ") if row.strip() else "" for row in rows]
        while rows and not rows[-1]:
            rows.pop()
        return self._replace(rows=tuple(rows))


def run_between(start: Place, end: Place) -> list[Place]:
    """The cells of a straight run from `start`, level or upright, whichever is nearer to `end`."""
    (x0, y0), (x1, y1) = start, end
    if abs(x1 - x0) >= 2 * abs(y1 - y0):  # Cells are twice as tall as they are wide.
        return [(x, y0) for x in range(min(x0, x1), max(x0, x1) + 1)]
    return [(x0, y) for y in range(min(y0, y1), max(y0, y1) + 1)]
