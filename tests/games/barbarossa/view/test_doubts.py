import pytest

from companion.games.barbarossa.view.summary import details
from tests.support.honest_answers import plain_lies, true_answers
from tests.support.positions import Barbarossa
from tests.support.records import ADA, BEN, CLEO


def doubted(word, *exchanges, language=None):
    """For each (key or text, answer) about Ben's word, the reason for doubting it, or None."""
    game, entries = Barbarossa(words={BEN: [word, "x"]}), []
    game.do(BEN, "seal", words=[word, "x"], language=language)
    for asked, answer in exchanges:
        while game["turn"] != ADA or game["phase"] != "move":
            game.do(ADA, "skip_turn")
        game.do(ADA, "set_player", player=ADA, tile=5).do(ADA, "roll", value=1)
        game.do(ADA, "ask", object=3, **{"question" if asked.isidentifier() else "text": asked})
        entries.append(len(game.do(BEN, "answer", answer=answer).timeline.entries))
    assert details(game.do(ADA, "end").state, BEN, "en", set())["doubts"] == []
    scores = game["players"]
    found = {
        each["entry"]: each["reason"]
        for each in details(game.do(CLEO, "reveal").state, None, "en", set())["doubts"]
    }
    assert game["players"] == scores
    return [found.get(entry) for entry in entries]


def test_a_plain_lie_about_a_known_word_is_doubted_and_the_truth_beside_it_is_not():
    said = [("animal", "yes"), ("animal", "no"), ("plant", "yes"), ("edible", "no")]
    assert doubted("carrot", *said) == ["untrue", None, None, "untrue"]


@pytest.mark.parametrize("answer", ["possibly", "unknown"])
def test_a_hedged_answer_is_never_doubted(answer):
    assert doubted("carrot", ("animal", answer), ("edible", answer), ("edible", "yes")) == [None] * 3


@pytest.mark.parametrize("answer", ["yes", "no"])
@pytest.mark.parametrize(("word", "question"), [("pig", "edible"), ("mouse", "animal"), ("Quux", "animal")])
def test_nor_is_an_arguable_label_a_second_meaning_or_an_unknown_word(word, question, answer):
    assert doubted(word, (question, answer)) == [None]


@pytest.mark.parametrize(
    "said",
    [
        [("edible", "yes"), ("edible", "no")],
        [("animal", "yes"), ("plant", "yes")],
        [("man_made", "no"), ("vehicle", "yes")],
        [("living", "yes"), ("instrument", "yes")],
        [("Is it blue?", "yes"), ("is it  BLUE", "no")],
        [("Ist es ein Tier?", "yes"), ("animal", "no")],
    ],
)
def test_two_answers_that_cannot_both_be_true_are_doubted_for_any_word(said):
    assert doubted("Quux", *said, ("soft", "no")) == ["contradiction", "contradiction", None]


def test_two_answers_that_fit_only_different_meanings_of_a_word_contradict_each_other():
    assert doubted("crane", ("bird", "yes"), ("animal", "no")) == ["contradiction"] * 2
    assert doubted("mouse", ("living", "yes"), ("man_made", "yes")) == ["contradiction"] * 2


@pytest.mark.parametrize(
    ("word", "language", "said", "reason"),
    [
        ("boot", "en", ("vehicle", "yes"), "untrue"),
        ("Boot", "de", ("vehicle", "yes"), None),
        ("hut", "en", ("worn", "yes"), "untrue"),
        ("hummer", "en", ("animal", "no"), None),
        ("hummer", "de", ("animal", "no"), "untrue"),
        ("Katze", "en", ("animal", "no"), "untrue"),
        ("Mutter", "de", ("person", "yes"), None),
    ],
)
def test_a_word_is_read_first_in_the_language_in_which_it_was_sealed(word, language, said, reason):
    assert doubted(word, said, language=language) == [reason]


def test_an_arguable_question_still_cannot_have_both_answers():
    assert doubted("pig", ("edible", "yes"), ("edible", "no")) == ["contradiction"] * 2


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("Quux", [("animal", "no"), ("plant", "no")]),
        ("Quux", [("animal", "no"), ("mammal", "yes")]),
        ("Quux", [("Is it blue?", "yes"), ("Is it red?", "no")]),
        ("Quux", [("Is it 1.5 m?", "yes"), ("Is it 15 m?", "no")]),
        ("Gummibärchen", [("animal", "yes"), ("man_made", "yes")]),
        ("Gummibärchen", [("animal", "yes"), ("living", "no")]),
        ("Quietscheente", [("bird", "yes"), ("plastic", "yes")]),
        ("glasses", [("container", "yes"), ("worn", "no")]),
        ("fish", [("living", "no"), ("edible", "yes")]),
        ("Pony", [("animal", "no"), ("body_part", "yes")]),
        ("teddy", [("animal", "yes"), ("man_made", "yes")]),
        ("lion", [("Is it a cat?", "yes"), ("Is it a house cat?", "no")]),
    ],
)
def test_answers_that_can_both_be_true_are_not(word, said):
    assert doubted(word, *said) == [None, None]


def test_the_referee_doubts_over_90_percent_of_plain_lies_and_under_1_percent_of_true_answers():
    lies = plain_lies()
    assert lies.doubted > 0.9 * lies.of > 1000
    assert all(each.doubted < 0.01 * each.of for each in (true_answers(), true_answers(known=False)))
