"""Ada lends her phone to Dev."""

import pytest

from tests.support.party import Party, ok, text_of
from tests.support.records import ADA, BEN, CLEO, DEV

pytestmark = pytest.mark.usefixtures("lasting_presence")
WORD = {ADA: "snail", BEN: "kite", DEV: "sofa"}


@pytest.fixture
def party(device):
    return Party(device, sharing={DEV: ADA}).seal()


def readable(party, phone=None):
    """The seats whose words any page, panel or stream gives this device."""
    phone, seen = phone or party.phones[ADA], ""
    for seat in ("", *(f"seat={number}" for number in range(4))):
        for path in ("?", "/live?", *(f"/panel/notebook?n={n}&" for n in (2, 4, 7))):
            seen += phone.get(party.path + path + seat, "text/html").text
        for form in ({"type": "roll", "value": 9}, {"type": "flag", "entry": 1}):
            seen += phone.submit(f"{party.path}/actions?{seat}", form).text
        seen += phone.submit(f"{party.path}/acknowledge?{seat}", {}).text
        stream = phone.stream(f"{party.path}/events?{seat}")
        seen += next(iter(stream.response)).decode()
        stream.close()
    return [seat for seat, word in WORD.items() if word in seen]


def pass_to(party, seat, **pin):
    party.page(ADA, f"/pass/{seat}")
    return party.phones[ADA].post(f"{party.path}/pass/{seat}", pin)


def lock_devs_seat(party):
    ok(pass_to(party, DEV))
    ok(party.phones[ADA].post(f"{party.path}/pin", {"pin": "0815"}))
    ok(pass_to(party, ADA))


def test_pages_show_the_open_seat_alone_and_the_cover_closes_it_even_across_a_restart(party, make_app):
    assert readable(party) == [ADA]
    assert "I am Dev" in party.page(ADA, "/pass/3")
    assert readable(party) == []
    ok(party.phones[ADA].post(f"{party.path}/pass/3"))
    party.phones[ADA].use(make_app())
    assert readable(party) == [DEV]
    assert ("I am Ada" in party.page(ADA, "?seat=0"), "sofa" in party.page(ADA, "?focus=7")) == (True, True)


def test_a_tab_that_is_still_open_is_covered_when_the_phone_is_passed_on(party):
    stream = party.phones[ADA].stream(f"{party.path}/events?seat=0&focus=2")
    assert b"snail" in next(stream.response)
    party.page(ADA, "/pass/3")
    push = next(stream.response)
    stream.close()
    assert (b"I am Ada" in push, b"snail" in push) == (True, False)


def test_a_seat_that_moves_onto_a_neighbours_phone_arrives_covered(party):
    ben = party.phones[BEN]
    answer = party.ask_for(ben, "Ada")
    for each in (party.host, party.phones[CLEO]):
        ok(answer(each))
    assert readable(party, ben) == [BEN]
    assert readable(party) == []  # Dev's seat does not open just because Ada's has left


def test_json_reaches_a_covered_seat_that_has_no_pin(party):
    assert ok(party.phones[ADA].get(f"{party.path}?seat=3"))["details"]["words"]["7"] == "sofa"
    assert party.send(DEV, "curse").status == 200


def test_a_pin_holds_for_pages_and_json_until_it_is_given(party, tmp_path):
    lock_devs_seat(party)
    phone = party.phones[ADA]
    for refused in (
        phone.get(f"{party.path}?seat=3"),
        party.send(DEV, "curse"),
        phone.post(f"{party.path}/notes/1", {"seat": DEV, "note": "x"}),
        phone.post(f"{party.path}/pin", {"seat": DEV}),
        pass_to(party, DEV),
    ):
        assert refused.refusal == (403, "pin_needed")
    assert "sofa" not in phone.post(f"{party.path}/join", {"name": "Dev"}).text
    assert readable(party) == []
    assert ok(pass_to(party, DEV, pin=" 08 １5"))["details"]["words"]["7"] == "sofa"
    assert party.send(DEV, "curse").status == 200
    ok(phone.post(f"{party.path}/pin"))
    ok(pass_to(party, ADA))
    assert pass_to(party, DEV).status == 200


@pytest.mark.parametrize("pin", ["123", "123456789", "abcd", "12²4", 1234])
def test_a_pin_has_four_to_eight_digits(party, pin):
    assert party.phones[ADA].post(f"{party.path}/pin", {"pin": pin}).status == 400


def test_a_pin_is_set_only_by_whoever_has_the_seat_open(party):
    reply = party.phones[ADA].post(f"{party.path}/pin", {"seat": DEV, "pin": "1234"})
    assert reply.refusal == (403, "seat_covered")


def test_five_wrong_pins_lose_the_seat_for_good_until_the_table_gives_it_back(party, make_app):
    lock_devs_seat(party)
    phone = party.phones[ADA]
    assert "4 tries are left" in phone.submit(f"{party.path}/pass/3?seat=3", {"pin": "9999"}, htmx=False).text
    assert [pass_to(party, DEV, pin="9999").refusal for _ in range(4)] == [(403, "wrong_pin")] * 4
    restarted = make_app()
    for each in (party.host, *party.phones):
        each.use(restarted)
    assert pass_to(party, DEV, pin="0815").refusal == (403, "no_pin_tries_left")
    party.arrive(phone)
    answer = party.ask_for(phone, "Dev")
    assert answer(phone).status == 403
    for each in (party.host, party.phones[BEN]):
        ok(answer(each))
    assert ok(pass_to(party, DEV))["you"] == DEV


