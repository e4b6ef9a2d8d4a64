import io
import re

import pytest
import qrcode
from qrcode.image.svg import SvgPathFillImage

from companion.web.incoming.identity import DEVICE_COOKIE
from tests.support.party import Party, ok
from tests.support.records import ADA, BEN


@pytest.fixture
def lobby(device):
    return Party(device, players=2, start=False)


def join(lobby, phone, name, **more):
    return phone.post(f"{lobby.path}/join", {"name": name, **more})


def names(lobby):
    return [seat["name"] for seat in lobby.view()["seats"]]


def test_the_first_request_gets_a_lasting_private_cookie_and_makes_its_sender_host(app):
    client = app.test_client()
    reply = client.post("/tables", json={"game": "barbarossa"})
    cookie = client.get_cookie(DEVICE_COOKIE)
    assert (reply.status_code, cookie.http_only, cookie.same_site, cookie.secure) == (201, True, "Lax", False)
    assert cookie.max_age == 365 * 24 * 3600
    view = client.get(f"/t/{reply.json['code']}", headers={"Accept": "application/json"}).json
    assert (view["host"], view["you"], view["seats"], view["state"]) == (True, None, [], None)


def test_a_repeat_returns_the_same_seat_even_after_the_start(lobby, device):
    ok(join(lobby, device(), "Cleo"))
    assert ok(join(lobby, lobby.phones[BEN], "Benjamin"))["you"] == BEN
    ok(lobby.host.post(f"{lobby.path}/start"))
    assert ok(join(lobby, lobby.phones[BEN], "Ben"))["you"] == BEN
    assert join(lobby, device(), "Dev").refusal == (409, "already_started")


@pytest.mark.parametrize("name", ["ada ", "ADA", " Ａda", "A\u200bda", "Ada\u200d", "Ada\u2800"])
def test_one_name_in_another_spelling_is_refused_and_gets_no_seat(lobby, device, name):
    second = device()
    assert join(lobby, second, name).refusal == (409, "name_taken")
    assert ok(second.get(lobby.path))["you"] is None


@pytest.mark.parametrize(
    "name", ["", " ", "\u200b", "\u2800", "\u3164", "\u0301", "x" * 25, "a\x07", 5, None]
)
def test_a_name_has_one_to_twenty_four_characters(lobby, device, name):
    assert join(lobby, device(), name).status == 400


def test_one_device_takes_another_seat_and_picks_between_them(lobby, device):
    phone = lobby.phones[ADA]
    assert ok(join(lobby, phone, "Cleo", another=True))["you"] == 2
    assert [ok(phone.get(f"{lobby.path}{query}"))["you"] for query in ("", "?seat=2")] == [0, 2]
    assert phone.get(f"{lobby.path}?seat=1").refusal == (403, "not_your_seat")
    for name in ("Dev", "Eli", "Fay"):
        ok(join(lobby, phone, name, another=True))
    assert join(lobby, device(), "Gus").refusal == (409, "table_full")


def test_only_the_host_starts_and_only_with_enough_players(lobby, lasting_presence):
    assert lobby.phones[ADA].post(f"{lobby.path}/start").refusal == (403, "host_only")
    assert lobby.host.post(f"{lobby.path}/start").refusal == (409, "wrong_player_count")
    assert lobby.send(ADA, "seal", words=["a"]).refusal == (409, "not_started")


def test_a_code_is_found_however_it_is_typed(lobby, app):
    code = lobby.code
    endings = ("", "/", "/screen", "?seat=1", "/pass/1", "#top", " see you there")
    links = [f"http://192.168.1.23:8000/t/{code}{ending}" for ending in endings]
    for typed in (
        code.lower(),
        f" {code[:2]} {code[2:].lower()} ",
        *links,
        links[2].upper(),
        f"/rules/x?table={code}",
    ):
        assert app.test_client().get("/find", query_string={"code": typed}).location == lobby.path
    assert ok(lobby.host.get(lobby.path.lower()))["code"] == code


