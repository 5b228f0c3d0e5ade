"""Boards of the 1983 rules as text, in other programs' files, and in lists that grow."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.arcade import run
from tests.support.games import new_match
from tilegames.engine.errors import BoardError
from tilegames.games.lode.campaign import CATWALKS, MINES
from tilegames.games.lode.files import level_sets
from tilegames.games.lode.game import GAME

QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=200)
EVERY_TILE = "=@|-v:*^&"


def read(name, text):
    return GAME.boards_from_bytes(name, text.encode())


def rows_of(board):
    return [row.text for row in board.rows()]


def refused(name, text, message):
    with pytest.raises(BoardError, match=re.escape(f"{name}:{message}")):
        read(name, text)


@pytest.mark.parametrize(
    ("text", "rules"),
    [(f"^*{tile}", MINES) for tile in "=@-vV:"]
    + [("^*\n#RULES : 1983 ", MINES), ("^*|&", CATWALKS), ("^*\n# rules: be quick", CATWALKS)]
    + [("# title: a-v=@:\n# size: huge\n# -----\n^_*", CATWALKS)],
)
def test_the_board_decides_the_rules(text, rules):
    (board,) = read("b.txt", text)
    assert new_match("lode", board.text).state.rules is rules


@pytest.mark.parametrize("comment", ["size: 9x9", "carries: 12", "rules: arcade", "par: soon"])
def test_a_setting_that_does_nothing_on_a_catwalk_board_is_pointed_out(tmp_path, comment):
    (tmp_path / "b.txt").write_text(f"# {comment}\n^_*")
    checked = run("check", "lode", tmp_path / "b.txt").out
    assert "does nothing" in checked and "can be won" in checked


@pytest.mark.parametrize("size", ["5x3", "5 x 3", "5X3", "5\u00d73"])
def test_a_size_restores_stripped_spaces_and_rows(size):
    match = new_match("lode", f"# size: {size}\n^*-")
    terrain = match.state.life.terrain
    assert (terrain.width, terrain.height, match.report()["board"]) == (5, 3, [" *-", "", ""])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("^=\t*", "1:3: a tab cannot be in a row; use spaces"),
        ("^*\n==_==", "2:3: '_' cannot be in a row"),
        ("^*\n__=__", "2:3: '=' cannot be in a row"),
        ("# rules: 1983\n^_*=", "2:2: '_' cannot be in a row"),
        ("*=", "1:1: the board has no runner"),
        ("^=\n ^", "2:2: a second ^"),
        ("^" + "=" * 250, "1:251: a board has at most 250 columns"),
        ("# size: 2x1\n^==", "2:3: its '# size:' gives the board 2 columns"),
        ("# size: 2x1\n\n^=", "3:1: its '# size:' gives the board 1 row, and empty lines count"),
        ("# size: 28\n^=", "1:9: '# size:' cannot be used; give columns and rows"),
        ("# size: 999x1\n^=", "1:9: '# size:' cannot be used"),
        ("# size:\n^=", "1:8: '# size:' cannot be used"),
        ("# size 2x1\n^=", "1:8: '# size:' cannot be used; put a colon"),
        ("# size: 2x1\n# size: 3x1\n^=", "2:9: '# size:' cannot be used; line 1 says otherwise"),
        ("# rules: arcade\n^=", "1:10: '# rules:' cannot be used"),
        ("# carries: 22 38\n^=", "1:12: '# carries:' cannot be used; give counts from 12 to 37"),
        ("# respawns: 0 0 0\n^=", "1:13: '# respawns:' cannot be used; give a row and a column"),
        ("# respawns: 0 1\n^=", "1:13: '# respawns:' cannot be used; row 0, column 1 is not air"),
        ("# respawns: 0 256\n^=\n =", "1:13: '# respawns:' cannot be used; row 0, column 256"),
        ("# par: soon\n^=", "1:8: '# par:' cannot be used"),
    ],
)
def test_a_fault_in_a_mine_is_named_with_its_place(text, message):
    refused("b.txt", text, message)


@QUICK
@given(st.lists(st.sampled_from([*" =@|-v:*^&_\n\n#,x013", "# size: ", "# respawns: "])))
def test_any_text_gives_a_game_or_a_place(pieces):
    try:
        match = new_match("lode", read("b.txt", "".join(pieces))[0].text)
    except BoardError as error:
        assert re.match(r"b\.txt:\d+:\d+: ", str(error))
        return
    assert all(re.match(r"test\.txt:\d+:\d+: ", flaw) for flaw in GAME.inspect(match.setup))
    match.wait(10)


def js_level(top):
    return " +\n".join(f'"{row:28}"' for row in [top, *[""] * 14, "#" * 28])


JS = f"""// Two levels. "Not a row", [nor this]
var data = [
{js_level("#@H-XS$&0")},
/* The second,
   with "quotes" */
{js_level("&$")}
];
"""


def test_a_total_recall_file_is_a_campaign(tmp_path):
    (tmp_path / "set.JS").write_text(JS)
    first, second = new_match("lode", board=str(tmp_path / "set.JS")).setup.boards
    assert rows_of(first) == [EVERY_TILE, *[""] * 14, "=" * 28]
    assert (second.title, second.note("size"), rows_of(second)[0]) == ("Level 2", "28x16", "^*")


@pytest.mark.parametrize(
    "text",
    [
        JS.replace("\n", "\r\n"),
        "\ufeff" + JS,
        JS.lower(),
        JS.replace('"', "'"),
        JS.replace("\n]", ",]"),
    ],
)
def test_a_total_recall_file_reads_the_same_however_it_was_saved(text):
    assert read("s.js", text) == read("s.js", JS)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#@H", "#?H", "3:3: '?' cannot be in a row"),
        ("#@H", "#H", "3:1: this row has 27 tiles, and needs 28"),
        ("$&0", "$&&", "3:10: level 1 has a second runner"),
        ('"&$', '" $', "21:2: level 2 has no runner"),
        ('",\n/*', '"+\n/*', "3:1: level 1 has 32 rows, and needs 16"),
        ('",\n/*', '"\n/*', "21:1: expected + or a comma"),
        ("*/", "", "19:1: this is never closed"),
        ("];", "", "36:31: the file is cut short"),
        ("];", "]; run()", "37:4: expected nothing after the array"),
        ("= [", "= run([", "2:15: expected an array of levels"),
    ],
)
def test_a_fault_in_a_total_recall_file_is_named_with_its_place(old, new, message):
    refused("s.js", JS.replace(old, new), message)


KG = f"""// G002 T two N
// .dwf false
 i18n("Two levels");
