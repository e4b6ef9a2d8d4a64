"""The production server: cheroot, sized for one thread per live stream."""

import signal
import socket
import threading
from collections.abc import Callable
from typing import Any

from cheroot.wsgi import Server

from companion.hosting.errors import CannotStart
from companion.tables.audience import STREAMS_IN_ALL

DEFAULT_PORT = 8000
PORTS_TRIED = 100
THREADS = STREAMS_IN_ALL + 48
STOP_SECONDS = 1.0


def listen(app: Callable[..., Any], host: str, port: int | None) -> Server:
    """Bind to this port or, with none given, to the first free one from the default on."""
    server = Server((host, 0), app, THREADS, server_name="companion", request_queue_size=THREADS)
    server.keep_alive_conn_limit = THREADS
    server.max_request_header_size = 64 * 1024
    server.expiration_interval = 0.2  # a stop is noticed this soon
    failure: list[OSError] = []

    def prepare() -> None:
        for candidate in range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED) if port is None else (port,):
            server.bind_addr = (host, candidate)
            try:
                server.prepare()
            except OSError as error:
                failure.append(error)
            else:
                return

    # Workers inherit from the thread that starts them: as daemons, a stuck one cannot hold up the exit.
    _in_daemon(prepare).join()
    if not server.ready:
        raise CannotStart(
            f"Cannot listen on {host}, port {port or DEFAULT_PORT}. Another program may be using it: "
            f"choose another --port. ({failure[0]})"
        )
    return server


def port_of(server: Server) -> int:
    listening: socket.socket = server.socket
    return int(listening.getsockname()[1])


def run(server: Server, *, when_ready: Callable[[], None], before_stop: Callable[[], None]) -> None:
    """Serve until Ctrl-C or SIGTERM. Every acknowledged change is on disk, so the stop may be brisk."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    serving = _in_daemon(server.serve)
    try:
        when_ready()
        while serving.is_alive():
            serving.join(0.5)  # Windows delivers Ctrl-C only between waits
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # a launcher may pass the same Ctrl-C on again
        before_stop()
        _in_daemon(server.stop).join(STOP_SECONDS)


def _in_daemon(work: Callable[[], object]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread
