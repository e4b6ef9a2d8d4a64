import pytest

from companion.tables.record import replay_record
from tests.support.party import Party, barbacan_from_example, ok
from tests.support.records import ADA, BEN, CLEO, DEV, example


def test_your_own_last_actions_go_back_at_once_several_deep_and_the_log_only_grows(party):
    before = party.view()
    party.do(ADA, "spend", steps=6)
    party.do(ADA, "ask", object=3)
    party.do(ADA, "skip")
    for _ in range(3):
        after = party.do(ADA, "undo")
    assert (after["state"], after["version"]) == (before["state"], before["version"] + 6)
    assert party.page(CLEO, "/panel/history").count("Undone:") == 3


def test_whoever_entered_a_move_for_another_can_take_it_back_at_once(party):
    before = party.state
    party.do(BEN, "roll", value=2, **{"for": ADA})
    assert party.do(BEN, "undo")["state"]["players"] == before["players"]
    ok(party.host.post(f"{party.path}/actions", {"type": "roll", "value": 2, "for": ADA}))
    assert ok(party.host.post(f"{party.path}/actions", {"type": "undo"}))["state"] == before
    assert party.host.post(f"{party.path}/actions", {"type": "undo"}).refusal == (403, "players_decide")


@pytest.mark.parametrize(
    ("asker", "actions"),
    [
        (BEN, [(ADA, "roll", {"value": 1})]),
        (ADA, [(ADA, "roll", {})]),
        (ADA, [(ADA, "curse", {}), (ADA, "letter", {"object": 3, "position": 1})]),
        (ADA, [(ADA, "curse", {}), (ADA, "guess", {"object": 3, "text": "x"})]),
        (BEN, [(ADA, "spend", {"steps": 6}), (ADA, "ask", {"object": 3}), (BEN, "answer", {"answer": "no"})]),
        (
            BEN,
            [
                (ADA, "curse", {}),
                (ADA, "guess", {"object": 3, "text": "x"}),
                (BEN, "verdict", {"correct": True}),
            ],
        ),
        (BEN, [(ADA, "curse", {}), (BEN, "curse", {}), (BEN, "tie", {})]),
    ],
    ids=["another's", "server's roll", "letter", "guess", "answer", "verdict", "tie and its lot"],
)
def test_these_need_a_second_players_yes(party, asker, actions):
    for seat, type, fields in actions:
        before = party.view()
        party.do(seat, type, **fields)
    done = party.state
    party.do(asker, "undo")
    assert party.answer_request(asker).refusal == (403, "needs_second_player")
    assert party.state == done
    ok(party.answer_request(DEV))
    assert (party.state, party.view()["details"]) == (before["state"], before["details"])


def test_a_no_drops_the_request_and_so_does_playing_on(party):
    party.do(ADA, "roll", value=1)
    party.do(BEN, "undo")
    assert ok(party.answer_request(CLEO, approve=False))["requests"] == []
    number = party.do(BEN, "undo")["requests"][0]["request"]
    party.do(BEN, "roll", value=1)
    late = party.phones[CLEO].post(f"{party.path}/requests", {"request": number, "approve": True})
    assert (late.refusal, party.state["turn"]) == ((409, "request_gone"), CLEO)


def test_a_request_to_skip_a_turn_lapses_when_the_player_moves_after_all(party):
    party.do(BEN, "skip_turn")
    party.do(CLEO, "set_player", player=DEV, hat=3)
    assert [each["type"] for each in party.do(ADA, "roll", value=1)["requests"]] == ["set_player"]


def test_a_correction_that_the_rules_refuse_is_refused_before_anyone_is_asked(party):
    assert party.send(ADA, "void_guess").refusal == (409, "no_guess")
    assert party.view()["requests"] == []


def test_the_move_that_ended_the_game_can_be_undone_until_the_reveal(device):
    party = Party(device, players=3).play(example("barbarossa-star")["actions"])
    assert party.do(CLEO, "undo")["state"]["phase"] == "over"
    assert ok(party.answer_request(ADA))["state"]["winners"] == []
    party.do(CLEO, "roll", value=1)
    party.do(CLEO, "reveal")
    assert party.send(CLEO, "undo").refusal == (409, "nothing_to_undo")


def test_barbacan_has_the_same_undo(device):
    party = barbacan_from_example(device, example("barbacan-two-winners"), 1)
    first = party.state["turn"]
    assert party.send(first, "undo").refusal == (409, "nothing_to_undo")
    before = party.state
    assert party.do(first, "place", point="A1")["state"] != before
    assert party.do(first, "undo")["state"] == before


def test_a_respelling_is_announced_unseen_and_the_history_lists_all_that_was_overruled(party):
    party.do(BEN, "curse")
    party.do(BEN, "letter", object=2, position=2)
    party.do(ADA, "respell", object=2, word="swan")
    assert "fixes the spelling" in party.page(BEN)
    assert "swan" not in party.page(BEN) + str(party.view(BEN))
    assert ok(party.answer_request(BEN))["state"]["letters"][0]["letter"] == "W"
    assert "A letter of yours has changed" in party.page(BEN)
    party.agree(CLEO, "set_board", star=30)
    party.agree(CLEO, "skip_turn")
    party.agree(DEV, "undo")
    page = party.finish().page(CLEO, "/panel/history") + party.page(CLEO, "/panel/evidence?n=2")
    for expected in ("Earlier spelling: snail", ">swan<", "The star is set to 30", "Undone:", "Dev said yes"):
        assert expected in page
    _, timeline = replay_record(ok(party.host.get(f"{party.path}/record")))
    assert timeline.game.summary(timeline.state, "referee") == party.state
