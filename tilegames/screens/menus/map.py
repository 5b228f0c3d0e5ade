"""The map of a pack: every board as a card with its stars. None is locked."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tilegames.engine.game import Game
from tilegames.engine.match import Match, new_seed
from tilegames.engine.packs.pack import Pack
from tilegames.engine.parts.progress import Rating
from tilegames.engine.stars import MOST_STARS, award, star_row
from tilegames.engine.text import count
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
from tilegames.ui.palette import ACCENT, BRIGHT, FAINT, MUTED, PANEL, RAISED, Style
from tilegames.ui.view import MOVE

_CARD, _ACROSS, _DOWN = 5, 6, 3
"""A card's width, and the pitch of the cards."""


class MapPage(PreviewPage):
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
        """It opens at board `number`, or else at the first that is not yet won."""
        super().__init__(ui, jobs)
        self.title, self._starter = game.about.title, starter
        self._number = self._top = 0
        self._columns = self._rows = 1
        self._corner = (0, 0)
        self._seed = new_seed()
        self._ratings: dict[str, Rating | None] = {}
        self._progress = PackProgress(game, store, jobs, starter.remote)
        self._progress.load(source)
        self._progress.when_loaded(partial(self._loaded, number))

    def items(self) -> Sequence[Item]:
        """Just the chosen board, so that Enter and the help line work as in any menu."""
        pack = self._progress.pack
        return [Item("Play", self._play, help=self._describe(pack))] if pack else []

    def keys(self) -> Sequence[tuple[str, str]]:
        return ((MOVE, "choose"), ("=enter", "play"), ("=esc", "back"), ("quit", "quit"))

    def subject(self) -> PreviewRequest | None:
        if not (pack := self._progress.pack):
            return None
        dealer = self._progress.dealer(pack, self._number, self._seed)

        def deal() -> Match[Any]:
            match = dealer()
            self._ratings[match.origin.key] = award(match, 0).rating  # It may take a search.
            return match

        return PreviewRequest((pack.source, self._number), deal, pack.boards[self._number].title)

    def press(self, key: Key, action: str) -> None:
        page, far = self._columns * self._rows, 1 << 20
        leaps = {"pgup": -page, "pgdown": page, "home": -far, "end": far}
        across, down = STEPS.get(action, (leaps.get(key.name, 0), 0))
        if across or down:
            self._go(self._number + across + down * self._columns)
        else:
            super().press(key, action)

    def point(self, mouse: Mouse) -> None:
        pack = self._progress.pack
        column, row = (mouse.x - self._corner[0]) // _ACROSS, (mouse.y - self._corner[1]) // _DOWN
        number = (self._top + row) * self._columns + column
        on_a_card = 0 <= column < self._columns and 0 <= row < self._rows
        if mouse.kind in ("up", "down"):
            self._go(self._number + STEPS[mouse.kind][1] * self._columns)
        elif pack and on_a_card and number < len(pack.boards) and mouse.kind in ("hover", "click"):
            self._go(number)
            if mouse.kind == "click":
                self._play()

    def paint_body(self, canvas: Canvas, top: int, bottom: int) -> None:
        self.menu_width = _ACROSS * min(10, max(5, canvas.width // 15))
        super().paint_body(canvas, top, bottom)

    def paint_menu(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        if not (pack := self._progress.pack):
            return
        self._columns = width // _ACROSS
        lines = -(-len(pack.boards) // self._columns)
        self._rows = min(lines, max(1, (height + 1) // _DOWN))
        line = self._number // self._columns
        self._top = min(max(self._top, line - self._rows + 1), line, lines - self._rows)
        y += (height + 2 - self._rows * _DOWN) // 2
        self._corner = (x, y)
        first = self._top * self._columns
        for number in range(first, min(first + self._rows * self._columns, len(pack.boards))):
            row, column = divmod(number - first, self._columns)
            self._paint_card(canvas, x + column * _ACROSS, y + row * _DOWN, pack, number)
        edge = x + self._columns * _ACROSS - 1
        if self._top:
            canvas.text(edge, y, "↑", Style(ACCENT))
        if self._top + self._rows < lines:
            canvas.text(edge, y + self._rows * _DOWN - 2, "↓", Style(ACCENT))

    def _paint_card(self, canvas: Canvas, x: int, y: int, pack: Pack, number: int) -> None:
        stars = self._progress.stars.get(pack.boards[number].key, 0)
        face = Style(BRIGHT, RAISED, bold=True) if stars else Style(MUTED, PANEL)
        marks = face._replace(fg=ACCENT if stars else FAINT, bold=False)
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
            self._go(pack.first_to_play(stars) if number is None else number)
            won = f"{pack.won(stars)} of {len(pack.boards)} won"
            self.subtitle = f"{pack.title}: {won}, ★ {earned} of {MOST_STARS * len(pack.boards)}"

    def _go(self, number: int) -> None:
        if pack := self._progress.pack:
            self._number = min(max(number, 0), len(pack.boards) - 1)

    def _play(self) -> None:
        if pack := self._progress.pack:
            self._progress.play(self._starter, pack, self._number, self._seed)
