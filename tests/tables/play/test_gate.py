import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.tables.record import replay_record
from tests.support.party import Party, ok
from tests.support.records import ADA, BEN, CLEO, DEV, example


def logged(party):
    return ok(party.finish().host.get(f"{party.path}/record"))["actions"]


@pytest.mark.parametrize("name", ["barbarossa-13-arrows", "barbarossa-star"])
def test_an_example_played_through_the_routes_gives_its_summary_and_a_record_that_replays(device, name):
    record = example(name)
    party = Party(device, players=len(record["players"])).play(record["actions"])
    assert party.host.get(f"{party.path}/record").refusal == (403, "not_public_yet")
    party.do(BEN, "reveal")
    assert party.state == example(f"{name}.summary")
    _, timeline = replay_record(ok(device().get(f"{party.path}/record")))
    assert timeline.game.summary(timeline.state, "referee") == party.state


def test_the_server_rolls_and_records_that_it_did(party, clock):
    tile = party.do(ADA, "roll")["state"]["players"][ADA]["tile"]
    roll = logged(party)[4]
    assert (roll["value"] % 6, roll["drawn"], roll["at"]) == (tile, True, clock.now)


def test_the_referees_lot_follows_a_tie_at_once_and_no_player_can_enter_one(party):
    party.do(BEN, "curse")
    party.do(CLEO, "curse")
    floor = party.do(CLEO, "tie")["state"]["curse"]
    assert party.send(CLEO, "lot", first=CLEO).refusal == (403, "referee_only")
    lot = logged(party)[7]
    assert (lot["seat"], lot["type"], lot["first"]) == (None, "lot", floor)


def test_open_moves_can_be_entered_by_another_player_or_the_host_and_the_log_says_who(party, device):
    party.do(CLEO, "roll", value=6, **{"for": ADA})
    ok(party.host.post(f"{party.path}/actions", {"type": "skip", "for": ADA}))
    assert device().post(f"{party.path}/actions", {"type": "pass", "for": ADA}).refusal == (403, "no_seat")
    assert party.host.post(f"{party.path}/actions", {"type": "pass"}).refusal == (403, "no_seat")
    assert "entered by Cleo" in party.page(BEN, "/panel/history")
    assert [(each["seat"], each["by"]) for each in logged(party)[4:6]] == [(ADA, CLEO), (ADA, "host")]


@pytest.mark.parametrize(
    "action",
    [
        {"type": "seal", "words": ["a", "b"]},
        {"type": "letter", "object": 3, "position": 1},
        {"type": "guess", "object": 3, "text": "x"},
        {"type": "end"},
        {"type": "curse"},
        {"type": "undo"},
    ],
    ids=lambda action: action["type"],
)
def test_private_moves_cannot_be_entered_for_another(party, action):
    assert party.send(BEN, **action, **{"for": ADA}).refusal == (403, "not_in_the_open")


@pytest.mark.parametrize("forged", [{"drawn": True}, {"by": 2}, {"approved_by": 1}, {"at": 1}])
def test_a_caller_cannot_write_what_the_server_adds(party, forged):
    assert party.send(ADA, "roll", value=1, **forged).refusal == (400, "field_unknown")


def test_a_repeated_id_acts_once_for_each_device_and_a_refusal_does_not_use_it_up(party):
    assert party.send(BEN, "roll", value=1, id="a").status == 409
    first = party.do(ADA, "roll", value=1, id="a")
    assert party.do(ADA, "roll", value=1, id="a") == first
    assert party.do(BEN, "roll", value=1, id="a")["version"] == first["version"] + 1


def test_a_form_sent_twice_from_one_view_acts_once(party):
    party.do(ADA, "roll", value=6)
    party.do(ADA, "ask", object=3)
    version = party.view()["version"]
    form = {"do": "type=answer&answer=yes", "version": version}
    assert [party.phones[BEN].submit(f"{party.path}/actions", form).status for _ in range(2)] == [200, 200]
    assert party.view()["version"] == version + 1


def test_a_verdict_for_an_earlier_guess_is_refused_with_a_fresh_view(party):
    party.do(BEN, "curse")
    old = party.do(BEN, "guess", object=1, text="tower", again=True)["prompt"]
    party.do(ADA, "verdict", correct=False, prompt=old)
    fresh = party.do(BEN, "guess", object=1, text="beacon")["prompt"]
    reply = party.send(ADA, "verdict", correct=True, prompt=old)
    assert (reply.refusal, reply.json["view"]["prompt"]) == ((409, "stale"), fresh)
    assert party.send(ADA, "verdict", correct=True, prompt=fresh + 1).refusal == (409, "stale")


def test_an_answer_about_another_object_or_one_already_entered_is_stale(party):
    party.do(ADA, "roll", value=6)
    old = party.do(ADA, "ask", object=3)["prompt"]
    fresh = party.do(ADA, "ask", object=4)["prompt"]
    assert party.send(BEN, "answer", answer="yes", prompt=old).refusal == (409, "stale")
    party.do(CLEO, "answer", answer="yes", prompt=fresh, **{"for": BEN})
    assert party.send(BEN, "answer", answer="yes", prompt=fresh).refusal == (409, "stale")


def test_a_tap_from_before_an_undo_of_its_decision_is_stale(party):
    party.do(ADA, "roll", value=6)
    party.do(ADA, "ask", object=3)
    old = party.do(ADA, "ask", object=4)["prompt"]
    party.do(ADA, "undo")
    assert party.send(BEN, "answer", answer="yes", prompt=old).refusal == (409, "stale")


def test_a_letter_meant_for_a_released_curse_does_not_use_up_the_dwarf(party):
    party.do(ADA, "roll", value=3)
    old = party.do(ADA, "curse")["prompt"]
    party.do(BEN, "withdraw", **{"for": ADA})
    assert party.send(ADA, "letter", object=3, position=1, prompt=old).refusal == (409, "stale")


def test_unrelated_actions_never_make_a_tap_stale(party):
    old = party.view()["prompt"]
    party.do(BEN, "seal", words=["a", "b"], prompt=old)
    party.do(CLEO, "curse", prompt=old)
    party.do(DEV, "curse", prompt=old)
    party.do(DEV, "undo")
    party.do(CLEO, "letter", object=1, position=1)
    assert party.send(ADA, "roll", value=1, prompt=old).status == 200


def test_others_are_offered_to_release_a_curse_after_thirty_idle_seconds(party, clock):
    party.do(BEN, "curse")
    clock.now += 29_000
    assert "Enter it for Ben" not in party.page(CLEO)
    clock.now += 1_000
    assert all("Enter it for Ben" in party.page(seat) for seat in (CLEO, None))
    assert "Release Ben" in party.page(CLEO, "/panel/stand_in?n=1")


def test_of_racing_actions_exactly_one_order_is_stored_and_all_agree(party, make_app):
    def race(send):
        gun = threading.Barrier(4)
        with ThreadPoolExecutor(4) as pool:
            return list(pool.map(lambda seat: (gun.wait(), send(seat))[1], range(4)))

    rolls = race(lambda seat: party.send(seat, "roll", value=1, **{"for": ADA}))
    assert sorted(reply.status for reply in rolls) == [200, 409, 409, 409]
    curses = race(lambda seat: party.do(seat, "curse"))
    order = sorted(range(4), key=lambda seat: curses[seat]["version"])
    restarted = make_app()
    for seat, phone in enumerate(party.phones):
        phone.use(restarted)
        view = party.view(seat)
        assert [view["state"]["curse"], *view["details"]["queue"]] == order
