"""Barbarossa is played around the sculptures: questions, letters and guesses, with several phones at once."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import TABLE_SCREEN
from tests.support.fingers import Fingers, choose_on_this_device, open_notebook, reaches, tile, until
from tests.support.party import Party, ok, text_of
from tests.support.photos import clay_photo
from tests.support.records import ADA, BEN, CLEO, DEV
from tests.support.sculpting import THINGS, pieces_of
from tests.support.touches import SAFARI, middle

# The bar, sculptures, questions, letter slots and the ring aside.
LIVE_CONTROLS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  return [...root.querySelectorAll("a[href], button, summary, select, textarea, input")]
    .filter((each) => each.checkVisibility({visibilityProperty: true}) && !each.disabled)
    .filter((each) => !each.closest("#bar, .exhibit, .picture, .making, .questions, .slots, .ring-board"))
    .map((each) => each.ariaLabel || each.textContent.trim() || each.id);
}"""
LARGEST_TEXT = """() => [...document.querySelectorAll("#live :not(svg *)")]
  .filter((each) => each.checkVisibility() && [...each.childNodes].some((node) => node.data?.trim() && node.nodeType === 3))
  .map((each) => [parseFloat(getComputedStyle(each).fontSize), each.textContent.trim()])
  .sort((a, b) => b[0] - a[0])[0][1]"""  # noqa: E501
UNCOVERED = """(element) => {
  const {x, y, width, height} = element.getBoundingClientRect();
  return [2, height - 2].every((down) => element.contains(document.elementFromPoint(x + width / 2, y + down)));
}"""  # noqa: E501
# The height of the picture itself, within its element, and whether all of it can be seen.
PAINTED = """async (image) => {
  await image.decode();
  const box = image.getBoundingClientRect(), frame = image.closest(".picture").getBoundingClientRect();
  const isInside = box.top >= Math.max(frame.top, 0) - 1 && box.bottom <= Math.min(frame.bottom, innerHeight) + 1;
  return {
    height: Math.min(box.height, frame.height, box.width * image.naturalHeight / image.naturalWidth),
    whole: isInside && box.width <= frame.width + 1 && getComputedStyle(image).objectFit === "contain",
  };
}"""  # noqa: E501
SMALL = {"width": 360, "height": 560}


@pytest.fixture
def party(server):
    return Party(server.device).seal()


@pytest.fixture
def phone(visit, party):
    return lambda seat, path="", **options: visit(
        party.path + path, party.phones[seat], **{"viewport": SAFARI, **options}
    )


