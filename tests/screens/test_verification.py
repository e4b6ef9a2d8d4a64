import re

import pytest

from companion.tables.record import replay_record
from tests.support.party import WORDS, Party, ok, text_of
from tests.support.records import ADA, BEN, CLEO, DEV, example

SPOKEN, VERDICT = 8, 13


def evidence(party, number, seat=CLEO):
    return text_of(party.page(seat, f"/panel/evidence?n={number}"))


@pytest.fixture
def played(party):
    party.do(ADA, "roll", value=6)
    party.do(ADA, "ask", object=4, text="Does it fly?")
    party.do(BEN, "answer", answer="yes")
    party.do(DEV, "answer", answer="possibly", **{"for": BEN})
    party.do(ADA, "curse")
    party.do(ADA, "letter", object=4, position=2, again=True)
    party.do(ADA, "letter", object=4, position=-1, again=True)
    party.do(ADA, "guess", object=4, text="kites")
    party.do(BEN, "verdict", correct=False)
    party.do(CLEO, "curse")
    party.do(CLEO, "guess", object=7, text="bench")
    party.do(DEV, "verdict", correct=True)
    return party


def test_the_notebook_fills_itself_with_what_its_owner_knows(played):
    own, other = (text_of(played.page(seat, "/panel/notebook?n=4")) for seat in (ADA, CLEO))
    assert all(each in own for each in ("_ I … E", "kites wrong", "Does it fly? YES", "POSSIBLY"))
    assert "Does it fly? YES" in other
    assert not re.search("_ I|kite", other)


def test_notes_are_kept_for_their_writer_alone(played):
    ok(played.phones[ADA].post(f"{played.path}/notes/4", {"note": "has a\r\nstring"}))
    assert "has a\nstring" in played.page(ADA, "/panel/notebook?n=4")
    assert "string" not in played.page(BEN, "/panel/notebook?n=4") + played.page(
        ADA, "/panel/notebook?n=4&screen"
    )


def test_anyone_captions_a_spoken_question_then_or_later_and_is_named(played):
    assert played.send(CLEO, "caption", entry=SPOKEN - 1, text="x").refusal == (409, "nothing_to_caption")
    played.do(CLEO, "caption", entry=SPOKEN, text="Is it a toy?")
    assert "Is it a toy? POSSIBLY" in text_of(played.page(DEV, "/panel/notebook?n=4"))
    played.finish().do(DEV, "caption", entry=SPOKEN, text="Is it for children?")
    assert "Is it for children? POSSIBLY asked by Ada entered by Dev wording by Dev" in evidence(played, 4)


def test_after_the_reveal_a_sculptor_rewords_nothing_and_a_flagged_line_keeps_its_wording(played):
    played.do(BEN, "caption", entry=SPOKEN, text="Is it a toy?")
    played.finish()
    assert played.send(BEN, "caption", entry=SPOKEN, text="Is it a fish?").refusal == (409, "own_wording")
    played.do(CLEO, "caption", entry=SPOKEN, text="Is it a man?")
    played.do(CLEO, "flag", entry=SPOKEN)
    for seat in (ADA, CLEO):
        assert played.send(seat, "caption", entry=SPOKEN, text="A fish?").refusal == (409, "flagged_wording")
    assert "Is it a man? POSSIBLY" in evidence(played, 4)
    assert "the wording" not in evidence(played, 4, ADA)
    played.do(CLEO, "flag", entry=SPOKEN, untrue=False)
    assert ["Change the wording" in evidence(played, 4, seat) for seat in (ADA, BEN)] == [True, False]


def test_a_flagged_line_without_a_wording_can_get_one(played):
    played.finish().do(CLEO, "flag", entry=SPOKEN)
    played.do(CLEO, "caption", entry=SPOKEN, text="Is it a man?")
    assert played.send(BEN, "caption", entry=SPOKEN, text="Is it a fish?").status == 409
    assert "Is it a man? POSSIBLY" in evidence(played, 4)


