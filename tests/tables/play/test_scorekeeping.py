"""A table that keeps its turns itself, and has the app keep the score."""

import random

import pytest

from companion.tables.record import replay_record
from tests.support.party import WORDS, Party, ok
from tests.support.records import ADA, BEN, CLEO, DEV
from tests.support.scorekeeper_model import Model, Refused, summary_of
from tests.support.server import Server

WITHOUT_TURNS = {"turns": False}


@pytest.fixture
def party(device):
    return Party(device, settings=WITHOUT_TURNS).seal()


def column(party, key):
    return [each[key] for each in party.state["players"]]


def any_action(rng, model, log):
    seat, number = rng.choice(model.seats), rng.randrange(len(model.words))
    tried = {"object": number + 1, "curse": rng.random() < 0.5}
    judge = model.words[model.waiting[1] - 1][0] if model.waiting and rng.random() < 0.8 else seat
    entry = rng.choice([*model.free][-2:] or [*log][-2:] or [1])
    return rng.choice(
        [
            {"seat": seat, "type": "tile", "tile": rng.choice(["jewel", "jewel", "dragon", "ghost"])},
            {"seat": seat, "type": "spend", "steps": rng.randint(1, 7)},
            {"seat": seat, "type": "letter", "position": rng.choice([1, -1, 9]), **tried},
            {"seat": seat, "type": "guess", "text": rng.choice([model.words[number][1], "teapot"]), **tried},
            {"seat": judge, "type": "verdict", "correct": rng.random() < 0.3},
            {"seat": model.free.get(entry, seat), "type": "token", "entry": entry},
        ]
    )


def allowed(words, log):
    try:
        return Model(words, log)
    except Refused:
        return None


def play_against_the_model(party, rng, restart):
    words, log, makers, undone = WORDS[len(party.phones)], {}, {}, 0
    number, model = len(words) + 1, Model(words, {})
    while not model.over:
        if log and rng.random() < 0.15:
            entry = rng.choice([*log][-4:])
            wanted = {key: each for key, each in log.items() if key != entry}
            reply = party.send(makers[entry], "undo", entry=entry)
            if reply.status == 200:
                undone += 1
                assert bool(reply.json["requests"]) == (log[entry]["type"] in ("letter", "guess", "verdict"))
                if reply.json["requests"]:
                    ok(party.answer_request((makers[entry] + 1) % len(words)))
        else:
            action = any_action(rng, model, log)
            in_the_open = action["type"] in ("tile", "spend", "token")
            makers[number] = rng.choice(model.seats) if in_the_open else action["seat"]
            fields = {key: each for key, each in action.items() if key != "seat"}
            reply = party.send(makers[number], **fields, **{"for": action["seat"]})
            wanted = log | {number: action}
        after = allowed(words, wanted)
        assert reply.status == (200 if after else 409), reply.text
        if after:
            log, model, number = wanted, after, number + 1
        if rng.random() < 0.02:
            restart()
        assert summary_of(party.state) == model.summary()
    if party.do(ADA, "reveal")["requests"]:
        ok(party.answer_request(BEN))
    _, replayed = replay_record(ok(party.host.get(f"{party.path}/record")))
    assert summary_of(replayed.game.summary(replayed.state, None)) == model.summary()
    assert undone


@pytest.mark.parametrize("seed", range(8))
def test_the_server_agrees_with_a_model_over_random_games_with_undo_restarts_and_replay(
    device, make_app, seed
):
    party = Party(device, players=3 + seed % 2, settings=WITHOUT_TURNS).seal()

    def restart():
        app = make_app()
        for each in (party.host, *party.phones):
            each.use(app)

    play_against_the_model(party, random.Random(seed), restart)


@pytest.mark.slow
def test_it_agrees_too_when_the_real_server_is_killed(tmp_path):
    kills = []
    with Server(tmp_path) as server:
        party = Party(server.device, settings=WITHOUT_TURNS).seal()

        def kill():
            kills.append(server.kill())
            server.start()
            for each in (party.host, *party.phones):
                each.connection.close()

        play_against_the_model(party, random.Random(1), kill)
    assert kills


