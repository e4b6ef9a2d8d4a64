"""What waits for a second yes: the host's corrections, a verdict for oneself, and when they lapse."""

import pytest

from companion.tables.record import replay_record
from tests.support.party import Party, ok, text_of
from tests.support.records import ADA, BEN, CLEO, DEV

FOR_ADA = {"for": ADA}


def as_host(party, type, **fields):
    return party.host.post(f"{party.path}/actions", {"type": type, **fields})


def finished_record(party):
    record = ok(party.finish().host.get(f"{party.path}/record"))
    _, timeline = replay_record(record)
    assert timeline.game.summary(timeline.state, "referee") == party.state
    return record["actions"]


def guess_at_adas_snail(party, text="slug"):
    party.do(BEN, "curse")
    party.do(BEN, "guess", object=2, text=text)


@pytest.mark.parametrize(
    "correction",
    [
        {"type": "set_player", "player": DEV, "hat": 3},
        {"type": "set_board", "star": 30},
        {"type": "place_arrow", "player": DEV, "object": 1},
        {"type": "skip_turn"},
    ],
    ids=lambda correction: correction["type"],
)
def test_a_host_without_a_seat_proposes_a_correction_and_a_player_approves(party, make_app, correction):
    assert "Put something right" in party.page(None, "/panel/menu")
    assert correction["type"] in party.page(None, "/panel/fix")
    (request,) = ok(as_host(party, **correction))["requests"]
    own_yes = party.host.post(f"{party.path}/requests", {"request": request["request"], "approve": True})
    assert own_yes.refusal == (403, "no_seat")
    restarted = make_app()
    for phone in (party.host, *party.phones):
        phone.use(restarted)
    assert "The host asks for this" in party.page(BEN)
    ok(party.answer_request(BEN))
    entry = finished_record(party)[4]
    assert (entry["seat"], entry["type"], entry["by"], entry["approved_by"]) == (
        None,
        correction["type"],
        "host",
        BEN,
    )


def test_the_host_ends_barbacan_with_a_players_yes_or_thinks_better_of_it(device):
    party = Party(device, "barbacan", 2)
    number = ok(as_host(party, "end"))["requests"][0]["request"]
    assert (
        ok(party.host.post(f"{party.path}/requests", {"request": number, "approve": False}))["requests"] == []
    )
    ok(as_host(party, "end"))
    assert ok(party.answer_request(ADA))["state"]["phase"] == "over"


def test_a_host_cannot_respell_and_a_stranger_cannot_correct(party, device):
    assert as_host(party, "respell", object=1, word="x").refusal == (403, "no_seat")
    assert device().post(f"{party.path}/actions", {"type": "end"}).refusal == (403, "no_seat")
    assert device().get(f"{party.path}/panel/fix").refusal == (403, "no_seat")


def test_a_verdict_said_aloud_is_entered_by_another_and_the_log_says_who(party):
    guess_at_adas_snail(party)
    assert all("Enter it for Ada" in party.page(seat) for seat in (None, BEN, CLEO))
    assert party.do(CLEO, "verdict", correct=True, **FOR_ADA)["state"]["objects"][1]["arrows"] == [BEN]
    assert party.send(ADA, "verdict", correct=False).refusal == (409, "no_guess")
    verdict = finished_record(party)[6]
    assert (verdict["seat"], verdict["by"]) == (ADA, CLEO)
    assert "with “slug”. entered by Cleo" in text_of(party.page(DEV, "/panel/evidence?n=2"))


def test_a_guesser_enters_wrong_at_once_but_right_only_with_a_second_yes(party):
    guess_at_adas_snail(party)
    assert party.do(BEN, "verdict", correct=False, **FOR_ADA)["details"]["guess"] is None
    guess_at_adas_snail(party)
    assert party.do(BEN, "verdict", correct=True, **FOR_ADA)["state"]["objects"][1]["arrows"] == []
    page = text_of(party.page(CLEO))
    assert ("Ben enters this for Ada" in page, "slug" in page) == (True, False)
    assert party.answer_request(BEN).refusal == (403, "needs_second_player")
    assert ok(party.answer_request(CLEO))["state"]["objects"][1]["arrows"] == [BEN]
    verdict = finished_record(party)[9]
    assert (verdict["seat"], verdict["by"], verdict["approved_by"]) == (ADA, BEN, CLEO)


