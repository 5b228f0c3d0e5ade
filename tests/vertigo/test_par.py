"""Par, stars, rescues, and the comments that set them."""

import pytest

from tests.support.difficulty import shortest_win
from tests.support.games import new_match, scripted
from tilegames.engine.comments import notice_of
from tilegames.engine.dice import Dice
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.engine.stars import award
from tilegames.games.vertigo import rules
from tilegames.games.vertigo.game import GAME

STRIPES = "RBRBR\nRBRBR"
STRANDED = "10.\nRR1\nGRB\nYRB"


@pytest.mark.parametrize(
    ("columns", "stars"), [((3, 1, 0), 3), ((3, 2, 1, 0), 2), ((4, 3, 2, 1, 0), 1)]
)
def test_stars_follow_the_blasts(columns, stars):
    match = new_match("vertigo", STRIPES)
    assert scripted(match, *(f"blast {x} 0" for x in columns))["status"] == "won"
    assert award(match, 0)[:2] == (stars, (len(columns), 3, 4, "blast"))


@pytest.mark.parametrize(
    "options",
    [
        *(choice.options for choice in GAME.difficulty_presets),
        *(GAME.daily_deal(weekday).options for weekday in range(7)),
        {"rescue": True},
        {"deal": "random"},
        {"cols": 20, "rows": 20, "colors": 8},
    ],
)
def test_a_deal_can_be_won_in_its_par(options):
    match = new_match("vertigo", **options)
    assert scripted(match, *shortest_win(match))["status"] == "won"
    rating = award(match, 0).rating
    assert (rating.spent, match.rejected) == (rating.par, 0)


def test_a_seed_always_has_the_same_par_well_under_the_deals_own_solution():
    match = new_match("vertigo", seed="1")
    assert (award(match, 0).rating.par, len(match.state.layout.solution)) == (38, 63)


def test_a_table_with_no_win_has_no_par():
    assert award(new_match("vertigo", "RGGB"), 0).rating is None


def test_a_rescue_is_won_with_bricks_left():
    script = ("blast 2 0", "blast 1 0")
    assert scripted(new_match("vertigo", STRANDED), *script)["status"] == "over"
    text = STRANDED.replace("1", "2", 1)
    for match in (
        new_match("vertigo", text, rescue=True),
        new_match("vertigo", f"# rescue: Yes\n{text}"),
    ):
        report = scripted(match, *script)
        assert (report["status"], report["bricks"], report["score"]) == ("won", 2, 3 + 2 + 50 + 100)
        assert GAME.ending(match.state, ()) == "You won! Everyone is free"


def test_the_rescue_option_eases_a_board_and_sets_its_par_aside():
    match = new_match("vertigo", "# par: 9\n11\nRR\nGG", rescue=True)
    scripted(match, "blast 0 0")
    assert award(match, 0) == (1, (1, 1, 2, "blast"), "easier options")


def test_rescue_verdicts_and_pars_agree_with_trying_everything():
    def fewest(position):
        after = (fewest(rules.blast(position, spot)) for spot in rules.blocs(position.columns))
        return 0 if rules.is_won(position) else 1 + min(after, default=99)

    verdicts = set()
    for seed in range(60):
        dice = Dice(str(seed))
        rows = ["".join(dice.choice(cells) for _ in range(4)) for cells in ("0123", *["RGB"] * 4)]
        match = new_match("vertigo", "\n".join(rows), rescue=True)
        least, found = fewest(match.state), TimedSearch(GAME.solve(match.state, 0), 60).finish()
        assert len(shortest_win(match)) == (least if least < 99 else 0)
        assert found.verdict is (Verdict.WINS if least < 99 else Verdict.IMPOSSIBLE)
        report = scripted(match, *found.script)
        assert (report["status"] == "won", report["rejected"]) == (least < 99, 0)
        verdicts.add(found.verdict)
    assert len(verdicts) == 2


@pytest.mark.parametrize("comment", ["# par: 7", "#PAR = 7 blasts ", "  ## Par :7"])
def test_a_stated_par_is_understood_however_it_is_spelt(comment):
    assert award(new_match("vertigo", f"{STRIPES}\n{comment}"), 0).rating.par == 7


@pytest.mark.parametrize(
    ("comment", "message"),
    [
        ("# par: twelve", "1:8: 'par' takes a number of blasts"),
        ("# par: 0", "1:8: 'par' takes"),
        ("# par: 1 2", "1:8: 'par' takes"),
        ("# par:", "1:7: 'par' takes"),
        ("# par: 3\n# par: 4", "2:1: 'par' is set twice"),
        ("# rescue: maybe", "1:11: 'rescue' takes yes or no"),
        ("# rescue: yes", "ignored, as there is no one to rescue"),
        ("# solution: 1 1 1 x", "1:13: 'solution' takes a column and a row"),
        ("# solution: 100 0", "1:13: 'solution' takes"),
    ],
)
def test_a_setting_that_is_not_understood_is_pointed_out(comment, message, tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(f"{comment}\n{STRIPES}")
    assert message in notice_of(GAME, new_match("vertigo", board=str(path)).setup)


def test_a_comment_that_only_looks_like_a_setting_is_pointed_out():
    def notice(text):
        return notice_of(GAME, new_match("vertigo", text).setup)

    assert notice("# colors: 3\nRR").startswith("'# colors:' does nothing")
    assert not notice("# rescue: no\nRR")
