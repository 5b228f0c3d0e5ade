"""Turns the bytes from a terminal into events, in linear time."""

import re
from collections.abc import Callable

from tilegames.engine.text import printable
from tilegames.terminal.kitty import KeyReports
from tilegames.ui.events import PASTE, UNESC, Event, Focus, Key, Mouse, Release

ESCAPE_SECONDS = 0.05
"""If nothing follows an Esc byte for this long, it is taken for the Esc key."""
_TAKE_BACK_SECONDS = 0.5
"""If the rest of an escape sequence arrives this soon after an Esc key, `UNESC` cancels the Esc."""
_TAIL_SECONDS = 2.0
"""An unfinished sequence or paste is forgotten after this much silence."""
_JUNK_SECONDS = 0.2
"""An overlong or unknown sequence is skipped up to its end mark, or this much silence."""
_LONGEST_SEQUENCE = 32
_LONGEST_PASTE = 8192

ANSWER = re.compile(rb"\x1b\[(?:0n|2;\d{1,4}R|\?\d{1,3}u)")
"""Matches the terminal's reply to a query about its status, the cursor, or key releases."""
_TOKEN = re.compile(
    rb"""
      (?P<text>     [\x20-\x7e] | [\xc2-\xdf][\x80-\xbf] | [\xe0-\xef][\x80-\xbf]{2}
                  | [\xf0-\xf4][\x80-\xbf]{3} )
    | (?P<paste>    \x1b\[200~ )
    | (?P<mouse>    \x1b\[< (\d{1,3}) ; (\d{1,4}) ; (\d{1,4}) ([Mm]) )
    | (?P<oldmouse> \x1b\[M [\x20-\xff]{3} )
    | (?P<report>   %s )
    | (?P<focus>    \x1b\[[IO] )
    | (?P<unusual>  \x1b (?: \t | \[\d{1,2}\$ | \[\[[A-E] ) )  # The Linux console's, and rxvt's.
    | (?P<partial>  \x1b (?: \[M[\x20-\xff]{0,2} | \[\[ | [\[O][\x20-\x3f]* )? \Z
                  | \x1b? (?: [\xc2-\xdf] | [\xe0-\xef][\x80-\xbf]?
                            | [\xf0-\xf4][\x80-\xbf]{0,2} ) \Z )
    | (?P<sequence> \x1b [\[O][\x20-\x3f]*[\x40-\x7e]? )
    | (?P<string>   \x1b[\]PX^_] )
    | (?P<alt>      \x1b (?: [\x08\x20-\x7f] | [\xc2-\xf4][\x80-\xbf]{1,3} ) )
    | (?P<control>  \r\n | [\x00-\x1f\x7f] )
    | (?P<invalid>  [\x80-\xff] )
    """
    % ANSWER.pattern,
    re.VERBOSE,
)
_PASTE_END = re.compile(rb"\x1b\[201~")
_STRING_END = re.compile(rb"\x07|\x1b\\|(?=\x03)")
_SEQUENCE_END = re.compile(rb"[\x40-\x7e]|(?=[\x00-\x1f])")
_CONTROLS = {13: "enter", 10: "enter", 9: "tab", 8: "backspace", 127: "backspace", 27: "esc"}
_MOUSE_KINDS = {0: "click", 2: "right-click", 32: "drag", 34: "right-drag", 35: "hover"}
_MOUSE_KINDS |= {64: "up", 65: "down"}
_PLAIN_KEYS = ("text", "control")
_MODIFIER_BITS = 0b11100


