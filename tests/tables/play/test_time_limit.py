"""The last lap, and the clock that calls it."""

import random

import pytest

from companion.tables.record import replay_record
from tests.support.bots import barbacan_move
from tests.support.party import WORDS, Party, ok, text_of
from tests.support.positions import Barbarossa
from tests.support.records import ADA, BEN, CLEO, DEV, Referee

MINUTE = 60_000
pytestmark = pytest.mark.usefixtures("lasting_presence")


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("key", ["barbarossa", "barbacan"])
def test_after_a_last_lap_everyone_has_had_as_many_turns(key, seed):
    rng = random.Random(seed)
    players = rng.randint(3, 6)
    game, turns, called_after = Referee(key, players), [], rng.randrange(40)
    if key == "barbacan":
        game.do(None, "lot", first=rng.randrange(players))
    for seat in rng.sample(range(players), players) if key == "barbarossa" else ():
        game.do(seat, "seal", words=WORDS[players][seat])
    while game["phase"] != "over":
        if len(turns) == called_after:
            game.do(None, "last_lap")
        turns.append(game["turn"])
        kind, fields = barbacan_move(game.state, rng) if key == "barbacan" else ("skip_turn", {})
        game.do(game["turn"], kind, **fields)
    assert 0 < len(turns) - called_after <= players
    if key == "barbarossa" or len(turns) <= 24:  # with five, Barbacan's placing ends in mid-lap
        assert len(turns) % players == 0
    assert (turns[-1] + 1) % players == turns[0]


def test_the_end_waits_for_a_curse_under_way_and_passes_over_those_who_are_away():
    game = Barbarossa().do(ADA, "roll", value=1).do(BEN, "last_lap").do(DEV, "leave")
    assert game.refusal(BEN, "last_lap") == "already_last_lap"
    game.do(BEN, "roll", value=1).do(ADA, "curse").do(CLEO, "leave")
    game.do(ADA, "guess", object=3, text="road")
    assert game["phase"] != "over"
    game.do(BEN, "verdict", correct=True)
    assert (game.state.ending.cause, game["objects"][2]["arrows"]) == ("last_lap", [ADA])


@pytest.fixture
def timed(device):
    """Ten minutes, and Ada is looking."""
    party = Party(device, settings={"minutes": 10})
    party.arrive(party.phones[ADA])
    return party


def after(party, clock, minutes):
    clock.now += int(minutes * MINUTE)
    view = party.view()
    return view["seconds_left"], view["last_lap"]


def test_the_clock_counts_sculpting_and_the_record_replays_without_it(timed, clock):
    assert "Try to seal within 2 minutes." in timed.page(ADA)
    assert after(timed, clock, 3) == (420, False)
    assert all(each in timed.page(ADA) for each in ("7 min left", "Time to seal"))
    timed.seal().do(ADA, "roll", value=1)
    assert (after(timed, clock, 6.9), after(timed, clock, 0.1)) == ((6, False), (0, True))
    assert "Last lap: Dev’s turn ends the game." in text_of(timed.page())
    for seat in (BEN, CLEO, DEV):
        timed.do(seat, "roll", value=1)
    summary = timed.do(ADA, "reveal", all=True)["state"]
    record = ok(timed.host.get(f"{timed.path}/record"))
    assert {"seat": None, "type": "last_lap", "by": "referee", "at": clock.now} in record["actions"]
    bare = [{key: value for key, value in each.items() if key != "at"} for each in record["actions"]]
    _, timeline = replay_record(record | {"actions": bare})
    assert timeline.game.summary(timeline.state, None) == summary


def test_the_last_laps_tip_is_for_those_who_are_not_on_turn(timed, clock):
    def told():
        return [seat for seat in range(4) if 'data-topic="last_curses"' in timed.page(seat)]

    timed.seal().do(ADA, "curse")
    timed.do(ADA, "guess", object=3, text="Straße")  # so that no other tip is due on her turn
    assert told() == []
    after(timed, clock, 10)
    assert told() == [BEN, CLEO, DEV]
    timed.do(ADA, "roll", value=1)
    assert told() == [ADA, CLEO, DEV]


def test_time_that_runs_out_while_people_sculpt_leaves_everyone_one_turn(timed, clock):
    assert after(timed, clock, 60) == (0, True)
    timed.seal()
    assert [timed.do(seat, "roll", value=1)["state"]["phase"] for seat in range(4)] == ["move"] * 3 + ["over"]


def test_the_clock_survives_a_restart_and_stands_while_nobody_is_there(timed, clock, make_app):
    after(timed, clock, 4)
    assert timed.phones[ADA].post(f"{timed.path}/away").status == 204
    assert (after(timed, clock, 90), after(timed, clock, 1)) == ((360, False), (300, False))
    clock.now += 600 * MINUTE
    app = make_app()
    for each in (timed.host, *timed.phones):
        each.use(app)
    timed.arrive(timed.phones[BEN])
    assert (after(timed, clock, 0), after(timed, clock, 5)) == ((300, False), (0, True))


def test_an_undo_takes_back_the_move_and_not_the_last_lap(timed, clock):
    timed.seal().do(ADA, "spend", steps=1)
    after(timed, clock, 10)
    view = timed.do(ADA, "undo")
    assert (view["state"]["turn"], view["last_lap"], view["requests"]) == (ADA, True, [])


def test_the_table_adds_ten_minutes_even_in_the_last_lap(timed, clock):
    timed.seal()
    after(timed, clock, 25)
    assert timed.do(BEN, "more_time")["last_lap"]
    timed.do(CLEO, "more_time")
    assert (after(timed, clock, 0), after(timed, clock, 9)) == ((600, False), (60, False))
    assert timed.agree(ADA, "undo")["last_lap"]


@pytest.mark.parametrize("game", ["barbarossa", "barbacan"])
def test_without_a_limit_the_menu_offers_a_last_lap_beside_the_end(device, game):
    party = Party(device, game)
    assert "/panel/ending" in party.page(ADA, "/panel/menu")
    assert all(f"type={each}" in party.page(ADA, "/panel/ending") for each in ("last_lap", "end"))
    assert party.send(ADA, "more_time").refusal == (409, "no_time_limit")
    assert not party.do(ADA, "last_lap")["last_lap"]
    assert ok(party.answer_request(BEN))["last_lap"]
    for minutes in (4, 241):
        assert device().post("/tables", {"game": game, "settings": {"minutes": minutes}}).status == 400


def test_barbacan_ends_on_time_and_is_ranked(device, clock):
    party = Party(device, "barbacan", 2, {"minutes": 5})
    party.arrive(party.host)
    party.agree(ADA, "place_rest")
    after(party, clock, 5)
    for _ in range(2):
        origin, targets = next(iter(party.view(turn := party.state["turn"])["details"]["moves"].items()))
        party.do(turn, "move", **{"from": origin, "to": targets[0]})
    assert (party.state["phase"], party.state["ranking"]) == ("over", [[0, 1]])
    assert all("Time ran out" in party.page(seat) for seat in (ADA, BEN, None))
