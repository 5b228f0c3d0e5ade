"""Reads an `authorized_keys` file as OpenSSH does.

asyncssh's own reader passes over the options and lines that it does not know, so that an expired
key gets in. Here, a line that is not understood in full admits nobody.
"""

import re
from datetime import UTC, datetime
from ipaddress import ip_address, ip_network
from math import inf
from typing import NamedTuple

import asyncssh
from asyncssh.pattern import HostPatternList

from tilegames.engine.text import quoted

_OPTION = re.compile(r'([A-Za-z0-9-]+)(?:="((?:\\"|[^"])*)")?(,|[ \t]+)')
_ADDRESS_PATTERN = re.compile(r"[\d.*?]+|[\da-f.*?]*:[\da-f:.*?]*")
_TIME_FORMATS = {8: "%Y%m%d", 12: "%Y%m%d%H%M", 14: "%Y%m%d%H%M%S"}
_TERMINAL_FLAGS = {"restrict": False, "no-pty": False, "pty": True}
_IDLE_FLAGS = re.compile(r"(no-)?((agent|port|x11)-forwarding|user-rc)|no-touch-required")
_IDLE_SETTINGS = ("environment", "permitlisten", "permitopen", "tunnel")
"""These, and the idle flags, are about things that the server allows to no one."""
_UNENFORCEABLE = ("cert-authority", "command", "principals", "verify-required")


class Member(NamedTuple):
    key: bytes
    expires: float = inf
    addresses: HostPatternList | None = None

    def is_valid(self, address: str, now: float) -> bool:
        return now <= self.expires and (
            not self.addresses or self.addresses.matches("", address, ip_address(address))
        )


class Members:
    def __init__(self, text: str, now: float) -> None:
        self.faults: list[str] = []
        """A line for the log about each line that admits nobody."""
        self.has_keys = False
        self._by_key: dict[bytes, list[Member]] = {}
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            if not line or line.startswith("#"):
                continue
            try:
                key, options = _split(line)
                self.has_keys = True
                member = _member(key, options)
                if member.expires < now:
                    raise ValueError("its expiry-time has passed")
                self._by_key.setdefault(key, []).append(member)
            except ValueError as error:
                self.faults.append(f"line {number} admits nobody: {error}")

    def admit(self, key: bytes, address: str, now: float) -> bool:
        return any(member.is_valid(address, now) for member in self._by_key.get(key, ()))


def _split(line: str) -> tuple[bytes, list[tuple[str, str | None]]]:
    if key := _public_key(line):
        return key, []
    options, start = [], 0
    while found := _OPTION.match(line, start):
        options.append((found[1].lower(), found[2]))
        start = found.end()
        if found[3] != ",":
            if key := _public_key(line[start:]):
                return key, options
            break
    raise ValueError("it is not a public key as OpenSSH writes one")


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
        elif value is not None and name == "expiry-time":
            member = member._replace(expires=min(member.expires, _moment(value)))
        elif value is not None and name == "from" and not member.addresses:
            member = member._replace(addresses=_addresses(value.lower()))
        elif not (_IDLE_FLAGS.fullmatch(name) if value is None else name in _IDLE_SETTINGS):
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
    """No host name is looked up. That is safe only where an address beside it can still admit."""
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