def test_a_wrong_code_is_told_beside_the_field_and_kept(device):
    reply = device().get("/find?code=qqq", accept="text/html")
    assert reply.status == 404
    assert re.search(r'value="qqq".*id="find-code-problem"[^>]*>There is no table', reply.text, re.S)


def test_the_host_reorders_and_removes_seats(lobby):
    def arrange(phone, change, name):
        return phone.post(f"{lobby.path}/seats", {"change": change, "name": name})

    assert arrange(lobby.phones[BEN], "remove", "Ada").refusal == (403, "host_only")
    ok(arrange(lobby.host, "up", "Ben"))
    assert (names(lobby), lobby.view(BEN)["you"]) == (["Ben", "Ada"], 0)
    ok(arrange(lobby.host, "remove", "Ben"))
    assert (names(lobby), lobby.view(BEN)["you"]) == (["Ada"], None)


def test_a_seats_own_code_is_the_hosts_to_show_and_is_spent_by_one_post(lobby, device):
    ok(lobby.host.post(f"{lobby.path}/seats", {"change": "add", "name": "Cleo"}))
    invite = re.search(r'action="([^"]+/seat/[^"]+)"', lobby.page(None, "/panel/invite?n=2"))[1]
    assert lobby.phones[ADA].get(f"{lobby.path}/seats/2/qr.svg").status == 403
    assert invite not in lobby.page(ADA) + lobby.page(None, "/screen")
    assert join(lobby, device(), "Cleo").refusal == (409, "name_taken")
    cleo = device()
    assert device().get(invite, accept="text/html").status == 200  # a scanner's preview
    assert ok(cleo.post(invite))["you"] == ok(cleo.get(invite))["you"] == 2
    assert device().post(invite).refusal == (404, "invite_spent")
    assert lobby.host.get(f"{lobby.path}/seats/2/qr.svg").status == 404


def test_the_box_is_matched_by_the_host_and_remembered_for_their_next_table(lobby):
    form = {"do": "tiles[]=question&tiles[]=ghost&tiles[]=dwarf&tiles[]=jewel", "star": "30"}
    assert lobby.phones[ADA].submit(f"{lobby.path}/settings", form).status == 403
    assert lobby.host.submit(f"{lobby.path}/settings", form).status == 200
    following = lobby.host.client.post("/tables", data={"game": "barbarossa"}).location
    settings = ok(lobby.host.get(following))["settings"]
    assert (settings["tiles"][1], settings["star"]) == ("ghost", 30)
    scripted = ok(lobby.host.post("/tables", {"game": "barbarossa"}))["code"]
    assert ok(lobby.host.get(f"/t/{scripted}"))["settings"]["star"] == 26


def test_the_qr_code_carries_the_lan_address_and_the_host_can_pick_another(lobby, adapters):
    def qr_of(url):
        picture = io.BytesIO()
        qrcode.make(url + lobby.path, image_factory=SvgPathFillImage).save(picture)
        return picture.getvalue().partition(b"<svg")[2]

    def shown():
        return lobby.host.get(f"{lobby.path}/qr.svg").content.partition(b"<svg")[2]

    adapters["docker0"] = ("172.17.0.1", True)
    assert shown() == qr_of("http://192.168.1.23:8000")
    assert "http://172.17.0.1:8000" in lobby.page(path="/panel/trouble")
    assert lobby.host.post(f"{lobby.path}/address", {"address": "http://elsewhere.test"}).status == 400
    ok(lobby.host.post(f"{lobby.path}/address", {"address": "http://172.17.0.1:8000"}))
    assert shown() == qr_of("http://172.17.0.1:8000")


def test_with_no_network_the_lobby_says_so_and_shows_no_localhost_code(lobby, adapters):
    del adapters["wlan0"]
    assert "No network" in lobby.page()
    assert "No network" in lobby.host.get(f"{lobby.path}/qr.svg").text


