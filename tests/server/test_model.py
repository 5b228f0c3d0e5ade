"""The lobby's model, with no terminal and no SSH."""

import shutil
from pathlib import Path

import pytest

from tests.support.lobby import Venue
from tilegames.club.club_file import ClubFile
from tilegames.club.club_snapshot import Account, Rank
from tilegames.club.lobby import Offer
from tilegames.club.match_files import read_match
from tilegames.club.people import News, Person
from tilegames.engine.board import Board
from tilegames.engine.core import Setup
from tilegames.engine.match import Match
from tilegames.games import catalog

FIXTURES = Path(__file__).parents[1] / "storage" / "fixtures"
GRID, VERTIGO = catalog.find("gridgame"), catalog.find("vertigo")


@pytest.fixture
def venue(tmp_path):
    yield (made := Venue(tmp_path / "server"))
    assert not made.errors


def compete(venue, deal, *keys):
    """Returns the competition, and all that its people are told."""
    told = []
    first, *others = (Person(key, key or "~guest", told.append) for key in keys)
    venue.lobby.offers.append(offer := Offer(deal, [first], len(keys)))
    for person in others:
        venue.lobby.accept(offer, person)
    return next(iter(venue.lobby.competitions)), told


def match(venue, *keys, **options):
    setup = GRID.new_setup({**dict(GRID.about.versus), **options}, "x")
    return compete(venue, Match(GRID, setup), *keys or ("ann", "bob"))[0]


def race(venue, *keys):
    setup = Setup(VERTIGO.about.complete({}), "x", (Board("b", "aabb"),))
    return compete(venue, Match(VERTIGO, setup), *keys)


def drop(entrant):
    entrant.table.leave(entrant.player)


def after_a_crash(tmp_path, key, later=0):
    """A copy of the files, as locks die with their process."""
    copy = shutil.copytree(tmp_path / "server", tmp_path / "after")
    venue = Venue(copy)
    venue.date += later
    venue.lobby.reopen(key, lambda: None)
    return venue


def ratings(venue):
    return [
        (rank.key, round(rank.points), *rank[3:]) for rank in venue.lobby.club.ranks("gridgame")
    ]


def test_a_match_waits_for_someone_who_is_cut_off_and_then_they_forfeit(venue):
    played = match(venue)
    venue.timers.advance(1)
    drop(bob := played.entrants[1])
    venue.timers.advance(30.5)
    assert bob.match.tick == 5 and "30 s for bob" in bob.table.waiting
    assert venue.lobby.place_of("bob", vacant=True) == (played, bob)
    drop(played.entrants[0])
    venue.timers.advance(30)
    assert played.reason == "bob did not come back, so ann wins by forfeit."
    assert ratings(venue) == [("ann", 1216, 1, 0, 0), ("bob", 1184, 0, 0, 1)]


def test_a_match_that_loses_both_at_once_has_no_result(venue, tmp_path):
    played = match(venue)
    for entrant in played.entrants:
        drop(entrant)
    venue.timers.advance(61)
    assert "the match is off" in played.reason and not ratings(venue)
    assert not list((tmp_path / "server" / "matches").iterdir())


@pytest.mark.parametrize("keys", [("ann", ""), ("ann", "ann")])
def test_only_a_match_between_two_keys_is_rated(venue, keys):
    played = match(venue, *keys)
    played.forfeit(played.entrants[1:], "left")
    assert "wins by forfeit" in played.reason and not ratings(venue)


def test_a_guest_who_is_cut_off_forfeits_at_once(venue):
    played = match(venue, "ann", "")
    drop(played.entrants[1])
    assert played.reason == "~guest left, so ann wins by forfeit."


def test_each_game_of_a_rematch_is_rated_once(venue):
    played = match(venue, time=1)
    for _ in range(2):
        venue.timers.advance(5)
        for entrant in played.entrants:
            entrant.table.ask_to_restart(entrant.player)
    assert ratings(venue) == [("ann", 1200, 0, 2, 0), ("bob", 1200, 0, 2, 0)]


def test_a_crash_never_costs_five_seconds(venue, tmp_path):
    played = match(venue)
    for _ in range(60):
        venue.timers.advance(0.2)
        kept, _ = read_match(tmp_path / "server" / "matches" / played.name, catalog.find)
        assert played.table.match.tick - kept.tick <= 20


