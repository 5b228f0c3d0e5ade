import re

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.arcade import FakeTimers
from tilegames.engine.text import width
from tilegames.terminal.capabilities import capabilities_of
from tilegames.terminal.console import Console
from tilegames.terminal.display import Display
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import BAD, GOOD, PANEL, TRUECOLOR, Style
from tilegames.ui.view import Look

STYLES = [
    Style(),
    Style(GOOD),
    Style(BAD, PANEL, bold=True),
    Style(0x123456, 0xFEDCBA, False, True),
]
STROKES = st.tuples(
    st.integers(-3, 12),
    st.integers(-1, 4),
    st.text("ab █é\x1b", max_size=8),
    st.sampled_from(STYLES),
)


def shown(output):
    screen = pyte.Screen(12, 4)
    pyte.ByteStream(screen).feed(b"\x1b[?7l" + output)
    cells = [screen.buffer[y][x] for y in range(4) for x in range(12)]
    return [(cell.bg, cell.reverse) if cell.data == " " else cell for cell in cells]


@given(
    st.lists(st.lists(STROKES, max_size=5), min_size=1, max_size=5),
    st.sampled_from([0, 8, 16, 256, TRUECOLOR]),
)
def test_differences_add_up_to_the_last_frame(frames, colors):
    display, output, look = Display(), b"", Look(colors=colors)
    for strokes in frames:
        canvas = Canvas(12, 4)
        for stroke in strokes:
            canvas.text(*stroke)
        output += display.render(canvas, look, "dark")
    assert shown(output) == shown(Display().render(canvas, look, "dark"))
    assert display.render(canvas.copy(), look, "dark") == b""


WIDE_STROKES = st.tuples(
    st.integers(-3, 12),
    st.integers(0, 1),
    st.lists(st.sampled_from(["a", " ", "漢", "字", "😀", "x\u0302"]), max_size=6).map("".join),
    st.sampled_from(STYLES),
)


@given(st.lists(st.lists(WIDE_STROKES, max_size=4), min_size=1, max_size=5))
def test_wide_characters_survive_clipping_overwriting_and_differences(frames):
    display, output, canvas = Display(), b"", Canvas(12, 4)
    for strokes in frames:
        for stroke in strokes:
            canvas.text(*stroke)
        output += display.render(canvas, Look(), "dark")
    assert shown(output) == shown(Display().render(canvas, Look(), "dark"))
    screen = pyte.Screen(12, 4)
    pyte.ByteStream(screen).feed(b"\x1b[?7l" + output)
    rows = ["".join(screen.buffer[y][x].data for x in range(12)).rstrip() for y in range(4)]
    assert rows == canvas.lines()


def sent(text, look):
    canvas = Canvas(width(text), 1)
    canvas.text(0, 0, text)
    return re.sub(r"\x1b\[[\d;]*[mH]", "", Display().render(canvas, look, "dark").decode())


def test_only_what_changed_is_sent_beside_wide_characters():
    display, canvas = Display(), Canvas(20, 1)
    canvas.text(0, 0, "漢字 0:01")
    display.render(canvas, Look(), "dark")
    canvas.text(0, 0, "漢字 0:02")
    assert display.render(canvas, Look(), "dark") == b"\x1b[1;9H2"


def test_nothing_relies_on_the_width_of_a_character_with_marks():
    canvas = Canvas(3, 1)
    canvas.text(0, 0, "कि|")
    assert Display().render(canvas, Look(), "dark").decode().endswith("  \x1b[1;1Hकि\x1b[1;3H|")


def test_ascii_keeps_the_layout():
    assert sent("é漢x\u0302│", Look(ascii=True)) == "e?  x|"


def test_the_linux_console_gets_only_what_its_fonts_have():
    look = capabilities_of("linux").look({"COLORTERM": "truecolor"})
    assert (look.colors, look.fine_blocks) == (8, False)
    assert sent("╭━▘▗▙▁▀░←★é", look) == "┌─▀▄█_▀░←*é"
    blocks = "".join(map(chr, range(0x2500, 0x25A0)))
    assert len(sent(blocks, look).encode("cp437")) == len(blocks)


def test_one_changed_cell_is_all_that_is_sent():
    display, canvas = Display(), Canvas(80, 24)
    display.render(canvas.copy(), Look(), "dark")
    canvas.text(9, 4, "x", Style(GOOD))
    assert display.render(canvas, Look(), "dark") == b"\x1b[5;10H\x1b[38;5;114mx"


def test_text_stays_text():
    canvas = Canvas(20, 1)
    canvas.text(0, 0, "a\x1b[2J\x9b漢e\u0301\u202e😀")
    assert canvas.lines() == ["a?[2J?漢é?😀"]


@pytest.mark.parametrize(
    "term, environ, ascii, colors",
    [
        ("xterm-256color", {}, False, 256),
        ("xterm-256color", {"LANG": "en_GB.utf8", "COLORTERM": "truecolor"}, False, TRUECOLOR),
        ("xterm", {"LANG": "C.UTF-8", "LC_ALL": "de_DE.ISO-8859-15"}, True, 8),
        ("vt100", {"LANG": "C"}, True, 0),
        ("xterm-kitty", {"NO_COLOR": "1"}, False, 0),
        ("never-heard-of-it", {}, False, 256),
        ("screen", {"COLORTERM": "truecolor"}, False, 256),
        ("screen.xterm-256color", {"COLORTERM": "truecolor"}, False, 256),
        ("xterm-256color", {"COLORTERM": "24bit", "STY": "1.pts-0"}, False, 256),
        ("screen-256color", {"COLORTERM": "truecolor", "TMUX": "/tmp/x,1,0"}, False, TRUECOLOR),
        ("vt220", {"COLORTERM": "truecolor"}, False, 0),
    ],
)
def test_the_look_follows_the_environment(term, environ, ascii, colors):
    assert capabilities_of(term).look(environ) == Look(ascii, colors)


class Remote(Console):
    backed_up = False
    caught_up = 0

    def __init__(self):
        self.timers, self.sent, self.loop = FakeTimers(), b"", self
        super().__init__(capabilities_of("xterm"), self.timers, remote=True)

    def write(self, data):
        self.sent += data

    def catch_up(self):
        self.caught_up += 1

    def burst(self):
        self.forget()
        self.show(Canvas(80, 24), Look(), "dark")


def test_text_is_copied_as_base64_so_that_it_can_hold_no_sequence():
    console = Remote()
    console.copy("★\x07\x1b\n")
    assert console.sent == b"\x1b]52;c;4piFBxsK\x07"


def test_frames_wait_for_a_slow_link_to_drain():
    console = Remote()
    console.burst()
    console.receive(b"\x1b[0n")
    console.burst()
    assert console.sent.endswith(b"\x1b[5n") and not console.ready
    console.receive(b"\x1b[0n")
    assert console.ready and console.caught_up == 2


def test_a_terminal_that_does_not_answer_is_never_held_up():
    console = Remote()
    for _ in range(30):
        console.burst()
        assert console.ready
    console.receive(b"\x1b[0n")
    assert not console.ready
    console.timers.advance(5)
    assert console.ready
