import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilegames.terminal.capabilities import capabilities_of
from tilegames.terminal.keyboard import Keyboard
from tilegames.ui.events import Key, Mouse


def keyboard():
    return Keyboard(capabilities_of("xterm-256color").key_name, lambda: None)


def decode(*reads):
    board = keyboard()
    return [event for data in reads for event in board.feed(data, 0.0)]


CASES = {
    b"\x1b[A\x1bOB\x1b[C\x1bOD": [Key("up"), Key("down"), Key("right"), Key("left")],
    b"a Z\r\t\x7f\x03": list(map(Key, ["a", "space", "Z", "enter", "tab", "backspace", "ctrl-c"])),
    "é€".encode(): [Key("é"), Key("€")],
    b"\x1b[3~\x1b[5~\x1b[Z": [Key("delete"), Key("pgup"), Key("shift-tab")],
    b"\x1b[<0;10;5M\x1b[<0;10;5m": [Mouse("click", 9, 4), Mouse("release", 9, 4)],
    b"\x1b[<64;1;1M\x1b[<34;2;1M": [Mouse("up", 0, 0), Mouse("right-drag", 1, 0)],
    b"\x1b[M q!": [Mouse("click", 80, 0)],
    b"\x1b[200~q\x1b[Aq\x1b[201~x": [Key("x")],
    b"\x1b[99;99q\x1b]11;q\x1b\\\x1bPq\x07\x1bq\x1b[[Ax": [Key("x")],
    b"\xff\xc3\xe2\x82\xed\xa0\x80\xc2\x9bx": [Key("x")],
    b"\x1b[12\x03": [Key("ctrl-c")],
    b"\x1b\x1b[A": [Key("esc"), Key("up")],
    b"\x1b[" + b"1;" * 50 + b"qx": [Key("x")],
}


@pytest.mark.parametrize("data", CASES)
def test_bytes_decode_alike_however_they_are_split(data):
    assert decode(data) == CASES[data]
    assert decode(*(bytes([byte]) for byte in data)) == CASES[data]
    for cut in range(1, len(data)):
        assert decode(data[:cut], data[cut:]) == CASES[data]


def test_a_late_tail_is_not_taken_for_letters():
    board = keyboard()
    assert board.feed(b"\x1b", 10.0) == []
    assert board.release_escape() == [Key("esc")]
    assert board.feed(b"[D", 10.4) == [Key("left")]


def test_a_letter_after_escape_is_a_letter():
    board = keyboard()
    board.feed(b"\x1b", 10.0)
    board.release_escape()
    assert board.feed(b"q", 10.1) == [Key("q")]


@pytest.mark.parametrize("start", [b"\x1b[200~", b"\x1b]", b"\x1b[" + b"1" * 40, b"\x1b["])
def test_silence_ends_a_sequence_that_has_no_end(start):
    board = keyboard()
    assert board.feed(start + b"123", 10.0) == []
    assert board.feed(b"q", 13.0) == [Key("q")]


def test_only_the_last_of_many_hovers_counts():
    assert decode(b"\x1b[<35;1;1M\x1b[<35;2;2M\x1b[<35;3;3M") == [Mouse("hover", 2, 2)]


@given(
    st.lists(st.binary(max_size=60) | st.sampled_from([b"\x1b", b"\x1b[", b"\x1bO", b"1;" * 30]))
)
def test_any_bytes_leave_the_keyboard_working(reads):
    board = keyboard()
    for data in reads:
        board.feed(data, 0.0)
        assert len(board._pending) <= 32
    assert board.feed(b"x", 5.0) == [Key("x")]