def test_after_a_restart_only_a_player_who_stays_away_forfeits(venue, tmp_path):
    match(venue)
    after = after_a_crash(tmp_path, "ann")
    (played,) = after.lobby.competitions
    for _ in range(2):
        assert after.lobby.rejoin(Person("ann", "ann", lambda _: None))
        drop(played.entrants[0])
        after.timers.advance(120)
    after.lobby.rejoin(Person("ann", "ann", lambda _: None))
    after.timers.advance(661)
    assert played.reason.startswith("bob did not come back")


def test_a_match_that_no_one_returned_to_in_time_is_let_go(venue, tmp_path):
    match(venue)
    assert not after_a_crash(tmp_path, "ann", later=1000).lobby.competitions
    assert not list((tmp_path / "after").glob("matches/*.match"))


@pytest.mark.parametrize("damage", ["tilegames match 2", '"red"', "moves"])
def test_a_damaged_match_is_named_and_left_alone(venue, tmp_path, damage):
    path = tmp_path / "server" / "matches" / match(venue).name
    path.write_text(path.read_text().replace(damage.replace("2", "1"), '"x"'))
    after = after_a_crash(tmp_path, "bob")
    assert path.name in str(*after.errors) and (tmp_path / "after" / "matches" / path.name).exists()


def test_racers_rank_by_finishing_and_then_by_score(venue):
    raced, told = race(venue, "ann", "bob", "cy", "di")
    ann, bob, cy, di = raced.entrants
    for entrant in (cy, ann):
        entrant.player.play("blast 3 0", "undo", "blast 0 0")
        assert not entrant.match.assisted
    bob.table.ask_to_restart(bob.player)
    drop(di)
    assert [raced.news_of(each) for each in raced.entrants] == ["2nd", "4 left", "1st", "away"]
    assert raced.verdict(ann).text == "cy wins the race; you are 2nd"
    venue.timers.advance(61)
    assert raced.standings() == [cy, ann, bob, di] and di.out and not raced.over
    assert next(each.text for each in told if isinstance(each, News)) == "cy got there first!"


def test_a_shutdown_keeps_a_race_and_its_places(venue, tmp_path):
    raced, _ = race(venue, "ann", "bob", "")
    raced.entrants[0].player.play("blast 3 0", "blast 0 0")
    raced.entrants[1].player.play("blast 3 0")
    venue.lobby.shut()
    (again,) = after_a_crash(tmp_path, "bob").lobby.competitions
    assert [(each.place, len(each.match.log), each.out) for each in again.entrants] == [
        *((1, 2, False), (0, 1, False), (0, 0, True))
    ]


def test_a_name_belongs_to_the_first_key_that_used_it(venue, tmp_path):
    logins = [
        ("a", "Ann"),
        ("b", "ａnn"),
        ("c", "an\u200dn"),
        ("a", "zed"),
        ("d", "ann"),
        ("a", "ann"),
    ]
    names = [venue.lobby.club.name_for(*login) for login in logins]
    assert names == ["Ann", "ａnn2", "an\u200dn3", "zed", "ann4", "ann"]
    assert ClubFile(tmp_path / "server").read().accounts == venue.lobby.club.snapshot.accounts
    assert venue.lobby.club.name_for("b", "x" * 16) == "x" * 16
    assert venue.lobby.club.name_for("c", "x" * 16) == "x" * 13 + "..2"
    hoarded = [venue.lobby.club.name_for("e", name) for name in "klmnop"]
    assert hoarded == [*"klmno", "o"]


def test_the_fixtures_of_version_1_open(tmp_path):
    (tmp_path / "matches").mkdir()
    shutil.copy(FIXTURES / "club-1.sqlite", tmp_path / "club.sqlite")
    shutil.copy(FIXTURES / "vertigo-1.race", tmp_path / "matches")
    roll = ClubFile(tmp_path).read()
    assert roll.accounts == {"a": Account("ann"), "b": Account("polite", True, True)}
    assert roll.ranks == [
        Rank("gridgame", "a", 1216, 1, 0, 0),
        Rank("gridgame", "b", 1184, 0, 0, 1),
    ]
    assert [(each.key, each.status) for each in roll.contests[0].ranked()] == [("a", "won")]
    lobby = Venue(tmp_path).lobby
    lobby.reopen("b", lambda: None)
    (raced,) = lobby.competitions
    assert [(each.name, each.place, each.match.state.bricks) for each in raced.entrants] == [
        *(("ann", 1, 0), ("polite", 0, 2))
    ]
