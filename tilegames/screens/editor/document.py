"""A board file being edited: its rows of cells, and its comment lines."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from tilegames.engine.board import Board, is_comment
from tilegames.ui.editing import EditorKit, Place


@dataclass(frozen=True)
class Document:
    """The contents of a board file. It is immutable: each change returns a new document."""

    rows: tuple[str, ...]
    """The board's rows, with one character for each cell even if the file uses more."""
    comments: tuple[tuple[int, str], ...]
    """Each comment line, with the number of the row that follows it."""
    kit: EditorKit = field(compare=False)

    @classmethod
    def parse(cls, text: str, kit: EditorKit) -> "Document":
        rows = kit.cells_of(Board("", text))
        lines = text.split("\n")
        places = [number for number, line in enumerate(lines) if is_comment(line)]
        comments = tuple((place - earlier, lines[place]) for earlier, place in enumerate(places))
        return cls((), comments, kit)._with_rows(rows)

    @property
    def is_solid(self) -> bool:
        """Whether rows are padded to equal length. They are if the blank tile is not a space."""
        return self._blank != " "

    @property
    def size(self) -> tuple[int, int]:
        return max(map(len, self.rows), default=0), len(self.rows)

    def text(self) -> str:
        lines = list(self.kit.lines_of(self.rows))
        for row, comment in reversed(self.comments):
            lines.insert(min(row, len(self.rows)), comment)
        return "".join(f"{line}\n" for line in lines)

    def at(self, place: Place) -> str:
        col, row = place
        return (self.rows[row][col : col + 1] if row < len(self.rows) else "") or self._blank

    def places_of(self, char: str) -> Iterator[Place]:
        for row, line in enumerate(self.rows):
            yield from ((col, row) for col, found in enumerate(line) if found == char)

    def put(self, place: Place, char: str) -> "Document":
        col, row = place
        rows = [*self.rows, *[""] * (row + 1 - len(self.rows))]
        rows[row] = rows[row][:col].ljust(col, self._blank) + char + rows[row][col + 1 :]
        return self._with_rows(rows)

    def insert_row(self, row: int) -> "Document":
        return self._shift_comments(row, 1)._with_rows([*self.rows[:row], "", *self.rows[row:]])

    def delete_row(self, row: int) -> "Document":
        return self._shift_comments(row, -1)._with_rows([*self.rows[:row], *self.rows[row + 1 :]])

    def insert_column(self, col: int) -> "Document":
        return self._with_rows(row[:col] + self._blank + row[col:] for row in self.rows)

    def delete_column(self, col: int) -> "Document":
        return self._with_rows(row[:col] + row[col + 1 :] for row in self.rows)

    def noted(self, key: str, value: str) -> "Document":
        """A copy in which the comment `# key: value` is set, or removed if the value is empty."""
        pattern = re.compile(rf"\s*#\s*{re.escape(key)}\s*[:=]", re.IGNORECASE)
        found = [index for index, (_, line) in enumerate(self.comments) if pattern.match(line)]
        comments = [each for index, each in enumerate(self.comments) if index not in found]
        heading = 0 if key == "title" else sum(row == 0 for row, _ in comments)
        index, row = (found[0], self.comments[found[0]][0]) if found else (heading, 0)
        if value:
            comments.insert(index, (row, f"# {key}: {value}"))
        return replace(self, comments=tuple(comments))

    @property
    def _blank(self) -> str:
        return self.kit.tiles[0].char

    def _shift_comments(self, below: int, by: int) -> "Document":
        moved = tuple((row + by if row > below else row, line) for row, line in self.comments)
        return replace(self, comments=moved)

    def _with_rows(self, given: Iterable[str]) -> "Document":
        rows = [row.rstrip(" ") if row.strip() else "" for row in given]
        if self.is_solid and any(rows):
            width = max(map(len, rows))
            rows = [row.ljust(width, self._blank) for row in rows]
        while rows and not rows[-1]:
            rows.pop()
        return replace(self, rows=tuple(rows))


def run_between(start: Place, end: Place) -> list[Place]:
    """The cells of a drag from `start` to `end`, made exactly horizontal or exactly vertical."""
    (x0, y0), (x1, y1) = start, end
    if abs(x1 - x0) >= 2 * abs(y1 - y0):  # Cells are twice as tall as they are wide.
        return [(x, y0) for x in range(min(x0, x1), max(x0, x1) + 1)]
    return [(x0, y) for y in range(min(y0, y1), max(y0, y1) + 1)]