def test_the_lender_cannot_get_round_a_pin_by_moving_the_seat_to_a_private_tab(party, device):
    lock_devs_seat(party)
    answer = party.ask_for(device(), "Dev")
    assert answer(party.phones[ADA]).refusal == (403, "pin_needed")
    ok(pass_to(party, DEV, pin="0815"))
    assert ok(answer(party.phones[ADA]))["yours"] == [ADA]


def test_a_pin_comes_along_into_a_rematch(party):
    lock_devs_seat(party)
    code = ok(party.finish().host.post(f"{party.path}/rematch"))["code"]
    assert party.phones[ADA].get(f"/t/{code}?seat=3").refusal == (403, "pin_needed")


def test_a_second_yes_comes_from_another_device(party):
    party.do(ADA, "curse")
    party.do(ADA, "letter", object=3, position=1)
    party.do(ADA, "undo")
    assert party.answer_request(DEV).refusal == (403, "needs_second_device")
    page = party.page(ADA)
    assert ("approve=true" in page, "on another device has to say yes" in page) == (False, True)
    assert ok(party.answer_request(CLEO))["state"]["players"][ADA]["curses"] == 3


def test_where_one_device_holds_every_seat_its_own_yes_counts_unless_that_seat_is_locked(device):
    party = Party(device, sharing={BEN: ADA, CLEO: ADA, DEV: ADA}).seal()
    lock_devs_seat(party)
    party.do(ADA, "set_player", player=ADA, hat=5)
    assert ("Ben says yes" in text_of(party.page(ADA)), "Dev says yes" in party.page(ADA)) == (True, False)
    assert party.answer_request(DEV).refusal == (403, "pin_needed")
    assert ok(party.answer_request(BEN))["state"]["players"][ADA]["hat"] == 5


def test_a_guesser_cannot_say_right_for_the_sculptor_through_a_seat_on_the_same_device(party):
    party.do(ADA, "curse")
    party.do(ADA, "guess", object=3, text="road")
    assert party.do(DEV, "verdict", correct=True, **{"for": BEN})["state"]["objects"][2]["arrows"] == []
    assert party.answer_request(ADA).refusal == (403, "needs_second_device")


def test_a_reload_that_sends_a_wrong_pin_again_costs_no_try(party):
    lock_devs_seat(party)
    form = {"pin": "9999", "tries_left": "5"}
    for _ in range(6):
        assert "4 tries are left" in party.phones[ADA].submit(f"{party.path}/pass/3?seat=3", form, False).text
    assert party.phones[ADA].submit(f"{party.path}/pass/3", form | {"pin": "0815"}, False).status == 403
    assert ok(pass_to(party, DEV, pin="0815"))["you"] == DEV


def test_a_shared_phones_yes_is_put_down_to_the_player_whose_seat_is_open(party, device):
    moved = ok(party.ask_for(device(), "Dev")(party.phones[ADA]))
    assert moved["handovers"][0]["approved_by"] == ["Ada"]


def test_a_request_for_a_seat_with_a_pin_tells_each_phone_what_it_means(party, device):
    lock_devs_seat(party)
    party.ask_for(new := device(), "Dev")
    party.ask_for(party.phones[ADA], "Dev")
    assert "It will open with its PIN" in new.get(party.path, "text/html").text
    assert "To say yes, open Dev’s seat with its PIN." in party.page(ADA)
    assert "its own phone, without the PIN" in party.page(BEN)


@pytest.mark.parametrize("given", ["Ada", "Dev"])
@pytest.mark.parametrize("locked", [False, True])
def test_seats_that_have_shared_a_device_are_one_witness(device, make_app, given, locked):
    party = Party(device, sharing={DEV: ADA}).seal()
    phone, tab = party.phones[ADA], device()
    if locked and given == "Ada":
        lock_devs_seat(party)
    ok(party.ask_for(tab, given)(phone))
    app = make_app()
    for each in (phone, tab, party.phones[CLEO], thief := device()):
        each.use(app)
    answer = party.ask_for(thief, "Ben")
    answer(phone), answer(tab)
    assert party.seats_of(thief) == []
    ok(answer(party.phones[CLEO]))
    assert party.seats_of(thief) == [BEN]


def test_a_phone_is_no_witness_for_its_own_tab_and_a_locked_seat_is_none_at_all(party, device):
    phone, tab = party.phones[ADA], device()
    ok(party.ask_for(tab, "Ada")(phone))
    assert party.ask_for(tab, "Ben")(phone).status == 403
    ok(party.phones[CLEO].post(f"{party.path}/pin", {"pin": "1234"}))
    party.page(CLEO, f"/pass/{CLEO}")
    assert party.ask_for(device(), "Ben")(party.phones[CLEO]).status == 403


def test_a_pin_goes_with_its_seat(party, device):
    lock_devs_seat(party)
    new, owner = device(), device().as_owner()
    for name in ("Ada", "Dev"):
        ok(party.ask_for(new, name)(owner))
    assert new.post(f"{party.path}/pass/{DEV}").refusal == (403, "pin_needed")
    assert ok(new.post(f"{party.path}/pass/{DEV}", {"pin": "0815"}))["you"] == DEV


def test_a_pin_still_opens_its_seat_after_a_backup_was_restored_without_the_secret_key(
    party, make_app, tmp_path
):
    lock_devs_seat(party)
    (tmp_path / "secret_key").unlink()
    party.phones[ADA].use(make_app())
    assert ok(pass_to(party, DEV, pin="0815"))["you"] == DEV


def test_showing_the_table_screen_covers_a_shared_phones_seat_but_not_ones_own(party):
    lock_devs_seat(party)
    ok(pass_to(party, DEV, pin="0815"))
    for seat in (ADA, BEN):
        party.page(seat, "/screen")
    assert "I am Dev" in party.page(ADA, "?seat=3") and "I am Ben" not in party.page(BEN)