// L001
//  {"MXHTFZNRE":560}
 i18n("Say \\"when\\"");
 i18n("A hint.\\n"
 "More of it.");
// L002
//  {"RN":532}{"M":28}
"""


def test_a_kgoldrunner_file_gives_names_and_hints():
    first, second = read("game_two.txt", KG)
    assert (rows_of(first), first.note("size")) == ([EVERY_TILE], "28x20")
    assert (first.title, first.note("tip")) == ('Say "when"', "A hint. More of it.")
    assert (second.title, rows_of(second)[19]) == ("Level 2", "=")


@pytest.mark.parametrize(
    "text", [KG.replace("\n", "  \r\n"), "\ufeff" + KG, re.sub(" +\n", "\n", KG), KG[:-1]]
)
def test_a_kgoldrunner_file_reads_the_same_however_it_was_saved(text):
    assert read("g.txt", text) == read("g.txt", KG)


@pytest.mark.parametrize(("rules", "said"), [("T", "differ a little"), ("K", "differ a lot")])
def test_loading_a_kgoldrunner_file_says_that_its_physics_differ(tmp_path, rules, said):
    (tmp_path / "g.txt").write_text(KG.replace(" T ", f" {rules} "))
    (tmp_path / "script").write_text("wait 1")
    assert said in run("lode", "--board", tmp_path / "g.txt", "--script", tmp_path / "script").err


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("MXH", "M?H", "5:6: '?' cannot be in a row"),
        ("MXH", "MH", "5:564: this layout has 559 tiles"),
        ("RN ", "RN" + " " * 30, "10:565: this layout has 589 tiles"),
        ("RN", " N", "10:5: level 2 has no runner"),
        ("G002", "G003", "10:538: the file is cut short: it has 2 levels"),
        (" T ", " Q ", "1:9: expected T or K"),
        ("// L002\n", "", "9:1: cannot make sense of"),
        ("// L002\n", "// L002\n// L003\n", "9:1: this level has no layout"),
        ('it.");', "it.", "7:2: cannot make sense of"),
    ],
)
def test_a_fault_in_a_kgoldrunner_file_is_named_with_its_place(old, new, message):
    refused("g.txt", KG.replace(old, new), message)


@pytest.mark.parametrize(("name", "text", "end"), [("s.js", JS, JS.rindex("]")), ("g.txt", KG, -2)])
def test_a_level_set_that_is_cut_anywhere_is_refused(name, text, end):
    for size in range(0, len(text[:end]) + 1, 3):
        with pytest.raises(BoardError, match=r"^[a-z.]+:\d+:\d+: "):
            read(name, text[:size])


def test_installed_kgoldrunner_games_are_packs(tmp_path, monkeypatch):
    for name in ("game_two.txt", "game_ende.txt", "sol_two.txt"):
        (tmp_path / name).write_text(KG)
    monkeypatch.setattr(level_sets, "INSTALLED", tmp_path)
    assert GAME.system_packs() == [tmp_path / "game_two.txt"]


def test_a_folder_may_have_a_readme(tmp_path):
    for name, text in {"README.txt": "Hi!", "License.TXT": "Free.", "1.txt": "^=*"}.items():
        (tmp_path / name).write_text(text)
    assert len(new_match("lode", board=str(tmp_path)).setup.boards) == 1


LISTS = "a = ['^*']\nb = ['*^']\nboards = [a]\n"


@pytest.mark.parametrize(
    ("more", "boards"),
    [
        ("boards.append(b)", ["^*", "*^"]),
        ("boards.append(['^=*'])", ["^*", "^=*"]),
        ("boards += [b, a]", ["^*", "*^", "^*"]),
        ("boards.extend((b,))", ["^*", "*^"]),
        ("a.append('_|')\na += ['|']", ["^*/_|/|"]),
        ("a = ['^_*']\nboards.append(a)", ["^*", "^_*"]),
        ("c = b\nboards = [c]", ["*^"]),
        ("b.reverse()\nx = boards[0]\nif boards == x: print(len(boards), end='')", ["^*"]),
        ("def f(boards=None):\n    a = boards[0]\n    self.boards = a", ["^*"]),
    ],
)
def test_a_boards_py_may_add_to_its_lists(more, boards):
    assert ["/".join(rows_of(board)) for board in read("b.py", LISTS + more)] == boards


@pytest.mark.parametrize(
    ("more", "place"),
    [
        ("boards.insert(0, b)", "4:1"),
        ("boards.reverse()", "4:1"),
        ("boards[0] = b", "4:1"),
        ("a[0] = '^_*'", "4:1"),
        ("boards[0].append('_')", "4:1"),
        ("boards = boards + [b]", "4:1"),
        ("boards = a, b", "4:1"),
        ("boards *= 2", "4:1"),
        ("x = boards = [b]", "4:5"),
        ("del boards[0]", "4:5"),
        ("random.shuffle(boards)", "4:16"),
        ("boards.extend(more())", "4:1"),
        ("for x in [b]:\n    boards.append(x)", "5:5"),
        ("if True: boards = [b]", "4:10"),
        ("def more():\n    boards.append(b)", "5:5"),
    ],
)
def test_any_other_change_to_a_list_in_use_is_refused(more, place):
    with pytest.raises(BoardError, match=rf"b\.py:{place}: \w+ is changed in a way"):
        read("b.py", LISTS + more)


LETTERS = "   S\n0 $S -\n##X#H#\n&   H\n######\n"


@pytest.mark.parametrize(
    "text",
    [
        LETTERS,
        LETTERS.lower(),
        LETTERS.rstrip(),
        "\ufeff" + LETTERS.replace("\n", " \r\n") + "\r\n",
    ],
)
def test_a_level_in_the_usual_letters_loads_and_its_hash_rows_are_bricks(text):
    (board,) = read("level.txt", text)
    assert rows_of(board) == ["   :", "& *: -", "==v=|=", "^   |", "======"]
    assert new_match("lode", board.text).state.rules is MINES


def test_levels_in_the_usual_letters_play_from_a_folder_and_may_have_comments(tmp_path):
    (tmp_path / "1.txt").write_text(f"# title: First\n{LETTERS}# par: 9\n")
    (tmp_path / "2.txt").write_text("# H $ 0\n^_*")
    first, second = new_match("lode", board=str(tmp_path)).setup.boards
    assert (first.title, first.note("par"), len(rows_of(first))) == ("First", "9", 5)
    assert second.text == "# H $ 0\n^_*"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("##X", "##Q", "3:3: 'Q' cannot be in a row; use # @ H - X S $ & 0 and spaces"),
        ("&", " ", "1:1: the level has no runner (&)"),
        ("0", "&", "4:1: the level has a second runner (&)"),
        ("0 ", "0\t", "2:2: a tab cannot be in a row"),
        ("&   H", "&" + "H" * 250, "4:251: a board has at most 250 columns"),
    ],
)
def test_a_fault_in_a_level_in_the_usual_letters_is_named_with_its_place(old, new, message):
    refused("level.txt", LETTERS.replace(old, new), message)


@QUICK
@given(st.text(" #@H-XS$&0\nq"))
def test_any_text_in_the_usual_letters_gives_a_game_or_a_place(text):
    try:
        new_match("lode", read("b.txt", text)[0].text).wait(10)
    except BoardError as error:
        assert re.match(r"b\.txt:\d+:\d+: ", str(error))


def kgoldrunner_set(game_line="", level_line=""):
    layout = "//  " + "RN".ljust(560)
    levels = f"// L001\n{level_line}{layout}\n// L002\n{layout}\n"
    return f'// G002 T my N\n{game_line} i18n("My Set");\n i18n("About it.");\n{levels}'


@pytest.mark.parametrize(
    ("game_line", "level_line", "digs"),
    [
        ("", "", ["falling", "falling"]),
        ("// .dwf false\n", "", ["", ""]),
        ("", "// .dwf false\n", ["", "falling"]),
        ("// .dwf false\n", "// .dwf true\n", ["falling", ""]),
    ],
)
def test_kgoldrunner_levels_dig_while_falling_unless_told_not_to(game_line, level_line, digs):
    boards = read("game_my.txt", kgoldrunner_set(game_line, level_line))
    assert [board.note("dig") for board in boards] == digs


@pytest.mark.parametrize(
    ("name", "text", "title"),
    [
        ("sets/lodeRunner.v.classic.js", JS, "Lode Runner: Classic"),
        ("lodeRunner.v.fanBookMod.js", JS, "Lode Runner: Fan Book Mod"),
        ("game_my.txt", kgoldrunner_set(), "KGoldrunner: My Set"),
        ("mine.js", JS, ""),
    ],
)
def test_a_set_has_a_readable_title(name, text, title):
    assert GAME.title_of_set(name, text.encode()) == title