def test_the_guessers_request_lapses_when_the_sculptor_taps_after_all(party):
    party.do(BEN, "curse")
    party.do(BEN, "guess", object=2, text="slug", again=True)
    party.do(BEN, "verdict", correct=True, **FOR_ADA)
    assert party.do(ADA, "verdict", correct=False)["requests"] == []


def test_a_guess_on_paper_gets_its_arrow_its_points_and_its_line(party):
    party.do(BEN, "place_arrow", player=BEN, object=2)
    assert "Ben guessed Ada 2 on paper. Ben’s hat is set to 5. Before: 0." in text_of(party.page(DEV))
    state = ok(party.answer_request(DEV))["state"]
    assert ([each["hat"] for each in state["players"]], state["turn"]) == ([-2, 5, 0, 0], ADA)
    for player in (ADA, BEN):
        assert party.send(DEV, "place_arrow", player=player, object=2).refusal == (409, "not_open_to")
    assert party.send(ADA, "seal", words=["a", "b"]).refusal == (409, "words_locked")
    finished_record(party)
    page = text_of(party.page(DEV, "/panel/evidence?n=2"))
    assert ("got it on paper" in page, "Referee:" in page) == (True, False)
    assert party.page(DEV, "/story").count('class="mark"') == 1


def test_a_correction_lapses_once_what_it_would_overwrite_has_changed_and_not_before(party):
    party.do(BEN, "set_player", player=DEV, hat=3)
    assert "Dev’s hat is set to 3. Before: 0." in text_of(party.page(CLEO))
    (request,) = party.do(DEV, "curse")["requests"]
    assert party.do(DEV, "letter", object=1, position=1, again=True)["requests"] == [request]
    assert party.do(DEV, "guess", object=2, text="snail")["requests"] == []
    late = party.phones[CLEO].post(f"{party.path}/requests", {"request": request["request"], "approve": True})
    assert (late.refusal, party.state["players"][DEV]["hat"]) == ((409, "request_gone"), 5)


@pytest.mark.parametrize(
    ("correction", "meanwhile"),
    [
        ({"type": "set_board", "star": 30}, {"type": "set_board", "star": 40}),
        ({"type": "set_board", "behind": 0}, {"type": "set_player", "player": BEN, "hat": -3}),
        ({"type": "set_board", "star": 10}, {"type": "set_player", "player": BEN, "hat": 10}),
        (
            {"type": "place_arrow", "player": BEN, "object": 1},
            {"type": "place_arrow", "player": DEV, "object": 1},
        ),
        (
            {"type": "place_arrow", "player": BEN, "object": 1},
            {"type": "set_player", "player": BEN, "hat": 24},
        ),
    ],
)
def test_every_kind_of_correction_lapses_when_its_meaning_changes(party, correction, meanwhile):
    party.do(ADA, **correction)
    assert party.agree(CLEO, **meanwhile)["requests"] == []


def test_a_request_says_so_when_it_would_end_the_game(party):
    assert party.do(BEN, "set_player", player=DEV, hat=25)["requests"][0]["ends_game"] is False
    assert "This would end the game" not in party.page(CLEO)
    assert party.do(BEN, "set_player", player=DEV, hat=26)["requests"][0]["ends_game"] is True
    assert "This would end the game" in party.page(CLEO)


def test_a_respelling_does_not_foretell_that_it_matches_the_waiting_guess(party):
    party.agree(CLEO, "set_player", player=BEN, hat=24)
    guess_at_adas_snail(party)
    assert party.do(ADA, "respell", object=2, word="slug")["requests"][0]["ends_game"] is False