class Keyboard:
    """Decodes one terminal's input. A sequence may be split across any number of reads."""

    def __init__(
        self,
        name_of: Callable[[str], str],
        on_report: Callable[[bytes], None],
        tail_starts: tuple[bytes, ...] = (b"[", b"O"),
    ) -> None:
        """`on_report` is given the terminal's answers to our questions, which are not keys."""
        self.reports_releases = False
        """Whether the terminal has been asked to report key releases."""
        self._name_of = name_of
        self._key_reports = KeyReports(name_of)
        self._on_report = on_report
        self._tail_starts = tail_starts
        self._pending = b""
        self._pasted = b""
        self._skip_until: re.Pattern[bytes] | None = None
        self._escape_was_sent = False
        self._may_take_back = False
        self._last_heard = 0.0

    @property
    def holds_escape(self) -> bool:
        """Whether a lone Esc byte is waiting. Call `release_escape` if nothing follows it."""
        return self._pending == b"\x1b" and not self._skip_until

    def release_escape(self) -> list[Event]:
        if not self.holds_escape:
            return []
        self._pending, self._escape_was_sent = b"", True
        return [Key("esc")]

    def feed(self, data: bytes, now: float) -> list[Event]:
        silence, self._last_heard = now - self._last_heard, now
        self._forget_what_is_stale(silence)
        if self._escape_was_sent and data.startswith(self._tail_starts):
            data = b"\x1b" + data  # The previous Esc was really the start of this sequence.
            self._may_take_back = silence <= _TAKE_BACK_SECONDS
        data, self._pending, self._escape_was_sent = self._pending + data, b"", False
        events: list[Event] = []
        position = 0
        while position < len(data):
            if self._skip_until:
                position = self._skip(self._skip_until, data, position, events)
                continue
            token = _TOKEN.match(data, position)
            assert token, "every byte matches some kind of token"
            position = token.end()
            event = self._read(token)
            if self._may_take_back and not self._pending:
                self._may_take_back = False
                # Esc, O and a letter may also be three keys that a person typed.
                if event or token[0].startswith(b"\x1b["):
                    events.append(UNESC)
            if event:
                if events and _is_hover(event) and _is_hover(events[-1]):
                    events.pop()
                events.append(event)
            if self.reports_releases and isinstance(event, Key) and token.lastgroup in _PLAIN_KEYS:
                # Some terminals report releases only for the arrow keys.
                events.append(Release(event.name))
        return events

    def _forget_what_is_stale(self, silence: float) -> None:
        in_junk = self._skip_until in (_STRING_END, _SEQUENCE_END)
        if silence > (_JUNK_SECONDS if in_junk else _TAIL_SECONDS):
            self._pending, self._pasted, self._skip_until = b"", b"", None
            self._escape_was_sent = self._may_take_back = False

    def _skip(self, end: re.Pattern[bytes], data: bytes, start: int, events: list[Event]) -> int:
        """Skip to the end mark, and return the position after it. A paste becomes one event."""
        found = end.search(data, start)
        # The end mark may also be split between two reads.
        stop = found.start() if found else max(start, len(data) - 5)
        if end is _PASTE_END:
            self._pasted += data[start:stop][: _LONGEST_PASTE - len(self._pasted)]
        if not found:
            self._pending = data[stop:]
            return len(data)
        if text := self._pasted.decode(errors="ignore"):
            events.append(Key(PASTE + text))
        self._skip_until, self._pasted = None, b""
        return found.end()

    def _read(self, token: re.Match[bytes]) -> Event | None:
        raw, kind = token[0], token.lastgroup
        if kind == "text":
            return _typed(raw.decode(errors="ignore"))
        if kind == "control":
            return Key(_CONTROLS.get(raw[0]) or f"ctrl-{chr(raw[0] + 64).lower()}")
        if kind == "mouse":
            return _mouse(int(token[4]), int(token[5]), int(token[6]), released=token[7] == b"m")
        if kind == "oldmouse":
            return _mouse(raw[3] - 32, raw[4] - 32, raw[5] - 32, released=raw[3] & 0x63 == 0x23)
        if kind == "focus":
            return Focus(gained=raw.endswith(b"I"))
        if kind in ("sequence", "unusual"):
            return self._named_key(raw.decode()) if len(raw) <= _LONGEST_SEQUENCE else None
        if kind == "report":
            self._on_report(raw)
        elif kind == "partial" and len(raw) <= _LONGEST_SEQUENCE:
            self._pending = raw
        else:
            ends = {"paste": _PASTE_END, "string": _STRING_END, "partial": _SEQUENCE_END}
            self._skip_until = ends.get(kind or "")
        return None

    def _named_key(self, sequence: str) -> Event | None:
        if KeyReports.is_report(sequence):
            return self._key_reports.decode(sequence)
        name = self._name_of(sequence)
        return Key(name) if name else None


def _typed(char: str) -> Key | None:
    if char.isspace():  # An input method may send a wide space.
        return Key("space")
    return Key(char) if char and printable(char) == char else None


def _is_hover(event: Event) -> bool:
    return isinstance(event, Mouse) and event.kind == "hover"


def _mouse(code: int, column: int, row: int, released: bool) -> Mouse | None:
    if released:
        return Mouse("release", column - 1, row - 1)
    kind = _MOUSE_KINDS.get(code & ~_MODIFIER_BITS)
    return Mouse(kind, column - 1, row - 1) if kind else None
