"""What the costliest input takes: each function yields rows as in server_side. Linux only."""

import io
import re
import socket
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from math import isqrt
from pathlib import Path

import pillow_heif
import psutil
from PIL import Image
from server_side import ratio, serving

from companion.tables.pictures.decode_photo import MOST_MEGAPIXELS
from companion.tables.record import replay_record
from tests.support.party import WORDS, Party, ok
from tests.support.records import ADA, CAST


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def at_the_limit(kind):
    """The dearest picture of this kind that is still taken."""
    edge, file = isqrt(MOST_MEGAPIXELS[kind] * 1_000_000) // 16 * 16, io.BytesIO()
    if "HEIF" in kind:
        mode, depth = {"HEIF": ("RGB", 3), "deep HEIF": ("RGB;16", 6), "other HEIF": ("RGBA;16", 8)}[kind]
        picture = pillow_heif.from_bytes(mode, (edge, edge), b"\x80" * (depth * edge * edge))
        picture.save(file, enc_params={"preset": "ultrafast"}, chroma=444 if "A" in mode else 420)
    elif "JPEG" in kind:
        Image.new("CMYK", (edge, edge)).save(file, "JPEG", progressive=kind != "JPEG", subsampling=0)
    else:
        Image.new("RGBA", (edge, edge), (90, 120, 30, 200)).save(file, kind, lossless=True, method=0)
    return file.getvalue()


def largest_photos():
    head = b'--b\r\nContent-Disposition: form-data; name="photo"; filename="a"\r\n\r\n'
    headers = {"Content-Type": "multipart/form-data; boundary=b", "Accept": "application/json"}
    photos = [at_the_limit(kind) for kind in MOST_MEGAPIXELS]
    with serving() as server, ThreadPoolExecutor(1) as sender:
        party, decoder = Party(server.device), 0
        for photo in photos * 2:
            body = head + photo + b"\r\n--b--"
            reply = sender.submit(
                party.phones[ADA].request, "POST", f"{party.path}/photos/1", body, **headers
            )
            while not reply.done():
                with suppress(OSError, TypeError):  # it has just ended
                    decoder = max(
                        [decoder, *map(peak_megabytes, psutil.Process(server.process.pid).children())]
                    )
                time.sleep(0.01)
            ok(reply.result())
        own = peak_megabytes(server.process)
    figure = f"server {own:.0f} MB and decoder {decoder:.0f} MB"
    yield "the largest photo of each format, at the peak", figure, "≤ 600 MB together", own + decoder <= 600


def bad_senders():
    def begin_post(framing):
        wire = wires.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        wire.sendall(f"POST /tables HTTP/1.1\r\nHost: x\r\n{framing}".encode())
        return wire

    with serving() as server, ExitStack() as wires:
        party = Party(server.device).seal()
        before = peak_megabytes(server.process)
        with suppress(ConnectionError):
            begin_post(f"Transfer-Encoding: chunked\r\n\r\n{200 << 20:x}\r\n").sendall(bytes(200 << 20))
        yield "a chunk of 200 MB", f"{peak_megabytes(server.process) - before:.0f} MB more", "", None
        for _ in range(450):
            begin_post("Content-Length: 100\r\n\r\n")
        began = time.perf_counter()
        party.do(ADA, "roll")
        yield (
            "an action just after 450 senders have stalled",
            f"{time.perf_counter() - began:.2f} s",
            "",
            None,
        )


def long_records():
    def record(kind, count):
        actions = [{"seat": seat, "type": "seal", "words": WORDS[3][seat]} for seat in (2, 1, 0)]
        if kind == "respell":
            actions += [{"seat": 0, "type": kind, "object": 1, "word": f"w{n}"} for n in range(count - 3)]
        else:
            actions += [{"seat": 0, "type": "roll", "value": 6}, {"seat": 0, "type": "ask", "object": 4}]
            entries = range(6, count // 2)
            actions += [{"seat": 1, "type": "answer", "answer": "yes"} for _ in entries]
            actions += [{"seat": 1, "type": kind, "entry": n, "text": "Is it?"} for n in entries]
        return {"format": 1, "game": "barbarossa", "players": CAST[:3], "actions": actions}

    def seconds(data):
        began = time.perf_counter()
        replay_record(data)
        return time.perf_counter() - began

    def megabytes(data):
        tracemalloc.start()
        replay_record(data)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak / 1e6

    for kind, measure, unit in (("respell", megabytes, "MB"), ("caption", seconds, "s")):
        short, long = (min(measure(record(kind, count)) for _ in range(3)) for count in (5000, 20_000))
        yield ratio(f"replaying 20,000 actions with `{kind}`, against 5,000", long, short, 5, unit)


def long_game_changes():
    with serving() as server:
        party = Party(server.device, settings={"turns": False}).seal()
        for number in range(3300):
            party.do(1, "guess", object=1, text=f"wrong{'abcdefghij'[number % 10]}{number}")
            party.do(ADA, "verdict", correct=False)
        party.do(ADA, "leave")
        party.do(ADA, "return")
        for _ in range(20_000 - 6700):
            party.do(1, "nickname", object=1, text="blob")
        rename = {"change": "rename", "name": CAST[0], "to": "Eve"}
        began = time.perf_counter()
        ok(party.host.post(f"{party.path}/seats", rename))
        yield "a rename after nearly 20,000 entries", f"{time.perf_counter() - began:.3f} s", "", None
        party.agree(1, "end")
        server.kill()  # so that the judge remembers nothing
        server.start()
        for each in (party.host, *party.phones):
            each.connection.close()
        party.view()
        began = time.perf_counter()
        party.do(1, "reveal", all=True)
        party.page(1)
        yield (
            "the reveal and its result after 3,300 wrong guesses",
            f"{time.perf_counter() - began:.2f} s",
            "",
            None,
        )
