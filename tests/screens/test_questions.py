"""The deck, nicknames and double entries, through the interface."""

import re

import pytest

from companion.screens.barbarossa.slots import NEAR, known_slots, slots_at
from companion.tables.record import replay_record
from tests.support.party import Party, ok, text_of
from tests.support.records import ADA, BEN, CLEO, DEV

GERMAN = {"Accept": "application/json", "Accept-Language": "de"}


@pytest.fixture
def asking(party):
    party.do(ADA, "roll", value=6)
    return party


def test_the_deck_comes_in_the_callers_language(device):
    english = ok(device().get("/rules/barbarossa/deck"))["questions"]
    german = ok(device().request("GET", "/rules/barbarossa/deck", **GERMAN))["questions"]
    assert {"key": "animal", "text": "Is it an animal?"} in english
    assert {"key": "animal", "text": "Ist es ein Tier?"} in german
    assert device().get("/rules/barbacan/deck").refusal == (404, "no_page")


def test_the_details_have_the_open_worded_question(asking):
    def question(reply):
        return reply["details"]["question"]

    assert question(asking.do(ADA, "ask", object=3)) is None
    assert question(asking.do(ADA, "ask", object=3, text="Slow?")) == {
        "object": 3,
        "key": None,
        "text": "Slow?",
    }
    asking.do(ADA, "ask", object=4, question="plant")
    in_german = ok(asking.phones[BEN].request("GET", asking.path, **GERMAN))
    assert question(in_german) == {
        "object": 4,
        "key": "plant",
        "text": "Ist es eine Pflanze oder ein Teil davon?",
    }
    assert question(asking.do(BEN, "answer", answer="yes")) is None


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"question": "nonsense"}, "no_such_question"),
        ({"question": "animal", "text": "A?"}, "text_and_question"),
    ],
)
def test_an_unknown_key_or_both_wordings_are_refused(asking, fields, code):
    asking.do(ADA, "ask", object=3)
    spoken = asking.do(BEN, "answer", answer="yes")["undo"]["entry"]
    assert asking.send(ADA, "ask", object=3, **fields).refusal == (400, code)
    assert asking.send(CLEO, "caption", entry=spoken, **fields).refusal == (400, code)
    assert asking.send(CLEO, "caption", entry=spoken).refusal == (400, "field_missing")


def test_keys_nicknames_and_recalled_questions_outlive_a_restart_and_are_in_the_record(asking, make_app):
    asking.do(ADA, "ask", object=3, question="animal")
    asking.do(BEN, "answer", answer="yes")
    asking.do(CLEO, "recall", object=3, question="edible", answer="no")
    asking.do(DEV, "nickname", object=3, text=" the  <blob> ")
    again = make_app()
    for device in (asking.host, *asking.phones):
        device.use(again)
    sheet = text_of(asking.page(DEV, "?focus=3"))
    assert all(each in sheet for each in ("the &lt;blob&gt;", "edible", "animal"))
    assert "Can you eat it? NO added later by Cleo" in text_of(
        asking.finish().page(DEV, "/panel/evidence?n=3")
    )
    record = ok(asking.host.get(f"{asking.path}/record"))
    assert {"type": "ask", "object": 3, "question": "animal"}.items() <= record["actions"][5].items()
    assert dict(replay_record(record)[1].state.remarks.nicknames) == {3: "the <blob>"}


def deck_of(party):
    """The key of the question that each of the six places asks, or None."""
    places = party.page(ADA, "?focus=3").partition('<div class="questions">')[2].partition("</fieldset>")[0]
    return [key or None for key in re.findall(r'question=(\w+)|class="noted"', places)]


def test_a_bystanders_note_moves_none_of_the_askers_questions_until_her_next_answer(asking):
    before = deck_of(asking)
    assert len(set(before)) == 6
    asking.do(CLEO, "recall", object=3, question="living", answer="yes")
    assert deck_of(asking) == [None if key == "living" else key for key in before] != before
    asking.do(ADA, "ask", object=3, text="Slow?")
    asking.do(BEN, "answer", answer="yes")
    assert len(set(deck_of(asking)) - {None, "living", "man_made"}) == 6


def test_a_nickname_is_no_move_and_a_blank_one_removes_it(asking):
    undo = asking.view(ADA)["undo"]
    asking.do(CLEO, "nickname", object=1, text="ears")
    assert ("ears" in asking.page(None), asking.view(ADA)["undo"]) == (True, undo)
    asking.do(BEN, "nickname", object=1, text=" ")
    assert "ears" not in asking.page(None)
    assert asking.send(BEN, "nickname", object=9, text="x").refusal == (400, "field_invalid")
    assert asking.send(BEN, "nickname", object=1, text="x" * 41).refusal == (400, "text_too_long")


def test_the_second_to_enter_a_move_is_told_who_was_first(asking):
    prompt = asking.do(ADA, "ask", object=3, question="animal")["prompt"]
    asking.do(BEN, "answer", answer="no", prompt=prompt)
    second = asking.send(ADA, "answer", answer="no", prompt=prompt, **{"for": BEN})
    assert second.refusal == (409, "stale")
    assert second.json["error"]["message"].startswith("Ben has entered it already")
    assert second.json["view"]["state"]["phase"] == "round2"


@pytest.mark.parametrize("path", ["?focus=0", "?focus=99", "?focus=-1", "/screen?focus=1"])
def test_an_address_for_no_sheet_shows_the_table(party, path):
    assert 'class="sculpture ' not in party.page(ADA, path)


@pytest.mark.parametrize(
    "panel",
    [
        "tokens",
        "arrows",
        "ending",
        "others",
        "device",
        *(
            f"{each}?n=1"
            for each in ("stand_in", "tile", "wording", "picture", "questions", "note", "spend", "who")
        ),
    ],
)
def test_a_panel_for_play_is_no_crash_in_the_lobby_while_sculpting_or_after_the_end(device, panel):
    party = Party(device, start=False)
    for step in (lambda: None, lambda: party.host.post(f"{party.path}/start"), party.finish):
        step()
        for viewer in (party.phones[ADA], party.host):
            assert viewer.get(f"{party.path}/panel/{panel}", "text/html").status in (200, 403, 409)


def shown(slots):
    return " ".join(s.letter or ("…" if not s.position else "x" if s.past_the_end else "_") for s in slots)


def test_slots_count_from_both_ends_and_close_past_the_end():
    assert shown(known_slots(((-1, "E"), (2, "A"), (12, "Z")))) == "_ A … Z … E"
    assert shown(slots_at(NEAR, ((2, "A"), (6, None)))) == "_ A _ _ _ x x x x x _ _ _"
    assert shown(slots_at(NEAR, ((3, "T"), (4, None), (2, "A")))) == "_ A T x x x x x x x _ A T"
