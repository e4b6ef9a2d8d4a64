"""A screen offers one decision, and one worded question is open at a time."""

import random
import re

import pytest

from tests.support.bots import barbarossa_moves_in
from tests.support.party import WORDS, Party, ok, text_of
from tests.support.records import ADA, BEN, CLEO, DEV
from tests.support.server import wait_until

pytestmark = pytest.mark.usefixtures("lasting_presence")


def offered(page):
    """The types of the actions that a page's buttons send, unless they are disabled or hidden."""
    for dead in (
        "<fieldset[^>]* disabled.*?</fieldset>",
        "<div[^>]* hidden.*?</div>",
        r"<button[^>]*\sdisabled.*?>",
    ):
        page = re.sub(dead, "", page, flags=re.S)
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
                    # The asker's own button keeps its place, and she sees the question above it.
                    own = {"skip" if view["state"]["phase"] == "round1" else "pass"}
                    barred = {"ask", "skip", "pass"} - (
                        own if seat == turn and "panel" not in path else set()
                    )
                    assert not offered(party.page(seat, path)) & barred, (seat, path)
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
    assert refused.json["error"]["message"].startswith("“Is it an animal?” about Ben 1 is still open")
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
    assert asking.page(DEV, "/panel/notebook?n=3").count("Is it long?") == 1
    note = asking.page(DEV, "/panel/note?n=3")
    assert ('value="animal"' in note, 'value="plant"' in note) == (False, True)
    assert asking.send(DEV, "recall", object=3, answer="yes").refusal == (400, "field_missing")


@pytest.mark.parametrize(
    ("asked", "noted"),
    [
        ({"question": "animal"}, {"question": "animal"}),
        ({"question": "animal"}, {"text": "is it an ANIMAL"}),
        ({"text": "Is it long?"}, {"text": "IS IT LONG"}),
    ],
)
def test_the_open_question_cannot_be_noted_as_well(asking, asked, noted):
    before = asking.do(ADA, "ask", object=3, **asked)
    note = {"answer": "no", "prompt": before["prompt"], **noted}
    refused = asking.send(CLEO, "recall", object=3, **note)
    assert (refused.status, "is still open" in refused.json["error"]["message"]) == (409, True)
    assert asking.view(ADA) == before
    assert asking.do(CLEO, "recall", object=4, **note)["details"]["question"] == before["details"]["question"]


def test_the_deck_stays_in_its_place_while_a_question_is_open_and_takes_no_tap(asking):
    def deck():
        page = asking.page(ADA, "?focus=3")
        return re.findall(r"question=(\w+)", page.partition("</fieldset>")[0]), "ask" in offered(page)

    questions, is_live = deck()
    assert (len(questions), is_live) == (6, True)
    asking.do(ADA, "ask", object=3, question=questions[0])
    assert deck() == (questions, False)


def test_typed_facts_beyond_the_last_six_are_counted(asking):
    for number in range(8):
        asking.do(ADA, "ask", object=3, text=f"Number {number}?")
        asking.do(BEN, "answer", answer="yes")
    assert all("And 2 more." in asking.page(seat, "?focus=3") for seat in (CLEO, None))


def helpers_of(party, path=""):
    pages = {seat: text_of(party.page(seat, path)) for seat in (ADA, BEN, CLEO, DEV, None)}
    return {
        seat: found[1] for seat, page in pages.items() if (found := re.search(r"Enter it for (\w+)", page))
    }


def test_help_is_offered_in_the_menu_and_after_30_seconds_for_whoever_is_really_waited_for(asking, clock):
    asking.do(ADA, "ask", object=7, question="animal")
    clock.now += 29_999
    assert helpers_of(asking) == {}
    assert helpers_of(asking, "/panel/menu") == {BEN: "Dev", CLEO: "Dev", None: "Dev"}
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


@pytest.mark.parametrize("materials", ["box", "clay"])
def test_with_turns_a_move_offers_one_roll_and_a_price_for_each_tile(device, materials):
    party = Party(device, settings={"materials": materials}).seal()
    for page in (party.page(ADA), party.page(BEN, "/panel/stand_in?n=0")):
        assert page.count("type=roll") == len(re.findall(r">\s*Roll\s*<", page)) == 1
        assert sorted(re.findall(r"steps=(\d+)", page)) == list("123456")


