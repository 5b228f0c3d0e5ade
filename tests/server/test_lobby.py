"""Matches and races, on a clock that the test turns."""

import json

import pytest

from tests.support.arcade import Sitting
from tests.support.lobby import Venue
from tests.support.ssh import TWO_BLASTS, add_pack, admin
from tilegames.club.lobby import Offer
from tilegames.engine.daily import daily_match
from tilegames.engine.match import Match
from tilegames.engine.record import record_of
from tilegames.engine.search import TimedSearch
from tilegames.games import catalog
from tilegames.screens.lobby.client import LobbyClient
from tilegames.screens.lobby.watch import Broadcasts
from tilegames.screens.widgets.layout import GameLayout
from tilegames.storage.home import Home
from tilegames.storage.store import Store, today
from tilegames.ui.timing import Pace


@pytest.fixture
def venue(home):
    return Venue(home / "server")


@pytest.fixture
def arrive(home, venue):
    broadcasts = Broadcasts(venue.lobby, venue.timers, Pace())

    def sit(name, lobby=True, motd="", size=(80, 24)):
        def opening(arcade):
            LobbyClient(arcade, venue.lobby, broadcasts, name, name).arrive(motd=motd)

        venue.lobby.club.name_for(name, name)
        store = Store(Home(home), Home(home / name), catalog.abouts_in_play, name, name)
        sitting = Sitting(opening=opening, timers=venue.timers, store=store, size=size)
        return sitting.choose("Lobby") if lobby else sitting

    return sit


def play(sitting, match):
    sitting.loop.run(lambda: sitting.arcade.starter.play(match))
    return sitting.wait(0)


@pytest.fixture
def duel(arrive):
    ann, bob = arrive("ann"), arrive("bob")
    ann.choose("Start a Grid Game match").choose("Offer this match").wait(1)
    return ann, bob.choose("Join ann")


