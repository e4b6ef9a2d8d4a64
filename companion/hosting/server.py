"""The production server: cheroot, with a thread for each request and each live stream."""

import errno
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cheroot import wsgi

from companion.hosting.capacity import FILES_WANTED, Capacity, capacity_for
from companion.hosting.connections import Connection, Gateway
from companion.hosting.workers import Workers
from companion.store.errors import CannotProceed
from companion.web.reach import is_wildcard

DEFAULT_PORT = 8000
PORTS_TRIED = 100
BACKLOG = 1024
STOP_SECONDS = 1.0
FULL_CAPACITY = capacity_for(FILES_WANTED)
LOCALHOST = ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1"), (socket.AF_INET6, "::"))
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Server(wsgi.Server):
    ConnectionClass = Connection

    def error_log(self, msg: str = "", level: int = 20, traceback: bool = False) -> None:
        error = sys.exception()
        if isinstance(error, OSError) and error.errno in (errno.EMFILE, errno.ENFILE):
            time.sleep(0.05)  # the connection waits until a file is free; cheroot would retry at once
        else:
            super().error_log(msg, level, traceback)


def listen(
    app: Callable[..., Any], host: str, port: int | None, capacity: Capacity = FULL_CAPACITY
) -> Server:
    """Bind to this port or, with none given, to the first free one from the default on."""
    server = Server((host, 0), app, server_name="companion", request_queue_size=BACKLOG)
    server.requests = Workers(server, capacity.threads)
    server.gateway = Gateway
    server.keep_alive_conn_limit = capacity.kept_alive
    server.max_request_header_size = 64 * 1024
    server.expiration_interval = 0.2  # a stop is noticed this soon
    failures: list[OSError] = []
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED) if port is None else (port,):
        server.bind_addr = (host, candidate)
        try:
            if is_wildcard(host) and candidate:
                check_localhost_is_free(candidate)
            server.prepare()
        except OSError as error:
            failures.append(error)
        else:
            return server
    raise CannotProceed(
        f"Cannot listen on {host}, port {port or DEFAULT_PORT}. Another program may be using it: "
        f"choose another --port. ({failures[0]})"
    )


def check_localhost_is_free(port: int) -> None:
    """macOS and Windows let us listen on all addresses while another program keeps the one of `localhost`."""
    for family, address in LOCALHOST:
        try:
            with socket.socket(family) as probe:
                if sys.platform != "win32":  # or our own last run would count, for a minute
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((address, port))
        except OSError as error:
            if error.errno in (errno.EADDRINUSE, errno.EACCES):  # any other means that there is no IPv6
                raise


def port_of(server: Server) -> int:
    listening: socket.socket = server.socket
    return int(listening.getsockname()[1])


def run(
    server: Server,
    stopped: threading.Event,
    *,
    when_ready: Callable[[], None],
    before_stop: Callable[[], None],
    now_and_then: Callable[[], None] = lambda: None,
) -> None:
    """Serve until Ctrl-C, SIGTERM, a closed window or `stopped`. All is on disk, so the stop may be brisk."""
    for each in _STOP_SIGNALS:
        if each.name != "SIGHUP" or signal.getsignal(each) != signal.SIG_IGN:  # as under nohup
            signal.signal(each, signal.default_int_handler)
    serving = _in_daemon(server.serve)
    with suppress(KeyboardInterrupt):
        when_ready()
        while serving.is_alive() and not stopped.wait(0.5):  # Windows delivers Ctrl-C only between waits
            now_and_then()
    for each in _STOP_SIGNALS:
        signal.signal(each, signal.SIG_IGN)  # a launcher may pass the same signal on again
    before_stop()
    _in_daemon(server.stop).join(STOP_SECONDS)


def _in_daemon(work: Callable[[], object]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread
