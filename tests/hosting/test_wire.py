"""Requests that end early, never end, or come in crowds, against the real server."""

import http.client
import os
import selectors
import signal
import socket
import sys
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest

from companion.hosting import workers
from companion.hosting.capacity import FILES_KEPT_FREE, QUEUED, capacity_for, raise_file_limit
from companion.web.incoming.identity import DEVICE_COOKIE
from companion.web.static_files import url_path
from tests.support.party import Party, ok
from tests.support.photos import sideways_photo
from tests.support.records import ADA, BEN
from tests.support.server import Server, wait_until

FORM = "application/x-www-form-urlencoded"
CHUNKED = "Transfer-Encoding: chunked"
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX limits")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running
        assert "Traceback" not in running.output()


@pytest.fixture
def party(server):
    party = Party(server.device).seal()
    party.do(BEN, "curse")
    ok(party.phones[BEN].post(f"{party.path}/notes/1", {"note": "my note"}))
    return party


def begin_post(party, path, framing, body, kind=FORM, seat=BEN):
    wire = socket.create_connection(("127.0.0.1", party.host.port), timeout=30)
    cookie = f"Cookie: {DEVICE_COOKIE}={party.phones[seat].token}"
    head = [f"POST {party.path}{path} HTTP/1.1", "Host: x", cookie, f"Content-Type: {kind}", framing, "", ""]
    wire.sendall("\r\n".join(head).encode() + body)
    return wire


def status_of(wire):
    with wire, http.client.HTTPResponse(wire) as reply:
        reply.begin()
        return reply.status


def in_chunks(*parts):
    return b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in parts)


def unchanged(party, before):
    return party.view() == before and "my note" in party.page(BEN, "/panel/notebook?n=1")


@pytest.mark.parametrize(
    ("path", "framing", "body"),
    [
        ("/actions", "Content-Length: 30", b"type=guess&object=2&text=sna"),
        ("/actions", CHUNKED, b"1e\r\ntype=guess&object=2&text=sna"),
        ("/actions", CHUNKED, in_chunks(b"type=guess&object=2&text=sna")),
        ("/actions", CHUNKED, b"-1\r\ntype=guess&object=2&text=sna"),
        ("/notes/1", "Content-Length: 30", b""),
        ("/notes/1", "Content-Length: 30", b"note="),
        ("/notes/1", "Content-Length: 7", b"note=\xff\xfe"),
        ("/notes/1", "Content-Length: -5", b"note=x"),
    ],
)
def test_a_body_that_is_cut_off_or_broken_changes_nothing(party, path, framing, body):
    before = party.view()
    wire = begin_post(party, path, framing, body)
    wire.shutdown(socket.SHUT_WR)
    assert (status_of(wire), unchanged(party, before)) == (400, True)


def test_a_whole_chunked_body_is_taken_and_the_connection_goes_on(party):
    ben, photo = party.phones[BEN], sideways_photo()
    chunks = iter([b'{"type": "guess", "obj', b'ect": 2, "text": "snail"}'])
    reply = ben.request("POST", f"{party.path}/actions", chunks, **{"Content-Type": "application/json"})
    assert ok(reply)["state"]["objects"][1]["arrows"] == [BEN]
    parts = iter(
        [b'--b\r\nContent-Disposition: form-data; name="photo"; filename="a"\r\n\r\n', photo, b"\r\n--b--"]
    )
    kind = {"Content-Type": "multipart/form-data; boundary=b"}
    assert ben.request("POST", f"{party.path}/photos/3", parts, **kind).status == 303
    assert ben.get(f"{party.path}/photos/3/small.jpg").status == 200


@pytest.mark.parametrize(
    ("framing", "body"),
    [
        (CHUNKED, in_chunks(b"note=short&padding=", b"x" * 85_000, b"")),
        (CHUNKED, b"%x\r\nnote=" % (200 << 20) + b"x" * 70_000),
        (f"Content-Length: {200 << 20}", b"note="),
    ],
    ids=["long form", "huge chunk", "huge length"],
)
def test_a_body_over_the_limit_is_refused_without_waiting_for_its_end(party, framing, body):
    before = party.view()
    assert (status_of(begin_post(party, "/notes/1", framing, body)), unchanged(party, before)) == (413, True)


