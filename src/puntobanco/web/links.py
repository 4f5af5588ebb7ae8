"""Addresses that work from another device, as an invitation must."""

from collections.abc import Iterable
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr
from fastapi import Request

from puntobanco.house.rooms.answers import RoomSummary

# Adapters of containers, virtual machines and tunnels, which a phone on the Wi-Fi can't reach.
_VIRTUAL = ("br-", "docker", "hyper-v", "tailscale", "tun", "utun", "veth", "virbr", "virtualbox",
            "vbox", "vmnet", "vmware", "wg")  # fmt: skip


class Reach(NamedTuple):
    """Where other devices find this server, as far as it knows. Neither ends in a slash."""

    public_url: str | None = None
    network_url: str | None = None


def room_url(request: Request, room: RoomSummary) -> str:
    return site_url(request) + (f"/invite/{room.id}" if room.private else f"/tables/{room.id}")


def site_url(request: Request) -> str:
    reach: Reach = request.app.state.reach
    if reach.public_url:
        return reach.public_url
    if reach.network_url and means_this_device(request.base_url.hostname or ""):
        return reach.network_url
    return str(request.base_url).rstrip("/")


def means_this_device(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_url(host: str, port: int) -> str | None:
    """The address on the local network of a listener on all addresses. Nothing is sent."""
    listening = ip_address(host)
    if not listening.is_unspecified:
        return None
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return None
    found = likeliest_address(adapters, listening.version)
    return http_url(found, port) if found else None


def likeliest_address(adapters: Iterable[ifaddr.Adapter], version: int) -> str | None:
    """A real adapter's before a virtual one's, then a private address before a public one."""
    ranked: list[tuple[bool, bool, int, str]] = []
    for adapter in adapters:
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if address.version == version and not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, not address.is_private, len(ranked), str(address)))
    return min(ranked)[-1] if ranked else None
