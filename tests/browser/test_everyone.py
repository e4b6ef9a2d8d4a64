"""Every screen is usable by everyone: axe-core, tight layouts, the keyboard and a screen reader."""

import os

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.support.chromium import TABLE_SCREEN
from tests.support.fingers import reaches
from tests.support.party import Party, barbacan_from_example
from tests.support.records import ADA, BEN, example
from tests.support.scenes import PARTS, Cast, show

LONG_NAMES = [f"{first}aximiliane-Wilhelminenau"[:24] for first in "MWDHOB"]
LONG_WORDS = [[f"Donaudampfschifffahrtsgesellschaftskap{a}{b}" for b in "ab"] for a in "abcd"]

RUN_AXE = """rules => axe.run({...rules, resultTypes: ["violations"], preload: false})
  .then(result => result.violations)"""

# Codes and ideas are drawn at random, so the widest take their place.
WIDEST_DRAWS = """() => {
  for (const code of document.querySelectorAll(".code:not(input)")) code.textContent = "WWWWW";
  // Phones have all kinds of fonts, and these are among the widest.
  document.body.style.fontFamily = '"DejaVu Sans", Verdana, sans-serif';
  document.documentElement.style.setProperty("--display", '"DejaVu Serif", Georgia, serif');
  const ideas = ["Schraubenschlüssel", "Manschettenknopf", "Presslufthammer"];
  document.querySelectorAll("[data-idea]").forEach((idea, index) => (idea.textContent = ideas[index % 3]));
}"""

LAYOUT_FAULTS = """() => {
  const faults = [], width = document.documentElement.clientWidth;
  const root = document.querySelector("dialog[open]") ?? document.body;
  const name = (el) => `${el.tagName}#${el.id}.${el.className} "${el.textContent.trim().slice(0, 25)}"`;
  const shown = (el) => el.checkVisibility() && !el.closest("svg, .unseen, :is(.name, .seated b, .exhibit .caption:has(.nickname), #bar .brand) *") && getComputedStyle(el).clipPath === "none";
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  for (const el of [...root.querySelectorAll("*")].filter(shown)) {
    const box = el.getBoundingClientRect();
    if (box.width && (box.right > width + 1 || box.left < -1)) faults.push(`off the screen: ${name(el)}`);
    if (el.matches("button, .button, .card, .exhibit, .now, li:not(.news li)") && el.scrollWidth > el.clientWidth + 2) faults.push(`spills: ${name(el)}`);
  }
  for (const el of [...root.querySelectorAll("button, .button")].filter((each) => innerWidth >= 20 * parseFloat(getComputedStyle(document.documentElement).fontSize) && shown(each))) {
    for (const texts = document.createTreeWalker(el, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
      for (const word of texts.currentNode.data.matchAll(/(?<![\\p{L}-])\\p{L}{2,16}(?![\\p{L}-])/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + word[0].length);
        if (range.getClientRects().length > 1) faults.push(`broken word: ${word[0]}`);
      }
    }
  }
  for (const el of [...root.querySelectorAll(".who bdi, .name, .seated b")].filter(shown)) {
    if (el.clientHeight > 1.9 * parseFloat(getComputedStyle(el).fontSize)) faults.push(`broken name: ${name(el)}`);
  }
  if (document.querySelector(".js #bar")?.offsetHeight > 1.5 * document.querySelector("#menu")?.offsetHeight) faults.push("the bar has two rows");
  const targets = [...root.querySelectorAll("button, a, summary, select, input:not([type=checkbox], [type=radio])")].filter(shown);
  const layer = (el) => el.closest(".dock, .notices, .now, .bar, .pager, .sheet-bar");
  for (const [index, el] of targets.entries()) {
    const a = el.getBoundingClientRect();
    if (a.width < 43.5 || a.height < 43.5) faults.push(`under 44 px: ${name(el)}`);
    if (el.matches("input, select") && parseFloat(getComputedStyle(el).fontSize) < 16) faults.push(`under 16 px: ${name(el)}`);
    for (const other of targets.slice(index + 1).filter((each) => layer(each) === layer(el))) {
      const b = other.getBoundingClientRect();
      const [x, y] = [Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
      if (x > 1 && y > 1) faults.push(`overlap: ${name(el)} and ${name(other)}`);
    }
  }
  return faults.slice(0, 3);
}"""  # noqa: E501


