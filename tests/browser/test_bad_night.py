"""Sleeping phones, lost seats, mis-taps and crashes. How fast a page catches up is in the benchmark."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.support.chromium import TABLE_SCREEN
from tests.support.faults import Relay, frozen
from tests.support.fingers import Fingers, final_hats, hats_in, reaches, tile
from tests.support.party import Party
from tests.support.records import ADA, BEN, CLEO, DEV, Referee, example
from tests.support.server import HOST_NAME, Server

OPEN_MOVES = ("roll", "spend", "answer", "skip", "pass")
NOT_OFFERED = (30, 132)  # by the screens: a guess while a question is open, and a letter bought twice


@pytest.fixture
def party(server):
    return Party(server.device).seal()


@pytest.fixture
def relay(server):
    with closing(Relay(server.port)) as running:
        yield running


def test_a_page_frozen_through_three_turns_catches_up_though_its_stream_died(visit, party, relay):
    dev = visit(f"http://{HOST_NAME}:{relay.port}{party.path}", party.phones[DEV])
    reaches(dev, party.do(DEV, "seal", words=["a", "b"])["version"])
    with frozen(dev):
        relay.swallow_streams()
        for seat in (ADA, BEN, CLEO):
            party.do(seat, "roll", value=1)
    expect(dev.locator("h1")).to_have_text("Your turn: roll, or tap a tile")


@pytest.mark.slow
def test_a_phone_that_is_cut_off_says_so_is_shown_as_away_and_keeps_its_seat(visit, party, relay):
    ada = visit(f"http://{HOST_NAME}:{relay.port}{party.path}", party.phones[ADA])
    ben = visit(party.path, party.phones[BEN])
    expect(ben.locator("#dock")).not_to_contain_text("away")
    relay.cut = True
    expect(ada.get_by_text("Cut off from the table")).to_be_visible()
    expect(ben.locator("#dock")).to_contain_text("Ada is away", timeout=30_000)
    party.do(BEN, "roll", value=3, **{"for": ADA})
    relay.cut = False
    expect(ada.locator("#now")).to_contain_text("Ada rolled 3: Dwarf. entered by Ben Tap a sculpture")
    expect(ada.get_by_text("Cut off from the table")).to_be_hidden()
    expect(ben.locator("#dock")).not_to_contain_text("away")


@pytest.mark.slow
def test_eight_tabs_in_one_browser_block_nothing_and_the_host_may_leave(visit, party):
    visit(party.path, party.host, TABLE_SCREEN).close()
    tabs = [visit(party.path, party.phones[ADA])]
    for _ in range(7):
        tabs.append(tabs[0].context.new_page())
        tabs[-1].goto(tabs[0].url)
    tile(tabs[-1], 1).tap()
    for tab in tabs:
        expect(tab.locator("h1")).to_have_text("Ben’s turn")
        expect(tab.locator("#messages")).to_be_empty()
    party.finish()
    expect(tabs[0].locator("#reckoning")).to_be_visible()


@pytest.mark.slow
def test_the_acceptance_game_ends_with_the_scores_of_the_clean_one(visit, tmp_path):
    with Server(tmp_path) as server:
        party = Party(server.device)
        url = server.url + party.path
        phones = [visit(url, phone) for phone in party.phones]
        fingers, referee = Fingers(phones, objects_each=2), Referee("barbarossa", 4)
        devs_taps, mis_tapped = 0, False
        for number, action in enumerate(example("barbarossa-13-arrows")["actions"]):
            actor, by = action["seat"], None
            if actor == DEV and action["type"] in OPEN_MOVES and (devs_taps := devs_taps + 1) % 3 == 0:
                by = BEN if referee["turn"] == ADA else ADA
            if number > 30 and not mis_tapped and action["type"] == "roll" and by is None:
                mis_tapped = True
                fingers.do(action | {"value": action["value"] % 6 + 1})
                phones[actor].get_by_role("button", name="Undo", exact=True).tap()
                fingers.version += 1
            if number == 60:
                replace_cleos_phone(phones, visit(url))
                fingers.version = party.view()["version"]
            if number == 90:
                server.kill()
                expect(phones[ADA].get_by_text("Cut off from the table")).to_be_visible()
                server.start()
            with ExitStack() as asleep:
                sleeper = number // 2 % 4
                asker = referee["turn"] if action["type"] == "answer" else None  # who taps the question
                if number % 2 and sleeper not in (actor if by is None else by, asker):
                    asleep.enter_context(frozen(phones[sleeper]))
                if number in NOT_OFFERED:
                    fingers.version, fingers.question_open = party.play([action]).view()["version"], False
                else:
                    fingers.do(action, by)
            referee.do(**action)
        phones[ADA].get_by_text("Skip to the result").tap()
        phones[ADA].get_by_role("button", name="Yes, show the result").tap()
        for phone in phones:
            expect(phone.locator("#now h1")).to_have_text("Dev wins")
            assert final_hats(phone) == hats_in(example("barbarossa-13-arrows.summary"))


def replace_cleos_phone(phones, new):
    old, phones[CLEO] = phones[CLEO], new
    new.get_by_role("link", name="Get my seat back").tap()
    new.get_by_role("button", name="Cleo").tap()
    for seat in (ADA, BEN):
        expect(new.locator("#notices")).to_contain_text("You asked for Cleo’s seat.")
        phones[seat].get_by_role("button", name="Yes", exact=True).tap()
    expect(new.locator(".exhibit.own").first).to_contain_text("Cleo 1")
    expect(old.get_by_text("this one is signed out")).to_be_visible()
    old.close()
