"""Tells how much of what was sent is still on its way down a slow link.

Between a program and a remote terminal lie buffers that hold many seconds of frames, and none
of them says so. A status request after each burst comes back once that burst has been drawn.
Nothing waits for an answer, and a terminal that has never given one is never held back.
"""

from collections import deque

_STATUS_REQUEST = b"\x1b[5n"
STATUS_REPORT = b"\x1b[0n"
_BURST_BYTES = 600
_WINDOW_BYTES = 1800
"""A quarter of a second at 56 kbit/s."""
PATIENCE_SECONDS = 5.0
_MOST_UNANSWERED = 16


class FlowControl:
    def __init__(self) -> None:
        self._bursts: deque[int] = deque()
        self._unasked = 0
        self._answers = False

    @property
    def clear(self) -> bool:
        return not self._answers or sum(self._bursts) < _WINDOW_BYTES

    @property
    def unanswered(self) -> int:
        """How many answers may yet come. A terminal that has ignored many will give none."""
        return len(self._bursts) if self._answers or len(self._bursts) <= 2 else 0

    def mark(self, frame: bytes) -> bytes:
        """The frame, followed by a request if it completes a burst."""
        self._unasked += len(frame)
        if self._unasked < _BURST_BYTES or len(self._bursts) >= _MOST_UNANSWERED:
            return frame
        self._bursts.append(self._unasked)
        self._unasked = 0
        return frame + _STATUS_REQUEST

    def answered(self) -> None:
        self._answers = True
        if self._bursts:
            self._bursts.popleft()

    def give_up(self) -> None:
        """An answer is overdue, and may have been lost."""
        self._bursts.clear()
        self._answers = False
