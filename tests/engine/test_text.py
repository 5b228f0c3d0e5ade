"""Text in any script: measured, cut, wrapped, drawn and typed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilegames.engine.text import clock, count, pad, printable, shorten, width, wrap
from tilegames.ui.canvas import Canvas
from tilegames.ui.events import Key
from tilegames.ui.keymap import Keymap
from tilegames.ui.lineedit import LineEdit

WIDTHS = {
    "漢字 かな": 9,
    "한글": 4,
    "สวัสดี": 4,
    "हिन्दी": 5,
    "می\u200cخواهم": 7,
    "👨\u200d👩\u200d👧🇯🇵": 4,
    "山\u3000田": 6,
}
TEXTS = st.lists(st.sampled_from([*WIDTHS, " ", "word", "\x1b", "\u0301"])).map("".join) | st.text()


@pytest.mark.parametrize("text", WIDTHS)
def test_text_is_kept_as_written(text):
    canvas = Canvas(12, 1)
    assert canvas.text(0, 0, text) == width(text) == WIDTHS[text]
    assert canvas.lines() == [text] == [printable(text)]


def test_half_a_wide_character_is_blank():
    canvas = Canvas(6, 3)
    canvas.text(-1, 0, "一二三四")
    canvas.text(0, 1, "一二三")
    canvas.text(1, 1, "ab")
    canvas.centre(2, "一")
    assert canvas.lines() == [" 二三", " ab 三", "  一"]


def test_cutting_and_padding_count_cells():
    assert shorten("一二三四", 8) == "一二三四"
    assert shorten("一二三四", 7) == "一二.."
    assert shorten("สวัสดีครับ", 4) == "สวั.."
    assert pad("一二", 5) == "一二 "
    assert wrap("一二三四五 ab cd", 5) == ["一二", "三四", "五 ab", "cd"]


@given(TEXTS, st.integers(2, 20))
def test_any_text_fits_what_it_was_cut_to(text, cells):
    text = printable(text)
    assert Canvas(1, 1).text(0, 0, text) == width(text)
    assert width(shorten(text, cells)) <= cells
    lines = wrap(text, cells)
    assert all(width(line) <= cells for line in lines)


def test_the_clock_does_not_lose_a_second_to_rounding():
    assert (clock(305), clock(100, 0.29), clock(99, 0.01)) == ("1:01", "0:29", "0:00")


def typed(*names, limit=400):
    line = LineEdit("", limit)
    for name in names:
        line.press(Key(name))
    return line


def test_a_line_takes_a_paste_as_one_line_of_text():
    assert typed("a", "b", "left", "paste:x\ty\r\nz\x1b\n").text == "ax y z?b"
    assert typed("a", "paste:bcdef", "g", limit=4).text == "abcd"


def test_a_line_is_edited_and_scrolled_by_whole_characters():
    assert typed("paste:สวัสดี", "left", "left", "backspace").text == "สสดี"
    line = typed("paste:一二三四五")
    assert line.shown(6) == ("四五", 4)
    line.press(Key("home"))
    assert (line.shown(5), line.under_caret) == (("一二", 0), "一")


@pytest.mark.parametrize("keys", ["зЗйг", "ππqθ", "פפqו", "ححضع", "ยยๆี", "ㅔㅔㅂㅕ", "ｐＰｑｕ"])
def test_letter_keys_work_under_other_alphabets(keys):
    assert list(map(Keymap().action, keys)) == ["pause", "pause", "quit", "undo"]


def test_a_players_own_binding_comes_before_the_place_of_a_key():
    assert Keymap(bindings={"undo": ["з"]}).action("з") == "undo"
    assert Keymap(layout="azerty").action("ц") == "wasd-up"


def test_a_counted_word_takes_its_plural():
    assert [count(1, "push"), count(2, "push"), count(0, "move")] == [
        "1 push",
        "2 pushes",
        "0 moves",
    ]