@posix_only
@pytest.mark.slow
def test_hundreds_of_stalled_senders_each_get_a_408_and_stop_no_table(party):
    raise_file_limit()
    before = party.view()
    stalled = [begin_post(party, "/notes/1", "Content-Length: 30", b"note=") for _ in range(235)]
    stalled += [socket.create_connection(("127.0.0.1", party.host.port), timeout=30) for _ in range(235)]
    assert unchanged(party, before)
    with selectors.DefaultSelector() as answered:
        for wire in stalled:
            answered.register(wire, selectors.EVENT_READ)
        assert len(answered.select(0)) < len(stalled) / 2  # the table was served while most still stalled
    assert {status_of(wire) for wire in stalled} == {408}


def limited_to(soft, hard, what="NOFILE"):
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_{what}, ({soft}, {hard}))"
    return (sys.executable, "-c", f"{limit}; from companion.cli import main; main()")


@posix_only
@pytest.mark.parametrize(("hard", "taken"), [(2048, 270), (256, 80)])
@pytest.mark.slow
def test_with_256_open_files_the_limit_is_raised_or_else_streams_are_capped(tmp_path, hard, taken):
    raise_file_limit()
    with Server(tmp_path, command=limited_to(256, hard)) as server, ExitStack() as streams:
        party = Party(server.device).seal()
        opened = [streams.enter_context(server.device().stream(f"{party.path}/events")) for _ in range(270)]
        assert [each.status for each in opened] == [200] * taken + [429] * (270 - taken)
        assert party.send(ADA, "roll").status == 200
        assert psutil.Process(server.process.pid).num_fds() < hard
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(20), "Traceback" in server.output()) == (0, False)


@pytest.mark.parametrize("files", [128, 256, 1024, 4096])
def test_all_connections_fit_the_open_files_and_leave_threads_for_taps(files):
    streams, threads, kept_alive = capacity_for(files)
    assert 0 < streams < threads
    assert threads + kept_alive + QUEUED + FILES_KEPT_FREE <= files


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to its address space")
def test_threads_start_as_they_are_needed_so_a_game_fits_in_two_gigabytes_of_address_space(tmp_path):
    with Server(tmp_path, command=limited_to(2 << 30, 2 << 30, "AS")) as server, ExitStack() as streams:
        party, process = Party(server.device).seal(), psutil.Process(server.process.pid)
        assert process.num_threads() < 10
        opened = [streams.enter_context(server.device().stream(f"{party.path}/events")) for _ in range(60)]
        assert ({each.status for each in opened}, party.send(ADA, "roll").status) == ({200}, 200)
        assert 60 < process.num_threads() < 70
        party.upload(ADA, 1, sideways_photo())


def test_idle_threads_end(monkeypatch):
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0.01)
    served, before = [], threading.active_count()
    pool = workers.Workers(None, most=3)
    for number in range(10):
        pool.put(
            SimpleNamespace(communicate=lambda: False, close=lambda number=number: served.append(number))
        )
    wait_until(lambda: len(served) == 10 and threading.active_count() <= before)
    assert pool.idle == 3


def is_still_open(connection):
    connection.setblocking(False)
    try:
        return bool(connection.recv(1))
    except OSError as error:
        return isinstance(error, BlockingIOError)


def test_idle_connections_stay_fewer_than_windows_can_watch(server):
    raise_file_limit()
    phones = [server.device() for _ in range(600)]
    assert {each.get(f"{url_path()}/icon.svg").status for each in phones} == {200}
    kept = [each.connection.sock for each in phones if each.connection.sock]
    assert kept
    assert sum(map(is_still_open, kept)) < 512  # on a slow machine the first have timed out by now
    for each in phones:
        each.connection.close()
