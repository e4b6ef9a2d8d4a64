"""The laptop's addresses, the likeliest for a phone first. Nothing here opens a connection."""

import platform
import re
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import psutil

from companion.hosting import gateways

# A VPN may well have the default route, so these count as virtual whatever the routes say.
_TUNNEL = re.compile(
    r"^(tun|tap|utun|wg|zt|ppp|ipsec|awdl|llw)|vpn|tailscale|wireguard|zerotier|nordlynx", re.IGNORECASE
)
_HOST_ONLY = re.compile(
    r"^(br-|veth(?!ernet)|virbr|vmnet|vboxnet|lxc|lxd|cni|podman)"
    r"|docker|virtualbox|vmware|wsl|default switch|\(nat\)|bluetooth",
    re.IGNORECASE,
)
_SWITCH = re.compile(r"^bridge|vethernet|virtual|hyper-v", re.IGNORECASE)  # it may carry the real network
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|^en0$", re.IGNORECASE)
_VIRTUALBOX = IPv4Network("192.168.56.0/24")  # on Windows its adapter is called "Ethernet 2"
_TRANSLATOR = IPv4Network("192.0.0.0/24")  # on a network that has IPv6 alone
_WSL = IPv4Network("172.16.0.0/12")  # as its own Linux sees it, on eth0


class _Rank(NamedTuple):
    link_local: bool
    virtual: bool
    without_gateway: bool
    switch: bool
    public: bool
    wired: bool


def lan_addresses() -> list[str]:
    return list(dict.fromkeys(address for _, address in _ranked()))


def virtual_addresses() -> list[str]:
    """Those that a phone on the same Wi-Fi cannot reach."""
    return [address for rank, address in _ranked() if rank.virtual or rank.link_local]


def _ranked() -> list[tuple[_Rank, str]]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    routed = gateways.with_a_gateway()
    found = (
        (_rank(name, IPv4Address(each.address), not routed.isdisjoint((name, each.address))), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET and not IPv4Address(each.address).is_loopback
    )
    return sorted(found, key=lambda pair: pair[0])


def _rank(adapter: str, address: IPv4Address, has_gateway: bool) -> _Rank:
    in_wsl = "microsoft" in platform.release().lower() and address in _WSL
    host_only = bool(_HOST_ONLY.search(adapter)) or address in _VIRTUALBOX
    return _Rank(
        link_local=address.is_link_local,
        virtual=bool(_TUNNEL.search(adapter))
        or address in _TRANSLATOR
        or in_wsl
        or (host_only and not has_gateway),
        without_gateway=not has_gateway,
        switch=bool(_SWITCH.search(adapter)),
        public=not address.is_private,
        wired=not _WIRELESS.search(adapter),
    )
