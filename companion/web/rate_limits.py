"""How often one address may try a table code, or open a table."""

import threading
import time
from collections import OrderedDict
from ipaddress import ip_address

from flask import request

from companion.games.refusals import TooMany

WRONG_CODES = 60
NEW_TABLES = 300
WINDOW_SECONDS = 60


class RateLimits:
    def __init__(self) -> None:
        # When each minute began, and its count. The oldest comes first.
        self._windows: OrderedDict[object, tuple[float, int]] = OrderedDict()
        self._lock = threading.Lock()

    def count_wrong_code(self) -> None:
        if self._count("wrong codes", add=1) > WRONG_CODES:
            raise TooMany("too_many_wrong_codes", field="code")

    def check_not_guessing(self, *, known: bool) -> None:
        """After too many wrong codes, right ones are refused too, or guessing could simply go on."""
        if not known and self._count("wrong codes", add=0) >= WRONG_CODES:
            raise TooMany("too_many_wrong_codes", field="code")

    def count_new_table(self) -> None:
        if self._count("new tables", add=1) > NEW_TABLES:
            raise TooMany("too_many_tables")

    def _count(self, what: str, *, add: int) -> int:
        with self._lock:
            key, now, windows = (what, _visitor()), time.monotonic(), self._windows
            while windows and next(iter(windows.values()))[0] <= now - WINDOW_SECONDS:
                windows.popitem(last=False)
            began, count = windows.get(key, (now, 0))
            if add:
                windows[key] = began, count + add
            return count + add


def _visitor() -> object:
    """On the internet, one visitor has a whole /64 of IPv6 addresses."""
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:
        return None
    is_prefixed = address.version == 6 and address.is_global and not address.ipv4_mapped
    return int(address) >> 64 if is_prefixed else address
