"""A first evening: the lobby's two questions, five pictures, and a tip for each rule."""

import re

import pytest

from companion.games.barbarossa.presets import PRESETS
from companion.games.barbarossa.settings import Settings
from tests.support.evenings import shares
from tests.support.party import WORDS, Party, barbacan_from_example, ok
from tests.support.records import ADA, BEN, CLEO, DEV, example


def tip(party, seat):
    """Its topic, or None."""
    return next(iter(re.findall(r'data-topic="(\w+)"', party.page(seat))), None)


def choose(party, seat, value):
    assert party.phones[seat].submit("/tips", {"tip": value}).status == 204


def test_the_pictures_are_on_the_table_screen_and_on_each_phone_while_people_sculpt(device):
    party = Party(device)
    party.do(BEN, "seal", words=WORDS[4][BEN])
    assert all("it costs 5 if nobody got it" in party.page(each) for each in (None, BEN, ADA))
    assert 'class="lessons"' not in party.seal().page()


@pytest.mark.parametrize(
    ("turns", "move"), [(True, {"type": "roll", "value": 1}), (False, {"type": "tile", "tile": "jewel"})]
)
def test_the_last_to_seal_is_offered_the_rules_until_the_first_move(device, turns, move):
    def readers():
        return [seat for seat in range(4) if "How to play" in party.page(seat)]

    party = Party(device, settings={"turns": turns}).seal()
    assert readers() == [ADA]
    party.do(ADA, **move)
    assert readers() == []


def test_each_rule_comes_when_it_first_matters_and_goes_when_it_is_past(party):
    assert (tip(party, ADA), tip(party, BEN)) == ("spend", None)
    party.do(ADA, "roll", value=2)
    assert (tip(party, BEN), tip(party, CLEO), tip(party, DEV)) == ("spend", "dragon", "dragon")
    party.do(BEN, "spend", steps=6)
    assert tip(party, BEN) == "question"
    party.do(BEN, "ask", object=5, question="animal")
    assert tip(party, CLEO) == "answer"
    party.do(CLEO, "answer", answer="no")
    party.do(BEN, "guess", object=5, text="hook")
    assert tip(party, CLEO) == "verdict"
    party.do(CLEO, "verdict", correct=True)
    seen = []
    for _ in range(9):
        seen.append(tip(party, DEV))
        party.agree(ADA, "skip_turn")
    assert list(dict.fromkeys(seen)) == ["arrow", "spend", None, "cursed"]
    party.agree(ADA, "set_player", player=BEN, hat=12)
    assert tip(party, ADA) == "cursed"
    for _ in range(4):
        party.agree(ADA, "skip_turn")
    assert tip(party, ADA) is None
    party.agree(ADA, "set_player", player=BEN, hat=13)  # half the way to the star
    assert tip(party, ADA) == "penalty"


@pytest.mark.parametrize("aloud", [True, False])
def test_the_first_guess_is_explained_however_the_no_came(party, aloud):
    party.do(ADA, "roll", value=6)
    if aloud:
        party.do(ADA, "skip")
    else:
        party.do(ADA, "ask", object=3, question="animal")
        party.do(BEN, "answer", answer="no")
    assert tip(party, ADA) == "guess"


def test_during_a_decision_no_tip_is_about_anything_else(party):
    party.do(ADA, "spend", steps=3)
    assert tip(party, ADA) == "dwarf"
    party.do(CLEO, "curse")
    assert tip(party, CLEO) == "cursed"
    party.do(CLEO, "guess", object=3, text="road")
    assert tip(party, BEN) == "verdict"
    party.do(BEN, "verdict", correct=False)
    party.do(CLEO, "curse")
    party.do(CLEO, "guess", object=3, text="lane")
    assert (tip(party, BEN), tip(party, DEV)) == (None, "cursed")  # he has judged before


def test_tips_stay_off_once_switched_off_and_after_a_finished_game_of_the_same_kind(party):
    party.do(ADA, "roll", value=2)
    assert party.phones[BEN].submit("/tips", {"tip": "barbarossa-spend"}).status == 400
    assert tip(party, BEN) == "spend"
    choose(party, BEN, "off")
    assert (tip(party, BEN), tip(party, CLEO)) == (None, "dragon")
    party.finish()
    party.path = "/t/" + ok(party.host.post(f"{party.path}/rematch"))["code"]
    assert tip(party.seal(), ADA) is None
    choose(party, ADA, "on")
    assert tip(party, ADA) == "spend"
    party.do(ADA, "roll", value=2)
    assert [tip(party, each) for each in (BEN, CLEO)] == [None, None]
    party.finish()
    party.path = "/t/" + ok(party.host.post(f"{party.path}/rematch", {"game": "barbacan"}))["code"]
    assert [tip(party, each) for each in (BEN, CLEO)] == [None, "place"]


def test_barbacan_has_tips_too(device):
    record, seen = example("barbacan-two-winners"), set()
    for count in range(2, 70, 6):
        party = barbacan_from_example(device, record, count)
        seen |= {tip(party, seat) for seat in range(len(party.phones))}
    assert seen >= {"place", "move", "square", "barred"}


def test_a_short_game_changes_the_board_only_where_there_is_no_box_and_none_was_set_up(device):
    party = Party(device, settings={"turns": False}, start=False)

    def after(**answer):
        assert party.host.submit(f"{party.path}/settings", answer).status == 200
        settings = party.view()["settings"]
        return settings["minutes"], tuple(settings["tiles"]), settings["star"]

    usual, short = (Settings().tiles, 26), (PRESETS[30]["tiles"], PRESETS[30]["star"])
    assert after(length=30) == (30, *usual)
    assert after(materials="phones") == (30, *short)
    assert after(materials="box") == (30, *usual)
    assert after(materials="clay") == (30, *short)
    assert after(length=0) == (None, *usual)
    after(star=40)
    assert after(length=45) == (45, Settings().tiles, 40)
    assert after(**{"limit[]": " 60"})[0] == 60


@pytest.mark.parametrize("minutes", PRESETS)
@pytest.mark.parametrize("players", [3, 6])
def test_in_the_model_a_preset_is_a_far_better_short_game_than_the_box(minutes, players):
    preset, box = (shares(players, minutes, board, range(20))[0] for board in (PRESETS[minutes], {}))
    assert preset >= 0.8 > box
