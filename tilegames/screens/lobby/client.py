"""One viewer's end of the lobby: it turns the lobby's messages into screens."""

from functools import partial

from tilegames.club.lobby import Lobby
from tilegames.club.people import Message, News, Person, Seated, Unseated
from tilegames.screens.arcade import Arcade, Opening
from tilegames.screens.lobby.broadcast import Broadcasts
from tilegames.screens.lobby.sessions import kind_of_session
from tilegames.screens.lobby.watch import Watch
from tilegames.screens.play.screen import Play
from tilegames.screens.router import To
from tilegames.screens.widgets.menu import Item


class LobbyClient:
    def __init__(
        self, arcade: Arcade, lobby: Lobby, broadcasts: Broadcasts, key: str, name: str
    ) -> None:
        self._arcade, self._lobby = arcade, lobby
        self.me = Person(key, name, lambda news: arcade.driver.attempt(partial(self._hear, news)))
        arcade.router.services.update(lobby=lobby, me=self.me, broadcasts=broadcasts)
        arcade.starter.on_session = partial(setattr, self.me, "session")
        arcade.starter.secrets = lobby.secrets
        lobby.people.append(self.me)

    @property
    def is_watching(self) -> bool:
        """A game that is being played, not one that is paused or over."""
        return any(isinstance(top, Watch) and top.is_live for top in self._arcade.router.stack[-1:])

    def arrive(self, opening: Opening | None = None, motd: str = "", login_name: str = "") -> None:
        """Open what was asked for; or else the launcher, and any place that is being kept."""
        router, notices, me = self._arcade.router, self._arcade.notices, self.me
        if opening:
            opening(self._arcade)
        else:
            help = "Play, race or watch the others who are here."
            news = "contest on!" if self._lobby.club.live_contests() else ""
            router.go(To.LAUNCHER, [Item("Lobby", partial(router.go, To.LOBBY), news, help=help)])
            if not me.key:
                notices.say(
                    "You are a guest. Connect with an SSH key, and your games will be kept."
                )
            elif login_name and login_name != me.name:
                notices.say(f"Here you are called {me.name}.")
            if self._lobby.rejoin(me, vacant=True):
                return
        if motd.strip():
            router.go(To.MOTD, motd)

    def _hear(self, message: Message) -> None:
        arcade, router = self._arcade, self._arcade.router
        match message:
            case News(text, ink):
                arcade.notices.say(text, ink)
            case Seated(entrant) if entrant.player:
                kind = kind_of_session(entrant.table.host)
                router.enter(To.PLAY, arcade.starter.session(entrant.player, kind=kind))
            case Unseated(player):
                for screen in router.stack:
                    if isinstance(screen, Play) and screen.player is player:
                        screen.dismiss()
                arcade.notices.say("You have rejoined that game from another connection.")
