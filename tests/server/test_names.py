"""Login names in any script, with the real OpenSSH client."""

import re

import pytest


@pytest.mark.parametrize("name", ["山田たろう", "น้ำฝน", "हिन्दी"])
def test_a_name_is_shown_as_written(serve, join, key, name):
    server = serve()
    join(server, name, identity=key("ann")).choose("Lobby")
    terminal = join(server, "bob")
    terminal.choose("Lobby")

    def sent():
        """pyte drops some marks, so this reads what was sent, less the blanks put under each."""
        return re.sub(r" *\x1b\[[\d;?]*[a-zA-Z]", "", terminal.output.decode(errors="ignore"))

    terminal.until(lambda: name in sent(), name)
