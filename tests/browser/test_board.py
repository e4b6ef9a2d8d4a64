"""Barbacan's board does what the finger meant."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import touches
from tests.support.party import Party, barbacan_from_example
from tests.support.records import example

NARROW = {"width": 360, "height": 740}
RECORD = example("barbacan-two-winners")

# What a tap does at each place of a grid over a target: the move that it sends, or the words that it shows.
TAP_ALL_OVER = """([picked, selector]) => {
  const at = (x, y) => document.elementFromPoint(x, y).dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1, clientX: x, clientY: y}));
  const box = (each) => document.querySelector(each).getBoundingClientRect();
  const chosen = () => document.querySelector(".stone[aria-pressed=true]")?.dataset.stone ?? null;
  const pick = (point) => { const {x, y, width, height} = box(`[data-point=${point}]`); at(x + width / 2, y + height / 2); };
  const form = document.getElementById("tap"), results = new Set(), {x, y, width, height} = box(selector);
  let sent;
  for (const button of form.querySelectorAll("button")) button.click = () => (sent = `${form.elements.from.value}>${form.elements.to.value}`);
  for (let i = 0; i < 49; i++) {
    const [dx, dy] = [(i % 7) / 3 - 1, Math.floor(i / 7) / 3 - 1];
    if (selector.endsWith("circle") && Math.hypot(dx, dy) > 1) continue;
    if (chosen() !== picked) pick(chosen() ?? picked);
    if (chosen() !== picked) pick(picked);
    sent = null;
    at(x + width * (0.5 + dx * 0.47), y + height * (0.5 + dy * 0.47));
    results.add(sent ?? (document.getElementById("tap-problem").textContent || `picked ${chosen()}`));
  }
  return [...results];
}"""  # noqa: E501


@pytest.fixture(scope="module")
def party(server):
    """The player on turn has stones on A25, B8, C5 and C11, and a barred one on C12."""
    return barbacan_from_example(server.device, RECORD, 62)


def touch(page, point):
    box = page.locator(f'[data-point="{point}"]').bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2 + 5, box["y"] + box["height"] / 2)


def test_a_tap_anywhere_on_a_target_means_that_target(visit, party):
    turn = party.state["turn"]
    page = visit(party.path, party.phones[turn], viewport=NARROW)
    for picked, target, result in (
        ("C12", "[data-point=C13] path", "C12>C13"),
        ("C12", "[data-point=D9] circle", "C12>D9"),
        ("C12", "[data-point=B12] circle", "C12>B12"),
        ("C12", "[data-point=D10] circle", "C12>D10"),
        ("C12", "[data-stone=D8] > circle", "C12>D8"),
        ("C12", "[data-stone=B8] > circle", "picked B8"),
        (None, "[data-stone=D8] > circle", "That stone is not yours."),
        (None, "[data-point=D9] circle", "Pick one of your stones first."),
    ):
        assert page.evaluate(TAP_ALL_OVER, [picked, target]) == [result], target
    other = visit(party.path, party.phones[turn - 1], viewport=NARROW)
    assert other.evaluate(TAP_ALL_OVER, [None, "[data-stone=B11] > circle"]) == ["It is not your turn."]


def test_a_forbidden_point_gets_its_reason_and_the_grass_puts_the_stone_down(visit, party):
    page, before = visit(party.path, party.phones[party.state["turn"]], viewport=NARROW), party.state
    fill = page.locator("[data-stone=C12] > circle").evaluate("stone => getComputedStyle(stone).fill")
    touch(page, "C12")
    expect(page.locator("[data-stone=C12] > circle")).to_have_css("fill", fill)
    for point, reason in (("C13", "never step on one again"), ("D10", "along one line")):
        touch(page, point)
        expect(page.locator("#tap-problem")).to_contain_text(reason)
    expect(page.locator("#tap-problem")).to_be_in_viewport()
    page.locator("#fortress").tap(position={"x": 30, "y": 30})
    expect(page.locator(".stone[aria-pressed=true]")).to_have_count(0)
    assert party.state == before


def test_a_touch_of_any_size_in_the_middle_of_a_point_means_that_point(visit, party):
    page = visit(party.path, party.phones[party.state["turn"]], viewport=touches.SAFARI)
    page.evaluate("() => { document.getElementById('tap-move').click = () => {}; }")
    touch(page, "C12")
    for point in ("C13", "D8", "D9", "D10", "B12", "B13"):
        for radius in (1, 8, 14, 20):
            touches.touch(page, *touches.middle(page.locator(f'[data-point="{point}"]')), radius)
            expect(page.locator("#tap [name=to]")).to_have_value(point)
            page.locator("#tap [name=to]").evaluate("field => (field.value = '')")


def test_while_placing_a_taken_start_is_refused_and_a_blocked_stone_says_why(visit, server):
    party = Party(server.device, "barbacan", 2)
    first = party.state["turn"]
    party.do(first, "place", point="A1")
    page = visit(party.path, party.phones[1 - first], viewport=NARROW)
    assert page.evaluate(TAP_ALL_OVER, [None, "[data-stone=A1] > circle"]) == [">A1"]
    board = page.locator("#fortress").bounding_box()
    party.do(first, "place_rest")
    expect(page.locator(".notice")).to_be_in_viewport(ratio=1)
    assert page.locator("#fortress").bounding_box() == board
    notice = page.locator(".notice").bounding_box()
    assert notice["y"] + notice["height"] <= board["y"]
    party.answer_request(1 - first)
    party.do(first, "move", **{"from": "A3", "to": "B2"})
    party.do(1 - first, "move", **{"from": "A2", "to": "B1"})
    party.do(first, "move", **{"from": "A5", "to": "B3"})
    party.do(1 - first, "move", **{"from": "A8", "to": "B4"})
    party.do(first, "move", **{"from": "A9", "to": "A8"})
    party.do(1 - first, "move", **{"from": "B1", "to": "C1"})
    mover = visit(party.path, party.phones[first], viewport=NARROW)
    touch(mover, "B2")
    touch(mover, "A7")
    expect(mover.locator("#tap-problem")).to_contain_text("nowhere to go")
    expect(mover.locator(".stone[aria-pressed=true]")).to_have_count(0)


def test_the_printed_board_takes_one_sheet_either_way_up(visit):
    page = visit("/rules/barbacan/print")
    for options in ({"format": "A4"}, {"format": "Letter", "landscape": True}):
        sheets = page.pdf(**options, margin=dict.fromkeys(("top", "bottom", "left", "right"), "15mm"))
        assert len(re.findall(rb"/Type\s*/Page\b", sheets)) == 1
    expect(page.get_by_role("link", name="Back to the rules")).to_be_visible()
