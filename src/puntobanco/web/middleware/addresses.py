"""Whose address a request comes from, as limits count it."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from starlette.types import Scope


def subscriber(host: str) -> str:
    """One subscriber has a whole IPv6 network to choose addresses from."""
    if ":" in host:
        with suppress(ValueError):
            ipv6 = IPv6Address(host)
            return str(ipv6.ipv4_mapped or IPv6Network((int(ipv6), 64), strict=False))
    return host


def caller_address(scope: Scope) -> str:
    client = scope.get("client")
    return subscriber(client[0]) if client else ""