def test_the_lobby_shows_who_plays_what(arrive):
    arrive("ann", lobby=False).choose("Vertigo").choose("Play")
    arrive("bob")
    assert [line.strip() for line in arrive("cy").lines[3:12]] == [
        "› Start a Grid Game match",
        "Start a puzzle race",
        "Start a Lode Runner race",
        "Today's daily boards",
        "Scores",
        "Grid Game ratings",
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
    bob.loop.close()
    assert "Waiting 1 s for bob" in ann.wait(59.5).text and ann.match.tick == 0
    assert "bob did not come back" in ann.wait(1).text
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
            match = sitting.match
            sitting.play(TimedSearch(match.game.hint(match.state, 0), 60).finish().script[0])
    assert "You win the race!" in bob.wait(3).text and "bob wins the race" in ann.text


def test_remote_menus_offer_no_files(arrive):
    page = arrive("ann", lobby=False).choose("Grid Game")
    assert "Add a pack" not in page.text
    assert "Shared" not in page.choose("Options").text and "Record" not in page.text
    assert "Tab" not in page.choose("Board...").text
    assert "not allowed in remote play" in page.type("/no/board.txt").press("enter").text


def test_a_spectator_stays_with_a_match_while_it_waits_and_sees_its_end(duel, arrive):
    ann, bob = duel
    cy = arrive("cy").choose("Watch bob")
    bob.loop.close()
    assert "watching bob" in cy.wait(5).text and "for bob to come back" in cy.text
    bob = arrive("bob", lobby=False)
    assert "watching bob" in cy.wait(1).text and "come back" not in cy.text
    assert "Leave the match?" in bob.press("q", "q").text
    assert bob.press("enter").wait(1).match is ann.match and "Leave" not in bob.text
    assert "Lobby" in bob.press("q", "y").text and "Rating 1216 (+16)" in ann.text
    assert "bob left, so ann wins by forfeit" in cy.wait(1).text


def test_spectators_alike_share_one_painting(arrive, monkeypatch):
    ann = arrive("ann", lobby=False).choose("Vertigo").choose("Play")
    alike = [arrive(name).choose("Watch ann") for name in "abc"]
    wide = arrive("wide", size=(100, 30)).choose("Watch ann")
    painted, paint = [], GameLayout.paint
    monkeypatch.setattr(
        GameLayout, "paint", lambda *given, **how: painted.append(given[2]) or paint(*given, **how)
    )
    ann.play(ann.match.game.moves(ann.match.state)[0])
    assert painted.count("watching ann") == 2
    assert alike[0].lines == alike[2].lines and len(wide.lines) == 30
    ann.press("q").wait(1)
    assert "ann has stopped playing" in wide.text


def test_eight_race_at_lode_runner_in_full_view_of_each_other(arrive):
    ann, *others = (arrive(f"r{number}") for number in range(8))
    ann.choose("Start a Lode Runner race").press("down", "left").choose("Offer this race").wait(1)
    for other in others:
        assert "Waiting for racers" in ann.text
        other.choose("Race r0")
    assert ann.wait(1).lines[0].split()[:16:2] == ["You", *(f"r{n}" for n in range(1, 8))]
    assert "Ready?" in ann.text and len(ann.match.setup.boards) == 1
    ann.press("l").wait(1).press("p").wait(1)
    assert ann.match.tick == 10 and "New game" not in ann.text and others[0].match.tick == 0


def test_a_race_can_start_early_and_its_waiting_racers_hear_of_a_withdrawal(arrive):
    ann, bob = arrive("ann"), arrive("bob")

    def offer():
        ann.choose("Start a puzzle race").choose("Distortion").choose("Racers")
        assert "Start now" not in ann.choose("Offer this race").wait(1).text
        assert "ann, bob" in bob.choose("Race ann").text

    offer()
    ann.choose("Withdraw")
    assert "ann has withdrawn" in bob.text
    offer()
    ann.choose("Start now")
    assert "racing ann" in bob.lines[0] and "hint" not in bob.lines[-1]


@pytest.mark.parametrize("name", ["vertigo", "matchwalker", "distortion", "lode"])
def test_no_way_leads_to_the_solution_of_todays_daily(arrive, name):
    game = catalog.find(name)
    ann, bob = play(arrive("ann"), daily_match(game, today())), arrive("bob")
    assert "stays hidden" in bob.choose("Watch ann").text
    assert not "".join(line[:50] for line in bob.lines[1:20]).strip(" │╭╰─")
    assert not ann.match.can.hints or "will not play it" in ann.press("i").text
    bob.press("q").loop.run(lambda: bob.arcade.go.demo(daily_match(game, today())))
    assert "will not play it" in bob.wait(5).text
    bob.press("q").loop.run(lambda: bob.arcade.starter.replay(lambda: record_of(ann.match), "x"))
    assert "stays hidden" in bob.wait(0).text


def test_a_contests_board_is_free_again_when_it_ends(arrive, venue, tmp_path):
    add_pack(tmp_path, TWO_BLASTS)
    admin("contest", "vertigo", "--pack", "club", "--days", "1")
    venue.lobby.club.refresh()
    ann = arrive("ann").choose("Vertigo contest").choose("Start your one").press("space", "q")
    assert "1. ann" in ann.text and ann.choose("Carry on").match.state.bricks == 2
    bob = play(
        arrive("bob"), ann.store.library.open(ann.match.game, "club").match(ann.match.game, 0)
    )
    assert "will not play it" in bob.press("i").text
    venue.date += 2 * 86400
    assert "The contest has ended" in ann.wait(1).text
    assert "This contest has ended" in ann.choose("Leave").text and "1. ann" in ann.text
    assert "unfinished" in ann.text and bob.press("i").match.assisted


def test_open_contests_are_listed_above_ended_ones(arrive, venue):
    admin("contest", "vertigo", "--days", "9")
    admin("contest", "matchwalker", "--days", "1")
    venue.lobby.club.refresh()
    ann = arrive("ann")
    assert ann.text.index("MatchWalker contest") < ann.text.index("Vertigo contest")
    venue.date += 2 * 86400
    assert ann.wait(1).text.index("Vertigo contest") < ann.text.index("MatchWalker contest")


def test_a_long_message_has_pages(arrive):
    ann = arrive("ann", lobby=False, motd="\n".join(f"rule {n}." for n in range(30)), size=(50, 24))
    assert "rule 0." in ann.text and "rule 29." in ann.press("space").text
    assert "rule" not in ann.press("space").text.replace("rules", "")


@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_every_game_can_be_a_contest_that_keeps_its_seed(arrive, venue, name):
    admin("contest", name, "--days", "1")
    venue.lobby.club.refresh()
    ann = arrive("ann").choose("contest").choose("Start your one").press("l").wait(1)
    seed, seen = ann.match.setup.seed, ann.text + ann.press("p").text + ann.press("?").text
    assert len(seed) == 32 and seed[:6] not in seen + ann.session.farewell()
    assert "stays hidden" in arrive("bob").choose("Watch ann").text
    other = play(arrive("cy"), Match(ann.match.game, ann.match.game.new_setup({}, "other")))
    is_shown = "stays hidden" not in arrive("di").choose("Watch cy").text
    assert is_shown or other.match.setup.boards[0] == ann.match.setup.boards[0]
    assert not venue.errors


def test_quitting_a_contest_takes_no_move_back(arrive, venue):
    admin("contest", "matchwalker", "--days", "1")
    venue.lobby.club.refresh()
    ann = arrive("ann").choose("contest").choose("Start your one").press("q")
    skipped = ann.match.log.copy()
    assert skipped and ann.press("q").choose("Carry on").match.log == skipped


def test_a_race_is_on_the_board_chosen_from_its_pack(arrive, venue):
    ann = arrive("ann").choose("Start a Lode Runner race").choose("Board...").type("7")
    ann.press("enter")
    while "mines" not in ann.text:
        ann.choose("Pack")
    ann.choose("Offer this race")
    assert venue.lobby.offers[0].deal.origin[:2] == ("mines", 7)


def test_rivals_are_ghosts_and_a_race_has_no_rewind_or_speed(arrive):
    ann, bob = arrive("ann"), arrive("bob")
    ann.choose("Start a Lode Runner race").choose("Offer this race").wait(1)
    bob.choose("Race ann").press("l").wait(1)
    assert list(ann.session.player.ghosts) == [bob.match.state]
    assert "no rewind" in bob.press("u").text and "speed is fixed" in bob.press("-").text
    assert not ann.press("g").session.player.ghosts


def test_a_racers_place_is_listed_with_the_score(arrive, venue, home, tmp_path):
    add_pack(tmp_path, TWO_BLASTS)
    ann, bob = arrive("ann"), arrive("bob")
    deal = ann.store.library.open(catalog.find("vertigo"), "club").match(catalog.find("vertigo"), 0)
    venue.lobby.offers.append(Offer(deal, venue.lobby.people[:1]))
    bob.wait(1).choose("Race ann").win()
    ann.win()
    (home / "scores.sqlite").rename(home / "server" / "scores.sqlite")
    rows = json.loads(admin("scores", "--json"))
    assert {each["name"]: each["place"] for each in rows} == {"bob": 1, "ann": 2}
