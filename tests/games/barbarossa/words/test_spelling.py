import pytest

from companion.games.barbarossa.words import spelling
from companion.games.barbarossa.words.spelling import suggestions


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "kat", "cat"),
        ("en", "KAT", "cat"),
        ("en", "elefant", "elephant"),
        ("en", "lighthose", "lighthouse"),
        ("en", "giraf", "giraffe"),
        ("en", "ice creem", "ice cream"),
        ("en", "bycicle", "bicycle"),
        ("de", "Kaze", "Katze"),
        ("de", "Leuchturm", "Leuchtturm"),
        ("de", "moehre", "Möhre"),
        ("de", "Fahrad", "Fahrrad"),
    ],
)
def test_a_misspelled_word_gets_what_was_meant_first(language, typed, meant):
    assert suggestions(typed, language)[0] == meant
    assert len(suggestions(typed, language)) <= 3


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (
            "en",
            "cats harbour theatre T-shirt hedgehog teddybear ukulele aeroplane Brezel kites anvil pyjamas",
        ),
        ("de", "Zahnbürstenhalter Staubsaugerbeutel Geburtstagskerze Straße Kanne katze Hundehütte snail"),
    ],
)
def test_right_words_and_compounds_pass(language, words):
    assert [word for word in words.split() if suggestions(word, language) is not None] == []


def test_nonsense_is_doubted_without_a_suggestion():
    assert suggestions("qxzzvjk" * 5, "de") == ()


def test_a_dictionary_is_loaded_only_when_it_is_needed_and_goes_again(monkeypatch):
    timers = []
    monkeypatch.setattr(spelling, "_dictionaries", {})
    monkeypatch.setattr("threading.Timer.start", lambda timer: timers.append(timer))
    assert suggestions("snail", "en") is None
    assert not spelling._dictionaries
    suggestions("snale", "en")
    assert list(spelling._dictionaries) == ["en"]
    (expiry,) = timers
    expiry.function(*expiry.args)
    assert not spelling._dictionaries
