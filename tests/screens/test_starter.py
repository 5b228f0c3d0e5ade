"""Opening a game never keeps the loop waiting."""

from queue import SimpleQueue

import pytest

from tests.support.arcade import Sitting
from tests.support.games import new_match
from tests.support.terminal import wait_until
from tilegames.storage.locking import LockedFile


@pytest.mark.parametrize("moves_on", [False, True])
def test_a_locked_shared_file_is_waited_for_off_the_loop(tmp_path, moves_on):
    file, posted = LockedFile(tmp_path / "game.txt"), SimpleQueue()
    sitting = Sitting().wait(0.1)
    sitting.arcade.starter._jobs.worker.post = posted.put
    with file.locked(0):
        sitting.arcade.starter.start(lambda: new_match("gridgame", shared=file.name))
        if moves_on:
            sitting.press("?")
    sitting.loop.run(posted.get(timeout=60))
    if moves_on:
        wait_until(file.lock("red").is_free, "the seat to be given up")
    else:
        assert "Waiting for Blue to join" in sitting.wait(0).text
