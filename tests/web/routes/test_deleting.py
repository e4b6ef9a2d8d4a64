import io
import sqlite3
from contextlib import closing

import pytest

from tests.support.party import WORDS, Party, ok, text_of
from tests.support.photos import sideways_photo
from tests.support.records import ADA, BEN, CLEO

SURE = {"confirm": True}


def test_a_deleted_game_is_gone_from_the_disk_at_once_and_its_neighbours_stay(device, tmp_path):
    kept = Party(device).seal()
    party = Party(device, names=["Zebedee", "Ben", "Cleo", "Dev"]).seal([["quokka", "x"], *WORDS[4][1:]])
    for number in range(60):  # so that the two games share pages, and pages split
        for each in (kept, party):
            note = "wombat " * number if each is party else "kept " * number
            ok(each.phones[ADA].post(f"{each.path}/notes/{number % 8 + 1}", {"note": note}))
            each.do(ADA, "seal", words=["quokka" if each is party else "snail", "x"])
    assert party.phones[ADA].post(f"{party.path}/drafts/2", {"note": "numbat"}).status == 204
    party.phones[ADA].request(
        "POST", f"{party.path}/photos/1", {"photo": (io.BytesIO(sideways_photo()), "a")}
    )
    traces = (b"quokka", b"wombat", b"numbat", b"Zebedee", b"JFIF")

    def on_disk():
        content = b"".join(each.read_bytes() for each in tmp_path.iterdir())
        return tuple(each for each in traces if each in content)

    assert on_disk() == traces
    ok(party.host.post(f"{party.path}/delete", SURE))
    assert (on_disk(), kept.view(ADA)["details"]["words"]["1"]) == ((), "snail")


def test_deleting_a_running_game_warns_the_host_and_tells_its_phones(party, make_app, lasting_presence):
    party.arrive(party.phones[BEN], party.phones[CLEO])
    warning = text_of(party.page(None, "/panel/delete"))
    assert "not finished. Deleting it ends it for everyone. At the table right now: Ben, Cleo." in warning
    assert party.phones[BEN].get(f"{party.path}/panel/delete").refusal == (403, "host_only")
    ok(party.host.post(f"{party.path}/delete", SURE))
    party.phones[CLEO].use(make_app())
    for seat in (BEN, CLEO):
        reply = party.phones[seat].get(party.path, "text/html")
        assert (reply.status, "The host has deleted this game." in reply.text) == (404, True)


@pytest.mark.parametrize("restart", [False, True])
def test_deleting_a_rematch_lets_the_first_game_have_another(party, make_app, restart):
    code = ok(party.finish().host.post(f"{party.path}/rematch"))["code"]
    if restart:
        party.host.use(make_app())
    ok(party.host.post(f"/t/{code}/delete", SURE))
    page = party.page()
    assert (party.view()["rematch"], code in page, ">Rematch<" in page) == (None, False, True)
    assert ok(party.host.post(f"{party.path}/rematch"))["code"] != code


@pytest.mark.parametrize(
    ("damage", "refusal"),
    [
        ("UPDATE entry SET data = substr(data, 1, 40) WHERE number = 2", "entry_damaged"),
        ("UPDATE entry SET data = CAST(data || x'ff' AS TEXT) WHERE number = 2", "entry_damaged"),
        ("UPDATE entry SET data = replace(data, 'seal', 'seam') WHERE number = 2", "entry_damaged"),
        ("UPDATE entry SET data = 7 WHERE number = 2", "entry_damaged"),
        ("DELETE FROM entry WHERE number = 2", "entry_damaged"),
        ("UPDATE game_table SET settings = '{'", "table_damaged"),
        ("UPDATE game_table SET requests = '[{}]'", "table_damaged"),
        ("UPDATE game_table SET rules = 99", "table_damaged"),
    ],
)
def test_a_damaged_game_gets_a_sentence_and_can_be_deleted(
    party, make_app, tmp_path, caplog, damage, refusal
):
    with closing(sqlite3.connect(tmp_path / "companion.sqlite")) as database, database:
        database.execute(damage)
    party.host.use(make_app())
    assert party.host.get(party.path).refusal == (409, refusal)
    assert f"{party.path}/panel/delete" in party.host.get("/games", "text/html").text
    assert "Delete for good" in party.page(None, "/panel/delete")
    assert party.host.submit("/tables", {"game": "barbarossa"}).status == 200
    ok(party.host.post(f"{party.path}/delete", SURE))
    assert (party.host.get(party.path).status, caplog.text) == (404, "")
