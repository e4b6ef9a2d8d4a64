"""The next game through its lobby, and what a table remembers from one game to the next."""

import pytest

from tests.support.party import Party, ok, text_of
from tests.support.records import ADA, BEN, CLEO, DEV


def to_the_lobby(party, phone, **asked):
    old = party.path
    party.path = "/t/" + ok(phone.post(f"{old}/rematch", {"lobby": True, **asked}))["code"]
    return old


def names(party):
    return [each["name"] for each in party.view()["seats"]]


def test_the_lobby_has_the_seats_of_those_who_stayed_the_guests_and_the_settings(device):
    party = Party(device, settings={"star": 30}).seal()
    ok((gus := device()).post(f"{party.path}/guest", {"name": "Gus"}))
    ok(gus.post(f"{party.path}/guest/guesses/1", {"text": "tower"}))
    party.do(DEV, "leave")
    to_the_lobby(party.finish(), party.phones[BEN])
    view = ok(gus.get(party.path))
    assert (names(party), view["state"], view["settings"]["star"]) == (["Ada", "Ben", "Cleo"], None, 30)
    assert view["guest"] == {"name": "Gus", "guesses": {}}
    ok(gus.post(f"{party.path}/join", {"name": "Gus"}))
    assert ok(party.phones[CLEO].post(f"{party.path}/start"))["waiting"] == [0, 1, 2, 3]


def test_without_the_lobby_a_rematch_begins_at_once_with_everyone(party):
    party.do(DEV, "leave")
    to_the_lobby(party.finish(), party.host, lobby=False)
    assert [each["away"] for each in party.state["players"]] == [False] * 4


def test_a_host_who_has_gone_home_hands_the_next_lobby_on(device):
    party = Party(device, players=3, start=False)
    ok(party.host.post(f"{party.path}/join", {"name": "Dev"}))
    ok(party.host.post(f"{party.path}/start"))
    ok(party.host.post(f"{party.path}/actions", {"type": "leave"}))
    to_the_lobby(party.finish(), party.phones[BEN])
    assert party.view(BEN)["host"]


@pytest.mark.parametrize("restart", [False, True])
def test_the_old_screens_name_the_next_game_only_while_it_is(party, make_app, restart):
    def old_page():
        if restart:
            app = make_app()
            for each in (party.host, *party.phones):
                each.use(app)
        return text_of(party.phones[CLEO].get(old, "text/html").text)

    old = to_the_lobby(party.finish(), party.phones[BEN])
    assert "Barbarossa is next" in old_page()
    assert party.new_device().post(f"{party.path}/game", {"game": "barbacan"}).status == 403
    assert ok(party.phones[ADA].post(f"{party.path}/game", {"game": "barbacan"}))["game"] == "barbacan"
    assert "Barbacan is next" in old_page()
    assert ok(party.host.post(f"{party.path}/start"))["state"]["phase"] == "place"
    assert party.host.post(f"{party.path}/game", {"game": "barbarossa"}).refusal == (409, "already_started")
    party.agree(ADA, "end")
    assert "is next" not in old_page()


def test_a_matched_box_stays_with_the_phone_that_matched_it_when_the_laptop_takes_its_seat(device):
    party = Party(device, players=3, settings={"star": 33}, start=False)
    ok(party.host.post(f"{party.path}/join", {"name": "Dev"}))
    laptop = device()
    ok(party.ask_for(laptop, "Dev")(device().as_owner()))
    assert ok(laptop.get(party.path))["host"]
    for each in (party.host, laptop):
        opened = each.client.post("/tables", data={"game": "barbarossa"})
        assert ok(each.get(opened.location))["settings"]["star"] == 33


@pytest.mark.parametrize("computers", [0, 1])
def test_after_barbacan_a_browser_gets_the_box_unless_computers_play(device, computers):
    party = Party(device, "barbacan", 3, start=False)
    for _ in range(computers):
        ok(party.host.post(f"{party.path}/seats", {"change": "computer", "level": "easy"}))
    ok(party.host.post(f"{party.path}/start"))
    party.agree(ADA, "end")
    party.path = party.host.client.post(f"{party.path}/rematch", data={"game": "barbarossa"}).location
    assert (party.view()["settings"]["turns"], party.state["phase"]) == (bool(computers), "sculpting")
