import re

import pytest

from tests.support.party import Party, ok, text_of
from tests.support.records import ADA, BEN, CLEO, DEV

SPOKEN, VERDICT = 8, 13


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
    party.do(CLEO, "guess", object=7, text="couch")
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
    assert "Is it for children? POSSIBLY asked by Ada entered by Dev wording by Dev" in text_of(
        played.page(BEN)
    )


def test_first_the_penalties_and_the_winner_then_one_object_at_a_time(played):
    def covered():
        return len(re.findall(r"<article[^>]* hidden", played.page(None)))

    played.agree(ADA, "end")
    assert all(each in text_of(played.page(None)) for each in ("Cleo wins", "Yellow 1, one arrow −2"))
    assert played.send(ADA, "uncover").refusal == (409, "not_revealed")
    played.do(ADA, "reveal")
    assert covered() == 7
    played.do(BEN, "uncover")
    assert covered() == 6
    played.do(BEN, "uncover", all=True)
    assert covered() == 0


def test_the_referee_checks_letters_and_points_out_doubtful_verdicts(played):
    page = text_of(played.finish().page(CLEO))
    assert "letter 2: I fits the word" in page
    assert "kites wrong Referee: close, but refused" in page
    assert "couch right Referee: a different word, but accepted" in page
    assert re.search(r"Sealed by Ben at \d\d:\d\d", page)


def test_flags_spoil_a_sheet_but_no_score_and_can_be_taken_back(played):
    assert played.send(ADA, "flag", entry=VERDICT).refusal == (409, "nothing_to_flag")
    scores = played.finish().state
    played.do(ADA, "flag", entry=VERDICT)
    played.do(CLEO, "flag", entry=SPOKEN)
    page = text_of(played.page(DEV))
    assert (page.count("A clean sheet"), page.count("don’t play with them again"), played.state) == (
        3,
        1,
        scores,
    )
    played.do(ADA, "flag", entry=VERDICT, untrue=False)
    played.do(CLEO, "flag", entry=SPOKEN, untrue=False)
    assert played.page(DEV).count("A clean sheet") == 4


def test_the_story_has_the_chart_the_gallery_and_awards_from_the_log(played):
    page = played.finish().page(ADA, "/story")
    assert (page.count("<polyline"), page.count('class="mark"'), page.count("<figure")) == (4, 1, 8)
    for award in (
        "“sofa” moved its sculptor −2. Dev",
        "Found “sofa” with 0 logged clues. Cleo",
        "saw “kites”. Ada",
    ):
        assert award in text_of(page)


def test_a_game_that_ended_while_sculpting_still_has_a_verification_and_a_story(device):
    party = Party(device).finish()
    assert "Never sealed" in party.page(ADA)
    assert "share the win" in party.page(ADA, "/story")


def test_a_close_guess_that_was_accepted_is_not_doubted(party):
    party.do(BEN, "curse")
    party.do(BEN, "guess", object=2, text="snails")
    party.do(ADA, "verdict", correct=True)
    page = text_of(party.finish().page(CLEO))
    assert ("snails right" in page, "Referee:" in page) == (True, False)
