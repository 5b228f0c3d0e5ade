"""The bundled pack, and stars."""

import zlib

import pytest

from tests.support.arcade import Sitting
from tests.support.games import new_match, pack_matches, scripted
from tilegames.engine.stars import award
from tilegames.games.distortion import rules
from tilegames.games.distortion.game import GAME
from tilegames.games.distortion.picture import read_sharp


def solved(match, wasted=0):
    scripted(match, *["swap 0 1"] * wasted)
    scripted(match, *(f"swap {one} {other}" for one, other in rules.solution(match.state)))
    return match


def test_the_gallery_starts_with_lessons_and_grows_harder_and_can_all_be_won():
    matches = list(pack_matches("distortion", "gallery", seed="1"))
    splits = [match.setup.options["splits"] for match in matches]
    assert len(matches) >= 24
    assert splits == sorted(splits)
    assert all(
        match.setup.boards[0].note("lesson") and match.state.par <= 3 for match in matches[:2]
    )
    assert set(GAME.shelf.names) < {match.setup.boards[0].name for match in matches}
    assert all(solved(match).finished and award(match, 0).stars == 3 for match in matches)


def test_every_picture_is_sharp_and_no_piece_of_its_own_cut_is_plain():
    for match in pack_matches("distortion", "gallery", seed="1"):
        board, picture = match.setup.boards[0], match.state.picture
        assert board.title
        assert read_sharp(board).width == 3 * picture.width
        for x, y, width, height in match.state.frames:
            rows = picture.rows[y : y + height]
            assert len(set(b"".join(row[x : x + width] for row in rows))) > 1, board.name


def test_a_seed_picks_and_deals_the_first_ten_pictures_as_it_always_did():
    matches = [new_match("distortion", seed=str(seed)) for seed in range(40)]
    deals = [(match.state.picture[:], match.report()["frames"]) for match in matches]
    assert len({match.state.picture for match in matches}) == len(GAME.shelf.names) == 10
    assert zlib.crc32(repr(deals).encode()) == 1328378041


@pytest.mark.parametrize(
    ("splits", "wasted", "stars"), [(4, 0, 3), (4, 2, 2), (4, 4, 1), (5, 0, 3), (3, 0, 1)]
)
def test_stars_are_for_swaps_against_par_and_an_easier_cut_earns_one(splits, wasted, stars):
    assert award(solved(new_match("distortion", splits=splits), wasted), 0).stars == stars


def test_the_finished_picture_has_nothing_over_it_and_the_result_is_against_par():
    sitting = Sitting("distortion", "--pack", "gallery", "--picture", "owl")
    picture = sitting.press("v").wait(1).canvas.rows[1:21]
    sitting.press("v").win()
    assert "par" in sitting.lines[21] and "Next" in sitting.lines[22]
    assert sitting.canvas.rows[1:21] == picture
    assert "best" not in sitting.text.lower()
