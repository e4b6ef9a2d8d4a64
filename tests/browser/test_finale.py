import pytest
from playwright.sync_api import expect

from companion.games.barbarossa.words.deck import DECK
from tests.support.chromium import TABLE_SCREEN
from tests.support.fingers import Fingers, final_hats, hats_in, reaches
from tests.support.party import Party
from tests.support.photos import clay_photo
from tests.support.records import ADA, BEN, CLEO, DEV, example

FULL_HD = {"width": 1920, "height": 1080}
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
  const own = each.getBoundingClientRect(), room = each.closest("ul, .finale").getBoundingClientRect();
  return own.bottom > Math.min(innerHeight, room.bottom) + 1 || own.right > room.right + 1;
}).map((each) => each.textContent.trim())"""
SHOWS_WHOLE = """async (image) => {
  await image.decode();
  return image.naturalHeight > image.naturalWidth && getComputedStyle(image).objectFit === "contain";
}"""


@pytest.mark.slow
def test_from_the_last_arrow_through_the_show_to_a_rematch(visit, server):
    *earlier, last = example("barbarossa-13-arrows")["actions"]
    party = Party(server.device).play(earlier)
    screen, phones = visit(party.path, party.host, TABLE_SCREEN), [visit(party.path, p) for p in party.phones]
    Fingers(phones, objects_each=2).do(last)
    for page in (screen, *phones):
        expect(page.locator("h1")).to_have_text("The game is over")
    phones[BEN].get_by_text("Reveal", exact=True).tap()
    phones[BEN].get_by_role("button", name="Yes, reveal the words").tap()
    expect(screen.locator("h1")).to_have_text("What did Ada make?")
    assert "T-shirt" not in screen.content()
    screen.get_by_role("button", name="Show the word").click()
    phones[ADA].get_by_role("button", name="Next sculpture").tap()
    hat = screen.locator("#runner-0").element_handle()
    before = hat.get_attribute("transform")
    phones[DEV].get_by_role("button", name="Show the word").tap()
    for page in (screen, *phones):
        expect(page.locator("h1")).to_have_text("Éclair")
        expect(page.locator("#lane-0 .figure")).to_have_text("13")
    assert hat.evaluate("el => el.isConnected && el.getAttribute('transform')") not in (False, before)
    phones[CLEO].get_by_text("Skip to the result").tap()
    phones[CLEO].get_by_role("button", name="Yes, show the result").tap()
    for page in (screen, *phones):
        expect(page.locator("h1")).to_have_text("Dev wins")
        assert final_hats(page) == hats_in(example("barbarossa-13-arrows.summary"))
    phones[CLEO].locator("#card-3").tap()
    phones[CLEO].get_by_role("link", name="Next sculpture").tap()
    expect(phones[CLEO].locator("#panel-title")).to_have_text("самовар")
    phones[CLEO].get_by_role("button", name="Flag as untrue").first.tap()
    expect(screen.locator("#reckoning .flagged")).to_have_count(1)
    phones[ADA].get_by_role("button", name="Rematch").tap()
    phones[BEN].get_by_role("link", name="Go to the new game").tap()
    phones[ADA].get_by_role("button", name="Start the game").tap()
    expect(phones[BEN].locator("#sealing")).to_contain_text("Ben 1")
    expect(screen.locator("h1")).to_contain_text("Sculpt two riddles")


def revealed_with_many_lines(server, count):
    party = Party(server.device).seal()
    party.upload(ADA, 1, clay_photo(ADA, 1))
    for number in (1, 2, 8):
        for key in list(DECK)[:count]:
            party.do(BEN, "recall", object=number, question=key, answer="no")
    party.agree(ADA, "end")
    party.do(ADA, "reveal")
    return party


def test_every_phone_shows_a_new_page_at_its_top_wherever_it_had_scrolled(visit, server):
    party = revealed_with_many_lines(server, 20)
    party.do(ADA, "uncover", beat=True)
    turner, other = (visit(party.path, party.phones[seat]) for seat in (BEN, CLEO))
    for button, heading in (
        ("Next sculpture", "What did Ada make?"),
        ("And the winner is…", "share the win"),
    ):
        for phone in (turner, other):
            phone.get_by_role("button", name="Flag as untrue").last.tap()
            expect(phone.locator("[aria-pressed=true]")).to_have_count(1)
            assert phone.evaluate("scrollY") > 400
        turner.get_by_role("button", name=button).tap()
        for phone in (turner, other):
            expect(phone.locator("h1")).to_contain_text(heading)
            expect(phone.locator("h1")).to_be_in_viewport()
        while party.send(ADA, "uncover").status == 200 and "T-shirt" not in party.page(ADA):
            pass
        for phone in (turner, other):
            reaches(phone, party.view()["version"])


def test_twenty_lines_and_many_more_fit_the_table_screen_with_the_flagged_one_first(visit, server):
    for count, shown in ((20, 20), (56, None)):
        party = revealed_with_many_lines(server, count)
        screen = visit(party.path, party.host, TABLE_SCREEN, viewport=FULL_HD, reduced_motion="reduce")
        assert screen.evaluate(CUT_OFF, ".facts li") == []
        party.do(ADA, "uncover", beat=True)
        flagged = 4 + count
        reaches(screen, party.do(CLEO, "flag", entry=flagged)["version"])
        lines = screen.locator(".evidence > li")
        assert lines.first.get_attribute("id") == f"act-line-{flagged}"
        assert "raises an eyebrow" in lines.nth(1).inner_text()
        assert (lines.count() == 20) if shown else screen.get_by_text("Show all 56 lines").is_visible()
        assert screen.evaluate(CUT_OFF, ".evidence > li, .said") == []


def test_a_portrait_photo_is_whole_in_both_beats_the_result_and_the_story(visit, server):
    party = revealed_with_many_lines(server, 0)
    pages = [visit(party.path, party.host, TABLE_SCREEN), visit(party.path, party.phones[BEN])]
    for fields in (None, {"beat": True}, {"all": True}):
        version = (party.do(ADA, "uncover", **fields) if fields else party.view())["version"]
        for page in pages:
            reaches(page, version)
            assert page.locator("img.face").evaluate(SHOWS_WHOLE)
    assert visit(f"{party.path}/story").locator("img.face").evaluate(SHOWS_WHOLE)


@pytest.mark.parametrize("label", ["Reveal", "Skip to the result"])
def test_a_double_tap_does_not_pass_the_confirmation(visit, server, label):
    party = Party(server.device).seal()
    party.agree(ADA, "end")
    phone = visit(party.path, party.phones[BEN])
    box = phone.locator("summary", has_text=label).bounding_box()
    phone.get_by_text(label, exact=True).tap()
    confirmation = phone.get_by_role("button", name="Yes,").bounding_box()
    assert confirmation["y"] + confirmation["height"] <= box["y"]
    phone.get_by_text("Not yet").filter(visible=True).tap()
    expect(phone.get_by_role("button", name="Yes,")).to_have_count(0)
    expect(phone.get_by_text(label, exact=True)).to_be_visible()


def test_the_table_screen_closes_its_sheet_when_the_page_turns(visit, server):
    party = revealed_with_many_lines(server, 40)
    party.do(ADA, "uncover", beat=True)
    screen = visit(party.path, party.host, TABLE_SCREEN)
    screen.get_by_text("Show all 40 lines").click()
    expect(screen.locator("dialog")).to_be_visible()
    party.do(ADA, "uncover", beat=True)
    expect(screen.locator("dialog")).to_be_hidden()


def test_the_field_for_a_wording_sits_above_where_a_keyboard_opens(visit, server):
    party = Party(server.device).seal()
    party.do(ADA, "roll", value=6)
    party.do(ADA, "ask", object=3)
    party.do(BEN, "answer", answer="yes")
    phone = visit(party.finish().path, party.phones[CLEO], viewport={"width": 390, "height": 664})
    phone.locator("#card-3").tap()
    phone.get_by_text("Add the wording").tap()
    box = phone.get_by_label("Or in your own words").bounding_box()
    assert box["y"] + box["height"] < 664 / 2


CLIPPED = """() => [...document.querySelectorAll(".page-result :is(p, h2, .caption, .card)")]
  .filter((each) => each.scrollHeight > each.clientHeight + 2 || each.scrollWidth > each.clientWidth + 2)
  .map((each) => each.textContent.trim())"""


def test_nothing_of_the_result_is_cut(visit, server):
    *earlier, last = example("barbarossa-13-arrows")["actions"]
    party = Party(server.device).play(earlier)
    party.agree(ADA, "respell", object=2, word="Eichhörnchen")
    party.play([last]).do(ADA, "reveal", all=True)
    phone = visit(party.path, party.phones[BEN], locale="de", viewport={"width": 360, "height": 560})
    for page in (phone, visit(party.path, party.host, TABLE_SCREEN, locale="de")):
        assert page.evaluate(CLIPPED) == []
        assert page.locator("#card-2 .caption").bounding_box()["height"] < 26
