"""Backups, working folders, ports and hardware keys, as hosts really have them."""

import asyncio
import hashlib
import os
import socket
import subprocess
import tarfile

import asyncssh
import pytest
from asyncssh import sk_eddsa
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tests.support.arcade import run
from tests.support.ssh import admin
from tests.support.terminal import TILEGAMES


def test_a_backup_follows_links_and_keeps_oddly_named_files(home, tmp_path):
    for name in ("players/a/x.save", "pack/world-wal", "pack/1.tmp", "pack/notes.sqlite"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    (home / "packs" / "lode").mkdir(parents=True)
    (home / "server").mkdir()
    (home / "server" / "players").symlink_to(tmp_path / "players")
    (home / "packs" / "lode" / "ours").symlink_to(tmp_path / "pack")
    admin("backup", tmp_path / "all.tar.gz")
    with tarfile.open(tmp_path / "all.tar.gz") as archive:
        assert {each.name: archive.extractfile(each).read() for each in archive} == {
            "server/players/a/x.save": b"players/a/x.save",
            "packs/lode/ours/world-wal": b"pack/world-wal",
            "packs/lode/ours/1.tmp": b"pack/1.tmp",
            "packs/lode/ours/notes.sqlite": b"pack/notes.sqlite",
        }
    assert "among the files" in run("admin", "backup", tmp_path / "pack" / "all.tar.gz").err
    assert "there is no folder" in run("admin", "backup", tmp_path / "gone" / "all.tar.gz").err


def test_a_backup_names_what_it_leaves_out(home, tmp_path):
    (folder := home / "server").mkdir(parents=True)
    (folder / "players").symlink_to(tmp_path / "unmounted")
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe")
    status, _, err = run("admin", "backup", tmp_path / "all.tar.gz")
    assert status == 1 and (tmp_path / "all.tar.gz").is_file()
    assert [line.split("server/")[1] for line in err.splitlines()] == [
        "loop: it is a link to a folder that contains it",
        "pipe: it is not a plain file",
        "players: it is a link to something that does not exist",
    ]


@pytest.mark.parametrize("depth", ["short", "long" * 30])
def test_the_current_folder_does_not_matter(serve, join, tmp_path, monkeypatch, depth):
    monkeypatch.setenv("TILEGAMES_HOME", str(tmp_path / depth))
    script = 'mkdir "$0" && cd "$0" && rmdir "$0" && exec "$@"'
    server = serve(launch=["sh", "-c", script, tmp_path / "gone", *TILEGAMES])
    join(server, "ann").expect("Lobby")
    who = ["sh", "-c", script, tmp_path / "gone", *TILEGAMES, "admin", "who"]
    assert "1 player connected" in subprocess.check_output(who, text=True)
    assert "1 player connected" in admin("who")


BOTH_LOOPBACKS = """
import socket, sys
from tilegames.cli.main import main
look_up = socket.getaddrinfo
socket.getaddrinfo = lambda _, *rest, **settings: [
    each for host in ("127.0.0.1", "127.0.0.2") for each in look_up(host, *rest, **settings)
]
main([*sys.argv[1:], "--host", "localhost"])
"""


def test_a_name_with_two_addresses_gets_one_port(serve):
    try:
        socket.create_server(("127.0.0.2", 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    server = serve(launch=[TILEGAMES[0], "-c", BOTH_LOOPBACKS])
    for address in ("127.0.0.1", "127.0.0.2"):
        with socket.create_connection((address, server.port)) as link:
            assert link.recv(4) == b"SSH-"


@pytest.mark.parametrize("option, is_admitted", [("no-touch-required ", True), ("", False)])
def test_an_untouched_hardware_key_needs_the_option(
    serve, tmp_path, monkeypatch, option, is_admitted
):
    secret = Ed25519PrivateKey.generate()

    def sign_without_a_touch(data, application, *_):
        signed = hashlib.sha256(application.encode()).digest() + bytes(5)
        return 0, 0, secret.sign(signed + hashlib.sha256(data).digest()), b""

    public = secret.public_key().public_bytes_raw()
    monkeypatch.setattr(sk_eddsa, "sk_enroll", lambda *_: (public, b"handle"))
    monkeypatch.setattr(sk_eddsa, "sk_sign", sign_without_a_touch)
    key = sk_eddsa._SKEd25519Key.generate(b"sk-ssh-ed25519@openssh.com", touch_required=False)
    (tmp_path / "members").write_text(option + key.export_public_key().decode())
    port = serve("--authorized-keys", tmp_path / "members").port

    async def log_in():
        settings = {"known_hosts": None, "config": None, "agent_path": None, "username": "ann"}
        try:
            async with asyncssh.connect("127.0.0.1", port, client_keys=[key], **settings):
                return True
        except asyncssh.PermissionDenied:
            return False

    assert asyncio.run(log_in()) is is_admitted
