import pytest

from companion.games.barbarossa.rules.lots import roll_off
from companion.games.refusals import Refusal
from tests.support.party import WORDS
from tests.support.positions import Barbarossa
from tests.support.records import ADA, BEN, CLEO, DEV, Referee


@pytest.mark.parametrize(
    ("players", "owners"), [(3, [0, 0, 0, 1, 1, 1, 2, 2, 2]), (4, [0, 0, 1, 1, 2, 2, 3, 3])]
)
def test_three_players_sculpt_three_objects_each_and_four_sculpt_two(players, owners):
    objects = Referee("barbarossa", players)["objects"]
    assert objects == [{"number": n, "owner": owner, "arrows": []} for n, owner in enumerate(owners, 1)]


def test_two_are_too_few():
    with pytest.raises(Refusal, match="wrong_player_count"):
        Referee("barbarossa", 2)


def test_each_starts_on_s_with_twelve_elfstones_and_three_tokens():
    game = Referee("barbarossa", 3)
    assert game["players"][BEN] == {
        "name": "Ben",
        "hat": 0,
        "elfstones": 12,
        "curses": 3,
        "tile": 0,
        "away": False,
    }
    assert (game["phase"], game["turn"]) == ("sculpting", None)


def test_the_last_to_seal_begins_and_sealing_again_does_not_change_that():
    game = Referee("barbarossa", 3)
    for seat in (CLEO, ADA, CLEO, BEN, ADA):
        game.do(seat, "seal", words=WORDS[3][seat])
    assert (game["phase"], game["turn"]) == ("move", BEN)


def test_nothing_is_played_before_all_have_sealed():
    game = Referee("barbarossa", 4).do(ADA, "seal", words=["a", "b"])
    assert game.refusal(ADA, "roll", value=1) == game.refusal(ADA, "curse") == "still_sculpting"


@pytest.mark.parametrize(("type", "fields"), [("roll", {"value": 1}), ("spend", {"steps": 1}), ("curse", {})])
def test_words_are_fixed_by_the_first_roll_spend_or_curse(type, fields):
    game = Barbarossa()
    assert game.refusal(BEN, "seal", words=["a", "b"]) is None
    assert game.do(ADA, type, **fields).refusal(BEN, "seal", words=["a", "b"]) == "words_locked"


def test_one_word_is_sealed_for_each_object():
    assert Barbarossa().refusal(ADA, "seal", words=["one"]) == "wrong_word_count"


def test_equal_words_are_allowed():
    assert Barbarossa().refusal(ADA, "seal", words=["kite", "kite"]) is None


def test_with_first_player_roll_the_referees_lot_decides():
    game = Barbarossa(first_player="roll")
    assert game.refusal(ADA, "roll", value=1) == "lot_due"
    assert game.refusal(ADA, "lot", first=ADA) == "referee_only"
    assert game.do(None, "lot", first=DEV)["turn"] == DEV
    assert game.refusal(None, "lot", first=ADA) == "no_lot_due"


def test_the_highest_roll_wins_and_ties_roll_again():
    dice = iter([5, 2, 5, 1, 4])
    lot = roll_off((ADA, BEN, CLEO), lambda sides: next(dice) - 1)
    assert lot.first == CLEO
    assert [roll["seat"] for roll in lot.rolls] == [ADA, BEN, CLEO, ADA, CLEO]


@pytest.mark.parametrize(
    "settings",
    [
        {"tiles": ["jewel", "question", "dragon", "dwarf"]},
        {"tiles": ["question"] * 3},
        {"tiles": ["question"] * 13},
        {"tiles": ["question", "troll", "jewel", "jewel"]},
        {"star": 9},
        {"star": 100},
        {"star": "26"},
        {"behind": -1},
        {"behind": 21},
        {"first_player": "oldest"},
        {"stars": 26},
    ],
)
def test_settings_outside_their_range_are_refused_by_name(settings):
    with pytest.raises(Refusal) as refused:
        Referee("barbarossa", 4, **settings)
    assert refused.value.field.startswith(next(iter(settings)))