def axe_violations(page, also_dark):
    page.evaluate("loadAxe()")
    # axe cannot judge text on a gradient, so it gets the plain colour beneath.
    page.locator("body, .now").evaluate_all("all => all.forEach(el => el.style.backgroundImage = 'none')")
    dark = ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]})
    for scheme, rules in (dark, ("light", {}))[not also_dark :]:
        page.emulate_media(color_scheme=scheme)
        for each in page.evaluate(RUN_AXE, rules | {"iframes": False}):
            yield scheme, each["id"], each["nodes"][0]["html"][:90]


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
@pytest.mark.slow
def test_with_long_german_words_no_screen_breaks_an_axe_rule_or_spills_at_any_size(visit, server, part):
    page, found = visit("/", locale=os.environ.get("LAYOUT_LANGUAGE", "de"), is_mobile=False), []
    page.add_init_script(f"window.loadAxe = () => {{ {AXE_SCRIPT}\n }}")  # sent once, and not for each screen
    for number, scene in enumerate(part(server.device, Cast(LONG_NAMES, LONG_WORDS))):
        # Tall, so that the dock covers nothing whose contrast axe would then leave unchecked.
        page.set_viewport_size(TABLE_SCREEN["viewport"] if scene.wide else {"width": 390, "height": 1500})
        show(page, server, scene)
        found += [(scene.name, *each) for each in axe_violations(page, also_dark=number % 3 == 0)]
        page.evaluate(WIDEST_DRAWS)
        for width, height, text in ((320, 568, 100), (844, 390, 100), (390, 844, 200), (1280, 720, None)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("size => document.documentElement.style.fontSize = size ? `${size}%` : ''", text)
            found += [(scene.name, width, text, fault) for fault in page.evaluate(LAYOUT_FAULTS)]
        if page.locator("#table.screen").count():
            overflow = "() => [...document.querySelectorAll('html, #main, #players')].some(el => el.scrollHeight > el.clientHeight + 1)"  # noqa: E501
            found += [(scene.name, "scrolls at 1280x720")] * page.evaluate(overflow)
        page.goto("about:blank")  # or it would follow a rematch while the next scene loads
    assert not found, "\n".join(map(str, found))


def tab_to(page, locator):
    expect(locator).to_be_visible()
    for _ in range(120):
        if locator.evaluate("el => el === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {locator}")


def test_a_whole_barbarossa_turn_by_keyboard(visit, server):
    party = Party(server.device).seal()
    ada = visit(party.path, party.phones[ADA], TABLE_SCREEN)
    for role, name in (
        ("button", "Questions, 6 Elfstones"),
        ("link", "Ben 2 right"),
        ("button", "Is it an animal?"),
    ):
        tab_to(ada, ada.get_by_role(role, name=name, exact=True))
        ada.keyboard.press("Enter")
    tab_to(ada, ada.get_by_role("button", name="NO", exact=True))
    ada.keyboard.press("Enter")
    tab_to(ada, ada.get_by_label("Your guess", exact=True))
    ada.keyboard.type("kite\n")
    expect(ada.locator("#latest")).to_contain_text("Ada +5")
    expect(ada.locator("#object-4")).to_be_focused()
    expect(ada.locator("#brand")).to_contain_text("5")


def test_a_barbacan_move_by_keyboard(visit, server):
    party = barbacan_from_example(server.device, example("barbacan-two-winners"), 25)
    page = visit(party.path, party.phones[party.state["turn"]], TABLE_SCREEN)
    tab_to(page, page.get_by_role("button", name="Stone on A1", exact=True))
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="B1, second ring", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("moved A1 to B1")
    expect(page.locator("[data-stone=B1]")).to_be_focused()


def test_a_screen_reader_hears_turns_and_scores_but_no_covered_word(visit, server):
    party = Party(server.device).seal()
    ben = visit(f"{party.path}?focus=4", party.phones[BEN])
    status = ben.locator("#now").get_by_role("status").element_handle()

    def read_aloud():
        tree = ben.context.new_cdp_session(ben).send("Accessibility.getFullAXTree")["nodes"]
        return " ".join(node["name"]["value"] for node in tree if not node["ignored"] and "name" in node)

    assert "kite" in ben.content()
    assert "kite" not in read_aloud()
    reaches(ben, party.do(ADA, "roll", value=2)["version"])
    assert status.evaluate("el => el.isConnected")  # a live region that is replaced is not announced
    assert all(said in status.inner_text() for said in ("Your turn", "All other hats +1"))
    party.do(ADA, "curse")
    reaches(ben, party.do(ADA, "guess", object=4, text="glider")["version"])
    assert "glider" not in read_aloud()
    ben.get_by_text("See the guess").tap()
    assert "glider" in read_aloud()
