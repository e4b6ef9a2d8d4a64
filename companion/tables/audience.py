"""Who is listening to a table, and who is looking at it."""

import threading
import time
from dataclasses import dataclass, field

from companion.tables.refusals import TooManyStreams, TooManyTabs

AWAY_AFTER_SECONDS = 10.0
TABS_PER_DEVICE = 4  # a browser has six connections to a host, and needs some for taps
STREAMS_PER_DEVICE = 16  # scripts have no such bound
STREAMS_IN_ALL = 400


@dataclass(eq=False)
class Listener:
    device: str
    tab: str | None  # a page names itself; a script need not
    bell: threading.Event = field(default_factory=threading.Event)
    dismissed: bool = False
    heard_at: float = field(default_factory=time.monotonic)

    def dismiss(self) -> None:
        self.dismissed = True
        self.bell.set()


class Audience:
    """One table's listeners. Being away is only ever shown: it costs nothing."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._seen: dict[str, float] = {}
        self.listeners: frozenset[Listener] = frozenset()
        self.present: frozenset[str] = frozenset()

    def add(self, listener: Listener) -> None:
        with self._lock:
            self.listeners |= {listener}

    def remove(self, listener: Listener) -> None:
        with self._lock:
            self.listeners -= {listener}

    def of_tab(self, device: str, tab: str | None) -> list[Listener]:
        return [each for each in self.listeners if tab and (each.device, each.tab) == (device, tab)]

    def wake(self) -> None:
        for listener in self.listeners:
            listener.bell.set()

    def saw(self, device: str) -> None:
        with self._lock:
            self._seen[device] = time.monotonic()
        self.take_attendance()

    def left(self, device: str) -> None:
        with self._lock:
            self._seen.pop(device, None)
        self.take_attendance()

    def take_attendance(self) -> None:
        with self._lock:
            long_ago = time.monotonic() - AWAY_AFTER_SECONDS
            self._seen = {device: at for device, at in self._seen.items() if at > long_ago}
            if self.present == self._seen.keys():
                return
            self.present = frozenset(self._seen)
        self.wake()


class Switchboard:
    """All streams of the server. Each holds a thread, so they are counted and capped."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._lines: set[Listener] = set()
        self._closed = False
        self.most_streams: int | None = None  # set where the system allows fewer than usual

    def connect(self, listener: Listener) -> None:
        with self._lock:
            in_use = sum(each.device == listener.device and not each.dismissed for each in self._lines)
            limit = TABS_PER_DEVICE if listener.tab else STREAMS_PER_DEVICE
            in_all = self.most_streams or STREAMS_IN_ALL
            if self._closed or len(self._lines) >= in_all:
                raise TooManyStreams(limit=in_all)
            if in_use >= limit:
                raise TooManyTabs(limit=limit)
            self._lines.add(listener)

    def disconnect(self, listener: Listener) -> None:
        with self._lock:
            self._lines.discard(listener)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for listener in self._lines:
                listener.dismiss()
