"""Lines of an authorized_keys file mean what they mean to OpenSSH, or admit nobody."""

from datetime import UTC, datetime

import asyncssh
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilegames.server.members import Members

KEY = asyncssh.generate_private_key("ssh-ed25519")
LINE = KEY.export_public_key().decode().strip()
NOW = datetime(2030, 6, 15, 12, tzinfo=UTC).timestamp()


def admits(members, address="192.0.2.7", now=NOW):
    return members.admit(KEY.public_data, address, now)


@pytest.mark.parametrize(
    "options",
    [
        *("", "restrict,pty", "No-X11-Forwarding,no-agent-forwarding", 'environment="A=b \\"c"'),
        *('expiry-time="20300617"', 'expiry-time="203006151201Z"', 'permitopen="a:1"'),
        *('from="192.0.2.0/24"', 'from="192.0.2.?,!192.0.2.8"', 'from="club.example,192.0.*"'),
    ],
)
def test_these_options_admit(options):
    members = Members(f"# the club\n\n {options}\t{LINE} Zoë's laptop\n", NOW)
    assert admits(members) and not members.faults


@pytest.mark.parametrize(
    "options, cause",
    [
        ('expiry-time="20200101"', "has passed"),
        ('EXPIRY-TIME="20300615115959Z"', "has passed"),
        ('expiry-time="20200101",expiry-time="29990101"', "has passed"),
        ('expiry-time="2999-01-01"', "YYYYMMDD"),
        ("expiry-time=29990101", "not a public key"),
        ("expiry-time", "malformed"),
        ('expiry-tmie="20200101"', "unknown"),
        ("cert-authority", "cannot honour"),
        ('command="backup"', "cannot honour"),
        ("verify-required", "cannot honour"),
        ("restrict", "forbids a terminal"),
        ("pty,no-pty", "forbids a terminal"),
        ('from="localhost"', "host names"),
        ('from="*,!bad.example"', "host names"),
        ('from="192.0.2.7/24"', "host bits"),
        ('from="*",from="*"', "repeated"),
        ("pty, restrict", "not a public key"),
    ],
)
def test_these_admit_nobody_and_say_why(options, cause):
    members = Members(f"# the club\n{options} {LINE}\n", NOW)
    assert not admits(members)
    assert members.faults[0].startswith("line 2 admits nobody") and cause in members.faults[0]


def test_address_and_time_are_judged_at_each_login():
    members = Members(f'from="192.0.2.7,2001:db8::/32",expiry-time="20300616Z" {LINE}', NOW)
    assert admits(members) and admits(members, "2001:db8::1")
    assert not admits(members, "192.0.2.8") and not admits(members, now=NOW + 86400)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.integers(0, len(LINE)), st.text(max_size=6))
def test_a_mistyped_line_is_a_key_or_a_fault(place, typo):
    members = Members(f'from="*" {LINE[:place]}{typo}{LINE[place:]}', NOW)
    assert members.has_keys or members.faults
