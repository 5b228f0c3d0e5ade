"""Opens the lobby's screens for one viewer, and handles the lobby's messages to that viewer."""

from functools import partial

from tilegames.club.club_snapshot import Contest
from tilegames.club.competition import Competition
from tilegames.club.lobby import Lobby, Offer
from tilegames.club.people import Announcement, Entrant, Message, News, Person, Seated, Unseated
from tilegames.screens.arcade import Arcade, Opening
from tilegames.screens.lobby.competing import CompetitionPlay
from tilegames.screens.lobby.dialogs import CalledOff, Forfeit, Motd, Waiting
from tilegames.screens.lobby.lobby_page import LobbyPage
from tilegames.screens.lobby.navigator import LobbyNavigator
from tilegames.screens.lobby.sessions import CompetitionSession, kind_of_session
from tilegames.screens.lobby.standings import ContestPage, RatingsPage
from tilegames.screens.lobby.watch import Broadcasts, Watch
from tilegames.screens.widgets.menu import Item
from tilegames.session.session import Session


class LobbyClient(LobbyNavigator):
    """Connects one viewer to the lobby, and builds the lobby's screens for that viewer."""

    def __init__(
        self, arcade: Arcade, lobby: Lobby, broadcasts: Broadcasts, key: str, name: str
    ) -> None:
        self._arcade, self._lobby, self._broadcasts = arcade, lobby, broadcasts
        self._ui, self._show = arcade.ui, arcade.router.push
        self.me = Person(key, name, lambda news: arcade.driver.attempt(partial(self._hear, news)))
        arcade.starter.on_session = self._note_session
        arcade.starter.spoilers = lobby.spoilers
        lobby.people.append(self.me)

    @property
    def is_watching(self) -> bool:
        """Whether the viewer is watching a game that is neither paused nor over."""
        return any(isinstance(top, Watch) and top.is_live for top in self._arcade.router.stack[-1:])

    def arrive(self, opening: Opening | None = None, motd: str = "", login_name: str = "") -> None:
        """Call `opening`, or else open the launcher and rejoin any unfinished competition."""
        notices, me = self._arcade.notices, self.me
        if opening:
            opening(self._arcade)
        else:
            help = "Play, race or watch the others who are here."
            news = "contest on!" if self._lobby.club.live_contests() else ""
            self._ui.go.launcher([Item("Lobby", self._open_lobby, news, help=help)])
            if not me.key:
                notices.say(
                    "You are a guest. Connect with an SSH key, and your games will be kept."
                )
            elif login_name and login_name != me.name:
                notices.say(f"Here you are called {me.name}.")
            if self._lobby.rejoin(me, vacant=True):
                return
        if motd.strip():
            self._show(Motd(self._ui, motd))

    def waiting(self, offer: Offer) -> None:
        self._show(Waiting(self._ui, offer, self._lobby, self.me))

    def forfeit(self, competition: Competition, entrant: Entrant) -> None:
        self._show(Forfeit(self._ui, competition, entrant))

    def called_off(self, session: CompetitionSession) -> None:
        self._show(CalledOff(self._ui, session))

    def contest(self, contest: Contest) -> None:
        self._show(ContestPage(self._ui, contest, self._lobby, self.me))

    def ratings(self, game: str) -> None:
        self._show(RatingsPage(self._ui, game, self._lobby, self.me))

    def watch(self, name: str) -> None:
        self._show(Watch(self._ui, name, self._broadcasts))

    def _open_lobby(self) -> None:
        starter, store = self._arcade.starter, self._arcade.store
        self._show(LobbyPage(self._ui, self, self._lobby, self.me, starter, store))

    def _note_session(self, session: Session) -> None:
        self.me.session = session

    def _hear(self, message: Message) -> None:
        arcade, router = self._arcade, self._arcade.router
        match message:
            case News(text, ink):
                arcade.notices.say(text, ink)
            case Announcement(text):
                arcade.notices.announce(f"From the host: {text}")
            case Seated(entrant) if entrant.player:
                kind = kind_of_session(entrant.table.host)
                session = arcade.starter.session(kind, entrant.player)
                router.enter(CompetitionPlay(self._ui, session, arcade.starter, self))
            case Unseated(player):
                for screen in router.stack:
                    if isinstance(screen, CompetitionPlay) and screen.player is player:
                        screen.dismiss()
                arcade.notices.say("You have rejoined that game from another connection.")
