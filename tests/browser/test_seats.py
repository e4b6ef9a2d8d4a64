"""Phones that are lent, lost or cut off, and games that are deleted under them."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.chromium import TABLE_SCREEN
from tests.support.faults import Relay
from tests.support.fingers import open_notebook, reaches, tile
from tests.support.party import Party, ok
from tests.support.records import ADA, BEN, CAST, CLEO, DEV
from tests.support.server import HOST_NAME


@pytest.fixture
def shared(server):
    """Ada lends her phone to Dev."""
    return Party(server.device, sharing={DEV: ADA}).seal()


def plays_as(page, name):
    expect(page.locator(".exhibit.own").first).to_contain_text(f"{name} 1")


def open_seat(page, name):
    page.get_by_role("button", name=f"I am {name}").tap()
    page.wait_for_url(re.compile(r"/t/\w+\?seat="))
    plays_as(page, name)
    expect(page.locator("html")).to_have_class(re.compile("js"))


@pytest.mark.slow
def test_after_the_laptops_address_changes_the_owner_lets_every_phone_back_in(visit, server):
    party = Party(server.device).seal()
    laptop = visit(server.owner_path(), kind=TABLE_SCREEN)
    laptop.get_by_role("link", name=party.code).click()
    with closing(Relay(server.port)) as old_address:
        phones = [visit("about:blank", each, patient=each is not party.phones[ADA]) for each in party.phones]
        phones[ADA].clock.install()
        for phone in phones:
            phone.goto(f"http://{HOST_NAME}:{old_address.port}{party.path}")
    expect(phones[ADA].get_by_text("Cut off from the table")).to_be_visible()
    expect(phones[ADA].get_by_text("scan the QR code again")).to_be_hidden()
    phones[ADA].clock.run_for(20_000)
    expect(phones[ADA].get_by_text("scan the QR code again")).to_be_visible()
    for phone, name in zip(phones, CAST, strict=False):
        phone.goto(f"http://hotspot.{HOST_NAME}:{server.port}{party.path}")
        phone.get_by_role("link", name="Get my seat back").tap()
        phone.get_by_role("button", name=name).tap()
        expect(phone.locator("#notices")).to_contain_text(f"You asked for {name}’s seat.")
    for phone, name in zip(phones, CAST, strict=False):
        laptop.locator(".notice", has_text=name).get_by_role("button", name="Yes").click()
        plays_as(phone, name)
    tile(phones[ADA], 1).tap()
    expect(phones[BEN].locator("#now h1")).to_have_text("Your turn: roll, or tap a tile")


def test_after_passing_the_phone_on_no_way_back_leads_into_the_lenders_view(visit, shared):
    phone = visit(f"{shared.path}?focus=2&seat=0", shared.phones[ADA])
    assert "snail" in phone.content()
    phone.get_by_role("link", name="Pass to Dev").tap()
    open_seat(phone, "Dev")
    phone.reload()
    phone.get_by_role("link", name="Menu").tap()
    phone.get_by_role("link", name="How to play").tap()
    phone.get_by_role("button", name="Back to your table").tap()
    plays_as(phone, "Dev")
    while not phone.url.endswith("seat=0"):
        phone.go_back()
        assert "snail" not in phone.content()
    expect(phone.get_by_role("button", name="I am Ada")).to_be_visible()


def test_a_second_tab_hides_its_sheet_and_its_draft_while_the_phone_is_passed_on(visit, shared):
    shared.do(ADA, "curse")
    shared.do(DEV, "curse")
    ok(shared.phones[ADA].post(f"{shared.path}/notes/3?seat=0", {"note": "a road?"}))
    tab = visit(shared.path, shared.phones[ADA])
    tab.locator("#object-3").tap()
    tab.get_by_label("Your guess").fill("walrus")
    open_notebook(tab)
    expect(tab.locator("dialog")).to_contain_text("a road?")
    ok(shared.phones[ADA].post(f"{shared.path}/pass/3"))
    expect(tab.locator("dialog")).to_be_hidden()
    assert "a road?" not in tab.content()
    tab.goto(tab.url.partition("?")[0] + "?seat=3&focus=3")
    expect(tab.locator("html")).to_have_class(re.compile("js"))
    expect(tab.get_by_label("Your guess")).to_have_value("")
    tab.get_by_role("link", name="Pass to Ada").tap()
    open_seat(tab, "Ada")
    tab.locator("#object-3").tap()
    expect(tab.get_by_label("Your guess")).to_have_value("walrus")


def test_without_a_connection_passing_the_phone_on_says_so_and_keeps_the_page(visit, shared):
    phone = visit(shared.path, shared.phones[ADA])
    expect(phone.locator("html")).to_have_class(re.compile("js"))
    phone.context.set_offline(True)
    phone.get_by_role("link", name="Pass to Dev").tap()
    expect(phone.locator("#messages")).to_contain_text("cannot be opened without a connection")
    phone.context.set_offline(False)
    expect(phone.locator("#messages")).to_be_empty(timeout=5000)


def test_a_pin_is_set_mistyped_forgotten_and_the_table_lets_the_player_back_in(visit, shared):
    phone, laptop = visit(shared.path, shared.phones[ADA]), visit(shared.path, shared.host, TABLE_SCREEN)
    phone.get_by_role("link", name="Set a PIN").tap()
    phone.get_by_label("4 to 8 digits").fill("2468")
    phone.get_by_role("button", name="Set the PIN").tap()
    expect(phone.get_by_role("link", name="Change my PIN")).to_be_visible()
    phone.get_by_role("link", name="Pass to Dev").tap()
    open_seat(phone, "Dev")
    phone.get_by_role("link", name="Pass to Ada").tap()
    phone.get_by_label("Ada’s PIN").fill("1357")
    phone.get_by_role("button", name="I am Ada").tap()
    expect(phone.get_by_label("Ada’s PIN")).to_have_accessible_description(re.compile("4 tries are left"))
    phone.get_by_role("button", name="Forgot the PIN?").tap()
    laptop.get_by_role("button", name="Yes").click()
    expect(phone.locator("#notices")).to_contain_text("another player has to say yes too")
    shared.answer_request(BEN)
    expect(phone.get_by_label("Ada’s PIN")).to_be_hidden()
    open_seat(phone, "Ada")


def test_a_verdict_said_aloud_is_entered_by_the_guesser_and_seconded(visit, shared):
    shared.do(BEN, "curse")
    shared.do(BEN, "guess", object=2, text="slug")
    ben, cleo = (visit(shared.path, shared.phones[seat]) for seat in (BEN, CLEO))
    ben.get_by_text("Enter it for Ada").tap()
    ben.get_by_role("button", name="Right").tap()
    cleo.get_by_role("button", name="Yes", exact=True).tap()
    expect(ben.locator("#latest")).to_contain_text("first arrow in Ada 2")


def test_the_laptop_places_the_arrow_of_a_paper_guess(visit, shared):
    laptop, cleo = visit(shared.path, shared.host, TABLE_SCREEN), visit(shared.path, shared.phones[CLEO])
    laptop.get_by_role("link", name="Menu").click()
    laptop.get_by_role("link", name="Put something right").click()
    laptop.get_by_text("A right guess made on paper").click()
    laptop.get_by_label("Who guessed").select_option(label="Ben")
    laptop.get_by_label("Which object").select_option(label="Ada 1")
    laptop.locator("#fix-arrow button").click()
    cleo.get_by_role("button", name="Yes", exact=True).tap()
    expect(laptop.locator("#latest")).to_contain_text("first arrow in Ada 1")


def test_every_request_is_in_sight_on_the_table_screen_and_two_for_one_seat_are_rivals(visit, server):
    party = Party(server.device, players=6).seal()
    laptop = visit(party.path, party.host, TABLE_SCREEN)
    for name in ("Dev", "Dev", *CAST):
        party.ask_for(server.device(), name)
        reaches(laptop, party.view()["version"])
        for row in laptop.locator(".notice .row").all():
            expect(row).to_be_in_viewport(ratio=1)
    expect(laptop.locator(".notice", has_text="3 phones ask for Dev’s seat").locator(".rival")).to_have_count(
        3
    )
    expect(laptop.locator(".notice .row")).to_have_count(8)


def test_the_phones_of_a_deleted_game_are_told(visit, shared):
    ben = visit(shared.path, shared.phones[BEN])
    ok(shared.host.post(f"{shared.path}/delete", {"confirm": True}))
    expect(ben.get_by_text("The host has deleted this game.")).to_be_visible()
