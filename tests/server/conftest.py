import pytest

from tests.support.ssh import Server, new_key, ssh


@pytest.fixture
def serve(tmp_path):
    servers = []

    def start(*options, **settings):
        servers.append(Server(tmp_path / f"server{len(servers)}.log", *options, **settings))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
        assert "Traceback" not in server.log


@pytest.fixture
def key(tmp_path):
    """The path of someone's private key, made when first asked for."""
    return lambda name: path if (path := tmp_path / name).exists() else new_key(path)


@pytest.fixture
def join(spawn, key):
    def connect(server, name, *command, guest=False, identity=None, **settings):
        identity = None if guest else identity or key(name)
        return spawn(*ssh(server.port, name, identity), "-t", *command, **settings)

    return connect
