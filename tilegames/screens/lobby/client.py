"""One viewer's end of the lobby: it turns the lobby's messages into screens."""

from collections.abc import Sequence
from functools import partial

from tilegames.engine.text import shorten
from tilegames.play.lobby.lobby import Lobby
from tilegames.play.lobby.match import Seated, Unseated
from tilegames.play.lobby.people import News, Person
from tilegames.play.lobby.race import Racer
from tilegames.screens.arcade import Arcade
from tilegames.screens.router import To
from tilegames.screens.services.notices import Notice
from tilegames.screens.services.session import Session
from tilegames.screens.widgets.menu import Item
from tilegames.ui.palette import BAD
from tilegames.ui.view import Stat


class LobbyClient:
    def __init__(self, arcade: Arcade, lobby: Lobby, key: str, name: str) -> None:
        self._arcade, self._lobby = arcade, lobby
        self.me = Person(key, name, lambda news: arcade.driver.attempt(partial(self._hear, news)))
        arcade.router.services.update(lobby=lobby, me=self.me)
        arcade.starter.on_session = partial(setattr, self.me, "session")
        lobby.people.append(self.me)

    def open_launcher(self) -> None:
        router, help = self._arcade.router, "Play, race or watch the others who are here."
        router.go(To.LAUNCHER, [Item("Lobby", partial(router.go, To.LOBBY), help=help)])
        if not self.me.key:
            advice = "Connect with an SSH key, and your games will be kept."
            self._arcade.notices.say(f"You are a guest. {advice}")
        if kept := self._lobby.seat_kept_for(self.me.key, empty=True):
            kept[0].seat(self.me, kept[1])

    def _hear(self, message: object) -> None:
        router, session = self._arcade.router, self._arcade.starter.session
        match message:
            case News(text, ink):
                self._arcade.notices.say(text, ink)
            case Seated(player):
                router.enter(To.PLAY, session(player, kind=MatchSession))
            case Racer():
                router.enter(To.PLAY, session(message.table.join(), kind=RaceSession))
            case Unseated():
                router.quit()
                self._arcade.notices.say("You have rejoined that match from another connection.")


class MatchSession(Session):
    keeps_time = False

    def aside(self) -> str:
        holders = self.player.table.host.holders
        return " v ".join(f"{holder.name} ({seat})" for seat, holder in holders.items())

    def called_off(self) -> str:
        return self.table.waiting if self.player.table.host.stopped else ""


class RaceSession(Session):
    def aside(self) -> str:
        return f"racing {self.player.table.host.rivals[0].person.name}"

    def stats(self, wide: bool) -> Sequence[Stat]:
        (rival,) = self.player.table.host.rivals
        news = "won" if rival.was_first else "left" if rival.has_left else str(rival.match.score)
        return (Stat(shorten(rival.person.name, 10), news, BAD), *super().stats(wide)[1:])

    def remarks(self) -> Sequence[Notice]:
        return [Notice(*self.player.table.host.verdict()), *super().remarks()]
