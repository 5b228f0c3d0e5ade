"""Distortion's frames, rules and solver."""

from itertools import combinations

import pytest

from tests.support.games import new_match, scripted
from tilegames.engine.dice import Dice
from tilegames.engine.errors import BoardError
from tilegames.engine.search import TimedSearch
from tilegames.games.distortion import frames, rules
from tilegames.games.distortion.frames import Rect
from tilegames.games.distortion.game import GAME
from tilegames.games.distortion.picture import Picture

SIZES = [(160, 80), (171, 128), (85, 128), (32, 32), (7, 3), (2, 1), (240, 2), (1, 128)]
SPLITS = range(1, 8)
SKY_AND_A_DOT = "a 3399ff\nb ffffff\n" + ("a" * 32 + "\n") * 15 + "a" * 31 + "b"


def solution(match):
    return TimedSearch(GAME.solve(match.state, 0), 60).finish().script


@pytest.mark.parametrize("splits", SPLITS)
@pytest.mark.parametrize(("width", "height"), SIZES)
def test_frames_tile_the_picture_exactly(width, height, splits):
    for seed in range(12):
        cut = frames.cut(width, height, splits, Dice(str(seed)))
        covered = [0] * height
        for frame in cut:
            assert frame.width > 0 < frame.height
            bits = (1 << frame.width) - 1 << frame.x
            for y in range(frame.y, frame.bottom):
                assert not covered[y] & bits
                covered[y] |= bits
        assert covered == [(1 << width) - 1] * height
        assert 2 <= len(cut) <= 2**splits


def test_a_cut_crosses_the_longer_side_between_30_and_70_percent():
    across = {frames.cut(100, 60, 1, Dice(str(seed)))[0] for seed in range(500)}
    down = {frames.cut(60, 100, 1, Dice(str(seed)))[0] for seed in range(500)}
    assert across == {Rect(0, 0, at, 60) for at in range(30, 71)}
    assert down == {Rect(0, 0, 60, at) for at in range(30, 71)}


def test_frames_double_until_they_are_too_small_to_cut():
    for seed in map(str, range(100)):
        assert [len(frames.cut(160, 80, n, Dice(seed))) for n in (1, 2, 3, 4)] == [2, 4, 8, 16]
        finest = frames.cut(160, 80, 7, Dice(seed))
        assert min(min(frame.width, frame.height) for frame in finest) >= 8


@pytest.mark.parametrize("splits", SPLITS)
def test_arrows_reach_every_frame_from_every_frame(splits):
    for seed in range(4):
        cut = frames.cut(160, 80, splits, Dice(str(seed)))
        for start in (cut[0], cut[len(cut) // 2], cut[-1]):
            reached, points = {start}, [start.centre]
            for point in points:
                for way in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                    there = frames.step(cut, point, way)
                    frame = cut[frames.frame_at(cut, *there)]
                    if frame not in reached:
                        reached.add(frame)
                        points.append(there)
            assert reached == set(cut)


@pytest.mark.parametrize("splits", SPLITS)
def test_no_deal_is_solved_and_solve_wins_at_par(splits):
    for seed in range(20):
        match = new_match("distortion", seed=str(seed), splits=splits)
        before = match.report()
        pieces = [frame["piece"] for frame in before["frames"]]
        assert sorted(pieces) == list(range(len(pieces)))
        fewest = 0
        for frame in range(len(pieces)):
            while (piece := pieces[frame]) != frame:
                pieces[frame], pieces[piece] = pieces[piece], piece
                fewest += 1
        assert (before["status"], before["par"], before["score"]) == ("playing", fewest, 0)
        twins = len(set(match.state.kinds)) < len(pieces)
        after = scripted(match, *solution(match))
        assert (after["status"], after["rejected"]) == ("won", 0)
        assert after["swaps"] == fewest or (twins and after["swaps"] < fewest)


def test_a_swap_exchanges_two_pieces_and_nothing_else():
    match = new_match("distortion")
    before, after = match.report()["frames"], scripted(match, "swap 9 2")["frames"]
    before[2]["piece"], before[9]["piece"] = before[9]["piece"], before[2]["piece"]
    assert after == before


def test_swaps_with_no_frame_or_the_same_frame_are_refused():
    match = new_match("distortion")
    before = match.report()
    assert scripted(match, "swap 0 16", "swap -1 2", "swap 3 3") == before | {"rejected": 3}


@pytest.mark.parametrize("wasted", [0, 2, 20])
def test_the_score_is_scaled_by_par_over_swaps(wasted):
    match = new_match("distortion")
    report = scripted(match, *["swap 0 1"] * wasted, *solution(match))
    par = report["par"]
    assert (report["swaps"], report["score"]) == (par + wasted, 100 * par * par // (par + wasted))


def test_plain_pieces_of_any_size_stand_in_for_each_other():
    for seed in range(40):
        match = new_match("distortion", SKY_AND_A_DOT, seed=str(seed))
        assert match.report()["status"] == "playing"
        report = scripted(match, *solution(match))
        assert (report["status"], report["swaps"]) == ("won", 1)


def test_solve_never_goes_over_par_among_twins():
    text = "a 000000\nb ffffff\nc ff0000\n" + ("a" * 14 + "b" * 13 + "c" * 13 + "\n") * 20
    for seed in range(60):
        match = new_match("distortion", text, seed=str(seed), splits=5)
        script = solution(match)
        report = scripted(match, *script)
        assert report["status"] == "won"
        assert len(script) == report["swaps"] <= report["par"]


def test_pieces_are_twins_only_if_one_is_a_stretch_of_the_other():
    row = bytes(map(int, "01" + "0011" + "011" + "10"))
    cut = [Rect(0, 0, 2, 1), Rect(2, 0, 4, 1), Rect(6, 0, 3, 1), Rect(9, 0, 2, 1)]
    assert rules._first_alike_pieces(Picture((0, 0xFFFFFF), (row,)), cut) == (0, 0, 2, 3)


def test_a_picture_whose_pieces_are_all_alike_is_refused():
    with pytest.raises(BoardError, match="all alike"):
        new_match("distortion", "a 000000\nb ffffff\nabab", splits=1)


def test_every_pair_of_frames_is_a_move():
    moves = GAME.moves(new_match("distortion", splits=2).state)
    assert moves == [f"swap {one} {other}" for one, other in combinations(range(4), 2)]
