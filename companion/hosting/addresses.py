"""The laptop's addresses, the likeliest for a phone first. Nothing here opens a connection."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

_VIRTUAL = re.compile(
    r"^(br-|bridge|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|ppp|ipsec|awdl|llw)"
    r"|docker|vethernet|virtual|vmware|hyper-v|wsl|vpn|tailscale|wireguard|zerotier|nordlynx|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|^en0$", re.IGNORECASE)
_VIRTUALBOX = IPv4Network("192.168.56.0/24")  # on Windows its adapter is called "Ethernet 2"


def lan_addresses() -> list[str]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name, IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    ranked = sorted((pair for pair in found if not pair[1].is_loopback), key=lambda pair: _rank(*pair))
    return list(dict.fromkeys(str(address) for _, address in ranked))


def _rank(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    virtual = bool(_VIRTUAL.search(adapter)) or address in _VIRTUALBOX
    return address.is_link_local, virtual, not address.is_private, not _WIRELESS.search(adapter)
