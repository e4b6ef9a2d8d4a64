"""Computer seats at a table, with Barbacan as the game."""

import sqlite3
import threading
import time
from contextlib import closing
from random import Random

import pytest

from companion.games.barbacan.game import Barbacan
from companion.games.barbacan.state import Stone
from companion.games.computers import LEVELS, Mind
from companion.tables.record import replay_record
from companion.web.services import services_of
from tests.support.computer_games import play, spar
from tests.support.party import Party, ok, text_of
from tests.support.records import ADA, BEN, Referee
from tests.support.server import wait_until
from tests.support.sparring import PARTNERS


def with_computers(device, people, *levels, start=True, **settings):
    party = Party(device, "barbacan", people, {"pace": 0, **settings}, start=False)
    for level in levels:
        ok(party.host.post(f"{party.path}/seats", {"change": "computer", "level": level}))
    if start:
        ok(party.host.post(f"{party.path}/start"))
    return party


def at_rest(party):
    """The view of the first person who is waited for, once no computer is: its vote could end a ballot."""
    wait_until(lambda: set(party.view()["waiting"]) <= set(range(len(party.phones))))
    return party.view(min(party.view()["waiting"], default=ADA))


def act(party):
    view = at_rest(party)
    seat, details = view["you"], view["details"]
    if details["free_starts"]:
        return party.do(seat, "place", point=details["free_starts"][0])
    origin, targets = next(iter(details["moves"].items()))
    return party.do(seat, "move", **{"from": origin, "to": targets[0]})


@pytest.mark.parametrize(
    "levels", [("easy", "easy"), ("medium", "medium"), ("easy", "medium", "hard"), ("medium", "easy") * 3]
)
@pytest.mark.slow
def test_games_among_computers_end(levels):
    for seed, limit in enumerate((0, 2)):
        assert play("barbacan", levels, seed, square_limit=limit)[0].timeline.status.winners


def test_medium_beats_easy():
    assert play("barbacan", ("medium", "easy"), seed=1)[0].timeline.status.winners == (0,)


@pytest.mark.parametrize(("partner", "limit"), list(zip(PARTNERS, (0, 3, 0, 3), strict=True)))
@pytest.mark.slow
def test_hard_beats_each_style(partner, limit):
    assert spar(("hard", PARTNERS[partner]), 1, limit) == 0


def test_hard_wins_more_than_its_share_at_a_table_of_six():
    rivals = [PARTNERS[name] for name in ("holder", "crowder", "blocker", "holder", "crowder")]
    assert sum(spar(("hard", *rivals), seed, 0) == 0 for seed in range(4)) >= 2


def test_medium_is_a_match_for_someone_who_holds_squares_and_easy_is_not():
    assert 0 not in [spar(("easy", PARTNERS["holder"]), seed, 0) for seed in range(5)]
    assert 4 <= sum(spar(("medium", PARTNERS["holder"]), seed, 0) == 0 for seed in range(20)) <= 13


@pytest.mark.parametrize("is_substitute", [False, True])
def test_medium_holds_a_square_unless_it_stands_in_for_someone(is_substitute):
    game = Referee("barbacan", 2).do(None, "lot", first=ADA)
    stones = {"C1": Stone(0, ADA), "A9": Stone(1, ADA), "A19": Stone(2, BEN)}
    view = game.game.view(game.state._replace(phase="move", stones=stones))
    minds = (Mind(ADA, "medium", Random(seed).randrange, is_substitute=is_substitute) for seed in range(10))
    assert {game.game.computer_action(view, mind).origin for mind in minds} == {
        "C1" if is_substitute else "A9"
    }


def moves_chosen(level, stones):
    game = Referee("barbacan", 2).do(None, "lot", first=ADA)
    view = game.game.view(game.state._replace(phase="move", stones=stones))
    actions = (game.game.computer_action(view, Mind(ADA, level, Random(n).randrange)) for n in range(10))
    return {(each.origin, each.to) for each in actions}


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_never_passes_up_a_win(level):
    stones = {"B1": Stone(0, ADA), "C5": Stone(1, ADA, stood=99), "A1": Stone(2, BEN), "B5": Stone(3, BEN)}
    assert moves_chosen(level, stones) == {("B1", "C1")}


