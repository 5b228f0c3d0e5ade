"""The commands that take over the local terminal."""

import asyncio
import selectors
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

from tilegames.cli.opening import prepare_game
from tilegames.cli.output import complain, say
from tilegames.cli.request import display_overrides, local_store
from tilegames.screens.arcade import Arcade, Opening
from tilegames.storage.store import Store
from tilegames.storage.worker import IoWorker
from tilegames.terminal.glyphs import to_ascii
from tilegames.terminal.local import LocalTerminal, own_environment, require_terminal


def launcher(arguments: Namespace, remote: bool = False) -> int:
    return run(arguments, local_store(), lambda arcade: arcade.go.launcher(), remote)


def play(arguments: Namespace, remote: bool = False) -> int:
    store = local_store()
    return run(arguments, store, prepare_game(arguments, store, remote), remote)


def edit(arguments: Namespace) -> int:
    from tilegames.screens.editor.open_file import prepare_editor, require_a_file

    store = local_store()
    if arguments.game is None:
        require_a_file(arguments.file)
    open_editor = prepare_editor(Path(arguments.file), store, arguments.game)
    return run(arguments, store, lambda arcade: open_editor(arcade.go))


def run(arguments: Namespace, store: Store, opening: Opening, remote: bool = False) -> int:
    """Show an arcade until it closes, and return the exit status."""
    require_terminal()
    # Only select() can wait on a tty on macOS, and its timeouts are finer than epoll's.
    with closing(asyncio.SelectorEventLoop(selectors.SelectSelector())) as events:
        terminal = LocalTerminal(events, can_suspend=not remote)
        worker = IoWorker(events.call_soon_threadsafe)
        look = terminal.capabilities.look(own_environment())
        arcade = Arcade(store, worker, look, events.time, remote)
        arcade.prefs.over_ssh |= terminal.is_remote
        arcade.load_settings(display_overrides(arguments))
        opening(arcade)
        try:
            signal = terminal.run(arcade)
        finally:
            worker.finish()
            # Let the callbacks of the last disk writes run.
            events.run_until_complete(asyncio.sleep(0))
    plain = to_ascii if arcade.look.ascii else str
    for problem in arcade.notices.problems:
        complain(plain(problem))
    with suppress(OSError):
        for line in arcade.notices.parting():
            say(plain(line))
    return 128 + signal if signal else 0