@pytest.fixture
def asking(party):
    party.do(ADA, "roll", value=6)
    return party


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.slow
def test_every_phase_keeps_the_tap_budget_and_the_cap_of_eight_controls_and_fits(visit, server):
    party = Party(server.device)
    for seat, words in ((DEV, ["sofa", "yak"]), (CLEO, ["anchor", "tulip"]), (BEN, ["rope", "kite"])):
        party.do(seat, "seal", words=words)
    pages = [visit(party.path, each, viewport=SAFARI) for each in party.phones[:3]]
    fingers = Fingers(pages, objects_each=2)

    def check(mid_game=True):
        for page in pages:
            reaches(page, fingers.version)
            assert len(controls := page.evaluate(LIVE_CONTROLS)) <= 8, controls
            if mid_game and not page.locator(".waited, #row .answers, #main-action button").count():
                assert set(page.locator("#dock :is(a, button)").all_inner_texts()) <= {"Curse"}
            if mid_game:
                assert page.evaluate("document.documentElement.scrollHeight") <= SAFARI["height"]

    check(mid_game=False)
    fingers.do({"seat": ADA, "type": "seal", "words": ["lighthouse", "snail"]})
    check(mid_game=False)
    for seat, type, fields, taps in (
        (ADA, "spend", {"steps": 3}, 1),
        (ADA, "letter", {"object": 3, "position": 2}, 2),
        (BEN, "spend", {"steps": 2}, 1),
        (CLEO, "spend", {"steps": 6}, 1),
        (CLEO, "ask", {"object": 2, "question": "animal"}, 2),
        (ADA, "answer", {"answer": "yes"}, 1),
        (CLEO, "ask", {"object": 2, "question": "mammal"}, 1),
        (ADA, "answer", {"answer": "possibly"}, 1),
        (CLEO, "ask", {"object": 3, "question": "animal"}, 2),
        (BEN, "answer", {"answer": "yes"}, 1),
        (BEN, "curse", {}, 1),
        (ADA, "curse", {}, 1),
        (BEN, "letter", {"object": 1, "position": -1, "again": True}, 2),
        (BEN, "guess", {"object": 2, "text": "slug"}, 2),
        (ADA, "verdict", {"correct": False}, 1),
        (ADA, "withdraw", {}, 1),
        (CLEO, "skip", {}, 1),
        (CLEO, "guess", {"object": 1, "text": "lighthouse"}, 2),
    ):
        fingers.do({"seat": seat, "type": type, **fields})
        assert fingers.taps == taps, (type, fields)
        check()
        if type == "letter" and seat == ADA:  # the letter is seen, back at the table, with no further tap
            expect(pages[ADA].locator("#object-3 .pattern")).to_be_visible()
        if type in ("letter", "guess"):
            fingers.show_all()
            expect(pages[seat].locator(".overview")).to_be_visible()
            check()
    fingers.page = ada = pages[ADA]
    fingers.open(3)
    expect(ada.locator(".own-clues .pattern")).to_have_text(re.compile(r"_\s*O\s*2\s*…"), use_inner_text=True)
    fingers.show_all()
    expect(ada.locator("#object-3 .pattern")).to_be_attached()
    expect(ada.locator("#object-3 .pattern")).to_be_hidden()