def test_play_begins_with_no_turn_and_the_screens_name_only_who_begins(party):
    view = party.view(BEN)
    assert (view["state"]["phase"], view["state"]["turn"], view["waiting"]) == ("play", None, [])
    for seat in (BEN, None):
        assert "Ada</bdi></span> begins." in party.page(seat)
        assert "turn" not in party.page(seat).partition("<main")[2].partition("</main>")[0]


NEED_TURNS = {
    "roll": {"value": 3},
    "ask": {"object": 3},
    "answer": {"answer": "no"},
    **{name: {} for name in ("retract", "skip", "pass", "curse", "withdraw", "tie", "skip_turn")},
}


def test_each_way_of_playing_refuses_the_other_ones_actions(party, device):
    for name, fields in NEED_TURNS.items():
        assert party.send(ADA, name, **fields).refusal == (409, "needs_turns")
    with_turns = Party(device).seal()
    with_turns.do(ADA, "curse")
    for name, fields in (
        ("tile", {"tile": "jewel"}),
        ("token", {"entry": 1}),
        ("letter", {"object": 3, "position": 1, "curse": True}),
    ):
        assert with_turns.send(ADA, name, **fields).refusal == (409, "app_keeps_turns")


def test_secrets_are_not_entered_for_another_and_nothing_for_someone_who_sits_out(party):
    for name, fields in (("letter", {"position": 1}), ("guess", {"text": "kite"})):
        assert party.send(ADA, name, object=5, **fields, **{"for": BEN}).refusal == (403, "not_in_the_open")
    party.do(DEV, "leave")
    assert party.send(ADA, "tile", tile="dragon", **{"for": DEV}).refusal == (409, "player_away")
    party.do(ADA, "guess", object=7, text="couch")  # the referee judges
    assert column(party, "hat") == [5, 0, 0, -2]


def test_the_words_are_fixed_by_the_first_thing_that_is_entered(device):
    for name, fields in (
        ("tile", {"tile": "jewel"}),
        ("letter", {"object": 3, "position": 1}),
        ("recall", {"object": 3, "question": "animal", "answer": "no"}),
    ):
        party = Party(device, settings=WITHOUT_TURNS).seal()
        party.do(BEN, "seal", words=["a", "b"])
        party.do(ADA, name, **fields)
        assert party.send(BEN, "seal", words=["c", "d"]).refusal == (409, "words_locked")


@pytest.mark.parametrize("move", [{"tile": "dragon"}, {"tile": "jewel"}, {"steps": 2}], ids=str)
def test_the_second_to_enter_one_move_is_asked_unless_it_is_plainly_a_new_one(party, clock, move):
    kind, prompt = "tile" if "tile" in move else "spend", {"prompt": party.view()["prompt"]}
    party.do(ADA, kind, **move, **prompt)
    clock.now += 3000
    again = party.send(BEN, kind, **move, **prompt, **{"for": ADA})
    assert again.refusal == (409, "just_entered") and "Ada" in again.json["error"]["message"]
    party.do(BEN, kind, **move, **prompt)  # his own
    party.do(ADA, kind, **move, **prompt)  # she knows what she has entered
    party.do(CLEO, kind, **move, **{"for": ADA})  # a script
    clock.now += 11_000
    party.do(DEV, kind, **move, **prompt, **{"for": ADA})


def test_two_who_enter_a_spend_with_different_numbers_are_asked_too(party):
    party.do(ADA, "spend", steps=2)
    again = party.send(BEN, "spend", steps=3, prompt=party.view()["prompt"], **{"for": ADA})
    assert again.refusal == (409, "just_entered")


