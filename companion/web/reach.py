"""The address at which phones reach this server. It is never the laptop's own localhost."""

from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit


def is_wildcard(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


@dataclass
class Reach:
    bound_to: str = "0.0.0.0"
    port: int = 8000
    public_url: str | None = None
    find_addresses: Callable[[], list[str]] = list
    find_virtual: Callable[[], list[str]] = list  # those of them that phones are unlikely to reach

    @property
    def local_only(self) -> bool:
        return is_loopback(self.bound_to) and not self.public_url

    def url_at(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    def candidates(self) -> list[str]:
        """Asked anew each time, since the laptop may join the Wi-Fi after the start."""
        if self.public_url:
            return [self.public_url]
        if is_wildcard(self.bound_to) or is_loopback(self.bound_to):
            return [self.url_at(address) for address in self.find_addresses()]
        return [self.url_at(self.bound_to)]

    def is_virtual(self, url: str) -> bool:
        """An address that the host gave is taken at its word."""
        found = not self.public_url and (is_wildcard(self.bound_to) or is_loopback(self.bound_to))
        return found and url in map(self.url_at, self.find_virtual())

    def ranked(self, chosen: str | None, in_use: str) -> tuple[str, ...]:
        """The host's choice first, then the address that this browser has proved to work."""
        urls = sorted(self.candidates(), key=lambda url: (url != chosen, url != in_use))
        host = urlsplit(in_use).hostname or ""
        return tuple(urls) or (() if is_loopback(host) or is_wildcard(host) else (in_use,))
