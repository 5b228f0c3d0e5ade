"""One file of a pack, wherever it is kept."""

from collections.abc import Callable
from pathlib import PurePosixPath
from typing import NamedTuple


class File(NamedTuple):
    name: PurePosixPath
    """Within the pack."""
    size: int
    read: Callable[[int], bytes]
    """At most so many bytes. It raises `InputError`."""
