"""Keeps frames from piling up on a slow link.

The buffers on the way to a remote terminal can hold many seconds of frames, and we cannot see how
full they are. So each burst of output ends with a status request, which the terminal answers once
it has drawn that burst. Frames are never held back from a terminal that has not answered.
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
    """Counts the bytes that were sent to a terminal and are not yet known to be drawn."""

    def __init__(self) -> None:
        self._bursts: deque[int] = deque()
        self._unasked = 0
        self._answers = False

    @property
    def clear(self) -> bool:
        """Whether another frame may be sent."""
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
        """Stop waiting for the answers that are overdue, since they may have been lost."""
        self._bursts.clear()
        self._answers = False