def test_once_a_host_has_gone_with_a_seat_or_without_any_player_can_start(device, monkeypatch):
    lobby, playing_host = Party(device, start=False), Party(device, players=3, start=False)
    ok(join(playing_host, playing_host.host, "Dev"))
    assert playing_host.phones[BEN].post(f"{playing_host.path}/start").refusal == (403, "host_only")
    monkeypatch.setattr("companion.tables.live.presence.AWAY_AFTER_SECONDS", 0)
    assert "Start the game" in lobby.page(BEN)
    assert device().post(f"{lobby.path}/start").refusal == (403, "host_only")
    for each in (lobby, playing_host):
        assert ok(each.phones[BEN].post(f"{each.path}/start"))["state"]["phase"] == "sculpting"


def test_someone_who_types_the_name_on_a_kept_seat_is_asked_if_it_is_theirs(device):
    lobby, rita = Party(device, players=3, start=False), device()
    ok(lobby.host.post(f"{lobby.path}/seats", {"change": "add", "name": "Rita"}))
    page = rita.submit(f"{lobby.path}/join", {"name": "rita", "form_name": "join"}, htmx=False).text
    assert "Is that you?" in page and 'value="Rita">I am Rita' in page
    ok(lobby.ask_for(rita, "Rita")(lobby.host))
    assert lobby.seats_of(rita) == [3]


@pytest.mark.parametrize(
    "spellings", [("O'Neil", "O’Neil"), ("Anna-Lena", "anna lena"), ("Jo B.", "Jo B"), ("A–Z", "A - Z")]
)
def test_two_ways_to_write_a_name_are_one_player(device, spellings):
    owner = device().as_owner()
    for name, other in (spellings, spellings[::-1]):
        party = Party(device, "barbacan", 2, names=[name, "Ben"], start=False)
        assert join(party, device(), other).refusal == (409, "name_taken")
        ok(party.host.post(f"{party.path}/start"))
        party.agree(0, "end")
    assert [each["games"] for each in ok(owner.get("/standings"))["regulars"]["barbacan"]] == [2, 2]


@pytest.mark.parametrize("change", ["leave", "remove"])
def test_hosting_leaves_with_the_hosts_own_seat_and_never_with_one_that_it_held_for_another(device, change):
    host, ada, ben = device(), device(), device()
    path = "/t/" + ok(host.post("/tables", {"game": "barbacan"}))["code"]
    for phone, name in ((ada, "Ada"), (ben, "Ben")):
        ok(phone.post(f"{path}/join", {"name": name}))
    ok(host.post(f"{path}/join", {"name": "Kid", "another": True}))
    ok(host.post(f"{path}/seats", {"change": "add", "name": "Late"}))
    ok(host.post(f"{path}/seats", {"change": "take", "name": "Late"}))
    for name in ("Kid", "Late"):
        assert ok(host.post(f"{path}/seats", {"change": change, "name": name}))["host"]
    ok(host.post(f"{path}/join", {"name": "Hal"}))
    assert not ok(host.post(f"{path}/seats", {"change": change, "name": "Hal"}))["host"]
    assert not ok(ada.post(f"{path}/seats", {"change": change, "name": "Ada"}))["host"]
    assert ok(ben.get(path))["host"]


def test_whoever_hosts_a_rematch_in_place_of_a_host_who_left_hands_it_on_too(device):
    ada, ben, cleo = device(), device(), device()
    path = "/t/" + ok(ada.post("/tables", {"game": "barbacan"}))["code"]
    for phone, name in ((ada, "Ada"), (ben, "Ben"), (cleo, "Cleo")):
        ok(phone.post(f"{path}/join", {"name": name}))
    ok(ada.post(f"{path}/start"))
    ok(ada.post(f"{path}/actions", {"type": "leave"}))
    (asked,) = ok(ben.post(f"{path}/actions", {"type": "end"}))["requests"]
    ok(cleo.post(f"{path}/requests", {"request": asked["request"], "approve": True}))
    path = "/t/" + ok(ben.post(f"{path}/rematch", {"lobby": True}))["code"]
    assert ok(ben.get(path))["host"]
    ok(ben.post(f"{path}/seats", {"change": "leave", "name": "Ben"}))
    assert ok(cleo.get(path))["host"]
