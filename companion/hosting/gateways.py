"""The system's default routes, read from its routing table. Nothing here opens a connection."""

import re
import subprocess
import sys
import time
from functools import lru_cache
from pathlib import Path

from companion.hosting.other_programs import with_the_systems_libraries

KEPT_SECONDS = 5

# Linux and macOS name the adapter of a route, and Windows its address.
_DEFAULT_ROUTE = {
    "linux": re.compile(r"^(\S+)\s+0{8}\s+(?!0{8})\w+(?:\s+\w+){4}\s+0{8}\s", re.MULTILINE),
    "darwin": re.compile(r"^default +\d[\d.]+ +\S+(?: +\d+)* +([a-z]\w+)", re.MULTILINE),
    "win32": re.compile(r"^ *0\.0\.0\.0 +0\.0\.0\.0 +\d[\d.]+ +([\d.]+)", re.MULTILINE),
}


def with_a_gateway() -> frozenset[str]:
    """The names or addresses of the adapters that lead to a router."""
    return _read(int(time.monotonic() // KEPT_SECONDS))


@lru_cache(maxsize=1)
def _read(_period: int) -> frozenset[str]:
    try:
        return default_routes_in(_routing_table(), sys.platform)
    except (OSError, subprocess.SubprocessError):  # the adapters' names still say much
        return frozenset()


def _routing_table() -> str:
    if sys.platform == "linux":
        return Path("/proc/net/route").read_text(errors="replace")
    with with_the_systems_libraries():
        return subprocess.run(["netstat", "-rn"], capture_output=True, errors="replace", timeout=2).stdout


def default_routes_in(table: str, platform: str) -> frozenset[str]:
    return frozenset(_DEFAULT_ROUTE.get(platform, _DEFAULT_ROUTE["darwin"]).findall(table))
