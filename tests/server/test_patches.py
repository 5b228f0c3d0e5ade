"""Each change to asyncssh still takes hold in the installed version."""

import asyncio

import asyncssh

from tilegames.server.login import accept_any_name, drop_padding_packets


def converse(name, on_login=lambda connection: None):
    """Log in on loopback, and return the name that the server heard."""
    heard = []

    class Login(asyncssh.SSHServer):
        def connection_made(self, connection):
            self.connection = connection

        def begin_auth(self, username):
            heard.append(username)
            return False

        def auth_completed(self):
            on_login(self.connection)

    async def run():
        key = asyncssh.generate_private_key("ssh-ed25519")
        async with asyncssh.listen(
            "127.0.0.1", 0, server_factory=Login, server_host_keys=[key], config=None
        ) as server:
            bare = {"known_hosts": None, "client_keys": None, "config": None}
            async with asyncssh.connect("127.0.0.1", server.get_port(), username=name, **bare):
                return heard[0]

    return asyncio.run(run())


def test_a_name_that_saslprep_refuses_is_heard(monkeypatch):
    monkeypatch.setattr("asyncssh.connection.saslprep", asyncssh.connection.saslprep)
    accept_any_name()
    assert converse("علي7") == "علي7"


def test_a_message_is_one_packet_and_not_two():
    packets = []

    def count(connection):
        for _ in range(2):
            before = connection._send_seq
            connection.send_packet(asyncssh.constants.MSG_GLOBAL_REQUEST, b"\0\0\0\1x\0")
            packets.append(connection._send_seq - before)
            drop_padding_packets(connection)

    converse("ann", count)
    assert packets == [2, 1]
