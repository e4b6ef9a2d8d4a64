"""A late tap, or a second one, does what was meant or nothing."""

import random
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.support.bots import barbarossa_moves_in
from tests.support.party import Party
from tests.support.records import ADA, BEN, CLEO
from tests.support.touches import TimedPhone, middle

# Each control that a finger could reach, with what it would send. Links that leave the page are left out.
LIVE_CONTROLS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.getElementById("live");
  return [...root.querySelectorAll("button:not([type]), a[hx-get], a[data-focus], summary, .movable, .target")].flatMap((each) => {
    const {x, y, width, height} = each.getBoundingClientRect(), onBoard = each.closest("svg");
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!width || !each.contains(top) || each.matches(":disabled, [aria-disabled], #menu")) return [];
    const reach = onBoard ? 0.2 : 0.45;
    return {x: x + width / 2, y: y + height / 2, dx: width * reach, dy: height * reach, sends: each.value || each.dataset.target || ""};
  });
}"""  # noqa: E501
SENDS_AT = """(points) => points.map(([x, y]) => {
  const there = document.elementFromPoint(x, y);
  return there?.closest("button")?.value || (there?.closest("#fortress") ? "board" : "");
})"""


def barbacan_moves_in(party, rng):
    state = party.state
    turn, details = state["turn"], party.view(state["turn"])["details"]
    if rng.random() < 0.3:
        yield rng.randrange(3), rng.choice(["undo", "undo", "skip_turn", "place_rest"]), {}
    for point in rng.sample(details["free_starts"], len(details["free_starts"])):
        yield turn, "place", {"point": point}
    for origin, targets in details["moves"].items():
        yield turn, "move", {"from": origin, "to": rng.choice(targets)}


def decision(view, sends):
    """What a button is about. The same button means something else once this has changed."""
    kind, details = dict(parse_qsl(sends)).get("type"), view["details"]
    if kind in ("answer", "verdict"):
        return details["question"] if kind == "answer" else details["guess"]
    if kind in ("curse", "withdraw", "tie", "undo", "place_rest", "nickname", "leave") or "request=" in sends:
        return None
    return view["state"]["turn"], view["state"]["phase"], view["state"].get("curse")


class CarelessTable:
    def __init__(self, visit, party, seats, seed):
        self.party, self.rng, self.risky_touches = party, random.Random(seed), 0
        self.phones = [TimedPhone(visit, party, seat) for seat in seats]

    def someone_else_acts(self):
        party, view = self.party, self.party.view()
        if view["requests"] and self.rng.random() < 0.6:
            return any(
                party.answer_request(seat, self.rng.random() < 0.8).status == 200 for seat in (2, 1, 0)
            )
        is_barbacan = view["game"] == "barbacan"
        return party.do_first(
            barbacan_moves_in(party, self.rng) if is_barbacan else barbarossa_moves_in(view, self.rng)
        )

    def aim(self, control):
        return tuple(control[axis] + self.rng.uniform(-1, 1) * control[f"d{axis}"] for axis in "xy")

    def touch_late(self, phone, control, point, seen):
        """Returns whether the touch reached the log, which it may only with the meaning that it had."""
        now = self.party.view()
        phone.sent.clear()
        phone.touch(*point, self.rng.randint(1, 20))
        if self.party.view()["version"] == now["version"]:
            return False
        form = dict(parse_qsl(phone.sent[0]))
        assert control["sends"] in (form.get("do"), form.get("to")), form
        assert decision(seen, control["sends"]) == decision(now, control["sends"]), form
        return True

    def step(self):
        rng = self.rng
        for phone in self.phones:
            phone.wait(2.1)
        seen, noted = self.party.view(), {each: each.page.evaluate(LIVE_CONTROLS) for each in self.phones}
        aims = {phone: [(each, self.aim(each)) for each in controls] for phone, controls in noted.items()}
        tapper = rng.choice([*(each for each in self.phones if each.page.locator(".waited").count()), None])
        if tapper:
            weights = [1 if "curse" in each["sends"] else 4 if each["sends"] else 2 for each in noted[tapper]]
            aims[tapper] = rng.choices(aims[tapper], weights)
            tapper.touch(*aims[tapper][0][1], rng.randint(1, 20))
        else:
            self.someone_else_acts()
        for phone in self.phones:
            phone.wait(rng.uniform(0.3, 1.5))
        for phone, aimed in aims.items():
            # A touch on a place where nothing can be sent could only open something.
            there_now = phone.page.evaluate(SENDS_AT, [point for _, point in aimed])
            risky = [(*each, now) for each, now in zip(aimed, there_now, strict=True) if now]
            rng.shuffle(risky)
            risky.sort(key=lambda each: each[0]["sends"] == each[2])
            for control, point, now in risky[:3]:
                is_other = control["sends"] != now
                if not is_other and phone is not tapper and rng.random() < 0.7:
                    continue
                self.risky_touches += is_other
                if self.touch_late(phone, control, point, seen):
                    return


@pytest.mark.parametrize(
    ("game", "settings"),
    [("barbarossa", {"materials": "box"}), ("barbarossa", {"materials": "clay"}), ("barbacan", {})],
    ids=["box", "clay", "barbacan"],
)
def test_no_late_or_second_touch_reaches_the_log_with_another_meaning(visit, server, game, settings):
    if game == "barbacan":  # on a shared device, the board passes from one seat to the next
        party, seats = Party(server.device, game, 3, sharing={BEN: ADA}), (ADA, CLEO)
    else:
        party, seats = Party(server.device, game, 3, settings | {"star": 99}).seal(), (ADA, BEN)
    table = CarelessTable(visit, party, seats, seed=len(str(settings)))
    for _ in range(45):
        if party.state["phase"] != "over":
            table.step()
    assert table.risky_touches >= 5


@pytest.fixture
def party(server):
    return Party(server.device).seal()


def button(phone, name):
    return phone.page.get_by_role("button", name=name, exact=True)


def test_the_place_of_a_verdict_says_who_was_first_and_the_die_behind_it_waits(visit, party):
    party.do(ADA, "roll", value=6)
    party.do(ADA, "skip")
    party.do(ADA, "guess", object=3, text="slug")
    ben = TimedPhone(visit, party, BEN)
    wrong = middle(button(ben, "Wrong"))
    version = party.do(CLEO, "verdict", correct=False, **{"for": BEN})["version"]
    ben.wait(1.1)
    ben.touch(*wrong)
    expect(ben.page.locator(".happened")).to_contain_text("was wrong. entered by Cleo")
    assert (party.view()["version"], middle(ben.page.locator(".happened"))[1]) == (
        version,
        pytest.approx(wrong[1], abs=3),
    )
    ben.wait(1)
    expect(ben.page.locator(".happened")).to_have_count(0)
    ben.touch(*wrong)
    assert party.view()["version"] == version + 1


def test_a_deck_question_touched_twice_is_one_question_even_if_it_is_answered_between(visit, party):
    party.do(ADA, "roll", value=6)
    ada = TimedPhone(visit, party, ADA, "?focus=3")
    question = middle(button(ada, "Is it a living thing?"))
    ada.touch(*question)
    version = party.do(BEN, "answer", answer="yes")["version"]
    ada.wait(0.6)
    ada.touch(*question)
    assert (party.view()["version"], party.view()["details"]["question"]) == (version, None)


def test_a_yes_for_a_question_that_was_taken_back_does_not_answer_the_next(visit, party):
    party.do(ADA, "roll", value=6)
    party.do(ADA, "ask", object=3, question="animal")
    ben = TimedPhone(visit, party, BEN)
    yes = middle(button(ben, "YES"))
    party.do(ADA, "undo")
    version = party.do(ADA, "ask", object=4, question="animal")["version"]
    ben.wait(1)
    ben.touch(*yes)
    assert party.view()["version"] == version


def test_a_sculptor_who_was_waiting_can_answer_at_once(visit, party):
    party.do(ADA, "roll", value=6)
    ben = TimedPhone(visit, party, BEN)
    party.do(ADA, "ask", object=3, question="animal")
    ben.wait(0.1)
    ben.touch(*middle(button(ben, "NO")))
    assert party.state["phase"] == "round2"


def test_a_tap_just_after_another_players_turns_no_second_page(visit, party):
    party.agree(ADA, "end")
    party.do(ADA, "reveal")
    ben = TimedPhone(visit, party, BEN)
    place = middle(button(ben, "Show the word"))
    version = party.do(ADA, "uncover", beat=True)["version"]
    for pages_turned in (0, 1):
        ben.wait(1.2)
        ben.touch(*place)
        assert party.view()["version"] == version + pages_turned


def test_a_question_that_arrives_over_an_open_notebook_takes_no_answer_meant_for_the_notebook(visit, party):
    party.do(ADA, "roll", value=6)
    ben = TimedPhone(visit, party, BEN, "?focus=3")
    for control in (ben.page.get_by_role("link", name="Notebook"), ben.page.locator("#recall-3 summary")):
        control.tap()
        ben.wait(2.1)
    ben.page.locator("#sheet").evaluate("sheet => sheet.scrollTo(0, 9999)")
    ben.wait(0.1)
    yes = middle(button(ben, "YES"))
    version = party.do(ADA, "ask", object=3, question="animal")["version"]
    ben.wait(0.8)
    assert "type=answer" in ben.page.evaluate(SENDS_AT, [yes])[0]
    ben.touch(*yes)
    assert party.view()["version"] == version


def test_a_touch_for_the_question_field_does_not_start_a_guess(visit, party):
    party.do(ADA, "roll", value=6)
    ada = TimedPhone(visit, party, ADA, "?focus=3")
    place, guess = middle(ada.page.get_by_label("The question")), ada.page.get_by_label("Your guess")
    party.do(CLEO, "skip", **{"for": ADA})
    ada.wait(0.6)
    ada.touch(*place)
    expect(guess).not_to_be_focused()
    ada.wait(1.5)
    ada.touch(*place)
    expect(guess).to_be_focused()


def test_what_was_typed_for_one_turn_does_not_come_back_in_the_next(visit, party):
    def round2():
        party.do(ADA, "spend", steps=6)
        party.do(ADA, "skip")

    round2()
    page = visit(f"{party.path}?focus=3", party.phones[ADA])
    fields = [page.get_by_label("Your guess"), page.get_by_label("The question")]
    for field in fields:
        field.fill("ship")
    party.do(ADA, "pass")
    page.locator(".overview").wait_for()
    for seat in range(1, 4):
        party.do(seat, "roll", value=1)
    round2()
    page.locator("#object-3").tap()
    for field in fields:
        expect(field).to_have_value("")
