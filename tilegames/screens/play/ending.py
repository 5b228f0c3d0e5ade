"""The dialog that is shown when a game ends."""

from collections.abc import Iterator, Sequence
from functools import partial

from tilegames.engine.commands import HINT, REWIND, UNDO
from tilegames.engine.core import Status
from tilegames.engine.match import Match
from tilegames.engine.record import record_of
from tilegames.engine.stars import MOST_STARS, star_row
from tilegames.engine.text import count, width
from tilegames.play.hints import moves_back_to_a_win
from tilegames.play.policy import NEW_GAME
from tilegames.screens.screen import Ui
from tilegames.screens.widgets.celebration import CONFETTI_SECONDS, big_stars, paint_confetti
from tilegames.screens.widgets.chrome import PANEL_WIDTH
from tilegames.screens.widgets.dialog import Dialog
from tilegames.screens.widgets.layout import GameLayout
from tilegames.screens.widgets.menu import Item
from tilegames.session.dealing import file_options, is_free_deal
from tilegames.session.notices import Notice
from tilegames.session.session import Session
from tilegames.session.starter import Starter
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.palette import ACCENT, BAD, BRIGHT, GOOD, MUTED, TEXT, Style

_IGNORE_KEY_SECONDS = 0.5
"""How long the dialog ignores its select key, which may still be held from the last move."""
_STAR_SECONDS = 0.25
_WIDEST = 30
_LONG_LABEL_WIDTH = 26
"""The narrowest dialog in which the label "Retry without help" fits."""


