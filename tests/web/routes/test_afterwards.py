import io
import sqlite3
from contextlib import closing

from companion.tables.record import replay_record
from tests.support.party import Party, barbacan_from_example, ok, text_of
from tests.support.photos import sideways_photo
from tests.support.records import ADA, BEN, CLEO, example


def test_a_rematch_keeps_seats_and_settings_and_is_one_game_whoever_taps(device):
    party = Party(device, settings={"star": 40}).seal()
    assert party.phones[ADA].post(f"{party.path}/rematch").status == 403
    party.finish()
    assert device().post(f"{party.path}/rematch").refusal == (403, "no_seat")
    code = ok(party.phones[BEN].post(f"{party.path}/rematch"))["code"]
    assert ok(party.phones[CLEO].post(f"{party.path}/rematch", {"game": "barbacan"}))["code"] == code
    view = ok(party.phones[CLEO].get(f"/t/{code}"))
    assert (view["you"], view["settings"]["star"], view["state"]["phase"]) == (CLEO, 40, "sculpting")
    assert f'href="/t/{code}"' in party.page(ADA)


def test_a_rematch_can_be_the_other_game_if_the_seats_fit(device):
    party = barbacan_from_example(device, example("barbacan-two-winners"))
    code = ok(party.phones[ADA].post(f"{party.path}/rematch", {"game": "barbarossa"}))["code"]
    assert ok(party.phones[BEN].get(f"/t/{code}"))["game"] == "barbarossa"
    assert party.send(ADA, "undo").refusal == (409, "nothing_to_undo")
    pair = Party(device, "barbacan", 2)
    pair.agree(ADA, "end")
    assert pair.host.post(f"{pair.path}/rematch", {"game": "barbarossa"}).refusal == (
        409,
        "wrong_player_count",
    )


def test_past_games_are_those_this_device_hosted_or_played_with_their_winners(party, device, clock):
    party.do(BEN, "curse")
    party.do(BEN, "guess", object=1, text="lighthouse")
    party.finish()
    clock.now += 1
    following = ok(party.phones[BEN].post(f"{party.path}/rematch"))["code"]
    for viewer in (party.host, party.phones[ADA]):
        listed = [
            (each["code"], each["finished"], each["winners"]) for each in ok(viewer.get("/games"))["games"]
        ]
        assert listed == [(following, False, []), (party.code, True, [BEN])]
        home = viewer.get("/", accept="text/html").text
        assert (following in home, party.code in home) == (True, False)
    assert ok(device().get("/games"))["games"] == []


def test_the_host_deletes_a_game_with_its_photos_after_confirming(party, tmp_path):
    party.phones[ADA].request(
        "POST", f"{party.path}/photos/1", {"photo": (io.BytesIO(sideways_photo()), "a.jpg")}
    )
    ok(party.phones[ADA].post(f"{party.path}/notes/1", {"note": "x"}))
    assert party.phones[ADA].post(f"{party.path}/delete", {"confirm": True}).refusal == (403, "host_only")
    assert party.host.post(f"{party.path}/delete").status == 400
    assert party.host.get(f"{party.path}/photos/1/small.jpg").status == 200
    ok(party.host.post(f"{party.path}/delete", {"confirm": True}))
    assert party.phones[ADA].get(party.path).refusal == (404, "no_table")
    with closing(sqlite3.connect(tmp_path / "companion.sqlite")) as database:
        for table in ("game_table", "seat", "entry", "note", "photo"):
            assert database.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)


def test_barbacan_can_be_stepped_through_once_it_is_over(device):
    record = example("barbacan-two-winners")
    party = barbacan_from_example(device, record, -1)
    assert party.host.get(f"{party.path}/panel/steps").refusal == (409, "game_not_over")
    party.do(party.view()["waiting"][0], "vote", go_on=False)
    stones = [party.page(ADA, f"/panel/steps?n={n}").count('class="stone ') for n in (0, 5, 30, 999)]
    assert stones == [0, 5, 24, 18]


def test_corrected_settings_hold_everywhere_but_in_the_record_which_starts_from_the_first(party):
    party.agree(0, "set_board", star=43, tiles=["question", "ghost", "jewel", "dwarf"])
    party.agree(0, "allow_phrases")

    def corrected(path):
        settings = ok(party.host.get(path))["settings"]
        return (settings["star"], settings["phrases"]) == (43, True)

    assert corrected(party.path)
    assert "Ghost" in text_of(party.page(0, "/panel/rules"))
    assert corrected(party.host.client.post("/tables", data={"game": "barbarossa"}).location)
    party.finish()
    assert corrected("/t/" + ok(party.host.post(f"{party.path}/rematch"))["code"])
    record = ok(party.host.get(f"{party.path}/record"))
    assert (record["settings"]["star"], replay_record(record)[1].state.settings.star) == (26, 43)
