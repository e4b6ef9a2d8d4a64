"""One person cannot open the words, nobody gains by coming and going, and the table is never stuck."""

import pytest

from companion.tables.table import World
from tests.support.local import Local
from tests.support.party import Party, ok, text_of
from tests.support.positions import Barbarossa
from tests.support.records import ADA, BEN, CLEO, DEV

MINUTE, HOUR = 60_000, 3_600_000


def put_out(party, clock):
    for other in (BEN, CLEO, DEV):
        clock.now += 31_000
        party.do(ADA, "leave", player=other)
    party.do(ADA, "end")


def outwait(party, clock):
    party.arrive(*party.phones)
    for other in (BEN, CLEO, DEV):
        party.do(ADA, "leave", player=other)
        clock.now += MINUTE
    party.do(ADA, "end")


def dragons(seat):
    def until_over(party, clock):
        while party.state["phase"] != "over":
            party.do(ADA, "tile", tile="dragon", **{"for": seat})

    return until_over


def rolls_for_all(party, clock):
    while (state := party.state)["phase"] != "over":
        party.do(ADA, "roll", value=1, **{"for": state["turn"]})


WAYS = [(True, put_out), (False, put_out), (True, outwait), (True, rolls_for_all)]
WAYS += [(False, dragons(BEN)), (False, dragons(ADA))]


@pytest.fixture(params=WAYS, ids=lambda way: f"{way[1].__name__}-{way[0]}")
def ended_alone(request, device, clock, lasting_presence):
    turns, end_it = request.param
    party = Party(
        device, settings={"turns": turns, "star": 10, "tiles": ["question", *["dragon"] * 7]}
    ).seal()
    end_it(party, clock)
    assert [each["type"] for each in party.do(ADA, "reveal")["requests"]] == ["reveal"]
    return party


def is_open(party):
    return party.phones[ADA].get(f"{party.path}/record").status == 200


def test_whoever_has_ended_the_game_alone_needs_a_second_person_for_the_words(ended_alone):
    party = ended_alone
    assert party.answer_request(ADA).status == 403 and not is_open(party)
    assert "Ada asks to reveal the words" in text_of(party.page(BEN))
    ok(party.answer_request(BEN))
    assert is_open(party)


def test_or_an_hour_without_a_no(ended_alone, clock):
    party = ended_alone
    clock.now += HOUR - 1
    ok(party.answer_request(CLEO, approve=False))
    clock.now += HOUR
    party.do(ADA, "reveal")
    clock.now += HOUR - 1
    assert not is_open(party)
    clock.now += 1
    assert is_open(party)


def test_the_laptop_may_agree_to_the_reveal_and_a_stranger_may_not(party, clock, app):
    put_out(party, clock)
    answer = {"request": party.do(ADA, "reveal")["requests"][0]["request"], "approve": True}
    assert Local(app).post(f"{party.path}/requests", answer).status == 403
    assert "approve=true" in party.page(None)
    ok(party.host.post(f"{party.path}/requests", answer))
    assert is_open(party)


def test_whoever_has_put_the_others_out_sets_no_score_until_one_is_back(party, clock):
    for other in (BEN, CLEO, DEV):
        clock.now += 31_000
        party.do(ADA, "leave", player=other)
    assert party.do(ADA, "set_player", player=ADA, hat=25)["state"]["players"][ADA]["hat"] == 0
    party.do(BEN, "return")
    assert ok(party.answer_request(BEN))["state"]["players"][ADA]["hat"] == 25


def test_after_an_ending_that_another_has_had_a_hand_in_the_reveal_is_at_once(party):
    party.do(ADA, "roll", value=1)
    party.do(ADA, "roll", value=1, **{"for": BEN})
    party.agree(ADA, "end")
    assert party.do(ADA, "reveal")["details"]["revealed"]


