"""The threads that serve requests. cheroot's own pool would start all 650 of them at once."""

import queue
import threading

from cheroot.server import HTTPConnection, HTTPServer

from companion.hosting.capacity import QUEUED
from companion.tables.crashes import log_crash

IDLE_SECONDS = 30.0
LONGEST_QUEUEING_SECONDS = 10.0
STACK_BYTES = 2 * 1024 * 1024  # Linux would reserve four times as much


class Workers:
    """Starts a thread when a request finds none free, and lets it end once it has been idle for a while."""

    def __init__(self, server: HTTPServer, most: int) -> None:
        self._server, self._most = server, most
        self._waiting: queue.Queue[HTTPConnection] = queue.Queue(QUEUED)
        self._lock = threading.Lock()
        self._threads = self._requests = 0

    @property
    def idle(self) -> int:
        """How many more requests could be served at once."""
        return self._most - self._requests

    def start(self) -> None:
        threading.stack_size(STACK_BYTES)

    def stop(self, timeout: float) -> None:
        """The threads are daemons, so one that is stuck cannot hold up the exit."""

    def put(self, connection: HTTPConnection) -> None:
        self._waiting.put(connection, timeout=LONGEST_QUEUEING_SECONDS)
        with self._lock:
            self._requests += 1
            if self._threads < min(self._requests, self._most):
                threading.Thread(target=self._work, daemon=True).start()
                self._threads += 1

    def _work(self) -> None:
        while True:
            try:
                self._serve(self._waiting.get(timeout=IDLE_SECONDS))
            except queue.Empty:
                with self._lock:
                    if self._threads > self._requests:
                        self._threads -= 1
                        return
            except OSError:
                pass  # the phone has hung up
            except Exception as error:
                log_crash(error)

    def _serve(self, connection: HTTPConnection) -> None:
        stays_open = False
        try:
            stays_open = connection.communicate()  # type: ignore[no-untyped-call]
        finally:
            with self._lock:
                self._requests -= 1
            # cheroot checks its limit before it replies, when hundreds may be about to stay open too.
            if stays_open and self._server.can_add_keepalive_connection:
                self._server.put_conn(connection)
            else:
                connection.close()
