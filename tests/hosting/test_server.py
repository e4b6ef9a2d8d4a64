import json
import mimetypes
import os
import shutil
import signal
import socket
import subprocess

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.games.barbacan.board import reconstruction
from companion.hosting import server as serving
from companion.web.resources import STATIC
from tests.support.local import Local
from tests.support.party import Party, ok
from tests.support.records import ADA
from tests.support.server import Server, free_port


def run_to_its_end(server):
    return subprocess.run(server.command, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_ends_the_server_cleanly_with_phones_connected(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with Server(tmp_path) as server:
        party = Party(server.device).seal()
        streams = [phone.stream(f"{party.path}/events") for phone in party.phones for _ in range(4)]
        assert {stream.readline() for stream in streams} == {b"event: view\n"}
        assert party.send(ADA, "roll").status == 200  # sixteen streams hold no database connection
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(20) == 0
        assert server.url in server.output()
        assert not any(word in server.output() for word in ("Traceback", "lighthouse", "development"))


def test_a_second_server_on_the_same_data_folder_is_refused(tmp_path):
    with Server(tmp_path):
        second = run_to_its_end(Server(tmp_path))
    assert (second.returncode, second.stderr.count("\n")) == (1, 1)
    assert "already running" in second.stderr


def test_a_port_that_was_asked_for_is_that_port_or_an_error(tmp_path):
    server = Server(tmp_path)
    with socket.create_server(("127.0.0.1", server.port)):
        result = run_to_its_end(server)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert f"port {server.port}" in result.stderr


def test_the_default_port_gives_way_to_the_next_free_one(app, monkeypatch):
    monkeypatch.setattr(serving, "DEFAULT_PORT", free_port())
    with socket.create_server(("127.0.0.1", serving.DEFAULT_PORT)):
        server = serving.listen(app, "127.0.0.1", None)
    port = serving.port_of(server)
    server.stop()
    assert serving.DEFAULT_PORT < port < serving.DEFAULT_PORT + serving.PORTS_TRIED


def test_a_port_that_another_program_holds_on_localhost_counts_as_taken(monkeypatch):
    monkeypatch.setattr(serving, "LOCALHOST", serving.LOCALHOST[:2])  # tests bind to loopback only
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(OSError, match=r"in use|10048"):
            serving.check_localhost_is_free(port)
    serving.check_localhost_is_free(port)


def test_on_all_interfaces_such_a_port_is_passed_over(app, monkeypatch):
    tried = []

    def prepare(server):
        tried.append(server.bind_addr[1])
        server.ready = True

    monkeypatch.setattr(serving, "LOCALHOST", serving.LOCALHOST[:1])
    monkeypatch.setattr(serving, "DEFAULT_PORT", free_port())
    monkeypatch.setattr(serving.Server, "prepare", prepare)  # it would succeed, as on macOS
    with socket.create_server(("127.0.0.1", serving.DEFAULT_PORT)):
        serving.listen(app, "0.0.0.0", None)
    assert tried[0] > serving.DEFAULT_PORT


@pytest.mark.parametrize("arguments", [[], ["--port", "9000"], ["serve"]])
def test_without_a_command_it_serves_on_all_interfaces(monkeypatch, arguments):
    calls = []
    monkeypatch.setattr("companion.hosting.game_night.serve", lambda **options: calls.append(options))
    assert CliRunner().invoke(main, arguments).exit_code == 0
    assert (calls[0]["host"], calls[0]["folder"].name) == ("0.0.0.0", "instance")


def test_a_chunked_body_over_the_limit_is_too_large(tmp_path):
    with Server(tmp_path) as server:
        chunks = iter([b'{"game": "', b"x" * 66_000, b'"}'])
        reply = server.device().request("POST", "/tables", chunks, **{"Content-Type": "application/json"})
    assert reply.refusal == (413, "request_too_large")


def test_an_owners_board_is_the_default_for_new_games_and_stays_with_them(tmp_path):
    board = json.loads(reconstruction().model_dump_json(exclude={"name"}).replace('"X"', '"Keep"'))
    (tmp_path / "true.json").write_text(json.dumps(board), encoding="utf-8-sig")
    with Server(tmp_path, "--barbacan-board", tmp_path / "true.json") as server:
        party = Party(server.device, "barbacan", 2)
        assert "true.json, supplied by the host" in party.host.get("/rules/barbacan", "text/html").text
    with Server(tmp_path) as server:
        assert ok(server.device().get(party.path))["settings"]["board"] == board | {"name": "true.json"}
        assert "Keep" not in server.device().get("/rules/barbacan/print", "text/html").text


def test_a_board_that_cannot_be_played_stops_the_start_with_the_cause(tmp_path):
    board = reconstruction().model_dump(mode="json")
    board["points"][0]["lines"].remove("A2")
    (tmp_path / "board.json").write_text(json.dumps(board))
    result = run_to_its_end(Server(tmp_path, "--barbacan-board", tmp_path / "board.json"))
    assert (result.returncode, "from A2 to A1 is one-way" in result.stderr) == (2, True)


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_after_a_stop_the_one_file_holds_every_game(tmp_path, make_app, stop):
    with Server(tmp_path / "data") as server:
        party = Party(server.device).seal()
        before, stream = party.view(ADA), party.phones[ADA].stream(f"{party.path}/events")
        server.process.send_signal(getattr(signal, stop))
        assert (server.process.wait(20), stream.status) == (0, 200)
    shutil.copy(tmp_path / "data/companion.sqlite", tmp_path)
    phone = Local(make_app(), party.phones[ADA].token)
    assert ok(phone.get(party.path)) == before


def test_the_types_of_static_files_are_our_own_whatever_the_system_says(app, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    found = {
        file.suffix: app.test_client()
        .get(f"{app.static_url_path}/{file.relative_to(STATIC).as_posix()}")
        .mimetype
        for file in STATIC.rglob("*.*")
    }
    assert found == {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".LICENSE": "text/plain",
    }


def test_behind_a_tunnel_the_owners_next_link_has_the_public_address(tmp_path):
    with Server(tmp_path) as server:
        server.device().as_owner(server.owner_path())
        printed = CliRunner().invoke(main, ["link", "--data-dir", str(tmp_path)]).output
        assert printed == f"{server.url}{server.owner_path()}\n"