@pytest.mark.parametrize(
    ("game", "settings"), [("barbarossa", {}), ("barbarossa", {"turns": False}), ("barbacan", {})]
)
def test_the_menu_never_has_more_than_eight_entries(device, game, settings):
    party = Party(device, game, settings=settings | {"minutes": 30}, start=False, sharing={DEV: CLEO})
    ok((guest := device()).post(f"{party.path}/guest", {"name": "Gus"}))

    def most_entries():
        viewers = (party.host, *party.phones, guest, device().as_owner())
        menus = (each.get(f"{party.path}/panel/menu", "text/html").text for each in viewers)
        lists = (each.partition('id="panel-title"')[2].partition("</div>")[0] for each in menus)
        return max(len(re.findall(r"<(?:a|button|select|summary)\b", each)) for each in lists)

    counts = [most_entries()]
    ok(party.host.post(f"{party.path}/start"))
    counts.append(most_entries())
    if game == "barbacan":
        party.do(party.state["turn"], "place", point="A1")
    elif settings:
        party.seal().do(BEN, "guess", object=1, text="beacon")
    else:
        party.seal().do(ADA, "roll", value=6)
    counts.append(most_entries())
    party.agree(ADA, "end")
    counts.append(most_entries())
    assert min(counts) >= 3 and 7 <= max(counts) <= 8, counts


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


def test_a_computers_question_cannot_be_taken_back_but_the_move_before_it_can(with_computers):
    party = with_computers
    before = party.state
    party.do(ADA, "roll", value=1)
    wait_until(lambda: (party.view()["details"]["question"] or {"object": 9})["object"] <= 3)
    assert "Take it back" not in party.page(ADA)
    assert party.do(ADA, "undo")["state"] == before


def test_a_computers_figure_lies_on_no_side(with_computers):
    assert re.findall(r'class="side">(\w+)', with_computers.page()) == ["left", "middle", "right"]


def test_a_move_hops_over_each_tile_on_its_way_and_the_next_move_plays_anew(party):
    def hops():
        tiles = re.findall(
            r'id="on-tile-(\d)"(?:(?!on-tile).)*?id="(passed|landed)-(\d)-(\d)', party.page(DEV)
        )
        return sorted((int(tile), how, int(seat), int(hop)) for tile, how, seat, hop in tiles)

    party.do(ADA, "roll", value=2)
    assert hops() == [(1, "passed", ADA, 1), (2, "landed", ADA, 2)]
    party.do(BEN, "roll", value=2)
    assert hops() == [(1, "passed", BEN, 1), (2, "landed", BEN, 2)]


def test_the_table_screens_undo_says_what_it_takes_back(device):
    party = Party(device, settings={"turns": False}).seal()
    ok(party.host.post(f"{party.path}/actions", {"type": "tile", "tile": "dragon", "for": BEN}))
    button = re.search(r'<button id="undo".*?</button>', party.page(), re.S)[0]
    assert text_of(button).split() == ["Undo", "Ben:", "Dragon."]


def test_the_button_for_a_forgotten_token_names_who_would_pay(device):
    party = Party(device, settings={"turns": False}).seal()
    for seat, name in ((BEN, "Ben"), (CLEO, "Cleo")):
        party.do(seat, "letter", object=1, position=1)
        button = re.search(r"<button[^>]*type=token.*?</button>", party.page(BEN), re.S)[0]
        assert text_of(button).split() == [name, "A", "curse?", "Pay"]


@pytest.mark.parametrize("panel", ["picture", "notebook"])
def test_whatever_a_guests_tap_on_a_sculpture_opens_takes_a_guess(party, device, panel):
    guest = device()
    ok(guest.post(f"{party.path}/guest", {"name": "Gus"}))
    assert "/guest/guesses/2" in guest.get(f"{party.path}/panel/{panel}?n=2", accept="text/html").text
