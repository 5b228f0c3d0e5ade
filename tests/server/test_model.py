"""The lobby's model, with no terminal and no SSH."""

import pytest

from tests.support.arcade import FakeTimers
from tilegames.games import catalog
from tilegames.play.lobby.lobby import Lobby, Offer
from tilegames.play.lobby.people import Person


def test_a_match_waits_for_someone_who_is_cut_off(tmp_path):
    timers, heard, game = FakeTimers(), [], catalog.find("gridgame")
    lobby = Lobby(timers, tmp_path, pytest.fail)
    ann, bob = (Person(name, name, heard.append) for name in ("ann", "bob"))
    lobby.offers.append(Offer(ann, game, game.new_setup(dict(game.about.versus), "x")))
    lobby.accept(lobby.offers[0], bob)
    table, bob.cut_off = lobby.matches[0].table, True
    timers.advance(1)
    table.leave(heard[1].player)
    timers.advance(30.5)
    assert table.match.tick == 5 and "30 s for bob" in table.waiting
    assert lobby.seat_kept_for("bob", empty=True) == (lobby.matches[0], "blue")
