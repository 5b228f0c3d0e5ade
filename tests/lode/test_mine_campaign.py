"""Boards of the 1983 rules in a whole game: commands, lives, records, stars and the solver."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import new_match, scripted
from tests.support.lode import play, solved, wins
from tests.support.mine_frames import mine
from tilegames.engine.board import Board
from tilegames.engine.core import Setup, Status
from tilegames.engine.errors import BadCommand
from tilegames.engine.match import Match
from tilegames.engine.record import dumps, loads, record_of
from tilegames.engine.restore import replay, restore
from tilegames.engine.search import Verdict
from tilegames.engine.stars import award
from tilegames.games import catalog
from tilegames.games.lode.campaign import INTERLUDE_TICKS, after_frames
from tilegames.games.lode.commands import BURNS, DIRECTIONS
from tilegames.games.lode.game import GAME
from tilegames.play.table import Table

QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=120)


def campaign(*texts, **options):
    boards = tuple(Board(f"{number}.txt", text) for number, text in enumerate(texts))
    return Match(GAME, Setup(GAME.about.complete(options), "test", boards))


@pytest.mark.parametrize(
    ("line", "command"),
    [("LEFT  +3 ", "left +3"), ("up +0", "up"), ("burn-left+4", "burn-left +4")],
)
def test_a_frame_is_spelt_one_way(line, command):
    assert GAME.parse(line) == [command]


@pytest.mark.parametrize("line", ["left +5", "left -1", "left 3", "left +", "left +1 +2", "+1"])
def test_any_other_frame_is_no_command(line):
    with pytest.raises(BadCommand):
        GAME.parse(line)


def test_a_catwalk_board_has_no_frames():
    match = campaign("^__*")
    report = play(match, "right +2, wait 1")
    assert (report["rejected"], report["col"], GAME.frames_per_tick(match.state)) == (1, 0, 1)
    assert "frame" not in report


@pytest.mark.parametrize(("text", "lives"), [("^_*", 3), ("^=*", 5)])
def test_the_board_decides_the_lives_unless_they_are_given(text, lives):
    assert campaign(text).report()["lives"] == lives
    assert campaign(text, lives=7).report()["lives"] == 7


def test_giving_the_usual_figures_is_the_same_game():
    assert new_match("lode", lives=3, robots=2).setup == new_match("lode").setup


def test_a_death_restarts_the_board_and_a_win_adds_a_life_before_either_kind_of_board():
    match = campaign("^*\n==", "^_*")
    play(match, "give-up")
    match.wait(INTERLUDE_TICKS)
    assert play(match, "right, wait 9")["lives"] == 5
    match.wait(INTERLUDE_TICKS)
    report = play(match, "right, wait 9")
    assert (report["score"], report["lives"], match.finished) == (1760, 5, True)
    assert GAME.boards_won(match.state, match.tick) == {0: 2, 1: 2}


def test_on_a_catwalk_board_a_lode_scores_once_across_lives():
    match = campaign("_^*_*", "^*_*")
    for _ in range(2):
        assert play(match, "right, wait 1, give-up")["score"] == 10
        match.wait(INTERLUDE_TICKS)
    assert play(match, "right, wait 9")["score"] == 20
    match.wait(INTERLUDE_TICKS)
    assert play(match, "right, wait 1")["score"] == 30


def test_a_record_of_rules_version_1_keeps_its_rules_when_it_is_played_on():
    text = "# rules: 1983\n_^*_*"
    setup = Setup(GAME.about.complete({"lives": 3, "robots": 2}), "old", (Board("b", text),))
    match = Match(GAME.rules_for(1), setup)
    for _ in range(3):
        play(match, "right, wait 1, give-up")
        match.wait(INTERLUDE_TICKS)
        match = restore(loads(dumps(record_of(match, resumable=True)), "s"), catalog.find, "s")
    assert (match.score, match.finished, record_of(match).rules) == (30, True, 1)


@pytest.mark.parametrize(
    ("waited", "options", "stars"),
    [
        (0, {}, 3),
        (22, {"lives": 9, "tick": 100}, 3),
        (23, {}, 2),
        (33, {}, 1),
        (0, {"tick": 210}, 1),
        (0, {"robots": 0}, 1),
        (0, {"robots": 2}, 1),
        (0, {"robots": 3}, 3),
    ],
)
def test_stars_go_by_the_winning_lifes_time_against_par(waited, options, stars):
    match = mine("# par: 4", "^*@&&&", **options)
    play(match, f"wait {waited}, right, wait 9")
    assert (match.status, award(match, 0).stars) == (Status.WON, stars)


TILES = st.sampled_from("        =====@||--v:*&")
BOARDS = st.lists(st.lists(TILES, min_size=7, max_size=7).map("".join), min_size=3, max_size=6)
MOVES = st.tuples(st.sampled_from([*DIRECTIONS, *BURNS, *BURNS]), st.integers(0, 4))
PLAYS = st.lists(st.tuples(MOVES, st.integers(0, 12)), max_size=14)


@QUICK
@given(BOARDS, PLAYS)
def test_any_play_keeps_the_rules_promises(rows, moves):
    match = mine("   ^", *rows, "=======", lives=99)
    for (verb, frame), ticks in moves:
        if match.finished:
            break
        match.play(GAME.parse(f"{verb} +{frame}")[0])
        state = match.state
        frozen = json.loads(json.dumps(GAME.freeze(state)))
        assert GAME.thaw(match.setup, frozen) == state
        if not state.life.fate:
            assert after_frames(state, 5) == GAME.advance(state, 0)
        match.wait(ticks)
        assert json.loads(json.dumps(GAME.freeze(state))) == frozen, "a state never changes"
        life = match.state.life
        assert len(life.crowd) == len(life.robots)
        assert life.crowd == {robot.cell for robot in life.robots}
        assert life.gold_left == len(life.gold) + sum(robot.carry > 0 for robot in life.robots)
        for body in (life.runner, *life.robots):
            assert abs(body.dx) <= 20 and abs(body.dy) <= 22
            assert body.cell not in life.terrain.walls - life.terrain.bricks
    record = loads(dumps(record_of(match, resumable=True)), "save")
    assert replay(record, catalog.find, "save").state == match.state


@pytest.mark.parametrize(
    "rows",
    [
        pytest.param(["^   :", "====:", "==*=:", "==  :"], id="two layers"),
        pytest.param(["^     :", "=====@:", "=====@:", "=====@:", "  *   :"], id="three layers"),
        pytest.param(["      :", "*   ^ :", "@@@@@ :", "@@@@@*:"], id="the right order"),
        pytest.param([":", "|^ @@@@@@@@", "|=       *@", "|@@@@@@@@@@"], id="back through a door"),
        pytest.param(["      :", "@^   @:", "@@@&=*:"], id="from a robot's head"),
        pytest.param([" :", "^:     *    &", "=============", "@@@@@@@@@@@@@"], id="a carrier"),
        pytest.param([":", ":^      &   *", "=============", "@@@@@@@@@@@@@"], id="over a robot"),
    ],
)
def test_the_solver_wins_with_commands_at_the_start_of_ticks(rows):
    match = mine(*rows)
    script = solved(match).script
    assert not any("+" in line for line in script)
    assert scripted(match, *script)["status"] == "won"


def test_the_solver_takes_over_in_the_middle_of_a_tick():
    match = mine("*  ^  *", "=======")
    play(match, "right, wait 1, left +2, burn-left +4")
    assert wins(match)


@pytest.mark.parametrize(
    ("rows", "note"),
    [
        (["", "^*="], "the top row cannot be reached"),
        (["^ @*"], "the gold at row 0, column 3 cannot be reached"),
        (["^ @*&"], "the gold at row 0, column 3 cannot be reached"),
        (["|  *", "|^"], "the gold at row 0, column 3 cannot be reached"),
    ],
)
def test_the_solver_proves_some_boards_impossible(rows, note):
    finding = solved(mine(*rows))
    assert (finding.verdict, finding.note) == (Verdict.IMPOSSIBLE, note)


@pytest.mark.parametrize(
    ("rows", "flaws"),
    [
        (["^*", "=="], []),
        (["^ @*"], ["2:4: the gold at row 0, column 3 cannot be reached"]),
        (["^ =*"], ["2:4: no way to this gold was found"]),
        (["^ =*&"], []),
        (["", "^*="], ["2:1: the top row cannot be reached"]),
        (["  ^", "*===*", "@@@@@"], ["2:3: no one trip takes all the gold and gets out"]),
    ],
)
def test_check_names_each_flaw_with_its_place(rows, flaws):
    assert GAME.inspect(mine(*rows).setup) == [f"test.txt:{flaw}" for flaw in flaws]


def test_the_editor_also_points_out_what_is_only_doubtful():
    assert list(GAME.workshop().for_text("=").survey(["^=*&&&&&&"]))[-1] == [
        (0, 2, "no way to this gold was found, unless a robot helps"),
        (0, 3, "only the last 5 robots exist"),
    ]


@pytest.mark.parametrize("template", GAME.workshop().variants.values())
def test_each_template_has_no_flaws_and_can_be_won(template):
    kit = GAME.workshop().for_text(template)
    rows = [row.text for row in Board("", template).rows()]
    assert set("".join(rows)) <= {tile.char for tile in kit.tiles}
    assert list(kit.survey(rows))[-1] == []
    assert wins(new_match("lode", template))


@QUICK
@given(st.lists(st.text(" =@|-v:*^&?_", max_size=5), max_size=4), st.sampled_from(["4x3", "x"]))
def test_the_editor_can_survey_any_rows(rows, size):
    kit = GAME.workshop().for_text(f"# rules: 1983\n# size: {size}")
    assert list(kit.survey(rows))[-1] is not None


def test_the_preview_plays_a_mine():
    match = mine(":", ":^  *", "=====")
    table = Table(match, GAME.preview(match.setup))
    for _ in range(12):
        table.tick()
    assert match.status is Status.WON