def test_hard_gives_up_one_square_in_a_stand_off_and_then_waits():
    squares = ("C1", "C3", "C5", "C7", "C9", "C11", "C13")
    stones = {name: Stone(n, ADA if n < 3 else BEN, stood=24) for n, name in enumerate(squares)}
    stones |= {"B9": Stone(7, ADA), "A1": Stone(8, BEN)}
    assert {origin for origin, _ in moves_chosen("hard", stones)} <= set(squares)
    stones["D1"] = stones.pop("C1")._replace(barred=True)
    assert {origin for origin, _ in moves_chosen("hard", stones)}.isdisjoint(squares)


def test_a_hard_computers_thinking_holds_up_no_other_table(device, monkeypatch):
    think, thinking, finished = Barbacan.computer_action, threading.Event(), threading.Event()

    def slow_if_hard(view, mind):
        if mind.level == "hard":
            thinking.set()
            finished.wait(60)
        return think(view, mind)

    monkeypatch.setattr(Barbacan, "computer_action", staticmethod(slow_if_hard))
    with_computers(device, 1, "hard")
    assert thinking.wait(20)
    other = with_computers(device, 1, "medium")
    act(other), act(other)
    finished.set()
    assert len(other.state["stones"]) >= 3


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_computer_walks_round_a_stone_that_is_parked_before_a_gate(level):
    game = Referee("barbacan", 2).do(None, "lot", first=ADA)
    stones = {"A18": Stone(0, ADA), "B10": Stone(1, BEN), "A19": Stone(2, BEN), "A1": Stone(3, BEN)}
    view = game.game.view(game.state._replace(phase="move", stones=stones))
    assert game.game.computer_action(view, Mind(ADA, level, Random(1).randrange)).to == "A17"


def test_only_the_host_adds_computers_and_a_person_has_to_play(device):
    party = with_computers(device, 1, "easy", "hard", start=False)
    seats = f"{party.path}/seats"
    assert party.phones[ADA].post(seats, {"change": "computer"}).status == 403
    assert party.host.post(seats, {"change": "computer", "level": "genius"}).status == 400
    assert party.host.post(seats, {"change": "computer", "name": "ada"}).refusal == (409, "name_taken")
    assert party.host.post(f"{party.path}/settings", {"pace": 5001}).status == 400
    assert device().post(f"{party.path}/claim", {"name": "Merlin"}).refusal == (403, "computers_seat")
    assert party.host.post(seats, {"change": "take", "name": "Merlin"}).status == 403
    assert [each["computer"] for each in party.view()["seats"]] == [None, "easy", "hard"]
    ok(party.phones[ADA].post(seats, {"change": "leave", "name": "Ada"}))
    assert party.host.post(f"{party.path}/start").refusal == (409, "no_person")


def test_alone_an_undo_goes_back_to_my_last_decision_and_nothing_needs_a_yes(device):
    party = with_computers(device, 1, "easy", "medium")
    positions = []
    for _ in range(3):
        positions.append(at_rest(party)["state"])
        act(party)
    for earlier in reversed(positions):
        offer = at_rest(party)["undo"]
        assert offer["at_once"]
        assert party.do(ADA, "undo", entry=offer["entry"])["state"] == earlier
    assert party.send(ADA, "undo").refusal == (409, "nothing_to_undo")
    assert party.do(ADA, "place_rest")["state"]["phase"] == "move"
    ended = party.do(ADA, "end")["state"]
    record = ok(party.host.get(f"{party.path}/record"))
    assert record.pop("computers") == [None, "easy", "medium"]
    timeline = replay_record(record)[1]
    assert timeline.game.summary(timeline.state, None) == ended
    assert "Morgana was a computer (Medium)" in text_of(party.page(ADA, "/story"))