@pytest.mark.parametrize("tips", [True, False])
def test_six_players_figures_are_large_on_a_small_phone_and_nothing_scrolls(visit, server, tips):
    party = Party(server.device, players=6, settings={"materials": "phones"})
    for piece, thing in enumerate(THINGS, 1):
        ok(party.sculpt((piece - 1) // 2, piece, pieces_of(thing)))
    party.seal().do(ADA, "roll", value=1)
    ben = visit(party.path, party.phones[BEN], viewport=SMALL)
    if not tips:
        choose_on_this_device(ben, "No more tips")
    for headline in ("Your turn", "Cleo’s turn"):
        if headline == "Cleo’s turn":
            party.arrive(party.phones[CLEO])  # or her absence would take the tip's place
            party.do(BEN, "roll", value=2)
        expect(ben.locator("#now h1")).to_contain_text(headline)
        expect(ben.locator(".tip")).to_have_count(int(tips))
        heights = [each.evaluate(PAINTED)["height"] for each in ben.locator(".exhibit img").all()]
        assert (len(heights), min(heights) >= 80) == (12, True), heights
        assert ben.evaluate("document.documentElement.scrollHeight") <= SMALL["height"]


def test_on_its_sheet_a_portrait_photo_is_large_and_whole_and_a_tap_enlarges_it(phone, party):
    party.upload(ADA, 1, clay_photo(ADA, 1))
    ben = phone(BEN, viewport=SMALL)
    ben.locator("#object-1").tap()
    on_sheet = ben.locator(".likeness img").evaluate(PAINTED)
    ben.get_by_role("link", name="Enlarge Ada 1").tap()
    enlarged = ben.locator("dialog .enlarged img").evaluate(PAINTED)
    assert (on_sheet["whole"], enlarged["whole"]) == (True, True)
    assert 2 * 80 <= on_sheet["height"] < 0.8 * enlarged["height"]
    assert ben.evaluate("document.documentElement.scrollHeight") <= SMALL["height"]


def test_an_open_question_is_the_largest_thing_in_each_readers_language(visit, phone, asking):
    ada, ben, cleo = phone(ADA, "?focus=3", locale="de"), phone(BEN), phone(CLEO, locale="de")
    screen = visit(asking.path, asking.host, TABLE_SCREEN)
    button(ada, "Ist es ein Tier?").tap()
    expect(ada.locator(".question .wording, .deck [aria-current]")).to_have_text(["Ist es ein Tier?"] * 2)
    for page, text in ((cleo, "Ist es ein Tier?"), (ben, "Is it an animal?"), (screen, "Is it an animal?")):
        expect(page.locator(".question .wording")).to_have_text(text)
        assert page.evaluate(LARGEST_TEXT) == text
    button(ben, "YES").tap()
    expect(screen.locator("#spotlight .reply")).to_have_text("YES")
    expect(screen.locator("#facts")).to_have_text("animal")
    expect(ada.locator("#facts")).to_have_text("Tier")
    expect(button(ada, "Ist es ein Tier?")).to_have_count(0)
    expect(ada.locator(".deck")).to_contain_text("Ist es ein Säugetier?")


def test_a_got_a_no_that_is_on_its_way_is_told_of_a_question_which_has_opened_meanwhile(phone, asking):
    ada, held = phone(ADA), []
    ada.route("**/actions*", lambda route: held.append(route))
    button(ada, "I got a NO").tap()
    until(ada, lambda: held)
    expect(button(ada, "I got a NO")).to_have_attribute("aria-busy", "true")
    asking.do(CLEO, "ask", object=3, question="animal", **{"for": ADA})
    expect(button(ada, "NO")).to_be_visible()
    expect(ada.locator(".deck button:disabled")).to_have_count(6)
    held[0].continue_()
    expect(ada.locator("#messages")).to_contain_text("“Is it an animal?” about Ben 1 is still open")
    asking.do(BEN, "answer", answer="yes")
    expect(ada.locator("#row .given")).to_have_text("Ben YES")
    expect(ada.locator(".deck button:enabled")).to_have_count(6)
    assert asking.state["phase"] == "round1"


def test_typed_wording_stays_with_its_sculpture_and_its_answer(phone, party):
    party.do(ADA, "roll", value=1)
    party.do(BEN, "roll", value=1)
    party.do(CLEO, "roll", value=6)
    fingers = Fingers([phone(CLEO)] * 4, objects_each=2)
    fingers.do({"seat": CLEO, "type": "ask", "object": 1, "text": "Is it slow?"})
    fingers.do({"seat": CLEO, "type": "answer", "answer": "yes"})
    fingers.page.get_by_label("The question").fill("Is it half typ")
    fingers.do({"seat": CLEO, "type": "ask", "object": 3, "question": "edible"})
    fingers.do({"seat": CLEO, "type": "answer", "answer": "possibly"})
    adas, bens = (text_of(party.page(DEV, f"/panel/notebook?n={n}")) for n in (1, 3))
    assert ("Is it slow? YES" in adas, "slow" in bens, "Can you eat it? POSSIBLY" in bens) == (
        True,
        False,
        True,
    )
    fingers.open(1)
    expect(fingers.page.get_by_label("The question")).to_have_value("Is it half typ")


def test_sculptor_and_asker_both_tap_no_on_a_slow_network_and_it_counts_once(phone, asking):
    asking.do(ADA, "ask", object=3, question="animal")
    ada, ben, held = phone(ADA), phone(BEN), []
    ada.route("**/actions*", lambda route: held.append(route))
    button(ada, "NO").tap()
    until(ada, lambda: held)
    button(ben, "NO").tap()
    for page in (ada, ben):
        expect(page.locator("#latest")).to_contain_text("NO – Is it an animal?")
    held.pop().continue_()
    expect(ada.locator("#messages")).to_contain_text("Ben has entered it already")
    assert (asking.state["phase"], asking.state["turn"]) == ("round2", ADA)


def test_the_headline_and_the_menu_stay_in_sight_down_the_deck(phone, asking):
    ada = phone(ADA, "?focus=3", viewport=SMALL)
    ada.evaluate("document.documentElement.style.fontSize = '150%'")  # or there would be nothing to scroll
    assert ada.evaluate("scrollTo(0, 999), scrollY") > 0
    for action, said in (
        ({"type": "curse"}, "Ben picks a letter or a guess"),
        ({"type": "withdraw"}, "Ask, until a NO"),
    ):
        assert ada.get_by_role("link", name="Menu").evaluate(UNCOVERED)
        assert ada.locator("h1").evaluate(UNCOVERED)
        asking.do(BEN, **action)
        expect(ada.locator("h1")).to_have_text(said)


def test_an_open_notebook_tells_of_a_question_and_the_note_goes_on(phone, asking):
    ben = phone(BEN, "?focus=5")
    open_notebook(ben)
    ben.get_by_text("Your notes").tap()
    ben.get_by_label("Your notes").press_sequentially("an anc")
    asking.do(ADA, "ask", object=3, question="animal")
    banner = ben.locator("#sheet-news").get_by_role("button", name="Ada asks you")
    expect(banner).to_be_in_viewport(ratio=1)
    ben.keyboard.type("hor")
    expect(ben.get_by_label("Your notes")).to_have_value("an anchor")
    banner.tap()
    button(ben, "NO").tap()
    until(ben, lambda: asking.state["phase"] == "round2")
    until(ben, lambda: "an anchor" in asking.page(BEN, "/panel/notebook?n=5"))


def test_a_move_that_two_enter_for_dev_never_plays_adas_turn(visit, phone, party):
    for seat in (ADA, BEN, CLEO):
        party.do(seat, "roll", value=1)
    ben, host = phone(BEN), visit(party.path, party.host, TABLE_SCREEN)
    for page in (ben, host):
        page.get_by_role("link", name="Enter it for Dev").click()
        expect(page.locator("dialog h1")).to_have_text("Enter it for Dev")
    roll = middle(button(host, "Roll"))
    tile(ben, 1).tap()
    expect(host.locator("#sheet-news")).to_have_text("The game has moved on.")
    host.mouse.click(*roll)
    expect(host.locator("#now")).to_contain_text("entered by Ben Ada’s turn")
    expect(host.locator("dialog")).to_be_hidden()
    assert (party.state["turn"], party.state["players"][ADA]["tile"]) == (ADA, 1)


def test_a_letter_bought_with_curse_again_shows_in_its_slot_and_covers_itself(phone, party):
    party.do(BEN, "curse")
    ben = phone(BEN, "/panel/menu", patient=False)
    ben.clock.install()
    ben.goto(ben.url.replace("/panel/menu", ""))
    Fingers([ben] * 2, 2).do({"seat": BEN, "type": "letter", "object": 1, "position": 3, "again": True})
    letter = ben.locator(".slot.known b")
    expect(letter).to_be_visible()
    expect(letter).to_have_text("G")
    expect(button(ben, "letter 3")).to_have_count(0)
    expect(button(ben, "letter 4")).to_be_enabled()
    expect(ben.get_by_label("Then curse again")).not_to_be_checked()
    ben.clock.fast_forward(9000)
    expect(letter).to_be_hidden()
    ben.locator(".slot.known").tap()
    expect(letter).to_be_visible()
    ben.go_back()
    expect(ben.locator("#object-1 .pattern")).to_be_hidden()


def test_a_guesser_is_told_of_a_wrong_verdict_at_once(phone, party):
    party.do(BEN, "curse")
    ada, ben = phone(ADA), phone(BEN)
    fingers = Fingers([ada, ben], objects_each=2)
    fingers.do({"seat": BEN, "type": "guess", "object": 2, "text": "slug"})
    expect(ben.get_by_text("slug")).to_be_hidden()
    ben.get_by_text("Show my guess").tap()
    expect(ben.get_by_text("slug")).to_be_visible()
    fingers.do({"seat": ADA, "type": "verdict", "correct": False})
    expect(ben.locator("#now")).to_contain_text("Ben’s guess at Ada 2 was wrong. Ada’s turn")
    expect(ben.locator("#now h1")).to_be_in_viewport()
    ben.locator("#object-2").tap()
    expect(ben.locator(".wrong-guesses")).to_contain_text("slug")


@pytest.mark.parametrize("height", [720, 340])
def test_in_round_2_a_typed_guess_and_its_button_are_in_sight(phone, asking, height):
    asking.do(ADA, "ask", object=3, question="animal")
    asking.do(BEN, "answer", answer="no")
    ada = phone(ADA, "?focus=3", viewport={"width": 390, "height": 720})
    field = ada.get_by_label("Your guess")
    assert field.evaluate(UNCOVERED)
    field.tap()
    ada.set_viewport_size({"width": 390, "height": height})  # as a keyboard comes up
    ada.keyboard.type("rope")
    reaches(ada, asking.do(CLEO, "nickname", object=3, text="the knot")["version"])
    assert (field.evaluate(UNCOVERED), button(ada, "Guess").evaluate(UNCOVERED)) == (True, True)


def test_a_die_goes_with_the_next_move_and_nobody_is_offered_elfstones_that_they_lack(visit, phone, party):
    party.do(ADA, "roll", value=1)
    party.agree(ADA, "set_player", player=CLEO, elfstones=0)
    cleo, screen = phone(CLEO), visit(party.path, party.host, TABLE_SCREEN)
    expect(screen.locator("#die use")).to_have_count(1)
    party.do(BEN, "spend", steps=1)
    expect(cleo.locator("#now h1")).to_have_text("Your turn: roll")
    expect(cleo.locator("#live .die")).to_have_count(0)
    expect(cleo.locator("#dock button")).to_have_text(["Roll", "Curse"])
    expect(screen.locator("#die use")).to_have_count(0)


def test_the_deck_filters_as_one_types_and_a_typed_deck_question_is_the_decks(phone, asking):
    ada = phone(ADA, "?focus=3")
    field, offered = ada.get_by_label("The question"), ada.locator(".questions button:visible")
    expect(offered).to_have_count(6)
    field.fill("MUSIC")
    expect(offered).to_have_text(["Is it a musical instrument?"])
    offered.tap()
    expect(ada.locator(".wording")).to_have_text("Is it a musical instrument?")
    button(ada, "Take it back").tap()
    expect(field).to_have_value("")
    for typed, asked, fact in (("Tree?", "Tree?", "Tree?"), ("can you EAT it", "Can you eat it?", "edible")):
        field.fill(typed)
        field.press("Enter")
        expect(ada.locator(".wording")).to_have_text(asked)
        button(ada, "POSSIBLY").tap()
        expect(ada.locator("#facts li").first).to_have_text(fact)
        field.fill(typed.upper())
        expect(ada.locator("#already-answered")).to_have_text("Already answered: POSSIBLY")
        field.press("Enter")
    field.fill("")
    expect(offered).to_have_count(6)
    assert asking.view()["details"]["question"] is None


def test_a_scribe_adds_a_spoken_question_later_and_gives_a_nickname(phone, asking):
    asking.do(ADA, "ask", object=3)
    asking.do(BEN, "answer", answer="no")
    cleo = phone(CLEO, "?focus=3")

    expect(cleo.locator("#live :is(input, .questions button):visible")).to_have_count(0)

    def in_the_notebook(name):
        open_notebook(cleo)
        cleo.locator("dialog").get_by_text(name).tap()

    in_the_notebook("Add the wording")
    expect(cleo.locator("dialog h1")).to_have_text("What was asked?")
    cleo.get_by_label("A question of the deck").select_option(label="Is it round?")
    button(cleo, "Save").tap()
    cleo.get_by_role("link", name="Note an answer").tap()
    cleo.get_by_label("A question of the deck").select_option(label="Is it soft?")
    cleo.locator("dialog").get_by_role("button", name="YES").tap()
    expect(cleo.locator("#facts li")).to_have_text(["soft", "round"])
    in_the_notebook("Nickname")
    cleo.keyboard.type("the knot\n")
    expect(cleo.locator(".sculpture h2")).to_contain_text("the knot")


def test_an_idea_fills_its_own_card_at_the_remembered_level_and_new_words_are_confirmed(visit, server):
    party = Party(server.device)
    ada = visit(party.path, party.phones[ADA])
    for name, level in (("Ada 2", "Hard"), ("Ada 1", None)):
        ada.get_by_role("link", name=f"An idea for {name}").tap()
        if level:
            ada.get_by_role("link", name=level).tap()
        expect(ada.get_by_role("link", name="Hard")).to_have_attribute("aria-current", "true")
        word = ada.locator("[data-idea]").first.inner_text()
        ada.locator("[data-idea]").first.tap()
        expect(ada.get_by_role("textbox", name=name)).to_have_value(word)
    button(ada, "Seal my words").tap()
    second = ada.get_by_text("Ada 2: check or change")
    second.tap()
    ada.get_by_role("textbox", name="Ada 2").fill("abandoned")
    second.tap()
    ada.get_by_text("Ada 1: check or change").tap()
    expect(ada.get_by_role("textbox", name="Ada 1")).to_have_value(word)
    ada.get_by_role("textbox", name="Ada 1").fill("walrus")
    button(ada, "Seal again").tap()
    expect(ada.get_by_text("Your new words are sealed.")).to_be_in_viewport()
    expect(ada.get_by_role("textbox", name="Ada 1")).to_have_value("walrus")
    words = party.view(ADA)["details"]["words"]
    assert (words["1"], words["2"] == "abandoned") == ("walrus", False)
    for seat in (CLEO, DEV, BEN):
        party.do(seat, "seal", words=["a", "b"])
    expect(ada.locator(".sculpture").get_by_role("textbox", name="Ada 2")).to_have_value("abandoned")
    party.do(BEN, "roll", value=1)
    expect(ada.locator("#messages")).to_contain_text("Play began before your change was sealed")


def test_tapping_a_tile_a_token_or_the_strip_explains_it(visit, phone, party):
    party.do(ADA, "roll", value=1)
    ben, screen = phone(BEN), visit(party.path, party.host, TABLE_SCREEN)
    for page, target, said in (
        (screen, screen.get_by_role("link", name="Dwarf"), "Get one letter"),
        (screen, screen.locator("#strip"), "5 steps for the first"),
        (ben, ben.get_by_role("link", name="Scores"), "spend a token for a letter"),
        (ben, ben.get_by_role("link", name="Scores"), "The sculptor moves too"),
    ):
        target.click()
        expect(page.locator("dialog")).to_contain_text(said)
        button(page, "Close").click()


def test_each_scene_plays_once_with_its_own_sound_and_takes_no_tap(visit, phone, party):
    screen, dev = visit(party.path, party.host, TABLE_SCREEN), phone(DEV)
    screen.evaluate("""() => {
      window.notes = [];
      const Real = AudioContext;
      window.AudioContext = function () { return (window.audio = new Real()); };
      OscillatorNode.prototype.stop = function () { notes.push(this.type); };
    }""")
    for page in (screen, dev):
        page.evaluate("""() => {
          window.seen = [];
          const scenes = (changes) => changes.flatMap((each) => [...each.addedNodes]).filter((el) => el.matches(".scene"));
          new MutationObserver((changes) => scenes(changes).forEach(
            (scene) => seen.push([scene.querySelector(".cry").textContent.trim(), getComputedStyle(scene).pointerEvents])
          )).observe(document.body, {childList: true});
        }""")  # noqa: E501
    button(screen, "Sound").click()
    sounds = []
    for seat, type, fields, cry in (
        (ADA, "roll", {"value": 2}, "The dragon!"),
        (CLEO, "curse", {}, "Cleo curses!"),
        (CLEO, "guess", {"object": 1, "text": "x", "again": True}, None),
        (ADA, "verdict", {"correct": False}, "Cleo missed."),
        (CLEO, "guess", {"object": 2, "text": "snail"}, "Cleo got it!"),
    ):
        screen.evaluate("audio.suspend().then(() => (notes.length = 0))")  # as iOS does at a lock
        now = party.do(seat, type, **fields)["version"]
        for page in (screen, dev):
            reaches(page, now)
            is_shown = cry and (page is screen or type != "curse")  # a phone's headline says that
            assert page.evaluate("seen.splice(0)") == ([[cry, "none"]] if is_shown else [])
        if cry:
            screen.wait_for_function("() => audio.state === 'running'")
            sounds.append(tuple(screen.evaluate("notes")))
    assert len(set(sounds)) == 4
    dev.reload()
    expect(dev.locator("html")).to_have_class(re.compile("js"))
    reaches(dev, party.do(BEN, "roll", value=1)["version"])
    assert dev.locator("body > .scene").count() == 0
    screen.reload()
    expect(button(screen, "Sound")).to_have_attribute("aria-pressed", "true")
