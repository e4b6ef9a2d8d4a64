"""A screen offers one decision, and one worded question is open at a time."""

import html
import random
import re

import pytest

from tests.support.bots import barbarossa_moves_in
from tests.support.party import WORDS, Party, ok, text_of
from tests.support.records import ADA, BEN, CLEO, DEV
from tests.support.server import wait_until

pytestmark = pytest.mark.usefixtures("lasting_presence")


def offered(page):
    """The types of the actions that a page's buttons send."""
    return set(re.findall(r'<button[^>]* value="type=(\w+)', page))


@pytest.mark.parametrize("seed", range(3))
def test_while_a_question_is_open_no_screen_offers_another_and_no_earlier_tap_drops_it(device, seed):
    party, rng, prompts, checked = Party(device, players=3).seal(), random.Random(seed), [], 0
    while checked < 5:
        view = party.view()
        question, turn = view["details"]["question"], view["state"]["turn"]
        if not question:
            prompts.append(view["prompt"])
        else:
            checked += 1
            focus = [question["object"], rng.randint(1, 9)]
            paths = ["", *(f"?focus={n}" for n in focus), *(f"/panel/stand_in?n={n}" for n in range(3))]
            for seat in (ADA, BEN, CLEO, None):
                for path in paths:
                    assert not offered(party.page(seat, path)) & {"ask", "skip", "pass"}, (seat, path)
            for prompt in prompts[-3:]:
                for type, fields in (
                    ("ask", {"object": focus[1], "text": "Other?"}),
                    ("skip", {}),
                    ("pass", {}),
                ):
                    reply = party.send(rng.randrange(3), type, prompt=prompt, **{"for": turn}, **fields)
                    assert reply.refusal == (409, "stale")
                    assert question["text"] in reply.json["error"]["message"]
                    assert reply.json["view"]["details"]["question"] == question
        party.do_first(barbarossa_moves_in(view, rng))


@pytest.fixture
def asking(party):
    party.arrive(*party.phones)
    party.do(ADA, "roll", value=6)
    return party


def test_a_guess_does_not_drop_a_question_that_it_has_not_seen_but_a_script_may(asking):
    prompt = asking.do(ADA, "skip")["prompt"]
    asking.do(CLEO, "ask", object=3, question="animal", **{"for": ADA})
    refused = asking.send(ADA, "guess", object=5, text="x", prompt=prompt)
    assert refused.json["error"]["message"].startswith("“Is it an animal?” about Green 1 is still open")
    assert asking.do(ADA, "ask", object=4, text="Flat?")["details"]["question"]["text"] == "Flat?"


def test_a_spoken_question_is_added_once_in_any_wording_and_never_over_an_answer(asking):
    asking.do(ADA, "ask", object=3, question="animal")
    prompt = asking.do(BEN, "answer", answer="no")["prompt"]
    asking.do(CLEO, "recall", object=3, text="Is it long?", answer="yes", prompt=prompt)
    for wording, answer in (
        ({"text": "is it LONG"}, "YES"),
        ({"question": "animal"}, "NO"),
        ({"text": "Ist es ein Tier"}, "NO"),
    ):
        again = asking.send(DEV, "recall", object=3, answer="yes", prompt=prompt, **wording)
        assert (again.status, again.json["error"]["message"]) == (409, f"Already answered: {answer}")
    notebook = asking.page(DEV, "/panel/notebook?n=3")
    assert (notebook.count("Is it long?"), 'value="animal"' in notebook, 'value="plant"' in notebook) == (
        1,
        False,
        True,
    )
    assert asking.send(DEV, "recall", object=3, answer="yes").refusal == (400, "field_missing")


def test_typed_facts_beyond_the_last_six_are_counted(asking):
    for number in range(8):
        asking.do(ADA, "ask", object=3, text=f"Number {number}?")
        asking.do(BEN, "answer", answer="yes")
    assert all("And 2 more." in asking.page(seat, "?focus=3") for seat in (CLEO, None))


def helpers_of(party):
    pages = {seat: text_of(party.page(seat)) for seat in (ADA, BEN, CLEO, DEV, None)}
    return {
        seat: found[1] for seat, page in pages.items() if (found := re.search(r"Enter it for (\w+)", page))
    }


