"""A light asyncio client, so that on two cores the measuring takes little from the server."""

import asyncio
import re
import time
from urllib.parse import urlencode

from companion.web.incoming.identity import DEVICE_COOKIE

_VERSION = re.compile(rb"\nid: (\d+)")
_DIGEST = re.compile(rb'id="([^"]+)" data-digest="(\w+)"')
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


def _head(method, path, token):
    return f"{method} {path} HTTP/1.1\r\nHost: table.test\r\nCookie: {DEVICE_COOKIE}={token}\r\n"


class Stream:
    """Notes when each version arrived whole, and how large it was."""

    def __init__(self):
        self.arrivals, self.sizes, self.news = {}, [], asyncio.Event()
        self.unread, self.sections = [], {}

    async def open(self, port, path, token):
        reader, self.writer = await asyncio.open_connection("127.0.0.1", port, limit=2**22)
        self.writer.write(f"{_head('GET', path, token)}\r\n".encode())
        assert b" 200 " in await reader.readuntil(b"\r\n\r\n")
        self.task = asyncio.create_task(self._listen(reader))
        await self.news.wait()
        return self

    async def _listen(self, reader):
        while size := int(await reader.readline(), 16):
            chunk = await reader.readexactly(size + 2)
            if version := _VERSION.search(chunk, 0, 400):
                self.arrivals.setdefault(int(version[1]), time.perf_counter())
                self.sizes.append(size)
                self.unread.append(chunk)
                self.news.set()

    def digests(self):
        """What a page would say that it has, and a few of sections that have since left it."""
        while self.unread:
            self.sections.update(_DIGEST.findall(self.unread.pop(0)))
        return b".".join(self.sections.values()).decode()

    async def arrival_of(self, version):
        while version not in self.arrivals:
            self.news.clear()
            await asyncio.wait_for(self.news.wait(), 10)
        return self.arrivals[version]

    def close(self):
        self.task.cancel()
        self.writer.close()


class Sender:
    """Posts forms as htmx does."""

    def __init__(self, port):
        self.port, self.used_at = port, 0

    async def post(self, path, token, form):
        if time.monotonic() - self.used_at > 5:
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.used_at = time.monotonic()
        body = urlencode(form, doseq=True)
        request = _head("POST", path, token) + "HX-Request: true\r\nAccept-Encoding: gzip, deflate\r\n"
        request += (
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        )
        sent = time.perf_counter()
        self.writer.write(request.encode())
        head = await self.reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 20"), (head, form)
        if length := _LENGTH.search(head):
            await self.reader.readexactly(int(length[1]))
        return sent


async def until_all_have_it(sender, streams, version, *request):
    """Milliseconds from sending an action until the last screen has it."""
    sent = await sender.post(*request)
    return 1000 * (max([await stream.arrival_of(version) for stream in streams]) - sent)
