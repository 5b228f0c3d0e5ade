"""Matches and races, on a clock that the test turns."""

import pytest

from tests.support.arcade import FakeTimers, Sitting
from tilegames.games import catalog
from tilegames.play.lobby.lobby import Lobby
from tilegames.screens.lobby.client import LobbyClient
from tilegames.storage.home import Home
from tilegames.storage.store import Store


@pytest.fixture
def arrive(home):
    timers = FakeTimers()
    model = Lobby(timers, home / "matches", pytest.fail)

    def sit(name, lobby=True):
        def opening(arcade):
            LobbyClient(arcade, model, name, name).open_launcher()

        store = Store(Home(home), Home(home / name), catalog.abouts(), name, name)
        sitting = Sitting(opening=opening, timers=timers, store=store)
        sitting.person = model.people[-1]
        return sitting.choose("Lobby") if lobby else sitting

    return sit


@pytest.fixture
def duel(arrive):
    ann, bob = arrive("ann"), arrive("bob")
    ann.choose("Start a Grid Game match").choose("Offer this match").wait(1)
    return ann, bob.choose("Join ann")


def test_the_lobby_shows_who_plays_what(arrive):
    arrive("ann", lobby=False).choose("Vertigo").choose("Play")
    arrive("bob")
    assert [line.strip() for line in arrive("cy").lines[8:15]] == [
        "› Start a Grid Game match",
        "Start a puzzle race",
        "Today's daily boards",
        "Scores",
        "",
        "Watch ann                                               Vertigo",
        "bob                                                 not playing",
    ]


def test_a_match_ticks_once_for_both_and_no_menu_stops_it(duel):
    ann, bob = duel
    ann.press("p").wait(2)
    assert ann.match is bob.match and ann.match.tick == 10 and "goes on" in ann.text


def test_a_match_waits_one_minute(duel):
    ann, bob = duel
    bob.person.cut_off = True
    bob.loop.close()
    assert "Waiting 1 s for bob" in ann.wait(59.5).text and ann.match.tick == 0
    assert "the match is off" in ann.wait(1).text
    assert "Lobby" in ann.choose("Leave").lines[0]


def test_a_new_game_needs_both(duel):
    ann, bob = duel
    first = ann.wait(1).press("n").match
    assert bob.match is first
    assert bob.press("n").match is not first


def test_a_seat_can_be_taken_back_from_a_dead_connection(duel, arrive):
    ann, bob = duel
    again = arrive("bob").choose("Rejoin your match")
    assert again.match is ann.match and "another connection" in bob.text
    assert ann.wait(1).match.tick == 5


def test_a_withdrawn_offer_cannot_be_taken(arrive):
    ann, bob = arrive("ann"), arrive("bob")
    ann.choose("Start a Grid Game match").choose("Offer this match").wait(1).press("esc")
    assert "just gone" in bob.choose("Join ann").text


def test_the_first_to_win_wins_the_race(arrive):
    ann, bob = arrive("ann"), arrive("bob")
    ann.choose("Start a puzzle race").choose("MatchWalker").choose("Offer this race").wait(1)
    assert bob.choose("Race ann at MatchWalker").match.setup == ann.match.setup
    for sitting in (bob, ann):
        while not sitting.match.finished:
            sitting.press("i", "space")
    assert "You win the race!" in bob.wait(3).text and "bob wins the race" in ann.text


def test_remote_menus_offer_no_files(arrive):
    page = arrive("ann", lobby=False).choose("Grid Game")
    assert "Add a pack" not in page.text
    assert "Shared" not in page.choose("Options").text and "Record" not in page.text
    assert "Tab" not in page.choose("Board...").text
    assert "not allowed in remote play" in page.type("/no/board.txt").press("enter").text
