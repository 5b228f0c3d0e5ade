"""`# dig: falling` lets a dig start during a fall."""

import json

from tests.support.lode import play
from tests.support.mine_frames import film, first_frame, mine, pose
from tilegames.games.lode.cells import cell_at
from tilegames.games.lode.game import GAME

SHAFT = ("^ @*", "  @@", "  @@", " =@@", " @@@", "  @@", "@=@@")
FALLING = "# dig: falling"
LEDGE, FLOOR = cell_at(3, 1), cell_at(6, 1)


def test_without_the_setting_a_dig_waits_for_the_landing():
    assert list(film(mine(*SHAFT), 50, {1: "burn-right"})[-1].holes) == [FLOOR]


def test_the_dig_starts_at_the_first_centre_from_which_it_can_and_he_falls_on():
    shots = film(mine(FALLING, *SHAFT), 50, {1: "burn-right"})
    began = first_frame(shots, lambda shot: shot.air_digs)
    assert pose(shots[began + 1].runner) == (2, 0, 0, 2)
    assert first_frame(shots, lambda shot: shot.holes) == began + 11
    assert shots[-1].holes == {LEDGE: began + 197}
    assert [pose(shot.runner) for shot in shots] == [
        pose(shot.runner) for shot in film(mine(*SHAFT), 50)
    ]


def test_a_dig_asked_for_past_the_centre_acts_as_usual_after_the_landing():
    assert film(mine(FALLING, *SHAFT), 50, {10: "burn-right"})[-1].holes == (
        film(mine(*SHAFT), 50, {10: "burn-right"})[-1].holes
    )


def test_overlapping_digs_each_close_on_time():
    rows = (" ^  @*", "=   @@", "  = @@", "", "@@@@@@")
    shots = film(mine(FALLING, *rows), 210, {0: "burn-left", 1: "burn-right"})
    assert shots[20].holes == {cell_at(1, 0): 197, cell_at(2, 2): 201}
    assert [len(shots[frame].holes) for frame in (197, 198, 202)] == [2, 1, 0]


def test_a_dig_in_a_fall_survives_a_save():
    match = mine(FALLING, *SHAFT)
    play(match, "burn-right +1, wait 3")
    assert match.state.life.air_digs
    frozen = json.loads(json.dumps(GAME.freeze(match.state)))
    assert GAME.thaw(match.setup, frozen) == match.state


def test_another_value_is_pointed_out_and_not_refused():
    assert "does nothing" in GAME.board_notice(mine("# dig: deep", *SHAFT).state.board)
    assert GAME.board_notice(mine(FALLING, *SHAFT).state.board) == ""
