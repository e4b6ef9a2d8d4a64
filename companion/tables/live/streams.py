"""The live streams: each open browser tab has one, on which the server sends it updates.

A stream holds a thread, so they are counted and capped.
"""

import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from companion.games.refusals import TooMany

TABS_PER_DEVICE = 4  # a browser has six connections to a host, and needs some for taps
STREAMS_PER_DEVICE = 16  # scripts have no such bound
STREAMS_IN_ALL = 600


@dataclass(eq=False)
class Stream:
    device: str
    tab: str | None  # the id that a browser tab has made up for itself; a script has none
    render: Callable[..., Any]  # its screen, for a table and its circumstances
    wakeup: threading.Event = field(default_factory=threading.Event)
    closed: bool = False
    heard_at: float = field(default_factory=time.monotonic)

    def close(self) -> None:
        self.closed = True
        self.wakeup.set()


class Streams:
    """The streams of one table."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._open: frozenset[Stream] = frozenset()

    def add(self, stream: Stream) -> None:
        with self._lock:
            self._open |= {stream}

    def remove(self, stream: Stream) -> None:
        with self._lock:
            self._open -= {stream}

    def of_device(self, device: str) -> list[Stream]:
        return [each for each in self._open if each.device == device and not each.closed]

    def of_tab(self, device: str, tab: str | None) -> list[Stream]:
        return [each for each in self.of_device(device) if tab and each.tab == tab]

    def __iter__(self) -> Iterator[Stream]:
        return iter(self._open)

    def wake_one(self) -> None:
        if stream := next(iter(self), None):
            stream.wakeup.set()

    def wake(self) -> None:
        for stream in self._open:
            stream.wakeup.set()


class StreamLimit:
    """Counts the streams of the whole server."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._open: set[Stream] = set()
        self._stopping = False
        self.most_streams: int | None = None  # set where the system allows fewer than usual

    def admit(self, stream: Stream) -> None:
        with self._lock:
            in_use = sum(each.device == stream.device and not each.closed for each in self._open)
            limit = TABS_PER_DEVICE if stream.tab else STREAMS_PER_DEVICE
            in_all = self.most_streams or STREAMS_IN_ALL
            if self._stopping or len(self._open) >= in_all:
                raise TooMany("too_many_streams", limit=in_all)
            if in_use >= limit:
                raise TooMany("too_many_tabs", limit=limit)
            self._open.add(stream)

    def release(self, stream: Stream) -> None:
        with self._lock:
            self._open.discard(stream)

    def close_all(self) -> None:
        with self._lock:
            self._stopping = True
            for stream in self._open:
                stream.close()
