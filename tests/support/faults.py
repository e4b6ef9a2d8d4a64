"""Faults that phones meet: being frozen, and a network that swallows everything."""

import contextlib
import socket
import threading


@contextlib.contextmanager
def frozen(page):
    """No script runs and no event says so, as on a locked phone."""
    session = page.context.new_cdp_session(page)
    session.send("Debugger.enable")
    session.send("Debugger.pause")
    try:
        yield
    finally:
        session.send("Debugger.disable")
        session.detach()


class Relay:
    """A loopback relay to the server. When cut, its connections stay open and carry nothing, for good."""

    def __init__(self, port):
        self.target, self.cut, self.sockets = port, False, []
        self.streams, self.dead = frozenset(), frozenset()
        self.sent = self.received = 0  # bytes to and from the server
        self.drops_cookies = False
        self.holds_back = 0  # bytes of a live stream, as a proxy that buffers does
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def swallow_streams(self):
        self.dead |= self.streams

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, far = self.listener.accept()[0], socket.create_connection(("127.0.0.1", self.target))
                self.sockets += [near, far]
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._pump, args=pair, daemon=True).start()

    def _pump(self, source, sink):
        held = b""
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if b"/events" in data[:40]:
                    self.streams |= {source, sink}
                if self.cut:
                    self.dead |= {source, sink}
                if self.holds_back and source in self.streams and source.getpeername()[1] == self.target:
                    held += data
                    whole = len(held) - len(held) % self.holds_back
                    data, held = held[:whole], held[whole:]
                if source not in self.dead:
                    sink.sendall(data.replace(b"Set-Cookie:", b"Not-Cookie:") if self.drops_cookies else data)
                    if source.getpeername()[1] == self.target:
                        self.received += len(data)
                    else:
                        self.sent += len(data)
            if source not in self.dead:
                sink.shutdown(socket.SHUT_RDWR)

    def close(self):
        for each in (self.listener, *self.sockets):
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()
