import pytest

from tests.support.party import Party, ok
from tests.support.records import ADA, BEN, CLEO, DEV


def ask_for(party, phone, name):
    number = ok(phone.post(f"{party.path}/claim", {"name": name}))["requests"][-1]["request"]
    return lambda who, approve=True: who.post(
        f"{party.path}/requests", {"request": number, "approve": approve}
    )


def seat_of(party, phone):
    return ok(phone.get(party.path))["you"]


def test_the_old_phones_yes_moves_words_and_notes_signs_it_out_and_tells_everyone(party, device):
    old, new = party.phones[BEN], device()
    ok(old.post(f"{party.path}/notes/1", {"note": "tall, thin"}))
    answer = ask_for(party, new, "ben ")
    assert seat_of(party, new) is None
    ok(answer(old))
    party.phones[BEN] = new
    assert party.view(BEN)["details"]["words"] == {"3": "Straße", "4": "kite"}
    assert "tall, thin" in party.page(BEN, "/panel/notebook?n=1")
    assert old.post(f"{party.path}/actions", {"type": "curse"}).refusal == (403, "no_seat")
    assert "signed out" in old.get(party.path, accept="text/html").text
    assert "is on a new phone" in party.page(CLEO)


def test_one_rival_with_a_private_tab_and_the_hosts_laptop_cannot_open_a_seat(party, device):
    tab = device()
    answer = ask_for(party, tab, "Ben")
    assert answer(tab).status == answer(party.host).status == 403
    ok(answer(party.phones[ADA])), ok(answer(party.phones[ADA]))
    assert seat_of(party, tab) is None
    ok(answer(party.phones[DEV]))
    assert seat_of(party, tab) == BEN


def test_two_seats_on_one_device_are_one_yes(device):
    party = Party(device, players=3, start=False)
    ok(party.phones[ADA].post(f"{party.path}/join", {"name": "Dev", "another": True}))
    tab = device()
    ok(ask_for(party, tab, "Ben")(party.phones[ADA]))
    assert seat_of(party, tab) is None


def test_with_one_other_device_its_yes_is_enough(device):
    party, new = Party(device, "barbacan", 2), device()
    ok(ask_for(party, new, "Ben")(party.phones[ADA]))
    assert seat_of(party, new) == BEN


def test_with_no_other_device_the_host_decides(device):
    party, new = Party(device, "barbacan", 1, start=False), device()
    ok(ask_for(party, new, "Ada")(party.host))
    assert seat_of(party, new) == ADA


@pytest.mark.parametrize("seat", [BEN, CLEO])
def test_a_no_ends_the_request(party, device, seat):
    answer = ask_for(party, device(), "Ben")
    ok(answer(party.phones[seat], approve=False))
    assert answer(party.phones[BEN]).refusal == (409, "request_gone")


def test_hosting_follows_a_host_whose_phone_has_died(device):
    party, new = Party(device, players=2, start=False), device()
    ok(party.host.post(f"{party.path}/join", {"name": "Cleo"}))
    answer = ask_for(party, new, "Cleo")
    ok(answer(party.phones[ADA])), ok(answer(party.phones[BEN]))
    assert new.post(f"{party.path}/start").status == 200


def test_a_signed_out_phones_stream_gets_no_more_secrets(party, device):
    stream = party.phones[BEN].stream(f"{party.path}/events")
    assert b"kite" in next(stream.response)
    ok(ask_for(party, device(), "Ben")(party.phones[BEN]))
    push = next(stream.response)
    stream.close()
    assert b"signed out" in push
    assert b"kite" not in push
