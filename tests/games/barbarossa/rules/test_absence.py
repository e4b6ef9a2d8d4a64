import json
import random

import pytest

from companion.games.barbarossa.rules.absence import answer_for_absent
from companion.games.catalog import GAMES
from companion.tables.record import replay, write_record
from tests.support.bots import barbarossa_attempts
from tests.support.party import WORDS
from tests.support.positions import DRAGON, JEWEL, Barbarossa
from tests.support.records import ADA, BEN, CAST, CLEO, DEV, Referee


def sculpting(*sealed, players=4, **settings):
    game = Referee("barbarossa", players, **settings)
    for seat in sealed:
        game.do(seat, "seal", words=WORDS[players][seat])
    return game


def test_an_away_player_has_no_turn_no_curse_and_a_hat_that_only_the_strip_moves():
    game = Barbarossa().do(BEN, "leave").do(ADA, "roll", value=DRAGON).solve(DEV, 3)
    assert (game["turn"], game.each("hat"), game.each("away")) == (
        CLEO,
        [0, -2, 1, 6],
        [False, True, False, False],
    )
    assert game.refusal(BEN, "curse") == "sitting_out"
    assert game.refusal(ADA, "place_arrow", player=BEN, object=1) == "not_open_to"
    game.do(BEN, "return")
    for seat in (CLEO, DEV, ADA):
        game.do(seat, "roll", value=JEWEL if seat != ADA else 2)
    assert game["turn"] == BEN


@pytest.mark.parametrize(("rules", "hat", "points"), [(3, 3, -2), (4, -2, -7)])
def test_whoever_is_away_at_the_end_cannot_win_and_since_rules_4_takes_the_penalties(
    monkeypatch, rules, hat, points
):
    monkeypatch.setattr(type(GAMES["barbarossa"]), "newest_rules", rules)
    game = Barbarossa().solve(BEN, 1).solve(CLEO, 3).do(BEN, "leave").solve(DEV, 4).do(ADA, "end")
    assert (game.each("hat"), game["winners"]) == ([-9, hat, -5, -5], [CLEO, DEV])
    assert game.game.result(game.state, BEN).riddle_points == points


def test_leaving_ends_ones_turn_curse_and_guess():
    game = Barbarossa().in_round(1).do(ADA, "curse").do(ADA, "guess", object=3, text="road").do(CLEO, "curse")
    game.do(DEV, "leave", player=ADA)
    assert (game["turn"], game["phase"], game["curse"], game.state.guess) == (BEN, "move", CLEO, None)


def test_leaving_twice_returning_unasked_and_a_seat_that_is_not_there_are_refused():
    game = Barbarossa().do(BEN, "leave")
    assert [game.refusal(BEN, "leave"), game.refusal(ADA, "return")] == ["player_away", "not_away"]
    assert game.refusal(ADA, "leave", player=4) == "no_such_seat"
    assert game.do(ADA, "end").refusal(BEN, "return") == "game_over"


def test_play_begins_without_the_late_one_who_seals_meanwhile_and_then_takes_turns():
    game = sculpting(BEN, DEV, ADA).do(ADA, "leave", player=CLEO)
    assert (game["phase"], game["turn"]) == ("move", ADA)
    game.do(ADA, "roll", value=6)
    for type, fields in (("ask", {}), ("recall", {"question": "animal", "answer": "no"})):
        assert game.refusal(ADA, type, object=5, **fields) == "object_closed"
    assert game.refusal(CLEO, "seal", words=["a", "b"]) == "sitting_out"
    game.do(CLEO, "return").do(ADA, "pass")
    assert game.refusal(CLEO, "curse") == "sitting_out"
    assert game.refusal(CLEO, "respell", object=5, word="a") == "object_closed"
    game.do(CLEO, "seal", words=["a", "b"]).do(BEN, "roll", value=JEWEL)
    assert (game["turn"], game.refusal(CLEO, "seal", words=["c", "d"])) == (CLEO, "words_locked")
    assert game.do(ADA, "curse").do(ADA, "guess", object=5, text="a").state.arrows == 1


def test_closed_objects_cost_nothing_and_have_no_page_in_the_finale():
    game = sculpting(BEN, DEV, CLEO).do(ADA, "leave").do(ADA, "return").do(BEN, "end").do(BEN, "reveal")
    assert (game["players"][ADA]["hat"], game["winners"], game.state.uncovered) == (0, [BEN, CLEO, DEV], 3)


def test_someone_who_is_back_before_play_has_begun_is_waited_for_again():
    game = sculpting(BEN).do(ADA, "leave")
    assert game.timeline.status.waiting == (CLEO, DEV)
    assert game.do(ADA, "return").timeline.status.waiting == (ADA, CLEO, DEV)


def test_the_die_decides_who_begins_among_those_who_are_there():
    assert sculpting(ADA, BEN, DEV, first_player="roll").do(CLEO, "leave").state.roll_off == (ADA, BEN, DEV)


def test_while_someone_is_away_the_game_ends_when_nobody_there_has_an_open_object():
    game = sculpting(ADA, BEN).do(CLEO, "leave").do(DEV, "leave")
    for seat, number in ((ADA, 3), (ADA, 4), (BEN, 1), (BEN, 2)):
        assert game["phase"] != "over"
        game.do(DEV, "place_arrow", player=seat, object=number)
    assert game.state.ending.cause == "nothing_open"


@pytest.mark.parametrize("seed", range(12))
def test_with_people_coming_and_going_at_any_moment_the_game_goes_on_and_replays(seed):
    rng, players = random.Random(seed), 3 + seed % 4
    game = Referee("barbarossa", players, star=15, first_player=rng.choice(["roll", "last_sculptor"]))
    while game["phase"] != "over":
        before = game.state
        legal = [(s, t, f) for s, t, f in barbarossa_attempts(before, rng) if not game.refusal(s, t, **f)]
        legal = [each for each in legal if each[0] not in before.away]
        if due := answer_for_absent(before):
            fields = due[1].dump()
            legal = [(due[0], fields.pop("type"), {**fields, "by": "referee"})]
        elif not before.roll_off and (rng.random() < 0.15 or not game.timeline.status.waiting):
            seat = rng.randrange(players)
            legal = [(seat, "return" if seat in before.away else "leave", {})]
        else:
            assert any(seat in {*game.timeline.status.waiting, None} for seat, _, _ in legal)
        seat, type, fields = rng.choice(legal)
        after = game.do(seat, type, **fields).state
        if after.arrows == before.arrows and not after.ending:
            assert all(after.players[each].hat == before.players[each].hat for each in after.away)
        assert after.away.isdisjoint([after.turn, *(claim.seat for claim in after.cursers), *game["winners"]])
    actions = json.loads(json.dumps(write_record(game.timeline, CAST, game.state.settings)["actions"]))
    replayed = replay(game.game, CAST[:players], game.state.settings, actions, rules=4)
    assert game.game.summary(replayed.state, "referee") == game.summary()