@pytest.mark.parametrize("action", [{"type": "leave", "player": BEN}, {"type": "skip_turn"}], ids=str)
def test_a_request_that_keeps_the_game_moving_holds_after_a_minute_without_a_no(
    device, clock, lasting_presence, make_app, action
):
    party = Party(device, players=3, sharing={CLEO: ADA}).seal()
    party.do(ADA, "roll", value=1)
    party.arrive(party.phones[BEN])
    party.do(ADA, **action)
    clock.now += 20_000
    assert "it holds in 40 s" in party.page(BEN)
    restarted = make_app()
    for each in (party.host, *party.phones):
        each.use(restarted)
    assert party.state["turn"] == BEN
    clock.now += 40_000
    assert (party.state["turn"], party.view()["requests"]) == (CLEO, [])


def test_a_no_stops_the_countdown_and_a_score_never_changes_by_itself(party, clock):
    party.do(ADA, "set_player", player=ADA, hat=9)
    party.do(BEN, "skip_turn")
    ok(party.answer_request(ADA, approve=False))
    before = party.state
    clock.now += 2 * HOUR
    assert party.state == before


@pytest.mark.parametrize("jump", [-HOUR, HOUR])
def test_setting_the_laptops_clock_moves_no_limit_stall_or_countdown(make_app, clock, jump):
    start = clock.now
    app = make_app(world=World(lambda: clock.now, lambda count: 0, steady=lambda: start))
    party = Party(lambda: Local(app), settings={"minutes": 30}).seal()
    party.arrive(party.phones[ADA])
    clock.now += jump
    party.do(BEN, "skip_turn")
    clock.now += jump
    view = party.do(ADA, "leave", player=CLEO)
    assert (view["seconds_left"], len(view["requests"])) == (1800, 2)


def test_a_sculptor_who_steps_out_takes_the_strip_and_the_penalties_but_no_dragon():
    def hats(steps_out):
        game = Barbarossa(words={BEN: ["snail", "kite"]}).do(CLEO, "curse")
        game.do(CLEO, "guess", object=3, text="slug")
        if steps_out:
            game.do(BEN, "leave")
        game.do(BEN, "verdict", correct=True)
        return [each["hat"] for each in game.do(ADA, "end")["players"]]

    assert hats(steps_out=True) == hats(steps_out=False)
    game = Barbarossa().do(BEN, "leave").do(ADA, "roll", value=2)
    assert [each["hat"] for each in game["players"]] == [0, 0, 1, 1]


def test_leaving_and_returning_passes_no_move(party):
    party.do(ADA, "leave")
    assert party.do(ADA, "return")["state"]["turn"] == ADA
    party.do(ADA, "leave")
    party.do(BEN, "roll", value=1)
    assert party.do(ADA, "return")["state"]["turn"] == CLEO


def test_a_leaver_is_listed_last_and_has_no_best_score(party):
    party.agree(ADA, "place_arrow", player=BEN, object=5)
    party.agree(ADA, "set_player", player=DEV, hat=20)
    party.do(DEV, "leave")
    places = text_of(party.finish().page(ADA).partition('id="reckoning"')[2].partition("</ol>")[0])
    assert places.index("Dev") > max(places.index(name) for name in ("Ada", "Ben", "Cleo"))
    regulars = ok(party.host.get("/standings"))["regulars"]["barbarossa"]
    assert [each["name"] for each in regulars if each["best_score"] is None] == ["Dev"]
    assert party.host.get("/standings.csv").status == 200


def test_a_game_without_an_arrow_has_no_winner_in_past_games(party):
    assert "No winner" in party.finish().host.get("/games", accept="text/html").text


@pytest.mark.parametrize("emoji", ["🐌", " ❤️", "👩🏽‍🚀", " 🇩🇪", " 1️⃣", "🐌."])
def test_an_emoji_is_no_letter(emoji):
    game = Barbarossa(words={BEN: [f"snail{emoji}", "heart"]}).do(CLEO, "curse")
    assert game.do(CLEO, "letter", object=3, position=-1)["letters"][0]["letter"] == "L"
    game.do(DEV, "curse").do(DEV, "guess", object=4, text=f"heart{emoji}")
    assert game["objects"][3]["arrows"] == [DEV]
