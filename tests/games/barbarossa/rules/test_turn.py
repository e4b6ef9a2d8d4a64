import pytest

from tests.support.positions import DRAGON, DWARF, JEWEL, QUESTION, Barbarossa
from tests.support.records import ADA, BEN, CLEO, DEV


def test_turns_pass_clockwise_and_only_the_player_on_turn_moves():
    game = Barbarossa()
    assert game.refusal(BEN, "roll", value=1) == "not_your_turn"
    for seat in (ADA, BEN, CLEO, DEV):
        game.do(seat, "roll", value=JEWEL)
    assert game["turn"] == ADA


def test_spending_moves_that_many_tiles_but_no_more_than_you_hold():
    game = Barbarossa()
    assert game.refusal(ADA, "spend", steps=13) == "too_few_elfstones"
    assert game.refusal(ADA, "spend", steps=0) == "number_too_small"
    game.do(ADA, "spend", steps=9)
    assert (game.each("elfstones")[ADA], game.each("tile")[ADA], game["phase"]) == (3, 3, "letter")


@pytest.mark.parametrize("value", [0, 7, 2.5, "3", True])
def test_a_die_shows_one_to_six(value):
    assert Barbarossa().refusal(ADA, "roll", value=value)


def test_a_jewel_gives_one_elfstone_up_to_thirteen():
    game = Barbarossa()
    for value in (JEWEL, 3):
        for seat in range(4):
            game.do(seat, "roll", value=value)
        assert game.each("elfstones") == [13] * 4


def test_the_dragon_moves_every_other_hat_one_and_the_ghost_two():
    game = Barbarossa(tiles=["question", "ghost", "dragon", "dwarf"]).do(ADA, "roll", value=DRAGON)
    assert game.each("hat") == [0, 1, 1, 1]
    assert game.do(BEN, "roll", value=1).each("hat") == [2, 1, 3, 3]


def test_the_dwarf_gives_one_letter_that_only_asker_and_sculptor_see():
    game = Barbarossa().do(ADA, "roll", value=DWARF)
    assert game.refusal(ADA, "letter", object=1, position=1) == "own_object"
    assert game.refusal(ADA, "guess", object=4, text="kite") == "wrong_phase"
    game.do(ADA, "letter", object=4, position=-1)
    letter = {"seat": ADA, "object": 4, "position": -1, "letter": "E"}
    assert [game.summary(reader)["letters"] for reader in (ADA, BEN, CLEO, None)] == [
        [letter],
        [letter],
        [],
        [],
    ]
    assert game["turn"] == BEN


def test_a_letter_past_the_end_uses_up_the_request():
    game = Barbarossa().do(ADA, "roll", value=DWARF).do(ADA, "letter", object=4, position=5)
    assert (game["letters"][0]["letter"], game["turn"]) == (None, BEN)


@pytest.mark.parametrize("position", [0, 41, -41])
def test_positions_run_to_forty_from_either_end(position):
    game = Barbarossa().do(ADA, "roll", value=DWARF)
    assert game.refusal(ADA, "letter", object=4, position=position) == "bad_position"


def test_round_one_lasts_until_a_no_and_has_no_guess():
    game = Barbarossa().in_round(1).do(ADA, "ask", object=3)
    assert game.refusal(ADA, "guess", object=3, text="x") == "wrong_phase"
    for answer in ("yes", "possibly", "unknown"):
        assert game.do(BEN, "answer", answer=answer)["phase"] == "round1"
    assert game.do(BEN, "answer", answer="no")["phase"] == "round2"


def test_the_next_no_ends_the_turn():
    game = Barbarossa().in_round(2).do(ADA, "ask", object=5).do(CLEO, "answer", answer="no")
    assert (game["phase"], game["turn"]) == ("move", BEN)


def test_only_the_subjects_sculptor_answers():
    game = Barbarossa().in_round(1)
    assert game.refusal(BEN, "answer", answer="yes") == "no_question"
    assert game.do(ADA, "ask", object=3).refusal(CLEO, "answer", answer="yes") == "not_the_sculptor"


@pytest.mark.parametrize(("seat", "type", "fields"), [(BEN, "answer", {"answer": "no"}), (ADA, "skip", {})])
def test_a_no_or_a_skip_clears_the_subject(seat, type, fields):
    game = Barbarossa().in_round(1).do(ADA, "ask", object=3).do(seat, type, **fields)
    assert game.refusal(BEN, "answer", answer="yes") == "no_question"


def test_the_subject_is_cleared_when_its_object_closes():
    game = Barbarossa().in_round(1).do(ADA, "ask", object=3).solve(CLEO, 3)
    assert game.refusal(BEN, "answer", answer="yes") is None
    assert game.solve(DEV, 3).refusal(BEN, "answer", answer="yes") == "no_question"


def test_a_typed_question_belongs_to_the_first_answer_only():
    game = Barbarossa().in_round(1).do(ADA, "ask", object=3, text=" Is it  long? ")
    game.do(BEN, "answer", answer="yes").do(BEN, "answer", answer="yes")
    assert [each.text for each in game.state.answers] == ["Is it long?", None]


def test_skip_ends_round_one_only_and_pass_ends_any_tile():
    assert Barbarossa().in_round(2).refusal(ADA, "skip") == "wrong_phase"
    assert Barbarossa().refusal(ADA, "pass") == "wrong_phase"
    for game in (
        Barbarossa().in_round(1),
        Barbarossa().in_round(2),
        Barbarossa().do(ADA, "roll", value=DWARF),
    ):
        assert game.do(ADA, "pass")["turn"] == BEN


@pytest.mark.parametrize("correct", [True, False])
def test_the_guess_ends_the_turn_right_or_wrong_once_it_has_a_verdict(correct):
    game = Barbarossa().in_round(2).do(ADA, "guess", object=7, text="couch", again=True)
    assert (game["phase"], game.refusal(ADA, "pass")) == ("round2", "verdict_due")
    assert game.refusal(BEN, "verdict", correct=True) == "not_the_sculptor"
    assert game.do(DEV, "verdict", correct=correct)["turn"] == BEN


def test_an_object_is_open_unless_yours_solved_or_already_guessed_by_you():
    game = Barbarossa().solve(ADA, 3).solve(BEN, 5).solve(DEV, 5).solve(BEN, 7).in_round(1)
    refusals = [game.refusal(ADA, "ask", object=number) for number in (1, 3, 5, 7, 9)]
    assert refusals == ["own_object", "already_guessed", "object_solved", None, "no_such_object"]


def ada_has_solved(numbers):
    game = Barbarossa(star=99)
    for number in numbers:
        game.solve(ADA, number)
    return game


@pytest.mark.parametrize("value", [DWARF, QUESTION])
def test_with_nothing_open_the_tile_ends_at_once(value):
    assert ada_has_solved(range(3, 9)).do(ADA, "roll", value=value)["turn"] == BEN


def test_with_nothing_left_open_the_tile_ends_even_during_a_curse():
    game = ada_has_solved(range(3, 8)).solve(BEN, 8).in_round(1)
    game.do(CLEO, "curse").do(CLEO, "guess", object=8, text="T-shirt", again=True)
    assert (game["turn"], game["phase"], game["curse"]) == (BEN, "move", CLEO)
