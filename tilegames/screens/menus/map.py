"""The map of a pack: every board as a card with its stars. Any board can be played."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from tilegames.engine.game import Game, abilities_of
from tilegames.engine.match import Match, new_seed
from tilegames.engine.packs.pack import Pack
from tilegames.engine.parts.progress import Rating
from tilegames.engine.stars import MOST_STARS, award, star_row
from tilegames.engine.text import count, shorten
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.menu import CHOSEN, Item
from tilegames.screens.widgets.page import PreviewPage
from tilegames.screens.widgets.preview import PreviewRequest
from tilegames.session.jobs import Jobs
from tilegames.session.pack_progress import PackProgress
from tilegames.session.starter import Starter
from tilegames.storage.store import Store
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key, Mouse
from tilegames.ui.keymap import STEPS
from tilegames.ui.palette import ACCENT, BRIGHT, FAINT, GOLD, MUTED, PANEL, RAISED, TEXT, Style
from tilegames.ui.view import MOVE

_CARD, _ACROSS, _DOWN = 5, 6, 3
"""A card's width, and the distance from one card to the next across and down."""
_RUN = "new"
"""The action that starts a campaign at the chosen board."""


class _Row(NamedTuple):
    """One row of cards."""

    numbers: range
    chapter: range
    """The numbers of all the boards in the same chapter."""