def test_help_is_offered_after_8_seconds_for_whoever_is_really_waited_for(asking, clock):
    asking.do(ADA, "ask", object=7, question="animal")
    clock.now += 7999
    assert helpers_of(asking) == {}
    clock.now += 1
    assert helpers_of(asking) == {BEN: "Dev", CLEO: "Dev", None: "Dev"}
    asking.do(BEN, "answer", answer="yes", **{"for": DEV})
    assert helpers_of(asking) == {}
    asking.do(ADA, "ask", object=8, question="animal")
    assert helpers_of(asking)[BEN] == "Dev"  # who was helped last time
    asking.do(DEV, "answer", answer="yes")
    asking.phones[ADA].post(f"{asking.path}/away")
    assert "Enter it for Ada" in asking.page(BEN)
    assert offered(asking.page(BEN, "/panel/stand_in?n=0")) == {"skip", "pass", "leave"}


@pytest.mark.parametrize(("materials", "faces", "rolls"), [("box", 6, 0), ("clay", 0, 1)])
def test_a_move_offers_the_faces_or_roll_and_never_both(device, materials, faces, rolls):
    party = Party(device, settings={"materials": materials}).seal()
    for page in (party.page(ADA), party.page(BEN, "/panel/stand_in?n=0")):
        assert (page.count("Die shows"), len(re.findall(r">\s*Roll\s*<", page))) == (faces, rolls)


def test_a_sheet_with_nothing_to_offer_gives_way_to_the_sculptures(party):
    party.do(ADA, "curse")
    party.do(ADA, "guess", object=4, text="kite")
    party.do(ADA, "roll", value=3)
    shows_sheet = {number: 'class="sculpture ' in party.page(ADA, f"?focus={number}") for number in (1, 3, 4)}
    assert shows_sheet == {1: False, 3: True, 4: False}


def test_only_the_question_itself_can_be_taken_back(asking):
    asking.do(ADA, "ask", object=3, question="animal")
    assert ["Take it back" in asking.page(seat) for seat in (ADA, BEN, CLEO)] == [True, False, False]
    asking.do(ADA, "curse")
    asking.do(ADA, "withdraw")
    asking.do(CLEO, "recall", object=5, question="animal", answer="no")
    assert "type=retract" in asking.page(ADA)
    view = asking.do(ADA, "retract")
    assert (view["details"]["question"], view["state"]["phase"]) == (None, "round1")
    assert asking.send(ADA, "retract").refusal == (409, "no_question")


def test_the_fields_keep_the_words_of_a_seal_that_was_undone_for_their_own_player(device):
    party = Party(device)
    party.do(ADA, "seal", words=WORDS[4][ADA])
    party.do(ADA, "undo")
    assert ('value="snail"' in party.page(ADA), "snail" in party.page(BEN)) == (True, False)


def test_a_right_guess_and_a_seats_move_are_each_told_once(party, device):
    party.do(BEN, "curse")
    party.do(BEN, "guess", object=1, text="lighthouse")
    headline = text_of(party.page(CLEO).partition('id="now"')[2].partition("</section>")[0])
    assert (headline.count("Ben"), headline.count("+5")) == (1, 1)
    ok(party.ask_for(device(), "Dev")(party.phones[DEV]))
    assert [text_of(party.page(seat)).count("Dev is on a new phone") for seat in (CLEO, None)] == [1, 1]


@pytest.fixture
def with_computers(device):
    party = Party(
        device,
        players=1,
        settings={"pace": 0, "tiles": ["question", "dragon", "dragon", "dragon"]},
        start=False,
    )
    for _ in range(2):
        ok(party.host.post(f"{party.path}/seats", {"change": "computer", "level": "hard"}))
    ok(party.host.post(f"{party.path}/start"))
    wait_until(lambda: party.view()["waiting"] == [ADA])
    party.do(ADA, "seal", words=WORDS[3][ADA])
    return party


def to_move(page):
    changes = re.search(r'class="board-changes"[^>]*>(.*?)</p>', page, re.S)[1]
    return {html.unescape(text_of(each)) for each in re.findall(r"<span>(.*?)</span>", changes, re.S)}


def test_what_to_move_adds_up_over_computers_and_undos_and_their_question_cannot_be_taken_back(
    with_computers,
):
    party = with_computers
    party.do(ADA, "roll", value=1)
    wait_until(lambda: (party.view()["details"]["question"] or {"object": 9})["object"] <= 3)
    page = party.page(ADA)
    assert {"Red Magician to the first Dragon", "Green hat to 1", "Green Elfstones to 8"} <= to_move(page)
    assert "Take it back" not in page
    party.do(ADA, "undo")
    assert {"Red Magician to Questions", "Green hat to S", "Green Elfstones to 12"} <= to_move(
        party.page(ADA)
    )
    assert "Green hat to 1" not in to_move(party.page(ADA))
