"""How many connections the server takes, given the files that the system lets it open."""

import sys
from contextlib import suppress
from typing import NamedTuple

from companion.tables.live.streams import STREAMS_IN_ALL

FILES_WANTED = 4096
FILES_KEPT_FREE = 80  # for the database, uploads and templates
THREADS_FOR_TAPS = 48
QUEUED = 16  # accepted connections that wait for a thread; further ones wait in the system
MOST_IDLE_CONNECTIONS = 450  # on Windows, `select` fails for good with over 512


class Capacity(NamedTuple):
    streams: int
    threads: int
    kept_alive: int


def capacity_for(open_files: int) -> Capacity:
    sockets = max(open_files - FILES_KEPT_FREE - QUEUED, 16)
    streams = min(STREAMS_IN_ALL, sockets // 2)
    threads = streams + min(THREADS_FOR_TAPS, sockets // 4)
    return Capacity(streams, threads, min(threads, sockets - threads, MOST_IDLE_CONNECTIONS))


def raise_file_limit() -> int:
    """The files that this process may now open. macOS starts it with 256."""
    if sys.platform == "win32":
        return FILES_WANTED  # sockets do not count as files there
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = FILES_WANTED if hard == resource.RLIM_INFINITY else min(FILES_WANTED, hard)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