def test_the_menu_offers_to_undo_ones_own_verdict_after_another_has_entered_a_move(party):
    party.do(BEN, "guess", object=1, text="slug")
    verdict = party.do(ADA, "verdict", correct=False)["undo"]["entry"]
    party.do(CLEO, "tile", tile="jewel")
    assert f"type=undo&amp;entry={verdict}" in party.page(ADA, "/panel/menu")
    party.agree(ADA, "undo", entry=verdict)
    assert party.view(ADA)["details"]["guess"]["text"] == "slug"
    assert column(party, "elfstones")[CLEO] == 13


def test_without_scripts_the_question_has_a_button_that_counts_the_move(party):
    party.do(ADA, "tile", tile="dragon")
    form = {"do": "type=tile&tile=dragon&for=0"}
    asked = party.host.submit(f"{party.path}/actions", form | {"prompt": party.view()["prompt"]}, htmx=False)
    assert asked.status == 409 and "Yes, count it" in asked.text
    assert party.host.submit(f"{party.path}/actions", form, htmx=False).status == 303
    assert column(party, "hat") == [0, 2, 2, 2]


def test_undo_takes_back_ones_own_tap_at_once_whatever_the_others_have_entered_since(party):
    party.do(ADA, "tile", tile="dragon")
    ok(party.host.post(f"{party.path}/actions", {"type": "spend", "steps": 3, "for": DEV}))
    party.do(BEN, "tile", tile="jewel")
    letters = party.do(CLEO, "letter", object=1, position=1, curse=True)["state"]["letters"]
    assert party.view(ADA)["undo"] == {"entry": 5, "at_once": True}
    assert party.do(ADA, "undo")["requests"] == []
    assert (column(party, "hat"), column(party, "elfstones")) == ([0] * 4, [12, 13, 12, 9])
    ok(party.host.post(f"{party.path}/actions", {"type": "undo"}))
    assert (column(party, "elfstones"), column(party, "curses")) == ([12, 13, 12, 12], [3, 3, 2, 3])
    assert party.view(CLEO)["state"]["letters"] == letters
    assert party.do(DEV, "undo", entry=7)["requests"]  # it is Ben's


def test_an_undo_that_a_later_move_depends_on_is_refused(party):
    party.do(ADA, "tile", tile="jewel")
    party.do(BEN, "spend", steps=13, **{"for": ADA})
    assert party.send(ADA, "undo").refusal == (409, "needed_since")


def test_a_seal_is_never_undone_from_under_later_moves(party):
    party.do(BEN, "seal", words=["a", "b"])
    party.do(ADA, "letter", object=3, position=1)
    assert party.send(BEN, "undo", entry=5).refusal == (409, "stale")


def test_a_dragon_that_ends_the_game_goes_back_at_once(party):
    party.agree(ADA, "set_player", player=BEN, hat=25)
    assert party.do(ADA, "tile", tile="dragon")["state"]["phase"] == "over"
    assert party.do(ADA, "undo")["state"]["phase"] == "play"


def test_a_token_that_was_added_comes_back_if_its_guess_is_void(party):
    party.do(ADA, "guess", object=3, text="road")
    party.do(CLEO, "token", entry=5, **{"for": ADA})
    assert party.send(DEV, "token", entry=5, **{"for": ADA}).refusal == (409, "no_token_due")
    assert column(party, "curses")[ADA] == 2
    party.agree(ADA, "void_guess")
    assert column(party, "curses")[ADA] == 3


def test_time_runs_out_with_the_phones_face_down_and_then_one_tap_ends_the_game(device, clock):
    party = Party(device, settings=WITHOUT_TURNS | {"minutes": 10}).seal()
    assert party.do(ADA, "end")["requests"]
    ok(party.answer_request(BEN, approve=False))
    for _ in range(2):
        clock.now += 330_000
        party.view()
    assert all("Finish the lap" in party.page(seat) for seat in (ADA, None))
    party.do(ADA, "guess", object=3, text="road")
    assert "type=end" not in party.page(CLEO)  # it would drop the guess
    party.do(BEN, "verdict", correct=False)
    assert party.do(CLEO, "end")["state"]["phase"] == "over"
    assert party.do(CLEO, "undo")["state"]["phase"] == "play"
