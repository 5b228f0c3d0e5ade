import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilegames.terminal.capabilities import KINDS, capabilities_of
from tilegames.terminal.keyboard import Keyboard
from tilegames.ui.events import UNESC, Focus, Key, Mouse, Release


def keyboard(term="xterm-256color"):
    capabilities = capabilities_of(term)
    return Keyboard(capabilities.key_name, lambda report: None, capabilities.tail_starts)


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
    b"\x1b[200~q\x1b[Aq\x1b[201~x": [Key("paste:q\x1b[Aq"), Key("x")],
    "\x1b[200~漢\r\nб\x1b[201~\x1b[200~\x1b[201~".encode(): [Key("paste:漢\r\nб")],
    b"\x1b\t\x1b[7$q\x1b[7^q": [Key("shift-tab"), Key("q"), Key("q")],
    b"\x1b[11~\x1b[24~\x1b[[B\x1b[d": list(map(Key, ["f1", "f12", "f2", "shift-left"])),
    b"\x1bOp\x1bOy\x1bOk\x1bOn\x1bOM": list(map(Key, ["0", "9", "+", ".", "enter"])),
    b"\x1b[?2004;1$y\x1b[0n\x1b[2;2Rx": [Key("x")],
    "\x1b\x7f\x1bé\x1b漢x".encode(): [Key("x")],
    "\u3000\u200c".encode(): [Key("space"), Key("\u200c")],
    b"\x1b[99;99q\x1b]11;q\x1b\\\x1bPq\x07\x1bq\x1b[[Ax": [Key("f1"), Key("x")],
    b"\xff\xc3\xe2\x82\xed\xa0\x80\xc2\x9bx": [Key("x")],
    b"\x1b[O\x1b[I\x1b[?15ux": [Focus(gained=False), Focus(gained=True), Key("x")],
    b"\x1b[D\x1b[1;1:2D\x1b[1;1:3D": [Key("left"), Key("left", repeat=True), Release("left")],
    b"\x1b[1;129D\x1b[1;193:3D": [Key("left"), Release("left")],
    b"\x1b[1;2C\x1b[1;1:3C": [Key("shift-right"), Release("shift-right")],
    b"\x1b[C\x1b[57441;2u\x1b[1;2:2C\x1b[1;2:3C": [
        *(Key("right"), Key("right", repeat=True), Release("right"))
    ],
    b"\x1b[104u\x1b[104;5:3u\x1b[106;65u": [Key("h"), Release("h"), Key("j")],
    b"\x1b[47:63;2u\x1b[97;2u\x1b[9;2u": [Key("?"), Key("A"), Key("shift-tab")],
    b"\x1b[99;5u\x1b[122;133u\x1b[1089::99;5u": [Key("ctrl-c"), Key("ctrl-z"), Key("ctrl-c")],
    b"\x1b[27u\x1b[13u\x1b[32;2u\x1b[3;1:3~": [
        *map(Key, ("esc", "enter", "space")),
        Release("delete"),
    ],
    b"\x1b[57417u\x1b[57413;129u\x1b[57414u": [Key("left"), Key("+"), Key("enter")],
    b"\x1b[1088::104u\x1b[4336::104u\x1b[97::113u": [Key("р"), Key("h"), Key("a")],
    b"\x1b[113;3u\x1b[113;9u\x1b[1;5D\x1b[9999999u\x1b[55296u\x1b[7u\x1b[ux": [Key("x")],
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
    assert board.feed(b"[D", 10.9) == [Key("left")]


@pytest.mark.parametrize(
    "term, tail, events",
    [
        ("xterm", [b"[B"], [UNESC, Key("down")]),
        ("xterm", [b"O", b"B"], [UNESC, Key("down")]),
        ("xterm", [b"[<0;1", b";1M"], [UNESC, Mouse("click", 0, 0)]),
        ("xterm", [b"[0n"], [UNESC]),
        ("xterm", [b"[200~a\x1b[201~"], [UNESC, Key("paste:a")]),
        ("xterm", [b"\t"], [Key("tab")]),
        ("linux", [b"\t"], [UNESC, Key("shift-tab")]),
    ],
)
def test_a_tail_within_half_a_second_takes_its_escape_back(term, tail, events):
    board = keyboard(term)
    board.feed(b"\x1b", 10.0)
    board.release_escape()
    assert [event for data in tail for event in board.feed(data, 10.45)] == events
    assert board.feed(b"\x1b[A", 10.46) == [Key("up")]


@pytest.mark.parametrize("term", KINDS)
def test_every_kind_of_terminal_knows_the_others_keys(term):
    keys = keyboard(term).feed(b"\x1b[11~\x1b[[A\x1bOP\x1bOH\x1b[1~\x1b\t\x1bOq", 0.0)
    assert [key.name for key in keys] == [*["f1"] * 3, "home", "home", "shift-tab", "1"]


def test_a_huge_paste_is_cut_short():
    pasted, after = decode(b"\x1b[200~", *[b"a" * 1000] * 1000, b"\x1b[201~x")
    assert (pasted.char, after) == ("a" * 8192, Key("x"))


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


def test_a_letter_that_will_get_no_release_is_released_at_once():
    board = keyboard()
    board.reports_releases = True
    assert board.feed(b"h\x1b[D", 0.0) == [Key("h"), Release("h"), Key("left")]


@given(st.lists(st.from_regex(rb"\x1b\[[0-9:;]{0,20}[u~A-HP-S]", fullmatch=True)))
def test_any_key_reports_leave_the_keyboard_working(reads):
    assert decode(*reads, b"\x1b[120u")[-1] == Key("x")
