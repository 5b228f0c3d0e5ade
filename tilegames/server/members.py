"""Reads an `authorized_keys` file as OpenSSH does.

asyncssh's own reader ignores options and lines that it does not know, and so admits an expired
key. Here, a line that is not understood in full admits nobody.
"""

import re
from datetime import UTC, datetime
from ipaddress import ip_address, ip_network
from math import inf
from typing import NamedTuple

import asyncssh
from asyncssh.pattern import HostPatternList

from tilegames.engine.text import printable, quoted

_OPTION = re.compile(r'([A-Za-z0-9-]+)(?:="((?:\\"|[^"])*)")?(,|[ \t]+)')
_ADDRESS_PATTERN = re.compile(r"[\d.*?]+|[\da-f.*?]*:[\da-f:.*?]*")
_TIME_FORMATS = {8: "%Y%m%d", 12: "%Y%m%d%H%M", 14: "%Y%m%d%H%M%S"}
_TERMINAL_FLAGS = {"restrict": False, "no-pty": False, "pty": True}
_IGNORED_FLAGS = re.compile(r"(no-)?((agent|port|x11)-forwarding|user-rc)|no-verify-required")
_IGNORED_SETTINGS = ("environment", "permitlisten", "permitopen", "tunnel")
"""These settings and flags control features that this server does not have."""
_UNENFORCEABLE = ("cert-authority", "command", "principals", "verify-required")


class Member(NamedTuple):
    """One line of the file: a public key, and the limits on its use."""

    key: bytes
    expires: float = inf
    addresses: HostPatternList | None = None
    needs_touch: bool = True

    def is_valid(self, address: str, now: float) -> bool:
        return now <= self.expires and (
            not self.addresses or self.addresses.matches("", address, ip_address(address))
        )


class Members:
    """The keys that a members' file admits."""

    def __init__(self, text: str, now: float) -> None:
        self.faults: list[str] = []
        """A log message for each line of the file that is invalid or expired."""
        self.has_keys = False
        self.comments: dict[bytes, str] = {}
        """The comment of each key that is admitted."""
        self._by_key: dict[bytes, list[Member]] = {}
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            if not line or line.startswith("#"):
                continue
            try:
                key, options, comment = _split(line)
                self.has_keys = True
                member = _member(key, options)
                if member.expires < now:
                    raise ValueError("its expiry-time has passed")
                self._by_key.setdefault(key, []).append(member)
                self.comments.setdefault(key, printable(comment)[:200])
            except ValueError as error:
                self.faults.append(f"line {number} admits nobody: {error}")

    def admit(self, key: bytes, address: str, now: float) -> bool:
        return self.line_for(key, address, now) is not None

    def line_for(self, key: bytes, address: str, now: float) -> Member | None:
        """The first line that admits a key, whose options are then the ones in force."""
        return next(
            (each for each in self._by_key.get(key, ()) if each.is_valid(address, now)), None
        )


def _split(line: str) -> tuple[bytes, list[tuple[str, str | None]], str]:
    """A line's key, options and comment."""
    if key := _public_key(line):
        return key, [], _comment(line)
    options, start = [], 0
    while found := _OPTION.match(line, start):
        options.append((found[1].lower(), found[2]))
        start = found.end()
        if found[3] != ",":
            if key := _public_key(line[start:]):
                return key, options, _comment(line[start:])
            break
    raise ValueError("it is not a public key as OpenSSH writes one")


def _comment(text: str) -> str:
    return " ".join(text.split()[2:])


def _public_key(text: str) -> bytes:
    try:
        return asyncssh.import_public_key(" ".join(text.split()[:2])).public_data
    except (ValueError, asyncssh.Error):
        return b""


def _member(key: bytes, options: list[tuple[str, str | None]]) -> Member:
    member, has_terminal = Member(key), True
    for name, value in options:
        if name in _UNENFORCEABLE:
            raise ValueError(f"this server cannot honour {name}")
        if value is None and name in _TERMINAL_FLAGS:
            has_terminal = _TERMINAL_FLAGS[name]
        elif value is None and name in ("touch-required", "no-touch-required"):
            member = member._replace(needs_touch=name == "touch-required")
        elif value is not None and name == "expiry-time":
            member = member._replace(expires=min(member.expires, _moment(value)))
        elif value is not None and name == "from" and not member.addresses:
            member = member._replace(addresses=_addresses(value.lower()))
        elif not (_IGNORED_FLAGS.fullmatch(name) if value is None else name in _IGNORED_SETTINGS):
            raise ValueError(f"the option {quoted(name)} is unknown, repeated or malformed")
    if not has_terminal:
        raise ValueError("it forbids a terminal, which games need; end its options with pty")
    return member


def _moment(text: str) -> float:
    found = re.fullmatch(r"(\d+)(Z|UTC)?", text, re.ASCII | re.IGNORECASE)
    if not found or len(found[1]) not in _TIME_FORMATS:
        raise ValueError(f"expiry-time {quoted(text)} is not YYYYMMDD[HHMM[SS]][Z]")
    moment = datetime.strptime(found[1], _TIME_FORMATS[len(found[1])])
    return moment.replace(tzinfo=UTC if found[2] else None).timestamp()


def _addresses(patterns: str) -> HostPatternList:
    """Parse `from=`. Host names are never looked up, so refuse a list that depends on one."""
    names = []
    for pattern in patterns.split(","):
        if "/" in pattern:
            ip_network(pattern.removeprefix("!"))
        elif not _ADDRESS_PATTERN.fullmatch(pattern.removeprefix("!")):
            names.append(pattern)
    admitting = [pattern for pattern in patterns.split(",") if not pattern.startswith("!")]
    if set(admitting) <= set(names) or not set(names) <= set(admitting):
        raise ValueError(f"from={quoted(patterns)} needs addresses: host names are not looked up")
    return HostPatternList(patterns)