def test_with_two_people_the_other_one_says_yes_however_far_the_computer_has_moved_on(device):
    party = with_computers(device, 2, "medium")
    while (before := at_rest(party))["you"] != BEN:
        act(party)
    act(party)
    party.do(ADA, "undo")
    assert at_rest(party)["requests"][0]["type"] == "undo"
    assert ok(party.answer_request(BEN))["state"] == before["state"]
    assert party.do(ADA, "end")["state"]["phase"] == "place"


def test_computers_play_on_while_a_person_is_in_and_come_along_to_the_rematch(device):
    party = with_computers(device, 1, "medium", "medium", "medium")
    party.do(ADA, "place_rest")
    for _ in range(100):
        if (view := at_rest(party))["state"]["phase"] == "over":
            break
        party.send(ADA, "vote", go_on=True) if view["state"]["phase"] == "vote" else act(party)
    assert len(view["state"]["winners"]) > 1 and view["state"]["winners"][0] != ADA
    party.send(ADA, "end")  # she may be sitting on every way in
    party.path = "/t/" + ok(party.host.post(f"{party.path}/rematch"))["code"]
    act(party)
    assert len(at_rest(party)["state"]["stones"]) >= 4


def test_a_computer_waits_for_its_pace_and_carries_on_after_a_restart(device, app, make_app, monkeypatch):
    waits = []
    computers = services_of(app).tables._computers
    monkeypatch.setattr(computers, "_play_in", lambda seconds, *_: waits.append(seconds))
    party = with_computers(device, 1, "easy", pace=30)
    if party.state["turn"] == ADA:
        act(party)
    placed = len(party.state["stones"])
    assert set(waits) == {0.03}
    restarted, began = make_app(), time.monotonic()
    for each in (party.host, *party.phones):
        each.use(restarted)
    assert len(at_rest(party)["state"]["stones"]) == placed + 1
    assert time.monotonic() - began >= 0.03


def test_try_it_alone_leaves_the_hosts_settings_alone(device):
    phone = device()
    alone = phone.client.post("/tables", data={"do": "game=barbacan&alone=true"}).location
    view = ok(phone.get(alone))
    assert [(each["name"], each["computer"]) for each in view["seats"]] == [
        ("Guest", None),
        ("Merlin", "medium"),
    ]
    assert (view["state"]["phase"], view["settings"]["square_limit"]) == ("place", 3)
    usual = phone.client.post("/tables", data={"game": "barbacan"}).location
    assert ok(phone.get(usual))["settings"]["square_limit"] == 0


def test_a_computer_that_crashes_tries_again_and_its_traceback_has_no_secret(device, monkeypatch, crashes):
    secret, think = "light" + "house", Barbacan.computer_action

    def crash_twice(view, mind):
        if len(crashes) < 2:
            raise KeyError(secret)
        return think(view, mind)

    monkeypatch.setattr("companion.tables.live.computers.RETRY_SECONDS", 0.01)
    monkeypatch.setattr(Barbacan, "computer_action", staticmethod(crash_twice))
    party = with_computers(device, 1, "easy")
    if party.state["turn"] == ADA:
        act(party)
    at_rest(party)
    assert [("in crash_twice" in each, secret in each) for each in crashes] == [(True, False)] * 2
    crashes.clear()


def test_the_table_is_told_while_a_computers_move_cannot_be_saved(device, tmp_path, monkeypatch):
    monkeypatch.setattr("companion.tables.live.computers.RETRY_SECONDS", 0.05)
    party = with_computers(device, 1, "easy")
    at_rest(party)
    with closing(sqlite3.connect(tmp_path / "companion.sqlite")) as database:
        database.execute(
            "CREATE TRIGGER full BEFORE INSERT ON entry WHEN json_extract(NEW.data, '$.seat') = 1 "
            "BEGIN SELECT raise(FAIL, 'full'); END"
        )
        act(party)
        wait_until(lambda: "Is its disk full?" in party.page(ADA))
        database.execute("DROP TRIGGER full")
    at_rest(party)
    assert "Is its disk full?" not in party.page(ADA)
