"""Nothing that a player typed is lost, and the page says only what it knows."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.faults import Relay
from tests.support.fingers import (
    Fingers,
    choose_on_this_device,
    open_from_menu,
    open_notebook,
    reaches,
    tile,
    until,
)
from tests.support.party import Party
from tests.support.records import ADA, BEN, CLEO, DEV
from tests.support.server import HOST_NAME

COVERED_CONTROLS = """(within) => {
  const lines = [...document.querySelectorAll("#messages p")].map((line) => line.getBoundingClientRect());
  const meet = (a, b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const controls = [...document.querySelectorAll(`${within} :is(button, a, summary, input)`)];
  return [
    ...lines.filter((line, index) => line.top < 0 || lines.slice(index + 1).some((next) => meet(line, next))),
    ...controls.filter((each) => lines.some((line) => meet(line, each.getBoundingClientRect()))),
  ].length;
}"""


@pytest.fixture
def party(server):
    return Party(server.device).seal()


@pytest.fixture
def relay(server):
    with closing(Relay(server.port)) as running:
        yield running


def test_three_words_outlive_the_rules_another_language_and_a_reload(visit, server):
    party, words = Party(server.device, players=3), ["lighthouse", "snail", "violin"]
    ada, ben = (visit(party.path, party.phones[seat]) for seat in (ADA, BEN))
    fields = ada.locator("#sealing .masked").all()
    for field, word in zip(fields, words, strict=True):
        field.fill(word)
    open_from_menu(ada, "How to play")
    expect(ada.locator("dialog")).to_contain_text("Take your turn")
    reaches(ada, party.do(CLEO, "seal", words=["a", "b", "c"])["version"])
    expect(ben.locator("#now")).not_to_contain_text("away")
    ada.go_back()
    expect(ada.locator("dialog")).to_be_hidden()
    assert [field.input_value() for field in fields] == words
    choose_on_this_device(ada, "Deutsch")
    expect(ada.get_by_role("textbox", name="Ada 3")).to_have_value("violin")
    expect(ada.locator("html")).to_have_attribute("lang", "de")
    ada.reload()
    expect(ada.get_by_role("textbox", name="Ada 1")).to_have_value("lighthouse")


def test_an_unsealed_word_outlives_its_tab_and_is_not_shown_to_the_phones_other_seat(visit, server):
    party = Party(server.device, sharing={BEN: ADA})
    first = visit(party.path, party.phones[ADA])
    first.locator("html.js").wait_for()
    with first.expect_response("**/drafts/2*"):
        first.get_by_role("textbox", name="Ada 2").tap()
        first.keyboard.type("snail")
    until(first, lambda: "snail" not in first.evaluate("JSON.stringify(localStorage)"))
    first.context.close()
    phone = visit(party.path, party.phones[ADA])
    expect(phone.get_by_role("textbox", name="Ada 2")).to_have_value("snail")
    expect(phone.get_by_role("textbox", name="Ada 2")).to_have_css("-webkit-text-security", "disc")
    phone.get_by_role("link", name="Pass to Ben").tap()
    with phone.expect_response(re.compile(r"/drafts\?")) as drafts:
        phone.get_by_role("button", name="I am Ben").tap()
    assert "snail" not in drafts.value.text() + phone.content()
    expect(phone.get_by_role("textbox", name="Ben 2")).to_have_value("")


def test_a_guess_outlives_the_rules_and_another_language_and_goes_once_it_is_sent(visit, party):
    party.do(BEN, "curse")
    ben = visit(party.path, party.phones[BEN])
    ben.locator("#object-2").tap()
    ben.get_by_label("Your guess").fill("slug")
    ben.get_by_role("link", name="All sculptures").tap()
    open_from_menu(ben, "How to play")
    ben.get_by_role("button", name="Back to your table").tap()
    choose_on_this_device(ben, "Deutsch")
    ben.get_by_role("link", name="Ada 2").tap()
    ben.locator("#attempts .primary").tap()
    until(ben, lambda: party.view(ADA)["details"]["guess"])
    assert party.view(ADA)["details"]["guess"]["text"] == "slug"
    party.do(ADA, "verdict", correct=False)
    expect(ben.locator("#sculptures")).to_be_visible()
    party.do(BEN, "curse")
    ben.locator("#object-2").tap()
    expect(ben.locator("#guess2-text")).to_have_value("")
    ben.reload()
    expect(ben.locator("html")).to_have_class(re.compile("js"))
    expect(ben.locator("#guess2-text")).to_have_value("")


@pytest.mark.parametrize("closes_tab", [False, True])
def test_a_note_typed_offline_is_sent_when_the_connection_returns(visit, party, closes_tab):
    cleo = visit(party.path, party.phones[CLEO])
    cleo.get_by_role("link", name="Ben 1").tap()
    open_notebook(cleo)
    cleo.locator("summary", has_text="Your notes").tap()
    cleo.context.set_offline(True)
    cleo.get_by_label("Your notes").fill("a road?")
    cleo.get_by_role("button", name="Close").tap()
    expect(cleo.locator("#messages")).to_contain_text("sent when the connection returns")
    if closes_tab:
        old, cleo = cleo, cleo.context.new_page()
        old.close()
    cleo.context.set_offline(False)
    if closes_tab:
        cleo.goto(old.url)
    until(cleo, lambda: "a road?" in party.page(CLEO, "/panel/notebook?n=3"))
    expect(cleo.locator("#messages")).to_be_empty()


@pytest.mark.parametrize("arrives", [True, False])
def test_with_every_reply_lost_the_page_says_only_what_it_knows(visit, party, relay, arrives):
    ada, tries = visit(f"http://{HOST_NAME}:{relay.port}{party.path}", party.phones[ADA]), []
    expect(ada.locator("html")).to_have_class(re.compile("js"))
    before = party.view()["version"]

    def lose_the_reply(route):
        tries.append(route.request.post_data)
        if arrives:
            form = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
            party.phones[ADA].request("POST", f"{party.path}/actions", tries[-1], **form)
        route.abort()

    ada.route("**/actions*", lose_the_reply)
    relay.cut = True
    tile(ada, 1).tap()
    until(ada, lambda: len(tries) == 3)
    expect(ada.locator("#messages")).to_contain_text("may or may not have counted")
    expect(ada.locator("#messages")).not_to_contain_text("did not reach")
    relay.cut = False
    expect(ada.locator("#messages")).to_have_text(
        "" if arrives else "Your tap did not reach the table. Try again.", timeout=30_000
    )
    expect(ada.locator("h1")).to_have_text("Ben’s turn" if arrives else "Your turn: roll, or tap a tile")
    assert party.view()["version"] == before + arrives


def test_an_impatient_second_tap_on_a_slow_network_acts_once(visit, party):
    party.do(ADA, "roll", value=6)
    before = party.do(ADA, "ask", object=3, question="animal")["version"]
    ben, held = visit(party.path, party.phones[BEN]), []
    ben.route("**/actions*", lambda route: held.append(route))
    for _ in range(2):
        ben.get_by_role("button", name="YES").tap()
    for number in range(2):
        until(ben, lambda number=number: len(held) > number)
        with ben.expect_response("**/actions*"):
            held[number].continue_()
    assert party.view()["version"] == before + 1


def test_ring_tiles_tapped_before_the_first_reply_all_hold(visit, server):
    party = Party(server.device, start=False, settings={"tiles": ["question", "jewel", "jewel", "dwarf"]})
    host, held = visit(party.path, party.host), []
    host.get_by_text("More settings").tap()
    host.route("**/settings*", lambda route: route.continue_() if held else held.append(route))
    for place in (1, 3, 1):
        host.locator(f"#ring-{place}").tap()
    until(host, lambda: held)
    held[0].continue_()
    expect(host.locator("#ring")).to_contain_text("Questions Dwarf Jewel Ghost")
    assert party.view()["settings"]["tiles"] == ["question", "dwarf", "jewel", "ghost"]


def test_the_settings_form_always_shows_what_is_stored(visit, server):
    party = Party(server.device, start=False)
    host = visit(party.path, party.host)
    star, box = host.get_by_label("Steps to the star"), host.get_by_label("A riddle may be several words")
    host.get_by_text("More settings").tap()
    star.fill("8")
    box.tap()
    until(host, lambda: party.view()["settings"]["phrases"])
    expect(star).to_have_accessible_description("Enter 10 or more.")
    expect(star).to_have_value(str(party.view()["settings"]["star"]))
    expect(box).to_be_checked()
    star.fill("30")
    star.press("Enter")
    expect(star).to_have_accessible_description("")
    party.host.post(f"{party.path}/settings", {"phrases": False, "behind": 2})
    expect(box).not_to_be_checked()
    expect(host.get_by_label("Spaces behind S")).to_have_value("2")
    assert (star.input_value(), party.view()["settings"]["star"]) == ("30", 30)


@pytest.mark.parametrize(("star", "starts"), [("150", False), ("30", True)])
def test_a_star_typed_just_before_start_counts_or_holds_the_start_back(visit, server, star, starts):
    party = Party(server.device, start=False)
    host, held = visit(party.path, party.host, viewport={"width": 820, "height": 1180}), []
    host.get_by_text("More settings").tap()
    host.route("**/settings*", lambda route: held.append(route))
    host.get_by_label("Steps to the star").fill(star)
    host.get_by_role("button", name="Start the game").tap()
    until(host, lambda: held)
    held[0].continue_()
    expect(host.locator(".htmx-request")).to_have_count(0)
    assert (party.state is not None, party.view()["settings"]["star"]) == (starts, 30 if starts else 26)


@pytest.mark.parametrize("scripts", [True, False])
def test_with_cookies_blocked_no_seat_is_taken_and_the_page_says_why(visit, server, relay, scripts):
    party = Party(server.device, players=2, start=False)
    relay.drops_cookies = True
    guest = visit(f"http://{HOST_NAME}:{relay.port}{party.path}", java_script_enabled=scripts)
    guest.get_by_label("Your name").fill("Cleo")
    guest.get_by_role("button", name="Sit down").tap()
    expect(guest.get_by_text("This browser blocks cookies")).to_be_visible()
    assert len(party.view()["seats"]) == 2


@pytest.mark.parametrize("lack", ["HTMLDialogElement.prototype.showModal", "SubmitEvent.prototype.submitter"])
def test_an_old_browser_gets_plain_forms_and_links(visit, party, lack):
    ada = visit("/", party.phones[ADA])
    ada.add_init_script(f"delete {lack}")
    ada.goto(ada.url.rstrip("/") + party.path)
    Fingers([ada], objects_each=2).do({"seat": ADA, "type": "spend", "steps": 3})
    ada.get_by_role("link", name="Menu").tap()
    ada.wait_for_url(re.compile("/panel/menu"))
    ada.get_by_role("link", name="Back to your table").tap()
    expect(ada.get_by_role("link", name="Refresh")).to_be_visible()
    Fingers([ada], objects_each=2).do({"seat": ADA, "type": "letter", "object": 3, "position": 2})
    assert party.state["turn"] == BEN


def test_cut_off_and_unanswered_can_both_be_read_and_cover_no_control(visit, party):
    ada = visit(party.path, party.phones[ADA], viewport={"width": 390, "height": 664})
    expect(ada.locator("html")).to_have_class(re.compile("js"))
    ada.route(re.compile("/(events|live|actions)"), lambda route: route.abort())
    ada.evaluate("dispatchEvent(new Event('online'))")  # so that it needs a new stream
    tile(ada, 1).tap()
    expect(ada.locator("#messages p")).to_have_count(2)
    assert ada.evaluate(COVERED_CONTROLS, "#live") == 0


def test_a_refusal_moves_nothing_and_a_second_one_takes_its_place_for_its_own_time(visit, party):
    dev = visit("/", party.phones[DEV], patient=False)
    dev.clock.install()
    dev.goto(dev.url.rstrip("/") + party.path)
    expect(dev.locator("html")).to_have_class(re.compile("js"))
    dev.clock.pause_at(dev.evaluate("Date.now()") / 1000 + 5)

    def send(action, refusal):
        dev.locator(".curse").evaluate("(button, value) => { button.value = value; button.click(); }", action)
        until(dev, lambda: dev.clock.run_for(1) or refusal in dev.locator("#messages").inner_text())

    place = dev.locator("#object-1").bounding_box()
    send("type=roll", "It is Ada’s turn.")
    dev.clock.run_for(7000)
    send("type=withdraw", "There is no curse to withdraw.")
    expect(dev.locator("#messages .brief")).to_have_count(1)
    assert dev.evaluate(COVERED_CONTROLS, "#main") == 0  # it lies over the bar
    assert dev.locator("#object-1").bounding_box() == place
    dev.clock.run_for(6500)
    expect(dev.locator("#messages .brief")).to_have_text("There is no curse to withdraw.")
    dev.clock.run_for(2000)
    expect(dev.locator("#messages .brief")).to_have_count(0)


def test_a_guest_is_told_of_a_guess_that_was_not_sent_before_the_end(visit, party):
    gus = party.new_device()
    gus.post(f"{party.path}/guest", {"name": "Gus"})
    page = visit(party.path, gus)
    page.locator("#onlooker a[href*=guesses]").tap()
    page.locator("#guest2-text").fill("snail")
    party.agree(ADA, "end")
    expect(page.locator("#messages")).to_contain_text("before your guess was sent")