class Ending(Dialog):
    """The dialog after a finished game: the result, its stars, and what to do next."""

    def __init__(self, ui: Ui, session: Session, layout: GameLayout, starter: Starter) -> None:
        super().__init__(ui)
        self._session, self._layout, self._starter = session, layout, starter
        self._match = session.match
        self._opened = self.clock()
        is_by_a_fault = bool(self._match.halt and self._match.halt.is_fault)
        self._won = session.results.standing[0] is Status.WON and not is_by_a_fault
        self._award = session.results.award if self._won else None
        self.title = session.about.title
        self.ink = GOOD if self._won else ACCENT

    def lines(self) -> Sequence[Notice]:
        match, session = self._match, self._session
        lines = [Notice(match.ending(session.player.seats), self.ink)]
        if self._award and self._award.rating:
            rating = str(self._award.rating)
            fits = self._is_below or width(rating) <= self.width - 4
            lines += [Notice(part, BRIGHT) for part in ([rating] if fits else rating.split(", "))]
        lines += [Notice(session.results.summary, TEXT), *session.remarks()]
        if session.table.private:
            lines.append(Notice(session.tries_and_best_in_words(), MUTED))
        return lines

    def picture(self, rows: int) -> Canvas | None:
        if not self._award:
            return None
        look = self.prefs.look
        shown = int(self._age / _STAR_SECONDS) if look.animation else MOST_STARS
        small = look.ascii or not (look.colors >= 16 and look.fine_blocks) or rows < 4
        return big_stars(min(shown, self._award.stars), 0 if small else self.width - 2)

    def items(self) -> Sequence[Item]:
        session, match, go = self._session, self._match, self.go
        quit = Item("Quit" if session.table.private else "Leave", self.router.quit)
        if not session.table.private:
            again = Item("New game", partial(self._starter.again, session))
            return [again, quit] if session.offers(NEW_GAME) else [quit]
        items = self._onward()
        if session.offers(REWIND) and not self._won:
            items.insert(1, Item("Rewind", self._rewind, self.keymap.name(UNDO)))
            if session.offers(HINT) and not self._starter.spoilers.why_no_solver(match):
                items.insert(2, Item("Watch a solution", partial(go.solution, session)))
        elif session.offers(UNDO) and not self._won:
            items.insert(1, Item("Undo", self._undo, self.keymap.name(UNDO)))
            if match.can.solver and not self._starter.spoilers.why_no_solver(match):
                items[2:2] = (
                    Item("Back to winnable", self._go_back_to_winnable),
                    Item("Watch a solution", self._show_solution),
                )
        items.append(Item("Watch the replay", self._show_replay))
        if pack := match.origin.pack:
            items.append(Item("Map", partial(go.map, match.game, pack, match.origin.number)))
        elif is_free_deal(match):
            options = match.game.about.differences(match.setup.options)
            items.append(Item("Options", partial(go.options, match.game, options, match)))
        return [*items, Item("Scores", partial(go.scores, session.about.name)), quit]

    def keys(self) -> Sequence[tuple[str, str]]:
        word = "new game" if is_free_deal(self._match) else "retry"
        again = [(NEW_GAME, word)] if self._session.offers(NEW_GAME) else []
        choose = ("left right" if self._is_below else "up down", "choose")
        return (choose, ("=enter", "select"), *again, ("quit", "quit"))

    def place(self, canvas: Canvas, height: int) -> tuple[int, int]:
        """Put the dialog where the status panel was, so that the finished board stays visible."""
        x, y = super().place(canvas, height)
        if self._layout.has_panel:
            x = min(self._layout.panel_x, canvas.width - self.width)
        return x, y

    def press(self, key: Key, action: str) -> None:
        self.work.cancel("go back")
        if action == NEW_GAME:
            self._starter.again(self._session)
        elif action == "help":
            self.go.help(self._session.about_for_help())
        elif action == UNDO and self._session.offers(UNDO):
            self._undo()
        elif action == UNDO and self._session.offers(REWIND) and not self._won:
            self._rewind()
        elif action != "pause" and not (action == "act" and self._age < _IGNORE_KEY_SECONDS):
            super().press(key, action)

    @property
    def animating(self) -> bool:
        return self._won and self.prefs.look.animation and self._age < CONFETTI_SECONDS + 0.2

    def paint(self, canvas: Canvas) -> None:
        layout = self._layout
        self.width = min(_WIDEST, canvas.width - (layout.board_right if layout.has_panel else 0))
        if layout.has_panel:
            canvas.fill(layout.panel_x, 1, PANEL_WIDTH, canvas.height - 3, Style())
        if self.animating and self._age < CONFETTI_SECONDS and not layout.view.stays_clear:
            paint_confetti(canvas, self._age / CONFETTI_SECONDS)
        if self._is_below:
            self._paint_below(canvas)
        else:
            super().paint(canvas)

    @property
    def _is_below(self) -> bool:
        view = self._layout.view
        return not self._layout.has_panel and (view.stays_clear or not view.wide)

    @property
    def _age(self) -> float:
        return self.clock() - self._opened

    def _onward(self) -> list[Item]:
        """The entries that start another game. The first is the default."""
        session, match = self._session, self._match
        without_help = "Retry without help" if self.width >= _LONG_LABEL_WIDTH else "Retry, no help"
        retry = Item(
            without_help if match.assisted else "Retry",
            partial(self._starter.retry, session),
        )
        own_file = match.game.about.board_option in file_options(match.game, match.setup.options)
        if match.origin.daily:
            others = partial(self.go.daily, leave_game=True)
            share = Item("Share", self._share)
            return [Item("Next daily", others), share, retry._replace(label="Practise")]
        if own_file or not (match.origin.pack or is_free_deal(match)):
            return [retry]
        onward = Item("Next", partial(self._starter.next, session))
        return [onward, retry] if self._won else [retry, onward]

    def _paint_below(self, canvas: Canvas) -> None:
        """Draw the ending in the two lines under the board, when there is no room beside it."""
        stars = f"{star_row(self._award.stars)} " if self._award else ""
        headline, result = (line.text for line in self.lines()[:2])
        remarks = [line.text for line in self._session.remarks()]
        forms = [[headline, result, *remarks], [headline, result]]
        # If space is short, keep the reason for missed stars and drop the headline.
        if self._award and self._award.capped_by:
            forms.insert(1, [result, *remarks])
        joined = (", ".join(part.rstrip("!.") for part in form) for form in forms)
        words = next((text for text in joined if width(stars + text) <= canvas.width), headline)
        canvas.fill(0, canvas.height - 3, canvas.width, 2, Style())
        canvas.centre(canvas.height - 3, stars + words, Style(self.ink, bold=True))
        self.menu.paint_across(canvas, canvas.height - 2)
        self.paint_keys(canvas, self.keys())

    def _show_solution(self) -> None:
        self.go.demo(Match(self._match.game, self._match.setup))

    def _share(self) -> None:
        if share := self._session.results.daily.share:
            self.go.share(share)
        else:
            self.notices.say("This result has not been stored yet, so it cannot be shared.", BAD)

    def _show_replay(self) -> None:
        record = record_of(self._match)
        self._starter.replay(lambda: record, "this game", own=True)

    def _undo(self, moves: int = 1) -> None:
        self.dismiss()
        self._session.player.play(*[UNDO] * moves)

    def _rewind(self) -> None:
        self._session.practice.rewind()
        self._session.wait_on_return = True
        self.dismiss()

    def _go_back_to_winnable(self) -> None:
        self.notices.say("Looking for the last position that can be won...", MUTED)
        self.work.start("go back", self._undo_to_winnable())

    def _undo_to_winnable(self) -> Iterator[None]:
        moves = yield from moves_back_to_a_win(self._match)
        if moves:
            self._undo(moves)
            self.notices.say(f"Went back {count(moves, 'move')}. You can win from here.", GOOD)
        else:
            self.notices.say("Found no position of this game that can be won.", BAD)
