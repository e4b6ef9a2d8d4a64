"""Reads requests from the socket, so that a slow or endless sender cannot hold a thread or fill memory."""

import socket
import time
from collections.abc import Callable
from typing import IO, Any

from cheroot.server import HTTPConnection, HTTPRequest
from cheroot.wsgi import Gateway_10

SLOWEST_BYTES_PER_SECOND = 4096
PATIENCE_SECONDS = 8.0  # how far a sender may fall behind that rate
PATIENCE_WHEN_BUSY_SECONDS = 0.25
BUSY_BELOW_IDLE_THREADS = 12
_LONGEST_CHUNK_LINE = 256


class _ImpatientSocket(socket.socket):
    """A timeout for each read would let a sender keep its thread for ever, a byte at a time."""

    is_busy: Callable[[], bool]
    seconds_behind = 0.0

    def recv_into(self, buffer: Any, nbytes: int = 0, flags: int = 0) -> int:
        usual_timeout = self.gettimeout()
        while True:
            last_chance = self._is_overdue()
            self.settimeout(0.001 if last_chance else PATIENCE_WHEN_BUSY_SECONDS)
            began, received = time.monotonic(), 0
            try:
                received = super().recv_into(buffer, nbytes, flags)
            except TimeoutError:
                if last_chance:
                    raise
            else:
                return received
            finally:
                lost = time.monotonic() - began - received / SLOWEST_BYTES_PER_SECOND
                self.seconds_behind = max(0.0, self.seconds_behind + lost)
                self.settimeout(usual_timeout)

    def _is_overdue(self) -> bool:
        behind = self.seconds_behind
        return behind > PATIENCE_SECONDS or (behind > PATIENCE_WHEN_BUSY_SECONDS and self.is_busy())


class _ChunkedBody:
    """cheroot's own reader takes a chunk into memory whole, whatever size it claims."""

    def __init__(self, wire: IO[bytes]) -> None:
        self._wire = wire
        self._left_in_chunk = 0
        self.complete = False

    def read(self, size: int) -> bytes:
        if not self._left_in_chunk and not self.complete:
            self._begin_chunk()
        if self.complete:
            return b""
        data = self._wire.read(min(size, self._left_in_chunk))
        self._left_in_chunk -= len(data)
        if not data or (not self._left_in_chunk and self._line()):
            raise ValueError("a chunk is not as long as it said")
        return data

    def _begin_chunk(self) -> None:
        self._left_in_chunk = int(self._line().partition(b";")[0], 16)
        if self._left_in_chunk < 0 or (not self._left_in_chunk and self._line()):
            raise ValueError("a negative chunk size, or a trailer")
        self.complete = not self._left_in_chunk

    def _line(self) -> bytes:
        line = self._wire.readline(_LONGEST_CHUNK_LINE)
        if not line.endswith(b"\r\n"):
            raise ValueError("the body ended early")
        return line.strip()


class _Request(HTTPRequest):
    chunks: _ChunkedBody | None = None
    rfile: Any

    def send_headers(self) -> None:
        # cheroot would wait for the rest of a refused body, or take it for the next request.
        if (not self.chunks.complete) if self.chunks else self.rfile.remaining:
            self.close_connection = True
        super().send_headers()


class Connection(HTTPConnection):
    RequestHandlerClass = _Request

    def __init__(self, server: Any, accepted: socket.socket, makefile: Any) -> None:
        impatient = _ImpatientSocket(fileno=accepted.detach())
        impatient.settimeout(server.timeout)
        impatient.is_busy = lambda: server.requests.idle < BUSY_BELOW_IDLE_THREADS
        super().__init__(server, impatient, makefile)


class Gateway(Gateway_10):
    def get_environ(self) -> Any:
        environ: dict[str, Any] = super().get_environ()  # type: ignore[no-untyped-call]
        if self.req.chunked_read:
            environ["wsgi.input"] = self.req.chunks = _ChunkedBody(self.req.conn.rfile)
            environ["HTTP_TRANSFER_ENCODING"] = "chunked"  # Werkzeug knows this one spelling
        else:
            # Werkzeug takes the key for a yes though it holds False, and then accepts a body that ends early.
            del environ["wsgi.input_terminated"]
        return environ