class MapPage(PreviewPage):
    """A grid of a pack's boards under chapter headings, with a preview of the chosen one."""

    def __init__(
        self,
        ui: Ui,
        game: Game[Any],
        source: str,
        number: int | None,
        starter: Starter,
        store: Store,
        jobs: Jobs,
    ) -> None:
        """The page opens with board `number` selected, or else the first board not yet won."""
        super().__init__(ui, jobs)
        self.title, self._starter = game.about.title, starter
        self._number = self._top = 0
        self._columns = self._rows_shown = 1
        self._has_runs = abilities_of(game).campaign
        self._corner = (0, 0)
        self._seed = new_seed()
        self._ratings: dict[str, Rating | None] = {}
        self._progress = PackProgress(game, store, jobs, starter.remote)
        self._progress.load(source)
        self._progress.when_loaded(partial(self._loaded, number))

    def items(self) -> Sequence[Item]:
        """A menu of one item, the selected board, so that Enter and the help line work as usual."""
        pack = self._progress.pack
        return [Item("Play", self._play, help=self._describe(pack))] if pack else []

    def keys(self) -> Sequence[tuple[str, str]]:
        run = [(_RUN, "campaign from here")] if self._has_runs else []
        return ((MOVE, "choose"), ("=enter", "play"), *run, ("=esc", "back"), ("quit", "quit"))

    def preview_request(self) -> PreviewRequest | None:
        if not (pack := self._progress.pack):
            return None
        dealer = self._progress.dealer(pack, self._number, self._seed)

        def deal() -> Match[Any]:
            match = dealer()
            # Finding the par may run the solver, so do it here, off the main loop.
            self._ratings[match.origin.key] = award(match, 0).rating
            return match

        packed = pack.boards[self._number]
        is_won = packed.key in self._progress.stars
        return PreviewRequest((pack.source, self._number), deal, packed.title, solved=is_won)

    def press(self, key: Key, action: str) -> None:
        page, far = self._rows_shown, 1 << 20
        leaps = {"pgup": (0, -page), "pgdown": (0, page), "home": (-far, 0), "end": (far, 0)}
        across, down = STEPS.get(action) or leaps.get(key.name, (0, 0))
        if down:
            self._move_by_rows(down)
        elif across:
            self._choose(self._number + across)
        elif action == _RUN and self._has_runs and (pack := self._progress.pack):
            self._progress.run(self._starter, pack, self._number)
        else:
            super().press(key, action)

    def point(self, mouse: Mouse) -> None:
        column, row = (mouse.x - self._corner[0]) // _ACROSS, (mouse.y - self._corner[1]) // _DOWN
        shown = self._rows()[self._top : self._top + self._rows_shown]
        on_a_card = 0 <= row < len(shown) and 0 <= column < len(shown[row].numbers)
        if mouse.kind in ("up", "down"):
            self._move_by_rows(STEPS[mouse.kind][1])
        elif on_a_card and mouse.kind in ("hover", "click"):
            self._choose(shown[row].numbers[column])
            if mouse.kind == "click":
                self._play()

    def paint_body(self, canvas: Canvas, top: int, bottom: int) -> None:
        self.menu_width = _ACROSS * min(10, max(5, canvas.width // 15))
        super().paint_body(canvas, top, bottom)

    def paint_menu(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        if not (pack := self._progress.pack):
            return
        self._columns = width // _ACROSS
        rows = self._rows()
        self._rows_shown = shown = min(len(rows), max(1, height // _DOWN))
        chosen = self._chosen_row(rows)
        self._top = min(max(self._top, chosen - shown + 1), chosen, len(rows) - shown)
        y += (height - shown * _DOWN) // 2 + 1
        self._corner, edge = (x, y), x + self._columns * _ACROSS - 1
        for place, (numbers, chapter) in enumerate(rows[self._top : self._top + shown]):
            if chapter.start in pack.chapters and (not place or numbers.start == chapter.start):
                self._paint_heading(canvas, x, y + place * _DOWN - 1, edge - x, pack, chapter)
            for column, number in enumerate(numbers):
                self._paint_card(canvas, x + column * _ACROSS, y + place * _DOWN, pack, number)
        if self._top:
            canvas.text(edge, y, "↑", Style(ACCENT))
        if self._top + shown < len(rows):
            canvas.text(edge, y + shown * _DOWN - 2, "↓", Style(ACCENT))

    def _rows(self) -> list[_Row]:
        """Split the pack's boards into rows of cards. Each chapter starts a new row."""
        if not (pack := self._progress.pack):
            return []
        chapters = [
            range(*ends) for ends in pairwise(sorted({0, *pack.chapters, len(pack.boards)}))
        ]
        return [
            _Row(chapter[first : first + self._columns], chapter)
            for chapter in chapters
            for first in range(0, len(chapter), self._columns)
        ]

    def _chosen_row(self, rows: list[_Row]) -> int:
        return next(place for place, row in enumerate(rows) if self._number in row.numbers)

    def _move_by_rows(self, step: int) -> None:
        if rows := self._rows():
            place = self._chosen_row(rows)
            column = self._number - rows[place].numbers.start
            numbers = rows[min(max(place + step, 0), len(rows) - 1)].numbers
            self._choose(numbers[min(column, len(numbers) - 1)])

    def _paint_heading(
        self, canvas: Canvas, x: int, y: int, width: int, pack: Pack, chapter: range
    ) -> None:
        won = sum(pack.boards[number].key in self._progress.stars for number in chapter)
        tally = f" {won}/{len(chapter)} won"
        title = shorten(pack.chapters[chapter.start], width - len(tally) - 1)
        canvas.text(x, y, "─" * width, Style(FAINT))
        canvas.text(x, y, f"{title} ", Style(TEXT, bold=True))
        canvas.text(x + width - len(tally), y, tally, Style(MUTED))

    def _paint_card(self, canvas: Canvas, x: int, y: int, pack: Pack, number: int) -> None:
        stars = self._progress.stars.get(pack.boards[number].key, 0)
        face = Style(BRIGHT, RAISED, bold=True) if stars else Style(MUTED, PANEL)
        marks = face._replace(fg=GOLD if stars else FAINT, bold=False)
        if number == self._number:
            face = marks = CHOSEN
        canvas.text(x, y, str(number).center(_CARD), face)
        canvas.text(x, y + 1, star_row(stars).center(_CARD), marks)

    def _describe(self, pack: Pack) -> str:
        packed = pack.boards[self._number]
        mark = self._progress.marks.get(packed.key)
        facts = ["not won yet" if not mark else f"best {mark.best}" if mark.best else "won"]
        if self._progress.save_of(packed):
            facts = ["left unfinished"]
        if rating := self._ratings.get(packed.key):
            facts.append(f"three stars for {count(rating.par, rating.unit)}, two for {rating.good}")
        return f"{packed.title}: {'; '.join(facts)}"

    def _loaded(self, number: int | None) -> None:
        if pack := self._progress.pack:
            stars = self._progress.stars
            earned = pack.earned(stars)
            self._choose(pack.first_to_play(stars) if number is None else number)
            won = f"{pack.won(stars)} of {len(pack.boards)} won"
            self.subtitle = f"{pack.title}: {won}, ★ {earned} of {MOST_STARS * len(pack.boards)}"

    def _choose(self, number: int) -> None:
        if pack := self._progress.pack:
            self._number = min(max(number, 0), len(pack.boards) - 1)

    def _play(self) -> None:
        if pack := self._progress.pack:
            self._progress.play(self._starter, pack, self._number, self._seed)
