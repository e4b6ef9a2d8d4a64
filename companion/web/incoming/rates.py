"""Counts within a minute, on a clock that cannot be set back."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable

WINDOW_SECONDS = 60


class Rates:
    def __init__(self) -> None:
        self._windows: OrderedDict[Hashable, tuple[float, int]] = OrderedDict()  # the oldest first
        self._lock = threading.Lock()

    def count(self, key: Hashable, *, add: int = 0) -> int:
        with self._lock:
            now, windows = time.monotonic(), self._windows
            while windows and next(iter(windows.values()))[0] <= now - WINDOW_SECONDS:
                windows.popitem(last=False)
            began, count = windows.get(key, (now, 0))
            if add:
                windows[key] = began, count + add
            return count + add