def test_a_record_in_which_a_sculptor_reworded_a_flagged_line_still_replays(played):
    played.finish().do(CLEO, "flag", entry=SPOKEN)
    record = ok(played.host.get(f"{played.path}/record"))
    record["actions"] += [{"seat": BEN, "type": "caption", "entry": SPOKEN, "text": text} for text in "ab"]
    assert replay_record(record)[1].state.remarks.captions[SPOKEN].text == "b"


def test_the_referee_lists_letters_and_points_out_doubtful_verdicts(played):
    page = evidence(played.finish(), 4) + evidence(played, 7)
    assert "letter 2: I" in page
    assert "Ada guessed “kites”. Referee: close, but refused" in page
    assert "Cleo got it with “bench”. Referee: a different word, but accepted" in page


@pytest.mark.parametrize("guess", ["couch", "Couch", "sofas"])
def test_accepting_a_synonym_raises_no_doubt(party, guess):
    party.do(CLEO, "curse")
    party.do(CLEO, "guess", object=7, text=guess)
    party.do(DEV, "verdict", correct=True)
    page = evidence(party.finish(), 7)
    assert f"Cleo got it with “{guess}”." in page
    assert "Referee:" not in page


def test_the_story_has_the_doubted_and_flagged_verdicts(played):
    played.finish().do(CLEO, "flag", entry=VERDICT)
    page = text_of(played.page(ADA, "/story?download"))
    assert "guessed “kites”. Referee: close, but refused Objection from Cleo" in page


def test_the_story_has_the_chart_the_gallery_and_awards_from_the_log(played):
    page = played.finish().page(ADA, "/story")
    assert (page.count("<polyline"), page.count('class="mark"'), page.count("<figure")) == (4, 1, 8)
    assert "Wildest guess" not in page  # "kites" was no wild guess at "kite"


def test_no_sculpture_is_best_pitched_for_costing_its_sculptor_points(played, device):
    assert "Just hard enough" not in played.finish().page(ADA, "/story") + played.page(ADA)
    party = Party(device).play(example("barbarossa-13-arrows")["actions"])
    party.do(ADA, "reveal", all=True)
    assert all("“xylophone” moved Cleo +2." in text_of(party.page(ADA, path)) for path in ("", "/story"))


def test_a_caption_from_the_deck_is_checked_too_and_an_undone_answer_is_not(party):
    party.do(ADA, "roll", value=6)
    party.do(ADA, "ask", object=5, question="edible")
    party.do(CLEO, "answer", answer="yes")
    party.agree(ADA, "undo")
    party.do(ADA, "ask", object=5)
    spoken = party.do(CLEO, "answer", answer="yes")["undo"]["entry"]
    assert party.finish().view()["details"]["doubts"] == []
    doubts = party.do(DEV, "caption", entry=spoken, question="animal")["details"]["doubts"]
    assert doubts == [{"entry": spoken, "reason": "untrue"}]


@pytest.mark.parametrize("path", ["/story", "/story?download"])
def test_the_story_has_the_doubts_and_the_flags(device, path):
    party = Party(device).seal([WORDS[4][ADA], ["Dingsbums", "kite"], *WORDS[4][2:]])
    for number, question in ((5, "metal"), (5, "animal"), (3, "animal"), (3, "plant")):
        entry = party.do(ADA, "recall", object=number, question=question, answer="yes")["undo"]["entry"]
    party.finish().do(DEV, "flag", entry=entry)
    page = text_of(party.page(ADA, path))
    assert "anchor Cleo Is it an animal? YES The referee raises an eyebrow" in page
    assert "Both cannot be true: Is it an animal? YES Objection from Dev" in page
    assert party.view()["details"]["unknown_words"] == [3]


def test_a_game_that_ended_while_sculpting_still_has_a_verification_and_a_story(device):
    party = Party(device).finish()
    assert "share the win" in party.page(ADA)
    assert "share the win" in party.page(ADA, "/story")


def test_a_close_guess_that_was_accepted_is_not_doubted(party):
    party.do(BEN, "curse")
    party.do(BEN, "guess", object=2, text="snails")
    party.do(ADA, "verdict", correct=True)
    page = evidence(party.finish(), 2)
    assert ("got it with “snails”" in page, "Referee:" in page) == (True, False)
